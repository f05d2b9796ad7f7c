// Likely mistakes that show in a model itself, whatever its format.
#pragma once

#include "formats/common/context.hpp"

namespace hitspark::formats {

void lint(const Imported& imported, Context& context);

/// Warns of each attack frame that has time at the model's own rate, and none at this one.
void report_lost_attacks(const Imported& imported, int rate, Context& context);

}  // namespace hitspark::formats
