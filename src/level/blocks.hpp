// Quick answers for the commonest searches: a ray, a circle or a box among blocks, which are tiles
// that fill their cells. Each gives just what a HitSearch would, or gives up at the first thing
// that needs one: another kind of tile, a tie, a seam, or a start inside.
#pragma once

#include "level/first_hit.hpp"
#include "level/tiles.hpp"

namespace hitspark::level {

enum class Verdict : std::uint8_t { clear, hit, unsure };

struct RaySlope {
  std::int64_t lead;  ///< Negative while the next border on x comes before the next on y.
  std::int64_t gained_on_x;
  std::int64_t lost_on_y;
  std::int64_t bits_on_x;  ///< From one cell's bit to the next's.
  std::int64_t bits_on_y;
};

struct RayStop {
  Verdict verdict;
  int steps_left = 0;
  std::int64_t steps_on_x = 0;
  std::int64_t on_x = 0;  ///< All ones if the last step was on x.
};

/// From cell to cell, up to the first filled one. Which border comes next is as good as random, so
/// masks choose, and not branches.
HITSPARK_INLINE RayStop walk_ray(std::span<const std::uint8_t> bytes, std::uint64_t bit, int steps,
                                 const RaySlope& slope) {
  const auto is_filled = [&] {
    return (bytes[static_cast<std::size_t>(bit / 8)] >> bit % 8 & 1) != 0;
  };
  if (is_filled()) return {Verdict::unsure};
  const std::int64_t lead_swing = slope.gained_on_x + slope.lost_on_y;
  const std::int64_t bit_swing = slope.bits_on_x - slope.bits_on_y;
  for (std::int64_t lead = slope.lead, steps_on_x = 0; steps-- > 0;) {
    if (lead == 0) return {Verdict::unsure};
    const std::int64_t on_x = lead >> 63;
    lead += (lead_swing & on_x) - slope.lost_on_y;
    bit += (bit_swing & on_x) + slope.bits_on_y;
    steps_on_x -= on_x;
    if (bit / 8 >= bytes.size()) break;
    if (is_filled()) return {Verdict::hit, steps, steps_on_x, on_x};
  }
  return {Verdict::clear};
}

class BlockSearch {
 public:
  BlockSearch(const detail::LevelData& level, const Tiles& tiles, Categories meets)
      : level_(level), tiles_(tiles), cells_(tiles.cells()), meets_(meets) {}

  /// The mover stands at the end of its path. `found` is set only for a `hit`.
  [[nodiscard]] HITSPARK_INLINE Verdict find(const Mover& mover, Xy motion, Hit& found) const {
    if (!mover.upright() || motion == Xy{0, 0}) return Verdict::unsure;
    if (mover.is_point()) return find_for_ray(mover.core.low, motion, found);
    return find_for_shape(mover, motion, found);
  }

 private:
  // How a ray crosses the borders of one axis.
  struct Crossings {
    int cell;  // The one that it starts in.
    int way;
    std::int64_t speed;
    std::int64_t size;   // Of a cell.
    std::int64_t first;  // From its start to the first border.
    int count;

    HITSPARK_INLINE Crossings(const Axis& axis, std::int64_t start, std::int64_t motion)
        : cell(axis.cell_within(start)),
          way(static_cast<int>(motion >> 63) | 1),
          speed(motion * way),
          size(axis.cell_size()),
          first((axis.start_of(cell + 1) - (size & motion >> 63) - start) * way),
          count(axis.whole_cells_in(speed - first + size)) {}

    [[nodiscard]] bool starts_on_border() const { return first == 0 || first == size; }
  };

  [[nodiscard]] HITSPARK_INLINE PlacedPart block_at(int column, int row) const {
    const Tile tile = tiles_.at(column, row);
    return {level_.blocks[tile], cells_.area_of(column, row).low, column, row, tile};
  }

