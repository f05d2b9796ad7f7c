// What the solids of a level do to attacks: they end paths, and block lines of sight.
#pragma once

#include "combat/contact.hpp"
#include "world/neighbours.hpp"

namespace hitspark::world {

class Cutter {
 public:
  Cutter(WorldState& world, const detect::Kernels& kernels, combat::Contacts& contacts)
      : world_(world), kernels_(kernels), contacts_(contacts) {}

  /// Finds the first solid in the way of each attacker that stops at them. Returns their numbers,
  /// as the Lister gives them.
  std::span<const std::uint32_t> find_solids();

  /// Drops the contacts that lie beyond a solid or out of sight, and adds one for each solid.
  void cut(const NeighbourFinder& neighbours);

 private:
  struct Stop {
    SolidHit hit;
    const PosedZone* zone;
  };

  void find_solid(std::uint32_t number, const detect::Stance& stance,
                  std::span<const PosedZone> zones, bool swept);
  void find_for_members(std::uint32_t slot, const Crowd& members, std::uint32_t first_number);
  [[nodiscard]] std::optional<SolidHit> first_hit(const detect::Stance& stance,
                                                  const PosedZone& zone, bool swept) const;
  [[nodiscard]] bool is_beyond(std::uint32_t party, std::size_t zone, std::uint32_t time) const;
  [[nodiscard]] bool is_through_solid(const combat::Contact& contact) const;
  [[nodiscard]] bool is_in_sight(const combat::Contact& contact) const;

  WorldState& world_;
  const detect::Kernels& kernels_;
  combat::Contacts& contacts_;

  Buffer<std::uint32_t> numbers_;
  Buffer<Stop> stops_;
  Buffer<const Stop*> stop_of_;  ///< By party.
  detect::Chunk chunk_;
  detect::Stances stances_;
};

}  // namespace hitspark::world
