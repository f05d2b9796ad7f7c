// The way to the hero from every cell. It only steers: the World keeps the enemies out of walls.
#pragma once

#include <algorithm>
#include <climits>
#include <hitspark/hitspark.hpp>
#include <vector>

namespace survivors {

/// For a level whose top left is at (0, 0), with a wall all round: no walker is ever in an edge
/// cell.
class Routes {
 public:
  static constexpr int unreachable = INT_MAX;

  explicit Routes(const hs::TileGrid& grid) : grid_(grid), steps_(grid.columns * grid.rows) {}

  void lead_to(hs::Vec goal, const hs::World& world) {
    std::ranges::fill(steps_, unreachable);
    reached_ = {cell_at(goal)};
    steps_[reached_[0]] = 0;
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      const int cell = reached_[i];
      for (const int next : {cell - 1, cell + 1, cell - grid_.columns, cell + grid_.columns}) {
        if (steps_[next] != unreachable) continue;
        if (world.tile(next % grid_.columns, next / grid_.columns) != 0) continue;
        steps_[next] = steps_[cell] + 1;
        reached_.push_back(next);
      }
    }
  }

  /// In cells.
  [[nodiscard]] int distance(hs::Vec from) const { return steps_[cell_at(from)]; }

  /// A step of this length toward the goal.
  [[nodiscard]] hs::Vec step(hs::Vec from, hs::Fixed length) const {
    const int cell = cell_at(from);
    const int x = downhill(cell, 1);
    const int y = downhill(cell, grid_.columns);
    if (x != 0 && y != 0) length = length * diagonal;
    return {x * length, y * length};
  }

  /// The open cells from which the goal can be reached, nearest first.
  [[nodiscard]] const std::vector<int>& reached() const { return reached_; }

  [[nodiscard]] hs::Vec centre_of(int cell) const {
    return {cell % grid_.columns * grid_.tile_width + grid_.tile_width / 2,
            cell / grid_.columns * grid_.tile_height + grid_.tile_height / 2};
  }

 private:
  static constexpr hs::Fixed diagonal = 0.707;

  [[nodiscard]] int cell_at(hs::Vec at) const {
    return at.y.to_int() / grid_.tile_height * grid_.columns + at.x.to_int() / grid_.tile_width;
  }

  [[nodiscard]] int downhill(int cell, int stride) const {
    const int before = steps_[cell - stride];
    const int after = steps_[cell + stride];
    if (std::min(before, after) >= steps_[cell]) return 0;
    return before < after ? -1 : 1;
  }

  hs::TileGrid grid_;
  std::vector<int> steps_;
  std::vector<int> reached_;
};

}  // namespace survivors
