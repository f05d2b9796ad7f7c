// The C API's world: a World, and the lists that calls have returned.
#pragma once

#include <hitspark/world.hpp>
#include <unordered_map>

#include "c/values.hpp"

struct hitspark_finds {
  std::vector<hitspark_found> items{};
  std::vector<hitspark_surface> surfaces{};
};

struct hitspark_world {
  hitspark::World world;

  /// The C form of each attack that an event has named. Only ever looked up, never walked. A
  /// World never frees a model, even one that was replaced, so no address comes to mean another.
  std::unordered_map<const hitspark::Attack*, hitspark_attack> attacks{};
  const decltype(attacks)::value_type* latest_attack = nullptr;
  std::vector<hitspark_event> events{};
  std::vector<hitspark_surface> surfaces{};  ///< Of the events that have one.
  std::vector<hitspark_proposal> proposals{};
  std::optional<std::span<hitspark::Proposal>> proposed{};  ///< Between the halves of a step.
  std::vector<hitspark_entity> entities{};
  hitspark_finds list{};
  hitspark_finds single{};

  mutable std::optional<hitspark::c::ErrorRecord> first_error{};

  // Room for the C++ form of a call's arrays, so that a steady game allocates nothing.
  std::vector<hitspark::EntityId> updated{};
  std::vector<hitspark::Zone> own_zones{};
  std::vector<hitspark::Vec> points{};
  std::vector<hitspark::Collider> colliders{};
  std::vector<hitspark::Ray> rays{};
  std::vector<hitspark::Found> excepted{};
  std::vector<hitspark::Found> found{};

  std::vector<hitspark_placed_zone> zones{};
  hitspark::c::ShapeStore zone_shapes{};
};

namespace hitspark::c {

// The slot takes no more bits than it needs, so that an id is also exact as a double for the first
// 2^29 generations.
inline constexpr int slot_bits = 24;
static_assert(max_members <= 1 << slot_bits);

inline hitspark_entity to_c(EntityId id) {
  return std::uint64_t{id.generation} << slot_bits | id.slot;
}

inline EntityId id_of(hitspark_entity entity) {
  if (entity >> slot_bits > UINT32_MAX) return {UINT32_MAX, 1};
  return {static_cast<std::uint32_t>(entity % (1 << slot_bits)),
          static_cast<std::uint32_t>(entity >> slot_bits)};
}

inline std::int32_t member_to_c(std::uint32_t member) {
  return member == no_member ? HITSPARK_NO_MEMBER : static_cast<std::int32_t>(member);
}

}  // namespace hitspark::c
