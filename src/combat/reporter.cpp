#include "combat/reporter.hpp"

#include <algorithm>
#include <tuple>

#include "base/merge_sort.hpp"
#include "model/model_data.hpp"

namespace hitspark::combat {
namespace {

template <typename Entry>
const Entry* entry_for(const std::vector<Entry>& entries, const std::string& type) {
  const Entry* fallback = nullptr;
  for (const Entry& entry : entries) {
    if (entry.type == type) return &entry;
    if (entry.type.empty()) fallback = &entry;
  }
  return fallback;
}

template <typename Entry>
int scaled(int damage, const std::vector<Entry>& entries, const std::string& type) {
  const Entry* entry = entries.empty() ? nullptr : entry_for(entries, type);
  if (entry == nullptr) return damage;
  const std::int64_t result = damage * model::factor_steps(entry->factor) / model::factor_unit;
  return static_cast<int>(std::clamp<std::int64_t>(result, -max_health, max_health));
}

// Rounds up, so that any power at all fells a target with no resistance.
std::int64_t knockdown_power(const Attack& attack, const ModelDef& target) {
  const Defense* defense = entry_for(target.defense, attack.type);
  if (defense == nullptr) return attack.knockdown.raw();
  const std::int64_t product = attack.knockdown.raw() * model::factor_steps(defense->knockdown);
  return (std::max<std::int64_t>(product, 0) + model::factor_unit - 1) / model::factor_unit;
}

const std::string& flash_of(const Attack& attack, bool blocked, const ModelDef& attacker,
                            const ModelDef& target, Rules rules) {
  const std::string& named = blocked ? attack.block_flash : attack.hit_flash;
  if (!target.own_flashes) {
    if (!named.empty()) return named;
    if (!blocked && rules == Rules::openbor3) return attacker.hit_flash;
  }
  return blocked ? target.block_flash : target.hit_flash;
}

EventKind kind_of(Meeting meeting) {
  if (meeting == Meeting::body) return EventKind::hit;
  if (meeting == Meeting::guard) return EventKind::block;
  return meeting == Meeting::clash ? EventKind::clash : EventKind::touch;
}

Event event_of(const Contact& contact) {
  return {.kind = kind_of(contact.meeting),
          .facing = contact.attacker.facing,
          .attack_zone = contact.attack_zone,
          .target_zone = contact.target_zone,
          .attacker = contact.attacker.entity,
          .target = contact.target.entity,
          .attacker_member = contact.attacker.member,
          .target_member = contact.target.member,
          .point = contact.impact.point,
          .time = contact.impact.time,
          .attack = contact.attack};
}

Event kill_of(const Contact& contact, const Fighter& victim) {
  Event kill = event_of(contact);
  kill.kind = EventKind::kill;
  kill.health = victim.health;
  return kill;
}

}  // namespace

void Reporter::report_kill(EntityId victim, Vec position) {
  const Fighter& fighter = fighters_[victim.slot];
  kills_.push_back(
      {std::uint64_t{fighter.rank} << 32,
       {.kind = EventKind::kill, .target = victim, .point = position, .health = fighter.health}});
}

void Reporter::count_down_timers() {
  if (!std::exchange(timers_running_, false)) return;
  for (Fighter& fighter : fighters_) {
    if (fighter.pause > 0) --fighter.pause;
    if (fighter.immunity > 0) --fighter.immunity;
    if (fighter.refill > 0 && --fighter.refill == 0) fighter.worn = 0;
    timers_running_ |= (fighter.pause | fighter.immunity | fighter.refill) != 0;
  }
}

void Reporter::start_timer(std::int32_t& timer, std::int32_t steps) {
  timer = std::max(timer, steps);
  timers_running_ = true;
}

void Reporter::heal(std::span<const Contact> outcomes) {
  for (const Contact& contact : outcomes) {
    Fighter& target = fighters_[contact.target.entity.slot];
    if (!contact.is_strike() || target.health <= 0) continue;
    const int healing = std::max(-effect_of(contact).damage, 0);
    target.health = std::min(target.health + healing, target.full_health);
  }
}

void Reporter::take_damage(const Contact& contact, Fighter& target, int damage) {
  target.health = std::max(target.health - damage, 0);
  if (target.health > 0) return;
  target.dead = true;
  kills_.push_back({contact.target.order, kill_of(contact, target)});
}

// The hits on one target, the strongest first.
void Reporter::wear_down(std::span<const Knock> knocks) {
  Event& strongest = *knocks.front().hit;
  Fighter& target = fighters_[strongest.target.slot];
  const std::int64_t resistance = rules_.model_of(target).knockdown_resistance.raw();
  std::int64_t worn = target.worn.raw();
  bool blasts = strongest.attack->blast;
  for (const Knock& knock : knocks) {
    worn = std::min(worn + knock.power, resistance + 1);
    blasts |= knock.power > 0 && knock.hit->attack->blast;
  }
  if (worn <= resistance && !target.dead) {
    target.worn = Fixed::from_raw(static_cast<std::int32_t>(worn));
    target.refill = static_cast<std::uint16_t>(rules_.options.tick_rate + 1);
    timers_running_ = true;
    return;
  }
  target.worn = 0;
  target.refill = 0;
  target.set(State::falling, true);
  if (blasts) target.set(State::blasted, true);
  changes_.blasted |= blasts;
  strongest.knockdown = true;
}

void Reporter::knock_down() {
  knocks_.clear();
  for (Event& hit : events_) {
    if (hit.kind != EventKind::hit || hit.attack->knockdown == 0) continue;
    const Fighter& target = fighters_[hit.target.slot];
    if (!target.crowd)
      knocks_.push_back({&hit, knockdown_power(*hit.attack, rules_.model_of(target))});
  }
  const auto order = [](const Knock& knock) {
    return std::tuple(knock.hit->target.slot, -knock.power, !knock.hit->attack->blast, knock.hit);
  };
  std::sort(knocks_.begin(), knocks_.end(),
            [&](const Knock& a, const Knock& b) { return order(a) < order(b); });
  for (Knock* first = knocks_.begin(); first != knocks_.end();) {
    Knock* last = std::find_if(first, knocks_.end(), [first](const Knock& knock) {
      return knock.hit->target != first->hit->target;
    });
    wear_down({std::exchange(first, last), last});
  }
}

Reporter::Effect Reporter::effect_of(const Contact& contact) const {
  const Attack& attack = *contact.attack;
  const Fighter& attacker = fighters_[contact.attacker.entity.slot];
  const Fighter& target = fighters_[contact.target.entity.slot];
  const ModelDef& dealer = rules_.model_of(attacker);
  const ModelDef& taker = rules_.model_of(target);
  const Rules rules = rules_.options.rules;
  const bool blocked = contact.meeting == Meeting::guard;
  const bool pauses = !blocked || rules == Rules::standard;  // OpenBOR does not pause for a block.
  return {.attack = &attack,
          .target_model = target.model,
          .meeting = contact.meeting,
          .knocks = !blocked && attack.knockdown > 0,
          .damage = blocked ? attack.chip
                            : scaled(scaled(attack.damage, dealer.offense, attack.type),
                                     taker.defense, attack.type),
          .pause = pauses ? rules_.steps(attacker, attack.pause) : 0,
          .immunity = rules_.steps(attacker, attack.immunity),
          .flash = attack.no_flash ? "" : flash_of(attack, blocked, dealer, taker, rules).c_str(),
          .sound = (blocked ? attack.block_sound : attack.hit_sound).c_str()};
}

inline void Reporter::strike(const Contact& contact, Fighter& target, Effect& effect,
                             Event& event) {
  if (contact.attack != effect.attack || target.model != effect.target_model ||
      contact.meeting != effect.meeting) {
    effect = effect_of(contact);
  }
  event.damage = effect.damage;
  event.flash = effect.flash;
  event.sound = effect.sound;
  // The members of a crowd have no state of their own.
  if (effect.pause != 0) {
    Fighter& attacker = fighters_[contact.attacker.entity.slot];
    if (!attacker.crowd) start_timer(attacker.pause, effect.pause);
    if (!target.crowd) start_timer(target.pause, effect.pause);
  }
  if (effect.immunity != 0 && !target.crowd) start_timer(target.immunity, effect.immunity);
  if (target.health > 0 && effect.damage > 0) take_damage(contact, target, effect.damage);
  has_knocks_ |= effect.knocks;
}

void Reporter::destroy(const Contact& contact) {
  Fighter& bullet = fighters_[contact.attacker.entity.slot];
  if (!bullet.crowd) {
    bullet.removed = changes_.removed = true;
    if (bullet.dead) return;
    bullet.dead = true;
    bullet.health = std::min(bullet.health, 0);
  }
  Event kill = kill_of(contact, bullet);
  kill.target = kill.attacker;
  kill.target_member = kill.attacker_member;
  kill.target_zone = kill.attack_zone;
  kills_.push_back({contact.attacker.order, kill});
}

std::span<const Event> Reporter::apply(std::span<const Contact> outcomes,
                                       std::span<const Contact> destroyed) {
  changes_ = {};
  count_down_timers();
  events_.clear();
  Event* event = events_.resize(outcomes.size());
  // Healing comes before all damage, and falls after it, so that keys decide no life or fall.
  if (rules_.can_heal) heal(outcomes);
  Effect effect;
  for (const Contact& contact : outcomes) {
    Fighter& target = fighters_[contact.target.entity.slot];
    *event = event_of(contact);
    if (contact.is_strike()) strike(contact, target, effect, *event);
    event++->health = target.health;
  }
  if (std::exchange(has_knocks_, false)) knock_down();
  for (const Contact& contact : destroyed) destroy(contact);

  base::merge_sort(kills_.begin(), kills_.end(), scratch_,
                   [](const Kill& a, const Kill& b) { return a.order < b.order; });
  // A member of a crowd that clashed with two attacks is listed twice.
  kills_.end_at(std::unique(kills_.begin(), kills_.end(),
                            [](const Kill& a, const Kill& b) { return a.order == b.order; }));
  for (const Kill& kill : kills_) events_.push_back(kill.event);
  kills_.clear();
  return events_.view();
}

}  // namespace hitspark::combat
