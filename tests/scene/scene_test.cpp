#include <fstream>

#include "scene/sync_test.hpp"
#include "support/printing.hpp"

namespace hitspark::scene {
namespace {

using test::fails;
using test::succeeds;
using Story = std::vector<std::string>;

// On one line, so that `rest` starts on line 2.
const std::string header =
    R"({"hitspark": 1, "ticks": 12, "models": {)"
    R"("post": {"health": 20, "animations": {"idle": {"frames": [{"ticks": 1, "zones": [)"
    R"(  {"role": "body", "box": [-1, -10, 1, 0]}]}]}}},)"
    R"("crate": {"animations": {"idle": {"frames": [{"ticks": 1, "zones": [)"
    R"(  {"role": "push", "box": [-10, -10, 10, 0]}]}]}}},)"
    R"("blade": {"attacks": {"cut": {"damage": 5, "chip": 1}}, "animations": {)"
    R"(  "idle": {"frames": [{"ticks": 1, "zones": []}]},)"
    R"(  "cut": {"frames": [{"ticks": 2, "zones": []}, {"ticks": 1, "zones": [)"
    R"(    {"role": "attack", "attack": "cut", "box": [0, -5, 20, -5], "stretches": true}]}]}}},)"
    R"("shot": {"attacks": {"hit": {"damage": 3, "self_destruct": true}}, "animations": {)"
    R"(  "idle": {"frames": [{"ticks": 1, "zones": [)"
    R"(    {"role": "attack", "attack": "hit", "circle": [0, 0, 1]}]}]}}}},)"
    "\n";

Result<Scene> load_text(const std::string& text, const LoadOptions& options = {}) {
  const std::string path = testing::TempDir() + "hitspark-" +
                           testing::UnitTest::GetInstance()->current_test_info()->name() + ".json";
  std::ofstream(path) << text;
  Result<Scene> scene = load_scene(path, options);
  std::filesystem::remove(path);
  return scene;
}

Result<Scene> load(const std::string& rest) { return load_text(header + rest + "}"); }

// Each event as "TICK KIND ATTACKER TARGET". Every story is also a sync test.
Result<Story> play(const std::string& rest) {
  const Result<Scene> scene = load(rest);
  if (!scene) return scene.error();
  Player player = *Player::create(*scene);
  SyncTest sync_test(*Player::create(*scene));
  const auto name = [&](EntityId id, std::uint32_t member) {
    return (id ? scene->entities[player.index_of(id)].name : "-") +
           (member == no_member ? "" : std::to_string(member));
  };
  Story story;
  while (!player.finished()) {
    const std::string tick = std::to_string(player.tick());
    const auto events = sync_test.step(player);
    if (!events) return events.error();
    for (const Event& e : *events) {
      const char* kinds[] = {" hit ", " block ", " clash ", " touch ", " kill "};
      story.push_back(tick + kinds[int(e.kind)] + name(e.attacker, e.attacker_member) + " " +
                      name(e.target, e.target_member));
    }
  }
  return story;
}

// A blade `a` at 0, and a post `b` at 15 that faces it.
Story cut(const std::string& a, const std::string& b = "", const std::string& script = "",
          const std::string& more = "") {
  return *play(more + R"("entities": [{"name": "a", "model": "blade", "team": 1, )" + a +
               R"(}, {"name": "b", "model": "post", "team": 2, "at": [15, 0], "facing": "left", )" +
               b + R"(}], "script": [)" + script + "]");
}

const std::string cutting = R"("animation": "cut", )";

// A shot `s`, and a post `b` at 25.
Story shoot(const std::string& s, const std::string& script = "") {
  return *play(R"("entities": [{"name": "s", "model": "shot", "team": 1, )" + s +
               R"(}, {"name": "b", "model": "post", "team": 2, "at": [25, 0]}], "script": [)" +
               script + "]");
}

TEST(Scene, TickZeroTestsTheFirstFrameWhereTheyStand) {
  EXPECT_EQ(cut(cutting), Story{"2 hit a b"});
  EXPECT_EQ(cut(cutting + R"("frame": 1, "velocity": [100, 0])"), Story{"0 hit a b"});
  EXPECT_EQ(cut(cutting + R"("frame": 0)"), Story{});
  EXPECT_EQ(cut(cutting + R"("facing": "left")"), Story{});
}

TEST(Scene, ScriptLinesApplyByTickInAnyOrder) {
  EXPECT_EQ(cut("", "", R"({"tick": 9, "entity": "a", "animation": "cut"},
                           {"tick": 0, "entity": "a", "animation": "cut"},
                           {"tick": 5, "entity": "a", "frame": 1, "animation": "cut"},
                           {"tick": 12, "entity": "b", "kill": true})"),
            (Story{"2 hit a b", "5 hit a b", "11 hit a b"}));
}

TEST(Scene, EntitiesMoveBeforeTheScriptApplies) {
  EXPECT_EQ(shoot(R"("velocity": [5, 0])"), (Story{"5 hit s b", "5 kill s s"}));
  EXPECT_EQ(shoot("", R"({"tick": 2, "entity": "s", "velocity": [5, 0]})")[0], "7 hit s b");
  EXPECT_EQ(shoot(R"("velocity": [10, 0])", R"({"tick": 1, "entity": "s", "at": [25, 0]})")[0],
            "1 hit s b");
}

TEST(Scene, ASweepRunsFromTickToTickUnlessItTeleports) {
  EXPECT_EQ(shoot(R"("velocity": [20, 0])"), Story{});
  EXPECT_EQ(shoot(R"("velocity": [20, 0], "swept": true)")[0], "2 hit s b");
  const auto scripted = [](const char* line) { return shoot(R"("swept": true)", line); };
  EXPECT_EQ(scripted(R"({"tick": 2, "entity": "s", "at": [50, 0]})").at(0), "2 hit s b");
  EXPECT_EQ(scripted(R"({"tick": 2, "entity": "s", "at": [50, 0], "teleport": true})"), Story{});
  EXPECT_EQ(scripted(R"({"tick": 0, "entity": "s", "at": [50, 0]})"), Story{});
  EXPECT_EQ(shoot(R"("swept": true, "at": [50, 0], "velocity": [50, 0])"), Story{});
}

TEST(Scene, LinesForARemovedEntityArePassedOver) {
  const Story once{"0 hit s b", "0 kill s s"};
  EXPECT_EQ(shoot(R"("at": [25, 0])", R"({"tick": 1, "entity": "s", "health": 5},
                                         {"tick": 4, "entity": "s", "at": [25, 0]},
                                         {"tick": 4, "entity": "b", "owner": "s"})"),
            once);
  EXPECT_EQ(cut(cutting, "", R"({"tick": 2, "entity": "b", "remove": true})"), Story{});
}

TEST(Scene, AnOwnerMayComeLater) {
  EXPECT_EQ(cut(cutting + R"("owner": "b")"), Story{});
  EXPECT_EQ(cut(cutting + R"("owner": "b")", R"("spawn": 4)"), Story{});
  EXPECT_EQ(cut(cutting + R"("owner": "b")", "", R"({"tick": 6, "entity": "a", "owner": null})"),
            Story{"6 hit a b"});
}

TEST(Scene, StatesAndHealth) {
  EXPECT_EQ(cut(cutting, R"("invulnerable": true)",
                R"({"tick": 7, "entity": "b", "invulnerable": false})"),
            Story{"7 hit a b"});
  EXPECT_EQ(cut(cutting, R"("immunity": 5)"), Story{"5 hit a b"});
  EXPECT_EQ(cut(cutting, R"("blocking": true)"), Story{"2 block a b"});
  EXPECT_EQ(cut(cutting, R"("lying": true)"), Story{});
  EXPECT_EQ(cut(cutting + R"("falling": true)"), Story{});
  EXPECT_EQ(cut(cutting + R"("falling": true, "blasted": true)"), Story{"2 hit a b"});
  EXPECT_EQ(cut(cutting, R"("health": 5)"), (Story{"2 hit a b", "2 kill a b"}));
  EXPECT_EQ(cut(cutting, "", R"({"tick": 1, "entity": "b", "kill": true})"), Story{"1 kill - b"});
}

TEST(Scene, TurnsScalesAndStretches) {
  EXPECT_EQ(cut(cutting + R"("angle": 90)"), Story{});
  EXPECT_EQ(cut(cutting + R"("scale": 0.5)"), Story{});
  EXPECT_EQ(cut(cutting + R"("length": 13)", "", R"({"tick": 8, "entity": "a", "length": null})"),
            Story{"8 hit a b"});
}

TEST(Scene, Teams) {
  EXPECT_EQ(cut(cutting, "", R"({"tick": 1, "entity": "b", "team": 1})"), Story{});
  EXPECT_EQ(cut(cutting + R"("hits": [3])"), Story{});
  EXPECT_EQ(cut(cutting, "", "", R"("teams": {"1": [0, 3]}, )"), Story{});
  EXPECT_EQ(cut(cutting + R"("hits": [2])", "", "", R"("teams": {"1": []}, )"), Story{"2 hit a b"});
}

TEST(Scene, AKeyBreaksATie) {
  const auto victim = [](const std::string& key) {
    return (*play(R"("entities": [{"name": "s", "model": "shot", "team": 1},
        {"name": "x", "model": "post", "key": 5}, {"name": "y", "model": "post", "key": )" +
                  key + "}]"))[0];
  };
  EXPECT_EQ(victim("6"), "0 hit s x");
  EXPECT_EQ(victim("4"), "0 hit s y");
}

TEST(Scene, MovesOnFromWhereAWallPushedIt) {
  const Scene scene =
      *load(R"("walls": [-50, 30], "entities": [{"model": "crate", "velocity": [9, 0]}],
                               "script": [{"tick": 10, "entity": "#0", "velocity": [-1, 0]}])");
  Player player = *Player::create(scene);
  while (!player.finished()) ASSERT_TRUE(succeeds(player.step()));
  EXPECT_EQ(player.world().get(player.id_of(0))->position, Vec{19});
}

TEST(Scene, SpawnsLate) {
  EXPECT_EQ(cut(cutting + R"("spawn": 3)"), Story{"5 hit a b"});
  EXPECT_EQ(shoot(R"("spawn": 3, "velocity": [5, 0])")[0], "8 hit s b");
}

TEST(Scene, ACrowdsMembersFlyAndAreSpentOnce) {
  EXPECT_EQ(
      shoot(R"("crowd": [{"at": [23, 0], "velocity": [1, 0], "count": 2, "spacing": [-3, 0]}])"),
      (Story{"0 hit s0 b", "0 kill s0 s0", "3 hit s1 b", "3 kill s1 s1"}));
  const std::string fan = R"("crowd": [{"velocity": [-20, 0], "count": 3, "spread": [20, 0]}])";
  EXPECT_EQ(shoot(fan), Story{});
  EXPECT_EQ(shoot(fan + R"(, "swept": true)"), (Story{"2 hit s2 b", "2 kill s2 s2"}));
  EXPECT_EQ(shoot(R"("crowd": [{}], "velocity": [20, 0], "swept": true)")[0], "2 hit s0 b");
}

TEST(Scene, ACrowdsMembersTakeItsPose) {
  const std::string crowd = cutting + R"("crowd": [{}], )";
  EXPECT_EQ(cut(crowd), Story{});
  EXPECT_EQ(cut(crowd + R"("frame": 1)"), Story{"0 hit a0 b"});
  for (const char* away : {R"("angle": 90)", R"("scale": 0.5)", R"("length": 13)",
                           R"("facing": "left")", R"("at": [0, 50])"}) {
    EXPECT_EQ(
        cut(crowd, "", R"({"tick": 1, "entity": "a", "frame": 1, )" + std::string(away) + "}"),
        Story{});
  }
}

TEST(Scene, TakesTheRateAndRulesOfItsFirstModelUnlessTold) {
  const std::string models = R"("hitspark": 1, "entities": [{"model": "a"}], "models": {
      "z": {"tick_rate": 30, "rules": "openbor3", "animations": {}}, "a": {"animations": {}}}})";
  const auto options = [](const Result<Scene>& scene) {
    return std::pair(scene->cast.world_options().tick_rate, scene->cast.world_options().rules);
  };
  const std::string stated = R"({"tick_rate": 50, "rules": "default", )" + models;
  EXPECT_EQ(options(load_text("{" + models)), std::pair(30, Rules::openbor3));
  EXPECT_EQ(options(load_text(stated)), std::pair(50, Rules::standard));
  EXPECT_EQ(options(load_text(stated, {.tick_rate = 70, .rules = Rules::openbor3})),
            std::pair(70, Rules::openbor3));
}

