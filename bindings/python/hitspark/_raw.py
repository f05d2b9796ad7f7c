# Made by bindings/generate from bindings/api.json. Do not edit.
"""The C API, for a 64-bit process. A call that fails raises an error."""

from ctypes import (
    POINTER,
    Structure,
    Union,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint16,
    c_uint32,
    c_uint64,
    c_uint8,
    c_void_p,
)

from ._library import Status, declare


END_OF_TICK = 65536
FOREVER = -1
NO_HEALTH = -1
NO_MEMBER = -1


class error(Structure):
    pass


class vec(Structure):
    pass


class point(Structure):
    pass


class depth(Structure):
    pass


class mask_def(Structure):
    pass


class pixel_rect(Structure):
    pass


class shape_as_box(Structure):
    pass


class shape_as_circle(Structure):
    pass


class shape_as_capsule(Structure):
    pass


class shape_as_polygon(Structure):
    pass


class shape_as(Union):
    pass


class shape(Structure):
    pass


class collider(Structure):
    pass


class impact(Structure):
    pass


class separation_result(Structure):
    pass


class attack(Structure):
    pass


class zone(Structure):
    pass


class frame(Structure):
    pass


class animation(Structure):
    pass


class factor(Structure):
    pass


class model_def(Structure):
    pass


class model_info(Structure):
    pass


class animation_info(Structure):
    pass


class zone_list(Structure):
    pass


class column(Structure):
    pass


class crowd(Structure):
    pass


class side(Structure):
    pass


class pair(Structure):
    pass


class pair_list(Structure):
    pass


class solid(Structure):
    pass


class tile_kind(Structure):
    pass


class tile_grid(Structure):
    pass


class level_def(Structure):
    pass


class named_role(Structure):
    pass


class load_options(Structure):
    pass


class note(Structure):
    pass


class note_list(Structure):
    pass


class world_def(Structure):
    pass


class entity_def(Structure):
    pass


class entity_info(Structure):
    pass


class harm(Structure):
    pass


class entity_list(Structure):
    pass


class surface(Structure):
    pass


class event(Structure):
    pass


class event_list(Structure):
    pass


class proposal(Structure):
    pass


class proposal_list(Structure):
    pass


class filter(Structure):
    pass


class ray(Structure):
    pass


class found(Structure):
    pass


class found_list(Structure):
    pass


class placed_zone(Structure):
    pass


class placed_zone_list(Structure):
    pass


