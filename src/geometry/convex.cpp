// Two hulls touch when their offset lies in a third, `touching_offsets`. For a sweep, that leaves a
// moving point to test against a core, a strip along each edge and a disc at each corner.
#include "geometry/convex.hpp"

#include <bit>
#include <cmath>

namespace hitspark::geometry {
namespace {

// `point` is measured from the start of the edge. Both sides are multiplied by its squared length.
bool near_edge(Xy point, Xy edge, std::int64_t radius) {
  return square(cross(point, edge)) + square(past_ends(point, edge)) <=
         product(radius * radius, dot(edge, edge));
}

// For a hull whose core's bounds come within `radius` of the point.
bool comes_within(const HullView& core, Xy point, std::int64_t radius) {
  std::uint64_t outside = 0;
  for (std::size_t i = core.edge_count(); i-- > 0;) {
    outside = 2 * outside + (cross(point - core.corners[i], core.edge(i)) > 0 ? 1 : 0);
  }
  // Outside no edge is inside the core, or else in line with a core that has no area, where its
  // bounds have already given the answer.
  bool near = outside == 0;
  for (; outside != 0; outside &= outside - 1) {
    const auto i = static_cast<std::size_t>(std::countr_zero(outside));
    near |= near_edge(point - core.corners[i], core.edge(i), radius);
  }
  return near;
}

// Whether all of `other` lies outside one edge of `hull`. An edge that has the middle of the
// other's bounds on its inner side cannot do that, which passes over most of them.
bool has_parting_edge(const HullView& hull, const HullView& other, const Area& other_bounds) {
  for (std::size_t i = 0; i < hull.edge_count(); ++i) {
    const Xy edge = hull.edge(i);
    const Xy corner = hull.corners[i];
    if (cross(edge, other_bounds.low + other_bounds.high - corner * 2) >= 0) continue;
    std::int64_t all_negative = -1;
    for (const Xy point : other.points()) all_negative &= cross(edge, point - corner);
    if (all_negative < 0) return true;
  }
  return false;
}

bool corner_near_edge(const HullView& corners, const HullView& edges, std::int64_t radius) {
  for (const Xy corner : corners.points()) {
    for (std::size_t i = 0; i < edges.side_count(); ++i) {
      if (near_edge(corner - edges.corners[i], edges.edge(i), radius)) return true;
    }
  }
  return false;
}

// A box with rounded corners is two boxes and four discs. The window is already within its bounds.
Instant first_near_area(const Area& core, std::int64_t radius, Xy motion, const Window& window) {
  Instant first = never;
  if (Window wide = window; wide.keep_offset(motion.y, core.low.y, core.high.y)) {
    first = wide.begin.floor();
  }
  if (Window tall = window; tall.keep_offset(motion.x, core.low.x, core.high.x)) {
    first = std::min(first, tall.begin.floor());
  }
  if (first == window.begin.floor()) return first;
  for (const Xy corner :
       {core.low, core.high, Xy{core.low.x, core.high.y}, Xy{core.high.x, core.low.y}}) {
    first = std::min(first, first_in_disc(corner, radius, motion, window));
  }
  return first;
}

}  // namespace

HITSPARK_FLATTEN bool touches(const HullView& hull, const Disc& disc) {
  const std::int64_t radius = hull.radius + disc.radius;
  const Area bounds = hull.core_bounds();
  return !shared(bounds.grown(hull.radius), disc.bounds()).empty() &&
         bounds.squared_distance(disc.centre) <= radius * radius &&
         (hull.upright || comes_within(hull, disc.centre, radius));
}

// Either the cores meet, or they come closest at a corner of one.
bool touches(const HullView& a, const HullView& b) {
  if (a.count == 1) return touches(b, Disc{a.corners[0], a.radius});
  if (b.count == 1) return touches(a, Disc{b.corners[0], b.radius});
  const std::int64_t radius = a.radius + b.radius;
  const Area bounds_a = a.core_bounds();
  const Area bounds_b = b.core_bounds();
  const std::int64_t squared_gap = touching_offsets(bounds_a, bounds_b).squared_distance({0, 0});
  if (squared_gap > radius * radius) return false;
  if (a.upright && b.upright) return true;
  if (squared_gap == 0 && !has_parting_edge(a, b, bounds_b) && !has_parting_edge(b, a, bounds_a)) {
    return true;
  }
  return radius > 0 && (corner_near_edge(a, b, radius) || corner_near_edge(b, a, radius));
}

bool keep_in_core(Window& window, const Hull& hull, Xy motion) {
  if (!window.keep_offset(motion, hull.core_bounds())) return false;
  for (std::size_t i = 0; i < hull.edge_count(); ++i) {
    const Xy edge = hull.edge(i);
    if (!window.keep(cross(edge, -motion - hull.corners[i]), cross(edge, motion))) return false;
  }
  return true;
}

StripTouch first_in_strip(Xy corner, Xy edge, std::int64_t radius, Xy motion, Window window) {
  const Xy start = -motion - corner;
  const std::int64_t squared_length = dot(edge, edge);
  // Heights above the edge are multiplied by its length.
  const std::int64_t height = cross(start, edge);
  const std::int64_t climb = cross(motion, edge);
  if (!window.keep(height, climb) || !window.keep(dot(start, edge), dot(motion, edge)) ||
      !window.keep(squared_length - dot(start, edge), -dot(motion, edge))) {
    return {};
  }

  const Wide squared_top = product(radius * radius, squared_length);
  const auto side_of_top = [&](Time time) {
    const Wide now = product(height, time.whole) + product(climb, time.part);
    return now.negative() ? -1 : compare_products(now, now, squared_top, square(time.whole));
  };
  if (const int side = side_of_top(window.begin); side <= 0)
    return {window.begin.floor(), side == 0};
  if (side_of_top(window.end) > 0) return {};
  const double top = static_cast<double>(radius) * std::sqrt(static_cast<double>(squared_length));
  const Instant instant = last_instant_when(
      (top - static_cast<double>(height)) / static_cast<double>(climb), [&](Instant now) {
        return side_of_top({now, last_instant}) >= 0;
      });
  return {instant, true};
}

Instant first_in_disc(Xy centre, std::int64_t radius, Xy motion, const Window& window) {
  const Xy start = -motion - centre;
  const std::int64_t squared_speed = dot(motion, motion);
  const std::int64_t aside = cross(start, motion);
  if (product(radius * radius, squared_speed) < square(aside)) return never;
  if (window.begin.part == 0 && dot(start, start) <= radius * radius) return 0;

  // The squared distance less the squared radius, scaled by the time's squared denominator.
  const auto excess = [&](Time time) {
    const Xy point = start * time.whole + motion * time.part;
    return square(point.x) + square(point.y) - square(radius * time.whole);
  };
  if (excess(window.begin) <= Wide{}) return window.begin.floor();
  if (squared_speed == 0) return never;
  const Time closest{-dot(start, motion), squared_speed};
  if (!(window.begin < closest)) return never;
  if (window.end < closest && Wide{} < excess(window.end)) return never;

  const auto real = [](std::int64_t value) { return static_cast<double>(value); };
  const double chord = real(radius * radius) * real(squared_speed) - real(aside) * real(aside);
  const double guess = (real(closest.part) - std::sqrt(std::max(chord, 0.0))) / real(squared_speed);
  return last_instant_when(guess, [&](Instant instant) {
    const Time time{instant, last_instant};
    return !(closest < time) && !excess(time).negative();
  });
}

Instant first_touch(const Hull& a, const Hull& b, Xy motion, Window window) {
  const Area core = touching_offsets(a.core_bounds(), b.core_bounds());
  if (!window.keep_offset(motion, core.grown(a.radius + b.radius))) return never;
  if (a.upright && b.upright) return first_near_area(core, a.radius + b.radius, motion, window);
  const Hull offsets = touching_offsets(a, b);
  Window in_core = window;
  Instant first = keep_in_core(in_core, offsets, motion) ? in_core.begin.floor() : never;
  if (offsets.radius == 0) return first;
  for (std::size_t i = 0; i < offsets.edge_count() && window.keep_until(first); ++i) {
    const Xy corner = offsets.corners[i];
    first = std::min(first, first_in_disc(corner, offsets.radius, motion, window));
    first = std::min(
        first, first_in_strip(corner, offsets.edge(i), offsets.radius, motion, window).instant);
  }
  return first;
}

}  // namespace hitspark::geometry
