// How a state moves its character, from a standstill on flat ground.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/mugen/constants.hpp"
#include "formats/mugen/schedule.hpp"

namespace hitspark::formats::mugen {

struct Path {
  /// For each tick. Most are empty: the velocity holds.
  std::vector<FrameMotion> ticks{};
  /// The first tick on which the running game has a say in how far forward the character is,
  std::optional<int> range_unknown_from{};
  /// and the first on which a controller that it has a say in is left out.
  std::optional<int> left_out_from{};
};

Path path_of(const State& state, std::span<const Act> acts, int ticks, const Constants& constants);

}  // namespace hitspark::formats::mugen
