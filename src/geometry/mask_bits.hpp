// How a mask is stored.
#pragma once

#include <array>
#include <cstdint>
#include <hitspark/shapes.hpp>
#include <vector>

#include "base/access.hpp"
#include "geometry/plane.hpp"
#include "geometry/wide.hpp"

namespace hitspark::detail {

/// One facing of a mask, trimmed to its solid pixels.
struct MaskBits {
  /// Rows are compared this many at a time.
  static constexpr int rows_at_once = 32;
  /// An empty row runs from this column to its negative, so that no offset makes it meet another.
  static constexpr std::int16_t no_column = 2 * Mask::max_side - 1;

  /// The diagonals. Sprites are roundish, so many that miss are apart along one.
  static constexpr std::array<std::array<int, 2>, 2> slants{{{1, 1}, {1, -1}}};

  int width = 0;
  int height = 0;
  /// Row by row, with the leftmost pixel in the lowest bit. The rows of a wide mask end in an empty
  /// word. Those of a narrow one lie side by side, to be read as vectors, and empty ones follow.
  std::vector<std::uint64_t> words;
  std::size_t stride = 0;  ///< Words from one row to the next.
  std::size_t spill = 0;   ///< Words from one to that with the next 64 pixels.
  /// Each row's first and last solid column, followed by `rows_at_once` empty rows.
  std::vector<std::int16_t> firsts;
  std::vector<std::int16_t> lasts;
  /// The least and the most that a solid pixel lies along each of `slants`.
  std::array<std::array<int, 2>, slants.size()> extents{};
  const MaskBits* mirror = nullptr;  ///< The other facing, which has the same owner.
  bool mirrored = false;

  [[nodiscard]] bool narrow() const { return width <= 64; }

  /// The 64 pixels from this one on, which is inside the mask.
  [[nodiscard]] std::uint64_t word_at(int column, int row) const {
    return joined_words(column, row, row);
  }

  /// Which of those are solid in any of some rows.
  [[nodiscard]] std::uint64_t joined_words(int column, int first_row, int last_row) const {
    const auto x = static_cast<unsigned>(column);
    std::uint64_t own = 0;
    std::uint64_t next = 0;
    for (int row = first_row; row <= last_row; ++row) {
      const std::uint64_t* word = words.data() + static_cast<std::size_t>(row) * stride + x / 64;
      own |= word[0];
      next |= word[spill];
    }
    return own >> (x % 64) | next << 1 << (63 - x % 64);
  }
};

}  // namespace hitspark::detail

namespace hitspark::geometry {

/// Pixels from `first` to `last`, both included, of a row or a column.
struct Span {
  int first;
  int last;
};

constexpr Span shared(Span a, Span b) {
  return {std::max(a.first, b.first), std::min(a.last, b.last)};
}

/// A mask's bits, and the pixel where they start.
struct MaskView {
  const detail::MaskBits* bits;
  int left;
  int top;

  [[nodiscard]] Span rows() const { return {top, top + bits->height - 1}; }
  /// From the first solid pixel to the last, of one of `rows`.
  [[nodiscard]] Span columns(int row) const {
    return {left + bits->firsts[row - top], left + bits->lasts[row - top]};
  }
  [[nodiscard]] std::uint64_t word_at(int column, int row) const {
    return bits->word_at(column - left, row - top);
  }
  /// In steps of 1/256 px.
  [[nodiscard]] Area bounds() const {
    return {Xy{left, top} * Fixed::one, Xy{left + bits->width, top + bits->height} * Fixed::one};
  }
};

inline MaskView view_of(const Mask& mask) {
  return {&detail::Access::data(mask), mask.left(), mask.top()};
}

/// As `place` puts it.
inline MaskView placed_view(const Mask& mask, Vec position, Facing facing) {
  MaskView view = view_of(mask);
  if (facing == Facing::left) view = {view.bits->mirror, -view.left - view.bits->width, view.top};
  view.left += static_cast<int>(shift_rounded(position.x.raw(), 8));
  view.top += static_cast<int>(shift_rounded(position.y.raw(), 8));
  return view;
}

}  // namespace hitspark::geometry
