// A world for tests of the rules: one entity with no zones, and one that is a body.
#ifndef HITSPARK_TESTS_STAGE_H
#define HITSPARK_TESTS_STAGE_H

#include "check.h"

// `hero` stands at 0, and can be given zones with its model's attacks. `foe` has 100 health, and a
// body from x = 29 to 31 whose `user` is 7.
typedef struct Stage {
  hitspark_world* world;
  hitspark_entity hero, foe;
} Stage;

static inline hitspark_model* make_hero(const hitspark_attack* attacks, size_t count) {
  const hitspark_frame empty[] = {{.ticks = 5}, {.ticks = 5}};
  hitspark_model* model = hitspark_model_create(&(hitspark_model_def){
      .animations = &(hitspark_animation){.name = "idle", .frames = empty, .frame_count = 2},
      .animation_count = 1,
      .attacks = attacks,
      .attack_count = count});
  REQUIRE(model != NULL);
  return model;
}

static inline Stage make_stage(const hitspark_attack* attacks, size_t count) {
  const hitspark_zone body = {.shape = hitspark_box(-1, -5, 1, 5), .user = 7};
  hitspark_model* hero = make_hero(attacks, count);
  hitspark_model* foe =
      hitspark_model_create(&(hitspark_model_def){.zones = &body, .zone_count = 1, .health = 100});
  Stage stage = {.world = hitspark_world_create(NULL)};
  stage.hero = hitspark_world_spawn(
      stage.world,
      &(hitspark_entity_def){.model = hitspark_world_add(stage.world, hero), .team = 1});
  stage.foe = hitspark_world_spawn(
      stage.world,
      &(hitspark_entity_def){
          .model = hitspark_world_add(stage.world, foe), .team = 2, .position = {.x = 30}});
  hitspark_model_destroy(hero);
  hitspark_model_destroy(foe);
  return stage;
}

/// An attack zone that reaches from the hero to the foe.
static inline hitspark_zone spear(const char* attack) {
  return (hitspark_zone){
      .role = HITSPARK_ATTACK, .shape = hitspark_box(0, 0, 40, 0), .attack = attack};
}

static inline void arm(Stage stage, hitspark_zone zone) {
  OK(hitspark_world_set_zones(stage.world, stage.hero, &zone, 1));
}

/// Takes a step, which must give one event of this kind.
static inline hitspark_event step_to(Stage stage, hitspark_event_kind kind) {
  const hitspark_event_list events = hitspark_world_step(stage.world);
  REQUIRE(events.count == 1 && events.items[0].kind == kind);
  return events.items[0];
}

#endif
