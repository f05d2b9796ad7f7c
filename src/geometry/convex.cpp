// Two hulls touch when their offset lies in a third, `touching_offsets`. That leaves a point, or a
// moving point, to test against a core, a strip along each edge and a disc at each corner.
#include "geometry/convex.hpp"

#include <cmath>

namespace hitspark::geometry {
namespace {

// `point` is measured from the start of the edge.
bool near_edge(Xy point, Xy edge, std::int64_t radius) {
  const std::int64_t along = dot(point, edge);
  if (along <= 0) return dot(point, point) <= radius * radius;
  if (along >= dot(edge, edge)) return dot(point - edge, point - edge) <= radius * radius;
  return square(cross(point, edge)) <= product(radius * radius, dot(edge, edge));
}

// For a hull whose core's bounds come within its radius of the origin.
bool holds_origin(const Hull& hull) {
  bool outside = false;
  for (std::size_t i = 0; i < hull.edge_count(); ++i) {
    const Xy point = -hull.corners[i];
    if (cross(point, hull.edge(i)) <= 0) continue;
    if (hull.radius == 0) return false;
    if (near_edge(point, hull.edge(i), hull.radius)) return true;
    outside = true;
  }
  // Outside no edge is inside the core, or else in line with a core that has no area, where its
  // bounds have already given the answer.
  return !outside;
}

Instant first_in_core(const Hull& hull, Xy motion, Window window) {
  if (!window.keep_offset(motion, hull.core_bounds())) return never;
  for (std::size_t i = 0; i < hull.edge_count(); ++i) {
    const Xy edge = hull.edge(i);
    if (!window.keep(cross(edge, -motion - hull.corners[i]), cross(edge, motion))) return never;
  }
  return window.begin.floor();
}

// The strip lies on the outer side of the edge, and is `radius` deep.
Instant first_in_strip(Xy corner, Xy edge, std::int64_t radius, Xy motion, Window window) {
  const Xy start = -motion - corner;
  const std::int64_t squared_length = dot(edge, edge);
  // Heights above the edge are multiplied by its length.
  const std::int64_t height = cross(start, edge);
  const std::int64_t climb = cross(motion, edge);
  if (!window.keep(height, climb) || !window.keep(dot(start, edge), dot(motion, edge)) ||
      !window.keep(squared_length - dot(start, edge), -dot(motion, edge))) {
    return never;
  }

  const Wide squared_top = product(radius * radius, squared_length);
  const auto side_of_top = [&](Time time) {
    const Wide now = product(height, time.whole) + product(climb, time.part);
    return now.negative() ? -1 : compare_products(now, now, squared_top, square(time.whole));
  };
  if (side_of_top(window.begin) <= 0) return window.begin.floor();
  if (side_of_top(window.end) > 0) return never;
  const double top = static_cast<double>(radius) * std::sqrt(static_cast<double>(squared_length));
  return last_instant_when((top - static_cast<double>(height)) / static_cast<double>(climb),
                           [&](Instant now) {
                             return side_of_top({now, last_instant}) >= 0;
                           });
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

bool touches(const Hull& a, const Hull& b) {
  const std::int64_t radius = a.radius + b.radius;
  const Area core = touching_offsets(a.core_bounds(), b.core_bounds());
  if (core.squared_distance({0, 0}) > radius * radius) return false;
  return (a.upright && b.upright) || holds_origin(touching_offsets(a, b));
}

Instant first_in_disc(Xy centre, std::int64_t radius, Xy motion, const Window& window) {
  const Xy start = -motion - centre;
  const std::int64_t squared_speed = dot(motion, motion);
  const std::int64_t aside = cross(start, motion);
  if (product(radius * radius, squared_speed) < square(aside)) return never;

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
  Instant first = first_in_core(offsets, motion, window);
  if (offsets.radius == 0) return first;
  for (std::size_t i = 0; i < offsets.edge_count() && window.keep_until(first); ++i) {
    const Xy corner = offsets.corners[i];
    first = std::min(first, first_in_disc(corner, offsets.radius, motion, window));
    first =
        std::min(first, first_in_strip(corner, offsets.edge(i), offsets.radius, motion, window));
  }
  return first;
}

}  // namespace hitspark::geometry
