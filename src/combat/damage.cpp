#include "combat/damage.hpp"

#include <algorithm>
#include <tuple>

namespace hitspark::combat {
namespace {

Event kill_by(const Contacts& contacts, const Contact& contact, int health, std::int64_t user) {
  Event kill{.kind = EventKind::kill, .health = health, .user = user};
  describe(contacts, contact, kill);
  return kill;
}

}  // namespace

bool change_health(Entity& entity, int damage) {
  if (entity.health <= 0) return false;
  entity.health = std::clamp(entity.health - damage, 0, entity.full_health);
  entity.dead = entity.health == 0;
  return entity.dead;
}

bool Damage::apply(std::span<Event> events) {
  started_timer_ = false;
  TermsReader terms(rules_, contacts_);
  if ((contacts_.needs & model::needs::damage) != 0) {
    // Healing comes before all damage, and falls after it, so that keys decide no life or fall.
    heal(events);
    for (std::size_t i = 0; i < events.size(); ++i) {
      const Contact& contact = contacts_.list[i];
      if ((contact.needs & model::needs::damage) != 0)
        strike(contact, terms.of(contact), events[i]);
    }
    knock_down();
  }
  for (const Contact& blow : contacts_.last_blows) destroy_attacker(blow, terms.of(blow).user);
  return started_timer_;
}

void Damage::heal(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.damage < 0) change_health(entities_[event.target.slot], event.damage);
  }
}

void Damage::start_timer(std::int32_t& timer, std::int32_t steps) {
  timer = std::max(timer, steps);
  started_timer_ |= steps != 0;
}

void Damage::strike(const Contact& contact, const Terms& terms, Event& event) {
  // The members of a crowd have no state of their own.
  if (event.attacker_member == no_member && terms.attacker_pause != 0) {
    start_timer(entities_[event.attacker.slot].pause, terms.attacker_pause);
  }
  if (event.target_member != no_member) return;
  Entity& target = entities_[event.target.slot];
  start_timer(target.pause, terms.target_pause);
  start_timer(target.immunity, terms.immunity);
  if (terms.damage > 0 && change_health(target, terms.damage)) {
    list_.add_kill({entities_.order_of(event.target.slot), 0},
                   kill_by(contacts_, contact, 0, terms.user));
  }
  event.health = target.health;
  if (terms.knocks) knocks_.push_back({&event, terms.power});
}

void Damage::knock_down() {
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
  knocks_.clear();
}

// The hits on one target, the strongest first.
void Damage::wear_down(std::span<const Knock> knocks) {
  Event& strongest = *knocks.front().hit;
  const std::uint32_t slot = strongest.target.slot;
  Entity& target = entities_[slot];
  const std::int64_t resistance = rules_.def_of(target.model).knockdown_resistance.raw();
  std::int64_t worn = entities_.details(slot).worn.raw();
  bool blasts = strongest.attack->blast;
  for (const Knock& knock : knocks) {
    worn = std::min(worn + knock.power, resistance + 1);
    blasts |= knock.power > 0 && knock.hit->attack->blast;
  }
  strongest.knockdown = worn > resistance || target.dead;
  if (strongest.knockdown) {
    target.set(State::falling, true);
    if (blasts) target.set(State::blasted, true);
    if (!entities_.has_details()) return;
  }
  Details& details = entities_.edit_details(slot);
  details.worn = Fixed::from_raw(strongest.knockdown ? 0 : static_cast<std::int32_t>(worn));
  details.refill = static_cast<std::uint16_t>(strongest.knockdown ? 0 : rules_.tick_rate + 1);
  started_timer_ |= !strongest.knockdown;
}

void Damage::destroy_attacker(const Contact& last_blow, std::int64_t user) {
  const Party& party = contacts_.attacker_of(last_blow);
  Entity& bullet = entities_[party.id.slot];
  if (bullet.solo) {
    bullet.removed = true;
    entities_.list_as_due(party.id.slot);
    if (bullet.dead) return;
    bullet.dead = true;
    bullet.health = std::min(bullet.health, 0);
  }
  Contact on_itself = last_blow;
  on_itself.target = on_itself.attacker;
  on_itself.target_zone = on_itself.attack_zone;
  list_.add_kill({entities_.order_of(party.id.slot), party.key},
                 kill_by(contacts_, on_itself, bullet.health, user));
}

}  // namespace hitspark::combat
