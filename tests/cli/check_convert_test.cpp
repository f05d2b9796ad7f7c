#include <algorithm>

#include "support/corpus.hpp"
#include "support/program.hpp"

namespace hitspark::test {
namespace {

namespace fs = std::filesystem;
using Check = ProgramTest;
using Convert = ProgramTest;

const std::string clean_model = "type enemy\nanim idle\ndelay 5\nbbox 1 2 3 4\nframe none\n";

TEST_F(Check, PassesOverWhatIsNoModel) {
  write("game/data/chars/a.txt", clean_model + "frame DATA\\chars\\A.gif\nframe data/chars/a");
  write("game/data/chars/a.gif", "GIF89a");
  write("game/data/levels/1.txt", "spawn a\nhealth 5\nat 0");
  write("game/data/music.ogg", std::string(50, '\0') + "x");
  write("game/package.json", "{broken");
  write("game/.git/b.air", "broken");
  fs::create_directory_symlink(folder / "game", folder / "game/data/again");
  const Outcome outcome = run({"check", "--strict", "game", "game/data/chars/a.txt"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(
      contains(outcome.out, "Checked 1 model, passing over 4 other files: nothing to report."));
  EXPECT_EQ(run({"check", "game/data/levels/1.txt"}).status, 1);
  EXPECT_EQ(run({"check", "game/data/levels/1.txt", "game/data/chars/a.txt"}).status, 0);
}

TEST_F(Check, KeepsLevelsApartAndGoesOnAfterAnError) {
  write("a.hitspark.json", "{\"hitspark\": 1,\n\"helth\": 5}");
  write("b.txt", clean_model + "ofset 1 2\n@cmd jump\n");
  write("c.txt", clean_model + '\0' + "x");
  write("d.json", "{\"hitspark\": 1, \"models\": {},\n\"tiks\": 3}");
  const Outcome outcome = run({"check", "."});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "a.hitspark.json:2: error: unknown key \"helth\""));
  EXPECT_TRUE(contains(outcome.err, "c.txt:6: error: there is a NUL"));
  EXPECT_TRUE(contains(outcome.err, "d.json:2: error: unknown key \"tiks\""));
  EXPECT_TRUE(contains(outcome.out,
                       "b.txt:6: warning: unknown command \"ofset\"; did you mean \"offset\"?"));
  EXPECT_LT(outcome.out.find("b.txt:7: note: scripts"), outcome.out.find("warning"));
  EXPECT_TRUE(contains(outcome.out, "3 errors, 1 warning, 1 note."));
  EXPECT_EQ(run({"check", "b.txt"}).status, 0);
  EXPECT_EQ(run({"check", "--strict", "b.txt"}).status, 1);
  EXPECT_EQ(run({"check", "b.txt", "gone.txt"}).status, 1);
}

TEST_F(Check, FoldsRepeats) {
  std::string text = clean_model;
  for (int i = 0; i < 150; ++i) text += "dealy 1\nframe " + std::to_string(i) + ".gif\n";
  write("a.txt", text);
  const std::string out = run({"check", "a.txt"}).out;
  EXPECT_TRUE(contains(out, "\"delay\"? (149 more: lines 8, 10, 12, 14, 16, 18, ...)\n"));
  EXPECT_TRUE(contains(out, "a.txt:7: warning: missing sprite \"0.gif\" (149 more like it"));
  EXPECT_LT(count_lines(out), 10U);
  EXPECT_GT(count_lines(run({"check", "--all", "a.txt"}).out), 200U);
  const std::string json = run({"check", "--json", "a.txt"}).out;
  EXPECT_EQ(count_lines(json), 200U);
  EXPECT_TRUE(json.starts_with(
      R"({"level": "warning", "topic": "unknown-command", "file": "a.txt", "line": 6, )"));
}

TEST_F(Check, PassesOverAHugeFileUnlessItIsAModel) {
  const auto write_huge = [&](const std::string& name, const std::string& line) {
    std::string head;
    while (head.size() < 4096) head += line;
    write(name, head);
    fs::resize_file(folder / name, (64 << 20) + 1);
  };
  write("game/a.txt", clean_model);
  write_huge("game/log.txt", "Loading models... done\n");
  EXPECT_TRUE(contains(run({"check", "game"}).out, "1 other file: nothing to report."));
  EXPECT_TRUE(contains(run({"check", "game/log.txt"}).err, "limit of 64 MiB"));
  write_huge("game/b.txt", clean_model);
  const Outcome outcome = run({"check", "game"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "game/b.txt: error: the file is larger than the limit of 64 MiB\n");
}

TEST_F(Check, LooksIntoASceneAndPlaysIt) {
  write("b.txt", clean_model + "ofset 1 2\n");
  write("scenes/s.json",
        R"({"hitspark": 1, "models": {"b": "../b.txt", "m": {"animations": {"idle": {
    "frames": [{"ticks": 0, "zones": [{"role": "attack", "box": [0, 0, 5, 5]}]}, {}]}}}},
    "entities": [{"name": "e", "model": "m"}], "script": [{"tick": 9, "entity": "e", "frame": 7}]})");
  for (const char* path : {"scenes/s.json", "."}) {
    const Outcome outcome = run({"check", path});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(
        contains(outcome.out, "s.json:2: warning: frame 0 of \"idle\" has an attack and lasts 0"));
    EXPECT_TRUE(contains(outcome.out, "b.txt:6: warning: unknown command \"ofset\""));
    EXPECT_TRUE(contains(outcome.out, "1 error, 3 warnings"));
    EXPECT_TRUE(contains(outcome.err,
                         "s.json:3: error: \"e\" on tick 9: animation \"idle\" has no frame 7"));
  }
}

