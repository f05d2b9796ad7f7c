// What real games need, each in the few lines that it takes.
#include <set>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

int occurrences(const std::string& text, const std::string& words) {
  int count = 0;
  for (auto at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) ++count;
  return count;
}

TEST(Games, ContactDamageLeavesTheClawItsOwnSwings) {
  const Zone skin = strike("touch", -20, 20);
  Arena arena;
  arena.add('a',
            {.attacks = {{.name = "touch", .damage = 1, .repeat = 30, .group = 1},
                         {.name = "claw", .damage = 20}},
             .animations = {{"prowl",
                             {{10, {skin}}, {3, {strike("claw", 0, 50), skin}}, {47, {skin}}},
                             true}}},
            1, 0);
  arena.add('h', still({body()}), 2, 50);
  EXPECT_EQ(arena.run(180), "10: hit a>h; 70: hit a>h; 130: hit a>h");
  arena.world.move(arena['h'], {-25});
  EXPECT_EQ(occurrences(arena.run(180), "hit"), 6);
  EXPECT_EQ(arena.info('h').health, 100 - 3 * 20 - 6);
}

TEST(Games, AGamesOwnClockPartsTwoSwings) {
  Arena arena;
  const EntityId a = arena.add('a', moving({{2, {fist()}}, {0, {}}, {2, {fist()}}, {5, {}}}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  std::string story;
  for (const int frame : {0, 0, 1, 2, 2, 3}) {
    arena.world.set_frame(a, frame);
    if (frame == 1) {
      arena.world.new_swing(a);
    } else {
      story += arena.run(1) + "|";
    }
  }
  EXPECT_EQ(story, "0: hit a>b||2: hit a>b|||");
}

TEST(Games, AnEventLeadsToTheZoneThatWasHit) {
  const Zone head{.shape = Box{-10, -10, 10, 10}, .user = 77};
  ModelDef boss = moving({{1, {}}, {1, {body(200, 210), head}}, {5, {body()}}});
  boss.animations.insert(boss.animations.begin(), {"first", {{1, {}}}});
  Arena arena;
  arena.add('a', moving({{1, {}}, {0, {}}, {1, {fist()}}, {1, {}}}), 1, 0);
  arena.add('b', boss, {.team = 2, .position = {30}, .animation = "move"});
  ASSERT_EQ(arena.run(2), "1: hit a>b");
  const Event& hit = arena.events[0];
  EXPECT_EQ(arena.info('b').frame, 2);
  EXPECT_EQ(hit.attacker_frame, 2);
  EXPECT_EQ(boss.animations.at(hit.target_animation)
                .frames.at(hit.target_frame)
                .zones.at(hit.target_zone)
                .user,
            77);
}

TEST(Games, AWallStopsAPiercingBullet) {
  Arena arena;
  arena.world.set_level(*Level::create({.solids = {{Box{45, -200, 55, 200}}}}));
  const Attack pierce{.damage = 5, .max_targets = 3, .self_destruct = true, .solids = Solids::stop};
  arena.add('a', still({{Role::attack, Circle{0, 0, 2}}}, pierce), {.team = 1, .swept = true});
  arena.add('b', still({body()}), 2, 25);
  arena.add('c', still({body()}), 2, 100);
  arena.move_by('a', {150});
  EXPECT_EQ(arena.step(), "hit a>b, solid a>, kill a>a");
  EXPECT_EQ(arena.info('c').health, 100);
}

TEST(Games, AThrowDoesNotClashWithAFireball) {
  Arena arena;
  arena.add('t', still({fist()}, {.categories = 2, .clash = true}), 1, 0);
  arena.add('f', still({fist()}, {.clash = true, .self_destruct = true}), 2, 20);
  EXPECT_EQ(arena.step([](Proposal& clash) {
    if ((clash.attack->categories & clash.target_attack->categories) == 0)
      clash.outcome = Outcome::ignore;
  }),
            "");
  EXPECT_TRUE(arena.world.alive(arena['f']));
}

TEST(Games, OneFireballCancelsOnlyOne) {
  const ModelDef ball = still({fist()}, {.clash = true, .self_destruct = true});
  Arena arena;
  arena.add('a', ball, 1, 0);
  arena.add('b', ball, 2, 10);
  arena.add('c', ball, 2, 20);
  std::set<std::uint32_t> spent;
  EXPECT_EQ(arena.step([&](Proposal& clash) {
    if (spent.contains(clash.attacker.slot) || spent.contains(clash.target.slot)) {
      clash.outcome = Outcome::ignore;
    } else {
      spent.insert({clash.attacker.slot, clash.target.slot});
    }
  }),
            "clash a>b, kill a>a, kill b>b");
}

TEST(Games, AParryOnOneHealthTakesNoChip) {
  Arena arena;
  arena.add('f', still({fist()}, {.damage = 60, .chip = 10, .self_destruct = true}), 1, 0);
  arena.add('k', still({body(), span(Role::guard, -10, 10)}),
            {.team = 2, .position = {30}, .health = 1});
  EXPECT_EQ(arena.step([](Proposal& block) { block.damage = 0; }), "block f>k, kill f>f");
  EXPECT_TRUE(arena.world.alive(arena['k']));
  EXPECT_TRUE(fails(arena.world.set_health(arena['f'], 1), ErrorCode::invalid_argument, "spent"));
}

TEST(Games, AReflectedFireballHitsWhoThrewIt) {
  Arena arena;
  arena.add('r', still({body()}), 1, -100);
  const EntityId ball =
      arena.add('f', still({fist()}, {.damage = 60, .self_destruct = true}), 1, 0);
  arena.add('k', still({body()}), 2, 30);
  EXPECT_EQ(arena.step([](Proposal& hit) { hit.outcome = Outcome::ignore; }), "");
  arena.world.set_team(ball, 2);
  arena.world.move(ball, {-120});
  EXPECT_EQ(arena.step(), "hit f>r, kill f>f");
}

TEST(Games, ACrossUpIsBlockedByWhereTheAttackerIs) {
  Arena arena;
  arena.add('j', still({fist(-30, 30)}), 1, 20);
  arena.add('d', still({body()}), 2, 0);
  EXPECT_EQ(arena.step([&](Proposal& hit) {
    if (arena.world.get(hit.attacker)->position.x < arena.world.get(hit.target)->position.x) return;
    hit.outcome = Outcome::block;
    hit.damage = hit.attack->chip;
  }),
            "block j>d");
  EXPECT_EQ(arena.info('d').health, 100);
}

TEST(Games, ASwordsArcHitsWhatItPassesOver) {
  for (const bool trail : {true, false}) {
    Arena arena;
    arena.add('s',
              still({{.role = Role::attack, .shape = Capsule{0, 0, 80, 0, 2}, .trail = trail}}), 1,
              0);
    arena.add('e', still({{Role::body, Circle{0, 0, 10}}}), 2, 60);
    arena.world.set_angle(arena['s'], -30);
    EXPECT_EQ(arena.step(), "");
    arena.world.set_angle(arena['s'], 30);
    EXPECT_EQ(arena.step(), trail ? "hit s>e" : "");
  }
}

TEST(Games, AWhipOfManyLinksHitsABossOfManyPartsOnce) {
  Arena arena;
  arena.add('w', still({}), 1, 0);
  arena.add('b', still({body()}), 2, 20);
  arena.world.set_zones(arena['b'], std::array{body(-5, 15), body(0, 20)});
  for (int tick = 0; tick < 5; ++tick) {
    arena.world.set_zones(arena['w'],
                          std::array{fist(0, 20 + tick), fist(5, 30), fist(10, 40), fist(15, 50)});
    EXPECT_EQ(arena.step(), tick == 0 ? "hit w>b" : "");
  }
}

TEST(Games, AReloadKeepsTheSwingAndTheClock) {
  ModelDef kicker = moving({{3, {}}, {6, {fist()}}, {8, {}}});
  Arena arena;
  arena.add('a', kicker, 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(5), "3: hit a>b");
  kicker.attacks[0].damage = 2;
  ASSERT_TRUE(succeeds(arena.world.replace(arena.info('a').model, *Model::create(kicker))));
  EXPECT_EQ(arena.run(11), "");
  EXPECT_FALSE(arena.info('a').finished);
  arena.step();
  EXPECT_TRUE(arena.info('a').finished);
}

TEST(Games, ARayInsideALoopLeavesTheLoopsListAlone) {
  Arena arena;
  for (const char name : {'a', 'b', 'c', 'd'})
    arena.add(name, still({body()}), 2, (name - 'a') * 30);
  std::string visited;
  for (const Found& found : arena.world.find_in(*place(Circle{0, 0, 500}))) {
    visited += arena.party(found.entity, found.member);
    EXPECT_EQ((*arena.world.find_first({{200}, {-50}}))->entity, arena['d']);
  }
  EXPECT_EQ(visited, "abcd");
}

TEST(Games, PeersAgreeAfterAMispredictedCrater) {
  const std::vector<std::uint8_t> pixels(std::size_t{64} * 64, 255);
  const Level ground = *Level::from_image({pixels.data(), 64, 64});
  World a;
  World b;
  a.set_level(ground);
  b.set_level(ground);
  const std::vector<std::byte> before = saved(a);
  EXPECT_GT(*a.carve(*place(Circle{10, 10, 5})), 60U);
  a.step();
  ASSERT_TRUE(succeeds(a.restore(before)));
  for (World* peer : {&a, &b}) {
    EXPECT_GT(*peer->carve(*place(Circle{40, 40, 5})), 60U);
    peer->step();
  }
  EXPECT_EQ(a.tile(10, 10), 1);
  EXPECT_EQ(a.tile(40, 40), 0);
  EXPECT_EQ(a.hash(), b.hash());
  EXPECT_EQ(saved(a), saved(b));
  EXPECT_TRUE(succeeds(b.restore(saved(a))));
}

}  // namespace
}  // namespace hitspark::test
