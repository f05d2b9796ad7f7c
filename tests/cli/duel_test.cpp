#include "cli/fighters.hpp"
#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

class Duel : public FighterTest {
 protected:
  Outcome duel(const char* move, const char* distance, std::vector<std::string> more = {},
               const std::string& a = "a.json", const std::string& b = "a.json") const {
    more.insert(more.begin(), {"duel", a, b, "--move", move, "--distance", distance});
    Outcome outcome = run(more);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
  }
};

TEST_F(Duel, SaysWhenWhereAndHowHard) {
  EXPECT_EQ(duel("jab", "40").out,
            "A plays jab; B plays idle, 40 px away; 60 ticks a second\n"
            "  tick 3  A hits B at (35, -65, 0): 8 damage, 92 health left\n"
            "In all: 1 hit.\n");
  EXPECT_EQ(duel("jab", "40.5", {"--json"}).out,
            R"({"tick": 3, "event": "hit", "attacker": "A", "target": "B", "at": [35.25, -65, 0], )"
            R"("damage": 8, "health": 92, "attack": "jab", "attack_zone": 1, "target_zone": 0})"
            "\n");
}

TEST_F(Duel, PlaysOnThroughHitPauseToTheLastSwing) {
  const std::string out = duel("double", "40", {"--json"}).out;
  EXPECT_EQ(count_lines(out), 2U);
  EXPECT_TRUE(contains(out, R"({"tick": 9, "event": "hit")"));
}

TEST_F(Duel, AMissNamesTheAxisAndTheGap) {
  EXPECT_TRUE(contains(duel("jab", "50").out, "1 hit"));
  EXPECT_TRUE(contains(duel("jab", "50.00390625").out,
                       "Miss. The attack comes closest on tick 3 (frame 1):\n"
                       "  0.00390625 px short on x\n"));
  EXPECT_TRUE(contains(duel("jab", "-30").out, "  30 px past the target on x\n"));
  EXPECT_TRUE(contains(duel("jab", "40", {"--height", "26"}).out, ":\n  6 px too high on y\n"));
  EXPECT_TRUE(contains(duel("jab", "40", {"--target-height", "72"}).out, "  2 px too low on y\n"));
  EXPECT_TRUE(contains(duel("jab", "57", {"--depth", "15"}).out,
                       "  7 px short on x\n  2 px behind the target on z"));
  EXPECT_TRUE(contains(duel("double", "60").out, "tick 6 (frame 4):\n  4.5 px short on x\n"));
}

TEST_F(Duel, AGapIsMeasuredBetweenShapesAndNotTheirBounds) {
  // The ball, 3 px above the body's corner, is 4 px wide at that height and not 5.
  EXPECT_TRUE(contains(duel("ball", "34").out, "1 hit"));
  EXPECT_TRUE(contains(duel("ball", "34.5").out, "  0.5 px short on x\n"));
  EXPECT_TRUE(contains(duel("ball", "44").out, "  10 px short on x\n"));
}

TEST_F(Duel, AMissWithJsonIsExplainedOnStandardError) {
  const Outcome outcome = duel("jab", "55", {"--json"});
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(contains(outcome.err, "5 px short on x"));
}

TEST_F(Duel, OtherReasonsForAMiss) {
  EXPECT_TRUE(contains(duel("stomp", "20").out, "reaches only a target that is lying"));
  EXPECT_TRUE(contains(duel("stomp", "20", {"--lying"}).out, "4 damage"));
  EXPECT_TRUE(
      contains(duel("jab", "40", {"--lying"}).out, "does not reach a target that is lying"));
  EXPECT_TRUE(contains(duel("idle", "5").out, "\"idle\" has no attack zone"));
  EXPECT_TRUE(contains(duel("jab", "40", {"--target-move", "ball"}).out, "has no body zone"));
  EXPECT_TRUE(contains(duel("jab", "40", {"--ticks", "3"}).out, "ends before \"jab\" is active"));
}

