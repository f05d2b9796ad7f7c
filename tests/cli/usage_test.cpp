// What all commands share: help, version, exit status and errors.
#include <hitspark/version.hpp>

#include "cli/fighters.hpp"

namespace hitspark::test {
namespace {

using Usage = FighterTest;

TEST_F(Usage, HelpListsTheCommandsAndTheirFlags) {
  const Outcome top = run({"--help"});
  EXPECT_EQ(top.status, 0);
  for (const char* command : {"info", "duel", "run"}) EXPECT_TRUE(contains(top.out, command));
  const Outcome duel = run({"duel", "--help"});
  EXPECT_EQ(duel.status, 0);
  EXPECT_TRUE(contains(duel.out, "--distance PX"));
  EXPECT_TRUE(contains(duel.out, "--rules default|openbor3|openbor4"));
}

TEST_F(Usage, VersionNamesTheInstructionSet) {
  EXPECT_TRUE(contains(run({"--version"}).out, std::string("hitspark ") + version()));
  EXPECT_TRUE(contains(run({"--version"}).out, instruction_set()));
  EXPECT_TRUE(contains(run({"--version", "--json"}).out,
                       std::string(R"("instruction_set": ")") + instruction_set() + "\"}\n"));
}

TEST_F(Usage, BadUsageExitsWithTwoAndNamesTheCause) {
  const std::pair<std::vector<std::string>, const char*> cases[] = {
      {{}, "Usage: hitspark"},
      {{"fight"}, "\"fight\" is no command; there are info, duel, run"},
      {{"info"}, "FILE is required"},
      {{"info", "a.json", "--colour"}, "--colour"},
      {{"info", "a.json", "--rules", "openbor5"}, "default|openbor3|openbor4, not \"openbor5\""},
      {{"info", "a.json", "--tick-rate", "0"}, "--tick-rate takes a whole number from 1 to 1000"},
      {{"info", "a.json", "--origin", "4"}, "--origin takes two numbers"},
      {{"info", "a.json", "--role", "sword"}, "--role takes NAME=ROLE"},
      {{"info", "a.json", "--frame-size", "32"}, "--frame-size takes a width and a height"},
      {{"duel", "a.json", "a.json", "--distance", "3"}, "--move is required"},
      {{"duel", "a.json", "a.json", "--move", "jab", "--distance", "nan"}, "not \"nan\""},
      {{"duel", "a.json", "a.json", "--move", "jab", "--distance", "30px"}, "not \"30px\""},
      {{"duel", "a.json", "a.json", "--move", "jab", "--distance", "5e6"}, "within 4000000"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(contains(outcome.err, cause));
  }
}

TEST_F(Usage, ABadFileExitsWithOneAndNamesFileLineAndCause) {
  write("letter.txt", "Dear reader,\nthis is no model.\n");
  write("key.json", "{\"hitspark\": 1,\n\"animations\": {},\n\"helth\": 3}");
  write("range.json", "{\"hitspark\": 1,\n\"animations\": {},\n\n\"health\": -3}");
  write("newer.json", "{\n\"hitspark\": 2, \"animations\": {}}");
  const std::pair<const char*, const char*> cases[] = {
      {"none.json", "none.json: no such file"},
      {"letter.txt", "letter.txt:"},
      {"key.json", "key.json:3: unknown key \"helth\""},
      {"range.json", "range.json:4: \"health\" is out of range"},
      {"newer.json", "newer.json:2: format version 2 is newer"},
  };
  for (const auto& [file, message] : cases) {
    for (const Outcome& outcome :
         {run({"info", file}), run({"duel", "a.json", file, "--move=jab", "--distance=1"})}) {
      EXPECT_EQ(outcome.status, 1) << file;
      EXPECT_EQ(outcome.out, "");
      EXPECT_TRUE(outcome.err.starts_with(message)) << outcome.err;
    }
  }
}

TEST_F(Usage, AMistypedGameFolderIsNamed) {
  for (const char* command : {"info", "check"}) {
    const Outcome outcome = run({command, "a.json", "--game-folder", "nope"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "nope: this game folder does not exist\n");
  }
}

TEST_F(Usage, ViewPrintsThePageForADash) {
  write("thug.txt", thug);
  ASSERT_EQ(run({"view", "thug.txt", "-o", "a.html"}).status, 0);
  EXPECT_TRUE(run({"view", "thug.txt", "-o", "-"}).out == read("a.html"));
  EXPECT_FALSE(std::filesystem::exists(folder / "-"));
}

TEST_F(Usage, ViewNamesAScenesMisspeltKey) {
  write("1.json", R"({"hitspark": 1, "models": {}, "entitys": []})");
  write("2.json", R"({"hitspark": 1, "modles": {}, "entities": []})");
  EXPECT_TRUE(contains(run({"view", "1.json", "-o", "-"}).err, "\"entitys\" in a scene; did you"));
  EXPECT_TRUE(contains(run({"view", "2.json", "-o", "-"}).err, "\"modles\" in a scene; did you"));
}

TEST_F(Usage, AFileMayBeAPipe) {
  write("s.json", R"({"hitspark": 1, "models": {}, "entities": []})");
  const std::pair<const char*, std::vector<std::string>> cases[] = {
      {"a.json", {"view", "/dev/stdin", "-o", "a.html"}},
      {"s.json", {"view", "/dev/stdin", "-o", "a.html"}},
      {"s.json", {"check", "/dev/stdin"}},
      {"a.json", {"duel", "/dev/stdin", "/dev/stdin", "--move=jab", "--distance=5"}}};
  for (const auto& [file, arguments] : cases) {
    const Outcome outcome = run(arguments, ".out", file);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
}

TEST_F(Usage, ALostOutputIsAFailure) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "there is no /dev/full";
  const Outcome outcome = run({"info", "a.json"}, "/dev/full");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "cannot write to standard output"));
}

TEST_F(Usage, PathsNeedNotBeAscii) {
  write("戦士 é/拳.json", boxer);
  write("戦士 é/試合.json", R"({"hitspark": 1, "models": {"m": "拳.json"}, "entities": []})");
  EXPECT_TRUE(contains(run({"info", "戦士 é/拳.json"}).out, "戦士 é/拳.json"));
  EXPECT_EQ(run({"run", "戦士 é/試合.json"}).status, 0);
}

TEST_F(Usage, NamesStayText) {
  write("odd.json", R"({"hitspark": 1, "name": "a\"b\u001b[2J", "animations": {}})");
  EXPECT_TRUE(contains(run({"info", "odd.json"}).out, "a\"b?[2J"));
  EXPECT_TRUE(contains(run({"info", "odd.json", "--json"}).out, R"("name": "a\"b\u001b[2J")"));
}

using Info = FighterTest;

TEST_F(Info, TabulatesFrameData) {
  EXPECT_EQ(run({"info", "a.json"}).out,
            "a.json (hitspark): 100 health, 60 ticks a second\n"
            "5 animations, 11 frames, 5 attack zones, 9 body zones\n"
            "\n"
            "  move    start-up   active  recovery  damage  reach\n"
            "  jab            3        2         4       8     40\n"
            "  double         1    2(3)1         0     8+8   45.5\n"
            "  stomp          0  forever         0       4     30  loops\n"
            "  ball           0        1         0       8     25\n"
            "\n"
            "With no attack:\n"
            "  idle\n");
}

TEST_F(Info, PrintsOneJsonObject) {
  const std::string out = run({"info", "a.json", "--json"}).out;
  EXPECT_TRUE(
      contains(out, R"("animations": 5, "frames": 11, "attack_zones": 5, "body_zones": 9)"));
  EXPECT_TRUE(contains(out,
                       R"({"name": "jab", "frames": 3, "ticks": 9, "loop": false, )"
                       R"("startup": 3, "active": 2, "recovery": 4, "damage": 8, "reach": 40)"));
  EXPECT_EQ(out.find('\n'), out.size() - 1);
  EXPECT_EQ(run({"--json", "info", "a.json"}).out, out);
}

TEST_F(Info, JsonNamesTheFormatByItsId) {
  write("thug.txt", thug);
  write("b.air", "[Begin Action 0]\n0,0,0,0,1");
  write("c.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100}]})");
  for (const auto& [file, id] : {std::pair("a.json", "native"),
                                 {"thug.txt", "openbor"},
                                 {"b.air", "mugen"},
                                 {"c.json", "aseprite_json"}}) {
    EXPECT_TRUE(
        contains(run({"info", file, "--json"}).out, R"("format": ")" + std::string(id) + '"'));
  }
}

TEST_F(Info, ConvertsTheTickRate) {
  EXPECT_TRUE(contains(run({"info", "a.json", "--json", "--tick-rate", "120"}).out,
                       R"("startup": 6, "active": 4, "recovery": 8)"));
}

TEST_F(Info, SaysWhichOpenborRulesItGuessed) {
  write("thug.txt", thug);
  EXPECT_TRUE(contains(run({"info", "thug.txt"}).out, "read as OpenBOR 3.0"));
  const Outcome json = run({"info", "thug.txt", "--json"});
  EXPECT_TRUE(json.out.starts_with("{"));
  EXPECT_TRUE(contains(json.err, "read as OpenBOR 3.0"));
  const Outcome told = run({"info", "thug.txt", "--json", "--rules", "openbor4"});
  EXPECT_TRUE(contains(told.out, R"("rules": "openbor4")"));
  EXPECT_EQ(told.err, "");
}

}  // namespace
}  // namespace hitspark::test
