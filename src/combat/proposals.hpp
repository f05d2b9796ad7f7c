// The game's say: contacts go out as proposals, and come back edited.
#pragma once

#include <hitspark/result.hpp>

#include "combat/contact.hpp"
#include "combat/rulebook.hpp"

namespace hitspark::combat {

/// Makes a proposal of each clash, block and hit.
void propose(const Rulebook& rules, Contacts& contacts);

/// Gives the contacts their edited outcomes. If an edit is refused, nothing changes.
Status take_edits(const Rulebook& rules, Contacts& contacts);

}  // namespace hitspark::combat
