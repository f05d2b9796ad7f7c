// Answers queries, for points and rays that are within the limits.
#pragma once

#include <optional>
#include <vector>

#include "world/query_index.hpp"

namespace hitspark::world {

class Finder {
 public:
  /// For one batch of queries.
  Finder(WorldState& world, QueryIndex& index, const Filter& filter);

  /// Appends what the probe touches, in order. If not `swept`, only its end is tested.
  void find_all(const Collider& probe, bool swept, std::vector<Found>& found);
  std::optional<Found> find_first(const Collider& probe);
  std::optional<Found> find_nearest(Vec point);

 private:
  /// An entity or a member that the filter allows.
  struct Seen {
    Found found;
    detect::Stance stance;
    std::span<const PosedZone> zones;
  };

  [[nodiscard]] std::optional<Seen> look_at(std::uint32_t slot, std::uint32_t member) const;
  [[nodiscard]] std::optional<Found> touch(const Collider& probe, bool swept, std::uint32_t slot,
                                           std::uint32_t member) const;
  [[nodiscard]] std::optional<Found> first_solid(const Collider& probe) const;
  [[nodiscard]] bool is_excepted(const Found& found) const;
  [[nodiscard]] std::uint32_t key_of(const Found& found) const;
  [[nodiscard]] bool precedes(const Found& a, const Found& b) const;

  WorldState& world_;
  QueryIndex& index_;
  const Filter& filter_;
  bool sees_any_;
};

}  // namespace hitspark::world