  HITSPARK_INLINE Verdict find_for_ray(Xy end, Xy motion, Hit& found) const {
    const Xy start = end - motion;
    if (!cells_.x().surrounds(start.x, start.x) || !cells_.y().surrounds(start.y, start.y))
      return Verdict::unsure;
    const Crossings x(cells_.x(), start.x, motion.x);
    const Crossings y(cells_.y(), start.y, motion.y);
    if (x.starts_on_border() || y.starts_on_border()) return Verdict::unsure;
    const std::int64_t row_step = y.way * cells_.bits_per_row();
    const RayStop stop =
        walk_ray(cells_.bytes(), y.cell * cells_.bits_per_row() + x.cell, x.count + y.count,
                 {x.first * y.speed - y.first * x.speed, x.size * y.speed, y.size * x.speed, x.way,
                  row_step});
    if (stop.verdict != Verdict::hit) return stop.verdict;

    const std::int64_t columns = stop.steps_on_x;
    const std::int64_t rows = x.count + y.count - stop.steps_left - columns;
    const auto column = static_cast<int>(x.cell + columns * x.way);
    const auto row = static_cast<int>(y.cell + rows * y.way);
    // Past the left or the right edge, the bits are those of another row.
    if (!level_.has_cell(column, row)) return Verdict::clear;
    const PlacedPart block = block_at(column, row);
    if (block.part == nullptr || (block.part->categories & meets_) == 0) return Verdict::unsure;
    const auto either = [&](std::int64_t if_x, std::int64_t if_y) {
      return if_y + ((if_x - if_y) & stop.on_x);
    };
    const geometry::Time time{
        either(x.first + (columns - 1) * x.size, y.first + (rows - 1) * y.size),
        either(x.speed, y.speed)};
    const Instant instant = time.part * geometry::last_instant / time.whole;
    // Flooring the time moves the point by under half a step, so it rounds onto the face.
    found = {{instant, Feature::face, {either(-x.way, 0), either(0, -y.way)}, time},
             end + geometry::offset_at(motion, instant),
             block};
    return Verdict::hit;
  }

  // Tries every block under a short path's bounds.
  HITSPARK_INLINE Verdict find_for_shape(const Mover& mover, Xy motion, Hit& found) const {
    const Area path = swept(mover.bounds(), motion);
    if (cells_.misses(path)) return Verdict::clear;
    const Span columns = cells_.x().cells(path.low.x, path.high.x);
    const Span rows = cells_.y().cells(path.low.y, path.high.y);
    if (((columns.last - columns.first) | (rows.last - rows.first)) > 7 || !mover.has_area())
      return Verdict::unsure;
    const std::uint64_t in_row = (2U << (columns.last - columns.first)) - 1;
    const int second_row = std::min(rows.first + 1, rows.last);
    std::uint64_t filled = (cells_.run_at(columns.first, rows.first) & in_row) |
                           (cells_.run_at(columns.first, second_row) & in_row)
                               << 8 * (second_row - rows.first);
    for (int row = rows.first + 2; row <= rows.last; ++row) {
      filled |= (cells_.run_at(columns.first, row) & in_row) << 8 * (row - rows.first);
    }

    Entry first;
    PlacedPart first_block;
    for (; filled != 0; filled &= filled - 1) {
      const int bit = std::countr_zero(filled);
      const PlacedPart block = block_at(columns.first + bit % 8, rows.first + bit / 8);
      if (block.part == nullptr) return Verdict::unsure;
      if ((block.part->categories & meets_) == 0) continue;
      const Area core = touching_offsets(mover.core, block.core());
      const Entry entry = entry_into(core, mover.radius, motion, mover.facing);
      if (entry.instant == geometry::never || entry.instant > first.instant) continue;
      const bool may_graze = mover.radius == 0 || entry.feature != Feature::face;
      if (may_graze && lie_of(core, mover.radius, motion) != Lie::cut) continue;
      if (entry.instant == first.instant) return Verdict::unsure;
      first = entry;
      first_block = block;
    }
    if (first.instant == geometry::never) return Verdict::clear;
    if (first.feature == Feature::inside || first.feature == Feature::sharp_corner)
      return Verdict::unsure;
    const Xy middle = mover.core.moved(geometry::offset_at(motion, first.instant)).centre();
    found = Hit{first, first_block.core().nearest(middle), first_block};
    return Verdict::hit;
  }

  const detail::LevelData& level_;
  const Tiles& tiles_;
  const CellMap& cells_;
  Categories meets_;
};

}  // namespace hitspark::level
