// Whole OpenBOR games, as folders and as packs.
#include "support/program.hpp"

namespace hitspark::test {
namespace {

namespace fs = std::filesystem;
using Packed = std::vector<std::pair<std::string, std::string>>;

std::string little_endian(std::size_t number) {
  std::string bytes;
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string pack_of(const Packed& files) {
  std::string body = "PACK" + little_endian(0);
  std::string directory;
  for (const auto& [name, bytes] : files) {
    directory.append(little_endian(13 + name.size())).append(little_endian(body.size()));
    directory.append(little_endian(bytes.size())).append(name).append(1, '\0');
    body += bytes;
  }
  return body + directory + little_endian(body.size());
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

class Game : public ProgramTest {
 protected:
  Game() {
    fs::copy(HITSPARK_SOURCE_DIR "/tests/cli/openbor", folder, fs::copy_options::recursive);
  }

  void pack(const std::string& game) const {
    Packed files;
    for (const auto& entry : fs::recursive_directory_iterator(folder / game)) {
      if (!entry.is_regular_file()) continue;
      const std::string name = entry.path().lexically_relative(folder / game).generic_string();
      files.emplace_back(replaced(name, "/", "\\"), read((fs::path(game) / name).string()));
    }
    write(game + ".pak", pack_of(files));
  }

  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    ASSERT_TRUE(contains(read(file), from));
    write(file, replaced(read(file), from, to));
  }

  [[nodiscard]] std::string duel(const std::string& move, int distance,
                                 std::vector<std::string> more = {},
                                 const std::string& chars = "game/data/chars/") const {
    more.insert(more.begin(), {"duel", chars + "hero.txt", chars + "dummy.txt", "--move", move,
                               "--distance", std::to_string(distance)});
    return run(more).out;
  }

  /// One move's row of the game's CSV, from its start-up on.
  [[nodiscard]] std::string row(const std::string& model, const std::string& move) const {
    const std::string csv = run({"info", "game", "--csv", "--against", "dummy"}).out;
    const std::string start = '"' + model + R"(",")" + move + R"(",)";
    const std::size_t at = csv.find(start);
    return at == std::string::npos
               ? csv
               : csv.substr(at + start.size(), csv.find(R"(,"data/)", at) - at - start.size());
  }

  const std::string hero = "game/data/chars/hero.txt";
};

TEST_F(Game, ADuelPlaysStepsJumpsAndProjectiles) {
  EXPECT_TRUE(contains(duel("attack2", 70), "tick 20  A hits B"));
  EXPECT_TRUE(contains(duel("attack2", 81), "1 px short on x"));
  EXPECT_TRUE(contains(duel("attack3", 89), "tick 25  A hits B"));
  EXPECT_TRUE(
      contains(duel("freespecial", 100), "tick 64  A's Dart hits B at (90.5, -41, 1): 12 damage"));
  EXPECT_TRUE(contains(duel("freespecial", 100, {"--json"}), R"("attacker_projectile": "Dart")"));
  EXPECT_TRUE(contains(duel("freespecial", 100, {"--target-height", "50"}), R"(of "Dart"):)"));
}

TEST_F(Game, TheTableHasRangeLandingImmunityAndAdvantage) {
  EXPECT_EQ(row("Hero", "attack2"), R"(20,20,20,20,30,70,20,-40,"")");
  EXPECT_TRUE(row("Hero", "attack3").starts_with("20,20,20,20,30,108,"));
  EXPECT_TRUE(row("Hero", "attack4").starts_with("0,83,19,"));
  EXPECT_EQ(row("Hero", "freespecial"), R"(20,,,12,,,,,"fires Dart on tick 20 for 12")");
  EXPECT_TRUE(contains(row("Hero", "freespecial3"), "only 2 can land, for 40"));
}

TEST_F(Game, AModelTakesItsGamesSettings) {
  EXPECT_TRUE(contains(duel("attack1", 30, {"--depth", "25"}), "1 hit"));
  EXPECT_TRUE(contains(duel("attack1", 30, {"--blocking"}), "5 damage"));
  edit("game/data/models.txt", "load dart", "grabdistance 36\nblockratio 0\nload dart");
  EXPECT_TRUE(contains(duel("attack1", 30, {"--depth", "25"}), "Miss."));
  EXPECT_FALSE(contains(duel("attack1", 30, {"--blocking"}), "damage"));
}

TEST_F(Game, SubclassAndEdelayAreHonoured) {
  const std::string boss = run({"info", "game/data/chars/boss.txt"}).out;
  EXPECT_TRUE(contains(boss, "Boss (OpenBOR): 300 health"));
  EXPECT_TRUE(contains(boss, "2 animations"));
  EXPECT_TRUE(row("Slow", "attack1").starts_with("40,40,40,"));
  write("game/data/chars/boss.txt",
        "subclass Slow\nanim attack2\ndelay 3\nattack 0 0 9 9 1\nframe none");
  EXPECT_TRUE(row("boss", "attack2").starts_with("0,12,0,"));
  write("game/data/chars/boss.txt", "subclass boss");
  EXPECT_TRUE(contains(run({"info", "game"}).err, "is its own parent"));
}

TEST_F(Game, ABombFallsAndBursts) {
  write("game/data/chars/dart.txt",
        "name Dart\nspeed 10\njumpheight 1\nanim idle\nloop 1\ndelay 5\nframe none\n"
        "anim attack1\ndelay 5\noffset 10 20\nattack 0 0 20 20 30\nframe none");
  edit(hero, "throwframe 1 40", "custbomb Dart\ntossframe 1 0");
  // It leaves on tick 20, lands 42 ticks and 42 px later, and next thinks on tick 63.
  EXPECT_TRUE(contains(duel("freespecial", 62), "tick 63  A's Dart hits B"));
  EXPECT_TRUE(contains(duel("freespecial", 63), "1 px short on x"));
}

TEST_F(Game, WhatIsNotPlayedIsSaidBesideTheMove) {
  edit(hero, "anim attack1", "anim attack1\n@cmd dash 3\nsubentity Dart\nspawnframe 1");
  EXPECT_TRUE(contains(row("Hero", "attack1"),
                       "it spawns Dart, which is not played; its scripts are not run"));
  EXPECT_TRUE(contains(duel("attack1", 300), R"(Note on "attack1": its scripts are not run.)"));
  fs::remove(folder / "game/data/models.txt");
  EXPECT_TRUE(contains(duel("freespecial", 100), "its projectile needs the game's models.txt"));
}

TEST_F(Game, AConvertedModelKeepsItsMotionAndProjectiles) {
  ASSERT_EQ(run({"convert", hero, "-o", "hero.json"}).status, 0);
  EXPECT_EQ(run({"diff", hero, "hero.json"}).out, "No difference that bears on hits.\n");
  EXPECT_EQ(run({"convert", hero, "-o", "game/data/chars/dart.txt"}).status, 1);
}

TEST_F(Game, AFolderAndItsPackGiveTheSameAnswers) {
  write("game/data/chars/more.txt", "anim pain\nframe data/chars/gone.gif");
  write("game/data/chars/thug.txt", read("game/data/chars/thug.txt") + "\n@include more.txt");
  for (const std::string game : {"game", "mistakes"}) {
    pack(game);
    for (const char* command : {"info", "check"}) {
      const Outcome loose = run({command, game, "--json"});
      const Outcome packed = run({command, game + ".pak", "--json"});
      EXPECT_EQ(replaced(packed.out + packed.err, game + ".pak", game), loose.out + loose.err);
      EXPECT_EQ(packed.status, loose.status);
    }
  }
  EXPECT_EQ(count_lines(run({"info", "game.pak", "--json"}).out), 6U);
  EXPECT_TRUE(contains(duel("freespecial", 100, {}, "game.pak/DATA/chars/"), "tick 64"));
}

TEST_F(Game, ACutOrLyingPackIsRefusedWithItsCause) {
  const std::string whole = pack_of({{"data\\models.txt", "load a data/a.txt"}});
  const auto changed = [&](std::size_t at, std::size_t number) {
    return std::string(whole).replace(at, 4, little_endian(number));
  };
  const std::size_t directory = 25;
  const std::pair<std::string, const char*> cases[] = {
      {whole.substr(0, whole.size() - 3), "cut short or damaged"},
      {whole.substr(0, 6), "cut short"},
      {"", "the pack is empty"},
      {"ZIP!" + whole.substr(4), "does not start with PACK"},
      {changed(4, 7), "version is 7"},
      {changed(directory, 12), "too few for a name"},
      {changed(directory, 999), "runs past the end"},
      {changed(directory + 8, 0xFFFF'FFFF), R"(models.txt" runs past the end)"},
      {pack_of({{"menu\\a.gif", ""}}), "1 file, and no data/models.txt"}};
  for (const auto& [bytes, cause] : cases) {
    write("bad.pak", bytes);
    for (const char* command : {"info", "check"}) {
      const Outcome outcome = run({command, "bad.pak"});
      EXPECT_EQ(outcome.status, 1) << cause;
      EXPECT_TRUE(contains(outcome.err, cause));
    }
  }
}

TEST_F(Game, NoNameInAPackLeadsOutsideIt) {
  const std::string outside = (folder / hero).string();
  write("a.pak", pack_of({{"data/models.txt",
                           "load a ../" + hero + "\nload b " + outside + "\nload c data/c.txt"},
                          {"../" + hero, "name Packed"},
                          {"data/c.txt", "@include ../../" + hero}}));
  const Outcome outcome = run({"info", "a.pak", "--json"});
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(count_lines(outcome.err), 3U) << outcome.err;
}

TEST_F(Game, CheckFollowsWhatTheGameLoads) {
  const Outcome outcome = run({"check", "mistakes"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, R"(models.txt:3: error: cannot find "data/chars/gone.txt")"));
  for (const char* words : {"Copy.txt: note: the game does not list", R"("Nobody")", "gone.wav",
                            R"("follow2")", "landframe 9", "1 error, 4 warnings, 1 note."}) {
    EXPECT_TRUE(contains(outcome.out, words));
  }
  EXPECT_FALSE(contains(outcome.out, "grabber.txt"));
  EXPECT_TRUE(contains(run({"check", "mistakes/data"}).out, "1 error, 4 warnings, 1 note."));
  EXPECT_TRUE(contains(run({"check", "mistakes/data/chars"}).out, "0 errors, 4 warnings, 1 note."));
  write("game/Paks/game.pak", "");
  EXPECT_TRUE(contains(run({"check", "game"}).out, "nothing to report"));
}

TEST_F(Game, CheckFindsWhatStopsAGame) {
  const std::string list = read("game/data/models.txt");
  const auto errors = [&](const std::string& before, const std::string& after) {
    write("game/data/models.txt", before + "\n" + list + "\n" + after);
    return run({"check", "game"}).err;
  };
  write("game/data/a.txt", "name hero");
  write("game/data/b.txt", "name b\nanim freespecial9\nframe none");
  EXPECT_TRUE(contains(errors("", "load a data/a.txt"), "as is the model of line"));
  EXPECT_TRUE(contains(errors("load boss data/chars/boss.txt", ""), "not loaded before it"));
  EXPECT_TRUE(contains(errors("", "load b data/b.txt"), "maxfreespecials 9"));
  EXPECT_EQ(errors("maxfreespecials 9", "load b data/b.txt\nknow c data/c.txt"), "");
  write("game/data/levels.txt", "file data/1.txt");
  write("game/data/1.txt", "spawn C\nat 0");
  EXPECT_TRUE(contains(errors("", "know c data/c.txt"), R"(cannot find "data/c.txt")"));
}

TEST_F(Game, TheTableSortsWithUnknownsLast) {
  const std::string csv = run({"info", "game", "--csv", "--sort", "range", "--reverse"}).out;
  EXPECT_TRUE(contains(csv, "on_hit,on_block,notes,file\n\"Hero\",\"attack3\","));
  EXPECT_LT(csv.find(R"("Dart","idle")"), csv.find(R"("freespecial",)"));
  EXPECT_EQ(run({"info", "game", "--sort", "colour"}).status, 2);
}

TEST_F(Game, TextInACsvStaysText) {
  write("a.json", R"x({"hitspark": 1, "name": "=cmd(\"a\",1)", "animations": {"-1+2": {"frames": [
    {"zones": [{"role": "attack", "box": [-9, 0, -5, 9]}]}]}}})x");
  EXPECT_TRUE(
      contains(run({"info", "a.json", "--csv"}).out, R"x("'=cmd(""a"",1)","'-1+2",0,1,0,0,-5,)x"));
}

TEST_F(Game, DiffSaysWhatAnEditChanged) {
  pack("game");
  edit(hero, "move 20", "move 25");
  edit(hero, "anim block", "anim pain");
  edit("game/data/chars/dart.txt", "10 10 12", "10 10 12 0 0 0 4");
  edit("game/data/models.txt", "load slow", "#");
  const std::string out = run({"diff", "game.pak", "game"}).out;
  for (const char* words :
       {"Hero (data/chars/hero.txt)\n", "  attack2\n    range: 70 -> 80\n", "  pain: added\n",
        "  block: removed\n", "  projectile Dart idle\n    attack 1 pause: 0 -> 4\n",
        "Slow (data/chars/slow.txt)\n  removed\n"}) {
    EXPECT_TRUE(contains(out, words));
  }
  EXPECT_FALSE(contains(out, "Thug"));
  EXPECT_TRUE(contains(
      run({"diff", "game.pak/data/chars/hero.txt", hero, "--json"}).out,
      R"({"model": "Hero", "move": "attack2", "kind": "changed", "what": "range", "before": 70, "after": 80})"));
  EXPECT_EQ(run({"diff", "game", hero}).status, 2);
  EXPECT_EQ(run({"diff", "game", "gone"}).status, 1);
}

}  // namespace
}  // namespace hitspark::test
