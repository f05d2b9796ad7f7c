// Tiled's orthogonal maps. docs/formats/tiled.md says what in them is solid.
#pragma once

#include "formats/common/json.hpp"
#include "formats/level_file.hpp"

namespace hitspark::formats::tiled {

/// Cells, summed over a map's tile layers.
inline constexpr std::size_t max_map_cells = std::size_t{1} << 26;
/// Different tiles, counting each once for each layer and flip that it has.
inline constexpr std::size_t max_map_gids = 100'000;
/// Free solids, and those of the kinds of tile.
inline constexpr std::size_t max_map_solids = 250'000;
/// Corners of objects. Those of a tile count once for each layer and flip that it has.
inline constexpr std::size_t max_map_corners = 2'000'000;

Result<LoadedLevel> read_map(const Json& root, Context& context);

}  // namespace hitspark::formats::tiled
