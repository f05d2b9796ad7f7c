// The calls that make, read and change one entity, apart from where it stands and what it shows.
#include "world/animation.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::change_entity;
using world::check_count;
using world::Entity;

Status check_owner(const WorldData& world, EntityId owner) {
  if (!owner || world.entities.contains(owner)) return {};
  return Error{ErrorCode::stale_id, "the owner is gone"};
}

Status check_spawn(const WorldData& world, const EntityDef& def) {
  if (world.proposing) return world::step_is_open();
  if (def.model.value - 1 >= world.models.size()) return world::unknown_model();
  const detail::ModelData& model = *world.rules.models[def.model.value - 1];
  if (model.frames.empty()) return Error{ErrorCode::invalid_argument, "the model has no animation"};
  if (def.crowd && (model.uses & model::uses::pushing) != 0) {
    return Error{ErrorCode::unsupported, "a crowd's model cannot have a push zone"};
  }
  if (world.entities.count() == max_members) {
    return Error{ErrorCode::out_of_range, "the world has no room for another entity"};
  }
  if (def.team && team_bit(*def.team) == 0) return world::check_team(*def.team);
  if (!geometry::within(def.position, max_position)) return world::position_beyond_limit();
  if (Status status = check_owner(world, def.owner); !status) return status;
  return check_count("health", def.health.value_or(0), max_health);
}

Entity entity_for(const EntityDef& def, const ModelDef& model, std::uint64_t spawned) {
  Entity entity{.position = def.position,
                .start = def.position,
                .key = def.key.value_or(static_cast<std::uint32_t>(spawned)),
                .facing = def.facing == Facing::right ? Facing::right : Facing::left,
                .key_wraps = static_cast<std::uint8_t>(def.key ? 0 : spawned >> 32),
                .model = static_cast<std::uint16_t>(def.model.value - 1),
                .team = static_cast<std::uint8_t>(def.team.value_or(model.allegiance.team)),
                .present = true,
                .solo = !def.crowd,
                .model_allegiance = !def.team};
  const int health = def.health.value_or(model.health);
  if (health > 0 && !def.crowd) entity.health = entity.full_health = health;
  entity.set(State::invulnerable, !def.team && model.allegiance.invulnerable);
  entity.set(State::swept, def.swept);
  return entity;
}

// Converts to the EntityInfo where a Result holds it, so that each field is written once: a game
// may ask this of every entity in every tick.
struct InfoOf {
  const WorldData& world;
  std::uint32_t slot;

  HITSPARK_INLINE operator EntityInfo() const {
    const Entity& entity = world.entities[slot];
    const model::PoseFacts& pose = world.model_of(slot).poses[entity.pose()];
    const auto [angle, scale, length] =
        entity.reshaped ? world.entities.reshaping_of(slot) : world::Reshaping{};
    return {.model = {entity.model + 1U},
            .position = entity.position,
            .facing = entity.facing,
            .angle = angle,
            .scale = scale,
            .length = length != detect::own_length ? std::optional(length) : std::nullopt,
            .animation = pose.animation,
            .frame = pose.frame,
            .finished = entity.finished,
            .pause = entity.pause,
            .immunity = entity.immunity,
            .health = entity.health,
            .full_health = entity.full_health,
            .dead = entity.dead,
            .removed = entity.removed,
            .crowd = !entity.solo,
            .team = entity.team,
            .owner = entity.owned ? world.entities.details(slot).owner : EntityId{},
            .key = entity.key,
            .user = world.entities.users[slot],
            .states = entity.states};
  }
};

void kill_now(WorldData& world, std::uint32_t slot) {
  Entity& entity = world.entities[slot];
  if (entity.dead) return;
  entity.dead = entity.unreported_kill = true;
  entity.health = std::min(entity.health, 0);
  world.entities.list_as_due(slot);
}

}  // namespace

Result<EntityId> World::spawn(const EntityDef& def) {
  WorldData& world = *data_;
  if (const Status status = check_spawn(world, def); !status) return status.error();
  const detail::ModelData& model = *world.rules.models[def.model.value - 1];
  const Result<int> animation =
      def.animation.empty() ? model.first_animation
                            : world.models[def.model.value - 1].find_animation(def.animation);
  if (!animation) return animation.error();

  const std::uint32_t slot =
      world.entities.add(entity_for(def, model.def, world.spawned++), def.user);
  world.entities.set_owner(slot, def.owner);
  world.update_uses(slot);
  world::start_animation(world, slot, *animation);
  world.index.note_change(slot);
  return world.entities.id_of(slot);
}

Status World::remove(EntityId id) {
  return change_entity(*data_, "remove", id, [&](Entity& entity) {
    entity.removed = true;
    data_->entities.list_as_due(id.slot);
  });
}