TEST_F(Check, SaysWhenASceneIsTooLongToPlay) {
  write(
      "s.json",
      R"({"hitspark": 1, "ticks": 100000000, "entities": [{"model": "m", "crowd": [{"count": 499998}]}],
    "models": {"m": {"animations": {"idle": {"frames": [{}]}}}}})");
  const Outcome outcome = run({"check", "--strict", "s.json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.out, "note: the check played 2 of its 100000000 ticks"));
}

TEST_F(Check, KnowsASceneThatLacksItsVersion) {
  write("d/s.json", R"({"models": {"m": "a.txt"}, "entities": [{"model": "m"}]})");
  write("d/other.json", R"({"models": ["a"], "entities": [{"id": 1}]})");
  for (const char* path : {"d", "d/s.json"}) {
    EXPECT_EQ(run({"check", path}).err, "d/s.json:1: error: a scene needs \"hitspark\"\n");
  }
}

TEST_F(Check, FindsNoErrorInTheCorpus) {
  SKIP_WITHOUT_CORPUS();
  const Outcome outcome = run({"check", fs::absolute(corpus()).string()});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(contains(outcome.out, "Checked 106 models"));
  EXPECT_LT(count_lines(outcome.out), 200U);
}

TEST_F(Convert, WritesAModelThatConvertsToItself) {
  write("ü.txt", clean_model);
  const Outcome outcome = run({"convert", "ü.txt", "-o", "a.json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.out, "OpenBOR 3.0"));
  EXPECT_TRUE(contains(read("a.json"), "\"tick_rate\": 200,\n  \"rules\": \"openbor3\""));
  EXPECT_EQ(run({"convert", "a.json", "-o", "-"}).out, read("a.json"));
}

TEST_F(Convert, NeverOverwritesAnInputUnderAnyName) {
  write("a.txt", "@include b.txt");
  write("b.txt", clean_model);
  fs::create_symlink("a.txt", folder / "soft");
  fs::create_hard_link(folder / "a.txt", folder / "hard");
  for (const char* output : {"a.txt", "./a.txt", "soft", "hard", "b.txt"}) {
    const Outcome outcome = run({"convert", "a.txt", "-o", output});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "never overwritten"));
  }
  EXPECT_EQ(read("a.txt") + read("b.txt"), "@include b.txt" + clean_model);
}

TEST_F(Convert, NeverOverwritesASprite) {
  const auto native = [](const std::string& image) {
    return R"({"hitspark": 1, "animations": {"a": {"frames": [{"sprite": {"image": ")" + image +
           "\"}}]}}}";
  };
  const std::string sheet =
      R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100}])";
  write("a.png", "art");
  write("native.json", native("a.png"));
  write("inner/outside.json", native("../a.png"));
  write("openbor.txt", clean_model + "frame A\n");
  write("named.json", sheet + R"(, "meta": {"image": "a.png"}})");
  write("a.json", sheet + "}");
  for (const char* input :
       {"native.json", "inner/outside.json", "openbor.txt", "named.json", "a.json"}) {
    for (const char* command : {"convert", "view"}) {
      EXPECT_TRUE(contains(run({command, input, "-o", "a.png"}).err, "never overwritten")) << input;
      ASSERT_EQ(read("a.png"), "art");
    }
  }
  write("lost.json", native("gone.png"));
  EXPECT_EQ(run({"convert", "lost.json", "-o", "out.json"}).err, "");
}

