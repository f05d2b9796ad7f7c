// A brawl that uses every shape and every rule. All that happens in a tick follows from the world
// and the tick's number, so it can be played on from any snapshot.
#pragma once

#include <cstdint>
#include <hitspark/hitspark.hpp>
#include <set>
#include <string>
#include <vector>

#include "base/hash.hpp"

namespace hitspark::test {

class Arena {
 public:
  explicit Arena(Rules rules);

  /// Plays a tick, and returns a hash of its events, some queries and the state that it leaves.
  std::uint64_t step();

  World world;
  /// What has happened so far, such as "clash" or "circle on mask".
  std::set<std::string> seen;

 private:
  static constexpr std::uint32_t first_raider = 600;
  static constexpr std::uint32_t first_bullet = 1000;

  struct Drop {
    Fixed x;
    Fixed y;
    Fixed fall;
    Fixed angle;
    std::uint32_t key;
  };

  [[nodiscard]] int roll(std::uint32_t who, int what, int low, int high) const;
  [[nodiscard]] Fixed pixels(std::uint32_t who, int what, int limit) const;
  void spawn_fighter(std::uint32_t key);
  void drive(EntityId id, const EntityInfo& info);
  void shoot(EntityId id, const EntityInfo& info);
  void rain(EntityId id);
  void record(const Event& event);
  void ask();

  // raid.cpp
  void build_yard();
  void drive_raider(EntityId id, const EntityInfo& info);
  void raid();
  void reckon();
  void edit(Proposal& proposal);

  std::vector<ModelId> fighters_;
  ModelId bullet_;
  ModelId drop_;
  ModelId raider_;
  std::vector<Drop> drops_;
  base::Hash hash_;
};

/// All that `Arena::seen` must come to hold, over the three sets of rules.
std::set<std::string> everything();

}  // namespace hitspark::test
