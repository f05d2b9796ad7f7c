// The last stage: what the contacts that count do to health, timers and states.
#pragma once

#include <span>

#include "combat/event_list.hpp"
#include "combat/terms.hpp"

namespace hitspark::combat {

/// Heals up to its full health, or takes health down to 0. Returns whether that killed it.
bool change_health(Entity& entity, int damage);

/// Counts an entity's timers down by a step. Returns whether one is still running.
inline bool count_down(EntityTable& entities, std::uint32_t slot) {
  Entity& entity = entities[slot];
  entity.pause -= entity.pause > 0 ? 1 : 0;
  entity.immunity -= entity.immunity > 0 ? 1 : 0;
  if (entities.details(slot).refill > 0) {
    Details& details = entities.edit_details(slot);
    if (--details.refill == 0) details.worn = 0;
  }
  return (entity.pause | entity.immunity | entities.details(slot).refill) != 0;
}

class Damage {
 public:
  Damage(const Rulebook& rules, EntityTable& entities, const Contacts& contacts, EventList& list)
      : rules_(rules), entities_(entities), contacts_(contacts), list_(list) {}

  /// `events` has one for each contact. Returns whether it started a timer.
  bool apply(std::span<Event> events);

 private:
  /// A hit with knockdown, and its power after the target's defense.
  struct Knock {
    Event* hit;
    std::int64_t power;
  };

  void heal(std::span<const Event> events);
  void strike(const Contact& contact, const Terms& terms, Event& event);
  void start_timer(std::int32_t& timer, std::int32_t steps);
  void knock_down();
  void wear_down(std::span<const Knock> knocks);
  void destroy_attacker(const Contact& last_blow, std::int64_t user);

  const Rulebook& rules_;
  EntityTable& entities_;
  const Contacts& contacts_;
  EventList& list_;
  bool started_timer_ = false;
  Buffer<Knock> knocks_;
};

}  // namespace hitspark::combat
