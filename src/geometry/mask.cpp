#include <array>
#include <hitspark/shapes.hpp>
#include <string>

#include "geometry/alpha_image.hpp"
#include "geometry/mask_bits.hpp"

namespace hitspark {
namespace {

using detail::MaskBits;
using geometry::Area;
using geometry::is_solid;

// In pixels, with `high` one past the last solid one. All zero if there is none.
Area solid_bounds(const AlphaImage& image) {
  Area bounds = geometry::nowhere;
  for (int row = 0; row < image.height; ++row) {
    int first = 0;
    int last = image.width - 1;
    while (first <= last && !is_solid(image, first, row)) ++first;
    if (first > last) continue;
    while (!is_solid(image, last, row)) --last;
    bounds.include({first, row});
    bounds.include({last + 1, row + 1});
  }
  return bounds.empty() ? Area{{0, 0}, {0, 0}} : bounds;
}

void measure_slants(MaskBits& bits) {
  for (std::size_t i = 0; i < MaskBits::slants.size(); ++i) {
    const auto [x, y] = MaskBits::slants[i];
    auto& [least, most] = bits.extents[i];
    least = 4 * Mask::max_side;
    most = -least;
    for (int row = 0; row < bits.height; ++row) {
      if (bits.firsts[row] > bits.lasts[row]) continue;
      least = std::min(least, x * bits.firsts[row] + y * row);
      most = std::max(most, x * bits.lasts[row] + y * row);
    }
  }
}

MaskBits pack(const AlphaImage& image, const Area& bounds, bool mirrored) {
  MaskBits bits;
  bits.mirrored = mirrored;
  bits.width = static_cast<int>(bounds.high.x - bounds.low.x);
  bits.height = static_cast<int>(bounds.high.y - bounds.low.y);
  bits.stride = bits.narrow() ? 1 : (bits.width + 63) / 64 + 1;
  bits.spill = bits.narrow() ? bits.height : 1;
  const int empty_rows = bits.narrow() ? std::max(bits.height, MaskBits::rows_at_once) : 0;
  bits.words.resize(bits.stride * (bits.height + empty_rows));
  bits.firsts.assign(bits.height + MaskBits::rows_at_once, MaskBits::no_column);
  bits.lasts.assign(bits.height + MaskBits::rows_at_once, -MaskBits::no_column);
  for (int row = 0; row < bits.height; ++row) {
    for (int column = 0; column < bits.width; ++column) {
      const std::int64_t x = mirrored ? bounds.high.x - 1 - column : bounds.low.x + column;
      if (!is_solid(image, x, bounds.low.y + row)) continue;
      bits.words[row * bits.stride + column / 64] |= std::uint64_t{1} << column % 64;
      bits.lasts[row] = static_cast<std::int16_t>(column);
      bits.firsts[row] = std::min(bits.firsts[row], bits.lasts[row]);
    }
  }
  measure_slants(bits);
  return bits;
}

}  // namespace

Status geometry::check_image(const AlphaImage& image, int max_side, const std::string& what) {
  const auto sized = [&](ErrorCode code, const std::string& cause) {
    return Error{code, what + " of " + std::to_string(image.width) + " by " +
                           std::to_string(image.height) + " pixels " + cause};
  };
  if (image.width < 0 || image.height < 0) {
    return sized(ErrorCode::invalid_argument, "has a negative size");
  }
  if (image.width > max_side || image.height > max_side) {
    return sized(ErrorCode::out_of_range, "has a side over " + std::to_string(max_side));
  }
  if (image.alpha == nullptr && image.width > 0 && image.height > 0) {
    return sized(ErrorCode::invalid_argument, "has a null alpha pointer");
  }
  if (image.pixel_stride == 0) return sized(ErrorCode::invalid_argument, "has a pixel_stride of 0");
  if (image.row_stride != 0 && image.width > 0 &&
      (image.row_stride - 1) / image.pixel_stride < static_cast<std::size_t>(image.width) - 1) {
    return sized(ErrorCode::invalid_argument, "has a row_stride shorter than a row");
  }
  return {};
}

Result<Mask> Mask::create(const AlphaImage& image, int left, int top) {
  if (const Status status = geometry::check_image(image, max_side, "a mask"); !status)
    return status.error();
  const Area bounds = solid_bounds(image);
  const Area placed = bounds.high.x == 0 ? bounds : bounds.moved({left, top});
  if (std::max({-placed.low.x, -placed.low.y, placed.high.x, placed.high.y}) > max_reach.to_int()) {
    return Error{ErrorCode::out_of_range, "a mask's pixels must be within 32000 px"};
  }
  const auto facings = std::make_shared<std::array<MaskBits, 2>>();
  auto& [right_bits, left_bits] = *facings;
  right_bits = pack(image, bounds, false);
  left_bits = pack(image, bounds, true);
  right_bits.mirror = &left_bits;
  left_bits.mirror = &right_bits;
  return Mask({facings, &right_bits}, static_cast<int>(placed.low.x),
              static_cast<int>(placed.low.y));
}

Mask::Mask(std::shared_ptr<const MaskBits> bits, int left, int top)
    : data_(std::move(bits)), left_(left), top_(top) {}

Mask::Mask(const Mask& source, const MaskBits* bits, int left, int top)
    : data_(source.data_, bits),
      left_(bits->width > 0 ? left : 0),
      top_(bits->width > 0 ? top : 0) {}

// Inlined into a Shape, these draw false warnings from GCC 12 in the caller's code.
Mask::Mask(const Mask& other) noexcept = default;
Mask& Mask::operator=(const Mask& other) noexcept = default;
Mask::~Mask() = default;

int Mask::width() const { return data_->width; }

int Mask::height() const { return data_->height; }

bool Mask::solid(int column, int row) const {
  if (column < left_ || column >= left_ + width() || row < top_ || row >= top_ + height()) {
    return false;
  }
  return (data_->word_at(column - left_, row - top_) & 1) != 0;
}

bool operator==(const Mask& a, const Mask& b) {
  return a.left_ == b.left_ && a.top_ == b.top_ && a.width() == b.width() &&
         (a.data_ == b.data_ || a.data_->words == b.data_->words);
}

}  // namespace hitspark
