// Reading one model, with what the reading of another needs to know about it.
#pragma once

#include "formats/openbor/header.hpp"

namespace hitspark::formats::openbor {

struct ReadModel {
  Imported imported{};
  Flight flight{};
  bool fires = false;  ///< It has projectiles of its own, or spawns an entity.
};

/// Reads a model that is to be fired, without its own projectiles. Null if it does not load.
std::shared_ptr<const ReadModel> read_projectile(Game& game, const GameFile& file, Rules rules);

}  // namespace hitspark::formats::openbor
