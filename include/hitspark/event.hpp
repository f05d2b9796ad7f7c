// What a step reports.
#pragma once

#include <cstdint>
#include <hitspark/entity.hpp>
#include <hitspark/fixed.hpp>
#include <hitspark/level.hpp>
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
  /// A body of `attacker` has left a sensor of `target` that `reports_leaving`. If it was removed,
  /// its id is stale.
  leave = 5,
  hurt = 6,  ///< `World::hurt` was called since the last step.
  /// A zone of `attacker` met a solid of the level: an attack that stops, or with no `attack`, a
  /// push zone. There is no target.
  solid = 7,
};

/// One outcome of a step. Its pointers live as long as the world.
///
/// First come `hurt` events, in the order of the calls, and the `solid` events of push zones. Then
/// contacts, by time, attacker and target; then `leave` events; and last kills, by target. Entities
/// are ordered by key, and a crowd's members by their key, or by index if they have none.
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

  const Attack* attack = nullptr;  ///< Null where no attack zone took part.
  const char* flash = "";          ///< The hit's or the block's own; never null.
  const char* sound = "";          ///< Likewise.

  /// From the Proposal, the Harm or the Solid. For `leave`, the key of the member that left.
  std::int64_t user = 0;
  // What was tested, though the step has since advanced it. An index past that frame's zones names
  // one of those from `World::set_zones`.
  std::uint16_t attacker_animation = 0;
  std::uint16_t attacker_frame = 0;  ///< In that animation.
  std::uint16_t target_animation = 0;
  std::uint16_t target_frame = 0;

  /// From the solid or the target toward the attacker. Zero unless it is a `solid` event, or a
  /// contact after `World::record_normals`.
  Normal normal{};
  Tile tile = 0;             ///< For a `solid` event; 0 if that solid belongs to no tile.
  std::uint16_t column = 0;  ///< The tile's cell.
  std::uint16_t row = 0;

  /// The velocity to give a felled target, mirrored with the attacker. Zero for other events.
  [[nodiscard]] Vec launch() const {
    if (!knockdown) return {};
    const Vec velocity = attack->launch;
    return {facing == Facing::left ? -velocity.x : velocity.x, velocity.y, velocity.z};
  }
};

}  // namespace hitspark
