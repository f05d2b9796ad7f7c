// The exact tests of boxes and circles that are neither turned nor scaled. They need no Collider,
// and give what `contact` and `sweep` give.
#pragma once

#include <algorithm>
#include <hitspark/collider.hpp>

#include "geometry/convex.hpp"
#include "model/posed_zone.hpp"

namespace hitspark::detect {

/// A box or a circle where it stands.
struct Upright {
  model::Extent extent;
  bool is_circle;

  [[nodiscard]] geometry::Area area() const {
    return {{extent.rect.left, extent.rect.top}, {extent.rect.right, extent.rect.bottom}};
  }
  [[nodiscard]] geometry::Disc disc() const {
    const std::int64_t radius = (extent.rect.right - extent.rect.left) >> 1;
    return {{extent.rect.left + radius, extent.rect.top + radius}, radius};
  }
};

/// For two whose extents overlap.
inline bool touches(const Upright& a, const Upright& b) {
  if (a.is_circle && b.is_circle) return geometry::touches(a.disc(), b.disc());
  if (a.is_circle) return geometry::touches(b.area(), a.disc());
  return !b.is_circle || geometry::touches(a.area(), b.disc());
}

/// For two boxes or two circles that touch.
inline Vec meeting_point(const Upright& a, const Upright& b) {
  const auto middle = [](std::int32_t a_low, std::int32_t b_low, std::int32_t a_high,
                         std::int32_t b_high) {
    return Fixed::from_raw((std::max(a_low, b_low) + std::min(a_high, b_high)) / 2);
  };
  const Fixed z = middle(a.extent.back, b.extent.back, a.extent.front, b.extent.front);
  if (a.is_circle) {
    const geometry::Xy point = geometry::meeting_point(a.disc(), b.disc());
    return {geometry::fixed(point.x), geometry::fixed(point.y), z};
  }
  const model::Rect& p = a.extent.rect;
  const model::Rect& q = b.extent.rect;
  return {middle(p.left, q.left, p.right, q.right), middle(p.top, q.top, p.bottom, q.bottom), z};
}

}  // namespace hitspark::detect
