// The OpenBOR commands that move an entity, or change its timing.
#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

Animation move_of(const std::string& header, const std::string& lines) {
  return def_of(header + "\nanim attack\ndelay 5\n" + lines + "\nframe none").animations.at(0);
}

std::optional<Vec> jump_of(const std::string& header, const std::string& line) {
  return move_of(header, line).frames[0].motion.velocity;
}

TEST(OpenBorMotion, AStepHoldsUntilItIsChanged) {
  const Animation move = move_of("", "move 4\nmovez -2\nframe none\nframe none\nmove 0");
  EXPECT_EQ(move.frames[1].motion.step, (Vec{4, 0, -2}));
  EXPECT_EQ(move.frames[2].motion.step, (Vec{0, 0, -2}));
}

TEST(OpenBorMotion, MoveaAddsUpAndSetaDoesNot) {
  std::vector<Fixed> floors;
  const Animation move =
      move_of("", "movea 3\nframe none\nframe none\nmovea 0\nseta 10\nframe none\nseta 0");
  for (const Frame& frame : move.frames) {
    floors.push_back(frame.motion.floor);
  }
  EXPECT_EQ(floors, (std::vector<Fixed>{3, 6, 16, 0}));
  EXPECT_EQ(move_of("", "seta 10\nmovea 3").frames[0].motion.floor, 10);
}

TEST(OpenBorMotion, AJumpWithNoForwardSpeedDependsOnTheType) {
  EXPECT_EQ(jump_of("type enemy", "jumpframe this 2 0 0.5"), (Vec{0, -200, 50}));
  EXPECT_EQ(jump_of("type enemy", "jumpframe 0 2"), (Vec{130, -200}));
  EXPECT_EQ(jump_of("type enemy", "jumpframe 0"), (Vec{0, -400}));
  EXPECT_EQ(jump_of("type player\njumpheight 3", "jumpframe 0"), (Vec{200, -150}));
  EXPECT_EQ(jump_of("type player", "jumpframe 0 2"), (Vec{0, -200}));
  EXPECT_EQ(jump_of("", "jumpframe 0 2\ndive 3 4"), (Vec{300, 400}));
  EXPECT_TRUE(move_of("", "dive 3 4").floats);
  EXPECT_EQ(def_of("antigravity 25\nanim jump\njumpframe 0\nframe none").gravity, 750);
}

TEST(OpenBorMotion, AFrameThatWaitsToLandIsNoMistake) {
  const std::string text =
      "anim attack\njumpframe 0 2\nlandframe 2\ndelay 5\nbbox 0 0 9 9\nframe none\n"
      "delay 0\nattack 0 0 9 9 1\nframe none\ndelay 5\nframe none";
  EXPECT_EQ(findings_of(text), "");
  EXPECT_EQ(findings_of(write_model(*Model::create(def_of(text)))), "");
}

TEST(OpenBorMotion, FlipframeTakesThis) {
  const std::string text = "anim attack\ndelay 5\nframe none\nflipframe this\nframe none";
  EXPECT_TRUE(def_of(text).animations[0].frames[1].flip);
  EXPECT_EQ(findings_of(text), "");
}

TEST(OpenBorDelay, EdelayScalesOnlyWithinItsRange) {
  const auto ticks = [](const std::string& header) { return move_of(header, "").frames[0].ticks; };
  EXPECT_EQ(ticks("edelay 1 2"), 10);
  EXPECT_EQ(ticks("edelay 1 1.55 0 0 0 10"), 15);
  EXPECT_EQ(ticks("edelay 0 3.9 0 0 10 10"), 13);
  EXPECT_EQ(ticks("edelay 1 0.1 4 0 0 99"), 4);
  EXPECT_EQ(ticks("edelay 1 9 0 12 0 99"), 12);
  EXPECT_EQ(ticks("enhanced_delay_multiplier 2\nenhanced_delay_modifer 1"), 21);
}

TEST(OpenBorWords, VaultsAreOf4AndSilenceIsNotTheDefaultSound) {
  const std::string vault = "anim vault2\ndelay 1\nframe none";
  EXPECT_EQ(findings_of(vault, {.rules = Rules::openbor4}), "");
  EXPECT_NE(findings_of(vault, {.rules = Rules::openbor3}), "");
  EXPECT_EQ(def_of("anim idle\nhitfx NONE\nattack 1 1 1 1\nframe none").attacks.at(0).hit_sound,
            "none");
}

}  // namespace
}  // namespace hitspark::test
