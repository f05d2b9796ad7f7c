#include "detect/snapping.hpp"

#include <algorithm>

#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

Fixed whole(Fixed value) { return Fixed::from_raw(value.to_int() * Fixed::one); }

Vec whole(Vec value) { return {whole(value.x), whole(value.y), whole(value.z)}; }

Fixed centre_of(Lane lane) {
  return lane.z + Fixed::from_raw((lane.depth.back.raw() + lane.depth.front.raw()) / 2);
}

Vec snapped(Vec position, Depth depth, Rules rules) {
  if (rules == Rules::openbor4) return whole(position);
  return {whole(position.x), whole(position.y + centre_of({position.z, depth})), position.z};
}

}  // namespace

bool snap(Placement& placement, Rules rules) {
  const Vec start = snapped(placement.position - placement.motion, placement.depth, rules);
  placement.position = snapped(placement.position, placement.depth, rules);
  const Vec motion = placement.position - start;
  placement.motion = {std::clamp(motion.x, -max_reach, max_reach),
                      std::clamp(motion.y, -max_reach, max_reach), motion.z};
  return geometry::within(placement.position, max_position);
}

Vec reported_point(Vec snapped, Lane attacker, Lane target, Rules rules) {
  if (rules == Rules::openbor4) return whole(snapped);
  // 3.0 draws its spark one pixel in front of whichever of the two is nearer the viewer.
  const Fixed z = centre_of(attacker.z > target.z ? attacker : target) + 1;
  return {snapped.x, snapped.y - z, z};
}

}  // namespace hitspark::detect
