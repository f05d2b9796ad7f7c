// Exact tests between convex shapes.
#pragma once

#include <optional>

#include "geometry/hull.hpp"
#include "geometry/window.hpp"

namespace hitspark::geometry {

bool touches(const HullView& a, const HullView& b);
bool touches(const HullView& hull, const Disc& disc);

/// For two whose bounds meet.
constexpr bool touches(const Area& area, const Disc& disc) {
  return area.squared_distance(disc.centre) <= disc.radius * disc.radius;
}

/// For two whose bounds meet.
constexpr bool touches(const Disc& a, const Disc& b) {
  const Xy gap = b.centre - a.centre;
  return dot(gap, gap) <= (a.radius + b.radius) * (a.radius + b.radius);
}

/// When, in the window, `a` first touches `b`, or `never`. `motion` is a's less b's.
Instant first_touch(const Hull& a, const Hull& b, Xy motion, Window window);

/// Keeps the times at which the offset is in the hull's core.
bool keep_in_core(Window& window, const Hull& hull, Xy motion);

struct StripTouch {
  Instant instant = never;
  bool on_top = false;  ///< It came through the outer side, and not through an end.
};

/// When, in the window, the offset is first in the strip that lies `radius` deep outside an edge.
StripTouch first_in_strip(Xy corner, Xy edge, std::int64_t radius, Xy motion, Window window);

/// When, in the window, the offset is first within `radius` of `centre`, or `never`.
Instant first_in_disc(Xy centre, std::int64_t radius, Xy motion, const Window& window);

/// When `a` first touches `b`, or `never`, for two whose paths' bounds meet.
inline Instant first_touch(const Disc& a, const Disc& b, Xy motion, const Window& window = {}) {
  return first_in_disc(b.centre - a.centre, a.radius + b.radius, motion, window);
}

/// A point in both, to the nearest step. For shapes that just miss, it lies between them.
Xy meeting_point(const HullView& a, const HullView& b);

/// `touches` and then `meeting_point`, for less than the two cost, and two whose bounds meet.
std::optional<Xy> meeting_point_if_touching(const HullView& a, const HullView& b);

/// What `meeting_point` gives for two discs.
Xy meeting_point(const Disc& a, const Disc& b);

}  // namespace hitspark::geometry
