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

  void add_pairs(const Side& targets, Buffer<Pair>& pairs) const;

  Chunk targets_;
  Buffer<Attack> attacks_;
  Buffer<Extent> windows_;
  Buffer<std::uint64_t> near_;  ///< For each 64 targets, a word for each attack.
};

}  // namespace hitspark::detect
