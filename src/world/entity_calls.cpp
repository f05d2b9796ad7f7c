// The calls that make, read and change one entity, apart from where it stands.
#include "world/animation.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using combat::Fighter;
using detail::WorldData;

Status check_count(const char* name, int value, int most) {
  if (value >= 0 && value <= most) return {};
  return Error{ErrorCode::out_of_range, std::string(name) + " is " + std::to_string(value) +
                                            ", and must be from 0 to " + std::to_string(most)};
}

Status check_owner(const WorldData& world, EntityId owner) {
  if (!owner || world.entities.contains(owner)) return {};
  return Error{ErrorCode::stale_id, "the owner is gone"};
}

Status check_spawn(const WorldData& world, const EntityDef& def) {
  if (def.model.value - 1 >= world.catalog.models.size()) return world::unknown_model();
  const world::CatalogModel& model = world.catalog.models[def.model.value - 1];
  if (model.frame_count == 0) {
    return Error{ErrorCode::invalid_argument, "the model has no animation"};
  }
  if (def.crowd && model.pushes) {
    return Error{ErrorCode::unsupported, "a crowd's model cannot have a push zone"};
  }
  if (world.entities.count() == max_members) {
    return Error{ErrorCode::out_of_range, "the world has no room for another entity"};
  }
  if (def.team && team_bit(*def.team) == 0) return world::unknown_team(*def.team);
  if (!geometry::within(def.position, max_position)) return world::position_beyond_limit();
  if (Status status = check_owner(world, def.owner); !status) return status;
  return check_count("health", def.health.value_or(0), max_health);
}

Fighter fighter_for(const EntityDef& def, const ModelDef& model, std::uint32_t spawned) {
  Fighter fighter{.owner = def.owner ? def.owner : EntityId{},
                  .key = def.key.value_or(spawned),
                  .model = static_cast<std::uint16_t>(def.model.value - 1),
                  .team = static_cast<std::uint8_t>(def.team.value_or(model.allegiance.team)),
                  .crowd = def.crowd,
                  .model_allegiance = !def.team};
  const int health = def.health.value_or(model.health);
  if (health > 0 && !def.crowd) fighter.health = fighter.full_health = health;
  fighter.set(State::invulnerable, !def.team && model.allegiance.invulnerable);
  fighter.set(State::swept, def.swept);
  return fighter;
}

// For a change that affects who is searched against whom.
template <typename Change>
Status regroup(WorldData& world, EntityId id, Change change) {
  if (!world.entities.contains(id)) return world::id_error(world.entities, id);
  change(world.entities.fighters[id.slot]);
  world.roster.invalidate();
  return {};
}

}  // namespace

Result<EntityId> World::spawn(const EntityDef& def) {
  WorldData& world = *data_;
  if (const Status status = check_spawn(world, def); !status) return status.error();
  const world::CatalogModel& model = world.catalog.models[def.model.value - 1];
  const Result<int> animation =
      def.animation.empty() ? model.default_animation : model.model.find_animation(def.animation);
  if (!animation) return animation.error();

  const Fighter fighter = fighter_for(def, model.data->def, world.spawned++);
  world::Figure figure{.position = def.position,
                       .model = fighter.model,
                       .facing = def.facing == Facing::right ? Facing::right : Facing::left};
  world::start_animation(world.catalog, figure, *animation);
  world.chores |= figure.flip_due;
  world.roster.invalidate();
  return world.entities.add(figure, fighter, def.user);
}

Status World::remove(EntityId id) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  data_->entities.fighters[id.slot].removed = data_->chores = true;
  return {};
}

Status World::kill(EntityId id) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  Fighter& fighter = data_->entities.fighters[id.slot];
  if (fighter.dead) return {};
  fighter.dead = fighter.unreported_kill = data_->chores = true;
  fighter.health = std::min(fighter.health, 0);
  return {};
}

bool World::alive(EntityId id) const {
  const world::Entities& entities = data_->entities;
  return entities.contains(id) && !entities.fighters[id.slot].dead &&
         !entities.fighters[id.slot].removed;
}

