// What the tests of two colliders share.
#pragma once

#include <hitspark/collider.hpp>
#include <optional>

#include "geometry/masks.hpp"

namespace hitspark::geometry {

template <typename Kind>
const Kind* as(const Collider& collider) {
  return std::get_if<Kind>(&collider.shape());
}

template <typename Kind>
bool both(const Collider& a, const Collider& b) {
  return as<Kind>(a) != nullptr && as<Kind>(b) != nullptr;
}

inline Xy motion_of(const Collider& collider) { return xy(collider.motion()); }

/// For any collider but a mask.
HITSPARK_INLINE Hull moved_hull(const Collider& collider, Xy offset) {
  Hull hull = hull_of(collider.shape());
  if (offset != Xy{0, 0}) hull.move(offset);
  return hull;
}

/// The core of a box or a circle, which fills its bounds. Other shapes give nothing.
inline std::optional<Area> upright_core(const Collider& collider) {
  if (const auto* box = as<Box>(collider)) return area_of(*box);
  if (const auto* circle = as<Circle>(collider)) return Disc{disc_of(*circle).centre, 0}.bounds();
  return std::nullopt;
}

/// The first touch that `sweep` reports.
Touch first_impact(const Collider& a, const Collider& b);

}  // namespace hitspark::geometry
