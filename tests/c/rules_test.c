// The game's say: proposals, its own zones, the clock, live reload, harm, and batches of queries.
#include "stage.h"

static const hitspark_attack jab = {.name = "jab", .damage = 8, .pause = 2};

static hitspark_entity_info info_of(Stage stage, hitspark_entity entity) {
  hitspark_entity_info info = {0};
  OK(hitspark_world_get(stage.world, entity, &info));
  return info;
}

static void every_edit_reaches_the_world(void) {
  const Stage stage = make_stage(&jab, 1);
  arm(stage, spear("jab"));
  OK(hitspark_world_seek(stage.world, stage.hero, 1, 0));
  hitspark_proposal_list proposals = hitspark_world_begin_step(stage.world);
  REQUIRE(proposals.count == 1);
  proposals.items[0].outcome = HITSPARK_OUTCOME_IGNORE;
  CHECK(hitspark_world_finish_step(stage.world).count == 0 && failed(HITSPARK_OK, ""));

  proposals = hitspark_world_begin_step(stage.world);
  REQUIRE(proposals.count == 1);
  hitspark_proposal* hit = proposals.items;
  CHECK(hit->attacker == stage.hero && hit->target == stage.foe &&
        hit->target_member == HITSPARK_NO_MEMBER);
  CHECK(hit->damage == 8 && hit->target_pause == 2 && same(hit->attack->name, "jab") &&
        hit->target_attack == NULL);
  CHECK(is_at(hit->point, 30, 0, 0) && hit->attacker_frame == 1);
  hit->damage = 25;
  hit->knockdown = 1;
  hit->attacker_pause = 3;
  hit->target_pause = 4;
  hit->immunity = 5;
  hit->user = -9;
  const hitspark_event_list events = hitspark_world_finish_step(stage.world);
  REQUIRE(events.count == 1);
  const hitspark_event* event = events.items;
  CHECK(event->health == 75 && event->knockdown && event->user == -9 && event->attacker_frame == 1);
  CHECK(is_at(event->surface->normal, 0, 0, 0));
  CHECK(info_of(stage, stage.hero).pause == 3 && info_of(stage, stage.foe).pause == 4);
  CHECK(info_of(stage, stage.foe).immunity == 5);

  hitspark_model* foe = hitspark_world_model(stage.world, 2);
  const hitspark_zone_list zones =
      hitspark_model_zones(foe, event->target_animation, event->target_frame);
  CHECK(zones.count == 1 && zones.items[event->target_zone].user == 7);
  hitspark_model_destroy(foe);
  hitspark_world_destroy(stage.world);
}

static void a_call_in_the_wrong_half_changes_nothing(void) {
  const Stage stage = make_stage(&jab, 1);
  hitspark_world* world = stage.world;
  arm(stage, spear("jab"));
  CHECK(hitspark_world_finish_step(world).count == 0 && failed(HITSPARK_WRONG_HALF, "begin"));
  hitspark_proposal* hit = hitspark_world_begin_step(world).items;
  CHECK(hitspark_world_step(world).count == 0 && failed(HITSPARK_WRONG_HALF, "begun"));
  CHECK(hitspark_world_begin_step(world).count == 0 && failed(HITSPARK_WRONG_HALF, ""));
  CHECK(hitspark_world_move(world, stage.foe, 0, 0, 0) == HITSPARK_WRONG_HALF);
  CHECK(hitspark_world_find_at(world, 30, 0, 0, NULL).count == 1);

  hit->outcome = 256;
  CHECK(hitspark_world_finish_step(world).count == 0 &&
        failed(HITSPARK_OUT_OF_RANGE, "proposal 0: outcome"));
  hit->outcome = HITSPARK_OUTCOME_BLOCK;
  hit->immunity = -1;
  CHECK(hitspark_world_finish_step(world).count == 0 &&
        failed(HITSPARK_OUT_OF_RANGE, "proposal 0"));
  hit->immunity = 0;
  const hitspark_event_list events = hitspark_world_finish_step(world);
  CHECK(events.count == 1 && events.items[0].kind == HITSPARK_BLOCK &&
        hitspark_world_tick(world) == 1);
  hitspark_world_destroy(world);
}

