// Building and loading models, and detection between crowds.
#include <math.h>

#include "check.h"

static hitspark_model* one_zone(hitspark_role role, hitspark_shape shape) {
  const hitspark_zone zone = {.role = role, .shape = shape};
  return hitspark_model_create(&(hitspark_model_def){.zones = &zone, .zone_count = 1});
}

// Every field has a value that is not its default.
static hitspark_model* full_model(void) {
  const hitspark_attack attack = {.name = "jab",
                                  .type = "fire",
                                  .damage = 2,
                                  .chip = 3,
                                  .categories = 4,
                                  .priority = 5,
                                  .max_targets = 6,
                                  .repeat = 7,
                                  .pause = 8,
                                  .immunity = 9,
                                  .knockdown = 1.5,
                                  .launch = {1, 2, 3},
                                  .ground = HITSPARK_GROUND_ONLY,
                                  .blast = true,
                                  .counter = true,
                                  .clash = true,
                                  .unblockable = true,
                                  .self_destruct = true,
                                  .no_flash = true,
                                  .hit_flash = "a",
                                  .hit_sound = "b",
                                  .block_flash = "c",
                                  .block_sound = "d",
                                  .user_text = "e",
                                  .user = -10};
  const hitspark_zone zones[] = {{.role = HITSPARK_ATTACK,
                                  .shape = hitspark_box(1, 2, 3, 4),
                                  .depth = {-1, 2},
                                  .attack = "jab",
                                  .stretches = true},
                                 {.role = HITSPARK_GUARD, .meets = 6},
                                 {.role = HITSPARK_SENSOR, .senses_bodies = true},
                                 {.role = HITSPARK_PUSH, .has_weight = true}};
  const hitspark_frame frames[] = {
      {.has_ticks = true}, {.flip = true}, {.zones = zones, .zone_count = 4, .ticks = 12}};
  const hitspark_animation animations[] = {{.name = "idle", .frames = frames + 1, .frame_count = 1},
                                           {.name = "Jab",
                                            .frames = frames,
                                            .frame_count = 3,
                                            .loop_start = 1,
                                            .loop_end = 2,
                                            .loop = true}};
  return hitspark_model_create(&(hitspark_model_def){
      .name = "hero",
      .animations = animations,
      .animation_count = 2,
      .attacks = &attack,
      .attack_count = 1,
      .offense = &(hitspark_factor){.type = "fire", .factor = 2},
      .offense_count = 1,
      .defense = &(hitspark_factor){.type = "ice", .knockdown = 0.5, .has_factor = true},
      .defense_count = 1,
      .health = 70,
      .tick_rate = 200,
      .rules = HITSPARK_RULES_OPENBOR4,
      .team = 3,
      .hits = 6,
      .has_blasted_hits = true,
      .invulnerable = true,
      .blocks_behind = true,
      .own_flashes = true,
      .knockdown_resistance = 2.5,
      .hit_flash = "f",
      .block_flash = "g"});
}

static void a_model_describes_itself(void) {
  hitspark_model* model = full_model();
  hitspark_model_info info;
  hitspark_animation_info jab;
  REQUIRE(hitspark_model_get(model, &info) == HITSPARK_OK);
  CHECK(same(info.name, "hero") && info.tick_rate == 200 && info.rules == HITSPARK_RULES_OPENBOR4);
  CHECK(info.health == 70 && info.animation_count == 2 && info.frame_count == 4);
  REQUIRE(hitspark_model_find_animation(model, "jab", &jab) == HITSPARK_OK);
  CHECK(same(jab.name, "Jab") && jab.index == 1 && jab.first_frame == 1 && jab.frame_count == 3);
  CHECK(jab.loop && jab.loop_start == 1 && jab.loop_end == 2);
  CHECK(hitspark_model_frame_ticks(model, 1, 0) == 0 &&
        hitspark_model_frame_ticks(model, 1, 1) == 1);
  CHECK(hitspark_model_frame_ticks(model, 1, 3) == 0 && failed(HITSPARK_NOT_FOUND, "frame 3"));
  CHECK(hitspark_model_find_animation(model, "kick", &jab) && failed(HITSPARK_NOT_FOUND, "idle"));
  CHECK(hitspark_model_animation(model, -1, &jab) == HITSPARK_NOT_FOUND);
  hitspark_model_destroy(model);
}

