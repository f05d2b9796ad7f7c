// One form for boxes, circles, capsules and polygons.
#pragma once

#include <array>
#include <cstddef>
#include <hitspark/shapes.hpp>
#include <span>
#include <type_traits>

#include "geometry/plane.hpp"

namespace hitspark::geometry {

/// Everything within `radius` of a convex core, which may be a point or a segment. The corners run
/// clockwise on screen, and no two in a row are equal.
template <typename Corners>
struct BasicHull {
  Corners corners;
  std::size_t count = 0;
  std::int64_t radius = 0;
  /// The core is known to fill its bounds, which allows a quicker test. True of every shape's hull
  /// that is a point.
  bool upright = false;

  void add(Xy corner) { corners[count++] = corner; }
  [[nodiscard]] std::span<const Xy> points() const { return {&corners[0], count}; }
  /// A segment has two, one each way; a point has none.
  [[nodiscard]] std::size_t edge_count() const { return count > 1 ? count : 0; }
  /// Counts a segment's two edges as one, and a point as an edge of no length.
  [[nodiscard]] std::size_t side_count() const { return count == 2 ? 1 : count; }
  /// From corner `i` to the next; zero for a point.
  [[nodiscard]] Xy edge(std::size_t i) const {
    return corners[i + 1 == count ? 0 : i + 1] - corners[i];
  }

  [[nodiscard]] Area core_bounds() const {
    Area area = nowhere;
    for (const Xy corner : points()) area.include(corner);
    return area;
  }
  [[nodiscard]] Area bounds() const { return core_bounds().grown(radius); }

  void move(Xy offset) {
    for (std::size_t i = 0; i < count; ++i) corners[i] = corners[i] + offset;
  }

  operator BasicHull<const Xy*>() const requires(!std::is_pointer_v<Corners>) {
    return {corners.data(), count, radius, upright};
  }
};

/// It starts at the corner that reads first, and has room for the sum of two polygons.
using Hull = BasicHull<std::array<Xy, 2 * Polygon::max_corners>>;
/// Its corners are kept elsewhere.
using HullView = BasicHull<const Xy*>;

/// For any shape but a mask.
Hull hull_of(const Shape& shape);
Hull hull_of(const Area& area);
Hull hull_of(const Polygon& polygon);
Hull segment_hull(Xy from, Xy to, std::int64_t radius = 0);
/// The smallest core around 1 to `Polygon::max_corners` points, which it reorders.
Hull hull_around(std::span<Xy> points);
/// For a hull of at most `Polygon::max_corners`, none of them collinear.
Polygon polygon_of(const Hull& hull);
/// What `hull_around` gives, as a polygon. It is quick for an outline that is convex and clockwise.
Polygon polygon_around(std::span<Xy> outline);

/// Makes the corners of a convex outline, which have since been rounded, into those of a hull,
/// though not from its first. Returns how many are left.
std::size_t mend_outline(std::span<Xy> outline);

/// Every sum of a point of one and a point of the other: their Minkowski sum.
Hull sum(const Hull& a, const Hull& b);
/// The offsets of `a` at which it touches `b`.
Hull touching_offsets(const Hull& a, const Hull& b);

}  // namespace hitspark::geometry
