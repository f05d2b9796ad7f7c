#include "c/world.hpp"

namespace hitspark::c {
namespace {

Solid solid_from_c(Call& call, const hitspark_solid& in) {
  return {.shape = shape_of(call, in.shape),
          .position = from_c(in.position),
          .categories = given(in.categories, in.has_categories).value_or(1),
          .user = in.user,
          .one_way = in.one_way};
}

TileKind kind_from_c(Call& call, const hitspark_tile_kind& in) {
  return {call.convert_each(in.solids, in.solid_count, "solids", solid_from_c)};
}

LevelDef level_from_c(Call& call, const hitspark_level_def& in) {
  const hitspark_tile_grid& grid = in.grid;
  const std::span<const Tile> tiles =
      call.array(in.tiles, in.tile_count, "tiles", Level::max_cells);
  LevelDef def;
  def.grid = {grid.columns, grid.rows, given(grid.tile_width).value_or(1),
              given(grid.tile_height).value_or(1), from_c(grid.origin)};
  def.tiles.assign(tiles.begin(), tiles.end());
  def.kinds = call.convert_each(in.kinds, in.kind_count, "kinds", kind_from_c);
  def.solids = call.convert_each(in.solids, in.solid_count, "solids", solid_from_c);
  return def;
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_level* hitspark_level_create(const hitspark_level_def* def) {
  return guarded([&](Call& call) {
    return call.make<hitspark_level>(
        Level::create(level_from_c(call, call.read(def, "hitspark_level_def"))));
  });
}

hitspark_level* hitspark_level_from_rows(const char* const* rows, size_t count, int32_t tile_width,
                                         int32_t tile_height) {
  return guarded([&](Call& call) {
    return call.make<hitspark_level>(
        Level::from_rows(call.texts(rows, count, "rows"), tile_width, tile_height));
  });
}

hitspark_level* hitspark_level_from_image(const hitspark_mask_def* image) {
  return guarded([&](Call& call) {
    const hitspark_mask_def& in = call.read(image, "hitspark_mask_def");
    return call.make<hitspark_level>(Level::from_image(image_of(call, in), {in.left, in.top}));
  });
}

void hitspark_level_destroy(hitspark_level* level) { delete level; }

hitspark_tile_grid hitspark_level_grid(const hitspark_level* level) {
  return guarded(level, [&] {
    const TileGrid grid = level->level.grid();
    return hitspark_tile_grid{grid.columns,
                              grid.rows,
                              grid.tile_width,
                              grid.tile_height,
                              {grid.origin.x.to_double(), grid.origin.y.to_double()}};
  });
}

hitspark_tile hitspark_level_tile(const hitspark_level* level, int32_t column, int32_t row) {
  return guarded(level, [&] { return level->level.tile(column, row); });
}

uint64_t hitspark_level_fingerprint(const hitspark_level* level) {
  return guarded(level, [&] { return level->level.fingerprint(); });
}

hitspark_status hitspark_world_set_level(hitspark_world* world, const hitspark_level* level) {
  return status_of({world, __func__}, [&] {
    return world->world.set_level(level != nullptr ? std::optional(level->level) : std::nullopt);
  });
}

hitspark_level* hitspark_world_level(const hitspark_world* world) {
  return guarded({world, __func__}, [&] {
    const std::optional<Level> level = world->world.level();
    return level ? new hitspark_level{*level} : nullptr;
  });
}

hitspark_tile hitspark_world_tile(const hitspark_world* world, int32_t column, int32_t row) {
  return guarded({world, __func__}, [&] { return world->world.tile(column, row); });
}

hitspark_status hitspark_world_set_tile(hitspark_world* world, int32_t column, int32_t row,
                                        hitspark_tile tile) {
  return status_of({world, __func__}, [&] { return world->world.set_tile(column, row, tile); });
}

size_t hitspark_world_carve(hitspark_world* world, const hitspark_collider* shape,
                            uint32_t solids) {
  return guarded({world, __func__}, [&](Call& call) {
    const Collider collider = collider_of(call, shape);
    return call.ok() ? call.take(world->world.carve(collider, solids)) : 0;
  });
}
