// What the contacts that count do to the referee's entities, and the events that say so.
#include <algorithm>
#include <cmath>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

constexpr std::int64_t factor_unit = 10'000;

// The entry for the type, or else the one with no type, or else one that changes nothing.
template <typename Entry>
Entry entry_for(const std::vector<Entry>& entries, const std::string& type) {
  for (const std::string& wanted : {type, std::string()}) {
    for (const Entry& entry : entries) {
      if (entry.type == wanted) return entry;
    }
  }
  return {};
}

int scaled(int damage, double factor) {
  const std::int64_t product = damage * std::llround(factor * factor_unit) / factor_unit;
  return static_cast<int>(std::clamp<std::int64_t>(product, -max_health, max_health));
}

const ModelDef& def_of(const Referee& referee, const Party* party) {
  return referee.model_of(*party->entity).def();
}

int damage_of(const Referee& referee, const Contact& strike) {
  const Attack& attack = strike.attack();
  if (strike.outcome == Outcome::block) return attack.chip;
  const Offense offense = entry_for(def_of(referee, strike.attacker).offense, attack.type);
  const Defense defense = entry_for(def_of(referee, strike.target).defense, attack.type);
  return scaled(scaled(attack.damage, offense.factor), defense.factor);
}

const char* flash_of(const Referee& referee, const Contact& strike) {
  const Attack& attack = strike.attack();
  const ModelDef& target = def_of(referee, strike.target);
  const bool blocked = strike.outcome == Outcome::block;
  const std::string& named = blocked ? attack.block_flash : attack.hit_flash;
  const std::string& targets_own = blocked ? target.block_flash : target.hit_flash;
  if (attack.no_flash) return "";
  if (target.own_flashes) return targets_own.c_str();
  if (!named.empty()) return named.c_str();
  const bool attackers_own = !blocked && referee.options.rules == Rules::openbor3;
  return (attackers_own ? def_of(referee, strike.attacker).hit_flash : targets_own).c_str();
}

Event event_of(EventKind kind, const Contact& contact) {
  return {.kind = kind,
          .facing = contact.attacker->placement.facing,
          .attack_zone = contact.attack_zone->index,
          .target_zone = contact.target_zone->index,
          .attacker = contact.attacker->entity->id,
          .target = contact.target->entity->id,
          .attacker_member = contact.attacker->member,
          .target_member = contact.target->member,
          .point = contact.impact.point,
          .time = contact.impact.time,
          .health = contact.target->info().health,
          .attack = contact.attack_zone->attack};
}

// Members have no state.
void start_timers(const Referee& referee, const Contact& strike) {
  EntityInfo& attacker = strike.attacker->entity->info;
  EntityInfo& target = strike.target->entity->info;
  const auto steps = [&](int ticks) { return steps_of(referee, *strike.attacker->entity, ticks); };
  const bool pauses = strike.outcome == Outcome::hit || referee.options.rules == Rules::standard;
  const int pause = pauses ? steps(strike.attack().pause) : 0;
  if (!attacker.crowd) attacker.pause = std::max(attacker.pause, pause);
  if (target.crowd) return;
  target.pause = std::max(target.pause, pause);
  target.immunity = std::max(target.immunity, steps(strike.attack().immunity));
}

Event strike_target(Referee& referee, const Contact& strike, Kills& kills) {
  const int damage = damage_of(referee, strike);
  EntityInfo& target = strike.target->entity->info;
  if (damage > 0 && target.health > 0) {
    target.health = std::max(target.health - damage, 0);
    if (target.health == 0) {
      target.dead = true;
      kills.emplace(strike.target->order(), event_of(EventKind::kill, strike));
      referee.count("kill by damage");
    }
  }
  start_timers(referee, strike);

  const bool blocked = strike.outcome == Outcome::block;
  Event event = event_of(blocked ? EventKind::block : EventKind::hit, strike);
  event.damage = damage;
  event.flash = flash_of(referee, strike);
  event.sound = (blocked ? strike.attack().block_sound : strike.attack().hit_sound).c_str();
  return event;
}

