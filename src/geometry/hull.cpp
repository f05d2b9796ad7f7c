#include "geometry/hull.hpp"

#include <algorithm>

#include "base/access.hpp"

namespace hitspark::geometry {
namespace {

void start_at_first_corner(Hull& hull) {
  Xy* const begin = hull.corners.data();
  Xy* const end = begin + hull.count;
  std::rotate(begin, std::min_element(begin, end, reads_before), end);
}

bool turns_earlier(Xy a, Xy b) {
  return points_back(a) != points_back(b) ? points_back(b) : cross(a, b) > 0;
}

// Adds a corner, after dropping those past the first `kept` that it shows to be no corners.
void wrap_to(Hull& hull, Xy point, std::size_t kept) {
  while (hull.count > kept) {
    const Xy last = hull.corners[hull.count - 1];
    if (cross(last - hull.corners[hull.count - 2], point - last) > 0) break;
    --hull.count;
  }
  hull.add(point);
}

}  // namespace

Area Hull::core_bounds() const {
  Area area = nowhere;
  for (const Xy corner : points()) area.include(corner);
  return area;
}

void Hull::move(Xy offset) {
  for (std::size_t i = 0; i < count; ++i) corners[i] = corners[i] + offset;
}

void Hull::mirror() {
  for (std::size_t i = 0; i < count; ++i) corners[i].x = -corners[i].x;
  std::reverse(corners.data(), corners.data() + count);
  start_at_first_corner(*this);
}

Hull segment_hull(Xy from, Xy to, std::int64_t radius) {
  Hull hull;
  hull.radius = radius;
  hull.upright = from.x == to.x || from.y == to.y;
  hull.add(std::min(from, to, reads_before));
  if (from != to) hull.add(std::max(from, to, reads_before));
  return hull;
}

Hull hull_of(const Area& area) {
  Hull hull = segment_hull(area.low, area.high);
  if (area.low.x != area.high.x && area.low.y != area.high.y) {
    hull.upright = true;
    hull.corners[1].y = area.low.y;
    hull.add(area.high);
    hull.add({area.low.x, area.high.y});
  }
  return hull;
}

Hull hull_of(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) return hull_of(area_of(*box));
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return segment_hull(xy(circle->x, circle->y), xy(circle->x, circle->y), circle->radius.raw());
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    return segment_hull(xy(capsule->x1, capsule->y1), xy(capsule->x2, capsule->y2),
                        capsule->radius.raw());
  }
  Hull hull;
  for (const Point& corner : std::get_if<Polygon>(&shape)->corners()) {
    hull.add(xy(corner.x, corner.y));
  }
  hull.upright = hull.count == 1;
  return hull;
}

// Andrew's monotone chain: down the right side, then up the left.
Hull hull_around(std::span<Xy> points) {
  std::sort(points.begin(), points.end(), [](Xy a, Xy b) { return reads_before(a, b); });
  points = points.first(std::unique(points.begin(), points.end()) - points.begin());
  Hull hull;
  for (const Xy point : points) wrap_to(hull, point, 1);
  const std::size_t right_side = hull.count;
  for (std::size_t i = points.size() - 1; i-- > 0;) wrap_to(hull, points[i], right_side);
  if (hull.count > 1) --hull.count;
  return hull;
}

Polygon polygon_of(const Hull& hull) {
  std::array<Point, Polygon::max_corners> corners;
  for (std::size_t i = 0; i < hull.count; ++i) {
    corners[i] = {fixed(hull.corners[i].x), fixed(hull.corners[i].y)};
  }
  return detail::Access::make<Polygon>(corners, static_cast<std::uint32_t>(hull.count));
}

// The edges of the sum are the edges of both, in order of direction.
Hull sum(const Hull& a, const Hull& b) {
  Hull total;
  total.radius = a.radius + b.radius;
  Xy corner = a.corners[0] + b.corners[0];
  std::size_t i = 0;
  std::size_t j = 0;
  while (i < a.edge_count() || j < b.edge_count()) {
    total.add(corner);
    const bool from_a =
        j == b.edge_count() || (i < a.edge_count() && turns_earlier(a.edge(i), b.edge(j)));
    corner = corner + (from_a ? a.edge(i++) : b.edge(j++));
  }
  if (total.count == 0) total.add(corner);
  return total;
}

Hull touching_offsets(const Hull& a, const Hull& b) {
  Hull opposite;
  opposite.radius = a.radius;
  for (const Xy corner : a.points()) opposite.add(-corner);
  start_at_first_corner(opposite);
  return sum(opposite, b);
}

}  // namespace hitspark::geometry
