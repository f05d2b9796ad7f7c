// Each combat rule on its own.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

// `a` at 0 attacks `b`, who stands in reach and faces it.
Arena duel(const Attack& attack, const ModelDef& target = still({body()}),
           const WorldOptions& options = {}) {
  Arena arena(options);
  arena.add('a', still({body(), fist()}, attack), 1, 0);
  arena.add('b', target, 2, 30, Facing::left);
  return arena;
}

Zone meeting(Zone zone, Categories categories) {
  zone.meets = categories;
  return zone;
}

TEST(Hit, ReportsWhoWhereAndHowHard) {
  Arena arena = duel({.damage = 8, .hit_flash = "spark", .hit_sound = "thud", .user = 7},
                     still({body(50, 60), body(), body()}));
  ASSERT_EQ(arena.run(1), "0: hit a>b");
  const Event& hit = arena.events[0];
  EXPECT_EQ(hit.attack_zone, 1);
  EXPECT_EQ(hit.target_zone, 1);
  EXPECT_EQ(hit.point, (Vec{30, 0, 0}));
  EXPECT_EQ(hit.time, end_of_tick);
  EXPECT_EQ(hit.damage, 8);
  EXPECT_EQ(hit.health, 92);
  EXPECT_STREQ(hit.flash, "spark");
  EXPECT_STREQ(hit.sound, "thud");
  EXPECT_EQ(hit.attack->user, 7);
  EXPECT_EQ(arena.run(5), "");
}

TEST(Swing, EndsAtAFrameWithNoAttackOrANewAnimation) {
  Arena arena;
  arena.add('a', moving({{2, {fist()}}, {1, {}}, {2, {fist()}}}, {}, true), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(10), "0: hit a>b; 3: hit a>b; 8: hit a>b");  // The wrap at 5 goes on.
  arena.world.set_frame(arena['a'], 2);
  EXPECT_EQ(arena.run(5), "");
  arena.world.play(arena['a'], "move");
  EXPECT_EQ(arena.run(2), "15: hit a>b");
}

TEST(Teams, FollowTheTableOrTheEntitysOwnMask) {
  Arena arena;
  arena.add('a', still({body(), fist(-40, 40)}, {.repeat = 1}), 1, 0);
  arena.add('f', still({body()}), 1, 10);
  arena.add('e', still({body()}), 2, 20);
  arena.add('n', still({body()}), 63, 30);
  EXPECT_EQ(arena.step(), "hit a>e, hit a>n");
  arena.world.set_team_hits(1, team_bit(1) | team_bit(2));
  EXPECT_EQ(arena.step(), "hit a>f, hit a>e");
  arena.world.set_owner(arena['a'], arena['f']);
  EXPECT_EQ(arena.step(), "hit a>e");
  arena.world.set_hits(arena['a'], team_bit(63));
  EXPECT_EQ(arena.step(), "hit a>n");
  arena.world.set_team(arena['e'], 63);
  EXPECT_EQ(arena.step(), "hit a>e, hit a>n");
}

TEST(Teams, AGivenTeamReplacesTheModelsAllegiance) {
  ModelDef item = still({body(), fist(-9, 9)}, {.repeat = 1});
  item.allegiance = {.team = 5, .hits = team_bit(7), .invulnerable = true};
  Arena arena;
  arena.add('i', item, {});
  arena.add('p', still({body(), fist(-9, 9)}, {.repeat = 1}), 1, 0);
  EXPECT_EQ(arena.step(), "");
  arena.world.set_team(arena['i'], 5);
  EXPECT_EQ(arena.step(), "hit i>p, hit p>i");
}

TEST(Damage, IsScaledByTypeAndCutAfterEachFactor) {
  ModelDef attacker = still({fist()}, {.damage = 7, .type = "fire"});
  attacker.offense = {{"fire", 1.5}, {"", 9}};
  ModelDef target = still({body()});
  target.defense = {{"ice", 0}, {"", 0.7}};
  Arena arena;
  arena.add('a', attacker, 1, 0);
  arena.add('b', target, 2, 30);
  arena.step();
  EXPECT_EQ(arena.events[0].damage, 7);  // 7 x 1.5 is cut to 10, and 10 x 0.7 is exactly 7.
}

