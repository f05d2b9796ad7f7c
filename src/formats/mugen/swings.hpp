// An action cut into frames, so that a World hits once for each HitDef that a state arms.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/mugen/air.hpp"
#include "formats/mugen/schedule.hpp"

namespace hitspark::formats::mugen {

/// The HitDefs that may be armed on one tick. The first is the one that is played.
struct Arming {
  std::vector<Act> choices{};
};

/// By tick. A HitDef that surely acts puts those before it on its tick out of the running.
std::vector<Arming> armings_of(std::span<const Act> acts);

/// The tick on which each element starts, and last the tick on which the final one ends, or starts
/// to be held.
std::vector<std::int64_t> starts_of(const Animation& action);

/// Part of an element, within which nothing is armed and nothing changes its motion.
struct Stretch {
  std::size_t element = 0;
  std::int64_t start = 0;
  int ticks = 0;                  ///< Or `forever`.
  const Arming* owner = nullptr;  ///< Of the swing that it is in, or in a gap of.
  bool has_boxes = false;         ///< It has a `Clsn1`.
};

/// Up to `end`, or for ever with none. It is also cut at each tick of `cuts`.
std::vector<Stretch> stretches_of(const Animation& action, std::span<const std::int64_t> starts,
                                  std::optional<std::int64_t> end, std::span<const Arming> armings,
                                  std::vector<int> cuts);

}  // namespace hitspark::formats::mugen