TEST_F(Duel, TheTargetCanBlockOrFightBack) {
  EXPECT_TRUE(contains(duel("jab", "40", {"--blocking"}).out,
                       "B blocks A at (35, -65, 0): 1 damage, 99 health left"));
  EXPECT_TRUE(contains(duel("jab", "40", {"--target-move", "jab"}).out, "B hits A at (5, -65, 0)"));
}

TEST_F(Duel, ATargetWithNoIdleStandsStillAndDoesNotFightBack) {
  write("b.json", R"({"hitspark": 1, "animations": {"lunge": {"frames": [
    {"ticks": 1, "zones": []},
    {"ticks": 1, "zones": [{"role": "body", "box": [-10, -80, 10, 0]},
                           {"role": "attack", "box": [0, -80, 60, 0]}]},
    {"ticks": 1, "zones": []}]}}})");
  const std::string out = duel("jab", "40", {"--json"}, "a.json", "b.json").out;
  EXPECT_EQ(count_lines(out), 1U);
  EXPECT_TRUE(contains(out, R"("attacker": "A", "target": "B")"));
  EXPECT_TRUE(contains(out, R"("health": null)"));
}

TEST_F(Duel, TakesTheRateAndRulesOfTheAttacker) {
  write("thug.txt", thug);
  const std::string first = duel("attack", "40", {}, "thug.txt", "a.json").out;
  EXPECT_TRUE(contains(first, "200 ticks a second, openbor3 rules"));
  EXPECT_TRUE(contains(first, "tick 10  A hits B"));
  EXPECT_TRUE(contains(duel("jab", "40", {}, "a.json", "thug.txt").out, "22 health left"));
  EXPECT_TRUE(contains(duel("attack", "40", {"--tick-rate", "60"}, "thug.txt").out, "tick 3  A"));
  const auto jump_in = [&](const char* rules) {
    const std::vector<std::string> flags{"--depth", "14", "--height", "10", "--rules", rules};
    return duel("attack", "40", flags, "thug.txt", "thug.txt").out;
  };
  EXPECT_TRUE(contains(jump_in("openbor4"), ":\n  1 px behind the target on z"));
  EXPECT_TRUE(contains(jump_in("openbor3"), ":\n  4 px too high on y (on screen"));
}

TEST_F(Duel, OneFileOfOpenBor4BringsItsRulesToBoth) {
  write("old.txt", thug);
  write("new.txt", std::string(thug) + "anim pain\n collision.index 0\n frame a.gif\n");
  for (const auto& [a, b] : {std::pair("old.txt", "new.txt"), {"new.txt", "old.txt"}}) {
    const std::string out = duel("attack", "40", {"--depth", "14", "--height", "10"}, a, b).out;
    EXPECT_TRUE(contains(out, "old.txt: read as OpenBOR 4.0 (openbor4), to match new.txt\n"));
    EXPECT_TRUE(contains(out, "openbor4 rules"));
    EXPECT_TRUE(contains(out, ":\n  1 px behind the target on z"));
  }
}

TEST_F(Duel, AMissSaysIfTheTwoWerePushedApart) {
  write("b.json", R"({"hitspark": 1, "animations": {"idle": {"frames": [{"zones": [
    {"role": "body", "box": [-10, -80, 10, 0]}, {"role": "push", "box": [-30, -80, 30, 0]},
    {"role": "attack", "box": [0, -50, 40, -40]}]}]}}})");
  EXPECT_TRUE(
      duel("idle", "20", {}, "b.json", "b.json")
          .out.ends_with(
              "  10 px short on x\nBy then their push zones have moved them 60 px apart.\n"));
  EXPECT_TRUE(duel("idle", "60", {}, "b.json", "b.json").out.ends_with("  10 px short on x\n"));
}

