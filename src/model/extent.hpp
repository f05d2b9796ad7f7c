// Bounds in raw steps of 1/256 px.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/collider.hpp>

#include "base/hints.hpp"

namespace hitspark::model {

/// A closed rectangle in 1/256 px.
struct Rect {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

/// A closed rectangle and range of z, in 1/256 px.
struct Extent {
  Rect rect{};
  std::int32_t back = 0;
  std::int32_t front = 0;
};

constexpr bool overlap(const Rect& a, const Rect& b) {
  // One branch in place of four. Coordinates stay within 2^30, so the differences fit.
  return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}

constexpr bool overlap(const Extent& a, const Extent& b) {
  return (static_cast<int>(overlap(a.rect, b.rect)) &
          static_cast<int>(((b.front - a.back) | (a.front - b.back)) >= 0)) != 0;
}

constexpr Rect moved(const Rect& rect, std::int32_t x, std::int32_t y) {
  return {rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

constexpr Extent moved(const Extent& extent, std::int32_t x, std::int32_t y, std::int32_t z) {
  return {moved(extent.rect, x, y), extent.back + z, extent.front + z};
}

/// The smallest extent around both.
constexpr Extent united(const Extent& a, const Extent& b) {
  return {{std::min(a.rect.left, b.rect.left), std::min(a.rect.top, b.rect.top),
           std::max(a.rect.right, b.rect.right), std::max(a.rect.bottom, b.rect.bottom)},
          std::min(a.back, b.back),
          std::max(a.front, b.front)};
}

/// The positions from which something of that reach can touch the extent.
constexpr Extent window_onto(const Extent& extent, const Extent& reach) {
  return {{extent.rect.left - reach.rect.right, extent.rect.top - reach.rect.bottom,
           extent.rect.right - reach.rect.left, extent.rect.bottom - reach.rect.top},
          extent.back - reach.front,
          extent.front - reach.back};
}

constexpr Extent moved(const Extent& extent, Vec by) {
  return moved(extent, by.x.raw(), by.y.raw(), by.z.raw());
}

/// Around something of that reach, wherever in `places` it stands.
constexpr Extent spread(const Extent& reach, const Extent& places) {
  return {{reach.rect.left + places.rect.left, reach.rect.top + places.rect.top,
           reach.rect.right + places.rect.right, reach.rect.bottom + places.rect.bottom},
          reach.back + places.back,
          reach.front + places.front};
}

/// Its longest side.
constexpr std::int32_t length_of(const Extent& extent) {
  return std::max({extent.rect.right - extent.rect.left, extent.rect.bottom - extent.rect.top,
                   extent.front - extent.back});
}

/// Around the whole path of something that came to `end` by that motion.
HITSPARK_INLINE constexpr Extent with_path(const Extent& end, Vec motion) {
  const std::int32_t x = motion.x.raw();
  const std::int32_t y = motion.y.raw();
  const std::int32_t z = motion.z.raw();
  return spread(end, {{-std::max(x, 0), -std::max(y, 0), -std::min(x, 0), -std::min(y, 0)},
                      -std::max(z, 0),
                      -std::min(z, 0)});
}

constexpr Rect rect_of(const Box& box) {
  return {box.left.raw(), box.top.raw(), box.right.raw(), box.bottom.raw()};
}

/// Where it ends, without its path.
inline Extent extent_of(const Collider& collider) {
  return {rect_of(collider.bounds()), collider.depth().back.raw(), collider.depth().front.raw()};
}

}  // namespace hitspark::model
