// Which turns, scales and lengths a model can take.
#pragma once

#include "world/catalog.hpp"
#include "world/entities.hpp"

namespace hitspark::world {

/// Succeeds if every zone of every frame can be placed so.
Status check_reshaping(const CatalogModel& model, const Reshaping& reshaping);

}  // namespace hitspark::world
