// The world, its queries and its snapshots.
#include "check.h"

// Two fighters, 30 px apart and facing each other, whose `jab` reaches 40 px on its second tick.
typedef struct Stage {
  hitspark_world* world;
  hitspark_model_id fighter;
  hitspark_entity hero, foe;
} Stage;

static hitspark_model_id add(hitspark_world* world, hitspark_model_def def) {
  hitspark_model* model = hitspark_model_create(&def);
  REQUIRE(model != NULL);
  const hitspark_model_id id = hitspark_world_add(world, model);
  hitspark_model_destroy(model);
  return id;
}

static Stage make_stage(void) {
  const hitspark_attack jab = {.name = "jab",
                               .damage = 8,
                               .chip = 1,
                               .knockdown = 1,
                               .launch = {2, -3, 0},
                               .hit_flash = "spark",
                               .block_sound = "clang",
                               .user = 77};
  const hitspark_zone zones[] = {{.shape = hitspark_box(-10, -80, 10, 0)},
                                 {.role = HITSPARK_ATTACK,
                                  .shape = hitspark_box(10, -70, 40, -60),
                                  .attack = "jab",
                                  .stretches = true}};
  const hitspark_frame frames[] = {{.zones = zones, .zone_count = 1},
                                   {.zones = zones, .zone_count = 2}};
  const hitspark_animation animations[] = {{.name = "idle", .frames = frames, .frame_count = 1},
                                           {.name = "jab", .frames = frames, .frame_count = 2}};
  Stage stage = {.world = hitspark_world_create(NULL)};
  stage.fighter = add(stage.world, (hitspark_model_def){.animations = animations,
                                                        .animation_count = 2,
                                                        .attacks = &jab,
                                                        .attack_count = 1,
                                                        .health = 20});
  stage.hero = hitspark_world_spawn(stage.world, &(hitspark_entity_def){.model = stage.fighter,
                                                                        .team = 1,
                                                                        .position = {.x = 30},
                                                                        .facing = HITSPARK_LEFT,
                                                                        .animation = "jab"});
  stage.foe =
      hitspark_world_spawn(stage.world, &(hitspark_entity_def){.model = stage.fighter, .team = 2});
  REQUIRE(stage.hero != 0 && stage.foe != 0);
  return stage;
}

static hitspark_entity_info info_of(const Stage* stage, hitspark_entity entity) {
  hitspark_entity_info info;
  REQUIRE(hitspark_world_get(stage->world, entity, &info) == HITSPARK_OK);
  return info;
}

static void a_swing_hits_once(Stage* s) {
  CHECK(hitspark_world_step(s->world).count == 0);
  const hitspark_event_list events = hitspark_world_step(s->world);
  REQUIRE(events.count == 1);
  const hitspark_event hit = events.items[0];
  CHECK(hitspark_world_step(s->world).count == 0 && hitspark_world_tick(s->world) == 3);
  CHECK(hit.kind == HITSPARK_HIT && hit.attacker == s->hero && hit.target == s->foe);
  CHECK(hit.facing == HITSPARK_LEFT && hit.attack_zone == 1 && hit.target_zone == 0);
  CHECK(hit.attacker_member == HITSPARK_NO_MEMBER && hit.time == HITSPARK_END_OF_TICK);
  CHECK(is_at(hit.point, 0, -65, 0) && hit.damage == 8 && hit.health == 12);
  CHECK(hit.knockdown && is_at(hit.launch, -2, -3, 0));
  CHECK(same(hit.flash, "spark") && same(hit.attack->name, "jab") && hit.attack->user == 77);
  CHECK(info_of(s, s->foe).states == HITSPARK_FALLING && info_of(s, s->hero).finished);
}

// What an attack of 8 does to its target.
static int32_t damage_with(hitspark_factor offense, hitspark_factor defense) {
  const hitspark_zone fist = {.role = HITSPARK_ATTACK}, body = {.role = HITSPARK_BODY};
  const hitspark_attack attack = {.damage = 8};
  const hitspark_model_def attacker = {.zones = &fist,
                                       .zone_count = 1,
                                       .attacks = &attack,
                                       .attack_count = 1,
                                       .offense = &offense,
                                       .offense_count = 1};
  const hitspark_model_def target = {
      .zones = &body, .zone_count = 1, .defense = &defense, .defense_count = 1};
  hitspark_world* world = hitspark_world_create(NULL);
  hitspark_world_spawn(world, &(hitspark_entity_def){.model = add(world, attacker), .team = 1});
  hitspark_world_spawn(world, &(hitspark_entity_def){.model = add(world, target), .team = 2});
  const hitspark_event_list events = hitspark_world_step(world);
  REQUIRE(events.count == 1);
  const int32_t damage = events.items[0].damage;
  hitspark_world_destroy(world);
  return damage;
}

