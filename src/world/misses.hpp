// The filters' reasons, for the tools that explain a miss.
#pragma once

#include <hitspark/world.hpp>

#include "combat/miss.hpp"

namespace hitspark::world {

/// Why an attack of one entity would do nothing in the next step to a zone of another, if the two
/// touched. Both are present. It leaves out what the swing has hit already.
combat::Miss why_no_hit(const World& world, EntityId attacker, const Attack& attack,
                        EntityId target, const Zone& zone);

}  // namespace hitspark::world