TEST_F(Convert, ReplacesItsOutputWholeOrNotAtAll) {
  write("a.txt", clean_model);
  write("bad.txt", clean_model + "@script");
  write("out/a.json", "old");
  fs::permissions(folder / "out/a.json", fs::perms::owner_all);
  fs::create_hard_link(folder / "out/a.json", folder / "reader");
  EXPECT_EQ(run({"convert", "bad.txt", "-o", "out/a.json"}).status, 1);
  EXPECT_EQ(run({"convert", "a.txt", "-o", "out"}).status, 1);
  EXPECT_TRUE(
      contains(run({"convert", "a.txt", "-o", "gone/a.json"}).err, "gone/a.json: cannot write"));
  EXPECT_EQ(read("out/a.json"), "old");

  EXPECT_EQ(run({"convert", "a.txt", "-o", "out/a.json"}).status, 0);
  EXPECT_TRUE(contains(read("out/a.json"), "\"idle\""));
  EXPECT_EQ(read("reader"), "old");
  EXPECT_EQ(fs::status(folder / "out/a.json").permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "out"), {}), 1);
}

TEST_F(Convert, RefusesTheNameOfAnotherFormat) {
  write("a.txt", clean_model);
  for (const char* output : {"x.air", "x.TXT", "x.png", "x.aseprite"}) {
    EXPECT_TRUE(
        contains(run({"convert", "a.txt", "-o", output}).err, "writes only hitspark's JSON"));
    EXPECT_FALSE(fs::exists(folder / output));
  }
}

TEST_F(Convert, KeepsTheSpritesThatItCanNameAndTellsOfTheRest) {
  write("game/data/art/a.png", "art");
  write("game/data/chars/a.txt", clean_model + "frame data/art/a.png\n");
  EXPECT_EQ(run({"convert", "game/data/chars/a.txt", "-o", "game/data/chars/a.json"}).err, "");
  EXPECT_TRUE(contains(read("game/data/chars/a.json"), R"("image": "../art/a.png")"));
  EXPECT_EQ(run({"convert", "game/data/chars/a.json", "-o", "game/b.json"}).err, "");
  EXPECT_TRUE(contains(read("game/b.json"), R"("image": "data/art/a.png")"));
  const std::string boxer = HITSPARK_SOURCE_DIR "/tests/mugen/boxer/boxer.def";
  EXPECT_TRUE(
      contains(run({"convert", boxer, "-o", "boxer.json"}).err, "some sprites will not show"));
}

TEST_F(Convert, AKilledWriteLeavesNothingBehind) {
  write("a.txt", clean_model);
  fs::create_directory(folder / "out");
  // The limit on a file's size kills it at its first byte.
  const std::string command = "cd '" + folder.string() +
                              "' && ulimit -c 0 && ulimit -f 0 && exec '" HITSPARK_PROGRAM
                              "' convert a.txt -o out/a.json >/dev/null 2>&1";
  EXPECT_TRUE(WIFSIGNALED(std::system(command.c_str())));
  EXPECT_TRUE(fs::is_empty(folder / "out"));
}

TEST_F(Check, ATickOfCountlessContactsIsNotPlayed) {
  const auto crowds = [&](const std::string& spacing) {
    write("s.json", R"({"hitspark": 1, "ticks": 1, "models": {
      "a": {"animations": {"idle": {"frames": [{"zones": [{"role": "attack", "box": [0, 0, 9, 9]}]}]}}},
      "b": {"animations": {"idle": {"frames": [{"zones": [{"role": "body", "box": [0, 0, 9, 9]}]}]}}}},
      "entities": [{"model": "a", "team": 1, "crowd": [{"count": 10000)" +
                        spacing + R"(}]},
                   {"model": "b", "team": 2, "crowd": [{"count": 10000)" +
                        spacing + "}]}]}");
    return run({"check", "s.json"}).out;
  };
  EXPECT_TRUE(contains(crowds(""), "s.json: note: the check played 0 of its 1 tick"));
  EXPECT_TRUE(contains(crowds(R"(, "spacing": [20, 0])"), ", 0 notes"));
}

TEST_F(Convert, ASpriteAndItsExportGiveTheSameBytes) {
  SKIP_WITHOUT_CORPUS();
  for (const char* name : {"bat", "knight"}) {
    const std::string stem = fs::absolute(corpus() / "aseprite/npinochet+castle/assets" / name);
    const std::string binary = run({"convert", stem + ".aseprite", "-o", "-"}).out;
    EXPECT_TRUE(contains(binary, "\"role\""));
    EXPECT_EQ(run({"convert", stem + ".json", "-o", "-"}).out, binary);
  }
}

}  // namespace
}  // namespace hitspark::test