TEST_F(Duel, AnUnknownMoveListsTheKnownOnes) {
  const Outcome outcome = run({"duel", "a.json", "a.json", "--move", "kick", "--distance", "9"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(
      outcome.err,
      "a.json: no animation is named \"kick\"; the model has idle, jab, double, stomp, ball\n");
}

TEST_F(Duel, MaryHitsOnceForFiveOnTickSixteen) {
  SKIP_WITHOUT_CORPUS();
  const std::string mary = std::filesystem::absolute(
      corpus() / "openbor/sega-dreamcast+beats-of-rage/data/chars/mary/mary.txt");
  const std::string out = duel("attack1", "30", {"--json"}, mary, mary).out;
  EXPECT_EQ(count_lines(out), 1U);
  EXPECT_TRUE(out.starts_with(R"({"tick": 16, "event": "hit")")) << out;
  EXPECT_TRUE(contains(out, R"("damage": 5, "health": 95)"));
}

using RunCommand = FighterTest;

constexpr const char* exchange = R"({"hitspark": 1, "ticks": 30, "models": {"m": "../a.json"},
  "entities": [{"name": "a", "model": "m", "team": 1, "at": [100, 0, 0], "animation": "jab"},
               {"name": "b\"", "model": "m", "team": 2, "at": [140, 0], "health": 10}],
  "script": [{"tick": 20, "entity": "a", "animation": "jab"}, {"tick": 25, "entity": "a", "kill": true}]})";

TEST_F(RunCommand, TellsTheFight) {
  write("scenes/s.json", exchange);
  EXPECT_EQ(run({"run", "scenes/s.json"}).out,
            "2 entities, 60 ticks a second\n"
            "  tick  3  a hits b\" at (135, -65, 0): 8 damage, 2 health left\n"
            "  tick 23  a hits b\" at (135, -65, 0): 8 damage, 0 health left\n"
            "  tick 23  a kills b\"\n"
            "  tick 25  a dies\n"
            "In 30 ticks: 2 hits, 2 kills.\n");
}

TEST_F(RunCommand, WithJsonOnlyEventsGoToStandardOutput) {
  write("scenes/s.json", exchange);
  const Outcome plain = run({"run", "scenes/s.json", "--json"});
  EXPECT_EQ(count_lines(plain.out), 4U);
  EXPECT_TRUE(
      contains(plain.out, R"({"tick": 23, "event": "kill", "attacker": "a", "target": "b\"")"));
  EXPECT_TRUE(
      contains(plain.out, R"({"tick": 25, "event": "kill", "attacker": null, "target": "a")"));
  EXPECT_EQ(plain.err, "");

  const Outcome tested = run({"run", "scenes/s.json", "--json", "--hash", "--sync-test"});
  EXPECT_EQ(tested.status, 0);
  EXPECT_EQ(tested.out, plain.out);
  EXPECT_TRUE(contains(tested.err, "Sync test passed"));
  const std::string hash = tested.err.substr(tested.err.find("hash: "));
  EXPECT_EQ(hash.size(), std::string("hash: 0123456789abcdef\n").size());
  EXPECT_TRUE(run({"run", "scenes/s.json", "--hash"}).out.ends_with(hash));
  EXPECT_FALSE(run({"run", "scenes/s.json", "--hash", "--tick-rate", "30"}).out.ends_with(hash));
}

TEST_F(RunCommand, ABadSceneExitsWithOne) {
  write("s.json", exchange);
  const Outcome outcome = run({"run", "s.json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "s.json:1: model \"m\": ../a.json: no such file\n");
  EXPECT_EQ(run({"run", "a.json"}).err, "a.json:1: this is a model, not a scene\n");
}

TEST_F(RunCommand, TheDemoEndsInAKill) {
  const Outcome outcome =
      run({"run", HITSPARK_SOURCE_DIR "/examples/duel/bout.json", "--sync-test"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.out, "Monk blocks Golem"));
  EXPECT_TRUE(contains(outcome.out, "Monk kills Golem"));
}

}  // namespace
}  // namespace hitspark::test
