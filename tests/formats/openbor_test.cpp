#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

const LoadOptions as_3{.rules = Rules::openbor3};
const LoadOptions as_4{.rules = Rules::openbor4};

std::vector<Zone> zones_of(const std::string& lines, const LoadOptions& options = {}) {
  return def_of("anim idle\n" + lines + "\nframe none", options).animations[0].frames.back().zones;
}

Attack attack_of(const std::string& lines, const LoadOptions& options = {}) {
  return def_of("anim idle\n" + lines + "\nframe none", options).attacks.at(0);
}

std::vector<int> ticks_of(const Animation& animation) {
  std::vector<int> ticks;
  for (const Frame& frame : animation.frames) ticks.push_back(frame.ticks);
  return ticks;
}

TEST(OpenBor, ReadsWordsAndNumbersAsTheEngineDoes) {
  EXPECT_EQ(zones_of("\tBBox 2.5 -2.9\t25? 010#7").at(0).shape, Shape(Box{2, -2, 27, 8}));
  EXPECT_EQ(zones_of("bbox .5 0x10 10,20 +3 0 0 9 9").at(0).shape, Shape(Box{0, 0, 10, 3}));
  EXPECT_EQ(attack_of("attack 1 1 1 1\nhitfx \"a b#c\" d").hit_sound, "\"a b#c\"");
  EXPECT_EQ(attack_of("attack 1 1 1 1\nhitflash Biker-K' d").hit_flash, "Biker-K'");
  EXPECT_EQ(attack_of("attack 1 1 1 1 " + std::string(495, ' ') + "77").damage, 0);
  EXPECT_EQ(attack_of("attack 1 1 1 1 " + std::string(494, ' ') + "77 #").damage, 77);
}

TEST(OpenBor, SkipsScripts) {
  const std::string text =
      "takedamagescript @script\nanim walk\n}@END_script frame none\n"
      "anim idle\n@cmd attack3 1 2 3 4\n@script bbox 1 1 1 1 @end_script\nframe none\nbox\n@end\nx";
  const ModelDef def = def_of(text);
  ASSERT_EQ(def.animations.size(), 1U);
  EXPECT_EQ(def.animations[0].frames, (std::vector<Frame>{{forever}}));
  EXPECT_EQ(findings_of(text),
            "1 scripts: scripts are not run, so what they do to hits is missing\n"
            "8 unknown-command: unknown command \"box\"; did you mean \"bbox\"?\n");
  EXPECT_EQ(findings_of("anim idle\nframe none\n@script\n"),
            "sample:3: this @script has no @end_script");
}

TEST(OpenBor, StatePersistsAcrossFramesAndAnimResetsAllButDelay) {
  const ModelDef def = def_of(
      "anim idle\ndelay 4\noffset 5 5\nbbox 0 0 9 9\nframe none\noffset 6 7\nframe none\n"
      "anim WALK\nframe none\ndelay -1000\nframe none");
  EXPECT_EQ(def.tick_rate, 200);
  EXPECT_EQ(def.animations[0].frames[1].zones.at(0).shape, Shape(Box{-6, -7, 3, 2}));
  EXPECT_EQ(def.animations[1], (Animation{"walk", {{8}, {forever}}}));
}

TEST(OpenBor, DelayZeroHoldsExceptOnAFirstFrame) {
  const ModelDef def = def_of("anim idle\nframe none\ndelay 1\nframe none\ndelay 0\nframe none");
  EXPECT_EQ(ticks_of(def.animations[0]), (std::vector{0, 2, forever}));
}

TEST(OpenBor, ALaterAnimReplacesAnEarlierUnderAnySpelling) {
  const std::string text =
      "anim attack\nattack 1 1 1 1 3\nframe none\nanim idle\nframe none\n"
      "anim attack1\nattack 1 1 1 1 4\nframe none\nanim idle1";
  const ModelDef def = def_of(text);
  ASSERT_EQ(def.animations.size(), 1U);
  ASSERT_EQ(def.attacks.size(), 1U);
  EXPECT_EQ(def.attacks[0].damage, 4);
  for (const char* written : {"attack", "attack1"}) {
    const Model model = load_text(std::string("anim ") + written + "\nframe none")->model;
    EXPECT_TRUE(succeeds(model.find_animation("ATTACK")));
    EXPECT_TRUE(succeeds(model.find_animation("attack1")));
  }
}

