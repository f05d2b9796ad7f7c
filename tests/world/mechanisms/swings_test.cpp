// Groups, max_hits, the clock in the game's hands, live reload, and damage with no contact.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

TEST(Groups, HitOneTargetInTheSameStep) {
  Arena arena;
  arena.add('a',
            armed({strike("one"), strike("two"), strike("same")},
                  {{.name = "one", .damage = 1},
                   {.name = "two", .damage = 2, .group = 31},
                   {.name = "same", .damage = 4}}),
            1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(5), "0: hit a>b, hit a>b");
  EXPECT_EQ(arena.info('b').health, 97);
}

TEST(Groups, AClashSpendsOnlyItsOwn) {
  Arena arena;
  arena.add('a',
            armed({strike("sword"), strike("aura")}, {{.name = "sword", .damage = 9, .clash = true},
                                                      {.name = "aura", .damage = 1, .group = 1}}),
            1, 0);
  arena.add('b', still({body(), fist()}, {.clash = true}), 2, 30, Facing::left);
  EXPECT_EQ(arena.run(5), "0: clash a>b, hit a>b");
  EXPECT_EQ(arena.info('b').health, 99);
}

TEST(Groups, AGapOfNoTicksEndsOnlyTheSwingThatItLacks) {
  const std::vector both{strike("claw"), strike("skin")};
  Arena arena;
  arena.add('a',
            {.attacks = {{.name = "claw", .damage = 10}, {.name = "skin", .damage = 1, .group = 1}},
             .animations = {{"move", {{2, both}, {0, {strike("skin")}}, {2, both}}}}},
            1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.run(6);
  EXPECT_EQ(arena.info('b').health, 79);
}

TEST(MaxHits, AFireballHitsThreeTimesAndIsSpent) {
  Arena arena;
  arena.add('a', still({fist()}, {.damage = 3, .self_destruct = true, .repeat = 4, .max_hits = 3}),
            1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(24), "0: hit a>b; 4: hit a>b; 8: hit a>b, kill a>a");
}

TEST(MaxHits, AreSharedAmongTargetsNearestFirst) {
  Arena arena;
  arena.add('a', still({fist()}, {.repeat = 2, .max_hits = 3}), 1, 0);
  arena.add('b', still({body()}), 2, 40);
  arena.add('c', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(9), "0: hit a>b, hit a>c; 2: hit a>c");
}

// The frame that each of the next steps tests.
std::string frames_shown(Arena& arena, int steps) {
  std::string frames;
  for (; steps > 0; --steps) {
    frames += std::to_string(arena.info('a').frame);
    arena.step();
  }
  return frames;
}

TEST(Clock, SetPauseDelaysTheAnimationByThatManySteps) {
  for (const auto& [pause, frames] : {std::pair(0, "0012222"), {1, "0001222"}, {3, "0000012"}}) {
    Arena arena;
    arena.add('a', moving({{2, {}}, {1, {}}, {1, {}}}), 1, 0);
    arena.world.set_pause(arena['a'], 9);
    arena.world.set_pause(arena['a'], pause);
    EXPECT_EQ(frames_shown(arena, 7), frames);
  }
}

TEST(Clock, SetPauseAfterAHitIsAsIfTheHitHadThatPause) {
  for (const int own : {0, 2, 9}) {
    Arena arena;
    arena.add('a', moving({{2, {fist()}}, {1, {}}, {1, {}}}, {.pause = own}), 1, 0);
    arena.add('b', still({body()}), 2, 30);
    arena.step();
    arena.world.set_pause(arena['a'], 4);
    EXPECT_EQ(frames_shown(arena, 8), "00000122") << own;
  }
}

TEST(Clock, SeekPlaysOnFromThereInTheSameSwing) {
  Arena arena;
  arena.add('a', moving({{9, {fist()}}, {4, {fist()}}, {1, {}}}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.step();
  arena.world.set_frame(arena['a'], 0);
  ASSERT_TRUE(succeeds(arena.world.seek(arena['a'], 1, 1)));
  EXPECT_EQ(frames_shown(arena, 5), "11122");
  EXPECT_EQ(arena.info('b').health, 90);
}

TEST(Replace, FindsTheAnimationByNameAndKeepsOldEventsReadable) {
  Arena arena;
  arena.add('a', moving({{1, {}}, {1, {}}, {9, {fist()}}}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.run(3);
  const Attack* old = arena.events[0].attack;
  ModelDef fresh = moving({{1, {}}, {9, {fist()}}}, {.damage = 3});
  fresh.health = 5;
  fresh.animations.insert(fresh.animations.begin(), {"new", {{1, {}}}});
  ASSERT_TRUE(succeeds(arena.world.replace(arena.info('a').model, *Model::create(fresh))));
  EXPECT_EQ(std::tuple(arena.info('a').animation, arena.info('a').frame, arena.info('a').health),
            std::tuple(1, 1, 100));
  EXPECT_EQ(old->damage, 10);
  EXPECT_EQ(arena.step(), "");
  arena.world.new_swing(arena['a']);
  arena.step();
  EXPECT_EQ(arena.info('b').health, 87);
}

TEST(Replace, KeepsTheSwingsOfMembers) {
  ModelDef def = moving({{1, {fist()}}});
  def.animations.push_back({"other", {{1, {fist()}}}});
  Arena arena;
  arena.add('c', def, {.team = 1, .crowd = true});
  arena.add('b', still({body()}), 2, 30);
  const Fixed zero;
  const int key = 4;
  for (const auto& [frame, story] : {std::pair(0, "hit c0>b"), {1, ""}}) {
    arena.world.set_crowd(arena['c'],
                          {.count = 1, .x = &zero, .y = &zero, .frame = &frame, .key = &key});
    EXPECT_EQ(arena.step(), story);
    std::swap(def.animations[0], def.animations[1]);
    ASSERT_TRUE(succeeds(arena.world.replace(arena.info('c').model, *Model::create(def))));
  }
}

TEST(Hurt, HasOffenseDefenseAKillerAndEvents) {
  ModelDef mage = still({});
  mage.offense = {{"poison", 3}};
  ModelDef troll = still({});
  troll.defense = {{"poison", 0.5}};
  Arena arena;
  arena.add('m', mage, 1, 0);
  const EntityId victim = arena.add('t', troll, 2, 30);
  arena.world.set_immunity(victim, 9);
  for (const int health : {40, 0, 0}) {
    arena.world.hurt(victim, {.damage = 40, .type = "poison", .attacker = arena['m'], .user = 8});
    EXPECT_EQ(arena.info('t').health, health);
  }
  ASSERT_EQ(arena.step(), "hurt m>t, hurt m>t, kill m>t");
  EXPECT_EQ(std::tuple(arena.events[0].damage, arena.events[0].health, arena.events[2].user),
            std::tuple(60, 40, 8));
  EXPECT_EQ(arena.step(), "");
}

TEST(Hurt, HealsToFullAndSparesTheInvulnerable) {
  Arena arena;
  const EntityId id = arena.add('a', still({}), 1, 0);
  arena.world.hurt(id, {30});
  arena.world.hurt(id, {-50});
  arena.world.set_state(id, State::invulnerable, true);
  arena.world.hurt(id, {30});
  EXPECT_EQ(arena.info('a').health, 100);
  EXPECT_EQ(arena.step(), "hurt >a, hurt >a");
}

TEST(Hurt, ReportsNoKillOfOneThatWasRevived) {
  Arena arena;
  const EntityId id = arena.add('a', still({}), 1, 0);
  arena.world.hurt(id, {100});
  arena.world.set_health(id, 5);
  EXPECT_EQ(arena.step(), "hurt >a");
}

}  // namespace
}  // namespace hitspark::test