static void a_model_gives_its_zones_and_attacks(void) {
  hitspark_model* model = full_model();
  const hitspark_zone_list zones = hitspark_model_zones(model, 1, 2);
  REQUIRE(zones.count == 4);
  const hitspark_zone* fist = zones.items;
  CHECK(fist->role == HITSPARK_ATTACK && fist->shape.as.box.bottom == 4 && fist->depth.back == -1);
  CHECK(fist->stretches && zones.items[1].meets == 6 && zones.items[2].senses_bodies);
  CHECK(zones.items[3].weight == 0 && zones.items[3].has_weight);
  CHECK(hitspark_model_zones(model, 0, 0).count == 0 && failed(HITSPARK_OK, ""));
  CHECK(hitspark_model_zones(model, 0, 1).count == 0 && failed(HITSPARK_NOT_FOUND, "no frame 1"));
  CHECK(hitspark_model_zones(model, 2, 0).count == 0 && failed(HITSPARK_NOT_FOUND, "animation 2"));
  CHECK(hitspark_model_zones(model, 1, 2).items == zones.items);

  hitspark_attack attack;
  CHECK(!hitspark_model_find_attack(model, fist->attack, &attack) && attack.damage == 2);
  CHECK(!hitspark_model_find_attack(model, "", &attack) && attack.damage == 0);
  CHECK(hitspark_model_find_attack(model, "kick", &attack) && failed(HITSPARK_NOT_FOUND, "kick"));
  hitspark_model_destroy(model);
}

static void zones_that_were_read_make_the_same_model(void) {
  const hitspark_point corners[] = {{0, 0}, {4, 0}, {0, 3}};
  hitspark_mask* dot = hitspark_mask_create(
      &(hitspark_mask_def){.alpha = (const uint8_t[]){1}, .width = 1, .height = 1, .left = 5});
  const hitspark_zone given[] = {{.role = HITSPARK_SENSOR,
                                  .shape = hitspark_polygon(corners, 3),
                                  .senses_bodies = true,
                                  .trail = true,
                                  .reports_leaving = true},
                                 {.shape = hitspark_pixels(dot), .has_meets = true, .user = -3},
                                 {.role = HITSPARK_PUSH,
                                  .shape = hitspark_capsule(1, 2, 3, 4, 5),
                                  .axes = HITSPARK_AXES_XY,
                                  .has_meets_solids = true}};
  hitspark_model* first =
      hitspark_model_create(&(hitspark_model_def){.zones = given, .zone_count = 3});
  hitspark_mask_destroy(dot);
  hitspark_zone_list zones = hitspark_model_zones(first, 0, 0);
  hitspark_model* second =
      hitspark_model_create(&(hitspark_model_def){.zones = zones.items, .zone_count = zones.count});
  hitspark_model_destroy(first);

  zones = hitspark_model_zones(second, 0, 0);
  REQUIRE(zones.count == 3);
  const hitspark_zone *sensor = zones.items, *body = sensor + 1, *push = sensor + 2;
  CHECK(sensor->shape.as.polygon.count == 3 && sensor->shape.as.polygon.corners[1].x == 4);
  CHECK(sensor->trail && sensor->reports_leaving && sensor->meets == UINT32_MAX);
  CHECK(hitspark_mask_bounds(body->shape.as.mask).left == 5 && body->meets == 0 &&
        body->user == -3);
  CHECK(push->shape.as.capsule.radius == 5 && push->axes == HITSPARK_AXES_XY &&
        push->meets_solids == 0);
  hitspark_model_destroy(second);
}

static void a_threshold_is_one_unless_given(void) {
  const uint8_t alpha[] = {0, 1};
  hitspark_mask_def def = {.alpha = alpha, .width = 2, .height = 1};
  hitspark_mask* usual = hitspark_mask_create(&def);
  def.has_threshold = true;
  hitspark_mask* solid = hitspark_mask_create(&def);
  CHECK(hitspark_mask_bounds(usual).width == 1 && hitspark_mask_bounds(solid).width == 2);
  hitspark_mask_destroy(usual);
  hitspark_mask_destroy(solid);
}

