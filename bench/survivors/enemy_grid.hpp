// The hand-written game's index: a cell for each tile, filled by a counting sort. It holds copies
// of the positions, so that a row of cells is read straight through.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "survivors/game.hpp"

namespace hitspark::bench::survivors {

class EnemyGrid {
 public:
  struct Item : Spot {
    int enemy = nobody;
  };

  explicit EnemyGrid(Map map) : side_(map.tiles) {}

  void fill(const std::vector<Enemy>& enemies) {
    starts_.assign(side_ * side_ + 2, 0);
    cells_.resize(enemies.size());
    items_.resize(enemies.size());
    const auto count = static_cast<int>(enemies.size());
    for (int i = 0; i < count; ++i) {
      cells_[i] = line_of(enemies[i].y) * side_ + line_of(enemies[i].x);
      ++starts_[cells_[i] + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int i = 0; i < count; ++i) {
      items_[starts_[cells_[i] + 1]++] = {{enemies[i].x, enemies[i].y}, i};
    }
  }

  /// Calls `visit(item)` for all in the cells that the rectangle meets.
  template <typename Visit>
  void inside(Spot top_left, Spot bottom_right, Visit visit) const {
    const int left = line_of(top_left.x);
    const int right = line_of(bottom_right.x);
    const int bottom = line_of(bottom_right.y);
    for (int row = line_of(top_left.y); row <= bottom; ++row) {
      const int end = starts_[row * side_ + right + 1];
      for (int i = starts_[row * side_ + left]; i < end; ++i) visit(items_[i]);
    }
  }

  /// Calls `visit(item)` for all whose position is within `reach` of the spot.
  template <typename Visit>
  void within(Spot centre, float reach, Visit visit) const {
    inside({centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach},
           [&](const Item& item) {
             if (squared_distance(item, centre) <= reach * reach) visit(item);
           });
  }

  /// Calls `visit(a, b)` once for each two that are within `reach` on both axes, a tile at most.
  template <typename Visit>
  void each_close_pair(float reach, Visit visit) const {
    for (int a = 0; a < static_cast<int>(items_.size()); ++a) {
      const Item own = items_[a];
      const auto try_items = [&](int first, int end) {
        for (int b = first; b < end; ++b) {
          const Item& other = items_[b];
          if (std::max(std::abs(other.x - own.x), std::abs(other.y - own.y)) <= reach) {
            visit(own, other);
          }
        }
      };
      // Those before it in its row, and those in the row above, have found it already.
      const int row = line_of(own.y);
      const int right = line_of(own.x + reach);
      try_items(a + 1, starts_[row * side_ + right + 1]);
      if (line_of(own.y + reach) == row) continue;
      const int below = (row + 1) * side_;
      try_items(starts_[below + line_of(own.x - reach)], starts_[below + right + 1]);
    }
  }

 private:
  [[nodiscard]] int line_of(float at) const {
    return std::clamp(static_cast<int>(at / Map::tile), 0, side_ - 1);
  }

  int side_;
  std::vector<int> starts_;
  std::vector<int> cells_;
  std::vector<Item> items_;
};

}  // namespace hitspark::bench::survivors
