// A few extents from all through a list, to shape a search by. It affects speed alone.
#pragma once

#include <algorithm>
#include <span>

#include "detect/placing.hpp"

namespace hitspark::detect {

class Sample {
 public:
  static constexpr std::size_t most = 16;

  /// Which of `count` items is the `n`th to take. They keep off any round-numbered pattern.
  static std::size_t pick(std::size_t n, std::size_t count) {
    return count <= most ? n : (n * (count / most) + n * n) % count;
  }

  void add(const Extent& extent) { extents_[seen_++ % most] = extent; }

  [[nodiscard]] std::span<const Extent> extents() const {
    return {extents_, std::min(seen_, most)};
  }

 private:
  Extent extents_[most];
  std::size_t seen_ = 0;
};

/// Leaves out the axis that tells the fewest of them apart. In a belt-scroller that is y.
Plane best_plane(const Sample& a, const Sample& b);

/// A little over the largest of `own` on each axis, leaving out those that dwarf both the rest of
/// it and `other`.
Size usual_size(const Sample& own, const Sample& other, Plane plane);

}  // namespace hitspark::detect
