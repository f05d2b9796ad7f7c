#include <hitspark/shapes.hpp>
#include <string>

#include "geometry/hull.hpp"
#include "geometry/limits.hpp"

namespace hitspark {
namespace geometry {
namespace {

// `outline` holds the corners as they were given, which enclose some area.
Status check_convex(const Hull& outline) {
  bool turns_left = false;
  bool turns_right = false;
  bool doubles_back = false;
  int half_turns = 0;
  for (std::size_t i = 0; i < outline.count; ++i) {
    const Xy in = outline.edge(i);
    const Xy out = outline.edge((i + 1) % outline.count);
    turns_left = turns_left || cross(in, out) < 0;
    turns_right = turns_right || cross(in, out) > 0;
    doubles_back = doubles_back || (cross(in, out) == 0 && dot(in, out) < 0);
    half_turns += points_back(in) != points_back(out) ? 1 : 0;
  }
  if (doubles_back || (turns_left && turns_right)) {
    return Error{ErrorCode::invalid_argument,
                 "the polygon is concave, or its corners are out of order; split it into convex "
                 "ones, or use a mask"};
  }
  if (half_turns > 2) {
    return Error{ErrorCode::invalid_argument,
                 "the polygon crosses itself; a concave or self-crossing outline must be split "
                 "into convex ones"};
  }
  return {};
}

Result<Polygon> create_polygon(std::span<const Point> corners) {
  if (corners.empty() || corners.size() > Polygon::max_corners) {
    return Error{ErrorCode::out_of_range, "a polygon has 1 to " +
                                              std::to_string(Polygon::max_corners) +
                                              " corners, not " + std::to_string(corners.size())};
  }
  Hull outline;
  Point previous = corners.back();
  for (const Point& corner : corners) {
    if (!within(corner.x, max_reach) || !within(corner.y, max_reach)) {
      return Error{ErrorCode::out_of_range, "a polygon's corners must be within 32000 px"};
    }
    if (corner != previous) outline.add(xy(corner.x, corner.y));
    previous = corner;
  }
  if (outline.count == 0) outline.add(xy(previous.x, previous.y));

  Hull scratch = outline;
  const Hull hull = hull_around({scratch.corners.data(), scratch.count});
  if (hull.count > 2) {
    if (const Status status = check_convex(outline); !status) return status.error();
  }
  return polygon_of(hull);
}

}  // namespace
}  // namespace geometry

Result<Polygon> Polygon::create(std::span<const Point> corners) {
  return geometry::create_polygon(corners);
}

}  // namespace hitspark