Status World::kill(EntityId id) {
  return change_entity(*data_, "kill", id, [&](Entity&) { kill_now(*data_, id.slot); });
}

bool World::alive(EntityId id) const {
  const world::Entities& entities = data_->entities;
  return entities.contains(id) && !entities[id.slot].dead && !entities[id.slot].removed;
}

Result<EntityInfo> World::get(EntityId id) const {
  const world::Entities& entities = data_->entities;
  if (!entities.contains(id)) return world::id_error(entities, id);
  return detail::Access::make<Result<EntityInfo>>(std::in_place, InfoOf{*data_, id.slot});
}

std::uint64_t World::user(EntityId id) const {
  return data_->entities.contains(id) ? data_->entities.users[id.slot] : 0;
}

std::span<const EntityId> World::entities() {
  data_->listed.clear();
  for (const std::uint32_t slot : data_->entities.by_key()) {
    data_->listed.push_back(data_->entities.id_of(slot));
  }
  return data_->listed.view();
}

Status World::set_state(EntityId id, State state, bool on) {
  return change_entity(*data_, "set_state", id, [&](Entity& entity) -> Status {
    if (static_cast<int>(state) >= combat::state_count) {
      return Error{ErrorCode::invalid_argument, "there is no such state"};
    }
    entity.set(state, on);
    data_->update_uses(id.slot);
    return {};
  });
}

Status World::set_health(EntityId id, int health) {
  return world::change_solo(*data_, "set_health", id, [&](Entity& entity) -> Status {
    if (Status status = check_count("health", health, max_health); !status) return status;
    if (health == 0) {
      kill_now(*data_, id.slot);
      return {};
    }
    if (entity.removed) {
      return Error{ErrorCode::invalid_argument,
                   "the entity is spent or removed, and goes at the next step"};
    }
    for (world::Hurt& hurt : entity.dead ? std::span(data_->hurts.begin(), data_->hurts.end())
                                         : std::span<world::Hurt>()) {
      if (hurt.target == id) hurt.fatal = 0;
    }
    entity.health = health;
    entity.full_health = std::max(entity.full_health, health);
    entity.dead = entity.unreported_kill = false;
    return {};
  });
}

Status World::hurt(EntityId id, const Harm& harm) {
  WorldData& world = *data_;
  return change_entity(world, "hurt", id, [&](Entity& entity) -> Status {
    if (!entity.solo) return world::id_error(world.entities, id);
    if (harm.damage < -max_health || harm.damage > max_health) {
      return Error{ErrorCode::out_of_range, "damage must be within 1000000000 of zero"};
    }
    if (entity.dead || entity.removed || entity.is(State::invulnerable)) return {};
    const ModelDef* dealer =
        world.entities.contains(harm.attacker) ? &world.model_of(harm.attacker.slot).def : nullptr;
    const int damage =
        combat::scaled_damage(harm.damage, harm.type, dealer, world.model_of(id.slot).def);
    const bool fatal = combat::change_health(entity, damage);
    world.hurts.push_back({id, harm.attacker, damage, entity.health, harm.user, fatal});
    return {};
  });
}

Status World::set_immunity(EntityId id, int ticks) {
  return change_entity(*data_, "set_immunity", id, [&](Entity& entity) {
    Status status = check_count("immunity", ticks, max_ticks);
    if (status) entity.immunity = ticks;
    data_->timers_running = true;
    return status;
  });
}

Status World::set_team(EntityId id, int team) {
  if (const Status status = world::check_team(team); !status)
    return data_->fail("set_team", status.error());
  return change_entity(*data_, "set_team", id, [&](Entity& entity) {
    if (entity.model_allegiance && data_->model_of(id.slot).def.allegiance.invulnerable) {
      entity.set(State::invulnerable, false);
    }
    entity.model_allegiance = false;
    entity.team = static_cast<std::uint8_t>(team);
    data_->index.note_change(id.slot);
  });
}

Status World::set_hits(EntityId id, std::optional<Teams> hits) {
  return change_entity(*data_, "set_hits", id, [&](Entity& entity) {
    if (hits || entity.own_hits) data_->entities.edit_details(id.slot).hits = hits.value_or(0);
    entity.own_hits = hits.has_value();
  });
}

Status World::set_key(EntityId id, std::uint32_t key) {
  return change_entity(*data_, "set_key", id,
                       [&](Entity&) { data_->entities.set_key(id.slot, key); });
}

Status World::set_owner(EntityId id, EntityId owner) {
  return change_entity(*data_, "set_owner", id, [&](Entity&) {
    Status status = check_owner(*data_, owner);
    if (status) data_->entities.set_owner(id.slot, owner);
    return status;
  });
}

Status World::set_user(EntityId id, std::uint64_t user) {
  return change_entity(*data_, "set_user", id,
                       [&](Entity&) { data_->entities.users[id.slot] = user; });
}

}  // namespace hitspark
