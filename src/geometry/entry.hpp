// Where a path first meets the offsets at which two convex shapes touch, and which way their
// surface faces there. As in every sweep, the path runs from `-motion` to the origin.
#pragma once

#include <array>
#include <optional>

#include "geometry/direction.hpp"
#include "geometry/hull.hpp"
#include "geometry/window.hpp"

namespace hitspark::geometry {

/// What a path meets. Of two that are met in one instant, the one listed first gives the normal:
/// where a face is met, a corner beside it is only a seam.
enum class Feature : std::uint8_t { inside, face, round_corner, sharp_corner };

struct Entry {
  Instant instant = never;
  Feature feature = Feature::face;
  Xy outward{0, 0};  ///< Zero for `inside`.
  /// The time itself, for shapes with no radius. A path can pass a corner and reach the hidden face
  /// behind it within one instant.
  Time exact{0, 1};
};

/// Negative if `a` counts before `b`, and 0 if nothing tells them apart.
inline int compare(const Entry& a, const Entry& b, const Preference& prefer) {
  if (a.instant != b.instant) return a.instant < b.instant ? -1 : 1;
  if (a.exact < b.exact || b.exact < a.exact) return a.exact < b.exact ? -1 : 1;
  if (a.feature != b.feature) return a.feature < b.feature ? -1 : 1;
  return prefer(a.outward, b.outward) ? -1 : prefer(b.outward, a.outward) ? 1 : 0;
}

/// For a motion other than zero. A path that only leaves the surface enters nothing; one that runs
/// along it does. `prefer` chooses among the edges of a corner.
Entry entry_into(const Hull& offsets, Xy motion, const Preference& prefer);
inline Entry entry_into(const Hull& offsets, Xy motion, Facing facing) {
  return entry_into(offsets, motion, Preference{-motion, facing});
}
/// The same for offsets that lie within `radius` of a rectangle. Unless the path's line cuts them,
/// any entry that it gives is to be ignored.
Entry entry_into(const Area& core, std::int64_t radius, Xy motion, Facing facing);

/// How some offsets lie about the line of a path.
enum class Lie : std::uint8_t { off, along, touches_left, touches_right, cut };

/// `least` and `most` bound `cross(motion, corner)` over the corners of the core.
inline Lie lie_of(std::int64_t least, std::int64_t most, std::int64_t radius, Xy motion) {
  const auto reach_past_line = [&](std::int64_t gap) -> std::int64_t {
    if (gap < 0 || radius == 0) return -sign_of(gap);
    const Wide spare = product(radius * radius, dot(motion, motion)) - square(gap);
    return spare.negative() ? -1 : spare == Wide{} ? 0 : 1;
  };
  const std::int64_t left = reach_past_line(least);
  const std::int64_t right = reach_past_line(-most);
  if (left < 0 || right < 0) return Lie::off;
  if (left > 0) return right > 0 ? Lie::cut : Lie::touches_left;
  return right > 0 ? Lie::touches_right : Lie::along;
}

inline Lie lie_of(const Area& core, std::int64_t radius, Xy motion) {
  const auto [least_y, most_y] = std::minmax({motion.x * core.low.y, motion.x * core.high.y});
  const auto [least_x, most_x] = std::minmax({motion.y * core.low.x, motion.y * core.high.x});
  return lie_of(least_y - most_x, most_y - least_x, radius, motion);
}

Lie lie_of(const Hull& offsets, Xy motion);

/// The surface of several convex solids together, where a path meets a sharp corner of one. Most of
/// the edges there are hidden by a neighbour: only the first on each side of the path is surface.
class Junction {
 public:
  Junction(Xy motion, Instant instant) : motion_(motion), instant_(instant) {}

  /// Takes the offsets of any solid nearby.
  void add(const Hull& offsets);
  /// Nothing if the path runs along the surface on both sides.
  [[nodiscard]] std::optional<Xy> outward(Facing facing) const;

 private:
  void add_ray(Xy ray, Xy outward);

  Xy motion_;
  Instant instant_;
  std::array<std::optional<Xy>, 2> rays_;  // Along the surface, to the left and to the right.
};

}  // namespace hitspark::geometry
