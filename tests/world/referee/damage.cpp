// What the contacts that count do to the referee's entities, and the events that say so.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

const ModelDef& def_of(const Referee& referee, const Party* party) {
  return referee.model_of(*party->entity).def();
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

// Members have no state.
void start_timers(const Contact& contact) {
  EntityInfo& attacker = contact.attacker->entity->info;
  EntityInfo& target = contact.target->entity->info;
  if (!attacker.crowd) attacker.pause = std::max(attacker.pause, contact.terms.attacker_pause);
  if (target.crowd) return;
  target.pause = std::max(target.pause, contact.terms.target_pause);
  target.immunity = std::max(target.immunity, contact.terms.immunity);
}

Event strike_target(Referee& referee, const Contact& strike, Kills& kills) {
  const int damage = strike.terms.damage;
  EntityInfo& target = strike.target->entity->info;
  if (damage > 0 && target.health > 0) {
    target.health = std::max(target.health - damage, 0);
    if (target.health == 0) {
      target.dead = true;
      kills.emplace(strike.target->order(), event_of(EventKind::kill, strike));
      referee.count("kill by damage");
    }
  }

  const bool blocked = strike.outcome == Outcome::block;
  Event event = event_of(blocked ? EventKind::block : EventKind::hit, strike);
  event.damage = damage;
  event.flash = flash_of(referee, strike);
  event.sound = (blocked ? strike.attack().block_sound : strike.attack().hit_sound).c_str();
  return event;
}

void count_kind(Referee& referee, const Contact& contact) {
  constexpr std::string_view names[] = {"sensed body", "sensed attack", "clash",
                                        "block",       "hit",           "solid"};
  referee.count(names[static_cast<int>(contact.outcome)]);
  const Role met = contact.target_zone->zone->role;
  if (contact.outcome == Outcome::block && met == Role::body) referee.count("block by state");
  if (contact.outcome == Outcome::hit && met == Role::attack) referee.count("counter");
  if (contact.impact.time != end_of_tick) referee.count("swept contact");
  if (contact.attacker->info().crowd) referee.count("member as attacker");
  if (contact.target->info().crowd) referee.count("member as target");
  if (contact.is_strike() && contact.group() != 0) referee.count("strike of another group");
  if (contact.attack_zone->index >= contact.attacker->frame->zones.size())
    referee.count("contact of an own zone");
  if (contact.attack_zone->trail &&
      !sweep(contact.attack_zone->collider, contact.target_zone->collider))
    referee.count("contact of a trail alone");
  if (contact.attacker->info().dead) referee.count("dead attacker");
}

/// Each hit's power, and its event.
using Knocks = std::vector<std::pair<std::int64_t, Event*>>;

void wear_down(Referee& referee, Entity& target, const Knocks& knocks) {
  const ModelDef& model = referee.model_of(target).def();
  auto [greatest, strongest] = knocks.front();
  bool blasts = false;
  for (const auto& [power, hit] : knocks) {
    target.worn += power;
    blasts = blasts || (power > 0 && hit->attack->blast);
    if (std::pair(power, hit->attack->blast) > std::pair(greatest, strongest->attack->blast)) {
      greatest = power;
      strongest = hit;
    }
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
    const int healing = -contact.terms.damage;
    if (healing <= 0 || target.health <= 0) continue;
    if (target.health < target.full_health) referee.count("healing");
    target.health = std::min(target.health + healing, target.full_health);
  }
}

std::vector<Event> deal_damage(Referee& referee, const Contacts& contacts, Kills& kills) {
  std::vector<Event> events;
  for (const Contact& contact : contacts) count_kind(referee, contact);
  for (const Contact& contact : contacts) {
    if (contact.outcome == Outcome::solid) {
      events.push_back(solid_event(*contact.attacker, contact.attack_zone->index, contact.solid));
      events.back().attack = &contact.attack();
      continue;
    }
    const EventKind harmless =
        contact.outcome == Outcome::clash ? EventKind::clash : EventKind::touch;
    events.push_back(contact.is_strike() ? strike_target(referee, contact, kills)
                                         : event_of(harmless, contact));
    events.back().normal = normal_of(referee, contact);
    start_timers(contact);
  }
  return events;
}

void knock_down(Referee& referee, const Contacts& contacts, std::vector<Event>& events) {
  std::map<Entity*, Knocks> by_target;
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    const std::optional<std::int64_t> power = contacts[i].terms.power;
    Entity* target = contacts[i].target->entity;
    if (power && !target->info.crowd) by_target[target].emplace_back(*power, &events[i]);
  }
  for (const auto& [target, hits] : by_target) wear_down(referee, *target, hits);
}

void self_destruct(Referee& referee, const Contacts& used_up, const Contacts& contacts,
                   Kills& kills) {
  for (const Contact& strike : used_up) destroy_attacker(referee, strike, kills);
  for (const Contact& contact : contacts) {
    if (contact.outcome != Outcome::clash && contact.outcome != Outcome::solid) continue;
    for (const Contact& side : {contact, contact.reversed()}) {
      if (side.attack().self_destruct) destroy_attacker(referee, side, kills);
    }
  }
}

}  // namespace hitspark::test::referee
