// The contact point of two convex shapes is the centre of the bounds of some points that lie in
// both. In a plane, that centre is always within the points' convex hull, so it lies in both too.
// No candidate is preferred to another, so neither mirroring nor swapping the shapes can move it.
#include "geometry/convex.hpp"

namespace hitspark::geometry {
namespace {

// Candidates are kept in sixteenths of a step, so that only the final rounding counts.
constexpr std::int64_t fine = 16;

// Includes the fine points on both sides of `from + span * part / whole`, whose rounding then
// cannot depend on the end it was measured from.
void include_along(Area& found, Xy from, Xy span, std::int64_t part, std::int64_t whole) {
  const Bracket x = multiply_divide(span.x, part, whole);
  const Bracket y = multiply_divide(span.y, part, whole);
  found.include(from + Xy{x.floor, y.floor});
  found.include(from + Xy{x.ceiling, y.ceiling});
}

Xy rounded_centre(const Area& found) {
  const Xy twice = found.low + found.high;
  return {divide_rounded(twice.x, 2 * fine), divide_rounded(twice.y, 2 * fine)};
}

void include_corners_inside(Area& found, const Hull& corners, const Hull& core) {
  const Area bounds = core.core_bounds();
  for (const Xy corner : corners.points()) {
    bool inside = bounds.squared_distance(corner) == 0;
    for (std::size_t i = 0; inside && i < core.edge_count(); ++i) {
      inside = cross(core.edge(i), corner - core.corners[i]) >= 0;
    }
    if (inside) found.include(corner * fine);
  }
}

void include_crossings(Area& found, const Hull& a, const Hull& b) {
  for (std::size_t i = 0; i < a.edge_count(); ++i) {
    for (std::size_t j = 0; j < b.edge_count(); ++j) {
      const Xy between = b.corners[j] - a.corners[i];
      const std::int64_t turn = cross(a.edge(i), b.edge(j));
      const std::int64_t sign = turn < 0 ? -1 : 1;
      const std::int64_t whole = sign * turn;
      const std::int64_t along_a = sign * cross(between, b.edge(j));
      const std::int64_t along_b = sign * cross(between, a.edge(i));
      if (whole > 0 && std::min(along_a, along_b) >= 0 && std::max(along_a, along_b) <= whole) {
        include_along(found, a.corners[i] * fine, a.edge(i) * fine, along_a, whole);
      }
    }
  }
}

// The middle of what two discs share of the line through their centres, `gap` fine steps apart.
void include_between(Area& found, Xy from, Xy gap, std::int64_t extra_radius) {
  const std::int64_t twice = 2 * std::max<std::int64_t>(floor_sqrt(dot(gap, gap)), 1);
  const auto part = std::clamp<std::int64_t>(twice / 2 + extra_radius * fine, 0, twice);
  include_along(found, from * fine, gap, part, twice);
}

// From a point to the nearest point of an edge, in fine steps.
Xy gap_to_edge(Xy point, Xy corner, Xy edge) {
  const std::int64_t along = dot(point - corner, edge);
  const std::int64_t squared_length = dot(edge, edge);
  if (along <= 0) return (corner - point) * fine;
  if (along >= squared_length) return (corner + edge - point) * fine;
  const std::int64_t height = cross(point - corner, edge);
  const auto toward_zero = [&](std::int64_t normal) {
    const Bracket value = multiply_divide(normal * fine, height, squared_length);
    return value.floor < 0 ? value.ceiling : value.floor;
  };
  return {toward_zero(-edge.y), toward_zero(edge.x)};
}

// Cores that are apart come closest at a corner of one; parallel edges do so at two corners.
struct Closest {
  Area found = nowhere;
  std::int64_t squared_gap = INT64_MAX;

  void try_corners(const Hull& corners, const Hull& edges) {
    for (const Xy corner : corners.points()) {
      for (std::size_t i = 0; i < edges.count; ++i) {
        const Xy gap = gap_to_edge(corner, edges.corners[i], edges.edge(i));
        if (dot(gap, gap) > squared_gap) continue;
        if (dot(gap, gap) < squared_gap) found = nowhere;
        squared_gap = dot(gap, gap);
        include_between(found, corner, gap, corners.radius - edges.radius);
      }
    }
  }
};

}  // namespace

Xy meeting_point(Xy a, std::int64_t radius_a, Xy b, std::int64_t radius_b) {
  Area found = nowhere;
  include_between(found, a, (b - a) * fine, radius_a - radius_b);
  return rounded_centre(found);
}

Xy meeting_point(const Hull& a, const Hull& b) {
  Area shared_core = nowhere;
  include_corners_inside(shared_core, a, b);
  include_corners_inside(shared_core, b, a);
  include_crossings(shared_core, a, b);
  if (!shared_core.empty()) return rounded_centre(shared_core);
  Closest closest;
  closest.try_corners(a, b);
  closest.try_corners(b, a);
  return rounded_centre(closest.found);
}

}  // namespace hitspark::geometry
