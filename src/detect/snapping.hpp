// How OpenBOR compares positions: in whole pixels and, in 3.0, as they appear on screen.
#pragma once

#include <hitspark/collider.hpp>
#include <hitspark/model.hpp>

namespace hitspark::detect {

/// Moves a placement to where those rules test it. False if that is beyond the limits.
bool snap(Placement& placement, Rules rules);

/// The z of an entity, and the depth of its zone.
struct Lane {
  Fixed z;
  Depth depth;
};

/// Where those rules report the meeting of two snapped zones.
Vec reported_point(Vec snapped, Lane attacker, Lane target, Rules rules);

}  // namespace hitspark::detect
