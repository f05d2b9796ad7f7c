#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

// Each animation as "name: ticks/attacks/bodies ...".
std::string outline_of(std::string_view text) {
  std::string outline;
  for (const Animation& animation : def_of(text).animations) {
    outline += (outline.empty() ? "" : " ") + animation.name + ":";
    for (const Frame& frame : animation.frames) {
      std::size_t attacks = 0;
      for (const Zone& zone : frame.zones) attacks += zone.role == Role::attack ? 1 : 0;
      outline += " " + std::to_string(frame.ticks) + "/" + std::to_string(attacks) + "/" +
                 std::to_string(frame.zones.size() - attacks);
    }
  }
  return outline;
}

TEST(Air, APlainListCoversOneElementAndADefaultTheRest) {
  EXPECT_EQ(outline_of("[Begin Action 7]\nClsn2Default: 1\n Clsn2[0] = -10,0, 10,-60\n7,0, 0,0, 3\n"
                       "Clsn1: 1\n Clsn1[0] = 10,-50, 40,-40\n7,1, 0,0, 2\nClsn2: 0\n7,2, 0,0, 0\n"
                       "7,0, 0,0, -1\n[ begin  ACTION 008 ] ; next\n-1,0,0,0,3.9,H,A"),
            "7: 3/0/1 2/1/1 0/0/0 -1/0/1 8: 3/0/0");
}

TEST(Air, TheHeaderDecidesTheKindAndCornersComeInAnyOrder) {
  const ModelDef def =
      def_of("[Begin Action 1]\nClsn1: 1\n\n; gap\nClsn2[9] = 40, -40,10 , -50\n1,1, 30,30, 2, H");
  EXPECT_EQ(def.animations[0].frames[0].zones,
            (std::vector<Zone>{{.role = Role::attack, .shape = Box{10, -50, 40, -40}}}));
}

TEST(Air, AWrongCountIsWarnedAboutAndAllocatesNothing) {
  const std::string text =
      "[Begin Action 1]\nClsn1: 99999999999\nClsn1[0]=0,0,1,1\nClsn2: 1\nClsn2[0]=0,0,1,1\n"
      "Clsn2[1]=0,0,1,1\n1,1,0,0,2\nClsn1: 1\nClsn1[0]=0,0,1,99999\nLoopstrat\n1,1,0,2";
  EXPECT_EQ(outline_of(text), "1: 2/1/1");
  EXPECT_EQ(findings_of(text),
            "2 box-count: this line promises 2147483647 boxes, and the list has 1\n"
            "6 unused-box: this box has no effect: the Clsn line above does not count it\n"
            "9 clamped: this box reaches more than 32000 px, and is cut to that\n"
            "10 unknown-command: this line is skipped: \"Loopstrat\"; did you mean \"Loopstart\"?\n"
            "11 unknown-command: this line is skipped: an element needs five numbers, with commas "
            "between them\n"
            "8 unused-box: these boxes have no effect: no element follows them\n");
}

TEST(Air, AMistypedNumberIsReadAsTheEngineWouldAndWarnedAbout) {
  const std::string text =
      "[Begin Action 2OO]\nClsn2: 1x\nClsn2[0] = +1.0, 3.9, 4O, 12 -5\n0,0,0,0,l\n[Begin Action]\n"
      "Copy Action 2o";
  EXPECT_EQ(outline_of(text), "2: 0/0/1 0: 0/0/1");
  EXPECT_EQ(def_of(text).animations[0].frames[0].zones[0].shape, Shape(Box{1, 3, 4, 12}));
  EXPECT_EQ(findings_of(text),
            "1 bad-number: \"2OO\" is no whole number, and is read as 2; did you mean \"200\"?\n"
            "2 bad-number: \"1x\" is no whole number, and is read as 1\n"
            "3 bad-number: \"3.9\" is no whole number, and is read as 3\n"
            "3 bad-number: \"4O\" is no whole number, and is read as 4; did you mean \"40\"?\n"
            "3 bad-number: \"12 -5\" is no whole number, and is read as 12\n"
            "4 bad-number: \"l\" is no whole number, and is read as 0; did you mean \"1\"?\n"
            "5 bad-number: a number is missing, and is read as 0\n"
            "6 bad-number: \"2o\" is no whole number, and is read as 2; did you mean \"20\"?\n");
}

