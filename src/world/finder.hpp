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
  using Met = QueryIndex::Met;

  [[nodiscard]] bool allows(std::uint32_t slot) const;
  [[nodiscard]] bool is_excepted(const Met& found) const;
  [[nodiscard]] std::uint32_t key_of(const Met& found) const;
  [[nodiscard]] bool precedes(const Met& a, const Met& b) const;
  [[nodiscard]] detect::Stance stance_of(std::uint32_t slot, std::uint32_t member) const;

  static std::optional<std::uint32_t> time_of_touch(const Collider& probe, bool swept,
                                                    const detect::Stance& stance,
                                                    const PosedZone& zone);
  [[nodiscard]] std::optional<Met> touch(const Collider& probe, bool swept, std::uint32_t slot,
                                         std::uint32_t member) const;
  [[nodiscard]] Found describe(const Collider& probe, bool swept, const Met& met) const;
  [[nodiscard]] std::optional<Found> first_solid(const Collider& probe) const;

  WorldState& world_;
  QueryIndex& index_;
  const Filter& filter_;
  bool sees_any_;
};

}  // namespace hitspark::world
