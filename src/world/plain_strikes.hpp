// The tuned loop of the ContactFinder, for what most pairs are: a plain attack and plain bodies of
// the same form, both at rest. They make one hit or none.
#pragma once

#include "combat/contact.hpp"
#include "world/neighbours.hpp"

namespace hitspark::world {

/// Adds the contacts that the ContactFinder would, up to the first pair that is not plain, and
/// returns that. `recalls` is by party, or null if nothing is remembered.
const detect::Neighbours* strike_plainly(const WorldState& world, combat::Contacts& contacts,
                                         combat::Recall* recalls, const detect::Neighbours* pair,
                                         const detect::Neighbours* end);

}  // namespace hitspark::world
