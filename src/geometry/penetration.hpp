// How deep two overlapping shapes are in each other, and the way out.
#pragma once

#include <hitspark/collider.hpp>

#include "geometry/direction.hpp"
#include "geometry/hull.hpp"

namespace hitspark::geometry {

/// The shortest way from the origin out of the offsets at which two shapes touch.
struct Penetration {
  static constexpr std::int64_t fine = 256;

  Xy outward{0, -1};
  std::int64_t depth = 0;  ///< In 1/`fine` of a step.

  /// A move after which they at most touch.
  [[nodiscard]] Xy move_to_surface() const { return move(0); }
  /// A move after which they do not touch.
  [[nodiscard]] Xy move_clear() const { return move(1); }

 private:
  [[nodiscard]] Xy move(std::int64_t extra) const;
};

Separation separation_of(const Penetration& penetration);

/// For offsets that hold the origin.
Penetration penetration(const Hull& offsets, const Preference& prefer);
/// The same for offsets that lie within `radius` of a rectangle.
Penetration penetration(const Area& core, std::int64_t radius, const Preference& prefer);

/// The direction of that, which costs less.
Xy way_out(const Area& core, const Preference& prefer);

/// What `contact_normal` gives for two boxes that overlap. `facing` is that of `a`.
inline Normal contact_normal(const Area& a, const Area& b, Facing facing) {
  return unit_normal(way_out(touching_offsets(a, b), away_from(a, b, facing)));
}

/// What `contact_normal` gives for two circles that overlap.
inline Normal contact_normal(const Disc& a, const Disc& b) {
  return unit_normal(a.centre == b.centre ? Xy{0, -1} : a.centre - b.centre);
}

/// Whether the point is in the hull and not on its surface.
bool holds_strictly(const Hull& hull, Xy point);

/// For a point within the bounds of the whole.
constexpr bool holds_strictly(const Area& core, std::int64_t radius, Xy point) {
  if (radius > 0) return core.squared_distance(point) < radius * radius;
  return core.low.x < point.x && point.x < core.high.x && core.low.y < point.y &&
         point.y < core.high.y;
}

}  // namespace hitspark::geometry
