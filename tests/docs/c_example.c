// The other examples of docs/c.md.
#include <hitspark/hitspark.h>
#include <stdio.h>

static void sweep_a_shot(void) {
  // [snippet c-sweep]
  const hitspark_collider wall = {.shape = hitspark_box(14, -5, 16, 5)};
  const hitspark_collider shot = {
      .shape = hitspark_circle(0, 0, 1), .position = {.x = 30}, .motion = {.x = 30}};
  hitspark_impact impact;
  if (hitspark_sweep(&shot, &wall, &impact)) printf("stopped at x = %g\n", impact.point.x);
  // [end]
}

static void detect_bullets(const hitspark_model* bullet, const hitspark_model* ship,
                           hitspark_detector* detector) {
  // [snippet c-crowds]
  struct {
    float x, y, speed;
  } bullets[] = {{0, 0, 2}, {98, 50, 2}};
  double ship_x[] = {100}, ship_y[] = {50};

  const hitspark_side attackers = {
      .model = bullet,
      .crowd = {.count = 2, .x = HITSPARK_FIELD(bullets, x), .y = HITSPARK_FIELD(bullets, y)}};
  const hitspark_side targets = {
      .model = ship,
      .crowd = {.count = 1, .x = HITSPARK_ARRAY(ship_x), .y = HITSPARK_ARRAY(ship_y)}};
  const hitspark_pair_list pairs = hitspark_detect(detector, &attackers, &targets);
  for (size_t i = 0; i < pairs.count; ++i) {
    printf("bullet %u hit ship %u\n", pairs.items[i].attacker, pairs.items[i].target);
  }
  // [end]
}

static void roll_back(hitspark_world* world) {
  // [snippet c-rollback]
  static unsigned char snapshot[65536];  // hitspark_snapshot_bound() says how much is enough.
  const size_t size = hitspark_world_save(world, snapshot, sizeof snapshot);
  hitspark_world_step(world);
  if (hitspark_world_restore(world, snapshot, size) != HITSPARK_OK) {
    puts(hitspark_last_error()->text);
  }
  // [end]
  printf("back at tick %d\n", (int)hitspark_world_tick(world));
}

static void parry(hitspark_world* world, hitspark_entity parrying) {
  // [snippet c-proposals]
  const hitspark_proposal_list proposals = hitspark_world_begin_step(world);
  for (size_t i = 0; i < proposals.count; ++i) {
    hitspark_proposal* hit = &proposals.items[i];
    if (hit->target == parrying) hit->outcome = HITSPARK_OUTCOME_BLOCK;
  }
  const hitspark_event_list events = hitspark_world_finish_step(world);
  // [end]
  if (events.count == 1 && events.items[0].kind == HITSPARK_BLOCK) puts("parried");
}

static void find_a_wall(hitspark_world* world) {
  // [snippet c-level]
  const char* rows[] = {"...#", "####"};
  hitspark_level* level = hitspark_level_from_rows(rows, 2, 32, 32);
  hitspark_world_set_level(world, level);
  hitspark_level_destroy(level);

  const hitspark_ray ray = {.from = {40, 16, 0}, .to = {200, 16, 0}};
  const hitspark_filter walls = {.solids = 1};
  const hitspark_found* found = hitspark_world_find_first(world, &ray, &walls);
  if (found && found->entity == 0) {
    printf("a wall at x = %g faces %g\n", found->point.x, found->surface->normal.x);
    hitspark_world_set_tile(world, found->surface->column, found->surface->row, 0);
  }
  // [end]
}

int main(void) {
  sweep_a_shot();
  const hitspark_zone zones[] = {{.role = HITSPARK_ATTACK}, {.shape = hitspark_circle(0, 0, 4)}};
  hitspark_model* model =
      hitspark_model_create(&(hitspark_model_def){.zones = zones, .zone_count = 2});
  hitspark_detector* detector = hitspark_detector_create();
  hitspark_world* world = hitspark_world_create(NULL);
  detect_bullets(model, model, detector);
  roll_back(world);
  const hitspark_model_id id = hitspark_world_add(world, model);
  hitspark_world_spawn(world,
                       &(hitspark_entity_def){.model = id, .team = 1, .position = {.y = -4}});
  const hitspark_entity foe =
      hitspark_world_spawn(world, &(hitspark_entity_def){.model = id, .team = 2});
  hitspark_world_set_team_hits(world, 2, 0);
  parry(world, foe);
  find_a_wall(world);
  hitspark_world_destroy(world);
  hitspark_detector_destroy(detector);
  hitspark_model_destroy(model);
  return 0;
}
