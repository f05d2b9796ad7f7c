// What the workloads are built from.
#pragma once

#include <hitspark/hitspark.hpp>
#include <vector>

#include "generator.hpp"
#include "harness.hpp"

namespace hitspark::bench {

/// A game's own record of a bullet or an enemy.
struct Thing {
  float x = 0;
  float y = 0;
  float vx = 0;
  float vy = 0;
  float angle = 0;  ///< In degrees.
  std::uint32_t key = 0;
};
using Things = std::vector<Thing>;

/// Evenly over the field, facing any way, each with up to `speed` along each axis.
Things scatter(Generator& draw, int count, float width, float height, float speed = 0);

/// The side of a square field in which each of `count` things has a square of `spacing` to itself.
float field_for(int count, float spacing);

/// A crowd of the things' positions. The other three add columns to one.
Crowd crowd_of(const Things& things);
Crowd with_keys(Crowd crowd, const Things& things);
Crowd with_motion(Crowd crowd, const Things& things);
Crowd with_angles(Crowd crowd, const Things& things);

/// A box of 16 px.
Zone small_zone(Role role);

/// By default its attack lands on every tick.
Model model_of(std::vector<Zone> zones, const Attack& attack = {.damage = 1, .repeat = 1});

/// Adds the model, and spawns an entity for each thing.
std::vector<EntityId> spawn_each(World& world, const Model& model, const Things& things, int team);

/// Adds the model, and spawns an entity to stand for a crowd of it.
EntityId spawn_crowd(World& world, const Model& model, int team);

/// One side of a workload, which counts what its last `run` found.
class Counter : public Contender {
 public:
  [[nodiscard]] Answer answer() const override { return {.count = found_}; }

 protected:
  std::uint64_t found_ = 0;
};

/// A world in which nothing changes between steps. It counts events.
class StillWorld final : public Counter {
 public:
  explicit StillWorld(const std::function<void(World&)>& set_up) { set_up(world_); }
  void run() override { found_ = world_.step().size(); }

 private:
  World world_;
};

/// Makes a `Side` from copies of the arguments, anew for each round.
template <typename Side, typename... Arguments>
Start start(Arguments... arguments) {
  return [=] { return std::make_unique<Side>(arguments...); };
}

}  // namespace hitspark::bench
