// Faults that users of other engines have reported, each as the smallest case that shows it.
#include <algorithm>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

TEST(Pitfall, AFastBulletDoesNotTunnel) {
  Arena arena;
  arena.add('a', still({{Role::attack, Circle{0, 0, 1}}}), {.team = 1, .swept = true});
  arena.add('b', still({body(14, 16)}), 2, 0);
  EXPECT_EQ(arena.step(), "");
  arena.world.move(arena['a'], {30, 0});
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.events[0].time, 13 * end_of_tick / 30);
}

TEST(Pitfall, AZoneThatChangesSizeHitsOnce) {
  Arena arena;
  arena.add('a', moving({{1, {fist(0, 10)}}, {1, {fist(0, 14)}}, {1, {fist(0, 12)}}}), 1, 0);
  arena.add('b', still({body(8, 20)}), 2, 0);
  EXPECT_EQ(arena.run(5), "0: hit a>b");
}

TEST(Pitfall, ZonesFlipWithTheFacing) {
  Arena arena;
  arena.add('a', still({fist(10, 30)}), 1, 100, Facing::left);
  arena.add('b', still({body(75, 85)}), 2, 0);
  arena.add('c', still({body(115, 125)}), 2, 0);
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.events[0].point, (Vec{80, 0}));
}

TEST(Pitfall, PriorityDoesNotDependOnCreationOrder) {
  const auto fighter = [](int priority) {
    return moving({{5, {body()}}, {9, {body(), fist()}}}, {.priority = priority});
  };
  for (const std::string order : {"ab", "ba"}) {
    Arena arena;
    for (const char name : order) {
      if (name == 'a') arena.add('a', fighter(3), 1, 0);
      if (name == 'b') arena.add('b', fighter(4), 2, 40, Facing::left);
    }
    EXPECT_EQ(arena.run(12), "5: hit b>a");
  }
}