TEST(OpenBor, LoopsAndFlips) {
  const auto animation = [](const std::string& line) {
    return def_of("anim idle\ndelay 1\n" + line + repeated("\nframe none", 3)).animations[0];
  };
  const Animation inner = animation("loop 1 1 2");
  EXPECT_TRUE(inner.loop && inner.loop_start == 1 && inner.loop_end == 2);
  EXPECT_FALSE(animation("loop 1 0 4").loop);
  EXPECT_FALSE(animation("loop 1\nloop 0 1").loop);
  EXPECT_EQ(animation("loop 1 7").loop_start, 2);
  EXPECT_TRUE(animation("flipframe 2").frames[2].flip);
  EXPECT_EQ(animation("flipframe 3"), animation("flipframe -1"));
}

TEST(OpenBor, TheVersionsDisagreeOnWhichBoxesExist) {
  EXPECT_TRUE(zones_of("bbox 22 13", as_3).empty());
  EXPECT_EQ(zones_of("bbox 22 13", as_4).at(0).shape, Shape(Box{22, 13, 22, 13}));
  for (const char* clear : {"attack 0", "attack", "attack none"}) {
    EXPECT_TRUE(zones_of(std::string("attack 1 2 3 4\nframe none\n") + clear, as_4).empty());
  }
  const std::string revived = "attack 1 2 3 4 9\nattack none\nattack.size.x 5\nattack.size.y 5";
  EXPECT_EQ(attack_of(revived, as_3).damage, 0);
  EXPECT_EQ(attack_of(revived, as_4).damage, 9);
}

TEST(OpenBor, DepthModes) {
  const auto depth = [](const std::string& lines, const LoadOptions& options) {
    return zones_of("offset 0 100\n" + lines, options).at(0).depth;
  };
  EXPECT_EQ(depth("attack 1 1 1 1", as_3), (Depth{-14, 14}));
  EXPECT_EQ(depth("attack 1 1 1 1", as_4), (Depth{-13, 13}));
  EXPECT_EQ(depth("bbox 1 1 1 1 6", as_4), (Depth{-6, 6}));
  EXPECT_EQ(depth("bbox 1 1 1 1 6 0", as_4), (Depth{-6, 0}));
  EXPECT_EQ(depth("bbox 1 1 1 1 -6 -9", as_3), (Depth{-6, 6}));
  // The engine's range drifts by the offset with each frame; this one stays.
  EXPECT_EQ(depth("attack 1 1 1 1\nattackz 110 131\nframe none", as_3), (Depth{9, 31}));

  const std::string late = "anim idle\nattack 1 1 1 1\nframe none\ngrabdistance 20";
  EXPECT_EQ(def_of(late, as_3).animations[0].frames[0].zones[0].depth.front.raw(), 8 * 256 + 170);
  EXPECT_EQ(def_of(late, as_4).animations[0].frames[0].zones[0].depth.front, 13);
}

TEST(OpenBor, CollisionIndexGivesSlotsInOrderOfFirstMention) {
  const std::string text =
      "anim idle\ncollision.index 7\nattack 1 1 1 1 5\nbbox 2 2 2 2\ncollision.index -1\n"
      "attack 3 3 3 3 6\nframe none\nattack 4 4 4 4 7\nebox 0 0 5 5\nframe none";
  const auto loaded = load_text(text);
  EXPECT_TRUE(loaded->rules_guessed);
  const Model& model = loaded->model;
  EXPECT_EQ(model.def().rules, Rules::openbor4);
  const std::vector<Zone>& zones = model.def().animations[0].frames[1].zones;
  ASSERT_EQ(zones.size(), 5U);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(model.attack_of(zones[i])->damage, 5 + i);
  EXPECT_EQ(zones[4].role, Role::push);
  EXPECT_EQ(def_of(text, as_3).animations[0].frames[1].zones.size(), 3U);
}

TEST(OpenBor, IsReadAsThreeUnlessItNeedsFour) {
  for (const char* line :
       {"delay infinite", "type projectile", "defense.factor all 1", "faction_group_hostile a"}) {
    EXPECT_EQ(def_of(std::string("anim idle\nframe none\n") + line).rules, Rules::openbor4) << line;
  }
  EXPECT_EQ(def_of("anim idle\nattack.size.x 3\n# collision.index 1\nframe none").rules,
            Rules::openbor3);
}