TEST(Damage, HealsUpToFullHealth) {
  Arena arena = duel({.damage = -30});
  arena.world.set_health(arena['b'], 80);
  arena.step();
  EXPECT_EQ(arena.events[0].health, 100);
}

TEST(Damage, KeysDecideNoLifeOrFall) {
  const auto after = [](const Attack& first, const Attack& second) {
    ModelDef sturdy = still({body()});
    sturdy.knockdown_resistance = 5;
    Arena arena = duel(first, sturdy);
    arena.add('c', still({fist()}, second), 1, 0);
    arena.world.set_health(arena['b'], 5);
    arena.step();
    return std::pair(arena.info('b').health, arena.info('b').is(State::falling));
  };
  const Attack blow{.damage = 10};
  const Attack cure{.damage = -20};
  const Attack shove{.knockdown = 1};
  EXPECT_EQ(after(blow, cure), std::pair(15, false));
  EXPECT_EQ(after(cure, blow), std::pair(15, false));
  EXPECT_EQ(after(blow, shove), std::pair(0, true));
  EXPECT_EQ(after(shove, blow), std::pair(0, true));
}

TEST(Health, IsOptional) {
  Arena arena;
  arena.add('a', still({fist()}, {.damage = max_health}), 1, 0);
  arena.add('b', still({body()}), {.team = 2, .position = {30}});
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.events[0].health, no_health);
}

TEST(Health, EqualPrioritiesTradeToTheDeathAndTheDeadAreOut) {
  const Attack lethal{.damage = 500, .repeat = 1};
  Arena arena = duel(lethal, still({body(), fist()}, lethal));
  EXPECT_EQ(arena.step(), "hit a>b, hit b>a, kill b>a, kill a>b");
  EXPECT_EQ(arena.events[3].health, 0);
  arena.world.set_health(arena['a'], 1);
  EXPECT_EQ(arena.run(3), "");
  arena.world.set_state(arena['b'], State::blasted, true);
  EXPECT_EQ(arena.step(), "hit b>a, kill b>a");
}

TEST(Health, KillAsACallIsReportedOnce) {
  Arena arena = duel({});
  arena.world.kill(arena['b']);
  arena.world.kill(arena['b']);
  EXPECT_EQ(arena.info('b').health, 0);
  EXPECT_EQ(arena.run(3), "0: kill >b");
}

TEST(Guard, BlocksEvenIfTheBodyIsTouched) {
  const ModelDef shielded = still({body(), span(Role::guard, -10, -8)});
  Attack attack{
      .damage = 9, .knockdown = 1, .chip = 2, .block_flash = "ting", .block_sound = "clank"};
  Arena arena = duel(attack, shielded);
  ASSERT_EQ(arena.run(1), "0: block a>b");
  EXPECT_EQ(arena.events[0].target_zone, 1);
  EXPECT_EQ(arena.events[0].health, 98);
  EXPECT_FALSE(arena.events[0].knockdown);
  EXPECT_STREQ(arena.events[0].flash, "ting");
  EXPECT_STREQ(arena.events[0].sound, "clank");
  EXPECT_EQ(arena.run(3), "");

  attack.unblockable = true;
  EXPECT_EQ(duel(attack, shielded).step(), "hit a>b");
  EXPECT_EQ(duel(attack, still({span(Role::guard, -10, 10)})).step(), "");
}

TEST(Guard, TheBlockingStateFacesOneWay) {
  const auto outcome = [](Facing facing, bool behind, bool unblockable) {
    ModelDef blocker = still({body()});
    blocker.blocks_behind = behind;
    Arena arena = duel({.unblockable = unblockable}, blocker);
    arena.world.set_state(arena['b'], State::blocking, true);
    arena.world.set_facing(arena['b'], facing);
    return arena.step();
  };
  EXPECT_EQ(outcome(Facing::left, false, false), "block a>b");
  EXPECT_EQ(outcome(Facing::right, false, false), "hit a>b");
  EXPECT_EQ(outcome(Facing::right, true, false), "block a>b");
  EXPECT_EQ(outcome(Facing::left, false, true), "hit a>b");
}

