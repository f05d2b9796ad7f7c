// What the solids of a level do to attacks.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

const Normal leftward = Normal::from_raw(-Normal::one, 0);

// A wall from x = 64 to 96, and y = 0 to 96.
Arena walled() {
  Arena arena;
  arena.world.set_level(*Level::from_rows({"..#", "..#", "..#"}, 32, 32));
  return arena;
}

ModelDef shot(Attack attack = {.self_destruct = true}) {
  attack.solids = Solids::stop;
  return still({{Role::attack, Circle{0, 0, 2}}}, attack);
}

TEST(Solids, AnEventSaysWhereWhenAndWhichTile) {
  Arena arena = walled();
  arena.add('a', shot(), {.team = 1, .position = {12, 40}, .swept = true});
  arena.move_by('a', {200});
  ASSERT_EQ(arena.step(), "solid a>, kill a>a");
  const Event& event = arena.events[0];
  EXPECT_EQ(event.point, (Vec{64, 40}));
  EXPECT_EQ(event.time, end_of_tick / 4);
  EXPECT_EQ(event.normal, leftward);
  EXPECT_EQ(std::tuple(event.tile, event.column, event.row), std::tuple(1, 2, 1));
}

TEST(Solids, AreMetOnlyByAttacksThatAsk) {
  ModelDef ghost = shot();
  ghost.animations[0].frames[0].zones[0].meets_solids = 2;
  for (const ModelDef& bullet :
       {ghost, still({{Role::attack, Circle{0, 0, 2}}}, {.self_destruct = true})}) {
    Arena arena = walled();
    arena.add('a', bullet, {.team = 1, .position = {0, 40}, .swept = true});
    arena.add('b', still({body()}), {.team = 2, .position = {150, 40}});
    arena.move_by('a', {200});
    EXPECT_EQ(arena.step(), "hit a>b, kill a>a");
  }
}

TEST(Solids, CutAPathBeforeClashAndPriority) {
  Arena arena = walled();
  arena.add('a', shot({.clash = true, .priority = 9}),
            {.team = 1, .position = {0, 40}, .swept = true});
  arena.add('b', still({body(), fist()}, {.clash = true}), {.team = 2, .position = {150, 40}});
  arena.add('c', still({body()}), {.team = 2, .position = {30, 40}});
  arena.move_by('a', {200});
  EXPECT_EQ(arena.step(), "hit a>c, solid a>");
}

TEST(Solids, AreNotReachedByABulletThatIsSpentFirst) {
  Arena arena = walled();
  arena.add('a', shot(), {.team = 1, .position = {0, 40}, .swept = true});
  arena.add('b', still({body()}), {.team = 2, .position = {30, 40}});
  arena.move_by('a', {200});
  EXPECT_EQ(arena.step(), "hit a>b, kill a>a");
}

TEST(Solids, HaveNoSeamsAndLetGoOfWhatLeaves) {
  for (const Vec way : {Vec{0, 80}, Vec{-50, 3}}) {
    Arena arena = walled();
    arena.add('a', shot(), {.position = {62, 5}, .swept = true});
    arena.move_by('a', way);
    EXPECT_EQ(arena.step(), "");
  }
}

TEST(Solids, StopEachMemberOfACrowdOnce) {
  Arena arena = walled();
  arena.add('c', shot(), {.crowd = true});
  const Fixed x[] = {200, 200};
  const Fixed y[] = {-40, 40};
  const int keys[] = {1, 2};
  for (const char* story : {"solid c1>, kill c1>c1", ""}) {
    arena.world.set_crowd(arena['c'], {.count = 2, .x = x, .y = y, .motion_x = x, .key = keys});
    EXPECT_EQ(arena.step(), story);
  }
}

TEST(Solids, ComeAndGoWithTheirTiles) {
  Arena arena = walled();
  EXPECT_EQ(*arena.world.carve(*place(Circle{80, 48, 5}), 2), 0U);
  EXPECT_EQ(*arena.world.carve(*place(Circle{80, 48, 5})), 1U);
  arena.add('a', shot({}), {.position = {0, 48}, .swept = true});
  arena.move_by('a', {200});
  EXPECT_EQ(arena.step(), "");
  ASSERT_TRUE(succeeds(arena.world.set_tile(1, 1, 1)));
  arena.move_by('a', {-200});
  ASSERT_EQ(arena.step(), "solid a>");
  EXPECT_EQ(arena.events[0].normal, -leftward);
  EXPECT_EQ(arena.world.level()->tile(1, 1), 0);
}

ModelDef blast() { return still({{Role::attack, Circle{0, 0, 200}}}, {.needs_sight = true}); }

TEST(Sight, ABlastSparesThoseBehindCoverUntilTheyLeaveIt) {
  Arena arena = walled();
  arena.add('a', blast(), {.team = 1, .position = {20, 40}});
  arena.add('b', still({body()}), {.team = 2, .position = {120, 40}});
  arena.add('c', still({body()}), {.team = 2, .position = {54, 40}});
  EXPECT_EQ(arena.step(), "hit a>c");
  arena.world.move(arena['b'], {20, 150});
  EXPECT_EQ(arena.step(), "hit a>b");
}

// Boxes against boxes take the tuned loop.
TEST(Sight, ReachesAHeadAboveTheCover) {
  const ModelDef square = still({{Role::attack, Box{-200, -200, 200, 200}}}, {.needs_sight = true});
  for (const ModelDef& attacker : {blast(), square}) {
    Arena arena = walled();
    arena.add('a', attacker, {.team = 1, .position = {20, -5}});
    arena.add('b', still({body(), {Role::body, Box{-5, -60, 5, -50}}}),
              {.team = 2, .position = {120, 40}});
    ASSERT_EQ(arena.step(), "hit a>b");
    EXPECT_EQ(arena.events[0].target_zone, 1);
  }
}

TEST(Sight, ReachesOneWhoLeansOnAWallOrStandsOnTheFloor) {
  for (const Shape& shape :
       {Shape(Circle{0, 0, 10}), Shape(Box{-10, -10, 10, 10}), Shape(Capsule{0, -4, 0, 4, 10})}) {
    Arena arena = walled();
    arena.add('a', blast(), {.team = 1, .position = {64, 5}});
    arena.add('b', still({{Role::body, shape}}), {.team = 2, .position = {54, 70}});
    EXPECT_EQ(arena.step(), "hit a>b") << shape.index();
  }
}

}  // namespace
}  // namespace hitspark::test
