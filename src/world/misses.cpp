#include "world/misses.hpp"

#include "combat/filters.hpp"
#include "world/world_data.hpp"

namespace hitspark::world {

combat::Miss why_no_hit(const World& world, EntityId attacker, const Attack& attack,
                        EntityId target, const Zone& zone) {
  const WorldState& state = detail::Access::data(world);
  const combat::Party a = party_of(state, attacker.slot);
  const combat::Party b = party_of(state, target.slot);
  const combat::Miss miss =
      check_teams(state.entities, a, state.rules.hits_of(state.entities, attacker.slot), b);
  return miss != combat::Miss::none ? miss : check_attack(a, attack, b, zone);
}

}  // namespace hitspark::world
