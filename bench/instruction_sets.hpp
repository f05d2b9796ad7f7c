// Keeps hitspark from the processor's newest instructions, to measure what other players would get.
#pragma once

#include <string>
#include <vector>

namespace hitspark::bench {

/// Those that Highway can choose among on this machine, the newest first.
std::vector<std::string> instruction_sets();

/// Takes one of those. Call it before making any World or Detector.
void cap_instruction_set(const std::string& newest);

}  // namespace hitspark::bench
