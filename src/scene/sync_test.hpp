// Shows that a scene survives rollback, the way netplay would put it to the test.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "scene/player.hpp"

namespace hitspark::scene {

/// After every tick, rolls a second player back and replays to the present. Its events and hashes
/// must be those of the first, which is never rolled back.
class SyncTest {
 public:
  static constexpr std::size_t rollback_ticks = 4;

  /// `twin` plays the same scene as the player given to `step`.
  explicit SyncTest(Player twin) : twin_(std::move(twin)) {}

  /// As `player.step()`, and fails on any difference.
  Result<std::span<const Event>> step(Player& player);

 private:
  struct Tick {
    Player::Checkpoint before;
    std::vector<Event> events;
    std::uint64_t hash;
  };

  Status replay();

  Player twin_;
  std::deque<Tick> history_;
};

}  // namespace hitspark::scene
