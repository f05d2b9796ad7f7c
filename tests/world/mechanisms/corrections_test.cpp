// Corners of the rules that are easy to get wrong.
#include <cmath>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

TEST(Blocking, EndsWithAFallUnderOpenBorsRules) {
  Arena arena({.rules = Rules::openbor3});
  const std::vector<Attack> attacks{
      {.name = "fell", .damage = 12, .knockdown = 1, .unblockable = true},
      {.name = "jab", .damage = 5},
      {.name = "stomp", .damage = 9, .ground = Ground::also}};
  const EntityId hero = arena.add('h', armed({}, attacks), 1, 0);
  const EntityId thug = arena.add(
      't', still({body()}), {.team = 2, .position = {30}, .facing = Facing::left, .health = 90});
  arena.world.set_state(thug, State::blocking, true);
  for (const auto& [attack, health] : {std::pair("fell", 78), {"jab", 73}, {"stomp", 64}}) {
    if (health == 64) {
      arena.world.set_state(thug, State::falling, false);
      arena.world.set_state(thug, State::lying, true);
    }
    arena.world.set_zones(hero, std::array{strike(attack)});
    arena.world.new_swing(hero);
    EXPECT_EQ(arena.step(), "hit h>t");
    EXPECT_EQ(arena.info('t').health, health);
  }
}

TEST(Repeat, WithinItsOwnPauseLetsTheMoveAdvanceBetweenHits) {
  for (const int repeat : {1, 4, 8}) {
    Arena arena;
    arena.add('a', moving({{3, {fist()}}, {5, {}}}, {.repeat = repeat, .pause = 8}), 1, 0);
    arena.add('b', still({body()}), 2, 30);
    EXPECT_EQ(arena.run(100), "0: hit a>b; 9: hit a>b; 18: hit a>b") << repeat;
    EXPECT_TRUE(arena.info('a').finished);
  }
}

