// Holds the World to the referee: every event, entity and query of seeded random fights.
#include <gtest/gtest.h>

#include <cstdlib>

#include "world/refereed/fight.hpp"

namespace hitspark::test {
namespace {

using Tally = std::map<std::string_view, int>;
using enum Feature;

// Plays the setting's fights, up to the first disagreement. Each of the outcomes must come about,
// or the fights would say nothing of the rule behind it.
void expect_agreement(const Setting& setting, std::initializer_list<std::string_view> outcomes) {
  const int seed_count = setting.fights * (std::getenv("HITSPARK_THOROUGH") != nullptr ? 25 : 1);
  std::vector<int> seeds = setting.rare_seeds;
  for (int seed = 0; seed < seed_count; ++seed) seeds.push_back(seed);
  Tally tally;
  for (const int seed : seeds) {
    RefereedFight fight(setting, seed * 1000 + setting.entities);
    for (int tick = 0; tick < setting.ticks; ++tick) {
      const std::string disagreement = fight.play_tick();
      ASSERT_TRUE(disagreement.empty())
          << "seed " << seed << ", tick " << tick << ", " << disagreement;
    }
    for (const auto& [outcome, count] : fight.tally()) tally[outcome] += count;
  }
  for (const std::string_view outcome : outcomes) EXPECT_GE(tally[outcome], 3) << outcome;
}

TEST(Referee, AgreesOnSkirmishesThatUseEveryRule) {
  expect_agreement({.fights = 48,
                    .ticks = 20,
                    .entities = 10,
                    .crowds = 2,
                    .members = 6,
                    .teams = 3,
                    .width = 90,
                    .height = 30,
                    .zone_size = 28},
                   {"hit",
                    "block",
                    "block by state",
                    "hit turned into a block",
                    "counter",
                    "clash",
                    "hit lost to a clash",
                    "swing clashed before",
                    "spent swing cannot clash",
                    "trade",
                    "hit lost to priority",
                    "target beyond max_targets",
                    "swing used up",
                    "target hit before",
                    "repeat on a counted target",
                    "repeat held by a pause",
                    "push stopped by a fixed zone",
                    "self-destruction",
                    "destroyed member left out",
                    "sensed attack",
                    "attack sensed before",
                    "sensed body",
                    "body still inside",
                    "healing",
                    "kill by damage",
                    "kill by the game",
                    "dead attacker",
                    "knockdown",
                    "knockdown withstood",
                    "blast",
                    "animation paused",
                    "flip",
                    "push",
                    "push by a wall",
                    "push by an immovable zone",
                    "member as attacker",
                    "member as target",
                    "restore",
                    "find_at",
                    "find_in",
                    "find_along",
                    "find_first",
                    "a batch of find_first",
                    "find_nearest"});
}

TEST(Referee, AgreesOnFastBulletsAmongGuards) {
  expect_agreement({.fights = 24,
                    .ticks = 8,
                    .entities = 10,
                    .crowds = 1,
                    .members = 12,
                    .width = 80,
                    .height = 20,
                    .zone_size = 24,
                    .always = {sweeping, guards, self_destruct, max_targets, sensors, many_zones},
                    .never = {clash, strays}},
                   {"swept contact", "bullet stopped before the guard", "block moved to the body",
                    "contact beyond a bullet's end"});
}

TEST(Referee, AgreesWhenTheGameHasItsSay) {
  expect_agreement({.fights = 24,
                    .ticks = 16,
                    .entities = 8,
                    .crowds = 1,
                    .members = 5,
                    .teams = 3,
                    .width = 80,
                    .height = 30,
                    .zone_size = 26,
                    .always = {proposals, own_zones, clock_calls, reloading, hurting, groups,
                               max_hits, animations, sensors, leaving},
                    .never = {strays, level}},
                   {"outcome edited", "proposal ignored", "contact of an own zone",
                    "contact of a trail alone", "strike of another group", "hit beyond max_hits",
                    "leave", "leave by removal", "hurt", "kill by hurt", "entity reloaded"});
}

TEST(Referee, AgreesAmongSolids) {
  expect_agreement(
      {.fights = 24,
       .ticks = 10,
       .entities = 10,
       .crowds = 1,
       .members = 8,
       .width = 90,
       .height = 50,
       .zone_size = 20,
       .always = {level, stopping, sight, sweeping, many_zones},
       .never = {strays}},
      {"solid", "contact beyond a solid", "target out of sight", "slide", "solid found"});
}

// These take the tuned loop, which looks no further than the first two zones that touch.
TEST(Referee, AgreesOnUprightBoxesBehindCover) {
  expect_agreement({.fights = 24,
                    .ticks = 4,
                    .entities = 30,
                    .width = 70,
                    .height = 50,
                    .zone_size = 24,
                    .always = {level, sight, many_zones, hits_every_tick},
                    .never = {all_shapes, long_shapes, sweeping, reshaping, openbor_rules, trails,
                              guards, sensors, pushing, counter, clash, own_zones, states, depth}},
                   {"hit", "target out of sight"});
}

TEST(Referee, AgreesOnPushingInAPlane) {
  expect_agreement({.fights = 16,
                    .ticks = 6,
                    .entities = 16,
                    .width = 50,
                    .height = 30,
                    .zone_size = 20,
                    .always = {pushing, planar},
                    .never = {long_shapes, large_shapes, strays, trails}},
                   {"push in a plane", "heap settled", "stop at a fixed zone in a plane"});
}

// A second is then short enough for knockdown resistance to refill.
TEST(Referee, AgreesAtALowTickRate) {
  expect_agreement({.fights = 12,
                    .ticks = 30,
                    .entities = 8,
                    .width = 100,
                    .height = 10,
                    .zone_size = 24,
                    .tick_rate = 4,
                    .always = {knockdown, animations},
                    .never = {self_destruct, strays, other_tick_rates}},
                   {"knockdown withstood", "resistance refilled"});
}

// The rest are large enough for the fast searches.

TEST(Referee, AgreesOnAHordeOfUprightBoxes) {
  expect_agreement({.fights = 3,
                    .ticks = 4,
                    .entities = 500,
                    .width = 900,
                    .height = 600,
                    .zone_size = 20,
                    .never = {all_shapes, long_shapes, sweeping, reshaping, openbor_rules}},
                   {"hit", "find_in", "find_first"});
}

TEST(Referee, AgreesOnAFreeForAllOfManyTeams) {
  expect_agreement({.fights = 3,
                    .ticks = 4,
                    .entities = 300,
                    .crowds = 3,
                    .members = 40,
                    .teams = team_count,
                    .width = 1400,
                    .height = 1000,
                    .zone_size = 20,
                    .always = {corpses, team_changes}},
                   {"hit", "kill by damage"});
}

TEST(Referee, AgreesOnManyCrowds) {
  expect_agreement({.fights = 3,
                    .ticks = 4,
                    .entities = 20,
                    .crowds = 40,
                    .members = 24,
                    .teams = 5,
                    .width = 1100,
                    .height = 700,
                    .zone_size = 20},
                   {"member as attacker", "member as target"});
}

TEST(Referee, AgreesOnAStormOfBulletsAroundAFew) {
  expect_agreement({.fights = 8,
                    .ticks = 3,
                    .entities = 6,
                    .crowds = 1,
                    .members = 1500,
                    .width = 300,
                    .height = 300,
                    .zone_size = 14,
                    .never = {long_shapes, large_shapes, team_changes, allegiance, states}},
                   {"member as attacker"});
}

TEST(Referee, AgreesOnCrowdsAgainstAHorde) {
  expect_agreement({.fights = 3,
                    .ticks = 4,
                    .entities = 250,
                    .crowds = 3,
                    .members = 400,
                    .width = 2400,
                    .height = 1600,
                    .zone_size = 18,
                    .always = {self_destruct}},
                   {"member as attacker", "member as target", "self-destruction"});
}

TEST(Referee, AgreesOnLasersAndAurasAmongSmallShapes) {
  expect_agreement({.fights = 6,
                    .ticks = 4,
                    .entities = 200,
                    .crowds = 2,
                    .members = 120,
                    .teams = 3,
                    .width = 1500,
                    .height = 1000,
                    .zone_size = 16,
                    .always = {all_shapes, long_shapes, large_shapes, reshaping, animations}},
                   {"hit", "find_along"});
}

TEST(Referee, AgreesOnAHeapThatPushes) {
  expect_agreement({.fights = 5,
                    .ticks = 4,
                    .entities = 150,
                    .width = 200,
                    .height = 80,
                    .zone_size = 16,
                    .always = {pushing, walls},
                    .never = {long_shapes, large_shapes},
                    // A tie beside fixed zones, and a tie at the corner of a solid.
                    .rare_seeds = {83, 1069}},
                   {"hit", "push"});
}

}  // namespace
}  // namespace hitspark::test
