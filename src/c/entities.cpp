#include <bit>

#include "c/world.hpp"

namespace hitspark::c {
namespace {

EntityDef entity_from_c(Call& call, const hitspark_entity_def& in) {
  return {.model = {in.model},
          .team = given(in.team, in.has_team),
          .position = from_c(in.position),
          .facing = facing_of(call, in.facing),
          .animation = text(in.animation),
          .health = given(in.health, in.has_health),
          .owner = id_of(in.owner),
          .key = given(in.key, in.has_key),
          .user = in.user,
          .swept = in.swept,
          .crowd = in.crowd};
}

hitspark_entity_info info_to_c(const EntityInfo& info) {
  return {.model = info.model.value,
          .facing = static_cast<hitspark_facing>(info.facing),
          .position = to_c(info.position),
          .angle = info.angle.to_double(),
          .scale = info.scale.to_double(),
          .length = info.length.value_or(0).to_double(),
          .animation = info.animation,
          .frame = info.frame,
          .pause = info.pause,
          .immunity = info.immunity,
          .health = info.health,
          .full_health = info.full_health,
          .team = info.team,
          .key = info.key,
          .owner = to_c(info.owner),
          .user = info.user,
          .states = info.states,
          .finished = info.finished,
          .removed = info.removed,
          .dead = info.dead,
          .crowd = info.crowd,
          .has_length = info.length.has_value(),
          .reserved = {}};
}

Status set_states(World& world, EntityId id, hitspark_states states, bool on) {
  // Only a stale id is refused, and that at the first bit.
  for (; states != 0; states -= std::bit_floor(states)) {
    const auto state = static_cast<State>(std::bit_width(states) - 1);
    if (Status status = world.set_state(id, state, on); !status) return status;
  }
  return {};
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_entity hitspark_world_spawn(hitspark_world* world, const hitspark_entity_def* def) {
  return guarded({world, __func__}, [&](Call& call) {
    const EntityDef entity = entity_from_c(call, call.read(def, "hitspark_entity_def"));
    return call.ok() ? to_c(call.take(world->world.spawn(entity))) : hitspark_entity{};
  });
}

bool hitspark_world_alive(const hitspark_world* world, hitspark_entity entity) {
  return guarded({world, __func__}, [&] { return world->world.alive(id_of(entity)); });
}

hitspark_status hitspark_world_get(const hitspark_world* world, hitspark_entity entity,
                                   hitspark_entity_info* info) {
  // Asking after an entity that is gone is no mistake, so it is not logged.
  return status_of({world, nullptr}, [&](Call& call) {
    const Result<EntityInfo> found = world->world.get(id_of(entity));
    if (call.accept(found) && call.has(info, "info")) *info = info_to_c(*found);
  });
}

uint64_t hitspark_world_user(const hitspark_world* world, hitspark_entity entity) {
  return guarded({world, __func__}, [&] { return world->world.user(id_of(entity)); });
}

hitspark_entity_list hitspark_world_entities(hitspark_world* world) {
  return guarded({world, __func__}, [&] {
    world->entities.clear();
    for (const EntityId id : world->world.entities()) world->entities.push_back(to_c(id));
    return list_of<hitspark_entity_list>(world->entities);
  });
}

hitspark_status hitspark_world_update(hitspark_world* world, const hitspark_entity* entities,
                                      const hitspark_crowd* values) {
  return status_of({world, __func__}, [&](Call& call) {
    const Crowd crowd = crowd_of(call, values);
    world->updated.clear();
    for (const hitspark_entity entity : call.array(entities, crowd.count, "entities")) {
      world->updated.push_back(id_of(entity));
    }
    return call.ok() ? world->world.update(world->updated, crowd) : Status();
  });
}

hitspark_status hitspark_world_set_states(hitspark_world* world, hitspark_entity entity,
                                          hitspark_states states, bool on) {
  return status_of({world, __func__}, [&](Call& call) {
    if (states == 0 || states >= 2 * HITSPARK_SWEPT) call.refuse("states", "has an unknown value");
    return call.ok() ? set_states(world->world, id_of(entity), states, on) : Status();
  });
}

hitspark_status hitspark_world_remove(hitspark_world* world, hitspark_entity entity) {
  return status_of({world, __func__}, [&] { return world->world.remove(id_of(entity)); });
}

hitspark_status hitspark_world_kill(hitspark_world* world, hitspark_entity entity) {
  return status_of({world, __func__}, [&] { return world->world.kill(id_of(entity)); });
}

HITSPARK_INLINE_CALLEES hitspark_status hitspark_world_move(hitspark_world* world,
                                                            hitspark_entity entity, double x,
                                                            double y, double z) {
  return status_of({world, __func__}, [&] { return world->world.move(id_of(entity), {x, y, z}); });
}

hitspark_status hitspark_world_teleport(hitspark_world* world, hitspark_entity entity, double x,
                                        double y, double z) {
  return status_of({world, __func__}, [&] {
    return world->world.teleport(id_of(entity), {x, y, z});
  });
}

hitspark_status hitspark_world_set_facing(hitspark_world* world, hitspark_entity entity,
                                          hitspark_facing facing) {
  return status_of({world, __func__}, [&](Call& call) {
    const Facing way = facing_of(call, facing);
    return call.ok() ? world->world.set_facing(id_of(entity), way) : Status();
  });
}

hitspark_status hitspark_world_set_angle(hitspark_world* world, hitspark_entity entity,
                                         double angle) {
  return status_of({world, __func__}, [&] { return world->world.set_angle(id_of(entity), angle); });
}

hitspark_status hitspark_world_set_scale(hitspark_world* world, hitspark_entity entity,
                                         double scale) {
  return status_of({world, __func__}, [&] { return world->world.set_scale(id_of(entity), scale); });
}

hitspark_status hitspark_world_set_length(hitspark_world* world, hitspark_entity entity,
                                          double length) {
  return status_of({world, __func__},
                   [&] { return world->world.set_length(id_of(entity), length); });
}

hitspark_status hitspark_world_reset_length(hitspark_world* world, hitspark_entity entity) {
  return status_of({world, __func__},
                   [&] { return world->world.set_length(id_of(entity), std::nullopt); });
}

hitspark_status hitspark_world_play(hitspark_world* world, hitspark_entity entity,
                                    const char* animation) {
  return status_of({world, __func__},
                   [&] { return world->world.play(id_of(entity), text(animation)); });
}

hitspark_status hitspark_world_play_index(hitspark_world* world, hitspark_entity entity,
                                          int32_t animation) {
  return status_of({world, __func__}, [&] { return world->world.play(id_of(entity), animation); });
}

hitspark_status hitspark_world_set_frame(hitspark_world* world, hitspark_entity entity,
                                         int32_t frame) {
  return status_of({world, __func__}, [&] { return world->world.set_frame(id_of(entity), frame); });
}

hitspark_status hitspark_world_seek(hitspark_world* world, hitspark_entity entity, int32_t frame,
                                    int32_t ticks) {
  return status_of({world, __func__},
                   [&] { return world->world.seek(id_of(entity), frame, ticks); });
}

hitspark_status hitspark_world_set_pause(hitspark_world* world, hitspark_entity entity,
                                         int32_t ticks) {
  return status_of({world, __func__}, [&] { return world->world.set_pause(id_of(entity), ticks); });
}

hitspark_status hitspark_world_new_swing(hitspark_world* world, hitspark_entity entity) {
  return status_of({world, __func__}, [&] { return world->world.new_swing(id_of(entity)); });
}

hitspark_status hitspark_world_set_zones(hitspark_world* world, hitspark_entity entity,
                                         const hitspark_zone* zones, size_t count) {
  return status_of({world, __func__}, [&](Call& call) {
    call.convert_into(world->own_zones, zones, call.size(count, max_zones, "the count of zones"),
                      "zones", zone_from_c);
    return call.ok() ? world->world.set_zones(id_of(entity), world->own_zones) : Status();
  });
}

hitspark_status hitspark_world_hurt(hitspark_world* world, hitspark_entity entity,
                                    const hitspark_harm* harm) {
  return status_of({world, __func__}, [&](Call& call) {
    const hitspark_harm& in = call.read(harm, "hitspark_harm");
    const Harm done{in.damage, text(in.type), id_of(in.attacker), in.user};
    return call.ok() ? world->world.hurt(id_of(entity), done) : Status();
  });
}

hitspark_status hitspark_world_set_health(hitspark_world* world, hitspark_entity entity,
                                          int32_t health) {
  return status_of({world, __func__},
                   [&] { return world->world.set_health(id_of(entity), health); });
}

hitspark_status hitspark_world_set_immunity(hitspark_world* world, hitspark_entity entity,
                                            int32_t ticks) {
  return status_of({world, __func__},
                   [&] { return world->world.set_immunity(id_of(entity), ticks); });
}

hitspark_status hitspark_world_set_team(hitspark_world* world, hitspark_entity entity,
                                        int32_t team) {
  return status_of({world, __func__}, [&] { return world->world.set_team(id_of(entity), team); });
}

hitspark_status hitspark_world_set_hits(hitspark_world* world, hitspark_entity entity,
                                        hitspark_teams hits) {
  return status_of({world, __func__}, [&] { return world->world.set_hits(id_of(entity), hits); });
}

hitspark_status hitspark_world_reset_hits(hitspark_world* world, hitspark_entity entity) {
  return status_of({world, __func__},
                   [&] { return world->world.set_hits(id_of(entity), std::nullopt); });
}

hitspark_status hitspark_world_set_owner(hitspark_world* world, hitspark_entity entity,
                                         hitspark_entity owner) {
  return status_of({world, __func__},
                   [&] { return world->world.set_owner(id_of(entity), id_of(owner)); });
}

hitspark_status hitspark_world_set_key(hitspark_world* world, hitspark_entity entity,
                                       uint32_t key) {
  return status_of({world, __func__}, [&] { return world->world.set_key(id_of(entity), key); });
}

hitspark_status hitspark_world_set_user(hitspark_world* world, hitspark_entity entity,
                                        uint64_t user) {
  return status_of({world, __func__}, [&] { return world->world.set_user(id_of(entity), user); });
}

hitspark_status hitspark_world_set_crowd(hitspark_world* world, hitspark_entity entity,
                                         const hitspark_crowd* members) {
  return status_of({world, __func__}, [&](Call& call) {
    const Crowd crowd = crowd_of(call, members);
    return call.ok() ? world->world.set_crowd(id_of(entity), crowd) : Status();
  });
}
