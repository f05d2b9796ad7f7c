// Where rectangles go in a grid, and where a query looks for them.
//
// A rectangle goes in the one cell that holds its top left corner, so there are no duplicates to
// remove. The cells of a row lie side by side in a table that wraps around, and rows begin at
// well-spread places in it: the grid needs no field size, and a far-away member costs nothing.
#pragma once

#include <algorithm>
#include <cstdint>

#include "model/zone_table.hpp"

namespace hitspark::detect {

using model::Rect;

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;
};

constexpr Size size_of(const Rect& rect) {
  return {rect.right - rect.left, rect.bottom - rect.top};
}

constexpr Size larger(Size a, Size b) {
  return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

/// Row r begins at r times this, as a fraction of 2^32. Multiples of the golden ratio keep any n
/// rows in a run at least 1 / (`row_spacing` n) of the table apart, for n up to `most_rows`.
inline constexpr std::uint32_t row_step = 0x9E3779B9;
inline constexpr std::uint32_t row_spacing = 3;
inline constexpr std::uint32_t most_rows = 4096;

struct Cells {
  Size largest;  ///< Of the rectangles in them, once oriented.
  int column_shift = 0;
  // A row is 2^(row_shift + 8) / row_scale high.
  int row_shift = 0;
  std::int32_t row_scale = 0;
  int table_bits = 0;
  /// x and y change places. With a single row, this lets columns lie across long, flat rectangles.
  bool transposed = false;

  [[nodiscard]] bool has_one_row() const { return row_scale == 0; }
  [[nodiscard]] Rect oriented(const Rect& r) const {
    return transposed ? Rect{r.top, r.left, r.bottom, r.right} : r;
  }

  [[nodiscard]] std::uint32_t count() const { return 1U << table_bits; }
  [[nodiscard]] std::int32_t column_at(std::int32_t x) const { return x >> column_shift; }
  [[nodiscard]] std::int32_t row_at(std::int32_t y) const {
    return (y >> row_shift) * row_scale >> 8;
  }

  [[nodiscard]] std::uint32_t cell_at(std::int32_t column, std::int32_t row) const {
    const std::uint32_t row_start = static_cast<std::uint32_t>(row) * row_step >> (32 - table_bits);
    return (row_start + static_cast<std::uint32_t>(column)) & (count() - 1);
  }

  [[nodiscard]] std::uint32_t cell_of(const Rect& rect) const {
    return cell_at(column_at(oriented(rect).left), row_at(oriented(rect).top));
  }

  /// Calls `visit(first, end)` for ranges that hold, once each, every cell with a rectangle that
  /// may overlap the query.
  template <typename Visit>
  void for_each_range(const Rect& upright_query, Visit visit) const {
    const Rect query = oriented(upright_query);
    const std::int32_t column = column_at(query.left - largest.width);
    const std::int32_t row = row_at(query.top - largest.height);
    const auto columns = static_cast<std::uint32_t>(column_at(query.right) - column + 1);
    const auto rows = static_cast<std::uint32_t>(row_at(query.bottom) - row + 1);
    if (rows > most_rows || std::uint64_t{row_spacing} * rows * (columns + 1) > count()) {
      visit(0U, count());  // Its rows might share cells, and they cover much of the table anyway.
      return;
    }
    for (std::uint32_t r = 0; r < rows; ++r) {
      const std::uint32_t cell = cell_at(column, row + static_cast<std::int32_t>(r));
      visit(cell, std::min(cell + columns, count()));
      if (cell + columns > count()) visit(0U, cell + columns - count());
    }
  }
};

}  // namespace hitspark::detect
