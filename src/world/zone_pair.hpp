// Two zones of two parties.
#pragma once

#include "combat/party.hpp"
#include "detect/team_search.hpp"

namespace hitspark::world {

struct ZonePair {
  detect::Neighbours pair;
  const combat::Party& seeker;
  const model::PosedZone& seeking;
  const combat::Party& target;
  const model::PosedZone& sought;

  [[nodiscard]] bool is_swept() const {
    return ((seeker.facts | target.facts) & combat::Party::swept) != 0;
  }
};

}  // namespace hitspark::world
