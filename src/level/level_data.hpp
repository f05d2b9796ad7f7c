// What a Level holds.
#pragma once

#include <array>
#include <hitspark/level.hpp>
#include <vector>

#include "level/free_solids.hpp"

namespace hitspark::level {

/// Tiles are kept in squares, so that a world copies only those that it changes, and so that the
/// empty and the solid stretches of a picture are stored once.
inline constexpr int chunk_side = 32;
using Chunk = std::array<Tile, chunk_side * chunk_side>;

constexpr std::size_t place_in_chunk(int column, int row) {
  return static_cast<unsigned>(row) % chunk_side * chunk_side +
         static_cast<unsigned>(column) % chunk_side;
}

}  // namespace hitspark::level

namespace hitspark::detail {

struct LevelData {
  TileGrid grid;
  std::vector<TileKind> kinds;
  std::vector<Solid> solids;
  std::uint64_t fingerprint = 0;

  std::size_t chunk_columns = 0;
  std::vector<level::Chunk> distinct_chunks;  ///< Cells past the grid's edge hold 0.
  std::vector<const level::Chunk*> chunks;    ///< Row by row.
  level::CellMap cells;
  std::vector<level::Part> tile_parts;
  std::vector<std::uint32_t> first_parts;  ///< Where each kind's parts start, and the last's end.
  /// For each tile, its part if it has just one, which fills the cell and is not one-way; or null.
  std::vector<const level::Part*> blocks;
  level::FreeSolids free;

  [[nodiscard]] bool has_cell(int column, int row) const {
    return static_cast<unsigned>(column) < static_cast<unsigned>(grid.columns) &&
           static_cast<unsigned>(row) < static_cast<unsigned>(grid.rows);
  }
  [[nodiscard]] std::size_t chunk_of(int column, int row) const {
    return static_cast<unsigned>(row) / level::chunk_side * chunk_columns +
           static_cast<unsigned>(column) / level::chunk_side;
  }
  /// For a tile other than 0.
  [[nodiscard]] std::span<const level::Part> parts_of(Tile tile) const {
    return {tile_parts.data() + first_parts[tile - 1], tile_parts.data() + first_parts[tile]};
  }
};

}  // namespace hitspark::detail