error._fields_ = [
    ("status", c_int32),
    ("line", c_int32),
    ("file", c_char_p),
    ("text", c_char_p),
    ("reserved", c_uint64 * 4),
]
vec._fields_ = [("x", c_double), ("y", c_double), ("z", c_double)]
point._fields_ = [("x", c_double), ("y", c_double)]
depth._fields_ = [("back", c_double), ("front", c_double)]
mask_def._fields_ = [
    ("alpha", POINTER(c_uint8)),
    ("width", c_int32),
    ("height", c_int32),
    ("left", c_int32),
    ("top", c_int32),
    ("pixel_stride", c_size_t),
    ("row_stride", c_size_t),
    ("threshold", c_uint8),
    ("has_threshold", c_bool),
    ("reserved", c_uint64 * 4),
]
pixel_rect._fields_ = [("left", c_int32), ("top", c_int32), ("width", c_int32), ("height", c_int32)]
shape_as_box._fields_ = [
    ("left", c_double),
    ("top", c_double),
    ("right", c_double),
    ("bottom", c_double),
]
shape_as_circle._fields_ = [("x", c_double), ("y", c_double), ("radius", c_double)]
shape_as_capsule._fields_ = [
    ("x1", c_double),
    ("y1", c_double),
    ("x2", c_double),
    ("y2", c_double),
    ("radius", c_double),
]
shape_as_polygon._fields_ = [("corners", POINTER(point)), ("count", c_size_t)]
shape_as._fields_ = [
    ("box", shape_as_box),
    ("circle", shape_as_circle),
    ("capsule", shape_as_capsule),
    ("polygon", shape_as_polygon),
    ("mask", POINTER(c_char)),
    ("reserved", c_uint64 * 8),
]
shape._fields_ = [("kind", c_int32), ("as_", shape_as)]
collider._fields_ = [
    ("shape", shape),
    ("position", vec),
    ("motion", vec),
    ("depth", depth),
    ("angle", c_double),
    ("scale", c_double),
    ("length", c_double),
    ("facing", c_int32),
    ("has_scale", c_bool),
    ("has_length", c_bool),
    ("reserved", c_uint64 * 4),
]
impact._fields_ = [("point", vec), ("time", c_uint32), ("reserved", c_uint64 * 4)]
separation_result._fields_ = [
    ("move", vec),
    ("normal", vec),
    ("depth", c_double),
    ("reserved", c_uint64 * 4),
]
attack._fields_ = [
    ("name", c_char_p),
    ("type", c_char_p),
    ("damage", c_int32),
    ("chip", c_int32),
    ("categories", c_uint32),
    ("priority", c_int32),
    ("max_targets", c_int32),
    ("repeat", c_int32),
    ("pause", c_int32),
    ("immunity", c_int32),
    ("knockdown", c_double),
    ("launch", vec),
    ("ground", c_int32),
    ("blast", c_bool),
    ("counter", c_bool),
    ("clash", c_bool),
    ("unblockable", c_bool),
    ("self_destruct", c_bool),
    ("no_flash", c_bool),
    ("has_categories", c_bool),
    ("hit_flash", c_char_p),
    ("hit_sound", c_char_p),
    ("block_flash", c_char_p),
    ("block_sound", c_char_p),
    ("user_text", c_char_p),
    ("user", c_int64),
    ("group", c_int32),
    ("max_hits", c_int32),
    ("solids", c_int32),
    ("needs_sight", c_bool),
    ("reserved", c_uint8 * 51),
]
zone._fields_ = [
    ("role", c_int32),
    ("shape", shape),
    ("depth", depth),
    ("attack", c_char_p),
    ("meets", c_uint32),
    ("weight", c_int32),
    ("senses_bodies", c_bool),
    ("stretches", c_bool),
    ("has_meets", c_bool),
    ("has_weight", c_bool),
    ("user", c_int64),
    ("axes", c_int32),
    ("meets_solids", c_uint32),
    ("trail", c_bool),
    ("reports_leaving", c_bool),
    ("has_meets_solids", c_bool),
    ("reserved", c_uint8 * 13),
]
frame._fields_ = [
    ("zones", POINTER(zone)),
    ("zone_count", c_size_t),
    ("ticks", c_int32),
    ("flip", c_bool),
    ("has_ticks", c_bool),
    ("reserved", c_uint64 * 4),
]
animation._fields_ = [
    ("name", c_char_p),
    ("frames", POINTER(frame)),
    ("frame_count", c_size_t),
    ("loop_start", c_int32),
    ("loop_end", c_int32),
    ("loop", c_bool),
    ("reserved", c_uint64 * 4),
]
factor._fields_ = [
    ("type", c_char_p),
    ("factor", c_double),
    ("knockdown", c_double),
    ("has_factor", c_bool),
    ("has_knockdown", c_bool),
    ("reserved", c_uint64 * 4),
]
model_def._fields_ = [
    ("name", c_char_p),
    ("zones", POINTER(zone)),
    ("zone_count", c_size_t),
    ("animations", POINTER(animation)),
    ("animation_count", c_size_t),
    ("attacks", POINTER(attack)),
    ("attack_count", c_size_t),
    ("offense", POINTER(factor)),
    ("offense_count", c_size_t),
    ("defense", POINTER(factor)),
    ("defense_count", c_size_t),
    ("health", c_int32),
    ("tick_rate", c_int32),
    ("rules", c_int32),
    ("team", c_int32),
    ("hits", c_uint64),
    ("blasted_hits", c_uint64),
    ("invulnerable", c_bool),
    ("blocks_behind", c_bool),
    ("own_flashes", c_bool),
    ("has_hits", c_bool),
    ("has_blasted_hits", c_bool),
    ("knockdown_resistance", c_double),
    ("hit_flash", c_char_p),
    ("block_flash", c_char_p),
    ("reserved", c_uint64 * 16),
]
model_info._fields_ = [
    ("name", c_char_p),
    ("tick_rate", c_int32),
    ("rules", c_int32),
    ("health", c_int32),
    ("animation_count", c_int32),
    ("frame_count", c_int32),
    ("reserved", c_uint64 * 8),
]
animation_info._fields_ = [
    ("name", c_char_p),
    ("index", c_int32),
    ("first_frame", c_int32),
    ("frame_count", c_int32),
    ("loop_start", c_int32),
    ("loop_end", c_int32),
    ("loop", c_bool),
    ("reserved", c_uint64 * 4),
]
zone_list._fields_ = [("items", POINTER(zone)), ("count", c_size_t)]
column._fields_ = [("data", c_void_p), ("stride", c_uint32), ("element", c_int32)]
crowd._fields_ = [
    ("count", c_size_t),
    ("x", column),
    ("y", column),
    ("z", column),
    ("motion_x", column),
    ("motion_y", column),
    ("motion_z", column),
    ("angle", column),
    ("scale", column),
    ("length", column),
    ("frame", column),
    ("facing", column),
    ("key", column),
    ("reserved", c_uint64 * 12),
]
side._fields_ = [
    ("model", POINTER(c_char)),
    ("crowd", crowd),
    ("role", c_int32),
    ("reserved", c_uint64 * 4),
]
pair._fields_ = [
    ("attacker", c_uint32),
    ("target", c_uint32),
    ("attack_zone", c_uint16),
    ("target_zone", c_uint16),
    ("time", c_uint32),
    ("reserved", c_uint64 * 1),
]
pair_list._fields_ = [("items", POINTER(pair)), ("count", c_size_t)]
solid._fields_ = [
    ("shape", shape),
    ("position", point),
    ("user", c_uint64),
    ("categories", c_uint32),
    ("one_way", c_bool),
    ("has_categories", c_bool),
    ("reserved", c_uint64 * 4),
]
tile_kind._fields_ = [
    ("solids", POINTER(solid)),
    ("solid_count", c_size_t),
    ("reserved", c_uint64 * 4),
]
tile_grid._fields_ = [
    ("columns", c_int32),
    ("rows", c_int32),
    ("tile_width", c_int32),
    ("tile_height", c_int32),
    ("origin", point),
]
level_def._fields_ = [
    ("grid", tile_grid),
    ("tiles", POINTER(c_uint16)),
    ("tile_count", c_size_t),
    ("kinds", POINTER(tile_kind)),
    ("kind_count", c_size_t),
    ("solids", POINTER(solid)),
    ("solid_count", c_size_t),
    ("reserved", c_uint64 * 8),
]
named_role._fields_ = [("name", c_char_p), ("role", c_int32)]
load_options._fields_ = [
    ("tick_rate", c_int32),
    ("rules", c_int32),
    ("origin", point),
    ("drawn_facing", c_int32),
    ("first_frame", c_int32),
    ("roles", POINTER(named_role)),
    ("role_count", c_size_t),
    ("slice_keys", c_int32),
    ("pixel_zones", c_int32),
    ("image_role", c_int32),
    ("frame_width", c_int32),
    ("frame_height", c_int32),
    ("has_origin", c_bool),
    ("has_first_frame", c_bool),
    ("game_folder", c_char_p),
    ("alpha_threshold", c_int64),
    ("solid_layers", POINTER(c_char_p)),
    ("solid_layer_count", c_size_t),
    ("reserved", c_uint8 * 104),
]
note._fields_ = [
    ("file", c_char_p),
    ("message", c_char_p),
    ("line", c_int32),
    ("warning", c_bool),
    ("reserved", c_uint64 * 4),
]
note_list._fields_ = [("items", POINTER(note)), ("count", c_size_t)]
world_def._fields_ = [("tick_rate", c_int32), ("rules", c_int32), ("reserved", c_uint64 * 8)]
entity_def._fields_ = [
    ("model", c_uint32),
    ("team", c_int32),
    ("position", vec),
    ("facing", c_int32),
    ("health", c_int32),
    ("animation", c_char_p),
    ("owner", c_uint64),
    ("user", c_uint64),
    ("key", c_uint32),
    ("swept", c_bool),
    ("crowd", c_bool),
    ("has_team", c_bool),
    ("has_health", c_bool),
    ("has_key", c_bool),
    ("reserved", c_uint64 * 8),
]
entity_info._fields_ = [
    ("model", c_uint32),
    ("facing", c_int32),
    ("position", vec),
    ("angle", c_double),
    ("scale", c_double),
    ("length", c_double),
    ("animation", c_int32),
    ("frame", c_int32),
    ("pause", c_int32),
    ("immunity", c_int32),
    ("health", c_int32),
    ("full_health", c_int32),
    ("team", c_int32),
    ("key", c_uint32),
    ("owner", c_uint64),
    ("user", c_uint64),
    ("states", c_uint32),
    ("finished", c_bool),
    ("removed", c_bool),
    ("dead", c_bool),
    ("crowd", c_bool),
    ("has_length", c_bool),
    ("reserved", c_uint64 * 8),
]
harm._fields_ = [
    ("damage", c_int32),
    ("type", c_char_p),
    ("attacker", c_uint64),
    ("user", c_int64),
    ("reserved", c_uint64 * 4),
]
entity_list._fields_ = [("items", POINTER(c_uint64)), ("count", c_size_t)]
surface._fields_ = [
    ("normal", vec),
    ("column", c_int32),
    ("row", c_int32),
    ("tile", c_uint16),
    ("solid", c_uint32),
    ("categories", c_uint32),
    ("user", c_uint64),
    ("reserved", c_uint64 * 8),
]
event._fields_ = [
    ("kind", c_int32),
    ("facing", c_int32),
    ("attacker", c_uint64),
    ("target", c_uint64),
    ("attacker_member", c_int32),
    ("target_member", c_int32),
    ("point", vec),
    ("launch", vec),
    ("time", c_uint32),
    ("damage", c_int32),
    ("health", c_int32),
    ("attack_zone", c_uint16),
    ("target_zone", c_uint16),
    ("knockdown", c_bool),
    ("attack", POINTER(attack)),
    ("flash", c_char_p),
    ("sound", c_char_p),
    ("user", c_int64),
    ("attacker_animation", c_uint16),
    ("attacker_frame", c_uint16),
    ("target_animation", c_uint16),
    ("target_frame", c_uint16),
    ("surface", POINTER(surface)),
    ("reserved", c_uint8 * 8),
]
event_list._fields_ = [("items", POINTER(event)), ("count", c_size_t)]
proposal._fields_ = [
    ("outcome", c_int32),
    ("damage", c_int32),
    ("knockdown", c_double),
    ("attacker_pause", c_int32),
    ("target_pause", c_int32),
    ("immunity", c_int32),
    ("user", c_int64),
    ("attack", POINTER(attack)),
    ("target_attack", POINTER(attack)),
    ("attacker", c_uint64),
    ("target", c_uint64),
    ("attacker_member", c_int32),
    ("target_member", c_int32),
    ("point", vec),
    ("normal", vec),
    ("time", c_uint32),
    ("facing", c_int32),
    ("attack_zone", c_uint16),
    ("target_zone", c_uint16),
    ("attacker_animation", c_uint16),
    ("attacker_frame", c_uint16),
    ("target_animation", c_uint16),
    ("target_frame", c_uint16),
    ("reserved", c_uint64 * 6),
]
proposal_list._fields_ = [("items", POINTER(proposal)), ("count", c_size_t)]
filter._fields_ = [
    ("teams", c_uint64),
    ("ignore", c_uint64),
    ("role", c_int32),
    ("include_dead", c_bool),
    ("has_teams", c_bool),
    ("within", c_double),
    ("except_", POINTER(found)),
    ("except_count", c_uint32),
    ("solids", c_uint32),
    ("has_within", c_bool),
    ("reserved", c_uint8 * 7),
]
ray._fields_ = [
    ("from_", vec),
    ("to", vec),
    ("radius", c_double),
    ("depth", depth),
    ("reserved", c_uint64 * 4),
]
found._fields_ = [
    ("entity", c_uint64),
    ("point", vec),
    ("member", c_int32),
    ("time", c_uint32),
    ("zone", c_uint16),
    ("query", c_uint64),
    ("surface", POINTER(surface)),
    ("reserved", c_uint8 * 16),
]
found_list._fields_ = [("items", POINTER(found)), ("count", c_size_t)]
placed_zone._fields_ = [
    ("entity", c_uint64),
    ("member", c_int32),
    ("role", c_int32),
    ("shape", shape),
    ("depth", depth),
    ("motion", vec),
    ("zone", c_uint16),
    ("reserved", c_uint64 * 4),
]
placed_zone_list._fields_ = [("items", POINTER(placed_zone)), ("count", c_size_t)]


