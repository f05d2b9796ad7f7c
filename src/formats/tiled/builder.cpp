#include "formats/tiled/builder.hpp"

#include <hitspark/collider.hpp>

#include "formats/common/limits.hpp"
#include "formats/native/level_form.hpp"
#include "formats/tiled/map.hpp"

namespace hitspark::formats::tiled {

LevelBuilder::LevelBuilder(Documents& in, const TileGrid& grid) : in_(in), def_{.grid = grid} {
  def_.tiles.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
  tile_with({}, {{Box{0, 0, grid.tile_width, grid.tile_height}}});
}

bool LevelBuilder::spend(Node at, std::size_t solids) {
  solids_ += solids;
  if (solids_ > max_map_solids) {
    in_.fail(at,
             too_many("objects, and shapes that are not within one cell,", max_map_solids).message,
             ErrorCode::out_of_range);
  }
  return in_.ok();
}

Tile LevelBuilder::tile_with(Node at, const std::vector<Solid>& solids) {
  if (solids.empty()) return 0;
  const auto [known, fresh] = tiles_.try_emplace(write_solids(solids));
  if (!fresh) return known->second;
  if (def_.kinds.size() == Level::max_kinds) {
    in_.fail(at, too_many("different solid cells", Level::max_kinds).message,
             ErrorCode::out_of_range);
  }
  if (!spend(at, solids.size())) return 0;
  def_.kinds.push_back({solids});
  return known->second = static_cast<Tile>(def_.kinds.size());
}

CellContents LevelBuilder::sort(Node at, const std::vector<Solid>& solids) {
  CellContents contents;
  std::vector<Solid> inside;
  for (const Solid& solid : solids) {
    const Result<Collider> placed =
        place(solid.shape, {.position = {solid.position.x, solid.position.y}});
    const Box box = placed ? placed->bounds() : Box{-1};
    const bool fits = box.left >= 0 && box.top >= 0 && box.right <= def_.grid.tile_width &&
                      box.bottom <= def_.grid.tile_height;
    (fits ? inside : contents.overhanging).push_back(solid);
  }
  contents.tile = tile_with(at, inside);
  return contents;
}

Tile LevelBuilder::both(Node at, Tile below, Tile above) {
  if (below == 0 || above == 0 || below == above) return std::max(below, above);
  const auto [known, fresh] = stacks_.try_emplace({below, above});
  if (!fresh) return known->second;
  std::vector<Solid> solids = def_.kinds[below - 1].solids;
  const std::vector<Solid>& more = def_.kinds[above - 1].solids;
  solids.insert(solids.end(), more.begin(), more.end());
  return known->second = tile_with(at, solids);
}

void LevelBuilder::put(Node at, int column, int row, const CellContents& contents) {
  const TileGrid& grid = def_.grid;
  Tile& tile = def_.tiles[static_cast<std::size_t>(row) * grid.columns + column];
  tile = both(at, tile, contents.tile);
  for (Solid solid : contents.overhanging) {
    solid.position.x += grid.origin.x + column * grid.tile_width;
    solid.position.y += grid.origin.y + row * grid.tile_height;
    add_free(at, solid);
  }
}

void LevelBuilder::add_free(Node at, const Solid& solid) {
  if (spend(at, 1)) def_.solids.push_back(solid);
}

}  // namespace hitspark::formats::tiled