TEST(Repeat, LongerThanItsPauseKeepsItsOwnTime) {
  Arena arena;
  arena.add('a', moving({{5, {fist()}}, {5, {}}}, {.repeat = 10, .pause = 8}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(100), "0: hit a>b; 10: hit a>b; 20: hit a>b");
}

TEST(Corner, StaysWithWhoeverWasThere) {
  for (const int side : {1, -1}) {
    for (const Facing facing : {Facing::right, Facing::left}) {
      for (const std::uint32_t key : {0U, 1U}) {
        Arena arena;
        arena.world.set_walls(-200, 200);
        arena.add('c', pusher(Box{-15, -60, 15, 0}),
                  {.position = {185 * side}, .facing = facing, .key = key});
        arena.add('j', pusher(Box{-15, -60, 15, 0}),
                  {.position = {120 * side, -100}, .facing = facing, .key = 1 - key});
        for (int tick = 0; tick < 7; ++tick) {
          arena.move_by('j', tick < 5 ? Vec{20 * side} : Vec{0, 50});
          arena.step();
        }
        EXPECT_EQ(arena.at('c').x, 185 * side);
        EXPECT_EQ(arena.at('j').x, 155 * side);
      }
    }
  }
}

TEST(SweptPush, ADashStaysOnItsSideAndPushesTheOtherOn) {
  Arena arena;
  arena.add('d', pusher(Box{-15, -60, 15, 0}), {.swept = true});
  arena.add('s', pusher(Box{-15, -60, 15, 0}), {.position = {70}});
  for (const int x : {40, 60, 80}) {
    arena.move_by('d', {40});
    arena.step();
    EXPECT_EQ(arena.at('d').x, x);
    EXPECT_EQ(arena.at('s').x, x + 30);
  }
}

TEST(SweptPush, TwoDashersKeepTheirSides) {
  Arena arena;
  arena.add('a', pusher(Box{-16, -55, 16, 0}), {.position = {68}, .swept = true});
  arena.add('b', pusher(Box{-16, -55, 16, 0}), {.position = {100}, .swept = true});
  arena.move_by('a', {18});
  arena.move_by('b', {-18});
  arena.step();
  EXPECT_EQ(arena.at('a').x, 68);
  EXPECT_EQ(arena.at('b').x, 100);
}

TEST(FixedZone, CanBeStoodOn) {
  Arena arena;
  arena.add('h', pusher(Box{-8, -30, 8, 0}), {.position = {5, -32}});
  arena.add('c', pusher(Box{-32, -32, 32, 0}, 0), {});
  arena.step();
  EXPECT_EQ(arena.at('h'), (Vec{5, -32}));
}

TEST(FixedZone, StopsAPushThoughItWasNotYetTouched) {
  for (const Axes axes : {Axes::x, Axes::xy}) {
    for (const auto& [half, weight] : {std::pair(40, 10), {20, 3}, {12, 1}}) {
      for (const double gap : {0.0, 1 / 256.0, 1.0, 20.0}) {
        Arena arena;
        arena.add('c', pusher(Box{0, -400, 8, 400}, 0), {});
        arena.add('h', pusher(Box{-12, -70, 12, 0}, 1, axes), {.position = {-12 - gap}});
        arena.add('o', pusher(Box{-half, -90, half, 0}, weight, axes),
                  {.position = {-13 - gap, -200}});
        arena.step();
        arena.move_by('o', {0, 190});
        for (int tick = 0; tick < 10; ++tick) {
          arena.step();
          ASSERT_LE(arena.at('h').x, -12) << half << " wide, " << gap << " away";
        }
        EXPECT_LT(arena.at('o').x, arena.at('h').x - half);
      }
    }
  }
}

TEST(FixedZone, HoldsBackAQueue) {
  World world;
  ASSERT_TRUE(world.spawn({.model = *world.add(*Model::create(pusher(Box{0, -100, 16, 0}, 0)))}));
  const ModelId walker = *world.add(*Model::create(pusher(Box{-12, -70, 12, 0})));
  std::vector<EntityId> queue(20);
  for (int i = 0; i < 20; ++i)
    queue[i] = *world.spawn({.model = walker, .position = {-20 - 25 * i}});
  for (int tick = 0; tick < 400; ++tick) {
    for (const EntityId id : queue) world.move(id, world.get(id)->position + Vec{2});
    world.step();
  }
  for (const EntityId id : queue) EXPECT_LE(world.get(id)->position.x, -12);
}

TEST(Keys, TheHashSeesTheOrderOfEqualOnes) {
  const auto hash_with_first_at = [](int x) {
    Arena arena;
    for (const int at : {x, -x}) arena.add('a', still({body()}), {.position = {at}, .key = 7});
    return arena.world.hash();
  };
  EXPECT_NE(hash_with_first_at(5), hash_with_first_at(-5));
}

TEST(Members, BeginANewSwingWithAnotherAnimation) {
  ModelDef def = moving({{1, {fist()}}, {1, {fist()}}});
  def.animations.push_back({"other", {{1, {fist()}}}});
  Arena arena;
  arena.add('c', def, {.team = 1, .crowd = true});
  arena.add('b', still({body()}), 2, 30);
  const Fixed zero;
  const int key = 4;
  for (const auto& [frame, story] : {std::pair(0, "hit c0>b"), {1, ""}, {2, "hit c0>b"}, {2, ""}}) {
    arena.world.set_crowd(arena['c'],
                          {.count = 1, .x = &zero, .y = &zero, .frame = &frame, .key = &key});
    EXPECT_EQ(arena.step(), story);
  }
}

TEST(Members, AParkedOneWithTheSameKeyErasesNoMemory) {
  for (const int live : {0, 1}) {
    Arena arena;
    arena.add('c', moving({{1, {}}, {1, {fist()}}}), {.team = 1, .crowd = true});
    arena.add('b', still({body()}), 2, 30);
    float at[] = {NAN, NAN};
    int frames[] = {0, 0};
    const int keys[] = {4, 4};
    at[live] = 0;
    frames[live] = 1;
    for (int tick = 0; tick < 3; ++tick) {
      arena.world.set_crowd(arena['c'],
                            {.count = 2, .x = at, .y = at, .frame = frames, .key = keys});
      EXPECT_EQ(arena.world.step().size(), tick == 0 ? 1U : 0U);
    }
  }
}

TEST(Members, FaceLeftForAnyFacingButZero) {
  Arena arena;
  arena.add('c', still({fist()}), {.team = 1, .crowd = true});
  arena.add('b', still({body()}), 2, -30);
  const Fixed zero[3]{};
  const int facings[] = {1, 0, -1};
  arena.world.set_crowd(arena['c'], {.count = 3, .x = zero, .y = zero, .facing = facings});
  EXPECT_EQ(arena.step(), "hit c0>b, hit c2>b");
}

}  // namespace
}  // namespace hitspark::test
