#include "c/world.hpp"

namespace hitspark::c {

void log_failure(const hitspark_world& world, const char* function) noexcept {
  if (!world.first_error) world.first_error.emplace().set_within(function, *hitspark_last_error());
}

}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

uint32_t hitspark_entity_slot(hitspark_entity entity) { return id_of(entity).slot; }

hitspark_world* hitspark_world_create(const hitspark_world_def* def) {
  return guarded([&](Call& call) {
    const hitspark_world_def& in = call.read_or_default(def, "hitspark_world_def");
    const WorldOptions options{given(in.tick_rate).value_or(WorldOptions{}.tick_rate),
                               rules_of(call, in.rules)};
    return call.make<hitspark_world>(World::create(options));
  });
}

void hitspark_world_destroy(hitspark_world* world) { delete world; }

hitspark_model_id hitspark_world_add(hitspark_world* world, const hitspark_model* model) {
  return guarded({world, __func__}, [&](Call& call) {
    return call.has(model, "model") ? call.take(world->world.add(model->model)).value : 0;
  });
}

hitspark_status hitspark_world_replace(hitspark_world* world, hitspark_model_id id,
                                       const hitspark_model* model) {
  return status_of({world, __func__}, [&](Call& call) {
    return call.has(model, "model") ? world->world.replace({id}, model->model) : Status();
  });
}

hitspark_model* hitspark_world_model(const hitspark_world* world, hitspark_model_id model) {
  return guarded({world, __func__}, [&](Call& call) {
    return call.make<hitspark_model>(world->world.model({model}));
  });
}

hitspark_status hitspark_world_set_team_hits(hitspark_world* world, int32_t team,
                                             hitspark_teams hits) {
  return status_of({world, __func__}, [&] { return world->world.set_team_hits(team, hits); });
}

hitspark_status hitspark_world_set_walls(hitspark_world* world, double left, double right) {
  return status_of({world, __func__}, [&] { return world->world.set_walls(left, right); });
}

const hitspark_error* hitspark_world_first_error(const hitspark_world* world) {
  return guarded({world, nullptr},
                 [&] { return world->first_error ? &world->first_error->error : nullptr; });
}

hitspark_status hitspark_world_clear_first_error(hitspark_world* world) {
  return status_of({world, nullptr}, [&] { world->first_error.reset(); });
}

size_t hitspark_world_snapshot_size(const hitspark_world* world) {
  return guarded({world, __func__}, [&] { return world->world.snapshot_size(); });
}

size_t hitspark_snapshot_bound(size_t entities, size_t remembered_hits) {
  return guarded([&](Call& call) {
    const std::size_t most_entities = call.size(entities, PTRDIFF_MAX, "entities");
    return World::snapshot_bound(most_entities,
                                 call.size(remembered_hits, PTRDIFF_MAX, "remembered_hits"));
  });
}

size_t hitspark_world_save(const hitspark_world* world, void* buffer, size_t size) {
  return guarded({world, __func__}, [&](Call& call) {
    const auto bytes = call.array(static_cast<std::byte*>(buffer), size, "buffer", PTRDIFF_MAX);
    return call.take(world->world.save(bytes));
  });
}

hitspark_status hitspark_world_restore(hitspark_world* world, const void* snapshot, size_t size) {
  return status_of({world, __func__}, [&](Call& call) {
    const std::span<const std::byte> bytes = call.bytes(snapshot, size, "snapshot");
    return call.ok() ? world->world.restore(bytes) : Status();
  });
}

uint64_t hitspark_world_hash(const hitspark_world* world) {
  return guarded({world, __func__}, [&] { return world->world.hash(); });
}