Result<EntityInfo> World::get(EntityId id) const {
  const world::Entities& entities = data_->entities;
  if (!entities.contains(id)) return world::id_error(entities, id);
  const world::Figure& figure = entities.figures[id.slot];
  const Fighter& fighter = entities.fighters[id.slot];
  const world::Reshaping reshaping = entities.reshaping_of(id.slot);
  const world::CatalogFrame& frame = data_->catalog.frames[figure.frame];
  return EntityInfo{.model = {figure.model + 1U},
                    .position = figure.position,
                    .facing = figure.facing,
                    .angle = reshaping.angle,
                    .scale = reshaping.scale,
                    .length = reshaping.length == detect::own_length
                                  ? std::nullopt
                                  : std::optional(reshaping.length),
                    .animation = frame.animation,
                    .frame = static_cast<int>(figure.frame - frame.first),
                    .finished = figure.finished,
                    .pause = fighter.pause,
                    .immunity = fighter.immunity,
                    .health = fighter.health,
                    .full_health = fighter.full_health,
                    .dead = fighter.dead,
                    .removed = fighter.removed,
                    .crowd = fighter.crowd,
                    .team = fighter.team,
                    .owner = fighter.owner,
                    .key = fighter.key,
                    .user = entities.users[id.slot],
                    .states = fighter.states};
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

Status World::play(EntityId id, std::string_view animation) {
  if (!data_->entities.contains_solo(id)) return world::id_error(data_->entities, id);
  const Result<int> index = data_->model_of(id.slot).model.find_animation(animation);
  if (!index) return index.error();
  return play(id, *index);
}

Status World::play(EntityId id, int animation) {
  WorldData& world = *data_;
  if (!world.entities.contains_solo(id)) return world::id_error(world.entities, id);
  const auto count = static_cast<int>(world.model_of(id.slot).data->def.animations.size());
  if (Status status = check_count("animation", animation, count - 1); !status) return status;
  world::Figure& figure = world.entities.figures[id.slot];
  world::start_animation(world.catalog, figure, animation);
  world.chores |= figure.flip_due;
  return {};
}

Status World::set_frame(EntityId id, int frame) {
  if (!data_->entities.contains_solo(id)) return world::id_error(data_->entities, id);
  world::Figure& figure = data_->entities.figures[id.slot];
  const world::CatalogFrame& current = data_->catalog.frames[figure.frame];
  if (Status status = check_count("frame", frame, current.count - 1); !status) return status;
  world::hold_frame(figure, current.first + frame);
  return {};
}

Status World::set_state(EntityId id, State state, bool on) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  if (static_cast<int>(state) >= combat::state_count) {
    return Error{ErrorCode::invalid_argument, "there is no such state"};
  }
  Fighter& fighter = data_->entities.fighters[id.slot];
  if ((state == State::blasted || state == State::swept) && fighter.is(state) != on) {
    data_->roster.invalidate();
  }
  fighter.set(state, on);
  data_->entities.ever_swept |= fighter.is(State::swept);
  return {};
}

Status World::set_health(EntityId id, int health) {
  if (!data_->entities.contains_solo(id)) return world::id_error(data_->entities, id);
  if (Status status = check_count("health", health, max_health); !status) return status;
  if (health == 0) return kill(id);
  Fighter& fighter = data_->entities.fighters[id.slot];
  fighter.health = health;
  fighter.full_health = std::max(fighter.full_health, health);
  fighter.dead = fighter.unreported_kill = false;
  return {};
}

Status World::set_immunity(EntityId id, int ticks) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  if (Status status = check_count("immunity", ticks, max_ticks); !status) return status;
  data_->entities.fighters[id.slot].immunity = ticks;
  data_->reporter.watch_timers();
  return {};
}

Status World::set_team(EntityId id, int team) {
  if (team_bit(team) == 0) return world::unknown_team(team);
  return regroup(*data_, id, [&](Fighter& fighter) {
    if (fighter.model_allegiance && data_->rules.model_of(fighter).allegiance.invulnerable) {
      fighter.set(State::invulnerable, false);
    }
    fighter.model_allegiance = false;
    fighter.team = static_cast<std::uint8_t>(team);
  });
}

Status World::set_hits(EntityId id, std::optional<Teams> hits) {
  return regroup(*data_, id, [&](Fighter& fighter) {
    fighter.own_hits = hits.has_value();
    fighter.hits = hits.value_or(0);
  });
}

Status World::set_key(EntityId id, std::uint32_t key) {
  return regroup(*data_, id, [&](Fighter& fighter) {
    fighter.key = key;
    data_->entities.reorder();
  });
}

Status World::set_owner(EntityId id, EntityId owner) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  if (Status status = check_owner(*data_, owner); !status) return status;
  data_->entities.fighters[id.slot].owner = owner ? owner : EntityId{};
  return {};
}

Status World::set_user(EntityId id, std::uint64_t user) {
  if (!data_->entities.contains(id)) return world::id_error(data_->entities, id);
  data_->entities.users[id.slot] = user;
  return {};
}

}  // namespace hitspark