static void a_factor_is_one_unless_given(void) {
  const hitspark_factor left_out = {0}, zero = {.has_factor = true};
  CHECK(damage_with(left_out, (hitspark_factor){.knockdown = 0.5}) == 8);
  CHECK(damage_with((hitspark_factor){.factor = 3}, (hitspark_factor){.factor = 0.5}) == 12);
  CHECK(damage_with(zero, left_out) == 0 && damage_with(left_out, zero) == 0);
}

static void a_model_comes_back(Stage* s) {
  hitspark_model* model = hitspark_world_model(s->world, info_of(s, s->hero).model);
  hitspark_model_info info;
  REQUIRE(hitspark_model_get(model, &info) == HITSPARK_OK);
  CHECK(info.health == 20 && info.animation_count == 2);
  hitspark_model_destroy(model);
  CHECK(!hitspark_world_model(s->world, 2) && failed(HITSPARK_NOT_FOUND, "no model"));
}

static void a_block_has_its_own_sound(Stage* s) {
  OK(hitspark_world_set_states(s->world, s->foe, HITSPARK_BLOCKING, true));
  OK(hitspark_world_set_frame(s->world, s->hero, 1));
  const hitspark_event_list events = hitspark_world_step(s->world);
  REQUIRE(events.count == 1);
  CHECK(events.items[0].kind == HITSPARK_BLOCK && events.items[0].damage == 1 &&
        same(events.items[0].sound, "clang"));
}

static void teams_decide_who_is_hit(Stage* s) {
  OK(hitspark_world_set_frame(s->world, s->hero, 1));
  OK(hitspark_world_set_team_hits(s->world, 1, 0));
  CHECK(hitspark_world_step(s->world).count == 0);
  OK(hitspark_world_set_hits(s->world, s->hero, 1 << 2));
  CHECK(hitspark_world_step(s->world).count == 1);
  OK(hitspark_world_reset_hits(s->world, s->hero));
  OK(hitspark_world_play(s->world, s->hero, "jab"));
  CHECK(hitspark_world_step(s->world).count + hitspark_world_step(s->world).count == 0);
}

static void setters_reach_the_entity(Stage* s) {
  hitspark_world* world = s->world;
  OK(hitspark_world_teleport(world, s->foe, 1, 2, 3.5));
  OK(hitspark_world_set_facing(world, s->foe, HITSPARK_LEFT));
  OK(hitspark_world_set_angle(world, s->foe, 45));
  OK(hitspark_world_set_scale(world, s->foe, 2));
  OK(hitspark_world_set_length(world, s->foe, 60));
  OK(hitspark_world_play_index(world, s->foe, 1));
  OK(hitspark_world_set_states(world, s->foe, HITSPARK_LYING | HITSPARK_SWEPT | HITSPARK_BLASTED,
                               true));
  OK(hitspark_world_set_states(world, s->foe, HITSPARK_BLASTED, false));
  OK(hitspark_world_set_health(world, s->foe, 9));
  OK(hitspark_world_set_immunity(world, s->foe, 4));
  OK(hitspark_world_set_team(world, s->foe, 63));
  OK(hitspark_world_set_owner(world, s->foe, s->hero));
  OK(hitspark_world_set_key(world, s->foe, 500));
  OK(hitspark_world_set_user(world, s->foe, UINT64_MAX));
  const hitspark_entity_info info = info_of(s, s->foe);
  CHECK(info.model == s->fighter && is_at(info.position, 1, 2, 3.5) &&
        info.facing == HITSPARK_LEFT);
  CHECK(info.angle == 45 && info.scale == 2 && info.has_length && info.length == 60);
  CHECK(info.animation == 1 && info.states == (HITSPARK_LYING | HITSPARK_SWEPT));
  CHECK(info.health == 9 && info.full_health == 20 && info.immunity == 4 && info.team == 63);
  CHECK(info.owner == s->hero && info.key == 500 && info.user == UINT64_MAX);
  CHECK(hitspark_world_user(world, s->foe) == UINT64_MAX && hitspark_world_user(world, 0) == 0);
  OK(hitspark_world_reset_length(world, s->foe));
  CHECK(!info_of(s, s->foe).has_length);

  CHECK(hitspark_world_set_states(world, s->foe, 64, true) == HITSPARK_INVALID_ARGUMENT);
  CHECK(hitspark_world_move(world, s->foe, 1e9, 0, 0) == HITSPARK_OUT_OF_RANGE);
  CHECK(hitspark_world_play(world, s->foe, "kick") && failed(HITSPARK_NOT_FOUND, "jab"));
  CHECK(!hitspark_world_create(&(hitspark_world_def){.tick_rate = -1}) &&
        failed(HITSPARK_OUT_OF_RANGE, "tick"));
}

