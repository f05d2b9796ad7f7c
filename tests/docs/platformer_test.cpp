// The platformer's recipe of docs/recipes.md, played out on floors, slopes and ledges.
#include <optional>

#include "world/arena.hpp"

namespace hs = hitspark;

namespace {

// [snippet recipe-platformer]
struct Walker {
  hs::EntityId id{};  // An entity with a push zone.
  hs::Vec velocity{};
  std::optional<hs::Normal> ground{};  // Which way the ground faces; empty in the air.

  // Call before each step. `speed` is in pixels a tick, and negative for left.
  void steer(hs::World& world, hs::Fixed speed, bool jump) {
    hs::Vec press{};
    if (ground && !jump) {
      const hs::Vec up = *ground * speed;
      velocity = {-up.y, up.x};  // Along the ground.
      press = *ground * -1;      // 1 px into it, so that the step reports it again.
    } else {
      velocity = {speed, ground ? -8 : velocity.y + 0.5};  // A jump, or gravity.
    }
    world.move(id, world.get(id)->position + velocity + press);
    ground.reset();
  }

  // Call for each event of that step.
  void react(const hs::Event& event) {
    if (event.kind != hs::EventKind::solid || event.attacker != id || event.attack) return;
    if (event.normal.y() < -0.7) ground = event.normal;  // No steeper than 45 degrees.
    if (event.normal.y() > 0.7) velocity.y = 0;          // A ceiling.
  }
};
// [end]

// A hero 12 px wide and 20 px tall, over a floor at y = 0.
class Platformer : public testing::Test {
 protected:
  void start(hs::LevelDef level, hs::Vec at) {
    level.solids.push_back({.shape = hs::Box{-1000, 0, 1000, 16}});
    arena.world.set_level(*hs::Level::create(level));
    hero.id = arena.add('h', hs::test::pusher(hs::Box{-6, -20, 6, 0}), {.position = at});
    play(30, 0);
  }

  hs::Vec play(int ticks, hs::Fixed speed, bool jump = false) {
    for (; ticks > 0; --ticks) {
      hero.steer(arena.world, speed, jump);
      for (const hs::Event& event : arena.world.step()) hero.react(event);
    }
    return arena.at('h');
  }

  hs::test::Arena arena;
  Walker hero;
};

class PlatformerOnAHill : public Platformer, public testing::WithParamInterface<int> {};

TEST_P(PlatformerOnAHill, ClimbsStandsStillAndComesDown) {
  const int top = 20 + GetParam();
  const hs::Point hill[] = {{20, 0}, {top, -64}, {900, -64}, {900, 0}};
  start({.solids = {{.shape = *hs::Polygon::create(hill)}}}, {0, -10});
  const hs::Vec on_the_slope = play(30, 2);
  EXPECT_LT(on_the_slope.y, -10);
  EXPECT_EQ(play(600, 0), on_the_slope);
  EXPECT_LT(play(5, -2).x, on_the_slope.x);
  EXPECT_TRUE(hero.ground);
  EXPECT_EQ(play(150, 2).y, -64);
  EXPECT_EQ(play(250, -2).y, 0);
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
  const hs::Vec on_the_slope = play(16, 2);
  EXPECT_LT(on_the_slope.y, -10);
  EXPECT_EQ(play(600, 0), on_the_slope);
  play(20, 2);
  EXPECT_EQ(play(20, 0).y, -32);
  EXPECT_EQ(play(60, -2).y, 0);
}

TEST_F(Platformer, JumpsThroughALedgeAndDropsFromIt) {
  start({.solids = {{.shape = hs::Box{-30, -40, 30, -36}, .one_way = true}}}, {0, -10});
  play(1, 0, true);
  EXPECT_EQ(play(60, 0), (hs::Vec{0, -40}));
  arena.world.teleport(hero.id, {0, -39});
  EXPECT_EQ(play(60, 0), (hs::Vec{0, 0}));
}

TEST_F(Platformer, FallsBackFromACeiling) {
  start({.solids = {{.shape = hs::Box{-30, -40, 30, -30}}}}, {0, -5});
  play(1, 0, true);
  EXPECT_EQ(play(1, 0).y, -10);
  EXPECT_EQ(play(1, 0).y, -9.5);
}

}  // namespace