TEST(Categories, ChooseGuardsAndBodies) {
  constexpr Categories high = 1;
  constexpr Categories low = 2;
  constexpr Categories grab = 4;
  const ModelDef target = still({meeting(body(), ~grab), meeting(span(Role::guard, 0, 9), high)});
  EXPECT_EQ(duel({.categories = high}, target).step(), "block a>b");
  EXPECT_EQ(duel({.categories = low}, target).step(), "hit a>b");
  EXPECT_EQ(duel({.categories = grab}, target).step(), "");
}

TEST(Knockdown, WearsResistanceDownAndLaunches) {
  ModelDef sturdy = still({body()});
  sturdy.knockdown_resistance = 2;
  Arena arena;
  arena.add('a', still({fist()}, {.knockdown = 1, .launch = {3, -4}, .repeat = 60}), 1, 60,
            Facing::left);
  arena.add('b', sturdy, 2, 30);
  arena.run(120);
  EXPECT_FALSE(arena.info('b').is(State::falling));
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_TRUE(arena.events[0].knockdown);
  EXPECT_EQ(arena.events[0].launch(), (Vec{-3, -4}));
  EXPECT_TRUE(arena.info('b').is(State::falling));
  EXPECT_FALSE(arena.info('b').is(State::blasted));

  Arena slow = duel({.knockdown = 1, .repeat = 61}, sturdy);
  slow.run(300);
  EXPECT_FALSE(slow.info('b').is(State::falling)) << "resistance refills after a second";
}

TEST(Knockdown, TheHitsOfAStepAddUpAndTheStrongestFells) {
  ModelDef sturdy = still({body()});
  sturdy.knockdown_resistance = 5;
  const Attack jab{.knockdown = 3, .launch = {1, 0}};
  for (const int power : {4, 6}) {
    const Attack heavy{.knockdown = power, .launch = {9, 0}, .blast = true};
    for (const bool heavy_first : {true, false}) {
      Arena arena = duel(heavy_first ? heavy : jab, sturdy);
      arena.add('c', still({fist()}, heavy_first ? jab : heavy), 1, 0);
      ASSERT_EQ(arena.step(), "hit a>b, hit c>b");
      EXPECT_EQ(arena.events[heavy_first ? 0 : 1].launch().x, 9);
      EXPECT_FALSE(arena.events[heavy_first ? 1 : 0].knockdown);
      EXPECT_TRUE(arena.info('b').is(State::blasted));

      arena.add('d', still({fist()}, jab), 1, 0);
      ASSERT_EQ(arena.step(), "hit d>b");
      EXPECT_FALSE(arena.events[0].knockdown) << "the fall refilled its resistance";
    }
  }
}

TEST(Knockdown, OnlyABlastedBodyHurtsAndItHurtsItsFriends) {
  for (const bool blast : {false, true}) {
    Arena arena =
        duel({.knockdown = 1, .blast = blast}, moving({{1, {body()}}, {forever, {fist(-40, 40)}}}));
    arena.add('f', still({body()}), 2, 70);
    EXPECT_EQ(arena.run(3), blast ? "0: hit a>b; 1: hit b>a, hit b>f" : "0: hit a>b");
  }
}

TEST(Ground, ChoosesLyingOrStandingTargets) {
  for (const bool lying : {false, true}) {
    for (const Ground ground : {Ground::never, Ground::also, Ground::only}) {
      Arena arena = duel({.ground = ground});
      arena.world.set_state(arena['b'], State::lying, lying);
      const bool lands = ground == Ground::also || (ground == Ground::only) == lying;
      EXPECT_EQ(arena.step(), lands ? "hit a>b" : "");
    }
  }
}

TEST(Counter, HitsTheOthersAttackZone) {
  const ModelDef poke = still({body(-90, -80), fist(0, 5)});
  EXPECT_EQ(duel({.counter = true}, poke).run(3), "0: hit a>b");
  EXPECT_EQ(duel({.counter = false}, poke).run(3), "");
}

TEST(Clash, NeedsTwoSuchAttacksAndSpendsBothSwings) {
  const Attack sword{.clash = true};
  EXPECT_EQ(duel(sword, still({body(), fist()}, {})).run(3), "0: hit a>b, hit b>a");
  Arena arena = duel(sword, still({body(), fist()}, sword));
  EXPECT_EQ(arena.run(3), "0: clash a>b");
  arena.world.play(arena['b'], "idle");
  EXPECT_EQ(arena.run(3), "3: hit b>a");
}