static void a_bad_model_names_the_place(void) {
  const hitspark_zone zones[] = {{.role = HITSPARK_BODY}, {.role = 6}};
  const hitspark_frame frame = {.zones = zones, .zone_count = 2};
  const hitspark_animation animation = {.frames = &frame, .frame_count = 1};
  CHECK(!hitspark_model_create(
      &(hitspark_model_def){.animations = &animation, .animation_count = 1}));
  CHECK(failed(HITSPARK_INVALID_ARGUMENT, "animations[0]: frames[0]: zones[1]: role"));
  CHECK(!hitspark_model_create(&(hitspark_model_def){.zones = zones}));
  CHECK(failed(HITSPARK_INVALID_ARGUMENT, "zone_count"));
  CHECK(!one_zone(HITSPARK_BODY, hitspark_circle(0, 0, -1)) &&
        failed(HITSPARK_INVALID_ARGUMENT, "radius"));
}

#ifdef HITSPARK_WITH_FORMATS
static void every_field_reaches_the_file(void) {
  static char text[4096];
  hitspark_model* model = full_model();
  const size_t size = hitspark_model_write(model, NULL, 0);
  CHECK(!hitspark_model_write(model, text, size - 1) && failed(HITSPARK_BUFFER_TOO_SMALL, "bytes"));
  REQUIRE(hitspark_model_write(model, text, sizeof text) == size && strlen(text) == size - 1);
  hitspark_model_destroy(model);

  char json[] =
      "{'hitspark': 1, 'name': 'hero', 'tick_rate': 200, 'rules': 'openbor4', 'health': 70, "
      "'team': 3, 'hits': [1, 2], 'blasted_hits': [], 'invulnerable': true, 'offense': "
      "[{'type': 'fire', 'factor': 2}], 'defense': [{'type': 'ice', 'factor': 0, 'knockdown': "
      "0.5}], 'knockdown_resistance': 2.5, 'blocks_behind': true, 'hit_flash': 'f', "
      "'block_flash': 'g', 'own_flashes': true, 'attacks': {'jab': {'damage': 2, 'type': "
      "'fire', 'categories': [2], 'knockdown': 1.5, 'launch': [1, 2, 3], 'blast': true, "
      "'ground': 'only', 'counter': true, 'clash': true, 'priority': 5, 'unblockable': true, "
      "'chip': 3, 'max_targets': 6, 'self_destruct': true, 'repeat': 7, 'pause': 8, 'immunity':"
      " 9, 'no_flash': true, 'hit_flash': 'a', 'hit_sound': 'b', 'block_flash': 'c', "
      "'block_sound': 'd', 'user': -10, 'user_text': 'e'}}, 'animations': {'idle': {'loop': "
      "false, 'frames': [{'ticks': 1, 'flip': true, 'zones': []}]}, 'Jab': {'loop': true, "
      "'loop_start': 1, 'loop_end': 2, 'frames': [{'ticks': 0, 'zones': []}, {'ticks': 1, "
      "'flip': true, 'zones': []}, {'ticks': 12, 'zones': [{'role': 'attack', 'attack': 'jab', "
      "'box': [1, 2, 3, 4], 'depth': [-1, 2], 'stretches': true}, {'role': 'guard', 'box': [0,"
      " 0, 0, 0], 'categories': [1, 2]}, {'role': 'sensor', 'box': [0, 0, 0, 0], 'senses_bodies':"
      " true}, {'role': 'push', 'box': [0, 0, 0, 0], 'weight': 0}]}]}}}";
  for (char* quote = json; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
  static char expected[4096];
  model = hitspark_model_read(json, strlen(json), NULL, NULL);
  CHECK(hitspark_model_write(model, expected, sizeof expected) == size && same(text, expected));
  hitspark_model_destroy(model);

  model =
      hitspark_model_read(text, size - 1, "hero.json", &(hitspark_load_options){.tick_rate = 100});
  CHECK(hitspark_model_frame_ticks(model, 1, 2) > 5 && hitspark_model_frame_ticks(model, 1, 2) < 8);
  hitspark_model_destroy(model);
}

static void files_load_or_say_why_not(void) {
  const char* path = "c_models_test_\xC3\xA9.txt";
  FILE* file = fopen(path, "w");
  REQUIRE(file != NULL);
  fputs("name Dummy\nanim idle\n  bbox 0 0 99999 10\n  frame a.gif\n", file);
  fclose(file);
  hitspark_model* model = hitspark_model_load(path, NULL);
  remove(path);
  const hitspark_note_list notes = hitspark_model_notes(model);
  bool warned = false;
  for (size_t i = 0; i < notes.count; ++i) {
    const hitspark_note* note = &notes.items[i];
    warned |=
        note->warning && note->line >= 3 && same(note->file, path) && strlen(note->message) > 0;
  }
  CHECK(warned);
  hitspark_model_destroy(model);

  CHECK(!hitspark_model_load(path, NULL) && failed(HITSPARK_NOT_FOUND, path));
  const char* broken = "{\"hitspark\": 1,\n\"helth\": 3}";
  CHECK(!hitspark_model_read(broken, strlen(broken), "a.json", NULL) &&
        failed(HITSPARK_BAD_FILE, "a.json:2: "));
  CHECK(same(hitspark_last_error()->file, "a.json") && hitspark_last_error()->line == 2);
}
#endif

static void crowds_are_read_in_place(void) {
  struct {
    bool left;
    float x, y;
  } shots[] = {{false, 90, 0}, {true, 90, 0}, {false, NAN, 0}, {true, 310, 0}};
  const double xs[] = {300, 100};
  const int32_t ys[] = {0, 256};
  const double dash[] = {400, 0};
  hitspark_model* shot = one_zone(HITSPARK_ATTACK, hitspark_box(0, 0, 10, 1));
  hitspark_model* ship = one_zone(0, hitspark_circle(0, 0, 1));
  hitspark_detector* detector = hitspark_detector_create();
  hitspark_side attackers = {.model = shot,
                             .crowd = {.count = 4,
                                       .x = HITSPARK_FIELD(shots, x),
                                       .y = HITSPARK_FIELD(shots, y),
                                       .facing = HITSPARK_FIELD(shots, left)}};
  hitspark_side targets = {
      .model = ship, .crowd = {.count = 2, .x = HITSPARK_ARRAY(xs), .y = {ys, 0, HITSPARK_FIXED}}};

  hitspark_pair_list pairs = hitspark_detect(detector, &attackers, &targets);
  REQUIRE(pairs.count == 2);
  CHECK(pairs.items[0].attacker == 0 && pairs.items[0].target == 1);
  CHECK(pairs.items[1].attacker == 3 && pairs.items[1].target == 0);
  CHECK(pairs.items[1].time == HITSPARK_END_OF_TICK);

  targets.crowd.motion_x = HITSPARK_ARRAY(dash);
  pairs = hitspark_detect(detector, &attackers, &targets);
  CHECK(pairs.count == 4 && pairs.items[0].time == 189 * HITSPARK_END_OF_TICK / 400);
  targets.role = HITSPARK_GUARD;
  CHECK(hitspark_detect(detector, &attackers, &targets).count == 0 && failed(HITSPARK_OK, ""));

  // Whole pixels would be misread as steps of 1/256, so integers must be marked as fixed point.
  targets.crowd.y = HITSPARK_ARRAY(ys);
  CHECK(!hitspark_detect(detector, &attackers, &targets).count &&
        failed(HITSPARK_INVALID_ARGUMENT, "y must"));
  attackers.crowd.x.stride = 1;
  targets = attackers;
  CHECK(!hitspark_detect(detector, &attackers, &targets).count &&
        failed(HITSPARK_INVALID_ARGUMENT, "stride"));

  hitspark_detector_destroy(detector);
  hitspark_model_destroy(ship);
  hitspark_model_destroy(shot);
}

int main(void) {
  a_model_describes_itself();
  a_model_gives_its_zones_and_attacks();
  zones_that_were_read_make_the_same_model();
  a_threshold_is_one_unless_given();
  a_bad_model_names_the_place();
  crowds_are_read_in_place();
#ifdef HITSPARK_WITH_FORMATS
  every_field_reaches_the_file();
  files_load_or_say_why_not();
#else
  CHECK(!hitspark_model_load("a.json", NULL) && failed(HITSPARK_UNSUPPORTED, "FORMATS"));
#endif
  return failures != 0;
}
