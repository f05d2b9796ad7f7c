// Checks a level's definition, and builds what searches read.
#include <algorithm>
#include <hitspark/level.hpp>
#include <map>

#include "base/access.hpp"
#include "base/hash.hpp"
#include "geometry/alpha_image.hpp"
#include "geometry/limits.hpp"
#include "level/level_data.hpp"

namespace hitspark {
namespace level {
namespace {

using detail::LevelData;
using std::to_string;

Status check_grid(const TileGrid& grid) {
  const std::string size =
      "a grid of " + to_string(grid.columns) + " by " + to_string(grid.rows) + " cells";
  if (grid.columns < 0 || grid.rows < 0)
    return Error{ErrorCode::invalid_argument, size + " has a negative size"};
  if (std::max(grid.columns, grid.rows) > Level::max_side ||
      static_cast<std::uint64_t>(grid.columns) * grid.rows > Level::max_cells) {
    return Error{ErrorCode::out_of_range, size + " is over the limit of " +
                                              to_string(Level::max_side) + " on a side and " +
                                              to_string(Level::max_cells) + " in all"};
  }
  if (std::min(grid.tile_width, grid.tile_height) < 1 ||
      std::max(grid.tile_width, grid.tile_height) > max_reach.to_int()) {
    return Error{ErrorCode::out_of_range, "each side of a tile must be from 1 to 32000 px"};
  }
  const Xy end =
      geometry::xy(grid.origin.x, grid.origin.y) +
      Xy{std::int64_t{grid.columns} * grid.tile_width, std::int64_t{grid.rows} * grid.tile_height} *
          Fixed::one;
  if (!geometry::within(Vec{grid.origin.x, grid.origin.y}, max_position) ||
      std::max(end.x, end.y) > max_position.raw()) {
    return Error{ErrorCode::out_of_range, "the grid must lie within 4000000 px"};
  }
  return {};
}

// `others` counts the parts that the level already has elsewhere.
Status add_solids(std::vector<Part>& parts, std::span<const Solid> solids, std::size_t others,
                  const std::string& owner) {
  for (std::uint32_t i = 0; i < solids.size(); ++i) {
    if (const Status added = add_parts(parts, solids[i], i); !added) {
      return Error{added.error().code,
                   "solid " + to_string(i) + owner + ": " + added.error().message};
    }
    if (parts.size() + others > Level::max_solids) {
      return Error{ErrorCode::out_of_range,
                   "a level has at most " + to_string(Level::max_solids) + " solids"};
    }
  }
  return {};
}

Status add_kinds(LevelData& level) {
  if (level.kinds.size() > Level::max_kinds) {
    return Error{ErrorCode::out_of_range,
                 "a level has at most " + to_string(Level::max_kinds) + " kinds of tile"};
  }
  const Area cell{{0, 0}, geometry::xy(level.grid.tile_width, level.grid.tile_height)};
  level.first_parts.push_back(0);
  for (const TileKind& kind : level.kinds) {
    const auto tile = static_cast<Tile>(level.first_parts.size());
    const std::string owner = " of tile " + to_string(tile);
    if (Status added = add_solids(level.tile_parts, kind.solids, 0, owner); !added) return added;
    level.first_parts.push_back(static_cast<std::uint32_t>(level.tile_parts.size()));
    for (const Part& part : level.parts_of(tile)) {
      const auto [low, high] = part.bounds();
      if (cell.nearest(low) == low && cell.nearest(high) == high) continue;
      return Error{ErrorCode::invalid_argument, "solid " + to_string(part.solid) + owner +
                                                    " leaves its cell; make it a free solid"};
    }
  }
  level.blocks.resize(level.kinds.size() + 1);
  for (std::size_t tile = 1; tile < level.blocks.size(); ++tile) {
    const std::span<const Part> parts = level.parts_of(static_cast<Tile>(tile));
    if (parts.size() == 1 && parts[0].upright() && !parts[0].one_way &&
        parts[0].core.low == cell.low && parts[0].core.high == cell.high) {
      level.blocks[tile] = parts.data();
    }
  }
  return {};
}

// `tile_at(column, row)` gives each tile, which has a kind.
template <typename TileAt>
void add_tiles(LevelData& level, const TileAt& tile_at) {
  const TileGrid& grid = level.grid;
  level.cells = CellMap(geometry::xy(grid.origin.x, grid.origin.y),
                        {grid.tile_width, grid.tile_height}, grid.columns, grid.rows);
  level.chunk_columns = (grid.columns + chunk_side - 1) / chunk_side;
  std::vector<std::size_t> indices;
  std::map<Tile, std::size_t> uniform;
  for (int top = 0; top < grid.rows; top += chunk_side) {
    for (int left = 0; left < grid.columns; left += chunk_side) {
      Chunk chunk{};
      for (int row = top; row < std::min(top + chunk_side, grid.rows); ++row) {
        for (int column = left; column < std::min(left + chunk_side, grid.columns); ++column) {
          const Tile tile = tile_at(column, row);
          chunk[place_in_chunk(column, row)] = tile;
          if (tile != 0) level.cells.set(column, row, true);
        }
      }
      const std::size_t next = level.distinct_chunks.size();
      const bool is_uniform = std::equal(chunk.begin() + 1, chunk.end(), chunk.begin());
      indices.push_back(is_uniform ? uniform.try_emplace(chunk[0], next).first->second : next);
      if (indices.back() == next) level.distinct_chunks.push_back(chunk);
    }
  }
  level.distinct_chunks.shrink_to_fit();
  for (const std::size_t index : indices) level.chunks.push_back(&level.distinct_chunks[index]);
}

// Snapshots store it, so what it covers must never change.
std::uint64_t fingerprint_of(const LevelData& level) {
  base::Hash hash;
  const TileGrid& grid = level.grid;
  hash.add(grid.columns, grid.rows, grid.tile_width, grid.tile_height, grid.origin.x,
           grid.origin.y);
  for (const Chunk* chunk : level.chunks) hash.add(chunk - level.distinct_chunks.data());
  for (const Chunk& chunk : level.distinct_chunks) {
    for (std::size_t i = 0; i < chunk.size(); i += 4) {
      hash.add(chunk[i] | std::uint64_t{chunk[i + 1]} << 16 | std::uint64_t{chunk[i + 2]} << 32 |
               std::uint64_t{chunk[i + 3]} << 48);
    }
  }
  for (const std::uint32_t first : level.first_parts) hash.add(first);
  for (const std::span<const Part> parts :
       {std::span<const Part>(level.tile_parts), level.free.parts()}) {
    hash.add(parts.size());
    for (const Part& part : parts) {
      const auto [low, high] = part.core;
      hash.add(low.x, low.y, high.x, high.y, part.radius, part.categories, part.one_way, part.solid,
               part.user, part.corners.size());
      for (const Xy corner : part.corners) hash.add(corner.x, corner.y);
    }
  }
  return hash.value();
}

// For a grid that has been checked. It does not read `def.tiles`.
template <typename TileAt>
Result<Level> make_level(const LevelDef& def, const TileAt& tile_at) {
  const auto level = std::make_shared<LevelData>();
  level->grid = def.grid;
  level->kinds = def.kinds;
  if (def.kinds.empty())
    level->kinds = {TileKind{{Solid{Box{0, 0, def.grid.tile_width, def.grid.tile_height}}}}};
  if (const Status added = add_kinds(*level); !added) return added.error();
  std::vector<Part> parts;
  if (const Status added = add_solids(parts, def.solids, level->tile_parts.size(), ""); !added)
    return added.error();
  level->solids = def.solids;
  level->free = FreeSolids(std::move(parts));
  add_tiles(*level, tile_at);
  level->fingerprint = fingerprint_of(*level);
  return detail::Access::make<Level>(level);
}

}  // namespace
}  // namespace level

Result<Level> Level::create(const LevelDef& def) {
  using std::to_string;
  if (const Status checked = level::check_grid(def.grid); !checked) return checked.error();
  const auto columns = static_cast<std::size_t>(def.grid.columns);
  if (!def.tiles.empty() && def.tiles.size() != columns * def.grid.rows) {
    return Error{ErrorCode::invalid_argument, "the grid has " + to_string(columns * def.grid.rows) +
                                                  " cells, but there are " +
                                                  to_string(def.tiles.size()) + " tiles"};
  }
  const std::size_t kinds = std::max<std::size_t>(def.kinds.size(), 1);
  for (std::size_t i = 0; i < def.tiles.size(); ++i) {
    if (def.tiles[i] <= kinds) continue;
    return Error{ErrorCode::invalid_argument, "column " + to_string(i % columns) + " of row " +
                                                  to_string(i / columns) + " holds tile " +
                                                  to_string(def.tiles[i]) +
                                                  ", but the last kind is " + to_string(kinds)};
  }
  return level::make_level(def, [&](int column, int row) {
    return def.tiles.empty() ? Tile{0} : def.tiles[row * columns + column];
  });
}

Result<Level> Level::from_rows(const std::vector<std::string>& rows, int tile_width,
                               int tile_height) {
  std::size_t columns = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    columns = std::max(columns, rows[row].size());
    if (rows[row].find_first_not_of("#. ") == std::string::npos) continue;
    return Error{
        ErrorCode::invalid_argument,
        "row " + std::to_string(row) + R"( may hold only "#" for solid and "." for empty)"};
  }
  const auto count = [](std::size_t size) {
    return static_cast<int>(std::min<std::size_t>(size, INT32_MAX));
  };
  const LevelDef def{.grid = {count(columns), count(rows.size()), tile_width, tile_height}};
  if (const Status checked = level::check_grid(def.grid); !checked) return checked.error();
  return level::make_level(def, [&](std::size_t column, std::size_t row) -> Tile {
    return column < rows[row].size() && rows[row][column] == '#' ? 1 : 0;
  });
}

Result<Level> Level::from_image(const AlphaImage& image, Point origin) {
  const LevelDef def{.grid = {image.width, image.height, 1, 1, origin}};
  if (const Status checked = level::check_grid(def.grid); !checked) return checked.error();
  if (const Status checked = geometry::check_image(image, max_side, "an image"); !checked)
    return checked.error();
  return level::make_level(def, [&](int column, int row) -> Tile {
    return geometry::is_solid(image, column, row) ? 1 : 0;
  });
}

TileGrid Level::grid() const { return data_->grid; }

Tile Level::tile(int column, int row) const {
  if (!data_->has_cell(column, row)) return 0;
  return (*data_->chunks[data_->chunk_of(column, row)])[level::place_in_chunk(column, row)];
}

std::span<const TileKind> Level::kinds() const { return data_->kinds; }

std::span<const Solid> Level::solids() const { return data_->solids; }

std::uint64_t Level::fingerprint() const { return data_->fingerprint; }

}  // namespace hitspark