TEST(Clash, DestroysBullets) {
  const Attack bullet{.clash = true, .self_destruct = true};
  EXPECT_EQ(duel(bullet, still({fist()}, bullet)).run(3), "0: clash a>b, kill a>a, kill b>b");
}

TEST(Priority, SpendsTheLoserOnThatTargetAlone) {
  Arena arena = duel({.priority = 1, .max_targets = 1}, still({body(), fist()}, {.priority = 2}));
  arena.add('c', still({body()}), 2, 45);
  EXPECT_EQ(arena.run(3), "0: hit a>c, hit b>a");
}

TEST(Priority, ABlockedAttackDoesNotWin) {
  Arena arena = duel({.priority = 1}, still({body(), fist()}, {.priority = 2}));
  arena.world.set_state(arena['a'], State::blocking, true);
  EXPECT_EQ(arena.step(), "hit a>b, block b>a");
}

TEST(MaxTargets, TakesTheNearestAndCountsThroughTheSwing) {
  Arena arena;
  arena.add('a', still({fist(0, 100)}, {.max_targets = 3, .self_destruct = true}), 1, 0);
  arena.add('b', still({body()}), 2, 90);
  EXPECT_EQ(arena.step(), "hit a>b");
  arena.world.remove(arena['b']);
  for (const char name : {'c', 'd', 'e'}) arena.add(name, still({body()}), 2, 10 * ('f' - name));
  EXPECT_EQ(arena.step(), "hit a>d, hit a>e, kill a>a");
  EXPECT_TRUE(arena.info('a').removed);
  EXPECT_EQ(arena.run(2), "");
  EXPECT_TRUE(fails(arena.world.get(arena['a']), ErrorCode::stale_id));
}

TEST(Repeat, HitsAgainWithoutTakingANewPlace) {
  Arena arena = duel({.max_targets = 1, .repeat = 4});
  arena.add('c', still({body()}), 2, 35);
  EXPECT_EQ(arena.run(10), "0: hit a>b; 4: hit a>b; 8: hit a>b");
}

TEST(Immunity, HoldsOffEveryAttackerAfterTheStep) {
  Arena arena = duel({.repeat = 1, .immunity = 3});
  arena.add('c', still({fist()}, {.repeat = 1}), 1, 0);
  EXPECT_EQ(arena.run(5), "0: hit a>b, hit c>b; 4: hit a>b, hit c>b");
  EXPECT_EQ(arena.info('b').immunity, 3);
  arena.world.set_immunity(arena['b'], 1);
  EXPECT_EQ(arena.run(2), "6: hit a>b, hit c>b");
}

TEST(Pause, HoldsBothAnimations) {
  Arena arena;
  arena.add('a', moving({{1, {fist()}}, {9, {}}}, {.pause = 3}), 1, 0);
  arena.add('b', moving({{1, {body()}}, {9, {}}}), 2, 30);
  for (int held = 3; held > 0; --held) {
    arena.step();
    EXPECT_EQ(arena.info('a').frame + arena.info('b').frame, 0);
    EXPECT_EQ(arena.info('b').pause, held);
  }
  arena.step();
  EXPECT_EQ(arena.info('a').frame + arena.info('b').frame, 2);
  EXPECT_EQ(arena.info('b').pause, 0);
}

TEST(Sensor, TouchesOncePerSwingAndSpendsNothing) {
  Arena arena = duel({.self_destruct = true}, still({span(Role::sensor, -20, 20), body(-30, -25)}));
  EXPECT_EQ(arena.run(3), "0: touch a>b");
  arena.world.move(arena['a'], {20, 0});
  EXPECT_EQ(arena.run(3), "3: hit a>b, kill a>a");
}

TEST(Sensor, SensesABodyEachTimeThatItEnters) {
  Zone trigger = span(Role::sensor, -5, 5);
  trigger.senses_bodies = true;
  Arena arena;
  arena.add('s', still({trigger}), 0, 0);
  arena.world.set_state(arena.add('p', still({body()}), 1, 0), State::invulnerable, true);
  EXPECT_EQ(arena.run(4), "0: touch p>s");
  arena.world.move(arena['p'], {99, 0});
  EXPECT_EQ(arena.run(1), "");
  arena.world.move(arena['p'], {0, 0});
  EXPECT_EQ(arena.run(4), "5: touch p>s");
}

