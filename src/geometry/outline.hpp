// Splitting an outline of any form into convex polygons.
#pragma once

#include <cstddef>
#include <hitspark/shapes.hpp>
#include <span>
#include <vector>

namespace hitspark::geometry {

inline constexpr std::size_t max_outline_corners = 2048;
inline constexpr std::size_t max_outline_crossings = 256;

/// What becomes of an outline that crosses itself.
enum class Crossing : std::uint8_t { refuse, fill_even_odd };

/// Splitting takes time by the square of the corners, so the outlines of one file share a limit.
struct OutlineBudget {
  std::size_t squared_corners = 8 * max_outline_corners * max_outline_corners;
};

/// Polygons that together cover exactly what the outline encloses, in either winding. Only where
/// it crosses or touches itself are new corners needed, which are rounded to the nearest step.
/// Fails for too many corners or crossings, and for a corner beyond `max_reach`.
Result<std::vector<Polygon>> split_outline(std::span<const Point> corners, Crossing crossing,
                                           OutlineBudget& budget);

}  // namespace hitspark::geometry
