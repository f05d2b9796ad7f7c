// For small crowds. Each attack zone, grown by the targets' reach, is compared with the targets'
// positions a vector at a time, and only those near it have their zones looked up.
#pragma once

#include <hitspark/detector.hpp>

#include "detect/placing.hpp"

namespace hitspark::detect {

class DirectSearch {
 public:
  static constexpr std::size_t most_targets = chunk_size;

  /// The pairs whose extents overlap, in order. `targets` is plain, and has at most `most_targets`.
  void run(const Kernels& kernels, const Side& attackers, const Side& targets, Chunk& chunk,
           Buffer<Pair>& pairs);

 private:
  struct Attack {
    Extent extent;
    ZoneId id;
  };

  void add_pairs(const Attack* attacks, std::span<const Nearby> nearby, const Side& targets,
                 Buffer<Pair>& pairs) const;

  /// Attack zones are taken this many at a time, which bounds the list of what is near them.
  static constexpr std::size_t attacks_at_once = 16;

  Chunk targets_;
  Buffer<Attack> attacks_;
  Buffer<Extent> windows_;
  Nearby nearby_[attacks_at_once * most_targets + 1] = {};
};

}  // namespace hitspark::detect
