// OpenBOR model files, as version 3.0 or 4.0 of the engine reads them.
#pragma once

#include <string_view>

#include "formats/common/context.hpp"

namespace hitspark::formats {

/// Whether the text is a model, and not one of a game's levels, lists or scripts.
bool is_openbor(std::string_view text);

Result<Imported> read_openbor(std::string_view text, Context& context);

}  // namespace hitspark::formats
