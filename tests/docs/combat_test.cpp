// The examples of docs/combat.md and docs/proposals.md, each played out.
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

TEST(CombatPage, Opening) {
  // [snippet combat-attack]
  const hs::Attack kick{.damage = 12, .knockdown = 1, .launch = {3, -4}, .pause = 6};
  // [end]
  Arena arena = face_off(kick);
  hs::World& world = arena.world;
  hs::Vec spark;
  hs::Vec flight;
  const auto show_spark = [&](hs::Vec at) { spark = at; };
  const auto throw_back = [&](hs::EntityId, hs::Vec velocity) { flight = velocity; };
  // [snippet combat-events]
  for (const hs::Event& event : world.step()) {
    if (event.kind == hs::EventKind::hit) show_spark(event.point);
    if (event.knockdown) throw_back(event.target, event.launch());
  }
  // [end]
  EXPECT_EQ(spark, (hs::Vec{30, 0}));
  EXPECT_EQ(flight, (hs::Vec{3, -4}));
}

TEST(CombatPage, Groups) {
  // [snippet combat-groups]
  const hs::Attack claw{.name = "claw", .damage = 20};
  const hs::Attack spikes{.name = "spikes", .damage = 2, .repeat = 30, .group = 1};
  // [end]
  hs::Zone paw = fist();
  hs::Zone hide = fist();
  paw.attack = "claw";
  hide.attack = "spikes";
  Arena arena;
  const hs::Animation prowl{"prowl", {{2, {hide}}, {1, {hide, paw}}}, true};
  arena.add('a', {.attacks = {claw, spikes}, .animations = {prowl}}, 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(6), "0: hit a>b; 2: hit a>b; 5: hit a>b");
  EXPECT_EQ(arena.info('b').health, 58);
}

TEST(CombatPage, Hurt) {
  Arena arena = face_off({.categories = 0});
  hs::World& world = arena.world;
  const hs::EntityId snake = arena['a'];
  const hs::EntityId hero = arena['b'];
  // [snippet combat-hurt]
  world.hurt(hero, {.damage = 3, .type = "poison", .attacker = snake});
  // [end]
  EXPECT_EQ(arena.info('b').health, 97);
  EXPECT_EQ(arena.step(), "hurt a>b");
}

TEST(CombatPage, Leaving) {
  // [snippet combat-leave]
  const hs::Zone doorstep{.role = hs::Role::sensor,
                          .shape = hs::Box{-30, -60, 30, 0},
                          .senses_bodies = true,
                          .reports_leaving = true};
  // [end]
  Arena arena = face_off({}, still({doorstep}));
  EXPECT_EQ(arena.run(3), "0: touch a>b");
  arena.world.move(arena['a'], {-100, 0});
  EXPECT_EQ(arena.step(), "leave a>b");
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

TEST(CombatPage, Depth) {
  // [snippet combat-depth]
  const hs::Zone punch{
      .role = hs::Role::attack, .shape = hs::Box{10, -70, 40, -60}, .depth = {-10, 10}};
  const hs::Zone torso{.shape = hs::Box{-10, -80, 10, 0}, .depth = {-5, 5}};
  // [end]
  Arena arena;
  arena.add('a', still({punch}), 1, 0);
  arena.add('e', still({torso}), {.team = 2, .position = {40, 0, 15}});
  arena.add('f', still({torso}), {.team = 2, .position = {40, 0, -16}});
  EXPECT_EQ(arena.step(), "hit a>e");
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
  const hs::Attack fireball{.damage = 5, .self_destruct = true, .repeat = 4, .max_hits = 3};
  // [end]
  EXPECT_EQ(face_off(fireball).run(40), "0: hit a>b; 4: hit a>b; 8: hit a>b, kill a>a");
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

TEST(ProposalsPage, ArmourAndADodge) {
  struct Fighter {
    bool dodging = false;
    bool armoured = false;
  };
  std::map<std::uint64_t, Fighter> fighters{{'b', {.armoured = true}}, {'c', {.dodging = true}}};
  Arena arena = face_off({.damage = 10, .knockdown = 1});
  arena.add('c', still({body()}), 2, 30);
  hs::World& world = arena.world;
  std::vector<hs::Event> seen;
  const auto react = [&](const hs::Event& event) { seen.push_back(event); };
  // [snippet proposals-loop]
  for (hs::Proposal& hit : world.begin_step()) {
    const Fighter& victim = fighters[world.user(hit.target)];
    if (victim.dodging) hit.outcome = hs::Outcome::ignore;
    if (victim.armoured) {
      hit.damage /= 2;
      hit.knockdown = 0;
    }
  }
  for (const hs::Event& event : world.finish_step()) react(event);
  // [end]
  ASSERT_EQ(seen.size(), 1U);
  EXPECT_EQ(seen[0].damage, 5);
  EXPECT_FALSE(seen[0].knockdown);
  EXPECT_EQ(arena.step(), "hit a>c");  // What was ignored is proposed again.
}

}  // namespace