void count_kind(Referee& referee, const Contact& contact) {
  constexpr std::string_view names[] = {"sensed body", "sensed attack", "clash", "block", "hit"};
  referee.count(names[static_cast<int>(contact.outcome)]);
  const Role met = contact.target_zone->zone->role;
  if (contact.outcome == Outcome::block && met == Role::body) referee.count("block by state");
  if (contact.outcome == Outcome::hit && met == Role::attack) referee.count("counter");
  if (contact.impact.time != end_of_tick) referee.count("swept contact");
  if (contact.attacker->info().crowd) referee.count("member as attacker");
  if (contact.target->info().crowd) referee.count("member as target");
  if (contact.attacker->info().dead) referee.count("dead attacker");
}

// Rounded up, so that any power at all fells a target with no resistance.
std::int64_t power_of(const Attack& attack, const ModelDef& target) {
  const double factor = entry_for(target.defense, attack.type).knockdown;
  const std::int64_t product = attack.knockdown.raw() * std::llround(factor * factor_unit);
  return (std::max<std::int64_t>(product, 0) + factor_unit - 1) / factor_unit;
}

void wear_down(Referee& referee, Entity& target, const std::vector<Event*>& hits) {
  const ModelDef& model = referee.model_of(target).def();
  const auto strength = [&](const Event* hit) {
    return std::pair(power_of(*hit->attack, model), hit->attack->blast);
  };
  Event* strongest = hits.front();
  bool blasts = false;
  for (Event* hit : hits) {
    const std::int64_t power = power_of(*hit->attack, model);
    target.worn += power;
    blasts = blasts || (power > 0 && hit->attack->blast);
    if (strength(hit) > strength(strongest)) strongest = hit;
  }
  if (target.worn <= model.knockdown_resistance.raw() && !target.info.dead) {
    target.steps_to_refill = referee.options.tick_rate + 1;
    referee.count("knockdown withstood");
    return;
  }
  target.worn = target.steps_to_refill = 0;
  strongest->knockdown = true;
  referee.set_state(target.id, State::falling, true);
  referee.count("knockdown");
  if (blasts || strongest->attack->blast) {
    referee.set_state(target.id, State::blasted, true);
    referee.count("blast");
  }
}

void destroy_attacker(Referee& referee, Contact contact, Kills& kills) {
  const Party& bullet = *contact.attacker;
  if (bullet.can_be_remembered()) referee.memory.destroyed.insert(bullet.name());
  if (EntityInfo& info = bullet.entity->info; !info.crowd) {
    info.removed = true;
    if (info.dead) return;
    info.dead = true;
    if (info.health != no_health) info.health = 0;
  }
  contact.target = contact.attacker;
  contact.target_zone = contact.attack_zone;
  kills.emplace(bullet.order(), event_of(EventKind::kill, contact));
  referee.count("self-destruction");
}

}  // namespace

void heal(Referee& referee, const Contacts& contacts) {
  for (const Contact& contact : contacts) {
    EntityInfo& target = contact.target->entity->info;
    const int healing = contact.is_strike() ? -damage_of(referee, contact) : 0;
    if (healing <= 0 || target.health <= 0) continue;
    if (target.health < target.full_health) referee.count("healing");
    target.health = std::min(target.health + healing, target.full_health);
  }
}

std::vector<Event> deal_damage(Referee& referee, const Contacts& contacts, Kills& kills) {
  std::vector<Event> events;
  for (const Contact& contact : contacts) count_kind(referee, contact);
  for (const Contact& contact : contacts) {
    const EventKind harmless =
        contact.outcome == Outcome::clash ? EventKind::clash : EventKind::touch;
    events.push_back(contact.is_strike() ? strike_target(referee, contact, kills)
                                         : event_of(harmless, contact));
  }
  return events;
}

void knock_down(Referee& referee, std::vector<Event>& events) {
  std::map<Entity*, std::vector<Event*>> by_target;
  for (Event& event : events) {
    if (event.kind != EventKind::hit || event.attack->knockdown == 0) continue;
    Entity& target = referee.at(event.target);
    if (!target.info.crowd) by_target[&target].push_back(&event);
  }
  for (const auto& [target, hits] : by_target) wear_down(referee, *target, hits);
}

void self_destruct(Referee& referee, const Contacts& used_up, const Contacts& contacts,
                   Kills& kills) {
  for (const Contact& strike : used_up) destroy_attacker(referee, strike, kills);
  for (const Contact& clash : contacts) {
    if (clash.outcome != Outcome::clash) continue;
    for (const Contact& side : {clash, clash.reversed()}) {
      if (side.attack().self_destruct) destroy_attacker(referee, side, kills);
    }
  }
}

}  // namespace hitspark::test::referee
