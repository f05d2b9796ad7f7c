// For two large crowds. The attack zones are indexed, the target zones query them in order, and one
// counting sort by attack zone then gives the pairs their order with no comparison.
#pragma once

#include <hitspark/detector.hpp>

#include "detect/grid.hpp"
#include "detect/placing.hpp"

namespace hitspark::detect {

class GridSearch {
 public:
  /// The pairs whose extents overlap on two of the three axes, in order. They are x and y if
  /// neither side has depth.
  void run(const Kernels& kernels, const Side& attackers, const Side& targets, Chunk& chunk,
           Buffer<Pair>& pairs);

 private:
  void find_matches(const Kernels& kernels, const Side& targets, Plane plane, Chunk& chunk);
  void write_in_order(const Kernels& kernels, Buffer<Pair>& pairs);

  PlacedRects attacks_;
  PlacedRects queries_;
  Grid grid_;
  Buffer<Match> matches_;  ///< With a target's ZoneId as the query.
};

}  // namespace hitspark::detect
