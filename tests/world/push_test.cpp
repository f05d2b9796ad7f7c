#include <cmath>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

ModelDef solid(int weight = 1) {
  Zone zone = span(Role::push, -10, 10);
  zone.weight = weight;
  return still({zone});
}

std::vector<double> xs_after_a_step(Arena& arena) {
  arena.step();
  std::vector<double> xs;
  for (const EntityId id : arena.world.entities()) {
    xs.push_back(arena.world.get(id)->position.x.to_double());
  }
  return xs;
}

using Xs = std::vector<double>;

TEST(Push, SharesByWeight) {
  for (const auto& [weight, expected] :
       std::map<int, Xs>{{1, {-4, 16}}, {3, {-2, 18}}, {0, {0, 20}}}) {
    Arena arena;
    arena.add('a', solid(weight), 1, 0);
    arena.add('b', solid(), 1, 12);
    EXPECT_EQ(xs_after_a_step(arena), expected);
    EXPECT_EQ(xs_after_a_step(arena), expected) << "touching is not overlapping";
  }
}

TEST(Push, ComputesEveryPushFromTheSamePositions) {
  Arena arena;
  arena.add('a', solid(), 1, 0);
  arena.add('b', solid(), 1, 16);
  arena.add('c', solid(), 1, 30);
  EXPECT_EQ(xs_after_a_step(arena), (Xs{-2, 15, 33}));
}

TEST(Push, AtEqualXTheLowerKeyBacksAway) {
  for (const Facing facing : {Facing::right, Facing::left}) {
    Arena arena;
    arena.add('a', solid(), 1, 0, facing);
    arena.add('b', solid(), 1, 0);
    EXPECT_EQ(xs_after_a_step(arena), facing == Facing::right ? (Xs{-10, 10}) : (Xs{10, -10}));
  }
}

TEST(Push, ACorneredFighterPushesTheOtherOut) {
  Arena arena;
  ASSERT_TRUE(succeeds(arena.world.set_walls(-11, 500)));
  arena.add('a', solid(), 1, 0);
  arena.add('b', solid(), 1, 12);
  arena.add('c', solid(), 1, 900);
  arena.add('d', still({body()}), 1, 900);
  EXPECT_EQ(xs_after_a_step(arena), (Xs{-1, 19, 490, 900}));
  EXPECT_TRUE(fails(arena.world.set_walls(5, 4), ErrorCode::out_of_range));
}

TEST(Push, SeveralZonesPushOnceByTheDeepest) {
  Arena arena;
  arena.add('a', still({span(Role::push, -10, 6), span(Role::push, -10, 10)}), 1, 0);
  arena.add('b', solid(), 1, 12);
  EXPECT_EQ(xs_after_a_step(arena), (Xs{-4, 16}));
}

TEST(Push, PassesOverOtherLanesJumpersAndTheDead) {
  Arena arena;
  arena.add('a', solid(), 1, 0);
  arena.add('b', solid(), {.position = {1, 0, 1}});
  arena.add('c', solid(), {.position = {2, -21, 0}});
  arena.world.kill(arena.add('d', solid(), 1, 3));
  EXPECT_EQ(xs_after_a_step(arena), (Xs{0, 1, 2, 3}));
}

TEST(Push, AMaskPushesByItsPixels) {
  const std::vector<std::uint8_t> pixels(100, 255);
  const ModelDef block = still({{Role::push, *Mask::create({pixels.data(), 10, 10})}});
  Arena arena;
  arena.add('a', block, 1, 0);
  arena.add('b', block, 1, 6);
  arena.add('c', block, {.position = {0, 11}});
  EXPECT_EQ(xs_after_a_step(arena), (Xs{-2, 8, 0}));
}

TEST(Push, AWallThatIsNoNumberIsRefused) {
  World world;
  for (const double nan : {std::nan(""), -std::nan("")}) {
    EXPECT_TRUE(fails(world.set_walls(0, nan), ErrorCode::out_of_range));
    EXPECT_TRUE(fails(world.set_walls(nan, 0), ErrorCode::out_of_range));
  }
  EXPECT_TRUE(succeeds(world.set_walls(-5'000'000, HUGE_VAL)));
  EXPECT_EQ(world.hash(), World().hash());
}

TEST(Push, StopsAtTheLimitOfPositions) {
  Arena arena;
  arena.add('a', solid(), 1, max_position - 2);
  arena.add('b', solid(), 1, max_position);
  EXPECT_EQ(xs_after_a_step(arena)[1], max_position.to_double());
}

}  // namespace
}  // namespace hitspark::test