static void ids_go_stale(Stage* s) {
  OK(hitspark_world_kill(s->world, s->foe));
  const hitspark_event_list events = hitspark_world_step(s->world);
  REQUIRE(events.count == 1);
  CHECK(events.items[0].kind == HITSPARK_KILL && events.items[0].attacker == 0 &&
        !events.items[0].attack);
  OK(hitspark_world_remove(s->world, s->foe));
  CHECK(info_of(s, s->foe).dead && info_of(s, s->foe).removed);
  hitspark_world_step(s->world);
  const hitspark_entity heir = hitspark_world_spawn(
      s->world, &(hitspark_entity_def){.model = s->fighter, .has_health = true});
  CHECK(heir != s->foe && hitspark_entity_slot(heir) == hitspark_entity_slot(s->foe));
  CHECK(info_of(s, heir).health == HITSPARK_NO_HEALTH);
  CHECK(hitspark_world_alive(s->world, heir) && !hitspark_world_alive(s->world, s->foe));
  CHECK(hitspark_world_move(s->world, s->foe, 0, 0, 0) == HITSPARK_STALE_ID);
  CHECK(hitspark_world_kill(s->world, heir | (uint64_t)1 << 60) == HITSPARK_STALE_ID);
  const hitspark_entity_list all = hitspark_world_entities(s->world);
  CHECK(all.count == 2 && all.items[0] == s->hero && all.items[1] == heir);
}

static void arrays_go_over_in_one_call(Stage* s) {
  const hitspark_entity both[] = {s->foe, s->hero};
  const float xs[] = {500, 900};
  const float ys[] = {40, 0};
  OK(hitspark_world_update(
      s->world, both,
      &(hitspark_crowd){.count = 2, .x = HITSPARK_ARRAY(xs), .y = HITSPARK_ARRAY(ys)}));

  const hitspark_zone dot = {.role = HITSPARK_ATTACK};
  const hitspark_model_id model =
      add(s->world, (hitspark_model_def){.zones = &dot, .zone_count = 1});
  const hitspark_entity swarm = hitspark_world_spawn(
      s->world, &(hitspark_entity_def){.model = model, .team = 1, .crowd = true});
  const struct {
    double x, y;
    uint16_t key;
  } shots[] = {{0, 0, 7}, {505, 1, 8}};
  const hitspark_crowd crowd = {.count = 2,
                                .x = HITSPARK_FIELD(shots, x),
                                .y = HITSPARK_FIELD(shots, y),
                                .key = HITSPARK_FIELD(shots, key)};
  OK(hitspark_world_set_crowd(s->world, swarm, &crowd));
  const hitspark_event_list events = hitspark_world_step(s->world);
  REQUIRE(events.count == 1);
  CHECK(events.items[0].attacker == swarm && events.items[0].attacker_member == 1 &&
        events.items[0].target == s->foe);
  OK(hitspark_world_set_crowd(s->world, swarm, &crowd));
  CHECK(hitspark_world_step(s->world).count == 0);
}

static void queries_see_the_latest_positions(Stage* s) {
  OK(hitspark_world_move(s->world, s->hero, 60, 0, 0));
  hitspark_found_list found = hitspark_world_find_at(s->world, 70, -1, 0, NULL);
  CHECK(found.count == 1 && found.items[0].entity == s->hero &&
        found.items[0].member == HITSPARK_NO_MEMBER);
  const hitspark_collider blast = {.shape = hitspark_circle(30, 0, 20)};
  CHECK(hitspark_world_find_in(s->world, &blast, NULL).count == 2);
  CHECK(hitspark_world_find_in(s->world, &blast, &(hitspark_filter){.teams = 1 << 2}).count == 1);
  CHECK(
      hitspark_world_find_in(s->world, &blast, &(hitspark_filter){.role = HITSPARK_GUARD}).count ==
      0);

  const hitspark_ray ray = {.from = {90, -5, 0}, .to = {10, -5, 0}};
  found = hitspark_world_find_along(s->world, &ray, NULL);
  CHECK(found.count == 2 && found.items[1].entity == s->foe);
  const hitspark_found* first = hitspark_world_find_first(s->world, &ray, NULL);
  CHECK(first && first->time == HITSPARK_END_OF_TICK / 4 && is_at(first->point, 70, -5, 0));
  first = hitspark_world_find_nearest(s->world, 60, 0, 0, &(hitspark_filter){.ignore = s->hero});
  CHECK(first && first->entity == s->foe);
  CHECK(!hitspark_world_find_nearest(s->world, 0, 0, 0, &(hitspark_filter){.has_teams = true}));
}

