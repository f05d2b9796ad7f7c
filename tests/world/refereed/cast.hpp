// Random models with the features of a style.
#pragma once

#include <hitspark/level.hpp>
#include <hitspark/model.hpp>

#include "world/refereed/style.hpp"

namespace hitspark::test {

/// What a model allows of those who use it.
struct Traits {
  bool has_mask = false;
  bool stretches = false;
};

Model random_model(Random& random, const Style& style, bool for_crowds);
/// For `set_zones`, with any model of the style.
std::vector<Zone> random_zones(Random& random, const Style& style);
/// Over the whole field. It has four kinds of tile.
Level random_level(Random& random, const Style& style);
Traits traits_of(const Model& model);

}  // namespace hitspark::test
