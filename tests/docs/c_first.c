// The first example of docs/c.md.
// [snippet c-first]
#include <hitspark/hitspark.h>
#include <stdio.h>

int main(void) {
  const hitspark_zone zones[] = {
      {.role = HITSPARK_BODY, .shape = hitspark_box(-10, -80, 10, 0)},
      {.role = HITSPARK_ATTACK, .shape = hitspark_box(10, -70, 40, -60)},
  };
  const hitspark_attack punch = {.damage = 8};
  hitspark_model* boxer = hitspark_model_create(&(hitspark_model_def){
      .zones = zones, .zone_count = 2, .attacks = &punch, .attack_count = 1, .health = 100});
  if (!boxer) {
    puts(hitspark_last_error()->text);
    return 1;
  }

  hitspark_world* world = hitspark_world_create(NULL);
  const hitspark_model_id model = hitspark_world_add(world, boxer);
  hitspark_world_spawn(world, &(hitspark_entity_def){.model = model, .team = 1});
  const hitspark_entity foe =
      hitspark_world_spawn(world, &(hitspark_entity_def){.model = model, .team = 2});

  hitspark_world_move(world, foe, 40, 0, 0);
  const hitspark_event_list events = hitspark_world_step(world);
  for (size_t i = 0; i < events.count; ++i) {
    const hitspark_event* hit = &events.items[i];
    printf("hit at %g, %g: %d health left\n", hit->point.x, hit->point.y, hit->health);
  }

  hitspark_world_destroy(world);
  hitspark_model_destroy(boxer);
  return 0;
}
// [end]
