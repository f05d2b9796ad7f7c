// The animation clock. It counts in units common to the model's tick rate and the world's, so a
// loop of another rate never drifts.
#pragma once

#include "world/catalog.hpp"
#include "world/entities.hpp"

namespace hitspark::world {

/// Begins an animation of the figure's model, and a new swing.
void start_animation(const Catalog& catalog, Figure& figure, int animation);

/// Stops the clock on a frame of the catalog.
inline void hold_frame(Figure& figure, std::uint32_t frame) {
  figure.frame = frame;
  figure.elapsed = 0;
  figure.held = true;
  figure.finished = false;
  figure.flip_due = false;
}

/// Ends a step for every entity: starts its next path, and runs its clock unless a hit holds it.
void advance_all(const Catalog& catalog, Entities& entities);

}  // namespace hitspark::world
