#include "geometry/hull.hpp"

#include <algorithm>
#include <utility>

#include "base/access.hpp"
#include "base/hints.hpp"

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

Polygon polygon_from(std::span<const Xy> outline, std::size_t first) {
  auto polygon = detail::Access::make<Polygon>(static_cast<std::uint32_t>(outline.size()));
  auto& corners = detail::Access::corners(polygon);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    // Until it is needed, the second index wraps round to a huge one.
    const Xy corner = outline[std::min(first + i, first + i - outline.size())];
    corners[i] = {fixed(corner.x), fixed(corner.y)};
  }
  return polygon;
}

}  // namespace

Hull segment_hull(Xy from, Xy to, std::int64_t radius) {
  Hull hull;
  hull.radius = radius;
  hull.upright = from.x == to.x || from.y == to.y;
  const bool in_order = reads_before(from, to);
  hull.corners[0] = in_order ? from : to;
  hull.corners[1] = in_order ? to : from;
  hull.count = from == to ? 1 : 2;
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

Hull hull_of(const Polygon& polygon) {
  Hull hull;
  const std::span<const Point> corners = polygon.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) hull.corners[i] = xy(corners[i].x, corners[i].y);
  hull.count = corners.size();
  hull.upright = hull.count == 1;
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
  return hull_of(*std::get_if<Polygon>(&shape));
}

// Andrew's monotone chain: down the right side, then up the left.
HITSPARK_NOINLINE Hull hull_around(std::span<Xy> points) {
  std::sort(points.begin(), points.end(), [](Xy a, Xy b) { return reads_before(a, b); });
  points = points.first(std::unique(points.begin(), points.end()) - points.begin());
  Hull hull;
  for (const Xy point : points) wrap_to(hull, point, 1);
  const std::size_t right_side = hull.count;
  for (std::size_t i = points.size() - 1; i-- > 0;) wrap_to(hull, points[i], right_side);
  if (hull.count > 1) --hull.count;
  return hull;
}

Polygon polygon_of(const Hull& hull) { return polygon_from(hull.points(), 0); }

Polygon polygon_around(std::span<Xy> outline) {
  // Nearly always the outline is still convex, and needs only to start at its first corner.
  std::size_t first = 0;
  std::size_t tops = 0;
  bool turns_right = outline.size() > 2;
  Xy in = outline[0] - outline.back();
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Xy out = outline[i + 1 == outline.size() ? 0 : i + 1] - outline[i];
    const std::size_t is_top = std::size_t{points_back(in)} & std::size_t{!points_back(out)};
    turns_right &= cross(in, out) > 0;
    first += is_top * i;
    tops += is_top;
    in = out;
  }
  return turns_right && tops == 1 ? polygon_from(outline, first) : polygon_of(hull_around(outline));
}

// Rounding keeps the order of the corners along each axis, so the outline cannot wind twice.
std::size_t mend_outline(std::span<Xy> outline) {
  bool turns_right = outline.size() > 2;
  Xy in = outline.size() > 2 ? outline.back() - outline[outline.size() - 2] : Xy{0, 0};
  Xy from = outline.back();
  for (const Xy corner : outline) {
    const Xy out = corner - std::exchange(from, corner);
    turns_right &= cross(std::exchange(in, out), out) > 0;
  }
  if (turns_right) return outline.size();
  const Hull hull = hull_around(outline);
  std::copy_n(hull.corners.begin(), hull.count, outline.begin());
  return hull.count;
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