TEST(Pitfall, AParriedAttackHitsNobodyElse) {
  const std::map<char, ModelDef> models = {{'a', still({fist(0, 40)}, {.clash = true})},
                                           {'b', still({fist(10, 20)}, {.clash = true})},
                                           {'c', still({body(30, 50)})}};
  std::string order = "abc";
  do {
    Arena arena;
    for (const char name : order)
      arena.add(name, models.at(name), {.team = name - 'a', .key = name});
    EXPECT_EQ(arena.run(3), "0: clash a>b") << order;
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Pitfall, ReachEndsAtItsEdge) {
  for (const int way : {1, -1}) {
    for (const double start : {100.0, 100.00390625, 100.5, 101.0}) {
      Arena arena;
      const Facing facing = way == 1 ? Facing::right : Facing::left;
      arena.add('a', still({fist(0, 100)}), 1, 0, facing);
      arena.add('b', still({body(0, 20)}), 2, way * start, facing);
      EXPECT_EQ(arena.step(), start == 100 ? "hit a>b" : "") << way * start;
    }
  }
}

TEST(Pitfall, DetectionGoesOnDuringHitPause) {
  Arena arena;
  arena.add('a', moving({{10, {}}, {1, {fist()}}, {9, {}}}, {.pause = 8}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.add('c', still({body()}), 2, 300);
  EXPECT_EQ(arena.run(12), "10: hit a>b");
  arena.world.move(arena['c'], {35, 0});
  EXPECT_EQ(arena.run(20), "12: hit a>c");
}

TEST(Pitfall, PushingComesBeforeHits) {
  Arena arena;
  arena.add('a', still({span(Role::push, -10, 10), fist(27, 40)}), 1, 0);
  arena.add('b', still({span(Role::push, -10, 10), body()}), 2, 15);
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.info('a').position.x, -2.5);
  EXPECT_EQ(arena.info('b').position.x, 17.5);
  EXPECT_EQ(arena.events[0].point.x, 26);
}

TEST(Pitfall, AHitLandsAsSoonAsAFilterLifts) {
  Arena arena;
  arena.add('f', still({fist(0, 20)}), 1, 0);
  arena.world.set_state(arena.add('p', still({body(5, 15)}), 2, 0), State::invulnerable, true);
  EXPECT_EQ(arena.run(30), "");
  arena.world.set_state(arena['p'], State::invulnerable, false);
  EXPECT_EQ(arena.run(5), "30: hit f>p");
}

TEST(Pitfall, ARemovedEntityLeavesNoTrace) {
  Arena arena;
  arena.add('z', still({fist()}), 1, 0);
  const EntityId enemy = arena.add('e', still({body()}), 2, 300);
  arena.step();
  const std::size_t size_before_the_hit = arena.world.snapshot_size();
  arena.world.move(enemy, {20, 0});
  EXPECT_EQ(arena.run(2), "1: hit z>e");
  EXPECT_GT(arena.world.snapshot_size(), size_before_the_hit);
  arena.world.remove(enemy);
  EXPECT_EQ(arena.run(3), "");

  EXPECT_EQ(arena.add('n', still({body()}), 2, 20).slot, enemy.slot);
  EXPECT_EQ(arena.world.snapshot_size(), size_before_the_hit);
  EXPECT_EQ(arena.step(), "hit z>n");
}

TEST(Pitfall, RemovingWhileReadingEventsIsSafe) {
  Arena arena;
  arena.add('a', still({fist()}), 1, 0);
  arena.add('b', still({fist()}), 1, 0);
  const EntityId enemy =
      arena.add('e', still({body()}), {.team = 2, .position = {20}, .health = 1});
  ASSERT_EQ(arena.step(), "hit a>e, hit b>e, kill a>e");
  EXPECT_TRUE(succeeds(arena.world.remove(arena.events[0].target)));
  EXPECT_FALSE(arena.world.alive(arena.events[1].target));
  EXPECT_TRUE(arena.world.get(arena.events[1].target)->removed);

  EXPECT_EQ(arena.step(), "");
  const EntityId next = arena.add('n', still({body()}), 2, 500);
  EXPECT_EQ(next.slot, enemy.slot);
  EXPECT_TRUE(fails(arena.world.kill(enemy), ErrorCode::stale_id));
  EXPECT_EQ(arena.world.user(enemy), 0U);
  EXPECT_TRUE(arena.world.alive(next));
}

TEST(Pitfall, KeysAndNotIdsBreakTies) {
  std::vector<std::uint64_t> hashes;
  for (const std::string order : {"xy", "yx"}) {
    Arena arena;
    arena.add('b', still({fist(-5, 5)}, {.max_targets = 1}), 1, 0);
    for (const char name : order) {
      arena.add(name, still({body()}),
                {.team = 2, .position = {name == 'x' ? 8 : -8}, .key = name});
    }
    EXPECT_EQ(arena.run(3), "0: hit b>x");
    hashes.push_back(arena.world.hash());
  }
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(Pitfall, ARestoredWorldDoesNotDiverge) {
  Arena arena;
  for (int i = 0; i < 20; ++i) {
    const ModelDef actor = moving({{3 + i, {body()}}, {50, {body(), fist(-9, 9)}}}, {}, true);
    arena.add(static_cast<char>('a' + i), actor, i, i / 2);
  }
  arena.run(90);
  const std::vector<std::byte> snapshot = saved(arena.world);
  const std::string first = arena.run(270);
  const std::uint64_t hash = arena.world.hash();
  EXPECT_GT(first.size(), 1000U);

  ASSERT_TRUE(succeeds(arena.world.restore(snapshot)));
  EXPECT_EQ(arena.run(270), first);
  EXPECT_EQ(arena.world.hash(), hash);
}

TEST(Pitfall, AQuerySeesACorrectionAtOnce) {
  Arena arena;
  const EntityId player = arena.add('p', still({body(0, 0)}), 1, 14);
  arena.step();
  const std::vector<std::byte> snapshot = saved(arena.world);
  const Collider blast = *place(Box{-10, -10, 10, 10});
  EXPECT_TRUE(arena.world.find_in(blast).empty());
  ASSERT_TRUE(succeeds(arena.world.restore(snapshot)));
  arena.world.move(player, {8, 0});
  ASSERT_EQ(arena.world.find_in(blast).size(), 1U);
  EXPECT_EQ(arena.world.find_in(blast)[0].entity, player);
}

}  // namespace
}  // namespace hitspark::test
