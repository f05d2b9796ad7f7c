// The keys of a script line that change the level.
#pragma once

#include "scene/values.hpp"

namespace hitspark::scene {

/// Adds those that the line has to the scene, whose level has been read.
void read_tile_changes(Values& in, const formats::Json& line, int tick, Scene& scene);

}  // namespace hitspark::scene
