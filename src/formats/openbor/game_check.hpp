// Mistakes in a game's list of models, which no one model shows.
#pragma once

#include "formats/openbor/game.hpp"

namespace hitspark::formats::openbor {

std::vector<Finding> check_list(Game& game);

}  // namespace hitspark::formats::openbor
