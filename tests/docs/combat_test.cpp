// The examples of docs/combat.md, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::body;
using hs::test::fist;
using hs::test::still;

namespace {

// `a` attacks `b`, who stands in reach and faces it.
Arena face_off(const hs::Attack& attack, const hs::ModelDef& target = still({body()})) {
  Arena arena;
  arena.add('a', still({body(), fist()}, attack), 1, 0);
  arena.add('b', target, 2, 30, hs::Facing::left);
  return arena;
}

TEST(CombatPage, Swings) {
  const hs::Zone fist = hs::test::fist();
  // [snippet combat-swing]
  const hs::Animation one_hit{.name = "sweep", .frames = {{2, {fist}}, {2, {fist}}}};
  const hs::Animation two_hits{.name = "flurry", .frames = {{2, {fist}}, {1, {}}, {2, {fist}}}};
  // [end]
  Arena arena;
  arena.add('a', {.animations = {one_hit}}, 1, 0);
  arena.add('b', {.animations = {two_hits}}, 1, 0);
  arena.add('t', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(9), "0: hit a>t, hit b>t; 3: hit b>t");
}

TEST(CombatPage, Teams) {
  Arena arena;
  hs::World& world = arena.world;
  const hs::EntityId grenade = arena.add('g', still({fist(-9, 9)}), 1, 0);
  const hs::EntityId thrower = arena.add('t', still({body()}), 1, 0);
  const hs::EntityId medic = arena.add('m', still({fist(-9, 9)}), 1, 0);
  arena.add('f', still({body()}), 1, 0);
  arena.add('e', still({body()}), 2, 0);
  // [snippet combat-teams]
  world.set_team_hits(1, hs::all_teams);   // Friendly fire for team 1,
  world.set_owner(grenade, thrower);       // but not on the one who threw it.
  world.set_hits(medic, hs::team_bit(1));  // This one reaches team 1 alone.
  // [end]
  EXPECT_EQ(arena.step(), "hit g>f, hit g>e, hit m>t, hit m>f");
}

TEST(CombatPage, Damage) {
  hs::ModelDef troll = still({body()});
  // [snippet combat-damage]
  const hs::Attack torch{.damage = 10, .type = "fire"};
  troll.defense = {{.type = "fire", .factor = 2},
                   {.factor = 0.5}};  // 20 from this, half of others.
  // [end]
  Arena arena = face_off(torch, troll);
  arena.step();
  EXPECT_EQ(arena.events[0].damage, 20);
}

TEST(CombatPage, Guards) {
  // [snippet combat-guard]
  const hs::Zone shield{.role = hs::Role::guard, .shape = hs::Box{8, -60, 14, 0}};
  const hs::Attack hammer{.damage = 20, .chip = 3, .block_sound = "clang.wav"};
  // [end]
  Arena arena = face_off(hammer, still({body(), shield}));
  ASSERT_EQ(arena.step(), "block a>b");
  EXPECT_EQ(arena.events[0].health, 97);
}

TEST(CombatPage, Categories) {
  const hs::Box legs{0, -20, 10, 0};
  // [snippet combat-categories]
  enum : hs::Categories { high = 1, low = 2, grab = 4 };
  const hs::Attack trip{.damage = 5, .categories = low};
  const hs::Zone high_guard{.role = hs::Role::guard, .shape = legs, .meets = high};
  const hs::Zone slippery{.role = hs::Role::body, .shape = legs, .meets = high | low};  // No grabs.
  // [end]
  EXPECT_EQ(face_off(trip, still({high_guard, slippery})).step(), "hit a>b");
  EXPECT_EQ(face_off({.categories = grab}, still({high_guard, slippery})).step(), "");
}

TEST(CombatPage, Knockdown) {
  // [snippet combat-knockdown]
  const hs::Attack kick{.damage = 12, .knockdown = 1, .launch = {3, -4}, .blast = true};
  const hs::Attack stomp{.damage = 6, .ground = hs::Ground::only};
  // [end]
  Arena arena = face_off(kick);
  arena.step();
  EXPECT_TRUE(arena.info('b').is(hs::State::blasted));
  EXPECT_EQ(face_off(stomp).step(), "");
}

TEST(CombatPage, Meetings) {
  // [snippet combat-meetings]
  const hs::Attack sword{.damage = 9, .clash = true};       // Two of these cancel.
  const hs::Attack uppercut{.damage = 14, .priority = 5};   // Beats a jab of priority 0.
  const hs::Attack riposte{.damage = 11, .counter = true};  // Hits an outstretched fist.
  // [end]
  EXPECT_EQ(face_off(sword, still({body(), fist()}, sword)).step(), "clash a>b");
  EXPECT_EQ(face_off(uppercut, still({body(), fist()})).step(), "hit a>b");
  EXPECT_EQ(face_off(riposte, still({fist(0, 5)})).step(), "hit a>b");
}

TEST(CombatPage, Bullets) {
  // [snippet combat-targets]
  const hs::Attack bullet{.damage = 1, .self_destruct = true};
  const hs::Attack lance{.damage = 4, .max_targets = 3, .self_destruct = true};
  const hs::Attack aura{.damage = 1, .repeat = 30};
  // [end]
  EXPECT_EQ(face_off(bullet).run(40), "0: hit a>b, kill a>a");
  EXPECT_EQ(face_off(lance).run(40), "0: hit a>b");
  EXPECT_EQ(face_off(aura).run(40), "0: hit a>b; 30: hit a>b");
}

TEST(CombatPage, PauseAndImmunity) {
  // [snippet combat-pause]
  const hs::Attack smash{.damage = 25, .pause = 8, .immunity = 40};
  // [end]
  Arena arena = face_off(smash);
  arena.step();
  EXPECT_EQ(arena.info('a').pause, 8);
  EXPECT_EQ(arena.info('b').immunity, 40);
}

TEST(CombatPage, Sensors) {
  // [snippet combat-sensors]
  const hs::Zone graze{.role = hs::Role::sensor, .shape = hs::Circle{0, 0, 24}};
  const hs::Zone coin{
      .role = hs::Role::sensor, .shape = hs::Circle{0, 0, 24}, .senses_bodies = true};
  // [end]
  EXPECT_EQ(face_off({}, still({graze})).run(3), "0: touch a>b");
  EXPECT_EQ(face_off({}, still({coin})).run(3), "0: touch a>b");
}

TEST(CombatPage, Pushing) {
  Arena arena;
  hs::World& world = arena.world;
  // [snippet combat-push]
  const hs::Zone bulk{.role = hs::Role::push, .shape = hs::Box{-12, -70, 12, 0}, .weight = 3};
  world.set_walls(0, 640);
  // [end]
  arena.add('a', still({bulk}), 1, 0);
  arena.step();
  EXPECT_EQ(arena.info('a').position.x, 12);
}

TEST(CombatPage, Sweeps) {
  Arena arena = face_off({});
  hs::World& world = arena.world;
  const hs::EntityId shot = arena['a'];
  // [snippet combat-sweep]
  world.set_state(shot, hs::State::swept, true);
  world.teleport(shot, {-200, 0});  // Meets nothing on the way here,
  world.move(shot, {200, 0});       // and everything on the way here.
  // [end]
  EXPECT_EQ(arena.step(), "hit a>b");
}

}  // namespace
