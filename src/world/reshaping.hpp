// Which turns, scales and lengths an entity can take.
#pragma once

#include <span>

#include "detect/stance.hpp"

namespace hitspark::world {

/// Succeeds if every zone of every frame, and each of the entity's own, can be placed so.
Status check_reshaping(const detail::ModelData& model, std::span<const Zone> own,
                       const detect::Reshaping& reshaping);

/// The same for some zones alone, and a reshaping that has passed before.
Status check_reach(std::span<const Zone> zones, const detect::Reshaping& reshaping);

}  // namespace hitspark::world
