// The map's solid tiles, with the tests that the hand-written game makes against them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "generator.hpp"
#include "survivors/map.hpp"

namespace hitspark::bench::survivors {

class Walls {
 public:
  explicit Walls(Map map)
      : side_(map.walls ? map.tiles : 0), tiles_(static_cast<std::size_t>(side_) * side_) {
    Generator draw(2);
    for (std::uint16_t& tile : tiles_) tile = draw.between(1, 100) <= 8 ? 1 : 0;
  }

  /// 1 for each solid one, row by row.
  [[nodiscard]] const std::vector<std::uint16_t>& tiles() const { return tiles_; }

  /// False off the map.
  [[nodiscard]] bool solid(int column, int row) const {
    return std::min(column, row) >= 0 && std::max(column, row) < side_ &&
           tiles_[row * side_ + column] != 0;
  }

  static int tile_of(float at) { return static_cast<int>(at / Map::tile + 1024) - 1024; }

  void keep_out(Spot& enemy) const {
    const int right = tile_of(enemy.x + enemy_radius);
    const int bottom = tile_of(enemy.y + enemy_radius);
    for (int row = tile_of(enemy.y - enemy_radius); row <= bottom; ++row) {
      for (int column = tile_of(enemy.x - enemy_radius); column <= right; ++column) {
        if (!solid(column, row)) continue;
        const Spot corner{static_cast<float>(column) * Map::tile,
                          static_cast<float>(row) * Map::tile};
        const Spot nearest{std::clamp(enemy.x, corner.x, corner.x + Map::tile),
                           std::clamp(enemy.y, corner.y, corner.y + Map::tile)};
        const float squared = squared_distance(enemy, nearest);
        if (squared >= enemy_radius * enemy_radius || squared == 0) continue;
        const float stretch = enemy_radius / std::sqrt(squared);
        enemy = {nearest.x + (enemy.x - nearest.x) * stretch,
                 nearest.y + (enemy.y - nearest.y) * stretch};
      }
    }
  }

  struct Hit {
    float time = INFINITY;
    Spot normal{};
  };

  // A walk from tile to tile, for a point.
  [[nodiscard]] Hit first_hit(Spot from, Spot path) const {
    if (tiles_.empty()) return {};
    struct Walk {
      int tile;
      int way;
      float each;
      float next;

      Walk(float at, float motion)
          : tile(tile_of(at)),
            way(motion < 0 ? -1 : 1),
            each(Map::tile / std::abs(motion)),
            next(motion == 0
                     ? INFINITY
                     : (static_cast<float>(way > 0 ? tile + 1 : tile) * Map::tile - at) / motion) {}
    };
    Walk x(from.x, path.x);
    Walk y(from.y, path.y);
    while (std::min(x.next, y.next) <= 1) {
      const bool on_x = x.next < y.next;
      Walk& walk = on_x ? x : y;
      walk.tile += walk.way;
      const auto back = static_cast<float>(-walk.way);
      if (solid(x.tile, y.tile)) return {walk.next, on_x ? Spot{back, 0} : Spot{0, back}};
      walk.next += walk.each;
    }
    return {};
  }

 private:
  int side_;
  std::vector<std::uint16_t> tiles_;
};

}  // namespace hitspark::bench::survivors
