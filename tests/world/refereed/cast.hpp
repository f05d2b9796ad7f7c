// Random models with the features of a style.
#pragma once

#include <hitspark/model.hpp>

#include "world/refereed/style.hpp"

namespace hitspark::test {

/// What a model allows of those who use it.
struct Traits {
  bool has_mask = false;
  bool stretches = false;
};

Model random_model(Random& random, const Style& style, bool for_crowds);
Traits traits_of(const Model& model);

}  // namespace hitspark::test
