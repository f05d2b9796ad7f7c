// The filters that need no memory: what it would mean if two zones touched. They run before the
// exact test, which costs more.
#pragma once

#include "combat/contact.hpp"
#include "model/zone_table.hpp"

namespace hitspark::combat {

/// Whether teams and owners let the two parties of the contact meet.
inline bool may_meet(const Fighter& attacker, Teams hits, const Fighter& target,
                     const Contact& contact) {
  return (hits >> target.team & 1) != 0 && contact.attacker.order != contact.target.order &&
         attacker.owner != contact.target.entity;
}

inline bool reaches(const Attack& attack, const Fighter& target) {
  return attack.ground != (target.is(State::lying) ? Ground::never : Ground::only);
}

/// For two that `may_meet`. `active` is an attack zone or a sensor of bodies.
/// Clashes are decided apart, since the same two zones can also meet as a counter.
inline Meeting meeting_of(const Fighter& attacker, const model::PosedZone& active,
                          const Fighter& target, const model::PosedZone& passive) {
  if (active.role == Role::sensor) {
    const bool senses = passive.role == Role::body && !attacker.dead && !target.dead;
    return senses ? Meeting::sensed_body : Meeting::nothing;
  }
  const Attack& attack = *active.attack;
  if (!attacker.attacks_are_live() || (attack.categories & passive.meets) == 0) {
    return Meeting::nothing;
  }
  if (passive.role == Role::sensor) return target.dead ? Meeting::nothing : Meeting::sensed_attack;
  if (!target.can_be_hit() || !reaches(attack, target)) return Meeting::nothing;
  if (passive.role == Role::body) return Meeting::body;
  if (passive.role == Role::guard) return attack.unblockable ? Meeting::nothing : Meeting::guard;
  return attack.counter && target.attacks_are_live() ? Meeting::body : Meeting::nothing;
}

/// Whether the blocking state turns a hit into a block.
inline bool blocks_by_state(const Rulebook& rules, const Fighter& target, const Contact& hit) {
  return target.is(State::blocking) && !hit.attack->unblockable &&
         (hit.attacker.facing != hit.target.facing || rules.model_of(target).blocks_behind);
}

inline bool would_clash(const Fighter& attacker, const model::PosedZone& active,
                        const Fighter& target, const model::PosedZone& passive) {
  return passive.role == Role::attack && active.role == Role::attack && active.attack->clash &&
         passive.attack->clash && attacker.attacks_are_live() && target.attacks_are_live();
}

}  // namespace hitspark::combat
