// The events of a step, in their order.
#pragma once

#include <hitspark/event.hpp>
#include <span>

#include "combat/contact.hpp"
#include "combat/rulebook.hpp"

namespace hitspark::combat {

/// Makes it the event of a meeting with that solid.
inline void describe_solid(const SolidHit& hit, Event& event) {
  event.kind = EventKind::solid;
  event.target = {};
  event.target_member = no_member;
  event.target_zone = event.target_animation = event.target_frame = 0;
  event.user = static_cast<std::int64_t>(hit.user);
  event.normal = hit.normal;
  event.tile = hit.tile;
  event.column = static_cast<std::uint16_t>(hit.column);
  event.row = static_cast<std::uint16_t>(hit.row);
}

class EventList {
 public:
  /// An entity's `order_of`, and a member's key.
  using Order = std::pair<std::uint64_t, std::uint32_t>;

  /// These may come at any time before `finish`, and leave the last step's events alone.
  void add_early(const Event& event) { early_.push_back(event); }
  void add_leave(Order body, Order sensor, const Event& event);
  /// Of two kills of one victim, the first stands.
  void add_kill(Order victim, const Event& event);

  /// Starts the list afresh. Returns the event of each contact, for the damage to complete.
  std::span<Event> write(const Rulebook& rules, const Contacts& contacts);

  /// The whole list, which lives until the next `write`.
  std::span<const Event> finish();

 private:
  struct Ordered {
    std::uint64_t entities[2];
    std::uint32_t keys[2];
    std::uint32_t event;
    bool is_kill;
  };

  Buffer<Event> events_;
  Buffer<Event> early_;
  Buffer<Event> later_;
  Buffer<Ordered> order_;
};

}  // namespace hitspark::combat
