// A convex shape against a mask: a slightly larger polygon picks out the runs of pixels that may
// touch, row by row, and each of those is then tested exactly, as a box.
#include "geometry/convex.hpp"
#include "geometry/mask_runs.hpp"
#include "geometry/masks.hpp"

namespace hitspark::geometry {
namespace {

// More than the gap that flooring an instant and rounding two offsets can open, in steps.
constexpr std::int64_t slack = 3;

Hull octagon_around(std::int64_t radius) {
  const std::int64_t side = radius * 27 / 64 + 1;  // Just over tan(22.5 degrees).
  Hull hull;
  for (const Xy corner :
       {Xy{-side, -radius}, Xy{side, -radius}, Xy{radius, -side}, Xy{radius, side},
        Xy{side, radius}, Xy{-side, radius}, Xy{-radius, side}, Xy{-radius, -side}}) {
    hull.add(corner);
  }
  return hull;
}

// The pixels of a mask that lie under a hull, and a few beside them.
class Covered {
 public:
  Covered(const Hull& hull, const MaskView& mask)
      : mask_(mask), outline_(sum(hull, octagon_around(hull.radius + slack))) {
    const Area bounds = outline_.core_bounds();
    rows_ = shared(pixels_touching(bounds.low.y, bounds.high.y), mask.rows());
    columns_ = pixels_touching(bounds.low.x, bounds.high.x);
  }

  [[nodiscard]] Span rows() const { return rows_; }

  [[nodiscard]] Span columns(int row) const {
    const Span rough = shared(columns_, mask_.columns(row));
    if (rough.first > rough.last) return rough;
    const std::int64_t top = std::int64_t{row} * Fixed::one;
    Area slice = nowhere;
    for (std::size_t i = 0; i < outline_.count; ++i) {
      const Xy edge = outline_.edge(i);
      // Always measured downward, so that a mirrored edge rounds the same way.
      const Xy from = edge.y > 0 ? outline_.corners[i] : outline_.corners[i] + edge;
      const Xy down = edge.y > 0 ? edge : -edge;
      const std::int64_t enters = std::max<std::int64_t>(top - from.y, 0);
      const std::int64_t leaves = std::min(top + Fixed::one - from.y, down.y);
      if (down.y == 0 || enters > leaves) continue;
      slice.include({from.x + down.x * enters / down.y, top});
      slice.include({from.x + down.x * leaves / down.y, top});
    }
    return shared(rough, pixels_touching(slice.low.x, slice.high.x));
  }

  [[nodiscard]] std::uint64_t word_at(int column, int row) const {
    return mask_.word_at(column, row);
  }

