// The plain twin of the Detector: a nested loop over the level 1 functions, to check by eye.
#pragma once

#include <hitspark/detector.hpp>
#include <vector>

namespace hitspark::detect {

/// What `Detector::detect` returns for crowds that it accepts.
std::vector<Pair> all_pairs(const Model& attacker_model, const Crowd& attackers,
                            const Model& target_model, const Crowd& targets, Roles roles = {});

}  // namespace hitspark::detect
