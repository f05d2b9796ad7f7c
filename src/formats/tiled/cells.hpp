// The cells of a tile layer, in any of Tiled's encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/tiled/documents.hpp"

namespace hitspark::formats::tiled {

/// `holder` is the layer, or one of its chunks. Gives `count` gids, or fails and gives none.
std::vector<std::uint32_t> read_cells(Documents& in, Node layer, Node holder, std::size_t count);

}  // namespace hitspark::formats::tiled
