// Points and rectangles in raw steps of 1/256 px, wide enough to multiply.
//
// Shapes are only compared once their bounds have met, so the difference of two of their points is
// below 2^26 on each axis, and any cross or dot product of differences is below 2^53.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/shapes.hpp>

#include "base/hints.hpp"

namespace hitspark::geometry {

/// Has no default values, so that an array of them costs nothing to make.
struct Xy {
  std::int64_t x;
  std::int64_t y;

  friend constexpr bool operator==(Xy, Xy) = default;
  friend constexpr Xy operator+(Xy a, Xy b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Xy operator-(Xy a, Xy b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Xy operator-(Xy a) { return {-a.x, -a.y}; }
  friend constexpr Xy operator*(Xy a, std::int64_t factor) { return {a.x * factor, a.y * factor}; }
};

constexpr std::int64_t dot(Xy a, Xy b) { return a.x * b.x + a.y * b.y; }
/// Positive if `b` points clockwise of `a` on screen.
constexpr std::int64_t cross(Xy a, Xy b) { return a.x * b.y - a.y * b.x; }
/// The direction out of a clockwise outline, at one of its edges.
constexpr Xy outward_of(Xy edge) { return {edge.y, -edge.x}; }
/// How far a point, measured from the start of an edge, lies before or after it, times its length.
constexpr std::int64_t past_ends(Xy point, Xy edge) {
  const std::int64_t along = dot(point, edge);
  const std::int64_t after = along - dot(edge, edge);
  return (along & along >> 63) | (after & ~(after >> 63));
}
constexpr std::int64_t sign_of(std::int64_t value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}
/// Row by row from the top, and from the left in each.
constexpr bool reads_before(Xy a, Xy b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
/// Whether a direction is in the second half of a clockwise turn that starts at +x.
constexpr bool points_back(Xy direction) { return 2 * direction.y + (direction.x >> 63) < 0; }

constexpr Xy xy(Fixed x, Fixed y) { return {x.raw(), y.raw()}; }
constexpr Xy xy(Vec vec) { return xy(vec.x, vec.y); }
constexpr Fixed fixed(std::int64_t raw) { return Fixed::from_raw(static_cast<std::int32_t>(raw)); }

/// A closed rectangle.
struct Area {
  Xy low;
  Xy high;

  /// Cut toward zero.
  [[nodiscard]] constexpr Xy centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  [[nodiscard]] constexpr bool empty() const { return low.x > high.x || low.y > high.y; }
  [[nodiscard]] constexpr Area moved(Xy offset) const { return {low + offset, high + offset}; }
  [[nodiscard]] constexpr Area grown(std::int64_t margin) const {
    return {low - Xy{margin, margin}, high + Xy{margin, margin}};
  }
  [[nodiscard]] constexpr Xy nearest(Xy point) const {
    return {std::min(std::max(point.x, low.x), high.x), std::min(std::max(point.y, low.y), high.y)};
  }
  [[nodiscard]] HITSPARK_INLINE constexpr std::int64_t squared_distance(Xy point) const {
    const Xy gap = point - nearest(point);
    return dot(gap, gap);
  }
  constexpr void include(Xy point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
};

/// Everything within `radius` of `centre`.
struct Disc {
  Xy centre;
  std::int64_t radius;

  [[nodiscard]] constexpr Area bounds() const { return Area{centre, centre}.grown(radius); }
};

constexpr Disc disc_of(const Circle& circle) {
  return {xy(circle.x, circle.y), circle.radius.raw()};
}

constexpr Area area_between(Xy a, Xy b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

/// Empty, and ready for `include`.
inline constexpr Area nowhere{{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};

/// For areas that do not meet it is empty, and its centre is in the gap.
constexpr Area shared(const Area& a, const Area& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

/// The offsets of `a` at which it touches `b`.
constexpr Area touching_offsets(const Area& a, const Area& b) {
  return {b.low - a.high, b.high - a.low};
}

constexpr Area area_of(const Box& box) {
  return {xy(box.left, box.top), xy(box.right, box.bottom)};
}

constexpr Box box_of(const Area& area) {
  return {fixed(area.low.x), fixed(area.low.y), fixed(area.high.x), fixed(area.high.y)};
}

}  // namespace hitspark::geometry
