// What the game does to the referee between steps.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

void forget_unused_trails(const Referee& referee, Entity& entity) {
  const auto any_in = [](const std::vector<Zone>& zones) {
    return std::any_of(zones.begin(), zones.end(), [](const Zone& zone) { return zone.trail; });
  };
  for (const Animation& animation : referee.model_of(entity).def().animations) {
    for (const Frame& frame : animation.frames) {
      if (any_in(frame.zones)) return;
    }
  }
  if (!any_in(entity.own_zones)) entity.trails = {};
}

}  // namespace

std::vector<Entity*> Referee::by_key() {
  std::vector<Entity*> all;
  all.reserve(entities.size());
  for (auto& [slot, entity] : entities) all.push_back(&entity);
  std::stable_sort(all.begin(), all.end(),
                   [](const Entity* a, const Entity* b) { return a->info.key < b->info.key; });
  return all;
}

void Referee::set_team_hits(int team, Teams hits) { team_hits[team] = hits; }

void Referee::set_walls(Fixed left, Fixed right) {
  left_wall = left;
  right_wall = right;
}

void Referee::spawn(EntityId id, const EntityDef& def) {
  const Model& model = models.at(def.model.value - 1);
  const Allegiance& allegiance = model.def().allegiance;
  Entity& entity = entities[id.slot];
  entity = {.id = id,
            .info = {.model = def.model,
                     .position = def.position,
                     .facing = def.facing,
                     .crowd = def.crowd,
                     .team = def.team.value_or(allegiance.team),
                     .owner = def.owner,
                     .key = def.key.value_or(spawned),
                     .user = def.user},
            .start = def.position,
            .has_model_allegiance = !def.team};
  ++spawned;
  const int health = def.health.value_or(model.def().health);
  if (health > 0 && !def.crowd) entity.info.health = entity.info.full_health = health;
  set_state(id, State::invulnerable, !def.team && allegiance.invulnerable);
  set_state(id, State::swept, def.swept);
  const Result<int> first = model.find_animation(def.animation.empty() ? "idle" : def.animation);
  start_animation(*this, entity, first ? *first : 0);
}

void Referee::remove(EntityId id) { at(id).info.removed = true; }

void Referee::kill(EntityId id) {
  Entity& entity = at(id);
  if (entity.info.dead) return;
  entity.info.dead = entity.kill_is_unreported = true;
  if (entity.info.health != no_health) entity.info.health = 0;
}

void Referee::move(EntityId id, Vec position) { at(id).info.position = position; }

void Referee::teleport(EntityId id, Vec position) {
  at(id).info.position = at(id).start = position;
  at(id).trails = {};
}

void Referee::set_facing(EntityId id, Facing facing) { at(id).info.facing = facing; }

void Referee::set_angle(EntityId id, Fixed angle) { at(id).info.angle = angle; }

void Referee::set_scale(EntityId id, Fixed scale) { at(id).info.scale = scale; }

void Referee::set_length(EntityId id, std::optional<Fixed> length) { at(id).info.length = length; }

void Referee::play(EntityId id, int animation) { start_animation(*this, at(id), animation); }

void Referee::set_frame(EntityId id, int frame) {
  hold_frame(at(id), {at(id).info.animation, frame});
}

void Referee::update(EntityId id, Vec position, std::optional<Facing> facing,
                     std::optional<std::uint32_t> frame) {
  move(id, position);
  if (facing) set_facing(id, *facing);
  if (frame) hold_frame(at(id), *find_frame(model_of(at(id)), *frame));
}

void Referee::set_state(EntityId id, State state, bool on) {
  const std::uint32_t bit = 1U << static_cast<unsigned>(state);
  std::uint32_t& states = at(id).info.states;
  states = on ? states | bit : states & ~bit;
}

void Referee::set_health(EntityId id, int health) {
  if (health == 0) return kill(id);
  Entity& entity = at(id);
  entity.info.health = health;
  entity.info.full_health = std::max(entity.info.full_health, health);
  entity.info.dead = entity.kill_is_unreported = false;
  for (Hurt& earlier : hurts) earlier.fatal = earlier.fatal && earlier.event.target != id;
}

void Referee::set_immunity(EntityId id, int ticks) { at(id).info.immunity = ticks; }

void Referee::set_team(EntityId id, int team) {
  Entity& entity = at(id);
  if (entity.has_model_allegiance && model_of(entity).def().allegiance.invulnerable) {
    set_state(id, State::invulnerable, false);
  }
  entity.has_model_allegiance = false;
  entity.info.team = team;
}

void Referee::set_hits(EntityId id, std::optional<Teams> hits) { at(id).hits = hits; }

void Referee::set_owner(EntityId id, EntityId owner) { at(id).info.owner = owner; }

void Referee::set_key(EntityId id, std::uint32_t key) { at(id).info.key = key; }

void Referee::set_user(EntityId id, std::uint64_t user) { at(id).info.user = user; }

void Referee::set_crowd(EntityId id, Members members) { at(id).members = std::move(members); }

void Referee::seek(EntityId id, int frame, int ticks) {
  at(id).flip_is_due = run_from(*this, at(id), frame, ticks);
}

void Referee::set_pause(EntityId id, int ticks) {
  Entity& entity = at(id);
  if (entity.info.pause == 0 || ticks == 0) entity.owes_a_hold = ticks != 0;
  entity.info.pause = ticks;
}

void Referee::new_swing(EntityId id) { at(id).swing_ended = true; }

void Referee::set_zones(EntityId id, const std::vector<Zone>& own) {
  at(id).own_zones = own;
  forget_unused_trails(*this, at(id));
}

void Referee::replace(ModelId id, const Model& model) {
  const Model old = std::exchange(models.at(id.value - 1), model);
  for (auto& [slot, entity] : entities) {
    if (entity.info.model != id) continue;
    carry_clock_over(*this, entity, old.def());
    entity.worn = std::min<std::int64_t>(entity.worn, model.def().knockdown_resistance.raw());
    forget_unused_trails(*this, entity);
    count("entity reloaded");
  }
}

void Referee::hurt(EntityId id, const Harm& harm) {
  EntityInfo& info = at(id).info;
  if (info.dead || info.removed || info.is(State::invulnerable)) return;
  const bool has_dealer =
      entities.contains(harm.attacker.slot) && at(harm.attacker).id == harm.attacker;
  const int damage = damage_between(has_dealer ? model_of(at(harm.attacker)).def() : ModelDef{},
                                    model_of(at(id)).def(), harm.damage, harm.type);
  if (info.health != no_health) info.health = std::clamp(info.health - damage, 0, info.full_health);
  info.dead = info.health == 0;
  hurts.push_back({{.kind = EventKind::hurt,
                    .attacker = harm.attacker,
                    .target = id,
                    .damage = damage,
                    .health = info.health,
                    .user = harm.user},
                   info.dead});
}

}  // namespace hitspark::test::referee
