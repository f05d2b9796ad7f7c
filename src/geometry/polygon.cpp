#include <algorithm>
#include <cstdlib>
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

// Rounding moves each corner by up to half a step on each axis, so one that was given on the edge
// between two others may now lie a step inside it.
bool was_on_edge(Xy corner, Xy from, Xy to) {
  const Xy edge = to - from;
  return area_between(from, to).grown(1).squared_distance(corner) == 0 &&
         std::abs(cross(edge, corner - from)) <= std::abs(edge.x) + std::abs(edge.y);
}

Hull without_rounding_dents(const Hull& outline, const Hull& hull) {
  const auto is_corner = [&](Xy point) {
    return std::find(hull.points().begin(), hull.points().end(), point) != hull.points().end();
  };
  const auto next_corner = [&](std::size_t i, std::size_t stride) {
    while (!is_corner(outline.corners[i])) i = (i + stride) % outline.count;
    return outline.corners[i];
  };
  Hull kept;
  for (std::size_t i = 0; i < outline.count; ++i) {
    const Xy point = outline.corners[i];
    if (is_corner(point) ||
        !was_on_edge(point, next_corner(i, outline.count - 1), next_corner(i, 1))) {
      kept.add(point);
    }
  }
  return kept;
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
    const Status status = check_convex(without_rounding_dents(outline, hull));
    if (!status) return status.error();
  }
  return polygon_of(hull);
}

}  // namespace
}  // namespace geometry

Result<Polygon> Polygon::create(std::span<const Point> corners) {
  return geometry::create_polygon(corners);
}

}  // namespace hitspark
