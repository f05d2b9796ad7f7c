// What a step reports.
#pragma once

#include <cstdint>
#include <hitspark/entity.hpp>
#include <hitspark/fixed.hpp>
#include <hitspark/model.hpp>

namespace hitspark {

/// Later releases may add kinds.
enum class EventKind : std::uint8_t {
  hit = 0,    ///< The attack landed.
  block = 1,  ///< A guard zone or the blocking state stopped it. `damage` is the chip.
  clash = 2,  ///< Two attacks cancelled. `attacker` is the one with the lower key.
  touch = 3,  ///< `target` owns a sensor that met an attack or a body of `attacker`.
  /// `target` died. `attacker` dealt the blow; it is the target itself after `self_destruct`, and
  /// none after `World::kill`.
  kill = 4,
};

/// One outcome of a step. Its pointers live as long as the world.
///
/// Events are ordered by time, attacker and target, and kills come last, by target. Entities are
/// ordered by key, and a crowd's members by their key, or by index if they have none.
struct Event {
  EventKind kind = EventKind::hit;
  Facing facing = Facing::right;  ///< The attacker's.
  bool knockdown = false;         ///< This hit felled the target.
  std::uint16_t attack_zone = 0;  ///< An index into the zones of the attacker's frame.
  std::uint16_t target_zone = 0;  ///< An index into the zones of the target's frame.

  EntityId attacker{};
  EntityId target{};
  std::uint32_t attacker_member = no_member;  ///< For a crowd, the index into its arrays.
  std::uint32_t target_member = no_member;

  Vec point{};                       ///< Where they met.
  std::uint32_t time = end_of_tick;  ///< When, within the tick.
  int damage = 0;                    ///< After offense and defense; may exceed the health it took.
  int health = no_health;            ///< What the target has left.

  const Attack* attack = nullptr;  ///< Null for a sensed body, and after `World::kill`.
  const char* flash = "";          ///< The hit's or the block's own; never null.
  const char* sound = "";          ///< Likewise.

  /// The velocity to give a felled target, mirrored with the attacker. Zero for other events.
  [[nodiscard]] Vec launch() const {
    if (!knockdown) return {};
    const Vec velocity = attack->launch;
    return {facing == Facing::left ? -velocity.x : velocity.x, velocity.y, velocity.z};
  }
};

}  // namespace hitspark
