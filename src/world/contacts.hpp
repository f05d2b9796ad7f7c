// From parties that are near each other to contacts: the filters, and the exact tests.
#pragma once

#include <optional>
#include <vector>

#include "combat/contact.hpp"
#include "detect/team_search.hpp"
#include "world/state.hpp"

namespace hitspark::world {

class ContactFinder {
 public:
  ContactFinder(WorldState& world, combat::Contacts& contacts)
      : world_(world), contacts_(contacts) {}

  /// Adds a contact for each two zones that touch and pass the filters. The pairs are those of a
  /// NeighbourFinder.
  void find(std::span<const detect::Neighbours> pairs);

  /// From the target toward the attacker, for a contact of this step.
  Normal normal_of(const combat::Contact& contact);

 private:
  /// Two zones of two parties.
  struct Zones {
    detect::Neighbours pair;
    const combat::Party& seeker;
    const PosedZone& seeking;
    const combat::Party& target;
    const PosedZone& sought;
  };

  /// A zone, which is placed when it is first tested and only then.
  struct Placed {
    bool tried = false;
    std::optional<Collider> collider;
  };

  /// What is worked out for a party that needs colliders.
  struct Standing {
    detect::Stance stance;
    std::size_t first_placed;
  };

  void recall();
  void meet(detect::Neighbours pair);
  template <bool at_rest>
  void meet(detect::Neighbours pair, const combat::Party& seeker, const combat::Party& target);
  template <bool at_rest>
  bool try_attack(const Zones& zones);
  void try_clash(const Zones& zones);
  void try_sensor(const Zones& zones);
  [[nodiscard]] bool is_new(const Zones& zones, combat::Meeting meeting, bool& is_repeat);

  [[nodiscard]] bool overlap_now(const Zones& zones);
  std::optional<Impact> impact_of(const Zones& zones);
  std::pair<const Collider*, const Collider*> colliders_of(const Zones& zones);
  const Standing& standing_of(std::uint32_t party);

  [[nodiscard]] combat::Contact contact_of(const Zones& zones, combat::Meeting meeting,
                                           Impact impact) const;

  WorldState& world_;
  combat::Contacts& contacts_;

  Buffer<combat::Recall> recalls_;        ///< By party; empty if nothing is remembered.
  Buffer<std::uint32_t> standing_index_;  ///< By party; empty until one is needed.
  Buffer<Standing> standings_;
  std::vector<Placed> placed_;
  std::size_t placed_count_ = 0;
};

}  // namespace hitspark::world
