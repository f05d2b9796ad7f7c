// The keys of a HitDef, or of a Projectile, as an attack.
#pragma once

#include <hitspark/model.hpp>
#include <optional>
#include <set>
#include <string>

#include "formats/mugen/constants.hpp"

namespace hitspark::formats::mugen {

/// With no name yet. `regained` is how many ticks before its animation's end the attacker can act
/// again; with nothing, the attack has no frame advantage. What the attack cannot hold is added to
/// `remarks`.
Attack attack_of(const Section& keys, const Constants& constants, std::optional<int> regained,
                 std::set<std::string>& remarks);

/// Where a Projectile starts and how it flies; nothing if the game decides. It names no projectile
/// yet.
std::optional<FrameMotion::Shot> shot_of(const Section& keys, const Constants& constants,
                                         std::set<std::string>& remarks);

}  // namespace hitspark::formats::mugen
