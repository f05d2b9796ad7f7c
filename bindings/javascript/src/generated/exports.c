// Made from bindings/api.json by bindings/generate. Do not edit.
// clang-format off
#include <hitspark/hitspark.h>

#define EXPORT(name) __attribute__((export_name(#name)))

EXPORT(last_error) const hitspark_error * js_last_error(void) { return hitspark_last_error(); }
EXPORT(mask_create) hitspark_mask * js_mask_create(const hitspark_mask_def * def) { return hitspark_mask_create(def); }
EXPORT(mask_destroy) void js_mask_destroy(hitspark_mask * mask) { hitspark_mask_destroy(mask); }
EXPORT(mask_bounds) hitspark_pixel_rect js_mask_bounds(const hitspark_mask * mask) { return hitspark_mask_bounds(mask); }
EXPORT(mask_solid) bool js_mask_solid(const hitspark_mask * mask, int32_t column, int32_t row) { return hitspark_mask_solid(mask, column, row); }
EXPORT(mask_overlaps) bool js_mask_overlaps(const hitspark_mask * a, const hitspark_mask * b, int32_t dx, int32_t dy) { return hitspark_mask_overlaps(a, b, dx, dy); }
EXPORT(overlaps) bool js_overlaps(const hitspark_collider * a, const hitspark_collider * b) { return hitspark_overlaps(a, b); }
EXPORT(contact) bool js_contact(const hitspark_collider * a, const hitspark_collider * b, hitspark_vec * point) { return hitspark_contact(a, b, point); }
EXPORT(sweep) bool js_sweep(const hitspark_collider * a, const hitspark_collider * b, hitspark_impact * impact) { return hitspark_sweep(a, b, impact); }
EXPORT(separation) bool js_separation(const hitspark_collider * a, const hitspark_collider * b, hitspark_separation_result * result) { return hitspark_separation(a, b, result); }
EXPORT(contact_normal) bool js_contact_normal(const hitspark_collider * a, const hitspark_collider * b, hitspark_vec * normal) { return hitspark_contact_normal(a, b, normal); }
EXPORT(sweep_normal) bool js_sweep_normal(const hitspark_collider * a, const hitspark_collider * b, hitspark_vec * normal) { return hitspark_sweep_normal(a, b, normal); }
EXPORT(model_create) hitspark_model * js_model_create(const hitspark_model_def * def) { return hitspark_model_create(def); }
EXPORT(model_destroy) void js_model_destroy(hitspark_model * model) { hitspark_model_destroy(model); }
EXPORT(model_get) hitspark_status js_model_get(const hitspark_model * model, hitspark_model_info * info) { return hitspark_model_get(model, info); }
EXPORT(model_animation) hitspark_status js_model_animation(const hitspark_model * model, int32_t index, hitspark_animation_info * info) { return hitspark_model_animation(model, index, info); }
EXPORT(model_find_animation) hitspark_status js_model_find_animation(const hitspark_model * model, const char * name, hitspark_animation_info * info) { return hitspark_model_find_animation(model, name, info); }
EXPORT(model_frame_ticks) int32_t js_model_frame_ticks(const hitspark_model * model, int32_t animation, int32_t frame) { return hitspark_model_frame_ticks(model, animation, frame); }
EXPORT(model_zones) hitspark_zone_list js_model_zones(const hitspark_model * model, int32_t animation, int32_t frame) { return hitspark_model_zones(model, animation, frame); }
EXPORT(model_find_attack) hitspark_status js_model_find_attack(const hitspark_model * model, const char * name, hitspark_attack * attack) { return hitspark_model_find_attack(model, name, attack); }
EXPORT(detector_create) hitspark_detector * js_detector_create(void) { return hitspark_detector_create(); }
EXPORT(detector_destroy) void js_detector_destroy(hitspark_detector * detector) { hitspark_detector_destroy(detector); }
EXPORT(detect) hitspark_pair_list js_detect(hitspark_detector * detector, const hitspark_side * attackers, const hitspark_side * targets) { return hitspark_detect(detector, attackers, targets); }
EXPORT(level_create) hitspark_level * js_level_create(const hitspark_level_def * def) { return hitspark_level_create(def); }
EXPORT(level_from_rows) hitspark_level * js_level_from_rows(const char *const * rows, size_t count, int32_t tile_width, int32_t tile_height) { return hitspark_level_from_rows(rows, count, tile_width, tile_height); }
EXPORT(level_from_image) hitspark_level * js_level_from_image(const hitspark_mask_def * image) { return hitspark_level_from_image(image); }
EXPORT(level_destroy) void js_level_destroy(hitspark_level * level) { hitspark_level_destroy(level); }
EXPORT(level_grid) hitspark_tile_grid js_level_grid(const hitspark_level * level) { return hitspark_level_grid(level); }
EXPORT(level_tile) hitspark_tile js_level_tile(const hitspark_level * level, int32_t column, int32_t row) { return hitspark_level_tile(level, column, row); }
EXPORT(level_fingerprint) uint64_t js_level_fingerprint(const hitspark_level * level) { return hitspark_level_fingerprint(level); }
EXPORT(model_read) hitspark_model * js_model_read(const void * bytes, size_t size, const char * name, const hitspark_load_options * options) { return hitspark_model_read(bytes, size, name, options); }
EXPORT(model_write) size_t js_model_write(const hitspark_model * model, char * buffer, size_t size) { return hitspark_model_write(model, buffer, size); }
EXPORT(level_read) hitspark_level * js_level_read(const void * bytes, size_t size, const char * name, const hitspark_load_options * options) { return hitspark_level_read(bytes, size, name, options); }
EXPORT(level_write) size_t js_level_write(const hitspark_level * level, char * buffer, size_t size) { return hitspark_level_write(level, buffer, size); }
EXPORT(model_notes) hitspark_note_list js_model_notes(const hitspark_model * model) { return hitspark_model_notes(model); }
EXPORT(level_notes) hitspark_note_list js_level_notes(const hitspark_level * level) { return hitspark_level_notes(level); }
EXPORT(mul_div) double js_mul_div(double a, double b, double c) { return hitspark_mul_div(a, b, c); }
EXPORT(sqrt) double js_sqrt(double value) { return hitspark_sqrt(value); }
EXPORT(sin) double js_sin(double degrees, double length) { return hitspark_sin(degrees, length); }
EXPORT(cos) double js_cos(double degrees, double length) { return hitspark_cos(degrees, length); }
EXPORT(atan2) double js_atan2(double y, double x) { return hitspark_atan2(y, x); }
EXPORT(normal_dot) double js_normal_dot(const hitspark_vec * normal, const hitspark_vec * motion) { return hitspark_normal_dot(normal, motion); }
EXPORT(normal_reflect) hitspark_vec js_normal_reflect(const hitspark_vec * normal, const hitspark_vec * motion) { return hitspark_normal_reflect(normal, motion); }
EXPORT(normal_times) hitspark_vec js_normal_times(const hitspark_vec * normal, double length) { return hitspark_normal_times(normal, length); }
EXPORT(entity_slot) uint32_t js_entity_slot(double entity) { return hitspark_entity_slot(entity); }
EXPORT(world_create) hitspark_world * js_world_create(const hitspark_world_def * def) { return hitspark_world_create(def); }
EXPORT(world_destroy) void js_world_destroy(hitspark_world * world) { hitspark_world_destroy(world); }
EXPORT(world_add) hitspark_model_id js_world_add(hitspark_world * world, const hitspark_model * model) { return hitspark_world_add(world, model); }
EXPORT(world_replace) hitspark_status js_world_replace(hitspark_world * world, hitspark_model_id id, const hitspark_model * model) { return hitspark_world_replace(world, id, model); }
EXPORT(world_model) hitspark_model * js_world_model(const hitspark_world * world, hitspark_model_id model) { return hitspark_world_model(world, model); }
EXPORT(world_set_team_hits) hitspark_status js_world_set_team_hits(hitspark_world * world, int32_t team, hitspark_teams hits) { return hitspark_world_set_team_hits(world, team, hits); }
EXPORT(world_set_walls) hitspark_status js_world_set_walls(hitspark_world * world, double left, double right) { return hitspark_world_set_walls(world, left, right); }
EXPORT(world_set_level) hitspark_status js_world_set_level(hitspark_world * world, const hitspark_level * level) { return hitspark_world_set_level(world, level); }
EXPORT(world_level) hitspark_level * js_world_level(const hitspark_world * world) { return hitspark_world_level(world); }
EXPORT(world_tile) hitspark_tile js_world_tile(const hitspark_world * world, int32_t column, int32_t row) { return hitspark_world_tile(world, column, row); }
EXPORT(world_set_tile) hitspark_status js_world_set_tile(hitspark_world * world, int32_t column, int32_t row, hitspark_tile tile) { return hitspark_world_set_tile(world, column, row, tile); }
EXPORT(world_carve) size_t js_world_carve(hitspark_world * world, const hitspark_collider * shape, uint32_t solids) { return hitspark_world_carve(world, shape, solids); }
EXPORT(world_spawn) double js_world_spawn(hitspark_world * world, const hitspark_entity_def * def) { return hitspark_world_spawn(world, def); }
EXPORT(world_remove) hitspark_status js_world_remove(hitspark_world * world, double entity) { return hitspark_world_remove(world, entity); }
EXPORT(world_kill) hitspark_status js_world_kill(hitspark_world * world, double entity) { return hitspark_world_kill(world, entity); }
EXPORT(world_alive) bool js_world_alive(const hitspark_world * world, double entity) { return hitspark_world_alive(world, entity); }
EXPORT(world_get) hitspark_status js_world_get(const hitspark_world * world, double entity, hitspark_entity_info * info) { return hitspark_world_get(world, entity, info); }
EXPORT(world_user) double js_world_user(const hitspark_world * world, double entity) { return hitspark_world_user(world, entity); }
EXPORT(world_entities) hitspark_entity_list js_world_entities(hitspark_world * world) { return hitspark_world_entities(world); }
EXPORT(world_move) hitspark_status js_world_move(hitspark_world * world, double entity, double x, double y, double z) { return hitspark_world_move(world, entity, x, y, z); }
EXPORT(world_teleport) hitspark_status js_world_teleport(hitspark_world * world, double entity, double x, double y, double z) { return hitspark_world_teleport(world, entity, x, y, z); }
EXPORT(world_set_facing) hitspark_status js_world_set_facing(hitspark_world * world, double entity, hitspark_facing facing) { return hitspark_world_set_facing(world, entity, facing); }
EXPORT(world_set_angle) hitspark_status js_world_set_angle(hitspark_world * world, double entity, double angle) { return hitspark_world_set_angle(world, entity, angle); }
EXPORT(world_set_scale) hitspark_status js_world_set_scale(hitspark_world * world, double entity, double scale) { return hitspark_world_set_scale(world, entity, scale); }
EXPORT(world_set_length) hitspark_status js_world_set_length(hitspark_world * world, double entity, double length) { return hitspark_world_set_length(world, entity, length); }
EXPORT(world_reset_length) hitspark_status js_world_reset_length(hitspark_world * world, double entity) { return hitspark_world_reset_length(world, entity); }
EXPORT(world_play) hitspark_status js_world_play(hitspark_world * world, double entity, const char * animation) { return hitspark_world_play(world, entity, animation); }
EXPORT(world_play_index) hitspark_status js_world_play_index(hitspark_world * world, double entity, int32_t animation) { return hitspark_world_play_index(world, entity, animation); }
EXPORT(world_set_frame) hitspark_status js_world_set_frame(hitspark_world * world, double entity, int32_t frame) { return hitspark_world_set_frame(world, entity, frame); }
EXPORT(world_seek) hitspark_status js_world_seek(hitspark_world * world, double entity, int32_t frame, int32_t ticks) { return hitspark_world_seek(world, entity, frame, ticks); }
EXPORT(world_set_pause) hitspark_status js_world_set_pause(hitspark_world * world, double entity, int32_t ticks) { return hitspark_world_set_pause(world, entity, ticks); }
EXPORT(world_new_swing) hitspark_status js_world_new_swing(hitspark_world * world, double entity) { return hitspark_world_new_swing(world, entity); }
EXPORT(world_set_zones) hitspark_status js_world_set_zones(hitspark_world * world, double entity, const hitspark_zone * zones, size_t count) { return hitspark_world_set_zones(world, entity, zones, count); }
EXPORT(world_update) hitspark_status js_world_update(hitspark_world * world, const hitspark_entity * entities, const hitspark_crowd * values) { return hitspark_world_update(world, entities, values); }
EXPORT(world_set_states) hitspark_status js_world_set_states(hitspark_world * world, double entity, hitspark_states states, bool on) { return hitspark_world_set_states(world, entity, states, on); }
EXPORT(world_set_health) hitspark_status js_world_set_health(hitspark_world * world, double entity, int32_t health) { return hitspark_world_set_health(world, entity, health); }
EXPORT(world_hurt) hitspark_status js_world_hurt(hitspark_world * world, double entity, const hitspark_harm * harm) { return hitspark_world_hurt(world, entity, harm); }
EXPORT(world_set_immunity) hitspark_status js_world_set_immunity(hitspark_world * world, double entity, int32_t ticks) { return hitspark_world_set_immunity(world, entity, ticks); }
EXPORT(world_set_team) hitspark_status js_world_set_team(hitspark_world * world, double entity, int32_t team) { return hitspark_world_set_team(world, entity, team); }
EXPORT(world_set_hits) hitspark_status js_world_set_hits(hitspark_world * world, double entity, hitspark_teams hits) { return hitspark_world_set_hits(world, entity, hits); }
EXPORT(world_reset_hits) hitspark_status js_world_reset_hits(hitspark_world * world, double entity) { return hitspark_world_reset_hits(world, entity); }
EXPORT(world_set_owner) hitspark_status js_world_set_owner(hitspark_world * world, double entity, double owner) { return hitspark_world_set_owner(world, entity, owner); }
EXPORT(world_set_key) hitspark_status js_world_set_key(hitspark_world * world, double entity, uint32_t key) { return hitspark_world_set_key(world, entity, key); }
EXPORT(world_set_user) hitspark_status js_world_set_user(hitspark_world * world, double entity, double user) { return hitspark_world_set_user(world, entity, user); }
EXPORT(world_set_crowd) hitspark_status js_world_set_crowd(hitspark_world * world, double entity, const hitspark_crowd * members) { return hitspark_world_set_crowd(world, entity, members); }
EXPORT(world_snapshot_size) size_t js_world_snapshot_size(const hitspark_world * world) { return hitspark_world_snapshot_size(world); }
EXPORT(snapshot_bound) size_t js_snapshot_bound(size_t entities, size_t remembered_hits) { return hitspark_snapshot_bound(entities, remembered_hits); }
EXPORT(world_save) size_t js_world_save(const hitspark_world * world, void * buffer, size_t size) { return hitspark_world_save(world, buffer, size); }
EXPORT(world_restore) hitspark_status js_world_restore(hitspark_world * world, const void * snapshot, size_t size) { return hitspark_world_restore(world, snapshot, size); }
EXPORT(world_hash) uint64_t js_world_hash(const hitspark_world * world) { return hitspark_world_hash(world); }
EXPORT(world_step) hitspark_event_list js_world_step(hitspark_world * world) { return hitspark_world_step(world); }
EXPORT(world_record_normals) hitspark_status js_world_record_normals(hitspark_world * world, bool on) { return hitspark_world_record_normals(world, on); }
EXPORT(world_tick) double js_world_tick(const hitspark_world * world) { return hitspark_world_tick(world); }
EXPORT(world_begin_step) hitspark_proposal_list js_world_begin_step(hitspark_world * world) { return hitspark_world_begin_step(world); }
EXPORT(world_finish_step) hitspark_event_list js_world_finish_step(hitspark_world * world) { return hitspark_world_finish_step(world); }
EXPORT(world_find_at) hitspark_found_list js_world_find_at(hitspark_world * world, double x, double y, double z, const hitspark_filter * filter) { return hitspark_world_find_at(world, x, y, z, filter); }
EXPORT(world_find_in) hitspark_found_list js_world_find_in(hitspark_world * world, const hitspark_collider * collider, const hitspark_filter * filter) { return hitspark_world_find_in(world, collider, filter); }
EXPORT(world_find_along) hitspark_found_list js_world_find_along(hitspark_world * world, const hitspark_ray * ray, const hitspark_filter * filter) { return hitspark_world_find_along(world, ray, filter); }
EXPORT(world_find_first) const hitspark_found * js_world_find_first(hitspark_world * world, const hitspark_ray * ray, const hitspark_filter * filter) { return hitspark_world_find_first(world, ray, filter); }
EXPORT(world_find_nearest) const hitspark_found * js_world_find_nearest(hitspark_world * world, double x, double y, double z, const hitspark_filter * filter) { return hitspark_world_find_nearest(world, x, y, z, filter); }
EXPORT(finds_create) hitspark_finds * js_finds_create(void) { return hitspark_finds_create(); }
EXPORT(finds_destroy) void js_finds_destroy(hitspark_finds * finds) { hitspark_finds_destroy(finds); }
EXPORT(world_find_at_each) hitspark_found_list js_world_find_at_each(hitspark_world * world, const hitspark_vec * points, size_t count, const hitspark_filter * filter, hitspark_finds * into) { return hitspark_world_find_at_each(world, points, count, filter, into); }
EXPORT(world_find_in_each) hitspark_found_list js_world_find_in_each(hitspark_world * world, const hitspark_collider * colliders, size_t count, const hitspark_filter * filter, hitspark_finds * into) { return hitspark_world_find_in_each(world, colliders, count, filter, into); }
EXPORT(world_find_along_each) hitspark_found_list js_world_find_along_each(hitspark_world * world, const hitspark_ray * rays, size_t count, const hitspark_filter * filter, hitspark_finds * into) { return hitspark_world_find_along_each(world, rays, count, filter, into); }
EXPORT(world_find_first_each) hitspark_found_list js_world_find_first_each(hitspark_world * world, const hitspark_ray * rays, size_t count, const hitspark_filter * filter, hitspark_finds * into) { return hitspark_world_find_first_each(world, rays, count, filter, into); }
EXPORT(world_find_nearest_each) hitspark_found_list js_world_find_nearest_each(hitspark_world * world, const hitspark_vec * points, size_t count, const hitspark_filter * filter, hitspark_finds * into) { return hitspark_world_find_nearest_each(world, points, count, filter, into); }
EXPORT(world_record_zones) hitspark_status js_world_record_zones(hitspark_world * world, bool on) { return hitspark_world_record_zones(world, on); }
EXPORT(world_zones) hitspark_placed_zone_list js_world_zones(hitspark_world * world) { return hitspark_world_zones(world); }
EXPORT(version) const char * js_version(void) { return hitspark_version(); }
EXPORT(simulation_version) uint32_t js_simulation_version(void) { return hitspark_simulation_version(); }
EXPORT(instruction_set) const char * js_instruction_set(void) { return hitspark_instruction_set(); }