TEST(Scene, ALoopOfAnotherRateDoesNotDrift) {
  // A loop lasts 2.1 ticks of the scene, and would last 2 if it were rounded.
  const Scene scene = *load_text(R"({"hitspark": 1, "tick_rate": 60, "ticks": 100, "models": {
      "m": {"tick_rate": 200, "animations": {"a": {"loop": true, "frames": [
        {"ticks": 4, "zones": [{"role": "attack", "box": [0, 0, 1, 1]}]}, {"ticks": 3}]}}},
      "t": {"animations": {"a": {"frames": [{"zones": [{"role": "body", "box": [0, 0, 1, 1]}]}]}}}},
      "entities": [{"model": "m", "team": 1}, {"model": "t", "team": 2}]})");
  Player player = *Player::create(scene);
  std::size_t hits = 0;
  for (int tick = 0; tick < 100; ++tick) hits += player.step()->size();
  EXPECT_EQ(hits, 48U);
}

TEST(Scene, AnEntityWithNoTeamTakesItsModelsAllegiance) {
  const Scene scene = *load_text(R"({"hitspark": 1,
      "models": {"m": {"team": 7, "invulnerable": true,
                       "animations": {"idle": {"frames": [{"ticks": 1, "zones": []}]}}}},
      "entities": [{"model": "m"}, {"model": "m", "team": 2}]})");
  Player player = *Player::create(scene);
  ASSERT_TRUE(succeeds(player.prepare()));
  const EntityInfo own = *player.world().get(player.id_of(0));
  const EntityInfo told = *player.world().get(player.id_of(1));
  EXPECT_EQ(std::pair(own.team, own.is(State::invulnerable)), std::pair(7, true));
  EXPECT_EQ(std::pair(told.team, told.is(State::invulnerable)), std::pair(2, false));
}

