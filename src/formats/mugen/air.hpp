// M.U.G.E.N and Ikemen `.air` files.
#pragma once

#include <string_view>

#include "formats/common/context.hpp"

namespace hitspark::formats {

/// Whether any line opens an action.
bool is_air(std::string_view text);

Result<Imported> read_air(std::string_view text, Context& context);

}  // namespace hitspark::formats
