// Which of a zone's fields its role gives a meaning.
#pragma once

#include <hitspark/model.hpp>

namespace hitspark::model {

/// Whether it can choose, by `Zone::meets`, among the attacks that touch it.
inline bool meets_attacks(const Zone& zone) {
  return zone.role != Role::attack && zone.role != Role::push && !zone.senses_bodies;
}

}  // namespace hitspark::model