hitspark_last_error = declare("hitspark_last_error", POINTER(error))
hitspark_mask_create = declare("hitspark_mask_create", c_void_p, POINTER(mask_def))
hitspark_mask_destroy = declare("hitspark_mask_destroy", None, POINTER(c_char))
hitspark_mask_bounds = declare("hitspark_mask_bounds", pixel_rect, POINTER(c_char))
hitspark_mask_solid = declare("hitspark_mask_solid", c_bool, POINTER(c_char), c_int32, c_int32)
hitspark_mask_overlaps = declare(
    "hitspark_mask_overlaps",
    c_bool,
    POINTER(c_char),
    POINTER(c_char),
    c_int32,
    c_int32,
)
hitspark_box = declare("hitspark_box", shape, c_double, c_double, c_double, c_double)
hitspark_circle = declare("hitspark_circle", shape, c_double, c_double, c_double)
hitspark_capsule = declare(
    "hitspark_capsule",
    shape,
    c_double,
    c_double,
    c_double,
    c_double,
    c_double,
)
hitspark_polygon = declare("hitspark_polygon", shape, POINTER(point), c_size_t)
hitspark_pixels = declare("hitspark_pixels", shape, POINTER(c_char))
hitspark_overlaps = declare("hitspark_overlaps", c_bool, POINTER(collider), POINTER(collider))
hitspark_contact = declare(
    "hitspark_contact",
    c_bool,
    POINTER(collider),
    POINTER(collider),
    POINTER(vec),
)
hitspark_sweep = declare(
    "hitspark_sweep",
    c_bool,
    POINTER(collider),
    POINTER(collider),
    POINTER(impact),
)
hitspark_separation = declare(
    "hitspark_separation",
    c_bool,
    POINTER(collider),
    POINTER(collider),
    POINTER(separation_result),
)
hitspark_contact_normal = declare(
    "hitspark_contact_normal",
    c_bool,
    POINTER(collider),
    POINTER(collider),
    POINTER(vec),
)
hitspark_sweep_normal = declare(
    "hitspark_sweep_normal",
    c_bool,
    POINTER(collider),
    POINTER(collider),
    POINTER(vec),
)
hitspark_model_create = declare("hitspark_model_create", c_void_p, POINTER(model_def))
hitspark_model_destroy = declare("hitspark_model_destroy", None, POINTER(c_char))
hitspark_model_get = declare("hitspark_model_get", Status, POINTER(c_char), POINTER(model_info))
hitspark_model_animation = declare(
    "hitspark_model_animation",
    Status,
    POINTER(c_char),
    c_int32,
    POINTER(animation_info),
)
hitspark_model_find_animation = declare(
    "hitspark_model_find_animation",
    Status,
    POINTER(c_char),
    c_char_p,
    POINTER(animation_info),
)
hitspark_model_frame_ticks = declare(
    "hitspark_model_frame_ticks",
    c_int32,
    POINTER(c_char),
    c_int32,
    c_int32,
)
hitspark_model_zones = declare("hitspark_model_zones", zone_list, POINTER(c_char), c_int32, c_int32)
hitspark_model_find_attack = declare(
    "hitspark_model_find_attack",
    Status,
    POINTER(c_char),
    c_char_p,
    POINTER(attack),
)
hitspark_detector_create = declare("hitspark_detector_create", c_void_p)
hitspark_detector_destroy = declare("hitspark_detector_destroy", None, POINTER(c_char))
hitspark_detect = declare(
    "hitspark_detect",
    pair_list,
    POINTER(c_char),
    POINTER(side),
    POINTER(side),
)
hitspark_level_create = declare("hitspark_level_create", c_void_p, POINTER(level_def))
hitspark_level_from_rows = declare(
    "hitspark_level_from_rows",
    c_void_p,
    POINTER(c_char_p),
    c_size_t,
    c_int32,
    c_int32,
)
hitspark_level_from_image = declare("hitspark_level_from_image", c_void_p, POINTER(mask_def))
hitspark_level_destroy = declare("hitspark_level_destroy", None, POINTER(c_char))
hitspark_level_grid = declare("hitspark_level_grid", tile_grid, POINTER(c_char))
hitspark_level_tile = declare("hitspark_level_tile", c_uint16, POINTER(c_char), c_int32, c_int32)
hitspark_level_fingerprint = declare("hitspark_level_fingerprint", c_uint64, POINTER(c_char))
hitspark_model_load = declare("hitspark_model_load", c_void_p, c_char_p, POINTER(load_options))
hitspark_model_read = declare(
    "hitspark_model_read",
    c_void_p,
    c_void_p,
    c_size_t,
    c_char_p,
    POINTER(load_options),
)
hitspark_model_write = declare(
    "hitspark_model_write",
    c_size_t,
    POINTER(c_char),
    c_char_p,
    c_size_t,
)
hitspark_level_load = declare("hitspark_level_load", c_void_p, c_char_p, POINTER(load_options))
hitspark_level_read = declare(
    "hitspark_level_read",
    c_void_p,
    c_void_p,
    c_size_t,
    c_char_p,
    POINTER(load_options),
)
hitspark_level_write = declare(
    "hitspark_level_write",
    c_size_t,
    POINTER(c_char),
    c_char_p,
    c_size_t,
)
hitspark_model_notes = declare("hitspark_model_notes", note_list, POINTER(c_char))
hitspark_level_notes = declare("hitspark_level_notes", note_list, POINTER(c_char))
hitspark_mul_div = declare("hitspark_mul_div", c_double, c_double, c_double, c_double)
hitspark_sqrt = declare("hitspark_sqrt", c_double, c_double)
hitspark_sin = declare("hitspark_sin", c_double, c_double, c_double)
hitspark_cos = declare("hitspark_cos", c_double, c_double, c_double)
hitspark_atan2 = declare("hitspark_atan2", c_double, c_double, c_double)
hitspark_normal_dot = declare("hitspark_normal_dot", c_double, POINTER(vec), POINTER(vec))
hitspark_normal_reflect = declare("hitspark_normal_reflect", vec, POINTER(vec), POINTER(vec))
hitspark_normal_times = declare("hitspark_normal_times", vec, POINTER(vec), c_double)
hitspark_entity_slot = declare("hitspark_entity_slot", c_uint32, c_uint64)
hitspark_world_create = declare("hitspark_world_create", c_void_p, POINTER(world_def))
hitspark_world_destroy = declare("hitspark_world_destroy", None, POINTER(c_char))
hitspark_world_add = declare("hitspark_world_add", c_uint32, POINTER(c_char), POINTER(c_char))
hitspark_world_replace = declare(
    "hitspark_world_replace",
    Status,
    POINTER(c_char),
    c_uint32,
    POINTER(c_char),
)
hitspark_world_model = declare("hitspark_world_model", c_void_p, POINTER(c_char), c_uint32)
hitspark_world_set_team_hits = declare(
    "hitspark_world_set_team_hits",
    Status,
    POINTER(c_char),
    c_int32,
    c_uint64,
)
hitspark_world_set_walls = declare(
    "hitspark_world_set_walls",
    Status,
    POINTER(c_char),
    c_double,
    c_double,
)
hitspark_world_set_level = declare(
    "hitspark_world_set_level",
    Status,
    POINTER(c_char),
    POINTER(c_char),
)
hitspark_world_level = declare("hitspark_world_level", c_void_p, POINTER(c_char))
hitspark_world_tile = declare("hitspark_world_tile", c_uint16, POINTER(c_char), c_int32, c_int32)
hitspark_world_set_tile = declare(
    "hitspark_world_set_tile",
    Status,
    POINTER(c_char),
    c_int32,
    c_int32,
    c_uint16,
)
hitspark_world_carve = declare(
    "hitspark_world_carve",
    c_size_t,
    POINTER(c_char),
    POINTER(collider),
    c_uint32,
)
hitspark_world_first_error = declare("hitspark_world_first_error", POINTER(error), POINTER(c_char))
hitspark_world_clear_first_error = declare(
    "hitspark_world_clear_first_error",
    Status,
    POINTER(c_char),
)
hitspark_world_spawn = declare(
    "hitspark_world_spawn",
    c_uint64,
    POINTER(c_char),
    POINTER(entity_def),
)
hitspark_world_remove = declare("hitspark_world_remove", Status, POINTER(c_char), c_uint64)
hitspark_world_kill = declare("hitspark_world_kill", Status, POINTER(c_char), c_uint64)
hitspark_world_alive = declare("hitspark_world_alive", c_bool, POINTER(c_char), c_uint64)
hitspark_world_get = declare(
    "hitspark_world_get",
    Status,
    POINTER(c_char),
    c_uint64,
    POINTER(entity_info),
)
hitspark_world_user = declare("hitspark_world_user", c_uint64, POINTER(c_char), c_uint64)
hitspark_world_entities = declare("hitspark_world_entities", entity_list, POINTER(c_char))
hitspark_world_move = declare(
    "hitspark_world_move",
    Status,
    POINTER(c_char),
    c_uint64,
    c_double,
    c_double,
    c_double,
)
hitspark_world_teleport = declare(
    "hitspark_world_teleport",
    Status,
    POINTER(c_char),
    c_uint64,
    c_double,
    c_double,
    c_double,
)
hitspark_world_set_facing = declare(
    "hitspark_world_set_facing",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_set_angle = declare(
    "hitspark_world_set_angle",
    Status,
    POINTER(c_char),
    c_uint64,
    c_double,
)
hitspark_world_set_scale = declare(
    "hitspark_world_set_scale",
    Status,
    POINTER(c_char),
    c_uint64,
    c_double,
)
hitspark_world_set_length = declare(
    "hitspark_world_set_length",
    Status,
    POINTER(c_char),
    c_uint64,
    c_double,
)
hitspark_world_reset_length = declare(
    "hitspark_world_reset_length",
    Status,
    POINTER(c_char),
    c_uint64,
)
hitspark_world_play = declare("hitspark_world_play", Status, POINTER(c_char), c_uint64, c_char_p)
hitspark_world_play_index = declare(
    "hitspark_world_play_index",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_set_frame = declare(
    "hitspark_world_set_frame",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_seek = declare(
    "hitspark_world_seek",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
    c_int32,
)
hitspark_world_set_pause = declare(
    "hitspark_world_set_pause",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_new_swing = declare("hitspark_world_new_swing", Status, POINTER(c_char), c_uint64)
hitspark_world_set_zones = declare(
    "hitspark_world_set_zones",
    Status,
    POINTER(c_char),
    c_uint64,
    POINTER(zone),
    c_size_t,
)
hitspark_world_update = declare(
    "hitspark_world_update",
    Status,
    POINTER(c_char),
    POINTER(c_uint64),
    POINTER(crowd),
)
hitspark_world_set_states = declare(
    "hitspark_world_set_states",
    Status,
    POINTER(c_char),
    c_uint64,
    c_uint32,
    c_bool,
)
hitspark_world_set_health = declare(
    "hitspark_world_set_health",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_hurt = declare(
    "hitspark_world_hurt",
    Status,
    POINTER(c_char),
    c_uint64,
    POINTER(harm),
)
hitspark_world_set_immunity = declare(
    "hitspark_world_set_immunity",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_set_team = declare(
    "hitspark_world_set_team",
    Status,
    POINTER(c_char),
    c_uint64,
    c_int32,
)
hitspark_world_set_hits = declare(
    "hitspark_world_set_hits",
    Status,
    POINTER(c_char),
    c_uint64,
    c_uint64,
)
hitspark_world_reset_hits = declare("hitspark_world_reset_hits", Status, POINTER(c_char), c_uint64)
hitspark_world_set_owner = declare(
    "hitspark_world_set_owner",
    Status,
    POINTER(c_char),
    c_uint64,
    c_uint64,
)
hitspark_world_set_key = declare(
    "hitspark_world_set_key",
    Status,
    POINTER(c_char),
    c_uint64,
    c_uint32,
)
hitspark_world_set_user = declare(
    "hitspark_world_set_user",
    Status,
    POINTER(c_char),
    c_uint64,
    c_uint64,
)
hitspark_world_set_crowd = declare(
    "hitspark_world_set_crowd",
    Status,
    POINTER(c_char),
    c_uint64,
    POINTER(crowd),
)
hitspark_world_snapshot_size = declare("hitspark_world_snapshot_size", c_size_t, POINTER(c_char))
hitspark_snapshot_bound = declare("hitspark_snapshot_bound", c_size_t, c_size_t, c_size_t)
hitspark_world_save = declare("hitspark_world_save", c_size_t, POINTER(c_char), c_void_p, c_size_t)
hitspark_world_restore = declare(
    "hitspark_world_restore",
    Status,
    POINTER(c_char),
    c_void_p,
    c_size_t,
)
hitspark_world_hash = declare("hitspark_world_hash", c_uint64, POINTER(c_char))
hitspark_world_step = declare("hitspark_world_step", event_list, POINTER(c_char))
hitspark_world_record_normals = declare(
    "hitspark_world_record_normals",
    Status,
    POINTER(c_char),
    c_bool,
)
hitspark_world_tick = declare("hitspark_world_tick", c_uint64, POINTER(c_char))
hitspark_world_begin_step = declare("hitspark_world_begin_step", proposal_list, POINTER(c_char))
hitspark_world_finish_step = declare("hitspark_world_finish_step", event_list, POINTER(c_char))
hitspark_world_find_at = declare(
    "hitspark_world_find_at",
    found_list,
    POINTER(c_char),
    c_double,
    c_double,
    c_double,
    POINTER(filter),
)
hitspark_world_find_in = declare(
    "hitspark_world_find_in",
    found_list,
    POINTER(c_char),
    POINTER(collider),
    POINTER(filter),
)
hitspark_world_find_along = declare(
    "hitspark_world_find_along",
    found_list,
    POINTER(c_char),
    POINTER(ray),
    POINTER(filter),
)
hitspark_world_find_first = declare(
    "hitspark_world_find_first",
    POINTER(found),
    POINTER(c_char),
    POINTER(ray),
    POINTER(filter),
)
hitspark_world_find_nearest = declare(
    "hitspark_world_find_nearest",
    POINTER(found),
    POINTER(c_char),
    c_double,
    c_double,
    c_double,
    POINTER(filter),
)
hitspark_finds_create = declare("hitspark_finds_create", c_void_p)
hitspark_finds_destroy = declare("hitspark_finds_destroy", None, POINTER(c_char))
hitspark_world_find_at_each = declare(
    "hitspark_world_find_at_each",
    found_list,
    POINTER(c_char),
    POINTER(vec),
    c_size_t,
    POINTER(filter),
    POINTER(c_char),
)
hitspark_world_find_in_each = declare(
    "hitspark_world_find_in_each",
    found_list,
    POINTER(c_char),
    POINTER(collider),
    c_size_t,
    POINTER(filter),
    POINTER(c_char),
)
hitspark_world_find_along_each = declare(
    "hitspark_world_find_along_each",
    found_list,
    POINTER(c_char),
    POINTER(ray),
    c_size_t,
    POINTER(filter),
    POINTER(c_char),
)
hitspark_world_find_first_each = declare(
    "hitspark_world_find_first_each",
    found_list,
    POINTER(c_char),
    POINTER(ray),
    c_size_t,
    POINTER(filter),
    POINTER(c_char),
)
hitspark_world_find_nearest_each = declare(
    "hitspark_world_find_nearest_each",
    found_list,
    POINTER(c_char),
    POINTER(vec),
    c_size_t,
    POINTER(filter),
    POINTER(c_char),
)
hitspark_world_record_zones = declare(
    "hitspark_world_record_zones",
    Status,
    POINTER(c_char),
    c_bool,
)
hitspark_world_zones = declare("hitspark_world_zones", placed_zone_list, POINTER(c_char))
hitspark_version = declare("hitspark_version", c_char_p)
hitspark_simulation_version = declare("hitspark_simulation_version", c_uint32)
hitspark_instruction_set = declare("hitspark_instruction_set", c_char_p)
