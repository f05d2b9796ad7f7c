// From parties that are near each other to contacts: the filters, and then the exact tests.
#pragma once

#include "world/exact_tests.hpp"

namespace hitspark::world {

class ContactFinder {
 public:
  ContactFinder(WorldState& world, combat::Contacts& contacts)
      : tests(world, contacts), world_(world), contacts_(contacts) {}

  /// Adds a contact for each two zones that touch and pass the filters. The pairs are those of a
  /// NeighbourFinder.
  void find(std::span<const detect::Neighbours> pairs);

  ExactTests tests;

 private:
  void recall();
  void meet(detect::Neighbours pair);
  bool try_attack(const ZonePair& zones);
  void try_clash(const ZonePair& zones);
  void try_sensor(const ZonePair& zones);
  [[nodiscard]] bool is_new(const ZonePair& zones, combat::Meeting meeting, bool& is_repeat);
  [[nodiscard]] combat::Contact contact_of(const ZonePair& zones, combat::Meeting meeting,
                                           Impact impact) const;

  WorldState& world_;
  combat::Contacts& contacts_;
  Buffer<combat::Recall> recalls_;  ///< By party; empty if nothing is remembered.
};

}  // namespace hitspark::world
