// What a scene can say about its hits, as `hitspark run` reports it. Every run is a sync test.
#include <sstream>

#include "support/program.hpp"

namespace hitspark::test {
namespace {

// On one line, so that what follows starts on line 2.
const std::string cast =
    R"({"hitspark": 1, "ticks": 10, "models": {)"
    R"("post": {"health": 100, "defense": [{"type": "poison", "factor": 2}], "animations": {)"
    R"(  "idle": {"frames": [{"zones": [{"role": "body", "box": [-1, -10, 1, 0]}]}]}}},)"
    R"("blade": {"attacks": {"cut": {"damage": 8}, "shot": {"solids": "stop"}},)"
    R"(  "animations": {"idle": {"frames": [{}]},)"
    R"(  "cut": {"frames": [{"ticks": 3},)"
    R"(    {"zones": [{"role": "attack", "attack": "cut", "box": [0, -5, 20, -5]}]}]}}},)"
    R"("axe": {"attacks": {"chop": {"damage": 30}}, "animations": {"cut": {"frames": [{"ticks": 3},)"
    R"(    {"zones": [{"role": "attack", "attack": "chop", "box": [0, -5, 20, -5]}]}]},)"
    R"(  "rest": {"frames": [{}]}}}},)"
    "\n";

class SceneRun : public ProgramTest {
 protected:
  // A blade `a` at 0, and a post `b` at 15.
  void stage(const std::string& a, const std::string& script = "", const std::string& more = "") {
    write("s.json", cast + R"("entities": [{"name": "a", "model": "blade", "team": 1, )" + a +
                        R"(}, {"name": "b", "model": "post", "team": 2, "at": [15, 0]}],)" +
                        "\n\"script\": [" + script + "],\n" + more + "}");
  }

  // The events, one a line with no indent, or else the error.
  std::string play(const std::string& a, const std::string& script = "",
                   const std::string& more = "") {
    stage(a, script, more);
    const Outcome outcome = run({"run", "s.json", "--sync-test"});
    if (outcome.status != 0) return outcome.err;
    std::istringstream lines(outcome.out);
    std::string events;
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("  tick ")) events += line.substr(7) + "\n";
    }
    return events;
  }

  std::string json(const std::string& flag = "--sync-test") {
    return run({"run", "s.json", "--json", flag}).out;
  }
};

const std::string cuts = R"("animation": "cut")";

std::string cut_on(int tick, int health = 92) {
  return std::to_string(tick) + "  a hits b at (15, -5, 0): 8 damage, " + std::to_string(health) +
         " health left\n";
}

TEST_F(SceneRun, StateEndsWithALineForEachEntityThatIsPresent) {
  stage(cuts);
  EXPECT_TRUE(json("--state").ends_with(R"({"entity": "a", "at": [0, 0, 0], "health": null}
{"entity": "b", "at": [15, 0, 0], "health": 92}
)"));
  EXPECT_TRUE(run({"run", "s.json", "--state"})
                  .out.ends_with("  a is at (0, 0, 0)\n  b is at (15, 0, 0), with 92 health\n"));
  stage(R"("remove": true)");
  EXPECT_EQ(json("--state"), "{\"entity\": \"b\", \"at\": [15, 0, 0], \"health\": 100}\n");
}

TEST_F(SceneRun, JsonNamesTheFramesThatWereTested) {
  stage(cuts);
  EXPECT_TRUE(contains(json(), R"("attacker_animation": "cut", "attacker_frame": 1, )"
                               R"("target_animation": "idle", "target_frame": 0)"));
}

TEST_F(SceneRun, TheScriptHoldsTheClockAndTheSwing) {
  EXPECT_EQ(play(cuts), cut_on(3));
  EXPECT_EQ(play(cuts + R"(, "pause": 4)"), cut_on(7));
  EXPECT_EQ(play(cuts + R"(, "seek": 1)"), cut_on(0));
  EXPECT_EQ(play(cuts + R"(, "seek": [0, 2])"), cut_on(1));
  EXPECT_EQ(play(cuts, R"({"tick": 6, "entity": "a", "new_swing": true})"),
            cut_on(3) + cut_on(6, 84));
  EXPECT_TRUE(contains(play(R"("seek": "end")"), R"(s.json:2: "seek" is a frame, or)"));
}

TEST_F(SceneRun, AnEntityHasZonesOfItsOwnUntilTheNextList) {
  const std::string zone =
      R"("zones": [{"role": "attack", "attack": "cut", "box": [0, -5, 20, -5]}])";
  EXPECT_EQ(play(zone), cut_on(0));
  EXPECT_EQ(run({"view", "s.json", "-o", "s.html"}).status, 0);
  EXPECT_EQ(play(zone, R"({"tick": 2, "entity": "a", "zones": []},
                          {"tick": 4, "entity": "a", )" +
                           zone + "}"),
            cut_on(0) + cut_on(4, 84));
  EXPECT_TRUE(
      contains(play(R"("zones": [{"role": "attack", "attack": "cat", "circle": [0, 0, 1]}])"),
               R"(s.json:2: "attacks" has no "cat")"));
}

TEST_F(SceneRun, ASensorReportsLeaving) {
  const std::string events = play(
      R"("zones": [{"role": "sensor", "senses_bodies": true, "reports_leaving": true, "box": [0, -5, 20, -5]}])",
      R"({"tick": 4, "entity": "b", "remove": true})");
  EXPECT_EQ(events, "0  a senses b at (15, -5, 0)\n4  a no longer senses b\n");
  EXPECT_TRUE(contains(json(), R"("event": "leave", "attacker": "b", "target": "a", "at": null)"));
  EXPECT_TRUE(contains(run({"run", "s.json"}).out, "1 touch, 1 leave."));
}

TEST_F(SceneRun, HurtPassesThroughDefenseAndNamesTheKiller) {
  EXPECT_EQ(play("", R"({"tick": 1, "entity": "b", "hurt": 10}, {"tick": 2, "entity": "b",
      "hurt": {"damage": 45, "type": "poison", "attacker": "a", "user": 7}})"),
            "1  b is hurt: 10 damage, 90 health left\n"
            "2  a hurts b: 90 damage, 0 health left\n2  a kills b\n");
  EXPECT_TRUE(contains(json(), R"("damage": 90, "health": 0, "event_user": 7})"));
  EXPECT_EQ(run({"view", "s.json", "-o", "s.html"}).status, 0);
}

