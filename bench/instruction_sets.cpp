#include "instruction_sets.hpp"

#ifdef HITSPARK_HAS_HIGHWAY
#include <hwy/targets.h>
#endif

namespace hitspark::bench {

#ifdef HITSPARK_HAS_HIGHWAY

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

void cap_instruction_set(const std::string& newest) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    // Each target is one bit, and the newer ones are the lower bits.
    if (hwy::TargetName(target) == newest) hwy::DisableTargets(target - 1);
  }
}

#else

std::vector<std::string> instruction_sets() { return {}; }

void cap_instruction_set(const std::string& /*newest*/) {}

#endif

}  // namespace hitspark::bench
