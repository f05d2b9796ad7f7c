// The conventions of the C API, and its first level.
#include <math.h>

#include "check.h"

#if defined(__linux__) && !defined(HITSPARK_SANITIZED)
#include <sys/resource.h>
#define CAN_LIMIT_MEMORY
#endif

// These are the sizes of release 1.0, and may never change.
static void structs_keep_their_sizes(void) {
  if (sizeof(void*) != 8) return;
  CHECK(sizeof(hitspark_error) == 56);
  CHECK(sizeof(hitspark_vec) == 24);
  CHECK(sizeof(hitspark_point) == 16);
  CHECK(sizeof(hitspark_depth) == 16);
  CHECK(sizeof(hitspark_column) == 16);
  CHECK(sizeof(hitspark_crowd) == 296);
  CHECK(sizeof(hitspark_side) == 344);
  CHECK(sizeof(hitspark_pair) == 24);
  CHECK(sizeof(hitspark_named_role) == 16);
  CHECK(sizeof(hitspark_load_options) == 208);
  CHECK(sizeof(hitspark_note) == 56);
  CHECK(sizeof(hitspark_attack) == 208);
  CHECK(sizeof(hitspark_zone) == 152);
  CHECK(sizeof(hitspark_frame) == 56);
  CHECK(sizeof(hitspark_animation) == 72);
  CHECK(sizeof(hitspark_factor) == 64);
  CHECK(sizeof(hitspark_model_def) == 280);
  CHECK(sizeof(hitspark_model_info) == 96);
  CHECK(sizeof(hitspark_animation_info) == 64);
  CHECK(sizeof(hitspark_filter) == 56);
  CHECK(sizeof(hitspark_ray) == 104);
  CHECK(sizeof(hitspark_found) == 80);
  CHECK(sizeof(hitspark_placed_zone) == 168);
  CHECK(sizeof(hitspark_mask_def) == 80);
  CHECK(sizeof(hitspark_pixel_rect) == 16);
  CHECK(sizeof(hitspark_shape) == 72);
  CHECK(sizeof(hitspark_collider) == 200);
  CHECK(sizeof(hitspark_impact) == 64);
  CHECK(sizeof(hitspark_world_def) == 72);
  CHECK(sizeof(hitspark_entity_def) == 144);
  CHECK(sizeof(hitspark_entity_info) == 184);
  CHECK(sizeof(hitspark_event) == 160);
}

static void versions_are_named(void) {
  CHECK(strncmp(hitspark_version(), "1.", 2) == 0);
  CHECK(hitspark_simulation_version() > 0);
  CHECK(strlen(hitspark_instruction_set()) > 0);
}

static void shapes_meet(void) {
  const hitspark_point corners[] = {{14, 0}, {16, -5}, {16, 5}};
  const uint8_t alpha[] = {0, 9, 0, 9};
  hitspark_mask* mask = hitspark_mask_create(
      &(hitspark_mask_def){.alpha = alpha, .width = 2, .height = 2, .left = 13, .top = -1});
  const hitspark_shape targets[] = {hitspark_box(14, -5, 16, 5), hitspark_circle(15, 0, 1),
                                    hitspark_capsule(15, -5, 15, 5, 1),
                                    hitspark_polygon(corners, 3), hitspark_pixels(mask)};
  for (int i = 0; i < 5; ++i) {
    const hitspark_collider target = {.shape = targets[i]};
    hitspark_collider shot = {
        .shape = hitspark_circle(0, 0, 1), .position = {.x = 30}, .motion = {.x = 30}};
    hitspark_impact impact;
    hitspark_vec point;
    CHECK(!hitspark_overlaps(&shot, &target) && hitspark_last_error()->status == HITSPARK_OK);
    CHECK(hitspark_sweep(&shot, &target, &impact) && hitspark_sweep(&shot, &target, NULL));
    CHECK(impact.time == 13 * HITSPARK_END_OF_TICK / 30 && is_at(impact.point, 14, 0, 0));
    shot.position.x = 13;
    CHECK(hitspark_contact(&shot, &target, &point) && is_at(point, 14, 0, 0));
  }
  const hitspark_pixel_rect bounds = hitspark_mask_bounds(mask);
  CHECK(bounds.left == 14 && bounds.top == -1 && bounds.width == 1 && bounds.height == 2);
  CHECK(hitspark_mask_solid(mask, 14, 0) && !hitspark_mask_solid(mask, 13, 0));
  CHECK(hitspark_mask_overlaps(mask, mask, 0, 1) && !hitspark_mask_overlaps(mask, mask, 1, 0));
  hitspark_mask_destroy(mask);
}

