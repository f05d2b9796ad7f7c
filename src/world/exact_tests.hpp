// Whether, when and where two zones of a step's parties touch.
#pragma once

#include <optional>
#include <vector>

#include "combat/contact.hpp"
#include "world/resting_zones.hpp"

namespace hitspark::world {

/// It places a zone when that is first needed, and only once in a step.
class ExactTests {
 public:
  ExactTests(const WorldState& world, const combat::Contacts& contacts)
      : world_(world), contacts_(contacts), resting_(world, contacts.parties) {}

  /// Call when the parties have been described.
  void start_step();

  /// At the end of the tick.
  [[nodiscard]] bool overlap_now(const ZonePair& zones);
  /// The first touch, along their paths if either is swept, and along the seeker's trail.
  /// Returns whether there is one, and if so sets `impact`.
  HITSPARK_INLINE bool find_impact(const ZonePair& zones, Impact& impact) {
    if (zones.is_swept() || zones.seeking.leaves_trail || world_.rules.rules != Rules::standard) {
      return !paths_surely_miss(zones) && find_with_colliders(zones, impact);
    }
    if (zones.seeking.is_mask || zones.sought.is_mask) {
      return !surely_miss_mask(zones) && find_with_colliders(zones, impact);
    }
    impact.time = end_of_tick;
    return resting_.find_contact(zones, impact.point);
  }
  HITSPARK_INLINE void prefetch(std::uint32_t party) const { resting_.prefetch(party); }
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
  bool find_with_colliders(const ZonePair& zones, Impact& found);
  // Tuned: most misses show without a Collider.
  [[nodiscard]] bool paths_surely_miss(const ZonePair& zones);
  [[nodiscard]] static bool surely_miss_mask(const ZonePair& zones);

  const WorldState& world_;
  const combat::Contacts& contacts_;
  RestingZones resting_;

  Buffer<std::uint32_t> standing_indices_;  ///< By party; empty until one is needed.
  Buffer<Standing> standings_;
  Buffer<std::uint32_t> collider_indices_;
  std::vector<Collider> colliders_;
};

}  // namespace hitspark::world
