// The commands must tell of the same ticks as the world plays, at any rate.
#include "cli/fighters.hpp"

namespace hitspark::test {
namespace {

using Timing = FighterTest;

/// The number after each occurrence of the words.
std::vector<int> numbers_after(const std::string& words, const std::string& text) {
  std::vector<int> numbers;
  for (auto at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) {
    numbers.push_back(std::stoi(text.substr(at + words.size())));
  }
  return numbers;
}

TEST_F(Timing, InfoListsTheSwingsThatTheWorldLands) {
  // Every run of three frames, each of 0 or 2 ticks and with or without an attack.
  for (const std::string loop : {"false", "true"}) {
    for (int bits = 0; bits < 64; ++bits) {
      std::string model =
          R"({"hitspark": 1, "animations": {"m": {"loop": )" + loop + R"(, "frames": [)";
      for (int shift = 0; shift < 6; shift += 2) {
        model += R"({"ticks": )" + std::to_string(bits >> shift & 2) + R"(, "zones": [)" +
                 ((bits >> shift & 1) != 0 ? R"({"role": "attack", "box": [0, -9, 9, 0]})" : "") +
                 "]},";
      }
      write("m.json", model + "]}}}");
      const Outcome duel = run({"duel", "m.json", "a.json", "--move=m", "--distance=5", "--json"});
      ASSERT_EQ(duel.status, 0) << duel.err;
      EXPECT_EQ(numbers_after(R"("start": )", run({"info", "m.json", "--json"}).out),
                numbers_after(R"("tick": )", duel.out))
          << model;
    }
  }
}

TEST_F(Timing, AGapOfNoTicksPartsTwoSwings) {
  const std::string blow = R"({"ticks": 2, "zones": [{"role": "attack", "box": [0, 0, 9, 9]}]})";
  write("m.json", R"({"hitspark": 1, "animations": {"m": {"frames": [)" + blow + "," + blow +
                      R"(, {"ticks": 0}, )" + blow + "]}}}");
  EXPECT_TRUE(contains(run({"info", "m.json"}).out, "4(0)2"));
  const std::string page = run({"view", "m.json", "-o", "-"}).out;
  EXPECT_TRUE(contains(page, R"("swings": 2)"));
  EXPECT_TRUE(contains(page, R"("startsSwing": true},{"start": 2,)"));
  EXPECT_TRUE(contains(page, R"("startsSwing": true}]})"));
}

const std::string flick =
    "type enemy\nanim attack\ndelay 1\noffset 0 9\nbbox 0 0 9 9\nframe none\n"
    "attack 0 0 9 9 5\nframe none\nattack 0\nframe none\n";

std::string scene_of(const std::string& keys) {
  return R"({"hitspark": 1, )" + keys +
         R"(, "entities": [{"model": "f", "team": 1}, {"model": "a", "team": 2}]})";
}

TEST_F(Timing, EveryCommandWarnsOfAnAttackThatARateLoses) {
  write("f.txt", flick);
  write("s.json", scene_of(R"("tick_rate": 60, "models": {"a": "a.json", "f": "f.txt"})"));
  const std::vector<std::string> commands[] = {
      {"convert", "f.txt", "--tick-rate=60", "-o", "-"},
      {"info", "f.txt", "--tick-rate=60"},
      {"duel", "a.json", "f.txt", "--move=jab", "--distance=5"},
      {"view", "s.json", "-o", "-"},
      {"run", "s.json"},
      {"check", "s.json"}};
  for (const std::vector<std::string>& command : commands) {
    const Outcome outcome = run(command);
    EXPECT_TRUE(contains(command[0] == "check" ? outcome.out : outcome.err,
                         "f.txt:8: warning: frame 1 of \"attack\" has an attack, and is too short"))
        << command[0];
  }
  EXPECT_TRUE(contains(run({"run", "s.json"}).out, "no events"));
}

TEST_F(Timing, GivenARateAndRulesTheOrderOfModelsDecidesNothing) {
  write("f.txt", flick);
  const std::string stated = R"("tick_rate": 200, "rules": "openbor3", )";
  write("1.json", scene_of(stated + R"("models": {"a": "a.json", "f": "f.txt"})"));
  write("2.json", scene_of(stated + R"("models": {"f": "f.txt", "a": "a.json"})"));
  const std::string out = run({"run", "1.json", "--hash"}).out;
  EXPECT_TRUE(contains(out, "200 ticks a second"));
  EXPECT_TRUE(contains(out, "1 hit"));
  EXPECT_EQ(run({"run", "2.json", "--hash"}).out, out);
}

}  // namespace
}  // namespace hitspark::test
