#include <cmath>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

class Queries : public testing::Test {
 protected:
  Queries() {
    arena.add('c', still({body()}), 2, 100);
    arena.add('b', still({body(0, 10), body()}), 2, 50);
    arena.add('a', still({body(), fist()}), 1, 0);
  }

  std::string names(std::span<const Found> found) {
    std::string text;
    for (const Found& one : found) text += arena.party(one.entity, one.member);
    return text;
  }

  std::string name(const Result<std::optional<Found>>& found) {
    return *found ? names({&**found, 1}) : "";
  }

  Arena arena;
  World& world = arena.world;
};

TEST_F(Queries, APointFindsEachEntityOnce) {
  EXPECT_EQ(names(*world.find_at({55, 10})), "b");
  EXPECT_EQ(names(*world.find_at({55, 10.00390625})), "");
  EXPECT_EQ(names(*world.find_at({55, 0, 1})), "");
  EXPECT_EQ(names(*world.find_at({40, 0}, {.role = Role::attack})), "a");
}

TEST_F(Queries, FiltersChooseTeamsAndLeaveOutTheDeadAndRemoved) {
  const Collider all = *place(Circle{50, 0, 100});
  EXPECT_EQ(names(world.find_in(all)), "cba");
  EXPECT_EQ(names(world.find_in(all, {.teams = team_bit(2), .ignore = arena['c']})), "b");
  world.kill(arena['b']);
  world.remove(arena['c']);
  EXPECT_EQ(names(world.find_in(all)), "a");
  EXPECT_EQ(names(world.find_in(all, {.include_dead = true})), "ba");
}

TEST_F(Queries, ARayListsWhatItMeetsInOrder) {
  const std::span<const Found> met = *world.find_along({{20, 0}, {180, 0}});
  ASSERT_EQ(names(met), "bc");
  EXPECT_EQ(met[0].zone, 1);
  EXPECT_EQ(met[0].time, end_of_tick / 8);
  EXPECT_EQ(met[0].point, (Vec{40, 0}));
  EXPECT_EQ(name(world.find_first({{180, 0}, {20, 0}})), "c");
  EXPECT_EQ(name(world.find_first({{180, 15}, {20, 15}})), "");
  EXPECT_EQ(name(world.find_first({{180, 15}, {20, 15}, 5})), "c");
}

TEST_F(Queries, ARayDoesNotSeeWhereATargetWas) {
  world.move(arena['b'], {50, 100});
  EXPECT_EQ(name(world.find_first({{20, 0}, {60, 0}})), "");
}

TEST_F(Queries, NearestGoesByPositionAndThenKey) {
  EXPECT_EQ(name(world.find_nearest({74, 0})), "b");
  EXPECT_EQ(name(world.find_nearest({75, 0})), "c");
  EXPECT_EQ(name(world.find_nearest({-4e6, -4e6, -4e6}, {.teams = team_bit(2)})), "b");
  EXPECT_EQ(name(world.find_nearest({}, {.role = Role::guard})), "");
}

TEST_F(Queries, SeeACrowdUntilItsStep) {
  const float xs[] = {300, 500, 301};
  const float ys[] = {0, 0, 0};
  const int keys[] = {9, 8, 7};
  const EntityId bullets = arena.add('m', still({fist(-1, 1)}), {.crowd = true});
  world.set_crowd(bullets, {.count = 3, .x = xs, .y = ys, .key = keys});
  EXPECT_EQ(names(*world.find_at({300, 0}, {.role = Role::attack})), "m2m0");
  EXPECT_EQ(name(world.find_nearest({600, 0}, {.role = Role::attack})), "m1");
  world.step();
  EXPECT_EQ(names(*world.find_at({300, 0}, {.role = Role::attack})), "");
}

TEST_F(Queries, TakeAMemberThatDestroyedItselfForDead) {
  const float zero[] = {0};
  const int keys[] = {7};
  const EntityId bullets =
      arena.add('m', still({fist(-1, 1)}, {.self_destruct = true}), {.team = 9, .crowd = true});
  const Crowd members{.count = 1, .x = zero, .y = zero, .key = keys};
  world.set_crowd(bullets, members);
  ASSERT_EQ(arena.step(), "hit a>b, hit m0>a, kill m0>m0");
  world.set_crowd(bullets, members);
  const Filter living{.teams = team_bit(9), .role = Role::attack};
  EXPECT_EQ(names(*world.find_at({}, living)), "");
  EXPECT_EQ(name(world.find_nearest({}, living)), "");
  EXPECT_EQ(names(*world.find_at({}, {team_bit(9), Role::attack, {}, true})), "m0");
}

TEST_F(Queries, SeeATurnThatIsDue) {
  arena.add('t', moving({{.ticks = 5, .zones = {body(10, 30)}, .flip = true}}), 3, 1000);
  EXPECT_EQ(names(*world.find_at({1020, 0})), "");
  EXPECT_EQ(names(*world.find_at({980, 0})), "t");
}

TEST_F(Queries, RefuseNumbersBeyondTheLimits) {
  EXPECT_TRUE(fails(world.find_at({std::nan("")}), ErrorCode::out_of_range));
  EXPECT_TRUE(fails(world.find_nearest({5e6}), ErrorCode::out_of_range));
  EXPECT_TRUE(fails(world.find_along({{}, {32'001}}), ErrorCode::out_of_range, "ray"));
  EXPECT_FALSE(world.find_first({{}, {1}, -1}).ok());
}

TEST_F(Queries, AMissCannotBeTakenForAFind) {
  const auto miss = world.find_first({{180, 15}, {20, 15}});
  static_assert(!std::is_constructible_v<bool, decltype(miss)>);
  EXPECT_TRUE(miss.ok());
  EXPECT_FALSE(*miss);
}

}  // namespace
}  // namespace hitspark::test