TEST(Scene, MistakesNameTheirLine) {
  const std::string a = "\"entities\": [{\"name\": \"a\", \"model\": \"blade\",\n";
  const std::string script = a + "\"spawn\": 2}],\n\"script\": [{";
  const std::pair<std::string, const char*> cases[] = {
      {R"("entities": {})", ":2: \"entities\" must be a list"},
      {R"("entities": [{}])", ":2: an entity needs \"model\""},
      {R"("entities": [{"model": "x"}])",
       ":2: no model is named \"x\"; the scene has blade, crate"},
      {R"("walls": [2, 1], "entities": [])", ":2: the left wall"},
      {R"("teams": {"64": []}, "entities": [])", ":2: the keys of \"teams\""},
      {a + R"("velocty": [1, 0]}])", ":3: unknown key \"velocty\" in an entity; did you mean"},
      {a + R"("animation": "x"}])", ":3: no animation is named \"x\"; the model has idle, cut"},
      {a + R"("at": [4000001, 0]}])", ":3: \"at\" is out of range"},
      {a + R"("at": [1]}])", ":3: \"at\" must be [x, y] or [x, y, z]"},
      {a + R"("team": 64}])", ":3: \"team\" is out of range"},
      {a + R"("facing": "up"}])", ":3: \"facing\" cannot be \"up\""},
      {a + R"("invulnerable": 30}])", ":3: \"invulnerable\" must be true or false"},
      {a + R"("owner": "z"}])", ":3: no entity is named \"z\""},
      {a + R"("frame": 1}])",
       ":3: \"a\" on tick 0: animation \"idle\" has no frame 1; its last is 0"},
      {a + R"("frame": 2, "animation": "cut", "crowd": [{}]}])",
       ":3: \"a\" on tick 0: animation \"cut\" has no frame 2"},
      {a + R"("velocity": [3000000, 0]}])", ":2: \"a\" on tick 2: "},
      {a + R"("crowd": [{"count": 1000000}, {}]}])", ":3: the crowds have more members"},
      {a + R"("team": 1}, {"name": "a", "model": "post"}])", ":3: two entities are named \"a\""},
      {script + R"("entity": "a"}])", ":4: a script line needs \"tick\""},
      {script + R"("tick": 1, "entity": "a"}])", ":4: \"a\" does not spawn until tick 2"},
      {script + R"("tick": 3, "entity": "z"}])", ":4: no entity is named \"z\""},
      {script + R"("tick": 3, "entity": "a", "model": "post"}])", ":4: unknown key \"model\""},
  };
  for (const auto& [rest, message] : cases) {
    const Result<Story> story = play(rest);
    ASSERT_FALSE(story) << rest;
    EXPECT_NE(story.error().text().find(message), std::string::npos) << story.error().text();
  }
  EXPECT_TRUE(fails(load_text(R"({"future": 1, "hitspark": 2})"), ErrorCode::unsupported, "newer"));
  EXPECT_TRUE(fails(load_text("[]"), ErrorCode::bad_file, "a scene must be an object"));
  EXPECT_TRUE(fails(load_text("{}"), ErrorCode::bad_file, "a scene needs \"hitspark\""));
}

