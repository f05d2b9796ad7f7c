#include "formats/mugen/packing.hpp"

#include <algorithm>
#include <cstring>

#include "formats/common/cursor.hpp"
#include "formats/image/codecs.hpp"

namespace hitspark::formats::mugen {
namespace {

/// No scheme here gets more pixels than this from a byte, so a size can be doubted before it is
/// allocated.
constexpr std::size_t best_compression = 256;

Error bad_pixels(std::string cause) { return {ErrorCode::bad_file, std::move(cause)}; }

Error ends_early(int width, int height) {
  return bad_pixels("its data ends before its " + std::to_string(width) + " by " +
                    std::to_string(height) + " pixels do");
}

// From packed bytes to indices. Reading past the end gives zeroes, and stops it.
class Unpacker {
 public:
  Unpacker(std::string_view data, std::vector<std::uint8_t>& indices)
      : in_(data.data()),
        in_end_(in_ + data.size()),
        start_(indices.data()),
        out_(start_),
        out_end_(start_ + indices.size()) {}

  [[nodiscard]] bool ran_out() const { return ran_out_; }

  void rle8() {
    while (wants_more()) {
      const unsigned first = take();
      (first & 0xC0) == 0x40 ? put(take(), first - 0x40) : put(first, 1);
    }
  }

  void rle5() {
    while (wants_more()) {
      const unsigned run = take();
      const unsigned data = take();
      put(data >= 128 ? take() : 0, run + 1);
      for (unsigned left = data % 128; left > 0 && wants_more(); --left) {
        const unsigned packed = take();
        put(packed % 32, packed / 32 + 1);
      }
    }
  }

  /// False if a copy reaches back beyond the start.
  bool lz5() {
    for (unsigned packet = 0, control = 0; wants_more(); ++packet, control >>= 1) {
      if (packet % 8 == 0) control = take();
      const unsigned first = take();
      if ((control & 1) == 0) {
        first >= 32 ? put(first % 32, first / 32) : put(first, take() + 8);
      } else if (!lz5_copy(first)) {
        return ran_out_;
      }
    }
    return true;
  }

  /// The part of a run that passes its row's end is dropped.
  void pcx(std::size_t width, std::size_t row_bytes, bool packed) {
    while (wants_more()) {
      for (std::size_t x = 0; x < row_bytes && !ran_out_;) {
        const unsigned first = take();
        const bool is_run = packed && first >= 192;
        const std::size_t count = is_run ? first - 192 : 1;
        put(is_run ? take() : first, x < width ? std::min(count, width - x) : 0);
        x += count;
      }
    }
  }

 private:
  [[nodiscard]] bool wants_more() const { return out_ != out_end_ && !ran_out_; }

  unsigned take() {
    ran_out_ = in_ == in_end_;
    return ran_out_ ? 0 : static_cast<unsigned char>(*in_++);
  }

  void put(unsigned index, std::size_t count) {
    for (; count > 0 && out_ != out_end_; --count) *out_++ = static_cast<std::uint8_t>(index);
  }

  bool lz5_copy(unsigned first) {
    unsigned distance = 1;
    unsigned count = first % 64 + 1;
    if (first % 64 == 0) {
      distance += first / 64 * 256 + take();
      count = take() + 3;
    } else {
      // The spare bits of four short copies make up the distance of the fourth.
      spare_bits_ = (spare_bits_ << 2 | first / 64) & 0xFF;
      distance += ++short_copies_ % 4 == 0 ? spare_bits_ : take();
    }
    if (distance > static_cast<std::size_t>(out_ - start_)) return false;
    for (; count > 0 && out_ != out_end_; --count, ++out_) *out_ = *(out_ - distance);
    return true;
  }

  const char* in_;
  const char* in_end_;
  std::uint8_t* start_;
  std::uint8_t* out_;
  std::uint8_t* out_end_;
  bool ran_out_ = false;
  unsigned short_copies_ = 0;
  unsigned spare_bits_ = 0;
};

// A PNG has a size of its own, which the engine goes by.
Result<Pixels> unpack_png(ByteView data, bool indexed) {
  if (!indexed) {
    Result<image::Picture> picture = image::decode_png(data, image::Transparency::stated);
    if (!picture) return picture.error();
    return Pixels{picture->width, picture->height, 4, std::move((*picture).rgba)};
  }
  Result<image::Indices> image = image::decode_png_indices(data);
  if (!image) return image.error();
  return Pixels{image->width, image->height, 1, std::move((*image).indices)};
}

}  // namespace

Status check_packing(const Packing& packing) {
  const auto& [scheme, bits, width, height] = packing;
  const bool known = scheme == Scheme::raw
                         ? bits == 8 || bits == 24 || bits == 32
                         : (scheme >= Scheme::rle8 && scheme <= Scheme::lz5) ||
                               (scheme >= Scheme::png_indexed && scheme <= Scheme::png_rgba);
  if (known) return image::check_size(width, height, std::int64_t{width} * height);
  return bad_pixels("there is no format " + std::to_string(static_cast<int>(scheme)) + " of " +
                    std::to_string(bits) + " bits");
}

Result<Pixels> unpack(std::string_view data, const Packing& packing) {
  const auto& [scheme, bits, width, height] = packing;
  const std::size_t area = static_cast<std::size_t>(width) * height;
  if (scheme == Scheme::raw) {
    const std::size_t channels = bits / 8;
    if (data.size() < area * channels) return ends_early(width, height);
    return Pixels{width, height, channels, {data.data(), data.data() + area * channels}};
  }
  data.remove_prefix(std::min<std::size_t>(4, data.size()));
  if (scheme >= Scheme::png_indexed)
    return unpack_png(as_bytes(data), scheme == Scheme::png_indexed);

  if (area > data.size() * best_compression) return ends_early(width, height);
  Pixels pixels{width, height, 1, std::vector<std::uint8_t>(area)};
  Unpacker unpacker(data, pixels.bytes);
  if (scheme == Scheme::rle8) unpacker.rle8();
  if (scheme == Scheme::rle5) unpacker.rle5();
  if (scheme == Scheme::lz5 && !unpacker.lz5())
    return bad_pixels("it copies from before its start");
  if (unpacker.ran_out()) return ends_early(width, height);
  return pixels;
}

Result<Pixels> unpack_pcx(std::string_view data) {
  constexpr std::size_t header_bytes = 128;
  if (data.size() < header_bytes) return bad_pixels("it is too short for a PCX image");
  if (data[3] != 8) return bad_pixels("its PCX image does not have 8 bits a pixel");
  Cursor in(as_bytes(data.substr(4)));
  const int left = in.u16();
  const int top = in.u16();
  const int width = in.u16() - left + 1;
  const int height = in.u16() - top + 1;
  const int row_bytes = Cursor(as_bytes(data.substr(66))).u16();
  if (width < 0 || height < 0 || row_bytes < width)
    return bad_pixels("the sizes in its PCX header disagree");
  const std::int64_t area = std::int64_t{width} * height;
  if (const Status status = image::check_size(width, height, area); !status) return status.error();
  if (static_cast<std::size_t>(area) > data.size() * best_compression)
    return ends_early(width, height);

  Pixels pixels{width, height, 1, std::vector<std::uint8_t>(static_cast<std::size_t>(area))};
  Unpacker unpacker(data.substr(header_bytes), pixels.bytes);
  unpacker.pcx(width, row_bytes, data[2] == 1);
  if (unpacker.ran_out()) return ends_early(width, height);
  return pixels;
}

}  // namespace hitspark::formats::mugen
