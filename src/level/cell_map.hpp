// A grid with a bit for each cell that holds something, and the walk along a path through it.
#pragma once

#include <bit>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <vector>

#include "base/hints.hpp"
#include "geometry/window.hpp"
#include "level/mover.hpp"

namespace hitspark::level {

using geometry::Instant;
using geometry::Span;

/// The columns or the rows of a grid. Cells are closed, so a point on a border is in both.
class Axis {
 public:
  Axis() = default;
  Axis(std::int64_t origin, std::int64_t cell_pixels, int count)
      : origin_(origin),
        cell_(cell_pixels * Fixed::one),
        last_step_(count * cell_ - 1),
        reciprocal_(((std::int64_t{1} << reciprocal_bits) + cell_pixels - 1) / cell_pixels) {}

  [[nodiscard]] std::int64_t start_of(int cell) const { return origin_ + cell * cell_; }
  [[nodiscard]] std::int64_t end() const { return origin_ + last_step_ + 1; }
  [[nodiscard]] std::int64_t cell_size() const { return cell_; }

  /// The cells that a range touches. For one that misses the grid, the nearest cell.
  [[nodiscard]] Span cells(std::int64_t low, std::int64_t high) const {
    return {cell_at(low - 1), cell_at(high)};
  }

  /// Whether a range lies within the grid, and off its edges.
  [[nodiscard]] bool surrounds(std::int64_t low, std::int64_t high) const {
    return ((low - 1 - origin_) | (last_step_ + origin_ - high)) >= 0;
  }
  /// For a position in the grid. One on a border is given to the later cell.
  [[nodiscard]] int cell_within(std::int64_t position) const {
    return whole_cells_in(position - origin_);
  }
  /// For a length that is not negative, and no more than twice `max_position`.
  [[nodiscard]] int whole_cells_in(std::int64_t length) const {
    return static_cast<int>((length >> 8) * reciprocal_ >> reciprocal_bits);
  }

 private:
  // Multiplying by the reciprocal is exact while the grid's pixels times a cell's stay below 2^40.
  static constexpr int reciprocal_bits = 40;

  [[nodiscard]] int cell_at(std::int64_t position) const {
    return cell_within(std::min(std::max(position, origin_), origin_ + last_step_));
  }

  std::int64_t origin_ = 0;
  std::int64_t cell_ = 1;
  std::int64_t last_step_ = -1;
  std::int64_t reciprocal_ = 0;
};

/// Two slanted lines that a path stays between, so that it need not pay for its whole bounds.
class Band {
 public:
  Band(const Mover& mover, Xy motion) : origin_(mover.core.low) {
    if (mover.upright() || !mover.convex()) {
      const Xy size = mover.core.high - mover.core.low;
      fit(motion, std::array{Xy{0, 0}, Xy{size.x, 0}, size, Xy{0, size.y}}, mover.radius, motion);
      return;
    }
    Hull hull = mover.hull();
    hull.move(-origin_);
    Xy longest = motion;
    for (std::size_t i = 0; i < hull.edge_count(); ++i) {
      if (dot(hull.edge(i), hull.edge(i)) > dot(longest, longest)) longest = hull.edge(i);
    }
    fit(longest, hull.points(), mover.radius, motion);
  }

  /// The least and the most x, between two heights.
  [[nodiscard]] std::array<std::int64_t, 2> between(std::int64_t top, std::int64_t bottom) const {
    const auto [left, right] =
        std::minmax({slope_ * (top - origin_.y), slope_ * (bottom - origin_.y)});
    return {origin_.x + ((least_ + left) >> bits), origin_.x + ((most_ + right) >> bits) + 1};
  }

 private:
  static constexpr int bits = 20;

  // Any slope is sound, because the lines are then drawn around the corners.
  void fit(Xy direction, std::span<const Xy> corners, std::int64_t radius, Xy motion) {
    constexpr std::int64_t unit = std::int64_t{1} << bits;
    constexpr std::int64_t flattest = std::int64_t{1} << 34;
    if (direction.y != 0)
      slope_ = std::clamp(direction.x * unit / direction.y, -flattest, flattest);
    const auto across = [&](Xy point) { return point.x * unit - slope_ * point.y; };
    for (const Xy corner : corners) {
      least_ = std::min(least_, across(corner));
      most_ = std::max(most_, across(corner));
    }
    const std::int64_t margin = radius * (unit + std::abs(slope_));
    least_ += std::min<std::int64_t>(across(-motion), 0) - margin;
    most_ += std::max<std::int64_t>(across(-motion), 0) + margin;
  }

  Xy origin_;
  std::int64_t slope_ = 0;
  std::int64_t least_ = INT64_MAX;
  std::int64_t most_ = INT64_MIN;
};

class CellMap {
 public:
  CellMap() = default;
  CellMap(Xy origin, Xy cell_pixels, int columns, int rows)
      : x_(origin.x, cell_pixels.x, columns),
        y_(origin.y, cell_pixels.y, rows),
        stride_(static_cast<std::size_t>(columns) / 8 + 1),
        bytes_(stride_ * rows + sizeof(std::uint64_t)) {
    if (columns > 0 && rows > 0) bounds_ = {origin, {x_.end(), y_.end()}};
  }

  [[nodiscard]] const Axis& x() const { return x_; }
  [[nodiscard]] const Axis& y() const { return y_; }
  [[nodiscard]] Area area_of(int column, int row) const {
    return {{x_.start_of(column), y_.start_of(row)},
            {x_.start_of(column + 1), y_.start_of(row + 1)}};
  }

