// Likely mistakes that show in a model itself, whatever its format.
#pragma once

#include "formats/common/context.hpp"

namespace hitspark::formats {

void lint(const Imported& imported, Context& context);

}  // namespace hitspark::formats
