// Exact tests between convex shapes.
#pragma once

#include "geometry/hull.hpp"
#include "geometry/window.hpp"

namespace hitspark::geometry {

bool touches(const Hull& a, const Hull& b);

/// When, in the window, `a` first touches `b`, or `never`. `motion` is a's less b's.
Instant first_touch(const Hull& a, const Hull& b, Xy motion, Window window);

/// When, in the window, the offset is first within `radius` of `centre`, or `never`.
Instant first_in_disc(Xy centre, std::int64_t radius, Xy motion, const Window& window);

/// A point in both, to the nearest step. For shapes that just miss, it lies between them.
Xy meeting_point(const Hull& a, const Hull& b);

/// What `meeting_point` gives for two discs.
Xy meeting_point(Xy a, std::int64_t radius_a, Xy b, std::int64_t radius_b);

}  // namespace hitspark::geometry
