// OpenBOR model files, as version 3.0 or 4.0 of the engine reads them.
#pragma once

#include <string_view>

#include "formats/common/context.hpp"

namespace hitspark::formats {

namespace openbor {
class Game;
struct GameFile;
}  // namespace openbor

/// Whether the text is a model, and not one of a game's levels, lists or scripts.
bool is_openbor(std::string_view text);

/// If `game` is null, the model takes the one that its file lies in, if any.
Result<Imported> read_openbor(std::string_view text, Context& context,
                              openbor::Game* game = nullptr);

}  // namespace hitspark::formats
