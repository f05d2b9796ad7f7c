// A call that the C layer itself refuses goes no further: it changes nothing, and names its first
// fault.
#include "stage.h"

static const hitspark_attack jab = {.name = "jab", .damage = 8};

static void the_world_stays_as_it_was(void) {
  const Stage stage = make_stage(&jab, 1);
  hitspark_world* world = stage.world;
  hitspark_level* floor = hitspark_level_from_rows((const char*[]){"#"}, 1, 8, 8);
  OK(hitspark_world_set_level(world, floor));
  OK(hitspark_world_set_facing(world, stage.foe, HITSPARK_LEFT));
  arm(stage, spear("jab"));
  const uint64_t before = hitspark_world_hash(world);

#define REFUSED(failure, words)                                    \
  CHECK((failure) && strstr(hitspark_last_error()->text, words) && \
        hitspark_world_hash(world) == before)
  REFUSED(!hitspark_world_spawn(world, &(hitspark_entity_def){.model = 1, .facing = 2}), "facing");
  REFUSED(hitspark_world_set_facing(world, stage.foe, 2), "facing has an unknown value");
  REFUSED(hitspark_world_set_states(world, stage.foe, UINT32_MAX, true), "states");
  REFUSED(hitspark_world_set_zones(world, stage.hero, NULL, 1), "zones is NULL");
  REFUSED(hitspark_world_set_zones(world, stage.hero, (hitspark_zone[]){{0}, {.role = 9}}, 2),
          "zones[1]: role");
  REFUSED(hitspark_world_hurt(world, stage.foe, &(hitspark_harm){.damage = 1, .reserved[0] = 1}),
          "not zeroed");
  REFUSED(!hitspark_world_carve(world, &(hitspark_collider){.facing = 2}, 1), "facing");
  REFUSED(!hitspark_world_add(world, NULL), "model is NULL");
  REFUSED(hitspark_world_replace(world, 1, NULL), "model is NULL");
  const float far[] = {500};
  const hitspark_crowd whole_x = {
      .count = 1, .x = {far, 0, HITSPARK_UINT32}, .y = HITSPARK_ARRAY(far)};
  REFUSED(hitspark_world_update(world, &stage.foe, &whole_x), "x must be a column");

  CHECK(same(hitspark_world_first_error(world)->text,
             "hitspark_world_spawn: facing has an unknown value"));
  CHECK(step_to(stage, HITSPARK_HIT).health == 92);
  hitspark_level_destroy(floor);
  hitspark_world_destroy(world);
}

static void the_last_finds_stay_as_they_were(void) {
  const Stage stage = make_stage(&jab, 1);
  OK(hitspark_world_move(stage.world, stage.foe, 0, 0, 0));
  const hitspark_found_list found = hitspark_world_find_at(stage.world, 1, 2, 0, NULL);
  const hitspark_filter bad = {.role = 9};
  CHECK(hitspark_world_find_at(stage.world, 0, 0, 0, &bad).count == 0);
  CHECK(hitspark_world_find_along(stage.world, NULL, NULL).count == 0);
  CHECK(found.count == 1 && is_at(found.items[0].point, 1, 2, 0));
  hitspark_world_destroy(stage.world);
}

static void a_struct_that_was_not_zeroed_is_not_followed(void) {
  hitspark_model_def def;
  memset(&def, 0x5A, sizeof def);
  CHECK(!hitspark_model_create(&def) && failed(HITSPARK_INVALID_ARGUMENT, "not zeroed"));
  hitspark_attack attack;
  memset(&attack, 0x5A, sizeof attack);
  def = (hitspark_model_def){
      .zones = &(hitspark_zone){0}, .zone_count = 1, .attacks = &attack, .attack_count = 1};
  CHECK(!hitspark_model_create(&def) &&
        failed(HITSPARK_INVALID_ARGUMENT, "attacks[0]: it was not"));
}

int main(void) {
  the_world_stays_as_it_was();
  the_last_finds_stay_as_they_were();
  a_struct_that_was_not_zeroed_is_not_followed();
  return failures != 0;
}
