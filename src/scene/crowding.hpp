// Telling, before a tick is played, whether it would drown in contacts.
#pragma once

#include <cstdint>

#include "scene/player.hpp"

namespace hitspark::scene {

/// About how many pairs of entities and crowd members may meet in the tick that the player has
/// prepared. It tries as many pairs as there are of them, and is 0 for a cast too small to matter.
std::int64_t estimate_pairs(const Scene& scene, Player& player);

}  // namespace hitspark::scene