TEST(Air, AMisspeltDefaultCoversOneElementAndIsWarnedAbout) {
  const auto action = [](const std::string& word) {
    return "[Begin Action 1]\n" + word + ": 1\nClsn2[0] = 0,0,1,1\n0,0,0,0,2\n0,0,0,0,3";
  };
  for (const std::string word : {"Clsn2Defualt", "Clsn2 Default"}) {
    EXPECT_EQ(outline_of(action(word)), "1: 2/0/1 3/0/0");
    EXPECT_EQ(
        findings_of(action(word)),
        "2 unknown-command: \"" + word +
            "\" is read as \"Clsn2\", for one element only; did you mean \"Clsn2Default\"?\n");
  }
  EXPECT_EQ(findings_of(action("CLSN2default ")), "");
}

TEST(Air, EmptyActionsBorrowFromTheNextAndTheFirstDefinitionWins) {
  EXPECT_EQ(outline_of("[Begin Action 1]\n0,0,0,0,1\n[Begin Action 2]\n[Begin Action 3]\n"
                       "[Begin Action 1]\n0,0,0,0,9\n[Other]\n0,0,0,0,8\n[Begin Action 4]"),
            "1: 1/0/0 2: 1/0/0 3: 1/0/0");
  EXPECT_EQ(outline_of("[Begin Action 1]\n" + repeated("[Begin Action 2]\n", 3) +
                       "[Begin Action 3]\n0,0,0,0,5"),
            "3: 5/0/0");
}

TEST(Air, CopiesReachForwardAndCannotLoop) {
  EXPECT_EQ(outline_of("[Begin Action 1]\nCopy Action 2\n0,0,0,0,9\n[Begin Action 2]\n0,0,0,0,5\n"
                       "[Begin Action 3]\nCopy Action 4\n[Begin Action 4]\nCopy Action 3"),
            "1: 5/0/0 2: 5/0/0");
}

TEST(Air, AnActionLoopsUnlessItEndsInAHold) {
  const ModelDef def = def_of(
      "[Begin Action 1]\n0,0,0,0,1\nLoopStart\n0,0,0,0,1\nloopstart\n[Begin Action 2]\n0,0,0,0,-1");
  EXPECT_EQ(def.animations[0], (Animation{"1", {{1}, {1}}, true, 1}));
  EXPECT_EQ(def.animations[1], (Animation{"2", {{forever}}}));
  EXPECT_EQ(findings_of("[Begin Action 1]\n0,0,0,0,-1\n0,0,0,0,1").find("2 unreachable-frames"),
            0U);
}

TEST(Air, DefaultsAndBorrowedActionsCountTowardTheLimits) {
  std::string empties;
  for (int i = 1; i <= 300; ++i) empties += "[Begin Action " + std::to_string(i) + "]\n";
  const std::string boxes =
      "[Begin Action 0]\nClsn2Default: 256\n" + repeated("Clsn2[0]=0,0,1,1\n", 256);
  EXPECT_TRUE(fails(load_text(boxes + repeated("0,0,0,0,1\n", 1000)), ErrorCode::out_of_range,
                    "more zones"));
  EXPECT_TRUE(fails(load_text(empties + "[Begin Action 0]\n" + repeated("0,0,0,0,1\n", 300)),
                    ErrorCode::out_of_range, "more frames"));
  EXPECT_TRUE(fails(load_text(boxes + "Clsn1: 1\nClsn1[0]=0,0,1,1\n0,0,0,0,1"),
                    ErrorCode::out_of_range, ":261: there are more zones in a frame"));
}

}  // namespace
}  // namespace hitspark::test
