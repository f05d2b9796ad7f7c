// From one tick rate to another.
#pragma once

#include <cstdint>

namespace hitspark::model {

/// The tick nearest to a time that is not negative; a half goes up.
constexpr std::int64_t nearest_tick(std::int64_t time, int old_rate, int new_rate) {
  return (2 * time * new_rate + old_rate) / (2 * std::int64_t{old_rate});
}

}  // namespace hitspark::model