static void zones_come_back_for_an_overlay(Stage* s) {
  const uint8_t solid = 255;
  hitspark_mask* mask =
      hitspark_mask_create(&(hitspark_mask_def){.alpha = &solid, .width = 1, .height = 1});
  const hitspark_zone zones[] = {{.role = HITSPARK_SENSOR, .shape = hitspark_pixels(mask)},
                                 {.role = HITSPARK_PUSH, .shape = hitspark_capsule(0, 0, 4, 0, 1)}};
  const hitspark_model_id model =
      add(s->world, (hitspark_model_def){.zones = zones, .zone_count = 2});
  hitspark_mask_destroy(mask);
  hitspark_world_spawn(s->world, &(hitspark_entity_def){.model = model, .position = {.x = 400}});
  OK(hitspark_world_set_walls(s->world, -100, 305));
  OK(hitspark_world_set_angle(s->world, s->foe, 30));
  OK(hitspark_world_record_zones(s->world, true));
  hitspark_world_step(s->world);

  const hitspark_placed_zone_list placed = hitspark_world_zones(s->world);
  REQUIRE(placed.count == 4);
  const hitspark_placed_zone* zone = placed.items;
  CHECK(zone[0].entity == s->hero && zone[0].role == HITSPARK_BODY &&
        zone[0].shape.as.box.left == 20);
  CHECK(zone[1].shape.kind == HITSPARK_POLYGON && zone[1].shape.as.polygon.count == 4 &&
        zone[1].shape.as.polygon.corners[0].y < -70);
  CHECK(zone[2].shape.kind == HITSPARK_MASK && hitspark_mask_solid(zone[2].shape.as.mask, 300, 0));
  CHECK(zone[3].role == HITSPARK_PUSH && zone[3].zone == 1 && zone[3].shape.as.capsule.x2 == 304);
}

static void a_snapshot_replays(Stage* s) {
  static unsigned char bytes[4096];
  hitspark_world_step(s->world);
  const size_t size = hitspark_world_save(s->world, bytes, sizeof bytes);
  CHECK(size == hitspark_world_snapshot_size(s->world) && size <= hitspark_snapshot_bound(2, 0));
  CHECK(!hitspark_world_save(s->world, bytes, size - 1) && failed(HITSPARK_BUFFER_TOO_SMALL, ""));
  const uint64_t before = hitspark_world_hash(s->world);
  CHECK(hitspark_world_step(s->world).count == 1);
  const uint64_t after = hitspark_world_hash(s->world);

  OK(hitspark_world_restore(s->world, bytes, size));
  CHECK(before != after && hitspark_world_hash(s->world) == before);
  CHECK(hitspark_world_step(s->world).count == 1 && hitspark_world_hash(s->world) == after);
  bytes[size / 2] ^= 1;
  CHECK(hitspark_world_restore(s->world, bytes, size) == HITSPARK_BAD_SNAPSHOT);
  CHECK(hitspark_world_hash(s->world) == after);
}

int main(void) {
  void (*const tests[])(Stage*) = {a_swing_hits_once,
                                   a_model_comes_back,
                                   a_block_has_its_own_sound,
                                   teams_decide_who_is_hit,
                                   setters_reach_the_entity,
                                   ids_go_stale,
                                   arrays_go_over_in_one_call,
                                   queries_see_the_latest_positions,
                                   zones_come_back_for_an_overlay,
                                   a_snapshot_replays};
  for (size_t i = 0; i < sizeof tests / sizeof tests[0]; ++i) {
    Stage stage = make_stage();
    tests[i](&stage);
    hitspark_world_destroy(stage.world);
  }
  a_factor_is_one_unless_given();
  return failures != 0;
}
