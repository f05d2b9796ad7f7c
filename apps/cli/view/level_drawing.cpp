#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "view/pages.hpp"

namespace hitspark::cli::viewer {
namespace {

constexpr int max_solids_drawn = 100'000;
constexpr std::size_t max_block_bytes = 8 * formats::mebibyte;

struct DrawnSolid {
  int shape;
  Point corner;
  bool one_way;
};

std::vector<DrawnSolid> drawn_solids(std::span<const Solid> solids, Drawings& drawings) {
  std::vector<DrawnSolid> drawn;
  for (const Solid& solid :
       solids.first(std::min<std::size_t>(solids.size(), max_solids_drawn + 1))) {
    const Collider placed = *place(solid.shape, {.position = {solid.position.x, solid.position.y}});
    drawn.push_back(
        {drawings.add_shape(placed), {placed.bounds().left, placed.bounds().top}, solid.one_way});
  }
  return drawn;
}

bool fills_cell(const TileKind& kind, const TileGrid& grid) {
  return std::any_of(kind.solids.begin(), kind.solids.end(), [&](const Solid& solid) {
    return !solid.one_way && solid.position == Point{} &&
           solid.shape == Shape(Box{0, 0, grid.tile_width, grid.tile_height});
  });
}

}  // namespace

// Whole cells are joined, so that a wall is drawn as it is felt: with no seams.
std::string level_data(const Level& level, Drawings& drawings) {
  using formats::to_text;
  const TileGrid grid = level.grid();
  JsonList solids;
  const auto add = [&](const std::vector<DrawnSolid>& drawn, Fixed x, Fixed y) {
    for (const DrawnSolid& solid : drawn) {
      if (solids.count() == max_solids_drawn) {
        return drawings.remark("Only " + std::to_string(max_solids_drawn) +
                               " of the level's shaped solids are drawn.");
      }
      JsonList entry;
      entry.add(solid.shape).add(to_text(x + solid.corner.x)).add(to_text(y + solid.corner.y));
      solids.add(entry.add(solid.one_way ? 1 : 0).str());
    }
  };
  add(drawn_solids(level.solids(), drawings), 0, 0);

  std::vector<std::uint8_t> whole{0};
  std::vector<std::vector<DrawnSolid>> shaped(1);
  for (const TileKind& kind : level.kinds()) {
    whole.push_back(fills_cell(kind, grid) ? 1 : 0);
    shaped.push_back(whole.back() != 0 ? std::vector<DrawnSolid>{}
                                       : drawn_solids(kind.solids, drawings));
  }
  formats::image::Stencil stencil{{0, 0, grid.columns, grid.rows}};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const Tile tile = level.tile(column, row);
      stencil.painted.push_back(whole[tile]);
      if (shaped[tile].empty()) continue;
      add(shaped[tile], grid.origin.x + column * grid.tile_width,
          grid.origin.y + row * grid.tile_height);
    }
  }
  JsonList blocks = rectangles_of(stencil);
  if (blocks.bytes() > max_block_bytes) {
    drawings.remark("The level's whole tiles are too intricate for one page, and are not drawn.");
    blocks = {};
  }
  JsonObject json;
  json.raw("x", to_text(grid.origin.x)).raw("y", to_text(grid.origin.y));
  json.number("tileWidth", grid.tile_width).number("tileHeight", grid.tile_height);
  return json.raw("blocks", blocks.str()).raw("solids", solids.str()).str();
}

}  // namespace hitspark::cli::viewer