TEST(Sensor, SensesASweptBodyThatComesStraightBack) {
  Zone trigger = span(Role::sensor, -5, 5);
  trigger.senses_bodies = true;
  Arena arena;
  arena.add('s', still({trigger}), 0, 0);
  arena.add('p', still({body()}), {.team = 1, .position = {-100, 0}, .swept = true});
  std::string touches;
  for (const int x : {0, 1, 100, 0, 100, -100, 100, 15}) {
    arena.world.move(arena['p'], {x, 0});
    touches += arena.step().empty() ? '.' : 'T';
  }
  EXPECT_EQ(touches, "T..T.TTT");
}

TEST(Flash, FallsBackToTheModels) {
  ModelDef target = still({body()});
  target.hit_flash = "blood";
  const auto flash = [&](const Attack& attack) {
    Arena arena = duel(attack, target);
    arena.step();
    return std::string(arena.events[0].flash);
  };
  EXPECT_EQ(flash({}), "blood");
  EXPECT_EQ(flash({.no_flash = true}), "");
  EXPECT_EQ(flash({.hit_flash = "fire"}), "fire");
  target.own_flashes = true;
  EXPECT_EQ(flash({.hit_flash = "fire"}), "blood");
}

Arena with_bullet(const Attack& attack) {
  Arena arena;
  arena.add('a', still({fist(0, 0)}, attack), {.team = 1, .swept = true});
  return arena;
}

TEST(Sweep, ABulletThatStopsTakesTheFirstThingOnItsPath) {
  Arena arena = with_bullet({.self_destruct = true});
  arena.add('f', still({body(), span(Role::sensor, -15, 15)}), 2, 170);
  arena.add('n', still({body(), span(Role::guard, 12, 14)}), 2, 60);
  arena.add('g', still({span(Role::sensor, -1, 1)}), 2, 20);
  arena.world.move(arena['a'], {200, 0});
  ASSERT_EQ(arena.step(), "touch a>g, hit a>n, kill a>a");
  EXPECT_EQ(arena.events[1].time, end_of_tick / 4);
  EXPECT_EQ(arena.events[1].point.x, 50);
}

TEST(Sweep, ABulletThatPiercesIsBlockedByAGuardBehindTheBody) {
  Arena arena = with_bullet({.max_targets = 3, .self_destruct = true});
  arena.add('b', still({body(), span(Role::guard, 12, 14)}), 2, 60);
  arena.world.move(arena['a'], {200, 0});
  EXPECT_EQ(arena.step(), "block a>b");
}

TEST(Sweep, AFarGuardDoesNotLoseItsOwnerItsPlace) {
  Arena arena = with_bullet({.max_targets = 2, .self_destruct = true});
  arena.add('n', still({body()}), 2, 50);
  arena.add('g', still({body(), span(Role::guard, 30, 34)}), 2, 100);
  arena.add('f', still({body()}), 2, 122);
  arena.world.move(arena['a'], {200, 0});
  ASSERT_EQ(arena.step(), "hit a>n, block a>g, kill a>a");
  EXPECT_EQ(arena.events[1].point.x, 90);
}

TEST(Sweep, UsesTheMotionOfBothSides) {
  Arena arena = with_bullet({});
  arena.add('b', still({body(0, 0)}), {.team = 2, .position = {50, 0}});
  arena.add('c', still({fist(0, 0)}), {.team = 1, .position = {0, 0}});
  arena.world.move(arena['b'], {-150, 0});
  ASSERT_EQ(arena.step(), "hit a>b");
  EXPECT_EQ(arena.events[0].time, end_of_tick / 4);
}

TEST(Sweep, ATeleportIsNotASweep) {
  Arena arena = with_bullet({});
  arena.add('b', still({body()}), 2, 50);
  arena.world.teleport(arena['a'], {100, 0});
  EXPECT_EQ(arena.run(2), "");
  EXPECT_TRUE(
      fails(arena.world.move(arena['a'], {-40'000, 0}), ErrorCode::out_of_range, "teleport"));
  EXPECT_EQ(arena.info('a').position.x, 100);
}

}  // namespace
}  // namespace hitspark::test
