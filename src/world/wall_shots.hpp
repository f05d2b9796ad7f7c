// The tuned loop of `find_first`, for thousands of shots at the walls alone. They need no index and
// no Collider.
#pragma once

#include <hitspark/query.hpp>
#include <span>
#include <vector>

#include "level/view.hpp"

namespace hitspark::world {

/// Returns false, with nothing changed, unless every ray is flat and within the limits.
bool find_first_solids(const level::View& level, std::span<const Ray> rays, Categories meets,
                       std::vector<Found>& found);

}  // namespace hitspark::world