  void set(int column, int row, bool filled) {
    std::uint8_t& byte = bytes_[row * stride_ + column / 8];
    byte = static_cast<std::uint8_t>((byte & ~(1U << column % 8)) | unsigned{filled} << column % 8);
  }

  /// The cells as one line of bits, in which a row starts `bits_per_row` after the one above.
  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }
  [[nodiscard]] std::int64_t bits_per_row() const { return static_cast<std::int64_t>(8 * stride_); }

  [[nodiscard]] bool misses(const Area& area) const {
    return area.high.x < bounds_.low.x || area.low.x > bounds_.high.x ||
           area.high.y < bounds_.low.y || area.low.y > bounds_.high.y;
  }

  /// True only if the area touches no filled cell. It says so quickly, and not for a large area.
  [[nodiscard]] HITSPARK_INLINE bool surely_clear(const Area& area) const {
    if (!x_.surrounds(area.low.x, area.high.x) || !y_.surrounds(area.low.y, area.high.y)) {
      return misses(area) ||
             none_filled(x_.cells(area.low.x, area.high.x), y_.cells(area.low.y, area.high.y));
    }
    return none_filled({x_.cell_within(area.low.x - 1), x_.cell_within(area.high.x)},
                       {y_.cell_within(area.low.y - 1), y_.cell_within(area.high.y)});
  }

  /// A bit for each of `longest_run` cells from this one on; higher bits mean nothing.
  [[nodiscard]] std::uint64_t run_at(int column, int row) const {
    return bytes_from(column, row) >> static_cast<unsigned>(column) % 8;
  }
  static constexpr int longest_run = 56;

  /// Calls `visit(column, row)` for each filled cell that the mover touches up to the instant
  /// `until`, and for some beside them. It goes the way of the motion, and `visit` may lower
  /// `until`.
  template <typename Visit>
  void walk(const Mover& mover, Xy motion, const Instant& until, const Visit& visit) const {
    const Area start = mover.bounds().moved(-motion);
    const Area whole = swept(mover.bounds(), motion);
    if (misses(whole)) return;
    Span columns = x_.cells(whole.low.x, whole.high.x);
    Span rows = y_.cells(whole.low.y, whole.high.y);
    std::optional<Band> band;
    if (std::min(columns.last - columns.first, rows.last - rows.first) > 1)
      band.emplace(mover, motion);

    Instant known = geometry::never;
    const int down = motion.y < 0 ? -1 : 1;
    for (int row = down < 0 ? rows.last : rows.first; row >= rows.first && row <= rows.last;
         row += down) {
      Span left = columns;
      if (band) {
        const auto [low, high] = band->between(std::max(y_.start_of(row), whole.low.y),
                                               std::min(y_.start_of(row + 1), whole.high.y));
        left = shared(left, x_.cells(low, high));
      }
      for (int column = 0; take_filled(left, row, motion.x < 0, column);) {
        visit(column, row);
        if (until == known) continue;
        known = until;
        const Area rest = swept(start, -(motion + geometry::offset_at(motion, until + 1))).grown(1);
        columns = shared(columns, x_.cells(rest.low.x, rest.high.x));
        rows = shared(rows, y_.cells(rest.low.y, rest.high.y));
        left = shared(left, columns);
      }
    }
  }

 private:
  [[nodiscard]] HITSPARK_INLINE std::uint64_t bytes_from(int column, int row) const {
    const std::uint8_t* at =
        bytes_.data() + static_cast<unsigned>(row) * stride_ + static_cast<unsigned>(column) / 8;
    std::uint64_t word = 0;
    if constexpr (std::endian::native == std::endian::little) {
      std::memcpy(&word, at, sizeof word);
    } else {
      for (int i = 7; i >= 0; --i) word = word << 8 | at[i];
    }
    return word;
  }

  [[nodiscard]] HITSPARK_INLINE bool none_filled(Span columns, Span rows) const {
    // The first and the last row are read even if they are one, which spares an unsure branch.
    std::uint64_t bytes =
        bytes_from(columns.first, rows.first) | bytes_from(columns.first, rows.last);
    if (((columns.last - columns.first) >> 5 | (rows.last - rows.first) >> 1) != 0) {
      if (std::max(columns.last - columns.first, rows.last - rows.first) >= longest_run)
        return false;
      for (int row = rows.first + 1; row < rows.last; ++row)
        bytes |= bytes_from(columns.first, row);
    }
    return bytes >> static_cast<unsigned>(columns.first) % 8
                        << (63 - (columns.last - columns.first)) ==
           0;
  }

  // Finds the first filled cell from one end, and drops the columns up to it.
  HITSPARK_INLINE bool take_filled(Span& columns, int row, bool from_right, int& found) const {
    while (columns.first <= columns.last) {
      const int count = std::min(columns.last - columns.first + 1, longest_run);
      const int first = from_right ? columns.last + 1 - count : columns.first;
      const std::uint64_t word = run_at(first, row) & ~std::uint64_t{0} >> (64 - count);
      if (word == 0) {
        if (count < longest_run) return false;
        found = from_right ? first : first + count - 1;
      } else {
        found = first + (from_right ? 63 - std::countl_zero(word) : std::countr_zero(word));
      }
      columns = from_right ? Span{columns.first, found - 1} : Span{found + 1, columns.last};
      if (word != 0) return true;
    }
    return false;
  }

  Axis x_;
  Axis y_;
  Area bounds_ = geometry::nowhere;
  std::size_t stride_ = 0;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace hitspark::level
