// The game's say between the two halves of a step.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

void ignore_hits_on(const Arena& arena, char name, Proposal& hit) {
  if (hit.target == arena[name]) hit.outcome = Outcome::ignore;
}

TEST(Proposals, SayWhatWouldHappenBeforeAnythingIsSpent) {
  ModelDef tough = still({body(200, 210), body()});
  tough.defense = {{"", 0.5, 2}};
  Arena arena;
  arena.world.record_normals(true);
  arena.add('a', still({fist(10, 22)}, {.damage = 10, .knockdown = 1.5, .pause = 3, .immunity = 4}),
            1, 0);
  arena.add('b', tough, 2, 30);
  const List<Proposal> proposals = arena.world.begin_step();
  ASSERT_EQ(proposals.size(), 1U);
  const Proposal& hit = proposals[0];
  EXPECT_EQ(hit.outcome, Outcome::hit);
  EXPECT_EQ(
      std::tuple(hit.damage, hit.knockdown, hit.attacker_pause, hit.target_pause, hit.immunity),
      std::tuple(5, Fixed(3), 3, 3, 4));
  EXPECT_EQ(std::tuple(hit.attacker, hit.target, hit.target_zone),
            std::tuple(arena['a'], arena['b'], 1));
  EXPECT_EQ(hit.point, (Vec{21, 0}));
  EXPECT_EQ(hit.normal, Normal::from_raw(-Normal::one, 0));
  EXPECT_EQ(arena.info('b').health, 100);
  EXPECT_EQ(arena.world.find_at({30})->size(), 1U);
  EXPECT_EQ(arena.world.tick(), 0U);
  EXPECT_EQ(arena.world.finish_step()[0].normal, Normal::from_raw(-Normal::one, 0));
  EXPECT_EQ(arena.info('b').health, 95);
}

TEST(Proposals, EachEditReachesOnlyItsOwnTarget) {
  Arena arena;
  arena.add('a', still({fist()}), 1, 0);
  for (const char name : {'b', 'c', 'd'}) arena.add(name, still({body()}), 2, 30);
  arena.step([&](Proposal& hit) {
    if (hit.target != arena['c']) return;
    hit = {.damage = 25,
           .knockdown = 1,
           .attacker_pause = 2,
           .target_pause = 5,
           .immunity = 7,
           .user = -9};
  });
  const auto state = [&](char name) {
    const EntityInfo info = arena.info(name);
    return std::tuple(info.health, info.pause, info.immunity, info.is(State::falling));
  };
  EXPECT_EQ(state('a'), std::tuple(100, 2, 0, false));
  EXPECT_EQ(state('b'), std::tuple(90, 0, 0, false));
  EXPECT_EQ(state('c'), std::tuple(75, 5, 7, true));
  EXPECT_EQ(state('d'), state('b'));
  EXPECT_EQ(arena.events[1].user, -9);
  EXPECT_EQ(arena.events[2].user, 0);
}

TEST(Proposals, ArmourTakesTheDamageAndStaysUp) {
  Arena arena;
  arena.add('a', still({fist()}, {.damage = 10, .knockdown = 5}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.step([](Proposal& hit) { hit.knockdown = 0; }), "hit a>b");
  EXPECT_EQ(arena.info('b').health, 90);
  EXPECT_FALSE(arena.info('b').is(State::falling));
}

TEST(Proposals, AnIgnoredOneIsNotRemembered) {
  Arena arena;
  arena.add('a', still({fist()}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.step([&](Proposal& hit) { ignore_hits_on(arena, 'b', hit); }), "");
  EXPECT_EQ(arena.run(3), "1: hit a>b");
}

TEST(Proposals, AnIgnoredOneWinsNoPriority) {
  Arena arena;
  arena.add('a', still({body(), fist()}, {.priority = 5}), 1, 0);
  arena.add('b', still({body(), fist()}), 2, 30, Facing::left);
  EXPECT_EQ(arena.step([&](Proposal& hit) { ignore_hits_on(arena, 'b', hit); }), "hit b>a");
}

TEST(Proposals, AnIgnoredOneUsesUpNoTarget) {
  Arena arena;
  arena.add('a', still({fist()}, {.self_destruct = true}), 1, 0);
  arena.add('b', still({body()}), 2, 20);
  arena.add('c', still({body()}), 2, 30);
  arena.add('d', still({body()}), 2, 40);
  EXPECT_EQ(arena.step([&](Proposal& hit) { ignore_hits_on(arena, 'b', hit); }),
            "hit a>c, kill a>a");
}

TEST(Proposals, AnIgnoredClashLetsBothHitsLand) {
  Arena arena;
  arena.add('a', still({body(), fist()}, {.clash = true}), 1, 0);
  arena.add('b', still({body(), fist()}, {.clash = true}), 2, 30, Facing::left);
  EXPECT_EQ(arena.step([](Proposal& each) {
    if (each.outcome == Outcome::clash) each.outcome = Outcome::ignore;
  }),
            "hit a>b, hit b>a");
}

TEST(Proposals, ComeForCrowdsToo) {
  Arena arena;
  arena.add('c', still({fist()}), {.team = 1, .crowd = true});
  arena.add('b', still({body()}), 2, 30);
  const Fixed zero[3]{};
  arena.world.set_crowd(arena['c'], {.count = 3, .x = zero, .y = zero});
  EXPECT_EQ(arena.step([](Proposal& hit) {
    hit.damage = static_cast<int>(hit.attacker_member);
    if (hit.attacker_member == 1) hit.outcome = Outcome::ignore;
  }),
            "hit c0>b, hit c2>b");
  EXPECT_EQ(arena.info('b').health, 98);
}

}  // namespace
}  // namespace hitspark::test