TEST(OpenBor, AttackLinesAndDottedCommandsAgree) {
  const Attack expected{.name = "idle",
                        .damage = 8,
                        .type = "normal12",
                        .knockdown = 2,
                        .launch = {4, -5, 0.5},
                        .unblockable = true,
                        .pause = 9,
                        .immunity = 40,
                        .no_flash = true};
  for (const LoadOptions& options : {as_3, as_4}) {
    EXPECT_EQ(attack_of("attack12 1 1 1 1 8 2 1 1 9\ndropv 5 4 0.5", options), expected);
    const std::string type = options.rules == Rules::openbor3 ? "22" : "34";
    EXPECT_EQ(attack_of("attack.size.x 1\nattack.size.y 1\nattack.damage.force 8\n"
                        "attack.reaction.fall.force 2\nattack.block.penetrate 1\n"
                        "attack.effect.hit.flash.disable 1\nattack.reaction.pause.time 9\n"
                        "attack.reaction.fall.velocity.x 4\nattack.reaction.fall.velocity.y 5\n"
                        "attack.reaction.fall.velocity.z 50%\nattack.damage.type " +
                            type,
                        options),
              expected);
  }
  EXPECT_EQ(attack_of("blast 1 1 1 1 8 1 0 9").pause, 9);
  EXPECT_EQ(attack_of("freeze 1 1 1 1 8 2.5").knockdown, 0);
  EXPECT_TRUE(attack_of("blast 1 1 1 1\nattack 1 1 1 1").blast);
  EXPECT_EQ(attack_of("attack 1 1 1 1\nattack.damage.type burn", as_4).type, "burn");
  EXPECT_EQ(attack_of("dropv 9 9\nattack 1 1 1 1", as_3).launch.y, -3);
  EXPECT_EQ(attack_of("dropv 9 9\nattack 1 1 1 1", as_4).launch.y, -9);
  EXPECT_EQ(attack_of("itembox 1 1 1 1 8 1").damage, 0);
}

TEST(OpenBor, DefenseAllOverridesWhatCameBefore) {
  const ModelDef def =
      def_of("type enemy\ndefense burn 2 0 3\ndefense all 50%\ndefense normal1 0", as_4);
  EXPECT_EQ(def.defense, (std::vector<Defense>{{"", 0.5, 1}, {"burn", 0.5, 3}, {"normal", 0, 1}}));
}

TEST(OpenBor, AbsurdNumbersAreClampedAndKept) {
  const std::string text =
      "health 99999999999\nanim idle\ndelay 99999999\noffset -99999999999 0\n"
      "attack 99999999999 5 -99999999 5 99999999999 0 0 0 0 99999\nframe none";
  const ModelDef def = def_of(text);
  EXPECT_EQ(def.health, max_health);
  const Frame& frame = def.animations[0].frames[0];
  EXPECT_EQ(frame.ticks, max_ticks);
  EXPECT_EQ(frame.zones.at(0).shape, Shape(Box{32000, 5, 32000, 10}));
  EXPECT_EQ(frame.zones[0].depth, (Depth{-32000, 32000}));
  EXPECT_NE(findings_of(text).find("5 clamped: this box reaches"), std::string::npos);
}

TEST(OpenBor, CheckFindsMistakesAndOnlyThose) {
  const auto found = [](const std::string& lines) {
    return findings_of("anim idle\ndelay 1\n" + lines + "\nframe none");
  };
  EXPECT_EQ(found("// note\n-----\nbbox 1 1 9 9 5\nattack 1 1 9 9 1\nframe none\nattack none"), "");
  EXPECT_EQ(found("attak 1"),
            "3 unknown-command: unknown command \"attak\"; did you mean \"attack\"?\n");
  EXPECT_EQ(found("bbox 1 1 9 9\nbbox 2 2 9 9"),
            "3 unused-box: this bbox has no effect: line 4 replaces it before any frame\n");
  EXPECT_EQ(found("frame none\nbbox 1 1 9 9\nanim walk"),
            "4 unused-box: this bbox has no effect: no frame follows it\n");
  EXPECT_EQ(found("attack 1 1 9 9\nframe none"),
            "3 no-damage: an attack in \"idle\" does no damage\n");
  const std::pair<const char*, const char*> starts[] = {
      {"bbox 1 1 0 9", "3 unused-box"},
      {"bbox 22 13", "3 rules-differ"},
      {"attack 1 1 9 9 1\nattackz 20", "4 rules-differ"},
      {"delay 0\nattack 1 1 9 9 1\nframe none\ndelay 1", "5 no-duration"},
      {"frame none\ndelay 0\nattack 1 1 9 9 1", "6 no-duration"},
      {"frame none\nanim IDLE", "4 defined-twice"},
      {"frame none\nanim atack2",
       "4 unknown-word: OpenBOR has no animation named \"atack2\"; did you mean \"attack2\"?"},
      {"offset 1,2", "3 bad-number"},
      {"delay\u00A05",
       "3 unknown-command: unknown command \"delay\u00A05\"; OpenBOR does not part"},
      {"bbox 9 9 -5 5", "3 negative-size"},
      {"type enemey", "3 unknown-word"},
      {"subclass hero", "3 not-honoured"}};
  for (const auto& [lines, start] : starts) EXPECT_EQ(found(lines).find(start), 0U) << found(lines);
}

