// Walls: a grid of tiles, and solids that stand anywhere. They reach through every depth. Part of
// <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_LEVEL_H
#define HITSPARK_C_LEVEL_H

#include <hitspark/c/shapes.h>

/// Immutable, so any number of worlds and threads may use it. Each world keeps its own changes to
/// the tiles.
typedef struct hitspark_level hitspark_level;

/// A piece of wall.
typedef struct hitspark_solid {
  hitspark_shape shape;
  hitspark_point position;  ///< In the world; for a tile's solid, from the top left of the cell.
  uint64_t user;            ///< The game's own.
  uint32_t categories;      ///< One bit each: stone, water, glass. By default 1.
  bool one_way;             ///< It stops only what comes down onto its top.
  bool has_categories;
  uint64_t reserved[4];
} hitspark_solid;

/// What every tile of one kind holds. Its solids stay within the cell.
typedef struct hitspark_tile_kind {
  const hitspark_solid* solids;
  size_t solid_count;
  uint64_t reserved[4];
} hitspark_tile_kind;

/// What a cell holds: 0 for nothing, 1 for the first kind of tile, and so on.
typedef uint16_t hitspark_tile;

/// Where the cells of a level lie. They are counted from 0 at the top left.
typedef struct hitspark_tile_grid {
  int32_t columns, rows;            ///< Up to 65,536 each, and 2^26 cells in all.
  int32_t tile_width, tile_height;  ///< In pixels; by default 1.
  hitspark_point origin;            ///< The top left corner.
} hitspark_tile_grid;

/// What a level is made from.
typedef struct hitspark_level_def {
  hitspark_tile_grid grid;
  const hitspark_tile* tiles;  ///< One for each cell, row by row; or none, for empty cells.
  size_t tile_count;
  const hitspark_tile_kind* kinds;  ///< If there are none, tile 1 fills its cell.
  size_t kind_count;
  const hitspark_solid* solids;  ///< Those that belong to no tile.
  size_t solid_count;
  uint64_t reserved[8];
} hitspark_level_def;

/// Fails for anything beyond its limit, a tile with no kind, and a solid that leaves its cell.
HITSPARK_API hitspark_level* hitspark_level_create(const hitspark_level_def* def);
/// `#` is a tile that fills its cell, and `.` or a space is none. Rows may differ in length.
HITSPARK_API hitspark_level* hitspark_level_from_rows(const char* const* rows, size_t count,
                                                      int32_t tile_width, int32_t tile_height);
/// Each solid pixel becomes tile 1, in a grid of single pixels that starts at `left` and `top`.
HITSPARK_API hitspark_level* hitspark_level_from_image(const hitspark_mask_def* image);
/// Worlds that were given the level keep their own share of it.
HITSPARK_API void hitspark_level_destroy(hitspark_level* level);

HITSPARK_API hitspark_tile_grid hitspark_level_grid(const hitspark_level* level);
/// As the level was made. 0 outside the grid.
HITSPARK_API hitspark_tile hitspark_level_tile(const hitspark_level* level, int32_t column,
                                               int32_t row);
/// The same on every machine for levels with the same contents.
HITSPARK_API uint64_t hitspark_level_fingerprint(const hitspark_level* level);

#endif
