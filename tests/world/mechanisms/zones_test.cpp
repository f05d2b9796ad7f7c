// Zones that the game poses, trails, and sensors that report leaving.
#include <cmath>
#include <numbers>

#include "support/random.hpp"
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

TEST(OwnZones, FollowThoseOfTheFrameAndArePlacedAsThey) {
  Arena arena;
  const EntityId a = arena.add('a', still({body(), body()}), 1, 0, Facing::left);
  arena.add('b', still({body()}), 2, -80);
  ASSERT_TRUE(succeeds(arena.world.set_zones(a, std::array{fist(), body(100, 110)})));
  EXPECT_EQ(arena.step(), "");
  arena.world.set_scale(a, 2);
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.events[0].attack_zone, 2);
  EXPECT_EQ((*arena.world.find_at({-210}))[0].zone, 3);
  arena.world.set_zones(a, {});
  EXPECT_TRUE(arena.world.find_at({-210})->empty());
}

TEST(OwnZones, KeepASwingOpenAcrossFramesUntilTheyGo) {
  Arena arena;
  const EntityId a = arena.add('a', moving({{1, {}}, {1, {}}}, {}, true), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  for (const char* story : {"0: hit a>b", "6: hit a>b"}) {
    arena.world.set_zones(a, std::array{fist()});
    EXPECT_EQ(arena.run(5), story);
    arena.world.set_zones(a, {});
    arena.step();
  }
}

Zone blade(const Shape& shape) { return {.role = Role::attack, .shape = shape, .trail = true}; }

// Against the distance from a point to a circle's sector, in floating point.
TEST(Trails, CoverAnArcToWithinAPixel) {
  Random random(1);
  int checked[2]{};
  for (int trial = 0; trial < 24; ++trial) {
    const int length = random.pick({20, 80, 900});
    const int from = random.between(-180, 180);
    const int turn = random.between(20, 170) * random.pick({-1, 1});
    const int side = random.pick({-1, 1});
    World world;
    // Either the entity turns, or the game poses the blade about a hand that lies above it.
    const bool posed = trial % 2 == 1;
    const EntityId sword = *world.spawn({.model = *world.add(*Model::create(still({}))),
                                         .team = 1,
                                         .position = {0, posed ? 30 : 0},
                                         .facing = side < 0 ? Facing::left : Facing::right});
    const auto aim = [&](int angle) {
      const Capsule from_hand{0, -30, cos(angle, length), sin(angle, length) - 30, 0};
      world.set_zones(sword, std::array{blade(posed ? from_hand : Capsule{0, 0, length, 0, 0})});
      world.set_angle(sword, posed ? 0 : angle);
    };
    aim(from);
    world.step();
    aim(from + turn);

    const ModelId speck = *world.add(*Model::from_zones({{Role::body, Circle{}}}));
    std::map<std::uint32_t, double> outside;
    constexpr double radian = 180 / std::numbers::pi;
    for (int i = 0; i < 40; ++i) {
      const double radius = length + random.fixed(-3, 3).to_double();
      const double past_end = random.fixed(-3, 3).to_double();
      const double share = i % 2 == 0 ? random.fixed(0, 1).to_double() : 1;
      const double extra = i % 2 == 0 ? 0 : past_end / length * (turn < 0 ? -1 : 1);
      const double angle = (from + turn * share) / radian + extra;
      const Vec at{side * radius * std::cos(angle), radius * std::sin(angle)};
      outside[world.spawn({.model = speck, .team = 2, .position = at})->slot] =
          std::max(radius - length, i % 2 == 0 ? -1 : past_end);
    }
    std::map<std::uint32_t, bool> hit;
    for (const Event& event : world.step()) hit[event.target.slot] = true;
    for (const auto& [slot, distance] : outside) {
      if (distance > 0 && distance <= 1) continue;
      EXPECT_EQ(hit[slot], distance <= 0) << "trial " << trial << ", " << distance << " px outside";
      ++checked[distance <= 0 ? 1 : 0];
    }
  }
  EXPECT_GT(std::min(checked[0], checked[1]), 100);
}

TEST(Trails, CoverTheWayFromOneFrameToTheNext) {
  Arena arena;
  arena.add('a', moving({{1, {blade(Box{10, -50, 40, -48})}}, {1, {blade(Box{10, 48, 40, 50})}}}),
            1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.add('c', still({body()}), 2, 52);
  ASSERT_EQ(arena.run(3), "1: hit a>b");
}

TEST(Trails, CoverTheWayOfEachEndOfABladeThatBecomesABox) {
  Arena arena;
  arena.add('a',
            moving({{1, {blade(Capsule{0, -50, 200, -50, 0})}}, {1, {blade(Box{0, 48, 4, 50})}}}),
            1, 0);
  arena.add('b', still({body()}), 2, 80);
  arena.add('c', still({body()}), 2, 150);
  ASSERT_EQ(arena.run(3), "1: hit a>b");
}

TEST(Trails, FollowZonesThatTheGamePosesButNotATeleportOrANewSwing) {
  for (const int cut : {0, 1, 2}) {
    Arena arena;
    const EntityId a = arena.add('a', still({}), 1, 0);
    arena.add('b', still({body()}), 2, 30);
    arena.world.set_zones(a, std::array{blade(Circle{30, -50, 1})});
    arena.step();
    arena.world.set_zones(a, std::array{blade(Circle{30, 50, 1})});
    if (cut == 1) arena.world.teleport(a, {1});
    if (cut == 2) arena.world.new_swing(a);
    EXPECT_EQ(arena.step(), cut == 0 ? "hit a>b" : "");
  }
}

TEST(Trails, OfASensorCoverAChangeOfFrameToo) {
  const auto feeler = [](int y) {
    return Zone{
        .role = Role::sensor, .shape = Circle{30, y, 1}, .senses_bodies = true, .trail = true};
  };
  Arena arena;
  arena.add('s', moving({{1, {feeler(-50)}}, {1, {feeler(50)}}}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(3), "1: touch b>s");
}

ModelDef doorway() {
  return still({{.role = Role::sensor,
                 .shape = Box{-10, -10, 10, 10},
                 .senses_bodies = true,
                 .reports_leaving = true}});
}

TEST(Leaving, IsReportedHoweverItComesAbout) {
  for (const int way : {0, 1, 2, 3}) {
    Arena arena;
    const EntityId sensor = arena.add('s', doorway(), 1, 0);
    const EntityId id = arena.add('b', still({body()}), 2, 0);
    EXPECT_EQ(arena.run(3), "0: touch b>s");
    if (way == 0) arena.world.move(id, {21});
    if (way == 1) arena.world.remove(id);
    if (way == 2) arena.world.remove(sensor);
    if (way == 3) arena.world.kill(id);
    const char* stories[] = {"leave b>s", "leave ?>s", "leave b>?", "leave b>s, kill >b"};
    ASSERT_EQ(arena.step(), stories[way]);
    EXPECT_EQ(arena.events[0].attacker, id);
    EXPECT_EQ(arena.run(3), "");
  }
}

TEST(Leaving, ComesInTheSameStepForOneThatPassesThrough) {
  Arena arena;
  arena.add('s', doorway(), 1, 0);
  arena.add('b', still({body()}), {.team = 2, .position = {-50}, .swept = true});
  arena.move_by('b', {100});
  EXPECT_EQ(arena.run(3), "0: touch b>s, leave b>s");
}

TEST(Leaving, NeverComesWithoutATouch) {
  Arena arena;
  arena.add('s', doorway(), 2, 100);
  arena.add('m', still({body(), fist()}, {.self_destruct = true}), {.team = 1, .swept = true});
  arena.add('t', still({body()}), 2, 60);
  arena.move_by('m', {100});
  EXPECT_EQ(arena.run(3), "0: hit m>t, kill m>m");
}

TEST(Leaving, NamesAMemberThatIsGoneByItsKey) {
  Arena arena;
  arena.add('s', doorway(), 1, 0);
  arena.add('c', still({body()}), {.team = 2, .crowd = true});
  const Fixed zero[2]{};
  const int keys[] = {5, 9};
  arena.world.set_crowd(arena['c'], {.count = 2, .x = zero, .y = zero, .key = keys});
  EXPECT_EQ(arena.step(), "touch c0>s, touch c1>s");
  arena.world.set_crowd(arena['c'], {.count = 1, .x = zero, .y = zero, .key = keys});
  ASSERT_EQ(arena.step(), "leave c>s");
  EXPECT_EQ(arena.events[0].user, 9);
}

}  // namespace
}  // namespace hitspark::test
