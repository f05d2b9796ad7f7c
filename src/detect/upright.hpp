// The exact tests of boxes and circles that are neither turned nor scaled. They need no Collider,
// and give what `contact` and `sweep` give.
#pragma once

#include <algorithm>
#include <hitspark/collider.hpp>

#include "detect/corners.hpp"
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
HITSPARK_INLINE bool touches(const Upright& a, const Upright& b) {
  if (a.is_circle && b.is_circle) return geometry::touches(a.disc(), b.disc());
  if (a.is_circle) return geometry::touches(b.area(), a.disc());
  return !b.is_circle || geometry::touches(a.area(), b.disc());
}

/// For two boxes or two circles that touch.
inline Vec meeting_point(const Upright& a, const Upright& b) {
  Vec point;
  const Corners::Offset none = Corners::offset_of({});
  Corners(a.extent, none).write_centre({b.extent, none}, point);
  if (!a.is_circle) return point;
  const geometry::Xy in_both = geometry::meeting_point(a.disc(), b.disc());
  return {geometry::fixed(in_both.x), geometry::fixed(in_both.y), point.z};
}

}  // namespace hitspark::detect
