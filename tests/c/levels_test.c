// Levels: making and reading them, and what attacks, push zones and queries do at their solids.
#include "stage.h"

// Puts a wall between the hero and the foe, from x = 10 to 20: the cell in column 1 and row 1.
static void build_wall(Stage stage) {
  const hitspark_solid stone = {.shape = hitspark_box(0, 0, 10, 20), .categories = 2, .user = 5};
  const hitspark_tile tiles[] = {0, 0, 0, 1};
  hitspark_level* level = hitspark_level_create(&(hitspark_level_def){
      .grid = {.columns = 2, .rows = 2, .tile_width = 10, .tile_height = 20, .origin = {.y = -30}},
      .tiles = tiles,
      .tile_count = 4,
      .kinds = &(hitspark_tile_kind){.solids = &stone, .solid_count = 1},
      .kind_count = 1});
  REQUIRE(level != NULL);
  OK(hitspark_world_set_level(stage.world, level));
  hitspark_level_destroy(level);
}

static void levels_come_from_rows_and_images(void) {
  const char* rows[] = {".#", "#"};
  hitspark_level* drawn = hitspark_level_from_rows(rows, 2, 1, 1);
  const uint8_t alpha[] = {9, 200, 200, 0};
  hitspark_mask_def image = {.alpha = alpha, .width = 2, .height = 2, .threshold = 128};
  hitspark_level* painted = hitspark_level_from_image(&image);
  REQUIRE(drawn && painted);
  CHECK(hitspark_level_tile(drawn, 1, 0) == 1 && hitspark_level_tile(drawn, 1, 1) == 0);
  CHECK(hitspark_level_fingerprint(drawn) == hitspark_level_fingerprint(painted));
  image.left = -7;
  hitspark_level* moved = hitspark_level_from_image(&image);
  const hitspark_tile_grid grid = hitspark_level_grid(moved);
  CHECK(grid.columns == 2 && grid.tile_height == 1 && grid.origin.x == -7);
  CHECK(!hitspark_level_create(&(hitspark_level_def){
            .solids = &(hitspark_solid){.shape = {.kind = 9}}, .solid_count = 1}) &&
        failed(HITSPARK_INVALID_ARGUMENT, "solids[0]: "));
  hitspark_level_destroy(drawn);
  hitspark_level_destroy(painted);
  hitspark_level_destroy(moved);
}

static void levels_come_from_files(void) {
  const char map[] =
      "<map orientation='orthogonal' tilewidth='8' tileheight='8'>"
      "<tileset firstgid='1' tilewidth='8' tileheight='8'/>"
      "<layer name='Ground' width='2' height='1'><data encoding='csv'>0,1</data></layer></map>";
  hitspark_level* bare = hitspark_level_read(map, strlen(map), "a.tmx", NULL);
#ifdef HITSPARK_WITH_FORMATS
  REQUIRE(hitspark_level_notes(bare).count == 1);
  CHECK(strstr(hitspark_level_notes(bare).items[0].message, "no solid") != NULL);
  const hitspark_load_options options = {.solid_layers = (const char*[]){"Ground"},
                                         .solid_layer_count = 1};
  hitspark_level* level = hitspark_level_read(map, strlen(map), "a.tmx", &options);
  CHECK(hitspark_level_tile(level, 1, 0) == 1);
  char text[1000];
  const size_t size = hitspark_level_write(level, text, sizeof text);
  hitspark_level* copy = hitspark_level_read(text, size - 1, "a.json", NULL);
  CHECK(copy && hitspark_level_fingerprint(copy) == hitspark_level_fingerprint(level));
  CHECK(!hitspark_level_load("nowhere.tmx", NULL) && failed(HITSPARK_NOT_FOUND, "nowhere.tmx"));
  hitspark_level_destroy(level);
  hitspark_level_destroy(copy);
#else
  CHECK(failed(HITSPARK_UNSUPPORTED, "HITSPARK_BUILD_FORMATS"));
#endif
  hitspark_level_destroy(bare);
}

