// The animation clock. It counts in units common to the model's tick rate and the world's, so a
// loop of another rate never drifts.
#pragma once

#include "world/state.hpp"

namespace hitspark::world {

/// Runs the clock from so many of the model's ticks into a frame, numbered through the model.
/// Returns whether the frames that it passes on to at once turn the entity around.
bool run_from(WorldState& world, std::uint32_t slot, int frame, int ticks);

/// Begins an animation of the entity's model, and a new swing.
void start_animation(WorldState& world, std::uint32_t slot, int animation);

/// Stops the clock on a frame, numbered through the model.
inline void hold_frame(Entity& entity, std::uint32_t frame) {
  entity.frame = static_cast<std::uint16_t>(frame);
  entity.elapsed = 0;
  entity.held = true;
  entity.finished = false;
  entity.flip_due = false;
}

/// Ends a step for every entity: starts its next path, and runs its clock unless a hit holds it.
void advance_animations(WorldState& world);

}  // namespace hitspark::world
