// The filters that need no memory: whether it would mean anything if two zones touched, and if not,
// why. They run before the exact test, which costs more.
#pragma once

#include "combat/contact.hpp"
#include "combat/miss.hpp"
#include "combat/rulebook.hpp"

namespace hitspark::combat {

inline bool is_owned_by(const EntityTable& entities, const Party& party, const Party& owner) {
  return party.is(Party::choosy) && entities.details(party.id.slot).owner == owner.id;
}

/// For two different parties, and the teams that the attacker hits.
inline Miss check_teams(const EntityTable& entities, const Party& attacker, Teams hits,
                        const Party& target) {
  if ((hits >> target.team & 1) == 0) return Miss::team;
  return is_owned_by(entities, attacker, target) ? Miss::owner : Miss::none;
}

/// Whether an attack strikes a zone, or is sensed by it.
inline Miss check_attack(const Party& attacker, const Attack& attack, const Party& target,
                         const Zone& zone) {
  if (!attacker.is(Party::attacking)) return Miss::inert;
  if (zone.role == Role::push || zone.senses_bodies) return Miss::role;
  if (zone.role == Role::guard && attack.unblockable) return Miss::role;
  if (zone.role == Role::attack && !(attack.counter && target.is(Party::attacking))) {
    return Miss::role;
  }
  if (!target.is(Party::alive)) return Miss::dead;
  if (zone.role != Role::sensor) {
    if (!target.is(Party::hittable)) return Miss::immune;
    if (target.is(Party::lying) && attack.ground == Ground::never) return Miss::lying;
    if (!target.is(Party::lying) && attack.ground == Ground::only) return Miss::standing;
  }
  return (attack.categories & zone.meets) == 0 ? Miss::category : Miss::none;
}

/// For an attack that passed `check_attack`. The blocking state turns a hit into a block.
inline Meeting meeting_of(const Rulebook& rules, const Party& attacker, const Attack& attack,
                          const Party& target, Role role) {
  if (role == Role::sensor) return Meeting::sensed_attack;
  const bool blocks =
      role == Role::guard ||
      (target.is(Party::blocking) && !attack.unblockable &&
       (attacker.pose.facing != target.pose.facing || rules.def_of(target.model).blocks_behind));
  return blocks ? Meeting::block : Meeting::hit;
}

/// For two attack zones. Categories play no part.
inline bool would_clash(const EntityTable& entities, const Party& attacker, const Attack& attack,
                        const Party& target, const Attack& target_attack) {
  return attack.clash && target_attack.clash && attacker.is(Party::attacking) &&
         target.is(Party::attacking) && !is_owned_by(entities, target, attacker);
}

}  // namespace hitspark::combat
