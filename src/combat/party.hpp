// One side of a contact.
#pragma once

#include <cstdint>
#include <span>

#include "combat/entity.hpp"

namespace hitspark::combat {

/// What hit memory knows a party by. `key` is its key in a crowd, and 0 for an entity.
constexpr std::uint64_t memory_name(std::uint32_t slot, std::uint32_t key) {
  return std::uint64_t{slot} << 32 | key;
}
constexpr std::uint32_t slot_named(std::uint64_t name) {
  return static_cast<std::uint32_t>(name >> 32);
}

/// An entity or a member of a crowd, as it is at the start of a step. The rules see no difference
/// between the two.
struct alignas(64) Party {
  model::PoseFacts pose;
  Vec position;
  std::uint32_t member;
  EntityId id;
  std::uint32_t key;  ///< A member's key, or its index if it has none. 0 for an entity.
  std::uint16_t model;
  std::uint8_t team;
  std::uint8_t needs_as_attacker;  ///< Bits of `model::needs`.
  std::uint8_t needs_as_target;

  /// What can be said of it.
  enum Fact : std::uint16_t {
    alive = 1 << 0,
    attacking = 1 << 1,  ///< Its attack zones are live.
    hittable = 1 << 2,
    lying = 1 << 3,
    blocking = 1 << 4,
    swept = 1 << 5,
    choosy = 1 << 6,     ///< It has an owner, or its Label stands for more teams than it hits.
    known = 1 << 7,      ///< It can be remembered, which a member with no key cannot.
    destroyed = 1 << 8,  ///< A member that has used itself up, and is still in the game's arrays.
    upright = 1 << 9,    ///< Its zones are where their extents say.
  };
  std::uint16_t facts;

  [[nodiscard]] bool is(Fact fact) const { return (facts & fact) != 0; }
  [[nodiscard]] std::span<const model::PosedZone> zones() const {
    return {pose.first_zone, pose.zone_count};
  }
  [[nodiscard]] std::uint64_t name() const { return memory_name(id.slot, key); }
};

/// Those that an entity gives to itself or to its members.
inline std::uint16_t facts_of(const Entity& entity, Rules rules) {
  // In OpenBOR, a fall ends a block.
  const bool felled =
      rules != Rules::standard && (entity.is(State::falling) || entity.is(State::lying));
  if (entity.states == 0 && entity.immunity == 0 && !entity.dead) [[likely]] {
    return Party::alive | Party::attacking | Party::hittable | (entity.owned ? Party::choosy : 0);
  }
  const auto fact = [](bool holds, Party::Fact bit) { return holds ? bit : 0; };
  return static_cast<std::uint16_t>(
      fact(!entity.dead, Party::alive) | fact(entity.attacks_are_live(), Party::attacking) |
      fact(entity.can_be_hit(), Party::hittable) | fact(entity.is(State::lying), Party::lying) |
      fact(entity.is(State::blocking) && !felled, Party::blocking) |
      fact(entity.is(State::swept), Party::swept) | fact(entity.owned, Party::choosy));
}

/// Between two positions within the limits.
inline std::uint64_t squared_distance(Vec a, Vec b) {
  const auto squared = [](Fixed p, Fixed q) {
    const std::int64_t difference = std::int64_t{p.raw()} - q.raw();
    return static_cast<std::uint64_t>(difference * difference);
  };
  return squared(a.x, b.x) + squared(a.y, b.y) + squared(a.z, b.z);
}

}  // namespace hitspark::combat
