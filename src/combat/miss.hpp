// Why an attack that touches a zone does nothing to it.
#pragma once

#include <cstdint>

namespace hitspark::combat {

/// In the order that the filters ask.
enum class Miss : std::uint8_t {
  none,
  team,    ///< The attacker does not hit the target's team.
  owner,   ///< The target owns the attacker.
  inert,   ///< The attacker is falling, lying or dead.
  role,    ///< It is not a zone that this attack can meet, such as a guard for an unblockable one.
  dead,    ///< The target is.
  immune,  ///< The target is invulnerable or immune.
  lying,   ///< The target lies, and the attack does not reach the ground.
  standing,  ///< The attack reaches only the ground.
  category,  ///< The zone meets none of the attack's categories.
};

}  // namespace hitspark::combat
