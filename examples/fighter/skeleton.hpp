// A fighter's bones. They pose the sword that hits, so they are worked out in Fixed.
#pragma once

#include <algorithm>

#include "common/play.hpp"

namespace fighter {

/// Where a fighter means to have its limbs, from the ground below it, facing right.
struct Pose {
  hs::Vec hip{};
  hs::Fixed lean{};   ///< Degrees forward.
  hs::Vec fist{};     ///< The free hand.
  hs::Vec hilt{};     ///< The hand that holds the sword.
  hs::Fixed blade{};  ///< Degrees, clockwise from straight ahead.
  hs::Vec front_foot{};
  hs::Vec back_foot{};
  friend bool operator==(const Pose&, const Pose&) = default;
};

/// The pose that lies `share` of the way from one to another.
inline Pose blend(const Pose& from, const Pose& to, hs::Fixed share) {
  const auto number = [&](hs::Fixed a, hs::Fixed b) { return a + (b - a) * share; };
  const auto point = [&](hs::Vec a, hs::Vec b) { return a + common::scaled(b - a, share); };
  return {point(from.hip, to.hip),
          number(from.lean, to.lean),
          point(from.fist, to.fist),
          point(from.hilt, to.hilt),
          number(from.blade, to.blade),
          point(from.front_foot, to.front_foot),
          point(from.back_foot, to.back_foot)};
}

/// Two bones of one length.
struct Limb {
  hs::Vec root, joint, end;
};

/// A limb that comes as near to `goal` as it can. `bend` is 1 for an elbow and -1 for a knee.
inline Limb reach(hs::Vec root, hs::Vec goal, hs::Fixed bone, int bend) {
  const hs::Vec way = goal - root;
  const hs::Fixed angle = common::angle_of(way);
  const hs::Fixed half = std::min(hs::sqrt(way.x * way.x + way.y * way.y) / 2, bone);
  const hs::Vec middle = root + common::heading(angle, half);
  return {root, middle + common::heading(angle + 90 * bend, hs::sqrt(bone * bone - half * half)),
          middle + common::heading(angle, half)};
}

struct Skeleton {
  explicit Skeleton(const Pose& pose)
      : hip(pose.hip),
        shoulder(hip + common::heading(pose.lean - 90, 38)),
        head(shoulder + common::heading(pose.lean / 2 - 85, 19)),
        free_arm(reach(shoulder + hs::Vec{5, 0}, pose.fist, 25, 1)),
        sword_arm(reach(shoulder - hs::Vec{5, 0}, pose.hilt, 25, 1)),
        front_leg(reach(hip + hs::Vec{4, 0}, pose.front_foot - hs::Vec{0, 4}, 33, -1)),
        back_leg(reach(hip - hs::Vec{4, 0}, pose.back_foot - hs::Vec{0, 4}, 33, -1)),
        tip(sword_arm.end + common::heading(pose.blade, 68)) {}

  hs::Vec hip, shoulder, head;
  Limb free_arm, sword_arm, front_leg, back_leg;
  hs::Vec tip;  ///< Of the sword.
};

}  // namespace fighter
