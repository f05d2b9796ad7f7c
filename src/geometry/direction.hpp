// Directions. Inside the library one is any vector of whole steps, which keeps it exact; it becomes
// a unit vector only to be reported.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>

#include "geometry/plane.hpp"

namespace hitspark::geometry {

/// A direction made long, so that its rounded length is precise.
struct Lengthened {
  Xy vector;
  std::int64_t factor;
  std::int64_t length;

  /// For a direction other than zero, with parts below 2^31.
  explicit Lengthened(Xy direction);
};

Normal slanted_normal(Xy direction);

/// For parts below 2^31.
HITSPARK_INLINE Normal unit_normal(Xy direction) {
  if (direction.x * direction.y != 0) return slanted_normal(direction);
  return Normal::from_raw(static_cast<std::int32_t>(sign_of(direction.x)) * Normal::one,
                          static_cast<std::int32_t>(sign_of(direction.y)) * Normal::one);
}

/// Nearly the same direction, with parts below 2^26.
Xy shortened(Xy direction);

constexpr bool same_direction(Xy a, Xy b) { return cross(a, b) == 0 && dot(a, b) > 0; }

/// Chooses between directions that are otherwise equally good, in a way that mirrors exactly.
struct Preference {
  Xy toward;      ///< First the one nearest to this; then the more upright; then the upward one;
  Facing facing;  ///< then the one behind something that faces this way.

  /// Whether `a` is better than `b`.
  [[nodiscard]] bool operator()(Xy a, Xy b) const;
  /// The sign of x that wins the last tie.
  [[nodiscard]] constexpr std::int64_t side() const { return facing == Facing::right ? -1 : 1; }
};

/// For a shape with the bounds `a`, to get away from one with the bounds `b`.
constexpr Preference away_from(const Area& a, const Area& b, Facing facing) {
  return {a.low + a.high - b.low - b.high, facing};
}

}  // namespace hitspark::geometry
