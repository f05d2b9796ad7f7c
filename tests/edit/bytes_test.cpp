// The exact bytes that an edit leaves.
#include <functional>

#include "formats/edit/revision.hpp"
#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

using namespace formats::edit;
using Zones = std::vector<WrittenZone>;

Revision opened(const std::string& bytes) {
  return *Revision::open("/nowhere/sample", {},
                         {{"/nowhere/sample", std::make_shared<const std::string>(bytes)}});
}

/// The new bytes, or the error.
std::string after(const std::string& bytes, const Edit& edit) {
  const Result<Revision> revision = opened(bytes).apply(edit);
  return revision ? *revision->files().begin()->second : revision.error().message;
}

std::string after(const std::string& bytes, const std::vector<int>& frames,
                  const std::function<void(Zones&)>& change) {
  Edit edit;
  for (const int frame : frames) {
    Zones zones = opened(bytes).animation(0).frames[frame].zones;
    change(zones);
    edit.frames.push_back({.frame = frame, .zones = zones});
  }
  return after(bytes, edit);
}

void widen(Zones& zones) { zones[0].numbers[2] += 5; }
void remove_first(Zones& zones) { zones.erase(zones.begin()); }
void add_body(Zones& zones) { zones.push_back({.numbers = {1, 2, 3, 4}}); }

TEST(OpenborEdit, AnInheritedBoxChangesOnlyInTheChosenFrames) {
  const std::string head = "name a\r\nanim idle\r\n\tdelay\t5\r\n\tBBox\t1 2  3 4 # \x82\xA0\r\n";
  const std::string frame = "\tframe\ta.gif\r\n";
  EXPECT_EQ(after(head + frame + frame + frame + frame, {1, 2}, widen),
            head + frame + "\tBBox\t1 2  8 4\r\n" + frame + frame + "\tBBox\t1 2  3 4\r\n" + frame);
  EXPECT_EQ(after(head + frame + frame, {0, 1}, widen),
            "name a\r\nanim idle\r\n\tdelay\t5\r\n\tBBox\t1 2  8 4 # \x82\xA0\r\n" + frame + frame);
}

TEST(OpenborEdit, ADelayDoesNotLeakIntoTheNextAnimation) {
  EXPECT_EQ(after("anim idle\ndelay 5\nframe a\nanim walk\nframe b", {.frames = {{0, 9}}}),
            "anim idle\ndelay 9\nframe a\nanim walk\ndelay 5\nframe b");
}

TEST(OpenborEdit, ARestoredAttackKeepsItsLaunch) {
  EXPECT_EQ(
      after("anim attack1\nattack2 1 2 3 4 9 1\ndropv 3 1\nframe a\nframe b\n", {0}, remove_first),
      "anim attack1\nattack2 0 0 0 0 9 1\ndropv 3 1\nframe a\n"
      "attack2 1 2 3 4 9 1\ndropv 3 1\nframe b\n");
}

TEST(OpenborEdit, AFileOfSingleNumbersGetsSingleNumbers) {
  const std::string head = "anim idle\nbbox.size.x 3\nbbox.size.y 4\nframe a\n";
  EXPECT_EQ(after(head + "frame b\n", {1}, widen), head + "bbox.size.x 8\nframe b\n");
}

TEST(OpenborEdit, SetsAnAttacksData) {
  EXPECT_EQ(after("anim attack1\nattack 1 2 3 4 9\nframe a\nframe b\n",
                  {.attack = AttackEdit{"attack1", "pausetime", "7"}}),
            "anim attack1\nattack 1 2 3 4 9 0 0 0 7\nframe a\nframe b\n");
}

TEST(OpenborEdit, RefusesWhatTheFormatCannotHold) {
  const std::string file = "anim idle\nbbox 1 2 3 4\nframe a\n";
  EXPECT_EQ(after(file, {0}, add_body), "this format has one body box in a frame");
  EXPECT_EQ(after(file, {0}, [](Zones& zones) { zones[0].numbers[0] = 0.5; }),
            "this format holds only whole pixels");
  EXPECT_EQ(after(file, {.frames = {{1, 9}}}), "there is no such frame");
}