TEST(OpenBor, RepeatsAreCountedAndNotKept) {
  const auto loaded = load_text("anim idle\nframe none\n" + repeated("nonsense\n", 1000));
  ASSERT_EQ(loaded->findings.size(), 100U);
  EXPECT_EQ(loaded->findings.back().more, 900);
}

TEST(OpenBorInclude, StartsAtTheGamesFolderInAnyCaseWithEitherSlash) {
  const Folder folder;
  folder.write("game/Data/Shared/Möves.TXT", "anim walk\r\nattak\r\nframe none");
  std::vector<Note> notes;
  const auto model = load_model(
      folder.write("game/Data/chars/a.txt", "name a\n@include data\\shared/möves.txt\nframe none"),
      {}, &notes);
  ASSERT_TRUE(succeeds(model));
  EXPECT_EQ(model->frame_count(), 2);
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_TRUE(notes[0].file.ends_with("Möves.TXT"));
  EXPECT_EQ(notes[0].line, 2);
}

TEST(OpenBorInclude, CannotLeaveTheGamesFolder) {
  const Folder folder;
  const auto outside = folder.write("other.txt", "anim idle\nframe none");
  folder.write("game/data/a.txt", "");
  std::filesystem::create_symlink(outside, folder.path / "game/data/link.txt");
  std::filesystem::create_directory_symlink(folder.path, folder.path / "game/data/up");
  for (const std::string& path :
       std::vector<std::string>{"../other.txt", "data\\..\\..\\other.txt", "data/link.txt",
                                "data/up/other.txt", outside.string()}) {
    const auto file = folder.write("game/data/a.txt", "name a\n@include " + path);
    EXPECT_TRUE(fails(load_model(file), ErrorCode::bad_file, "a.txt:2: @include")) << path;
  }
  const auto file = folder.write("game/data/a.txt", "name a\n@include other.txt");
  EXPECT_TRUE(fails(load_model(file), ErrorCode::not_found, "cannot find \"other.txt\""));
  EXPECT_TRUE(succeeds(load_model(file, {.game_folder = folder.path})));
  EXPECT_TRUE(fails(load_text("name a\n@include other.txt"), ErrorCode::not_found, "from memory"));
}

TEST(OpenBorInclude, CannotLoopOrFanOut) {
  const Folder folder;
  folder.write("b.txt", "\n@include A.txt");
  EXPECT_TRUE(fails(load_model(folder.write("a.txt", "@include b.txt")), ErrorCode::bad_file,
                    "b.txt:2: @include: \"A.txt\" includes itself"));
  for (int i = 0; i < 20; ++i) {
    const std::string next = std::to_string(i + 1);
    folder.write("deep" + std::to_string(i), "@include deep" + next);
    folder.write("wide" + std::to_string(i),
                 i == 9 ? "" : repeated("@include wide" + next + "\n", 9));
  }
  EXPECT_TRUE(fails(load_model(folder.path / "deep0"), ErrorCode::out_of_range, "limit of 16"));
  EXPECT_TRUE(fails(load_model(folder.path / "wide0"), ErrorCode::out_of_range, "limit of 1000"));
  folder.write("big", "#" + std::string(40'000, ' '));
  EXPECT_TRUE(fails(load_model(folder.write("a.txt", repeated("@include big\n", 900))),
                    ErrorCode::out_of_range, "32 MiB"));
}

TEST(OpenBor, BoxesThatPersistCountTowardTheLimits) {
  const auto slots = [](int count) {
    std::string text = "anim idle\n";
    for (int i = 0; i < count; ++i)
      text += "collision.index " + std::to_string(i) + "\nbbox 1 1 1 1\n";
    return text;
  };
  EXPECT_TRUE(fails(load_text(slots(257) + "frame none"), ErrorCode::out_of_range, "limit of 256"));
  EXPECT_TRUE(fails(load_text(slots(256) + repeated("frame none\n", 1000)), ErrorCode::out_of_range,
                    "more zones than the limit of 250000"));
}

TEST(OpenBor, AGamesOtherTextFilesAreNoModels) {
  for (const char* text :
       {"music a.bor\npanel a.gif\nspawn thug\nhealth 5\nname Bob\nat 0",
        "load flash data/flash.txt\nknow thug data/thug.txt", "void main() {\n  int frame = 1;\n}",
        "[State 200]\ntype = ChangeAnim\nanim = 200",
        "Read me.\nname your hero\nand enjoy the game"}) {
    EXPECT_TRUE(fails(load_text(text), ErrorCode::bad_file, "this is no model")) << text;
  }
  EXPECT_TRUE(def_of("name marker\ntype none").animations.empty());
}

}  // namespace
}  // namespace hitspark::test