static void a_shot_stops_at_the_solids_that_it_meets(void) {
  for (uint32_t meets = 1; meets <= 2; ++meets) {
    const Stage stage = make_stage(&(hitspark_attack){.solids = HITSPARK_SOLIDS_STOP}, 1);
    build_wall(stage);
    arm(stage, (hitspark_zone){.role = HITSPARK_ATTACK, .meets_solids = meets});
    OK(hitspark_world_set_states(stage.world, stage.hero, HITSPARK_SWEPT, true));
    OK(hitspark_world_record_normals(stage.world, true));
    OK(hitspark_world_move(stage.world, stage.hero, 40, 0, 0));
    const hitspark_event event = step_to(stage, meets == 2 ? HITSPARK_SOLID : HITSPARK_HIT);
    CHECK(is_at(event.surface->normal, -1, 0, 0) && event.attack->solids == HITSPARK_SOLIDS_STOP);
    if (meets == 2) {
      CHECK(is_at(event.point, 10, 0, 0) && event.time == HITSPARK_END_OF_TICK / 4 &&
            event.target == 0 && event.user == 5);
      CHECK(event.surface->tile == 1 && event.surface->column == 1 && event.surface->row == 1);
    }
    hitspark_world_destroy(stage.world);
  }
}

static void cover_holds_until_it_is_dug(void) {
  const Stage stage = make_stage(&(hitspark_attack){.needs_sight = true}, 1);
  hitspark_world* world = stage.world;
  build_wall(stage);
  arm(stage, spear(NULL));
  CHECK(hitspark_world_step(world).count == 0);
  const hitspark_ray ray = {.to = {.x = 40}};
  const hitspark_found* wall =
      hitspark_world_find_first(world, &ray, &(hitspark_filter){.solids = 2});
  REQUIRE(wall != NULL);
  CHECK(wall->entity == 0 && wall->surface->tile == 1 && wall->surface->categories == 2 &&
        wall->surface->user == 5);
  CHECK(hitspark_world_find_first(world, &ray, NULL)->entity == stage.foe);

  const hitspark_collider blast = {.shape = hitspark_circle(15, 0, 2)};
  CHECK(hitspark_world_carve(world, &blast, 1) == 0);
  CHECK(hitspark_world_carve(world, &blast, UINT32_MAX) == 1 &&
        hitspark_world_tile(world, 1, 1) == 0);
  step_to(stage, HITSPARK_HIT);
  OK(hitspark_world_set_tile(world, 0, 0, 1));
  CHECK(hitspark_world_set_tile(world, 2, 0, 1) != HITSPARK_OK);
  hitspark_level* level = hitspark_world_level(world);
  CHECK(hitspark_world_tile(world, 0, 0) == 1 && hitspark_level_tile(level, 0, 0) == 0);
  hitspark_level_destroy(level);
  OK(hitspark_world_set_level(world, NULL));
  CHECK(hitspark_world_level(world) == NULL && failed(HITSPARK_OK, ""));
  hitspark_world_destroy(world);
}

static void push_zones_part_in_a_plane(void) {
  const Stage stage = make_stage(NULL, 0);
  const hitspark_zone disc = {
      .role = HITSPARK_PUSH, .shape = hitspark_circle(0, 0, 5), .axes = HITSPARK_AXES_XY};
  arm(stage, disc);
  OK(hitspark_world_set_zones(stage.world, stage.foe, &disc, 1));
  OK(hitspark_world_teleport(stage.world, stage.foe, 0, 4, 0));
  for (int tick = 0; tick < 20; ++tick) hitspark_world_step(stage.world);
  hitspark_entity_info info;
  OK(hitspark_world_get(stage.world, stage.foe, &info));
  CHECK(info.position.x == 0 && info.position.y > 6.5);
  hitspark_world_destroy(stage.world);
}

int main(void) {
  levels_come_from_rows_and_images();
  levels_come_from_files();
  a_shot_stops_at_the_solids_that_it_meets();
  cover_holds_until_it_is_dug();
  push_zones_part_in_a_plane();
  return failures != 0;
}
