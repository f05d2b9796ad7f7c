// Placing shapes that are already known to be sound, for the layers that test many of them.
#pragma once

#include <hitspark/collider.hpp>
#include <optional>

#include "geometry/plane.hpp"

namespace hitspark::geometry {

/// What `place` returns, without its checks or its allocation: the caller has seen `place` or
/// `can_place` accept the same arguments.
Collider place_unchecked(const Shape& shape, const Placement& placement);

/// The bounds of what `place_unchecked` returns, for less than it costs.
Box bounds_unchecked(const Shape& shape, const Placement& placement);

/// A convex shape as `place_unchecked` places it, in less memory than a Collider. Its corners are
/// kept apart, and need not begin at the first.
struct PlacedHull {
  Box bounds;
  std::int32_t radius;
  std::uint8_t count;
  bool is_box;
};

/// `corners` has room for a polygon's.
void place_hull(const Shape& shape, const Placement& placement, PlacedHull& hull, Xy* corners);

/// Where `contact` says that they meet, for two whose bounds do.
std::optional<Xy> contact(const PlacedHull& a, const Xy* a_corners, const PlacedHull& b,
                          const Xy* b_corners);

/// Whether `place` would succeed. `shape` and `placement.depth` have passed it before. Never
/// allocates.
bool can_place(const Shape& shape, const Placement& placement);

/// The bounds that `place` would give, or nothing where `can_place` says no.
inline std::optional<Box> placed_bounds(const Shape& shape, const Placement& placement) {
  if (!can_place(shape, placement)) return std::nullopt;
  return bounds_unchecked(shape, placement);
}

/// The point that `contact` reports, for two that are known to overlap.
Vec contact_unchecked(const Collider& a, const Collider& b);

/// What `contact_normal` reports, for two that are known to overlap.
Normal contact_normal_unchecked(const Collider& a, const Collider& b);

/// The time that `sweep` reports, without the cost of its contact point.
std::optional<std::uint32_t> sweep_time(const Collider& a, const Collider& b);

}  // namespace hitspark::geometry
