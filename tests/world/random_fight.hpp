// A random fight that uses every rule. What the game does in a tick depends only on the seed, the
// tick and the world's state, so a fight can go on from any snapshot.
#pragma once

#include <hitspark/hitspark.hpp>
#include <string>
#include <vector>

#include "support/random.hpp"

namespace hitspark::test {

std::vector<Model> random_fighters(int seed);

struct Staging {
  int creation_order = 0;  ///< A seed for the order in which entities are spawned.
  bool mirrored = false;
  Rules rules = Rules::standard;
};

class RandomFight {
 public:
  RandomFight(int seed, const std::vector<Model>& models, Staging staging = {});

  /// Plays a tick. Returns its events and the entities' state, by key and as if not mirrored.
  std::string play_tick();

  World world;

 private:
  [[nodiscard]] Vec staged(Vec v) const { return {staging_.mirrored ? -v.x : v.x, v.y, v.z}; }
  [[nodiscard]] Facing staged(Facing f) const { return staging_.mirrored ? opposite(f) : f; }
  void spawn_some(Random& random, int count);
  void direct(Random& random, EntityId id, const std::vector<EntityId>& everyone);

  int seed_;
  int model_count_;
  Staging staging_;
};

}  // namespace hitspark::test