static void swings_have_groups_and_limits(void) {
  const hitspark_attack attacks[] = {{.name = "burn", .repeat = 1, .max_hits = 3},
                                     {.name = "claw", .group = 1}};
  const Stage stage = make_stage(attacks, 2);
  const hitspark_zone zones[] = {spear("burn"), spear("claw")};
  OK(hitspark_world_set_zones(stage.world, stage.hero, zones, 2));
  int hits[2] = {0};
  for (int tick = 0; tick < 9; ++tick) {
    const hitspark_event_list events = hitspark_world_step(stage.world);
    for (size_t i = 0; i < events.count; ++i) ++hits[events.items[i].attack->group];
  }
  CHECK(hits[0] == 3 && hits[1] == 1);
  OK(hitspark_world_new_swing(stage.world, stage.hero));
  CHECK(hitspark_world_step(stage.world).count == 2);
  OK(hitspark_world_set_pause(stage.world, stage.hero, 6));
  CHECK(info_of(stage, stage.hero).pause == 6);
  const hitspark_zone unknown = spear("bite");
  CHECK(hitspark_world_set_zones(stage.world, stage.hero, &unknown, 1) == HITSPARK_NOT_FOUND);
  hitspark_world_destroy(stage.world);
}

static void a_trail_senses_what_it_passed_and_then_leaves(void) {
  const Stage stage = make_stage(NULL, 0);
  arm(stage,
      (hitspark_zone){
          .role = HITSPARK_SENSOR, .senses_bodies = true, .trail = true, .reports_leaving = true});
  CHECK(hitspark_world_step(stage.world).count == 0);
  OK(hitspark_world_move(stage.world, stage.hero, 60, 0, 0));
  const hitspark_event_list events = hitspark_world_step(stage.world);
  REQUIRE(events.count == 2);
  CHECK(events.items[0].kind == HITSPARK_TOUCH && events.items[1].kind == HITSPARK_LEAVE);
  CHECK(events.items[1].attacker == stage.foe);
  hitspark_world_destroy(stage.world);
}

static void old_attacks_outlive_a_reload(void) {
  const Stage stage = make_stage(&jab, 1);
  arm(stage, spear("jab"));
  const hitspark_attack* first = step_to(stage, HITSPARK_HIT).attack;
  for (int damage = 1; damage < 6; ++damage) {
    hitspark_model* fresh = make_hero(&(hitspark_attack){.name = "jab", .damage = damage}, 1);
    OK(hitspark_world_replace(stage.world, 1, fresh));
    hitspark_model_destroy(fresh);
    OK(hitspark_world_set_pause(stage.world, stage.hero, 0));
    OK(hitspark_world_new_swing(stage.world, stage.hero));
    CHECK(step_to(stage, HITSPARK_HIT).attack->damage == damage);
  }
  CHECK(first->damage == 8 && same(first->name, "jab"));
  hitspark_model* unarmed = make_hero(NULL, 0);
  CHECK(hitspark_world_replace(stage.world, 1, unarmed) != HITSPARK_OK &&
        failed(HITSPARK_NOT_FOUND, "jab"));
  hitspark_model_destroy(unarmed);
  hitspark_world_destroy(stage.world);
}

static void harm_is_reported(void) {
  const Stage stage = make_stage(NULL, 0);
  OK(hitspark_world_hurt(stage.world, stage.foe,
                         &(hitspark_harm){.damage = 30, .attacker = stage.hero, .user = 4}));
  const hitspark_event event = step_to(stage, HITSPARK_HURT);
  CHECK(event.health == 70 && event.attacker == stage.hero && event.user == 4 && !event.attack);
  hitspark_world_destroy(stage.world);
}

