// Gathers the solids of all of a map's layers into one grid.
#pragma once

#include <hitspark/level.hpp>
#include <map>
#include <string>
#include <vector>

#include "formats/tiled/documents.hpp"

namespace hitspark::formats::tiled {

/// What a tile gives wherever it is placed, from the top left of its cell.
struct CellContents {
  Tile tile = 0;                   ///< The solids that stay in the cell.
  std::vector<Solid> overhanging;  ///< The others, which become free solids.
};

class LevelBuilder {
 public:
  /// The grid is within the limits. Tile 1 is always the whole cell.
  LevelBuilder(Documents& in, const TileGrid& grid);

  [[nodiscard]] const LevelDef& def() const { return def_; }

  /// Errors are placed at `at`, here and below.
  CellContents sort(Node at, const std::vector<Solid>& solids);
  /// Adds to what other layers have put in the cell.
  void put(Node at, int column, int row, const CellContents& contents);
  void add_free(Node at, const Solid& solid);

 private:
  bool spend(Node at, std::size_t solids);
  Tile tile_with(Node at, const std::vector<Solid>& solids);
  Tile both(Node at, Tile below, Tile above);

  Documents& in_;
  LevelDef def_;
  std::map<std::string, Tile> tiles_;  // By the text of their solids.
  std::map<std::pair<Tile, Tile>, Tile> stacks_;
  std::size_t solids_ = 0;
};

}  // namespace hitspark::formats::tiled
