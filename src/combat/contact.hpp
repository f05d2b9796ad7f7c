// Two zones that touch, on their way to becoming an event.
#pragma once

#include <cstdint>
#include <hitspark/collider.hpp>
#include <hitspark/entity.hpp>

#include "combat/fighter.hpp"

namespace hitspark::combat {

/// What hit memory knows a party by. `key` is its key in a crowd, and 0 for an entity.
constexpr std::uint64_t memory_name(std::uint32_t slot, std::uint32_t key) {
  return std::uint64_t{slot} << 32 | key;
}

/// An entity, or a member of a crowd.
struct Party {
  /// The entity's rank, and below it the member's key, or its index if it has none. Unique.
  std::uint64_t order;
  EntityId entity;
  std::uint32_t member;
  bool known;  ///< False for a member of a crowd with no keys, which cannot be remembered.
  Facing facing;

  /// Field by field: GCC would build a whole Party on the stack, and stall as it copied it.
  void set(std::uint64_t place, EntityId id, std::uint32_t index, bool is_known, Facing way) {
    order = place;
    entity = id;
    member = index;
    known = is_known;
    facing = way;
  }

  /// Unlike `order`, it stays the same from step to step.
  [[nodiscard]] std::uint64_t name() const {
    return memory_name(entity.slot, static_cast<std::uint32_t>(order));
  }
};

/// In the order that events of one time, attacker and target take.
enum class Meeting : std::uint8_t {
  sensed_body,    ///< The target's sensor and the attacker's body.
  sensed_attack,  ///< The target's sensor and the attacker's attack.
  clash,
  guard,  ///< After the guard stage, a block of either kind.
  body,   ///< After the guard stage, a hit.
  nothing,
};

struct Contact {
  Party attacker;
  Party target;
  const Attack* attack;         ///< Null for `sensed_body`.
  const Attack* target_attack;  ///< For a clash.
  std::uint64_t distance;       ///< Squared, between the two positions; if the attack has a limit.
  Impact impact;
  std::uint16_t attack_zone;
  std::uint16_t target_zone;
  Meeting meeting;
  bool is_repeat;  ///< The swing has counted this target already.
  bool lingers;    ///< For `sensed_body`: they still touch at the end of the tick.

  [[nodiscard]] bool can_be_remembered() const { return attacker.known && target.known; }

  [[nodiscard]] bool is_strike() const {
    return meeting == Meeting::guard || meeting == Meeting::body;
  }

  /// The same contact, seen from the target.
  [[nodiscard]] Contact reversed() const {
    Contact other = *this;
    std::swap(other.attacker, other.target);
    std::swap(other.attack, other.target_attack);
    std::swap(other.attack_zone, other.target_zone);
    return other;
  }
};

/// The most targets of one swing; 0 for no limit.
inline std::uint32_t limit_of(const Attack& attack) {
  return attack.max_targets == 0 && attack.self_destruct ? 1 : attack.max_targets;
}

}  // namespace hitspark::combat
