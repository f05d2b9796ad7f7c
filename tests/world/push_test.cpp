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

TEST(Push, AWallOfManyBricksPushesAsOne) {
  Arena arena;
  const EntityId man = arena.add('m', solid(), 1, 0);
  for (int brick = 0; brick < 5; ++brick) arena.add('b', solid(0), 1, 20);
  arena.world.move(man, {3, 0});
  EXPECT_EQ(xs_after_a_step(arena)[0], 0);
}

TEST(Push, OneInANarrowGapSettlesInItsMiddle) {
  Arena arena;
  arena.add('m', solid(), 1, 0.25);
  for (const int x : {-19, -19, -19, 19, 19, 19}) arena.add('b', solid(0), 1, x);
  for (int tick = 0; tick < 3; ++tick) EXPECT_EQ(xs_after_a_step(arena)[0], 0);
}

TEST(Push, DepthsThatOnlyTouchStillPush) {
  ModelDef deep = solid();
  deep.animations[0].frames[0].zones[0].depth = {-4, 4};
  for (const Fixed z : {Fixed(8), 8 + Fixed::from_raw(1)}) {
    Arena arena;
    arena.add('a', deep, 1, 0);
    arena.add('b', deep, {.position = {10, 0, z}});
    EXPECT_EQ(xs_after_a_step(arena), z == 8 ? (Xs{-5, 15}) : (Xs{0, 10}));
  }
}

TEST(Push, AMobCannotForceOneThroughAPillar) {
  Arena arena;
  std::vector<EntityId> mob;
  for (const int z : {-8, -4, 0, 4, 8})
    mob.push_back(arena.add('w', solid(), {.position = {-20, 0, z}}));
  ModelDef wide = solid();
  wide.animations[0].frames[0].zones[0].depth = {-8, 8};
  arena.add('m', wide, 1, 0);
  arena.add('p', solid(0), 1, 20);
  for (int tick = 0; tick < 5; ++tick) {
    for (const EntityId id : mob) arena.world.move(id, arena.world.get(id)->position + Vec{6, 0});
    EXPECT_EQ(xs_after_a_step(arena), (Xs{-20, -20, -20, -20, -20, 0, 20}));
  }
}

TEST(Push, ACrushMovesNobodyFurtherThanItsDeepestShare) {
  Arena arena;
  for (int i = 0; i < 30; ++i) arena.add('a', solid(), 1, i * 0.5);
  EXPECT_EQ(xs_after_a_step(arena)[0], -9.75);
}

TEST(Push, AnOriginFarFromTheMiddleDoesNotChooseTheSide) {
  for (const int left : {0, 100}) {
    Zone crate = span(Role::push, left, left + 200);
    crate.weight = 0;
    Arena arena;
    arena.add('c', still({crate}), 1, 0);
    arena.add('m', solid(), 1, left + 1);
    EXPECT_EQ(xs_after_a_step(arena)[1], left - 10);
  }
}

TEST(Push, FightersWhoLeanKeepTheirSides) {
  Arena arena;
  arena.add('a', still({span(Role::push, -10, 20)}), 1, 0);
  arena.add('b', still({span(Role::push, -10, 20)}), 2, 2, Facing::left);
  EXPECT_EQ(xs_after_a_step(arena), (Xs{-19, 21}));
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