TEST_F(SceneRun, EditsChangeTheProposalsThatTheyMatch) {
  const auto edited = [this](const std::string& edits) {
    return play(cuts, "", R"("edits": [)" + edits + "]");
  };
  EXPECT_EQ(edited(R"({"when": {"last_tick": 5}, "set": {"outcome": "ignore"}})"), cut_on(6));
  EXPECT_EQ(edited(R"({"when": {"target": "a"}, "set": {"outcome": "ignore"}},
                      {"when": {"attacker": "b"}, "set": {"outcome": "ignore"}},
                      {"when": {"attack": "chop"}, "set": {"outcome": "ignore"}},
                      {"when": {"first_tick": 4}, "set": {"outcome": "ignore"}},
                      {"when": {"outcome": "block"}, "set": {"outcome": "ignore"}})"),
            cut_on(3));
  EXPECT_EQ(edited(R"({"when": {"attack": "cut"}, "set": {"damage": 20, "knockdown": 1}})"),
            "3  a hits b at (15, -5, 0): 20 damage, 80 health left, knocked down\n");
  EXPECT_EQ(edited(R"({"set": {"outcome": "block", "damage": 0, "user": 5}})"),
            "3  b blocks a at (15, -5, 0)\n");
  EXPECT_TRUE(contains(json(), R"("event_user": 5)"));
  EXPECT_TRUE(contains(edited(R"({"when": {"attack": "cat"}, "set": {}})"),
                       R"(s.json:4: no model has an attack "cat")"));
  EXPECT_TRUE(contains(edited(R"({"set": {"outcome": "clash"}})"), "cannot be made a clash"));
}

TEST_F(SceneRun, AShotStopsAtAWallUntilItIsDug) {
  const auto shoot = [this](const std::string& script, const std::string& zone = "") {
    return play(
        R"("swept": true, "at": [0, -2], "zones": [{"role": "attack", "attack": "shot", )" + zone +
            R"("circle": [0, 0, 0]}])",
        R"({"tick": 5, "entity": "a", "at": [16, -2]}, {"tick": 6, "entity": "a", "remove": true}, )" +
            script,
        R"("level": {"tile_size": [4, 4], "origin": [0, -4], "rows": ["..#"]})");
  };
  EXPECT_EQ(shoot(""), "5  a meets a solid at (8, -2, 0)\n");
  EXPECT_TRUE(
      contains(json(), R"("event": "solid", "attacker": "a", "target": null, "at": [8, -2, 0])"));
  EXPECT_TRUE(contains(json(), R"("time": 32768)"));
  EXPECT_TRUE(contains(json(), R"("normal": [-1, 0, 0], "tile": 1, "column": 2, "row": 0})"));
  EXPECT_EQ(shoot(R"({"tick": 3, "set_tile": [1, 0, 1]})"), "5  a meets a solid at (4, -2, 0)\n");
  EXPECT_EQ(shoot(R"({"tick": 3, "carve": {"circle": [10, -2, 1], "solids": [1]}})"), shoot(""));

  EXPECT_TRUE(shoot("", R"("meets_solids": [1], )").starts_with("5  a hits b"));
  EXPECT_TRUE(shoot(R"({"tick": 3, "carve": {"circle": [0, 0, 1], "at": [10, -2]}})")
                  .starts_with("5  a hits b"));
  EXPECT_TRUE(contains(json(), R"("normal": [-1, 0, 0]})"));

  EXPECT_TRUE(contains(shoot(R"({"tick": 3, "set_tile": [3, 0, 1]})"), "s.json:3: on tick 3: "));
  EXPECT_TRUE(contains(shoot(R"({"tick": 3, "carve": {}})"), R"(s.json:3: "carve" needs a shape)"));
  EXPECT_TRUE(contains(play("", R"({"tick": 3, "set_tile": [0, 0, 0]})"), R"(to have a "level")"));
}

TEST_F(SceneRun, AModelIsReplacedInMidMove) {
  const std::string swap = R"({"tick": 2, "replace": {"blade": "axe"}})";
  const std::string chop = "3  a hits b at (15, -5, 0): 30 damage, 70 health left\n";
  EXPECT_EQ(play(cuts, swap + R"(, {"tick": 5, "entity": "a", "animation": "rest"})"), chop);
  EXPECT_TRUE(contains(json(), R"("attacker_animation": "cut")"));
  EXPECT_EQ(run({"view", "s.json", "-o", "s.html"}).status, 0);
  EXPECT_EQ(play(cuts + R"(, "frame": 1, "at": [99, 0], "crowd": [{}])",
                 swap + R"(, {"tick": 3, "entity": "a", "at": [0, 0]})"),
            "3  a[0]" + chop.substr(4));
  EXPECT_TRUE(contains(play("", swap), "s.json:3: on tick 2: "));
  EXPECT_TRUE(contains(play(R"("motion": true)", swap), "its model is replaced on line 3"));
  EXPECT_TRUE(contains(play("", R"({"tick": 2, "replace": {"blad": "axe"}})"),
                       R"(no model is named "blad")"));
}

}  // namespace
}  // namespace hitspark::test