static void zero_is_the_default_unless_it_is_flagged(void) {
  const hitspark_collider dot = {.position = {-3, 15, 4}};
  hitspark_collider laser = {.shape = hitspark_box(0, -3, 1, -3),
                             .depth = {0, 4},
                             .angle = 90,
                             .length = 15,
                             .facing = HITSPARK_LEFT};
  CHECK(hitspark_overlaps(&laser, &dot));
  laser.has_scale = true;
  CHECK(!hitspark_overlaps(&laser, &dot));
}

static void mistakes_are_named(void) {
  const hitspark_point dart[] = {{0, 0}, {4, 0}, {1, 1}, {0, 4}};
  const hitspark_collider good = {.shape = hitspark_box(0, 0, 9, 9)};
  hitspark_collider bad = {.shape = hitspark_polygon(dart, 4)};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_INVALID_ARGUMENT, "concave"));
  bad = (hitspark_collider){.shape = hitspark_polygon(NULL, 3)};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_INVALID_ARGUMENT, "corners is NULL"));
  bad = (hitspark_collider){.position = {.x = NAN}};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_OUT_OF_RANGE, "position"));
  bad = (hitspark_collider){.facing = -1};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_INVALID_ARGUMENT, "facing"));
  bad = (hitspark_collider){.shape = {.kind = 5}};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_INVALID_ARGUMENT, "kind"));
  bad = (hitspark_collider){.reserved[3] = 1};
  CHECK(!hitspark_overlaps(&bad, &good) && failed(HITSPARK_INVALID_ARGUMENT, "not zeroed"));
  CHECK(hitspark_overlaps(&good, &good) && same(hitspark_last_error()->text, ""));
}

static void null_is_an_error(void) {
  CHECK(!hitspark_sweep(NULL, NULL, NULL) && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(!hitspark_mask_create(NULL) && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(!hitspark_model_create(NULL) && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(!hitspark_model_load(NULL, NULL) && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(hitspark_detect(NULL, NULL, NULL).count == 0 && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(hitspark_world_step(NULL).count == 0 && failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(!hitspark_world_find_nearest(NULL, 0, 0, 0, NULL) &&
        failed(HITSPARK_INVALID_ARGUMENT, "NULL"));
  CHECK(hitspark_world_move(NULL, 1, 0, 0, 0) == HITSPARK_INVALID_ARGUMENT);
  hitspark_mask_destroy(NULL);
  hitspark_model_destroy(NULL);
  hitspark_detector_destroy(NULL);
  hitspark_world_destroy(NULL);
}

static void a_long_error_ends_on_a_whole_character(void) {
  static char name[9001];
  for (size_t i = 0; i + 1 < sizeof name; ++i) name[i] = "\xE5\x89\xA3"[i % 3];
  const hitspark_attack twins[] = {{.name = name}, {.name = name}};
  const hitspark_zone zone = {.role = HITSPARK_BODY};
  CHECK(!hitspark_model_create(
      &(hitspark_model_def){.zones = &zone, .zone_count = 1, .attacks = twins, .attack_count = 2}));
  const char* text = hitspark_last_error()->text;
  CHECK(strlen(text) > 4000 && same(text + strlen(text) - 3, "\xE5\x89\xA3"));
}

static void running_out_of_memory_is_an_error(void) {
#ifdef CAN_LIMIT_MEMORY
  enum { side = 4096 };
  static uint8_t alpha[side * side];
  alpha[0] = alpha[sizeof alpha - 1] = 1;
  struct rlimit usual;
  REQUIRE(getrlimit(RLIMIT_AS, &usual) == 0);
  REQUIRE(setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max}) == 0);
  const hitspark_mask* mask =
      hitspark_mask_create(&(hitspark_mask_def){.alpha = alpha, .width = side, .height = side});
  REQUIRE(setrlimit(RLIMIT_AS, &usual) == 0);
  CHECK(mask == NULL && failed(HITSPARK_OUT_OF_MEMORY, "memory"));
#endif
}

int main(void) {
  structs_keep_their_sizes();
  versions_are_named();
  shapes_meet();
  zero_is_the_default_unless_it_is_flagged();
  mistakes_are_named();
  null_is_an_error();
  a_long_error_ends_on_a_whole_character();
  running_out_of_memory_is_an_error();
  return failures != 0;
}