 private:
  MaskView mask_;
  Hull outline_;
  Span rows_{};
  Span columns_{};
};

Covered covered_by_path(const Hull& hull, const MaskView& mask, Xy motion, const Window& window) {
  const Hull path = segment_hull(offset_at(motion, window.begin.floor()),
                                 offset_at(motion, window.end.floor() + 1));
  return {sum(hull, path), mask};
}

// The `i`th row from the middle outward, where a round shape is widest and likeliest to touch.
int from_the_middle(Span rows, int i) {
  return rows.first + (rows.last - rows.first) / 2 + (i % 2 == 0 ? -i / 2 : i / 2 + 1);
}

// The columns are inside the mask.
bool any_solid(const MaskView& mask, int row, Span columns) {
  for (int column = columns.first; column <= columns.last; column += 64) {
    if (mask.word_at(column, row) << std::max(63 - (columns.last - column), 0) != 0) return true;
  }
  return false;
}

// Rows are joined some at a time, since a branch for each would cost more than reading it.
bool any_solid(const MaskView& mask, Span rows, Span columns) {
  constexpr int at_once = 16;
  for (int first = rows.first; first <= rows.last; first += at_once) {
    const int last = std::min(first + at_once - 1, rows.last);
    for (int column = columns.first; column <= columns.last; column += 64) {
      const std::uint64_t pixels =
          mask.bits->joined_words(column - mask.left, first - mask.top, last - mask.top);
      if (pixels << std::max(63 - (columns.last - column), 0) != 0) return true;
    }
  }
  return false;
}

}  // namespace

bool touches(const Area& area, const MaskView& mask) {
  return any_solid(mask, rows_under(area, mask), columns_under(area, mask));
}

HITSPARK_FLATTEN bool touches(const Disc& disc, const MaskView& mask) {
  const Span columns = columns_under(disc.bounds(), mask);
  const Span rows = rows_under(disc.bounds(), mask);
  if (!any_solid(mask, rows, columns)) return false;
  for (int i = 0; i <= rows.last - rows.first; ++i) {
    const int row = from_the_middle(rows, i);
    if (!any_solid(mask, row, columns)) continue;
    const auto [x, y] = disc.centre;
    const std::int64_t top = std::int64_t{row} * Fixed::one;
    const std::int64_t rise = y - std::clamp(y, top, top + Fixed::one);
    const std::int64_t half = floor_sqrt(disc.radius * disc.radius - rise * rise);
    if (any_solid(mask, row, shared(columns, pixels_touching(x - half, x + half)))) return true;
  }
  return false;
}

bool touches(const Hull& hull, const MaskView& mask) {
  if (hull.count == 1) return touches(Disc{hull.corners[0], hull.radius}, mask);
  if (!touches(hull.bounds(), mask)) return false;
  if (hull.upright && hull.radius == 0) return true;
  const Covered covered(hull, mask);
  for (int i = 0; i <= covered.rows().last - covered.rows().first; ++i) {
    const int row = from_the_middle(covered.rows(), i);
    if (any_run(covered, row, covered.columns(row),
                [&](const Area& run) { return touches(hull, hull_of(run)); })) {
      return true;
    }
  }
  return false;
}

Instant first_touch(const Hull& hull, const MaskView& mask, Xy motion, Window window) {
  const Area bounds = hull.bounds();
  const Area path = area_between(-motion, {0, 0});
  if (!touches(Area{bounds.low + path.low, bounds.high + path.high}, mask)) return never;
  if (window.begin.part == 0) {
    Hull at_start = hull;
    at_start.move(-motion);
    if (touches(at_start, mask)) return 0;
  }
  Covered covered = covered_by_path(hull, mask, motion, window);
  const Instant earliest = window.begin.floor();
  Instant first = never;
  // Rows go the way of the motion, and each hit shortens the path that is left to search.
  const int step = motion.y < 0 ? -1 : 1;
  for (int row = step < 0 ? covered.rows().last : covered.rows().first;
       row >= covered.rows().first && row <= covered.rows().last;) {
    const Instant before = first;
    const bool unbeatable = any_run(covered, row, covered.columns(row), [&](const Area& run) {
      first = std::min(first, first_touch(hull, hull_of(run), motion, window));
      return first == earliest || !window.keep_until(first);
    });
    if (unbeatable) break;
    if (first < before) covered = covered_by_path(hull, mask, motion, window);
    row += step;
  }
  return first;
}

Xy meeting_point(const Hull& hull, const MaskView& mask) {
  const Aim aim(hull.bounds(), mask.bounds(), mask.bits->mirrored);
  if (touches(Area{aim.point, aim.point}, mask) && touches(hull, Disc{aim.point, 0})) {
    return aim.point;
  }
  const Covered covered(hull, mask);
  const auto nearest_within = [&](std::int64_t margin) {
    return nearest_run(covered, covered.rows(), aim,
                       [&](const Area& run) { return touches(hull, hull_of(run.grown(margin))); });
  };
  std::optional<Area> run = nearest_within(0);
  if (!run) run = nearest_within(slack - 1);
  return run ? meeting_point(hull, hull_of(*run)) : aim.point;
}

}  // namespace hitspark::geometry