TEST(Scene, ARefusalToTurnAMaskSaysWhereItIs) {
  for (const std::string keys : {R"("angle": 45)", R"("scale": 2, "crowd": [{}])"}) {
    const Scene scene = *load_text(R"({"hitspark": 1, "models": {"m": {"animations": {
        "idle": {"frames": [{}]},
        "boom": {"frames": [{}, {"zones": [{"role": "body", "mask": {"rows": ["#"]}}]}]}}}},
        "entities": [{"model": "m", )" +
                                   keys + "}]}");
    Player player = *Player::create(scene);
    EXPECT_TRUE(fails(player.step(), ErrorCode::unsupported,
                      "cannot be turned or scaled; there is one on frame 1 of \"boom\""));
  }
}

TEST(Scene, AnEditorsSchemaKeyIsPassedOver) {
  EXPECT_TRUE(succeeds(load(R"("$schema": "scene.json", "entities": [])")));
}

TEST(Scene, TenThousandEntities) {
  std::string entities;
  for (int i = 0; i < 10'000; ++i) {
    entities += R"({"at": [)" + std::to_string(i / 2 % 100 * 40) + ", " +
                std::to_string(i / 200 * 40) + "], " +
                (i % 2 == 0 ? R"("model": "shot", "team": 1},)" : R"("model": "post"},)");
  }
  const Scene scene = *load(R"("entities": [)" + entities + "]");
  Player player = *Player::create(scene);
  EXPECT_EQ(player.step()->size(), 10'000U);  // Each shot hits its own post, and is spent.
  EXPECT_EQ(player.step()->size(), 0U);
}

TEST(SyncTest, NoticesAChangeThatTheReplayLacks) {
  const Scene scene =
      *load(R"("entities": [{"model": "post"}, {"model": "shot", "team": 1, "at": [9, 0]}])");
  for (const auto& [x, difference] : {std::pair(1, "another state hash"), {9, "other events"}}) {
    Player player = *Player::create(scene);
    SyncTest sync_test(*Player::create(scene));
    for (int tick = 0; tick < 6; ++tick) ASSERT_TRUE(succeeds(sync_test.step(player)));
    player.world().teleport(player.id_of(0), {x});
    EXPECT_TRUE(fails(sync_test.step(player), ErrorCode::bad_snapshot,
                      (std::string("rollback to tick 3, tick 6 gave ") + difference).c_str()));
  }
}

TEST(Scene, PlaysMotionAndProjectilesOnlyWhenAsked) {
  const auto story = [](const std::string& keys) {
    std::string models = header;
    models.insert(models.find(R"("post")"), R"("archer": {
      "projectiles": {"arrow": {"attacks": {"": {"damage": 4, "self_destruct": true}}, "animations": {
        "idle": {"frames": [{"zones": [{"role": "attack", "box": [0, -5, 1, -5]}]}]}}}},
      "animations": {"loose": {"frames": [{"ticks": 2, "motion": {"step": [20, 0]}},
        {"motion": {"shots": [{"projectile": "arrow", "velocity": [600, 0]}]}}]}}},)");
    const Scene scene = *load_text(models + R"("entities": [{"model": "archer", "team": 1)" + keys +
                                   R"(}, {"model": "post", "team": 2, "at": [50, 0]}]})");
    Player player = *Player::create(scene);
    SyncTest sync_test(*Player::create(scene));
    Story hits;
    while (!player.finished()) {
      for (const Event& event : *sync_test.step(player)) {
        if (event.kind != EventKind::hit) continue;
        hits.push_back(std::to_string(player.tick() - 1) + " " +
                       player.projectile_of(event.attacker)->name + " of " +
                       scene.entities[player.index_of(event.attacker)].name);
      }
    }
    return hits;
  };
  EXPECT_EQ(story(""), Story{});
  EXPECT_EQ(story(R"(, "motion": true)"), Story{"6 arrow of #0"});
}

}  // namespace
}  // namespace hitspark::scene
