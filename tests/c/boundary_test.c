// The conventions of the C API, and its first level.
#include <math.h>

#include "check.h"

#if defined(__linux__) && !defined(HITSPARK_SANITIZED)
#include <sys/resource.h>
#define CAN_LIMIT_MEMORY
#endif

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

static void negative_sizes_are_errors(void) {
  const size_t minus_one = (size_t)-1;
  const hitspark_zone zone = {.role = HITSPARK_ATTACK};
  hitspark_model* model =
      hitspark_model_create(&(hitspark_model_def){.zones = &zone, .zone_count = 1});
  hitspark_world* world = hitspark_world_create(NULL);
  const hitspark_model_id id = hitspark_world_add(world, model);
  const hitspark_entity one = hitspark_world_spawn(world, &(hitspark_entity_def){.model = id});
  const hitspark_entity swarm =
      hitspark_world_spawn(world, &(hitspark_entity_def){.model = id, .crowd = true});
  hitspark_finds* finds = hitspark_finds_create();
  float values[2] = {0};
  char bytes[4] = "{}";

  hitspark_crowd crowd = {
      .count = minus_one, .x = HITSPARK_ARRAY(values), .y = HITSPARK_ARRAY(values)};
  CHECK(hitspark_world_update(world, &one, &crowd) == HITSPARK_OUT_OF_RANGE);
  crowd.count = 2;
  crowd.x = (hitspark_column){values + 1, (uint32_t)-4, HITSPARK_FLOAT};
  CHECK(hitspark_world_set_crowd(world, swarm, &crowd) != HITSPARK_OK &&
        failed(HITSPARK_INVALID_ARGUMENT, "x has a negative stride"));

#define REFUSED(failure) CHECK((failure) && failed(HITSPARK_OUT_OF_RANGE, "is negative, or above"))
  REFUSED(!hitspark_model_create(&(hitspark_model_def){.zones = &zone, .zone_count = minus_one}));
  REFUSED(!hitspark_model_create(&(hitspark_model_def){.zones = &zone, .zone_count = UINT32_MAX}));
  REFUSED(hitspark_world_set_zones(world, one, &zone, minus_one) != HITSPARK_OK);
  REFUSED(hitspark_world_restore(world, bytes, minus_one) != HITSPARK_OK);
  REFUSED(hitspark_world_save(world, bytes, minus_one) == 0);
  REFUSED(hitspark_snapshot_bound(minus_one, 0) == 0);
  REFUSED(!hitspark_model_read(bytes, minus_one, "a.json", NULL));
  REFUSED(!hitspark_level_from_rows((const char*[]){"#"}, minus_one, 8, 8));
  REFUSED(!hitspark_level_create(
      &(hitspark_level_def){.tiles = &(hitspark_tile){1}, .tile_count = minus_one}));
  REFUSED(hitspark_world_find_at_each(world, &(hitspark_vec){0}, minus_one, NULL, finds).count ==
          0);
  REFUSED(!hitspark_world_find_nearest(
      world, 0, 0, 0,
      &(hitspark_filter){.except = &(hitspark_found){0}, .except_count = UINT32_MAX}));
  const uint8_t alpha[4] = {1, 1, 1, 1};
  REFUSED(!hitspark_mask_create(
      &(hitspark_mask_def){.alpha = alpha, .width = 2, .height = 2, .row_stride = minus_one}));
  REFUSED(!hitspark_level_from_image(
      &(hitspark_mask_def){.alpha = alpha, .width = 2, .height = 2, .pixel_stride = minus_one}));
#ifdef HITSPARK_WITH_FORMATS
  REFUSED(hitspark_model_write(model, bytes, minus_one) == 0);
  REFUSED(!hitspark_model_read(
      bytes, 2, "a.json",
      &(hitspark_load_options){.roles = &(hitspark_named_role){0}, .role_count = minus_one}));
#endif
  hitspark_finds_destroy(finds);
  hitspark_world_destroy(world);
  hitspark_model_destroy(model);
}

static void maths_is_exact(void) {
  CHECK(hitspark_sqrt(2) == 362 / 256.0);
  CHECK(hitspark_sin(30, 100) == 50 && hitspark_cos(180, 7) == -7);
  CHECK(hitspark_atan2(1, -1) == 135);
  CHECK(hitspark_mul_div(4e6, 4e6, 8e6) == 2e6);
  CHECK(hitspark_sqrt(-1) == 0 && failed(HITSPARK_OUT_OF_RANGE, "no square root"));
  CHECK(hitspark_mul_div(1, 1, 0) == 0 && failed(HITSPARK_OUT_OF_RANGE, "the result"));
  CHECK(hitspark_sin(NAN, 1) == 0 && failed(HITSPARK_OUT_OF_RANGE, "degrees"));

  const hitspark_vec up = {.y = -1}, motion = {3, 4, 0};
  CHECK(hitspark_normal_dot(&up, &motion) == -4);
  CHECK(is_at(hitspark_normal_reflect(&up, &motion), 3, -4, 0));
  CHECK(is_at(hitspark_normal_times(&up, 9), 0, -9, 0));
  CHECK(hitspark_normal_dot(&motion, &up) == 0 && failed(HITSPARK_OUT_OF_RANGE, "normal"));
}

static void shapes_have_normals(void) {
  const hitspark_collider wall = {.shape = hitspark_box(10, -50, 90, 50)};
  hitspark_collider ball = {.shape = hitspark_circle(0, 0, 4), .position = {.x = 9}};
  hitspark_separation_result apart;
  CHECK(hitspark_separation(&ball, &wall, &apart) && apart.depth == 3 &&
        is_at(apart.normal, -1, 0, 0));
  hitspark_vec normal;
  CHECK(hitspark_contact_normal(&wall, &ball, &normal) && is_at(normal, 1, 0, 0));
  ball.position.x += apart.move.x;
  CHECK(!hitspark_separation(&ball, &wall, NULL) && failed(HITSPARK_OK, ""));
  ball.position = (hitspark_vec){50, 100, 0};
  ball.motion.y = 200;
  CHECK(hitspark_sweep_normal(&ball, &wall, &normal) && is_at(normal, 0, -1, 0));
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
  versions_are_named();
  shapes_meet();
  zero_is_the_default_unless_it_is_flagged();
  mistakes_are_named();
  null_is_an_error();
  negative_sizes_are_errors();
  maths_is_exact();
  shapes_have_normals();
  a_long_error_ends_on_a_whole_character();
  running_out_of_memory_is_an_error();
  return failures != 0;
}
