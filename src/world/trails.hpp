// Where the trail zones of entities were at the last step.
#pragma once

#include <optional>

#include "detect/trail.hpp"
#include "world/state.hpp"

namespace hitspark::world {

/// The trail of one of an entity's zones. The nth trail zone of one step goes on from the nth of
/// the step before, unless the entity has since been teleported or, for an attack, begun a new
/// swing.
std::optional<detect::Trail> trail_of(const WorldState& world, std::uint32_t slot,
                                      const PosedZone& zone);

/// Notes where they are, at the end of a step.
void note_trails(WorldState& world);

}  // namespace hitspark::world
