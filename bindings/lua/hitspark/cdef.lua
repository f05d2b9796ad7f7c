-- Made from bindings/api.json by bindings/generate. Do not edit.
return [[
enum { HITSPARK_END_OF_TICK = 65536, HITSPARK_FOREVER = -1, HITSPARK_NO_HEALTH = -1, HITSPARK_NO_MEMBER = -1
  };
typedef int32_t hitspark_status;
enum { HITSPARK_OK = 0, HITSPARK_INVALID_ARGUMENT = 1, HITSPARK_OUT_OF_RANGE = 2, HITSPARK_STALE_ID = 3,
  HITSPARK_NOT_FOUND = 4, HITSPARK_UNSUPPORTED = 5, HITSPARK_BAD_FILE = 6, HITSPARK_BAD_SNAPSHOT = 7,
  HITSPARK_BUFFER_TOO_SMALL = 8, HITSPARK_WRONG_HALF = 9, HITSPARK_OUT_OF_MEMORY = 100 };
typedef int32_t hitspark_facing;
enum { HITSPARK_RIGHT = 0, HITSPARK_LEFT = 1 };
typedef int32_t hitspark_shape_kind;
enum { HITSPARK_BOX = 0, HITSPARK_CIRCLE = 1, HITSPARK_CAPSULE = 2, HITSPARK_POLYGON = 3, HITSPARK_MASK = 4 };
typedef uint64_t hitspark_teams;
typedef int32_t hitspark_rules;
enum { HITSPARK_RULES_STANDARD = 0, HITSPARK_RULES_OPENBOR3 = 1, HITSPARK_RULES_OPENBOR4 = 2 };
typedef int32_t hitspark_role;
enum { HITSPARK_ATTACK = 1, HITSPARK_BODY = 2, HITSPARK_GUARD = 3, HITSPARK_SENSOR = 4, HITSPARK_PUSH = 5 };
typedef int32_t hitspark_ground;
enum { HITSPARK_GROUND_NEVER = 0, HITSPARK_GROUND_ALSO = 1, HITSPARK_GROUND_ONLY = 2 };
typedef int32_t hitspark_solids;
enum { HITSPARK_SOLIDS_PASS = 0, HITSPARK_SOLIDS_STOP = 1 };
typedef int32_t hitspark_axes;
enum { HITSPARK_AXES_X = 0, HITSPARK_AXES_XY = 1, HITSPARK_AXES_XZ = 2 };
typedef int32_t hitspark_element;
enum { HITSPARK_UINT8 = 1, HITSPARK_UINT16 = 2, HITSPARK_UINT32 = 4, HITSPARK_FLOAT = 20, HITSPARK_DOUBLE =
  24, HITSPARK_FIXED = 36 };
typedef uint16_t hitspark_tile;
typedef int32_t hitspark_slice_keys;
enum { HITSPARK_KEYS_EXACT = 1, HITSPARK_KEYS_HOLD = 2 };
typedef int32_t hitspark_pixel_zones;
enum { HITSPARK_PIXELS_RECTANGLE = 1, HITSPARK_PIXELS_BOXES = 2, HITSPARK_PIXELS_MASK = 3 };
typedef uint32_t hitspark_model_id;
typedef uint64_t hitspark_entity;
typedef uint32_t hitspark_states;
enum { HITSPARK_INVULNERABLE = 1, HITSPARK_BLOCKING = 2, HITSPARK_FALLING = 4, HITSPARK_BLASTED = 8,
  HITSPARK_LYING = 16, HITSPARK_SWEPT = 32 };
typedef int32_t hitspark_event_kind;
enum { HITSPARK_HIT = 0, HITSPARK_BLOCK = 1, HITSPARK_CLASH = 2, HITSPARK_TOUCH = 3, HITSPARK_KILL = 4,
  HITSPARK_LEAVE = 5, HITSPARK_HURT = 6, HITSPARK_SOLID = 7 };
typedef int32_t hitspark_outcome;
enum { HITSPARK_OUTCOME_HIT = 0, HITSPARK_OUTCOME_BLOCK = 1, HITSPARK_OUTCOME_CLASH = 2,
  HITSPARK_OUTCOME_IGNORE = 3 };
typedef struct hitspark_mask hitspark_mask;
typedef struct hitspark_model hitspark_model;
typedef struct hitspark_detector hitspark_detector;
typedef struct hitspark_level hitspark_level;
typedef struct hitspark_world hitspark_world;
typedef struct hitspark_finds hitspark_finds;
typedef struct hitspark_error hitspark_error;
typedef struct hitspark_vec hitspark_vec;
typedef struct hitspark_point hitspark_point;
typedef struct hitspark_depth hitspark_depth;
typedef struct hitspark_mask_def hitspark_mask_def;
typedef struct hitspark_pixel_rect hitspark_pixel_rect;
typedef struct hitspark_shape_as_box hitspark_shape_as_box;
typedef struct hitspark_shape_as_circle hitspark_shape_as_circle;
typedef struct hitspark_shape_as_capsule hitspark_shape_as_capsule;
typedef struct hitspark_shape_as_polygon hitspark_shape_as_polygon;
typedef union hitspark_shape_as hitspark_shape_as;
typedef struct hitspark_shape hitspark_shape;
typedef struct hitspark_collider hitspark_collider;
typedef struct hitspark_impact hitspark_impact;
typedef struct hitspark_separation_result hitspark_separation_result;
typedef struct hitspark_attack hitspark_attack;
typedef struct hitspark_zone hitspark_zone;
typedef struct hitspark_frame hitspark_frame;
typedef struct hitspark_animation hitspark_animation;
typedef struct hitspark_factor hitspark_factor;
typedef struct hitspark_model_def hitspark_model_def;
typedef struct hitspark_model_info hitspark_model_info;
typedef struct hitspark_animation_info hitspark_animation_info;
typedef struct hitspark_zone_list hitspark_zone_list;
typedef struct hitspark_column hitspark_column;
typedef struct hitspark_crowd hitspark_crowd;
typedef struct hitspark_side hitspark_side;
typedef struct hitspark_pair hitspark_pair;
typedef struct hitspark_pair_list hitspark_pair_list;
typedef struct hitspark_solid hitspark_solid;
typedef struct hitspark_tile_kind hitspark_tile_kind;
typedef struct hitspark_tile_grid hitspark_tile_grid;
typedef struct hitspark_level_def hitspark_level_def;
typedef struct hitspark_named_role hitspark_named_role;
typedef struct hitspark_load_options hitspark_load_options;
typedef struct hitspark_note hitspark_note;
typedef struct hitspark_note_list hitspark_note_list;
typedef struct hitspark_world_def hitspark_world_def;
typedef struct hitspark_entity_def hitspark_entity_def;
typedef struct hitspark_entity_info hitspark_entity_info;
typedef struct hitspark_harm hitspark_harm;
typedef struct hitspark_entity_list hitspark_entity_list;
typedef struct hitspark_surface hitspark_surface;
typedef struct hitspark_event hitspark_event;
typedef struct hitspark_event_list hitspark_event_list;
typedef struct hitspark_proposal hitspark_proposal;
typedef struct hitspark_proposal_list hitspark_proposal_list;
typedef struct hitspark_filter hitspark_filter;
typedef struct hitspark_ray hitspark_ray;
typedef struct hitspark_found hitspark_found;
typedef struct hitspark_found_list hitspark_found_list;
typedef struct hitspark_placed_zone hitspark_placed_zone;
typedef struct hitspark_placed_zone_list hitspark_placed_zone_list;
struct hitspark_error { hitspark_status status; int32_t line; const char *file; const char *text; uint64_t
  reserved[4]; };
struct hitspark_vec { double x; double y; double z; };
struct hitspark_point { double x; double y; };
struct hitspark_depth { double back; double front; };
struct hitspark_mask_def { const uint8_t *alpha; int32_t width; int32_t height; int32_t left; int32_t top;
  size_t pixel_stride; size_t row_stride; uint8_t threshold; bool has_threshold; uint64_t reserved[4]; };
struct hitspark_pixel_rect { int32_t left; int32_t top; int32_t width; int32_t height; };
struct hitspark_shape_as_box { double left; double top; double right; double bottom; };
struct hitspark_shape_as_circle { double x; double y; double radius; };
struct hitspark_shape_as_capsule { double x1; double y1; double x2; double y2; double radius; };
struct hitspark_shape_as_polygon { const hitspark_point *corners; size_t count; };
union hitspark_shape_as { hitspark_shape_as_box box; hitspark_shape_as_circle circle;
  hitspark_shape_as_capsule capsule; hitspark_shape_as_polygon polygon; const hitspark_mask *mask; uint64_t
  reserved[8]; };
struct hitspark_shape { hitspark_shape_kind kind; hitspark_shape_as as; };
struct hitspark_collider { hitspark_shape shape; hitspark_vec position; hitspark_vec motion; hitspark_depth
  depth; double angle; double scale; double length; hitspark_facing facing; bool has_scale; bool has_length;
  uint64_t reserved[4]; };
struct hitspark_impact { hitspark_vec point; uint32_t time; uint64_t reserved[4]; };
struct hitspark_separation_result { hitspark_vec move; hitspark_vec normal; double depth; uint64_t
  reserved[4]; };
struct hitspark_attack { const char *name; const char *type; int32_t damage; int32_t chip; uint32_t
  categories; int32_t priority; int32_t max_targets; int32_t repeat; int32_t pause; int32_t immunity; double
  knockdown; hitspark_vec launch; hitspark_ground ground; bool blast; bool counter; bool clash; bool
  unblockable; bool self_destruct; bool no_flash; bool has_categories; const char *hit_flash; const char
  *hit_sound; const char *block_flash; const char *block_sound; const char *user_text; int64_t user; int32_t
  group; int32_t max_hits; hitspark_solids solids; bool needs_sight; uint8_t reserved[51]; };
struct hitspark_zone { hitspark_role role; hitspark_shape shape; hitspark_depth depth; const char *attack;
  uint32_t meets; int32_t weight; bool senses_bodies; bool stretches; bool has_meets; bool has_weight; int64_t
  user; hitspark_axes axes; uint32_t meets_solids; bool trail; bool reports_leaving; bool has_meets_solids;
  uint8_t reserved[13]; };
struct hitspark_frame { const hitspark_zone *zones; size_t zone_count; int32_t ticks; bool flip; bool
  has_ticks; uint64_t reserved[4]; };
struct hitspark_animation { const char *name; const hitspark_frame *frames; size_t frame_count; int32_t
  loop_start; int32_t loop_end; bool loop; uint64_t reserved[4]; };
struct hitspark_factor { const char *type; double factor; double knockdown; bool has_factor; bool
  has_knockdown; uint64_t reserved[4]; };
struct hitspark_model_def { const char *name; const hitspark_zone *zones; size_t zone_count; const
  hitspark_animation *animations; size_t animation_count; const hitspark_attack *attacks; size_t attack_count;
  const hitspark_factor *offense; size_t offense_count; const hitspark_factor *defense; size_t defense_count;
  int32_t health; int32_t tick_rate; hitspark_rules rules; int32_t team; hitspark_teams hits; hitspark_teams
  blasted_hits; bool invulnerable; bool blocks_behind; bool own_flashes; bool has_hits; bool has_blasted_hits;
  double knockdown_resistance; const char *hit_flash; const char *block_flash; uint64_t reserved[16]; };
struct hitspark_model_info { const char *name; int32_t tick_rate; hitspark_rules rules; int32_t health;
  int32_t animation_count; int32_t frame_count; uint64_t reserved[8]; };
struct hitspark_animation_info { const char *name; int32_t index; int32_t first_frame; int32_t frame_count;
  int32_t loop_start; int32_t loop_end; bool loop; uint64_t reserved[4]; };
struct hitspark_zone_list { const hitspark_zone *items; size_t count; };
struct hitspark_column { const void *data; uint32_t stride; hitspark_element element; };
struct hitspark_crowd { size_t count; hitspark_column x; hitspark_column y; hitspark_column z; hitspark_column
  motion_x; hitspark_column motion_y; hitspark_column motion_z; hitspark_column angle; hitspark_column scale;
  hitspark_column length; hitspark_column frame; hitspark_column facing; hitspark_column key; uint64_t
  reserved[12]; };
struct hitspark_side { const hitspark_model *model; hitspark_crowd crowd; hitspark_role role; uint64_t
  reserved[4]; };
struct hitspark_pair { uint32_t attacker; uint32_t target; uint16_t attack_zone; uint16_t target_zone;
  uint32_t time; uint64_t reserved[1]; };
struct hitspark_pair_list { const hitspark_pair *items; size_t count; };
struct hitspark_solid { hitspark_shape shape; hitspark_point position; uint64_t user; uint32_t categories;
  bool one_way; bool has_categories; uint64_t reserved[4]; };
struct hitspark_tile_kind { const hitspark_solid *solids; size_t solid_count; uint64_t reserved[4]; };
struct hitspark_tile_grid { int32_t columns; int32_t rows; int32_t tile_width; int32_t tile_height;
  hitspark_point origin; };
struct hitspark_level_def { hitspark_tile_grid grid; const hitspark_tile *tiles; size_t tile_count; const
  hitspark_tile_kind *kinds; size_t kind_count; const hitspark_solid *solids; size_t solid_count; uint64_t
  reserved[8]; };
struct hitspark_named_role { const char *name; hitspark_role role; };
struct hitspark_load_options { int32_t tick_rate; hitspark_rules rules; hitspark_point origin; hitspark_facing
  drawn_facing; int32_t first_frame; const hitspark_named_role *roles; size_t role_count; hitspark_slice_keys
  slice_keys; hitspark_pixel_zones pixel_zones; hitspark_role image_role; int32_t frame_width; int32_t
  frame_height; bool has_origin; bool has_first_frame; const char *game_folder; int64_t alpha_threshold; const
  char *const *solid_layers; size_t solid_layer_count; uint8_t reserved[sizeof(void *) == 8 ? 104 : 112]; };
struct hitspark_note { const char *file; const char *message; int32_t line; bool warning; uint64_t
  reserved[4]; };
struct hitspark_note_list { const hitspark_note *items; size_t count; };
struct hitspark_world_def { int32_t tick_rate; hitspark_rules rules; uint64_t reserved[8]; };
struct hitspark_entity_def { hitspark_model_id model; int32_t team; hitspark_vec position; hitspark_facing
  facing; int32_t health; const char *animation; hitspark_entity owner; uint64_t user; uint32_t key; bool
  swept; bool crowd; bool has_team; bool has_health; bool has_key; uint64_t reserved[8]; };
struct hitspark_entity_info { hitspark_model_id model; hitspark_facing facing; hitspark_vec position; double
  angle; double scale; double length; int32_t animation; int32_t frame; int32_t pause; int32_t immunity;
  int32_t health; int32_t full_health; int32_t team; uint32_t key; hitspark_entity owner; uint64_t user;
  hitspark_states states; bool finished; bool removed; bool dead; bool crowd; bool has_length; uint64_t
  reserved[8]; };
struct hitspark_harm { int32_t damage; const char *type; hitspark_entity attacker; int64_t user; uint64_t
  reserved[4]; };
struct hitspark_entity_list { const hitspark_entity *items; size_t count; };
struct hitspark_surface { hitspark_vec normal; int32_t column; int32_t row; hitspark_tile tile; uint32_t
  solid; uint32_t categories; uint64_t user; uint64_t reserved[8]; };
struct hitspark_event { hitspark_event_kind kind; hitspark_facing facing; hitspark_entity attacker;
  hitspark_entity target; int32_t attacker_member; int32_t target_member; hitspark_vec point; hitspark_vec
  launch; uint32_t time; int32_t damage; int32_t health; uint16_t attack_zone; uint16_t target_zone; bool
  knockdown; const hitspark_attack *attack; const char *flash; const char *sound; int64_t user; uint16_t
  attacker_animation; uint16_t attacker_frame; uint16_t target_animation; uint16_t target_frame; const
  hitspark_surface *surface; uint8_t reserved[sizeof(void *) == 8 ? 8 : 12]; };
struct hitspark_event_list { const hitspark_event *items; size_t count; };
struct hitspark_proposal { hitspark_outcome outcome; int32_t damage; double knockdown; int32_t attacker_pause;
  int32_t target_pause; int32_t immunity; int64_t user; const hitspark_attack *attack; const hitspark_attack
  *target_attack; hitspark_entity attacker; hitspark_entity target; int32_t attacker_member; int32_t
  target_member; hitspark_vec point; hitspark_vec normal; uint32_t time; hitspark_facing facing; uint16_t
  attack_zone; uint16_t target_zone; uint16_t attacker_animation; uint16_t attacker_frame; uint16_t
  target_animation; uint16_t target_frame; uint64_t reserved[6]; };
struct hitspark_proposal_list { hitspark_proposal *items; size_t count; };
struct hitspark_filter { hitspark_teams teams; hitspark_entity ignore; hitspark_role role; bool include_dead;
  bool has_teams; double within; const hitspark_found *except; uint32_t except_count; uint32_t solids; bool
  has_within; uint8_t reserved[sizeof(void *) == 8 ? 7 : 11]; };
struct hitspark_ray { hitspark_vec from; hitspark_vec to; double radius; hitspark_depth depth; uint64_t
  reserved[4]; };
struct hitspark_found { hitspark_entity entity; hitspark_vec point; int32_t member; uint32_t time; uint16_t
  zone; uint64_t query; const hitspark_surface *surface; uint8_t reserved[sizeof(void *) == 8 ? 16 : 20]; };
struct hitspark_found_list { const hitspark_found *items; size_t count; };
struct hitspark_placed_zone { hitspark_entity entity; int32_t member; hitspark_role role; hitspark_shape
  shape; hitspark_depth depth; hitspark_vec motion; uint16_t zone; uint64_t reserved[4]; };
struct hitspark_placed_zone_list { const hitspark_placed_zone *items; size_t count; };
const hitspark_error *hitspark_last_error(void);
hitspark_mask *hitspark_mask_create(const hitspark_mask_def *def);
void hitspark_mask_destroy(hitspark_mask *mask);
hitspark_pixel_rect hitspark_mask_bounds(const hitspark_mask *mask);
bool hitspark_mask_solid(const hitspark_mask *mask, int32_t column, int32_t row);
bool hitspark_mask_overlaps(const hitspark_mask *a, const hitspark_mask *b, int32_t dx, int32_t dy);
hitspark_shape hitspark_box(double left, double top, double right, double bottom);
hitspark_shape hitspark_circle(double x, double y, double radius);
hitspark_shape hitspark_capsule(double x1, double y1, double x2, double y2, double radius);
hitspark_shape hitspark_polygon(const hitspark_point *corners, size_t count);
hitspark_shape hitspark_pixels(const hitspark_mask *mask);
bool hitspark_overlaps(const hitspark_collider *a, const hitspark_collider *b);
bool hitspark_contact(const hitspark_collider *a, const hitspark_collider *b, hitspark_vec *point);
bool hitspark_sweep(const hitspark_collider *a, const hitspark_collider *b, hitspark_impact *impact);
bool hitspark_separation(const hitspark_collider *a, const hitspark_collider *b, hitspark_separation_result
  *result);
bool hitspark_contact_normal(const hitspark_collider *a, const hitspark_collider *b, hitspark_vec *normal);
bool hitspark_sweep_normal(const hitspark_collider *a, const hitspark_collider *b, hitspark_vec *normal);
hitspark_model *hitspark_model_create(const hitspark_model_def *def);
void hitspark_model_destroy(hitspark_model *model);
hitspark_status hitspark_model_get(const hitspark_model *model, hitspark_model_info *info);
hitspark_status hitspark_model_animation(const hitspark_model *model, int32_t index, hitspark_animation_info
  *info);
hitspark_status hitspark_model_find_animation(const hitspark_model *model, const char *name,
  hitspark_animation_info *info);
int32_t hitspark_model_frame_ticks(const hitspark_model *model, int32_t animation, int32_t frame);
hitspark_zone_list hitspark_model_zones(const hitspark_model *model, int32_t animation, int32_t frame);
hitspark_status hitspark_model_find_attack(const hitspark_model *model, const char *name, hitspark_attack
  *attack);
hitspark_detector *hitspark_detector_create(void);
void hitspark_detector_destroy(hitspark_detector *detector);
hitspark_pair_list hitspark_detect(hitspark_detector *detector, const hitspark_side *attackers, const
  hitspark_side *targets);
hitspark_level *hitspark_level_create(const hitspark_level_def *def);
hitspark_level *hitspark_level_from_rows(const char *const *rows, size_t count, int32_t tile_width, int32_t
  tile_height);
hitspark_level *hitspark_level_from_image(const hitspark_mask_def *image);
void hitspark_level_destroy(hitspark_level *level);
hitspark_tile_grid hitspark_level_grid(const hitspark_level *level);
hitspark_tile hitspark_level_tile(const hitspark_level *level, int32_t column, int32_t row);
uint64_t hitspark_level_fingerprint(const hitspark_level *level);
hitspark_model *hitspark_model_load(const char *path, const hitspark_load_options *options);
hitspark_model *hitspark_model_read(const void *bytes, size_t size, const char *name, const
  hitspark_load_options *options);
size_t hitspark_model_write(const hitspark_model *model, char *buffer, size_t size);
hitspark_level *hitspark_level_load(const char *path, const hitspark_load_options *options);
hitspark_level *hitspark_level_read(const void *bytes, size_t size, const char *name, const
  hitspark_load_options *options);
size_t hitspark_level_write(const hitspark_level *level, char *buffer, size_t size);
hitspark_note_list hitspark_model_notes(const hitspark_model *model);
hitspark_note_list hitspark_level_notes(const hitspark_level *level);
double hitspark_mul_div(double a, double b, double c);
double hitspark_sqrt(double value);
double hitspark_sin(double degrees, double length);
double hitspark_cos(double degrees, double length);
double hitspark_atan2(double y, double x);
double hitspark_normal_dot(const hitspark_vec *normal, const hitspark_vec *motion);
hitspark_vec hitspark_normal_reflect(const hitspark_vec *normal, const hitspark_vec *motion);
hitspark_vec hitspark_normal_times(const hitspark_vec *normal, double length);
uint32_t hitspark_entity_slot(hitspark_entity entity);
hitspark_world *hitspark_world_create(const hitspark_world_def *def);
void hitspark_world_destroy(hitspark_world *world);
hitspark_model_id hitspark_world_add(hitspark_world *world, const hitspark_model *model);
hitspark_status hitspark_world_replace(hitspark_world *world, hitspark_model_id id, const hitspark_model
  *model);
hitspark_model *hitspark_world_model(const hitspark_world *world, hitspark_model_id model);
hitspark_status hitspark_world_set_team_hits(hitspark_world *world, int32_t team, hitspark_teams hits);
hitspark_status hitspark_world_set_walls(hitspark_world *world, double left, double right);
hitspark_status hitspark_world_set_level(hitspark_world *world, const hitspark_level *level);
hitspark_level *hitspark_world_level(const hitspark_world *world);
hitspark_tile hitspark_world_tile(const hitspark_world *world, int32_t column, int32_t row);
hitspark_status hitspark_world_set_tile(hitspark_world *world, int32_t column, int32_t row, hitspark_tile
  tile);
size_t hitspark_world_carve(hitspark_world *world, const hitspark_collider *shape, uint32_t solids);
const hitspark_error *hitspark_world_first_error(const hitspark_world *world);
hitspark_status hitspark_world_clear_first_error(hitspark_world *world);
hitspark_entity hitspark_world_spawn(hitspark_world *world, const hitspark_entity_def *def);
hitspark_status hitspark_world_remove(hitspark_world *world, hitspark_entity entity);
hitspark_status hitspark_world_kill(hitspark_world *world, hitspark_entity entity);
bool hitspark_world_alive(const hitspark_world *world, hitspark_entity entity);
hitspark_status hitspark_world_get(const hitspark_world *world, hitspark_entity entity, hitspark_entity_info
  *info);
uint64_t hitspark_world_user(const hitspark_world *world, hitspark_entity entity);
hitspark_entity_list hitspark_world_entities(hitspark_world *world);
hitspark_status hitspark_world_move(hitspark_world *world, hitspark_entity entity, double x, double y, double
  z);
hitspark_status hitspark_world_teleport(hitspark_world *world, hitspark_entity entity, double x, double y,
  double z);
hitspark_status hitspark_world_set_facing(hitspark_world *world, hitspark_entity entity, hitspark_facing
  facing);
hitspark_status hitspark_world_set_angle(hitspark_world *world, hitspark_entity entity, double angle);
hitspark_status hitspark_world_set_scale(hitspark_world *world, hitspark_entity entity, double scale);
hitspark_status hitspark_world_set_length(hitspark_world *world, hitspark_entity entity, double length);
hitspark_status hitspark_world_reset_length(hitspark_world *world, hitspark_entity entity);
hitspark_status hitspark_world_play(hitspark_world *world, hitspark_entity entity, const char *animation);
hitspark_status hitspark_world_play_index(hitspark_world *world, hitspark_entity entity, int32_t animation);
hitspark_status hitspark_world_set_frame(hitspark_world *world, hitspark_entity entity, int32_t frame);
hitspark_status hitspark_world_seek(hitspark_world *world, hitspark_entity entity, int32_t frame, int32_t
  ticks);
hitspark_status hitspark_world_set_pause(hitspark_world *world, hitspark_entity entity, int32_t ticks);
hitspark_status hitspark_world_new_swing(hitspark_world *world, hitspark_entity entity);
hitspark_status hitspark_world_set_zones(hitspark_world *world, hitspark_entity entity, const hitspark_zone
  *zones, size_t count);
hitspark_status hitspark_world_update(hitspark_world *world, const hitspark_entity *entities, const
  hitspark_crowd *values);
hitspark_status hitspark_world_set_states(hitspark_world *world, hitspark_entity entity, hitspark_states
  states, bool on);
hitspark_status hitspark_world_set_health(hitspark_world *world, hitspark_entity entity, int32_t health);
hitspark_status hitspark_world_hurt(hitspark_world *world, hitspark_entity entity, const hitspark_harm *harm);
hitspark_status hitspark_world_set_immunity(hitspark_world *world, hitspark_entity entity, int32_t ticks);
hitspark_status hitspark_world_set_team(hitspark_world *world, hitspark_entity entity, int32_t team);
hitspark_status hitspark_world_set_hits(hitspark_world *world, hitspark_entity entity, hitspark_teams hits);
hitspark_status hitspark_world_reset_hits(hitspark_world *world, hitspark_entity entity);
hitspark_status hitspark_world_set_owner(hitspark_world *world, hitspark_entity entity, hitspark_entity
  owner);
hitspark_status hitspark_world_set_key(hitspark_world *world, hitspark_entity entity, uint32_t key);
hitspark_status hitspark_world_set_user(hitspark_world *world, hitspark_entity entity, uint64_t user);
hitspark_status hitspark_world_set_crowd(hitspark_world *world, hitspark_entity entity, const hitspark_crowd
  *members);
size_t hitspark_world_snapshot_size(const hitspark_world *world);
size_t hitspark_snapshot_bound(size_t entities, size_t remembered_hits);
size_t hitspark_world_save(const hitspark_world *world, void *buffer, size_t size);
hitspark_status hitspark_world_restore(hitspark_world *world, const void *snapshot, size_t size);
uint64_t hitspark_world_hash(const hitspark_world *world);
hitspark_event_list hitspark_world_step(hitspark_world *world);
hitspark_status hitspark_world_record_normals(hitspark_world *world, bool on);
uint64_t hitspark_world_tick(const hitspark_world *world);
hitspark_proposal_list hitspark_world_begin_step(hitspark_world *world);
hitspark_event_list hitspark_world_finish_step(hitspark_world *world);
hitspark_found_list hitspark_world_find_at(hitspark_world *world, double x, double y, double z, const
  hitspark_filter *filter);
hitspark_found_list hitspark_world_find_in(hitspark_world *world, const hitspark_collider *collider, const
  hitspark_filter *filter);
hitspark_found_list hitspark_world_find_along(hitspark_world *world, const hitspark_ray *ray, const
  hitspark_filter *filter);
const hitspark_found *hitspark_world_find_first(hitspark_world *world, const hitspark_ray *ray, const
  hitspark_filter *filter);
const hitspark_found *hitspark_world_find_nearest(hitspark_world *world, double x, double y, double z, const
  hitspark_filter *filter);
hitspark_finds *hitspark_finds_create(void);
void hitspark_finds_destroy(hitspark_finds *finds);
hitspark_found_list hitspark_world_find_at_each(hitspark_world *world, const hitspark_vec *points, size_t
  count, const hitspark_filter *filter, hitspark_finds *into);
hitspark_found_list hitspark_world_find_in_each(hitspark_world *world, const hitspark_collider *colliders,
  size_t count, const hitspark_filter *filter, hitspark_finds *into);
hitspark_found_list hitspark_world_find_along_each(hitspark_world *world, const hitspark_ray *rays, size_t
  count, const hitspark_filter *filter, hitspark_finds *into);
hitspark_found_list hitspark_world_find_first_each(hitspark_world *world, const hitspark_ray *rays, size_t
  count, const hitspark_filter *filter, hitspark_finds *into);
hitspark_found_list hitspark_world_find_nearest_each(hitspark_world *world, const hitspark_vec *points, size_t
  count, const hitspark_filter *filter, hitspark_finds *into);
hitspark_status hitspark_world_record_zones(hitspark_world *world, bool on);
hitspark_placed_zone_list hitspark_world_zones(hitspark_world *world);
const char *hitspark_version(void);
uint32_t hitspark_simulation_version(void);
const char *hitspark_instruction_set(void);
]]
