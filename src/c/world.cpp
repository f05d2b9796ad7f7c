#include "c/world.hpp"

#include <new>

namespace hitspark::c {

void log_failure(const hitspark_world* world, const char* function) noexcept {
  if (world == nullptr || world->first_error) return;
  const hitspark_error& last = *hitspark_last_error();
  hitspark_world::FirstError& first = world->first_error.emplace();
  first.error = {last.status, last.line, "", "out of memory", {}};
  try {
    first.error.file = first.file.assign(last.file).c_str();
    first.error.text = first.text.assign(function).append(": ").append(last.text).c_str();
  } catch (const std::bad_alloc&) {
    first.error.status = HITSPARK_OUT_OF_MEMORY;
  }
}

}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

uint32_t hitspark_entity_slot(hitspark_entity entity) { return id_of(entity).slot; }

hitspark_world* hitspark_world_create(const hitspark_world_def* def) {
  return guarded([&] {
    const hitspark_world_def in = checked_or_default(def, "hitspark_world_def");
    const WorldOptions options{given(in.tick_rate).value_or(WorldOptions{}.tick_rate),
                               rules_of(in.rules)};
    return new hitspark_world{take(World::create(options))};
  });
}

void hitspark_world_destroy(hitspark_world* world) { delete world; }

hitspark_model_id hitspark_world_add(hitspark_world* world, const hitspark_model* model) {
  return guarded(world,
                 [&] { return take(world_of(world).add(required(model, "model").model)).value; });
}

hitspark_status hitspark_world_replace(hitspark_world* world, hitspark_model_id id,
                                       const hitspark_model* model) {
  return status_of(world,
                   [&] { return world_of(world).replace({id}, required(model, "model").model); });
}

hitspark_model* hitspark_world_model(const hitspark_world* world, hitspark_model_id model) {
  return guarded(world, [&] { return new hitspark_model{take(world_of(world).model({model}))}; });
}

hitspark_status hitspark_world_set_team_hits(hitspark_world* world, int32_t team,
                                             hitspark_teams hits) {
  return status_of(world, [&] { return world_of(world).set_team_hits(team, hits); });
}

hitspark_status hitspark_world_set_walls(hitspark_world* world, double left, double right) {
  return status_of(world, [&] { return world_of(world).set_walls(left, right); });
}

const hitspark_error* hitspark_world_first_error(const hitspark_world* world) {
  return guarded([&] {
    const auto& first = required(world, "world").first_error;
    return first ? &first->error : nullptr;
  });
}

hitspark_status hitspark_world_clear_first_error(hitspark_world* world) {
  return status_of([&] {
    required(world, "world").first_error.reset();
    return Status();
  });
}

size_t hitspark_world_snapshot_size(const hitspark_world* world) {
  return guarded(world, [&] { return world_of(world).snapshot_size(); });
}

size_t hitspark_snapshot_bound(size_t entities, size_t remembered_hits) {
  return guarded([&] {
    check_size(entities, PTRDIFF_MAX, "entities");
    check_size(remembered_hits, PTRDIFF_MAX, "remembered_hits");
    return World::snapshot_bound(entities, remembered_hits);
  });
}

size_t hitspark_world_save(const hitspark_world* world, void* buffer, size_t size) {
  return guarded(world, [&] {
    return take(
        world_of(world).save(array(static_cast<std::byte*>(buffer), size, "buffer", PTRDIFF_MAX)));
  });
}

hitspark_status hitspark_world_restore(hitspark_world* world, const void* snapshot, size_t size) {
  return status_of(world,
                   [&] { return world_of(world).restore(bytes_of(snapshot, size, "snapshot")); });
}

uint64_t hitspark_world_hash(const hitspark_world* world) {
  return guarded(world, [&] { return world_of(world).hash(); });
}
