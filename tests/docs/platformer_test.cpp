// The platformer's recipe of docs/recipes.md, played out on floors, slopes and ledges.
#include <algorithm>
#include <optional>

#include "world/arena.hpp"

namespace hs = hitspark;

namespace {

// [snippet recipe-platformer]
struct Walker {
  hs::EntityId id{};
  hs::Box feet{};  // The shape of its push zone.
  hs::Vec velocity{};
  std::optional<hs::Normal> ground{};  // Which way the ground faces; empty in the air.

  // Call before each step. `speed` is in pixels a tick, and negative for left.
  void steer(hs::World& world, hs::Fixed speed, bool jump) {
    // Look down for ground: as far as the last pace could have left it, or as far as the fall.
    hs::Vec at = world.get(id)->position;
    const hs::Vec down{0, ground ? 2 * std::max(velocity.x, -velocity.x) + 1 : velocity.y + 0.5};
    const hs::Collider probe = *hs::place(feet, {.position = at + down, .motion = down});
    ground.reset();
    for (const hs::Found& met : world.find_in(probe, {.teams = 0, .solids = hs::all_categories})) {
      if (down.y <= 0 || met.normal.y() > -0.7) continue;  // Rising, or steeper than 45 degrees.
      at.y += hs::mul_div(down.y, met.time, hs::end_of_tick);
      ground = met.normal;
    }

    if (ground && !jump) {
      const hs::Vec up = *ground * speed;
      velocity = {-up.y, up.x};  // Along the ground.
    } else {
      velocity = {speed, ground ? -8 : velocity.y + 0.5};  // A jump, or gravity.
      ground.reset();
    }
    world.move(id, at + velocity);
  }

  // Call for each event of that step.
  void react(const hs::Event& event) {
    if (event.kind != hs::EventKind::solid || event.attacker != id || event.attack) return;
    if (event.normal.y() > 0.7) velocity.y = 0;  // A ceiling.
  }
};
// [end]

// A hero 12 px wide and 20 px tall, over a floor at y = 0.
class Platformer : public testing::Test {
 protected:
  void start(hs::LevelDef level, hs::Vec at) {
    level.solids.push_back({.shape = hs::Box{-1000, 0, 1000, 16}});
    arena.world.set_level(*hs::Level::create(level));
    hero.id = arena.add('h', hs::test::pusher(hero.feet), {.position = at});
    play(30, 0);
    ticks_in_the_air = 0;
  }

  hs::Vec play(int ticks, hs::Fixed speed, bool jump = false) {
    for (; ticks > 0; --ticks) {
      hero.steer(arena.world, speed, jump);
      for (const hs::Event& event : arena.world.step()) hero.react(event);
      ticks_in_the_air += hero.ground ? 0 : 1;
    }
    return arena.at('h');
  }

  hs::test::Arena arena;
  Walker hero{.feet = {-6, -20, 6, 0}};
  int ticks_in_the_air = 0;
};

class PlatformerOnAHill : public Platformer, public testing::WithParamInterface<int> {};

TEST_P(PlatformerOnAHill, ClimbsStandsStillAndComesDown) {
  const int top = 20 + GetParam();
  const hs::Point hill[] = {{20, 0}, {top, -64}, {900, -64}, {900, 0}};
  start({.solids = {{.shape = *hs::Polygon::create(hill)}}}, {0, -10});
  play(30, 2);
  const hs::Vec on_the_slope = play(1, 0);
  EXPECT_LT(on_the_slope.y, -10);
  EXPECT_EQ(play(600, 0), on_the_slope);
  EXPECT_LT(play(5, -2).x, on_the_slope.x);
  EXPECT_EQ(play(100, 3).y, -64);
  EXPECT_EQ(play(170, -3).y, 0);
  EXPECT_EQ(ticks_in_the_air, 0);
}

TEST_P(PlatformerOnAHill, LandsWhereItJumped) {
  const hs::Point hill[] = {{20, 0}, {20 + GetParam(), -64}, {900, -64}, {900, 0}};
  start({.solids = {{.shape = *hs::Polygon::create(hill)}}}, {0, -10});
  const hs::Vec before = play(30, 2);
  play(1, 0, true);
  EXPECT_NEAR(play(60, 0).x.to_double(), before.x.to_double(), 0.02);
  EXPECT_GT(ticks_in_the_air, 20);
}

INSTANTIATE_TEST_SUITE_P(Widths, PlatformerOnAHill, testing::Values(64, 128, 192));

TEST_F(Platformer, CrossesTheSeamsOfTiles) {
  const hs::Point slope[] = {{0, 16}, {16, 0}, {16, 16}};
  const hs::TileKind block{{{.shape = hs::Box{0, 0, 16, 16}}}};
  const hs::TileKind ramp{{{.shape = *hs::Polygon::create(slope)}}};
  start(
      {.grid = {.columns = 4, .rows = 2, .tile_width = 16, .tile_height = 16, .origin = {16, -32}},
       .tiles = {0, 2, 1, 1, 2, 1, 1, 1},
       .kinds = {block, ramp}},
      {0, -10});
  play(16, 2);
  const hs::Vec on_the_slope = play(1, 0);
  EXPECT_LT(on_the_slope.y, -10);
  EXPECT_EQ(play(600, 0), on_the_slope);
  play(20, 2);
  EXPECT_EQ(play(20, 0).y, -32);
  EXPECT_EQ(play(60, -2).y, 0);
  EXPECT_EQ(ticks_in_the_air, 0);
}

TEST_F(Platformer, JumpsThroughALedgeAndDropsFromIt) {
  start({.solids = {{.shape = hs::Box{-30, -40, 30, -36}, .one_way = true}}}, {0, -10});
  play(1, 0, true);
  EXPECT_EQ(play(60, 0), (hs::Vec{0, -40}));
  arena.world.teleport(hero.id, {0, -39});
  EXPECT_EQ(play(60, 0), (hs::Vec{0, 0}));
}

TEST_F(Platformer, StaysOnTheGroundAgainstAWallAndUnderALowCeiling) {
  start({.solids = {{.shape = hs::Box{30, -40, 90, -21}}, {.shape = hs::Box{120, -40, 130, 0}}}},
        {0, -5});
  EXPECT_EQ(play(60, 3), (hs::Vec{114, 0}));
  EXPECT_EQ(ticks_in_the_air, 0);
}

TEST_F(Platformer, FallsBackFromACeiling) {
  start({.solids = {{.shape = hs::Box{-30, -40, 30, -30}}}}, {0, -5});
  play(1, 0, true);
  EXPECT_EQ(play(1, 0).y, -10);
  EXPECT_EQ(play(1, 0).y, -9.5);
}

}  // namespace
