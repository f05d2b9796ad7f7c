// How a mask is stored.
#pragma once

#include <cstdint>
#include <hitspark/shapes.hpp>
#include <vector>

#include "geometry/access.hpp"
#include "geometry/plane.hpp"

namespace hitspark::detail {

/// One facing of a mask, trimmed to its solid pixels.
struct MaskBits {
  /// Rows are compared this many at a time.
  static constexpr int rows_at_once = 16;
  /// An empty row runs from this column to its negative, so that no offset makes it meet another.
  static constexpr std::int16_t no_column = 2 * Mask::max_side;

  int width = 0;
  int height = 0;
  std::size_t stride = 0;            ///< Words in a row, with one to spare for `word_at`.
  std::vector<std::uint64_t> words;  ///< The lowest bit is the leftmost pixel.
  /// Each row's first and last solid column, followed by `rows_at_once` empty rows.
  std::vector<std::int16_t> firsts;
  std::vector<std::int16_t> lasts;
  const MaskBits* mirror = nullptr;  ///< The other facing, which has the same owner.
  bool mirrored = false;

  /// The 64 pixels from this one on, which is inside the mask.
  [[nodiscard]] std::uint64_t word_at(int column, int row) const {
    const auto x = static_cast<unsigned>(column);
    const std::uint64_t* word = words.data() + static_cast<std::size_t>(row) * stride + x / 64;
    return word[0] >> (x % 64) | word[1] << 1 << (63 - x % 64);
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

}  // namespace hitspark::geometry
