// What a World points to, and the parts of a step.
#pragma once

#include <hitspark/world.hpp>
#include <vector>

#include "combat/hit_memory.hpp"
#include "combat/reporter.hpp"
#include "combat/resolver.hpp"
#include "detect/pair_finder.hpp"
#include "world/catalog.hpp"
#include "world/entities.hpp"
#include "world/pusher.hpp"
#include "world/roster.hpp"

namespace hitspark {

namespace world {

/// The members of a crowd entity, for the coming step.
struct HandedCrowd {
  std::uint32_t slot = 0;
  Crowd members;
};

/// A member of a crowd that the hit memory names.
struct RememberedMember {
  std::uint64_t name = 0;
  bool present = false;
  bool swinging = false;
};

}  // namespace world

struct detail::WorldData {
  explicit WorldData(const WorldOptions& options) : rules({options.tick_rate, options.rules}) {}

  // The state, which a snapshot holds, but for the models.
  world::Catalog catalog;
  combat::Rulebook rules;
  world::Walls walls;
  std::uint64_t tick = 0;
  std::uint32_t spawned = 0;
  world::Entities entities;
  combat::HitMemory memory;

  // For the coming step.
  base::Buffer<world::HandedCrowd> crowds;  ///< By slot.
  bool chores = false;                      ///< An entity may have a removal, kill or flip due.

  // Working memory, which no result depends on.
  world::Roster roster{catalog, rules, entities};
  detect::PairFinder finder;
  detect::Chunk rows;
  world::Pusher pusher{entities};
  combat::Resolver resolver{rules, entities.fighters, memory};
  combat::Reporter reporter{rules, entities.fighters};
  base::Buffer<world::RememberedMember> remembered;
  base::Buffer<EntityId> listed;
  base::Buffer<Found> found;
  bool records_zones = false;
  std::vector<PlacedZone> zones;

  [[nodiscard]] const world::CatalogModel& model_of(std::uint32_t slot) const {
    return catalog.models[entities.figures[slot].model];
  }

  /// The first handed crowd whose slot is not below this one.
  world::HandedCrowd* crowd_from(std::uint32_t slot) {
    return std::partition_point(crowds.begin(), crowds.end(),
                                [slot](const world::HandedCrowd& c) { return c.slot < slot; });
  }
};

namespace world {

inline Error unknown_model() {
  return {ErrorCode::not_found, "the id names no model of this world"};
}

inline Error unknown_team(int team) {
  return {ErrorCode::out_of_range, "team is " + std::to_string(team) + ", and must be from 0 to " +
                                       std::to_string(team_count - 1)};
}

inline Error position_beyond_limit() {
  return {ErrorCode::out_of_range, "a position must be a number within 4000000 px of zero"};
}

/// Between two positions within the limits.
inline std::uint64_t squared_distance(Vec a, Vec b) {
  const auto squared = [](Fixed p, Fixed q) {
    const std::int64_t difference = std::int64_t{p.raw()} - q.raw();
    return static_cast<std::uint64_t>(difference * difference);
  };
  return squared(a.x, b.x) + squared(a.y, b.y) + squared(a.z, b.z);
}

/// Forgets the hits of swings that have ended, and of parties that are gone.
void age_memory(detail::WorldData& world);

/// Finds what touches, filters it, and hands it to the resolver.
void gather_contacts(detail::WorldData& world);

/// Fills `world.zones`.
void record_zones(detail::WorldData& world);

}  // namespace world
}  // namespace hitspark
