// Walls: a grid of tiles, and solids that stand anywhere. They reach through every depth.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <hitspark/shapes.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hitspark {

/// One bit each, as for attacks: stone, water, glass.
using Categories = std::uint32_t;

/// A piece of wall.
struct Solid {
  Shape shape{};     ///< Within `max_reach` of `position`.
  Point position{};  ///< In the world; for a tile's solid, from the top left of the cell.
  Categories categories = 1;
  std::uint64_t user = 0;  ///< The game's own.
  bool one_way = false;    ///< It stops only what comes down onto its top.
  friend bool operator==(const Solid&, const Solid&) = default;
};

/// What every tile of one kind holds. Its solids stay within the cell.
struct TileKind {
  std::vector<Solid> solids{};
  friend bool operator==(const TileKind&, const TileKind&) = default;
};

/// What a cell holds: 0 for nothing, 1 for the first kind of tile, and so on.
using Tile = std::uint16_t;

/// Where the cells of a level lie. They are counted from 0 at the top left.
struct TileGrid {
  int columns = 0;
  int rows = 0;
  int tile_width = 1;  ///< In pixels, from 1 to `max_reach`.
  int tile_height = 1;
  Point origin{};  ///< The top left corner. The whole grid lies within `max_position`.
  friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

/// What a Level is made from.
struct LevelDef {
  TileGrid grid{};
  std::vector<Tile> tiles{};      ///< One for each cell, row by row; or none, for empty cells.
  std::vector<TileKind> kinds{};  ///< If there are none, tile 1 fills its cell.
  std::vector<Solid> solids{};    ///< Those that belong to no tile.
};

namespace detail {
struct LevelData;
}  // namespace detail

/// Immutable, and cheap to copy: copies share their data, between worlds and threads too. Each
/// world keeps its own changes to the tiles.
class Level {
 public:
  static constexpr std::size_t max_cells = std::size_t{1} << 26;  ///< 8,192 by 8,192.
  static constexpr int max_side = 1 << 16;                        ///< In cells.
  static constexpr std::size_t max_kinds = 65'535;
  /// Free solids and those of the kinds together. A mask counts as the boxes that it is made of.
  static constexpr std::size_t max_solids = 1'000'000;

  /// Fails for anything beyond its limit, a tile with no kind, and a solid that leaves its cell.
  static Result<Level> create(const LevelDef& def);
  /// `#` is a tile that fills its cell, and `.` or a space is none. Rows may differ in length.
  static Result<Level> from_rows(const std::vector<std::string>& rows, int tile_width,
                                 int tile_height);
  /// Each solid pixel becomes tile 1, in a grid of single pixels.
  static Result<Level> from_image(const AlphaImage& image, Point origin = {});

  /// Moving copies, so a level that was moved from is still whole.
  Level(const Level&) = default;
  Level& operator=(const Level&) = default;
  ~Level() = default;

  [[nodiscard]] TileGrid grid() const;
  /// As the level was made. 0 outside the grid.
  [[nodiscard]] Tile tile(int column, int row) const;
  /// Tile n is of kind n - 1. Lives as long as any copy of this level, as `solids` does.
  [[nodiscard]] std::span<const TileKind> kinds() const;
  [[nodiscard]] std::span<const Solid> solids() const;
  /// The same on every machine for levels with the same contents.
  [[nodiscard]] std::uint64_t fingerprint() const;

 private:
  friend struct detail::Access;
  explicit Level(std::shared_ptr<const detail::LevelData> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::LevelData> data_;
};

/// Where something met a solid.
struct SolidHit {
  std::uint32_t time = 0;  ///< 0 to `end_of_tick`, rounded down.
  Vec point{};
  Normal normal{};  ///< Out of the wall.
  Tile tile = 0;    ///< 0 for a free solid.
  int column = 0;   ///< The tile's cell.
  int row = 0;
  std::uint32_t solid = 0;  ///< Its index among the solids of the tile's kind, or of the level.
  Categories categories = 0;
  std::uint64_t user = 0;
  friend bool operator==(const SolidHit&, const SolidHit&) = default;
};

}  // namespace hitspark
