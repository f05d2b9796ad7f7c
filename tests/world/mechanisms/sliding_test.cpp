// Push zones among the solids of a level.
#include "support/random_shapes.hpp"
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

const Box walker{-8, -16, 8, 0};
const Normal upward = Normal::from_raw(0, -Normal::one);

TEST(Sliding, AlongAFloorFeelsNoSeamAndReportsWhatItTouched) {
  Arena arena;
  arena.world.set_level(*Level::from_rows({".......#", "########"}, 32, 32));
  arena.add('a', pusher(walker), {.position = {10, 20}});
  arena.move_by('a', {100, 50});
  ASSERT_EQ(arena.step(), "solid a>");
  EXPECT_EQ(arena.at('a'), (Vec{110, 32}));
  EXPECT_EQ(arena.events[0].normal, upward);
  EXPECT_EQ(arena.events[0].attack, nullptr);
  arena.move_by('a', {30'000, 5});
  ASSERT_EQ(arena.step(), "solid a>, solid a>");
  EXPECT_EQ(arena.at('a'), (Vec{216, 32}));
  EXPECT_EQ(arena.events[1].normal, Normal::from_raw(-Normal::one, 0));
  arena.move_by('a', {-100});
  EXPECT_EQ(arena.step(), "");
}

TEST(Sliding, ClimbsASlope) {
  const Point ramp[] = {{0, 0}, {200, -200}, {200, 0}};
  Arena arena;
  arena.world.set_level(
      *Level::create({.solids = {{*Polygon::create(ramp)}, {Box{-50, 0, 200, 9}}}}));
  arena.add('a', pusher(walker), {.position = {-8, 0}});
  arena.move_by('a', {40});
  ASSERT_EQ(arena.step(), "solid a>");
  EXPECT_EQ(arena.at('a'), (Vec{12, -20}));
  EXPECT_NEAR(arena.events[0].normal.x(), -0.70711, 1e-5);
}

TEST(Sliding, OneThatASlopeHoldsOutsideTheWallsFaresTheSameWhoeverElseIsThere) {
  const Point ramp[] = {{0, 0}, {200, -200}, {200, 0}};
  for (const bool has_company : {false, true}) {
    Arena arena;
    arena.world.set_level(*Level::create({.solids = {{*Polygon::create(ramp)}}}));
    arena.world.set_walls(50, 2000);
    arena.add('a', pusher(walker, 1, Axes::xy), {.position = {-6, -2}});
    if (has_company) arena.add('b', pusher(walker), {.position = {1000, 0}});
    arena.step();
    EXPECT_EQ(arena.at('a'), (Vec{42, -50})) << has_company;
  }
}

TEST(Sliding, JumpsThroughAOneWayPlatformAndLandsOnIt) {
  Arena arena;
  arena.world.set_level(
      *Level::create({.solids = {{.shape = Box{-50, 0, 50, 8}, .one_way = true}}}));
  arena.add('a', pusher(walker), {.position = {0, 40}});
  for (const auto& [fall, y] : {std::pair(-30, 10), {2, 12}, {-30, -18}, {100, 0}, {5, 0}}) {
    arena.move_by('a', {0, fall});
    arena.step();
    EXPECT_EQ(arena.at('a').y, y);
  }
}

TEST(Sliding, OneCorneredAtASolidPushesTheOtherOut) {
  Arena arena;
  arena.world.set_level(*Level::create({.solids = {{Box{8, -99, 9, 99}}}}));
  arena.add('a', pusher(walker), {});
  arena.add('b', pusher(walker, 100), {.position = {-6}});
  arena.step();
  EXPECT_EQ(arena.at('a').x, 0);
  EXPECT_EQ(arena.at('b').x, -16);
}

TEST(Sliding, KeepsTheDeadOnTheFloorButNotATeleport) {
  Arena arena;
  arena.world.set_level(*Level::from_rows({"##"}, 32, 32));
  arena.world.kill(arena.add('a', pusher(walker), {.position = {20, -5}}));
  arena.move_by('a', {0, 90});
  arena.step();
  EXPECT_EQ(arena.at('a').y, 0);
  arena.world.teleport(arena['a'], {20, 90});
  arena.step();
  EXPECT_EQ(arena.at('a').y, 90);
}

// A closed room with walls a pixel thick, two slopes and a round pillar.
std::vector<Solid> room_solids() {
  const Point left[] = {{-60, 20}, {-23, 60}, {-60, 60}};
  const Point right[] = {{60, -60}, {60, 11}, {31, -60}};
  return {{Box{-61, -61, 61, -60}}, {Box{-61, 60, 61, 61}},   {Box{-61, -61, -60, 61}},
          {Box{60, -61, 61, 61}},   {*Polygon::create(left)}, {*Polygon::create(right)},
          {Circle{5, 34, 7}}};
}

TEST(Sliding, NobodyEndsInOrBeyondASolidHoweverFastOrCrushed) {
  const std::vector<Solid> solids = room_solids();
  int touches = 0;
  for (int seed = 0; seed < (std::getenv("HITSPARK_THOROUGH") != nullptr ? 400 : 16); ++seed) {
    Random random(seed);
    World world;
    world.set_level(*Level::create({.solids = solids}));
    std::vector<std::pair<EntityId, Shape>> bodies;
    for (int i = 0; i < 10; ++i) {
      const Shape shape = random_shape(random, 14, false);
      const int weight = i == 0 ? 0 : random.pick({1, 1, 3, max_factor});
      const ModelDef def =
          pusher(shape, weight, random.pick({Axes::x, Axes::xy, Axes::xy, Axes::xz}));
      bodies.emplace_back(
          *world.spawn({.model = *world.add(*Model::create(def)), .swept = random.one_in(3)}),
          shape);
    }
    const Vec gale{random.between(-30, 30), random.between(-30, 30)};
    for (int tick = 0; tick < 12; ++tick) {
      for (const auto& [id, shape] : bodies) {
        const int most = random.pick({0, 3, 50, 30'000});
        world.move(id, world.get(id)->position + gale +
                           Vec{random.fixed(-most, most), random.fixed(-most, most)});
      }
      // The first has weight 0, so solids do not hold it. It is a ram.
      world.teleport(bodies[0].first, {random.between(-60, 60), random.between(-60, 60)});
      touches += static_cast<int>(world.step().size());
      for (const auto& [id, shape] : std::span(bodies).subspan(1)) {
        const Collider zone = *place(shape, {.position = world.get(id)->position});
        ASSERT_TRUE(overlaps(zone, *place(Box{-60, -60, 60, 60})))
            << "seed " << seed << ", tick " << tick;
        for (const Solid& solid : solids) {
          ASSERT_EQ(separation(zone, *place(solid.shape)).value_or(Separation{}).depth, 0)
              << "seed " << seed << ", tick " << tick;
        }
      }
    }
  }
  EXPECT_GT(touches, 1000);
}

}  // namespace
}  // namespace hitspark::test
