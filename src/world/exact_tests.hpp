// Whether, when and where two zones of a step's parties touch.
#pragma once

#include <optional>
#include <vector>

#include "combat/contact.hpp"
#include "detect/team_search.hpp"
#include "world/state.hpp"

namespace hitspark::world {

/// Two zones of two parties.
struct ZonePair {
  detect::Neighbours pair;
  const combat::Party& seeker;
  const PosedZone& seeking;
  const combat::Party& target;
  const PosedZone& sought;

  [[nodiscard]] bool is_swept() const {
    return ((seeker.facts | target.facts) & combat::Party::swept) != 0;
  }
};

/// It places a zone when that is first needed, and only once in a step.
class ExactTests {
 public:
  ExactTests(const WorldState& world, const combat::Contacts& contacts)
      : world_(world), contacts_(contacts) {}

  /// Call when the parties have been described.
  void start_step();

  /// At the end of the tick.
  [[nodiscard]] bool overlap_now(const ZonePair& zones);
  /// The first touch, along their paths if either is swept, and along the seeker's trail.
  std::optional<Impact> impact_of(const ZonePair& zones);
  /// From the target toward the attacker, for a contact of this step.
  Normal normal_of(const combat::Contact& contact);

 private:
  struct Standing {
    detect::Stance stance;
    std::uint32_t first_zone;  ///< In `collider_indices_`.
  };

  const Standing& standing_of(std::uint32_t party);
  /// Null if it is beyond the limits. It lives until `make_room` is next called.
  const Collider* collider_of(std::uint32_t party, const PosedZone& zone);
  void make_room();
  [[nodiscard]] bool surely_miss(const ZonePair& zones);

  const WorldState& world_;
  const combat::Contacts& contacts_;

  Buffer<std::uint32_t> standing_indices_;  ///< By party; empty until one is needed.
  Buffer<Standing> standings_;
  Buffer<std::uint32_t> collider_indices_;
  std::vector<Collider> colliders_;
};

}  // namespace hitspark::world