TEST(MugenEdit, ADefaultChangesOnlyInTheChosenElements) {
  const std::string head = "[Begin Action 0]\nClsn2Default: 1\n Clsn2[0] = 9,0, -9,-50 ;all\n";
  EXPECT_EQ(after(head + "0,0, 0,0, 3\n0,1, 0,0, 3", {1}, widen),
            head + "0,0, 0,0, 3\nClsn2: 1\n Clsn2[0] = -9, -50, 14, 0\n0,1, 0,0, 3");
  EXPECT_EQ(after(head + "0,0, 0,0, 3\n0,1, 0,0, 3", {0, 1}, widen),
            "[Begin Action 0]\nClsn2Default: 1\n Clsn2[0] = 14,0, -9,-50 ;all\n"
            "0,0, 0,0, 3\n0,1, 0,0, 3");
}

TEST(MugenEdit, ANewListFollowsOneThatGrows) {
  const std::string head = "[Begin Action 0]\nClsn1: ";
  const auto add_both = [](Zones& zones) {
    add_body(zones);
    zones.push_back({.role = Role::attack, .numbers = {5, 6, 7, 8}});
  };
  EXPECT_EQ(after(head + "0\n0,0, 0,0, 3", {0}, add_both),
            head + "1\n  Clsn1[0] = 5, 6, 7, 8\nClsn2: 1\n  Clsn2[0] = 1, 2, 3, 4\n0,0, 0,0, 3");
}

TEST(MugenEdit, RenumbersAListInUtf16) {
  const auto wide = [](std::string_view text) {
    return "\xFF\xFE" + formats::encode_text(text, {formats::Encoding::utf16_little, "\r\n"});
  };
  EXPECT_EQ(after(wide("[Begin Action 0] ;\xE3\x81\x82\nClsn1: 2\nClsn1[0] = 1,1,2,2\n"
                       "Clsn1[1] = 3,3,4,4\n0,0, 0,0, 3\n"),
                  {0}, remove_first),
            wide("[Begin Action 0] ;\xE3\x81\x82\nClsn1: 1\nClsn1[0] = 3,3,4,4\n0,0, 0,0, 3\n"));
}

std::string native(const std::string& zones) {
  return "{\"hitspark\": 1, /* \xE9 */ \"animations\": {\"a\": {\"frames\": [{\"zones\": " + zones +
         "}]}}}";
}

TEST(NativeEdit, KeepsCommentsAndSpacing) {
  const std::string body = R"({"role": "body", "box": [1, 2, 3, 4]})";
  EXPECT_EQ(after(native(R"([{"box":[0.0,0, 1e1 ,9],"role":"body"}])"), {0}, widen),
            native(R"([{"box":[0.0,0, 15 ,9],"role":"body"}])"));
  EXPECT_EQ(after(native("[\n  " + body + " // one\n]"), {0}, add_body),
            native("[\n  " + body + ", // one\n  " + body + "\n]"));
  EXPECT_EQ(after(native("[" + body + ", " + body + ",]"), {0}, remove_first),
            native("[" + body + ",]"));
  EXPECT_EQ(after(native("[ // all\n" + body + "]"), {0}, remove_first), native("[ // all\n]"));
}

TEST(NativeEdit, AddsAnAttackAndRefusesABadValue) {
  const std::string file = native("[]");
  EXPECT_EQ(after(file, {.attack = AttackEdit{"jab", "type", "fire"}}),
            file.substr(0, file.size() - 1) + R"(, "attacks": {"jab": {"type": "fire"}}})");
  EXPECT_FALSE(opened(file).apply({.attack = AttackEdit{"jab", "damage", "lots"}}));
}

}  // namespace
}  // namespace hitspark::test