static void the_first_failure_is_kept(void) {
  const Stage stage = make_stage(NULL, 0);
  hitspark_entity_info info;
  CHECK(hitspark_world_get(stage.world, 0, &info) == HITSPARK_STALE_ID);
  CHECK(hitspark_world_first_error(stage.world) == NULL);
  hitspark_world_move(stage.world, 0, 1, 2, 3);
  hitspark_world_spawn(stage.world, NULL);
  const hitspark_error* first = hitspark_world_first_error(stage.world);
  CHECK(first->status == HITSPARK_STALE_ID &&
        same(first->text, "hitspark_world_move: the id names no entity"));
  OK(hitspark_world_clear_first_error(stage.world));
  hitspark_world_spawn(stage.world, NULL);
  CHECK(same(hitspark_world_first_error(stage.world)->text,
             "hitspark_world_spawn: hitspark_entity_def is NULL"));
  hitspark_world_destroy(stage.world);
}

static void queries_filter_and_come_in_batches(void) {
  const Stage stage = make_stage(NULL, 0);
  hitspark_world* world = stage.world;
  const hitspark_entity far =
      hitspark_world_spawn(world, &(hitspark_entity_def){.model = 2, .position = {.x = 80}});
  CHECK(!hitspark_world_find_nearest(world, 0, 0, 0, &(hitspark_filter){.within = 29}));
  CHECK(!hitspark_world_find_nearest(world, 0, 0, 0, &(hitspark_filter){.has_within = true}));
  const hitspark_found_list near = hitspark_world_find_at(world, 30, 0, 0, NULL);
  const hitspark_filter others = {.except = near.items, .except_count = 1};
  CHECK(hitspark_world_find_nearest(world, 0, 0, 0, &others)->entity == far);
  CHECK(near.items[0].entity == stage.foe);

  hitspark_finds* finds = hitspark_finds_create();
  const hitspark_vec points[] = {{.x = 80}, {.x = 50}, {.x = 30}};
  const hitspark_found_list at = hitspark_world_find_at_each(world, points, 3, NULL, finds);
  hitspark_world_find_at(world, 0, 0, 0, NULL);
  REQUIRE(at.count == 2);
  CHECK(at.items[0].entity == far && at.items[1].entity == stage.foe && at.items[1].query == 2);
  CHECK(hitspark_world_find_nearest_each(world, points, 3, NULL, finds).count == 3);
  hitspark_ray rays[] = {{.to = {.x = 99}}, {.from = {.x = 99}}};
  CHECK(hitspark_world_find_along_each(world, rays, 2, NULL, finds).count == 4);
  const hitspark_found_list first = hitspark_world_find_first_each(world, rays, 2, NULL, finds);
  REQUIRE(first.count == 2);
  CHECK(first.items[1].entity == far && is_at(first.items[1].surface->normal, 1, 0, 0));
  const hitspark_collider blasts[] = {{.shape = hitspark_circle(0, 0, 9)},
                                      {.shape = hitspark_circle(55, 0, 30)}};
  CHECK(hitspark_world_find_in_each(world, blasts, 2, NULL, finds).count == 2);
  rays[1].radius = -1;
  CHECK(hitspark_world_find_first_each(world, rays, 2, NULL, finds).count == 0);
  CHECK(strstr(hitspark_last_error()->text, "query 1") != NULL);
  hitspark_finds_destroy(finds);
  hitspark_world_destroy(world);
}

int main(void) {
  every_edit_reaches_the_world();
  a_call_in_the_wrong_half_changes_nothing();
  swings_have_groups_and_limits();
  a_trail_senses_what_it_passed_and_then_leaves();
  old_attacks_outlive_a_reload();
  harm_is_reported();
  the_first_failure_is_kept();
  queries_filter_and_come_in_batches();
  return failures != 0;
}
