// When hits and touches are forgotten.
#pragma once

#include "base/bits.hpp"
#include "combat/event_list.hpp"
#include "world/state.hpp"

namespace hitspark::world {

class Forgetter {
 public:
  Forgetter(WorldState& world, combat::EventList& events) : world_(world), events_(events) {}

  /// Lets a step pass. Forgets the hits of swings that have ended, and of parties that are gone.
  void age();

  /// After the contacts: a `leave` event for each body that a sensor no longer holds.
  void report_leaving();

 private:
  /// A member of a crowd that the memory names.
  struct Member {
    static constexpr std::uint64_t free = UINT64_MAX;
    std::uint64_t name = free;
    std::uint32_t index = no_member;  ///< In this step's arrays, if it is there.
    std::uint32_t frame = 0;
  };

  /// What the memory needs to know of a party.
  struct Whereabouts {
    bool present = false;
    model::Groups swinging = 0;
    std::uint16_t animation = combat::any_animation;
  };

  void find_members();
  [[nodiscard]] bool list_members();
  void look_through(std::uint32_t slot, const Crowd& crowd);
  Member& member_named(std::uint64_t name);
  Whereabouts whereabouts_of(std::uint64_t name);
  bool is_present(std::uint64_t name);
  void report_leave(const combat::Mark& mark);

  WorldState& world_;
  combat::EventList& events_;

  Buffer<Member> members_;  ///< A hash table, which is only ever looked into.
  int table_bits_ = 6;
  base::Bits maybe_named_;
  std::size_t member_count_ = 0;
};

}  // namespace hitspark::world
