// What a game would write for itself: a grid over a known, square field, filled by a counting sort.
#pragma once

#include <algorithm>
#include <numeric>

#include "workloads/stage.hpp"

namespace hitspark::bench {

class PointGrid {
 public:
  PointGrid(float field, float cell) : cell_(cell), side_(static_cast<int>(field / cell) + 1) {}

  void fill(const Things& things) {
    starts_.assign(side_ * side_ + 2, 0);
    items_.resize(things.size());
    for (const Thing& thing : things) ++starts_[cell_of(thing) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    int index = 0;
    for (const Thing& thing : things) items_[starts_[cell_of(thing) + 1]++] = index++;
  }

  /// Calls `visit(index)` for each thing in the cells within `reach` of the point.
  template <typename Visit>
  void near(float x, float y, float reach, Visit visit) const {
    const int left = line_of(x - reach);
    const int right = line_of(x + reach);
    const int bottom = line_of(y + reach);
    for (int row = line_of(y - reach); row <= bottom; ++row) {
      const int end = starts_[row * side_ + right + 1];
      for (int i = starts_[row * side_ + left]; i < end; ++i) visit(items_[i]);
    }
  }

 private:
  [[nodiscard]] int line_of(float at) const {
    return std::clamp(static_cast<int>(at / cell_), 0, side_ - 1);
  }
  [[nodiscard]] int cell_of(const Thing& thing) const {
    return line_of(thing.y) * side_ + line_of(thing.x);
  }

  float cell_;
  int side_;
  std::vector<int> starts_;
  std::vector<int> items_;
};

}  // namespace hitspark::bench
