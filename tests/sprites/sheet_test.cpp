#include <fstream>

#include "formats/aseprite/names.hpp"
#include "sprites/describe.hpp"
#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

/// In the hash form. Entry i is 4 by 2 px at x = 4i, and lasts i + 1 ticks at 10 ticks a second.
std::string sheet(const Rows& names, const std::string& meta) {
  std::string entries;
  for (std::size_t i = 0; i < names.size(); ++i) {
    entries += "\n\"" + names[i] + R"(": {"frame": {"x": )" + std::to_string(4 * i) +
               R"(, "y": 0, "w": 4, "h": 2}, "duration": )" + std::to_string(100 * (i + 1)) + "},";
  }
  return R"({"frames": {)" + entries + "},\n\"meta\": {" + meta + "}}";
}

std::string tags(const std::vector<AseTag>& list) {
  std::string text;
  for (const AseTag& tag : list) {
    text += R"({"name": ")" + tag.name + R"(", "from": )" + std::to_string(tag.from) +
            R"(, "to": )" + std::to_string(tag.to) + "},";
  }
  return R"("frameTags": [)" + text + "],";
}

std::string one_slice(const std::string& name, const std::vector<int>& frames) {
  std::string keys;
  for (const int frame : frames) {
    keys += R"({"frame": )" + std::to_string(frame) +
            R"(, "bounds": {"x": 3, "y": 0, "w": 1, "h": 1}},)";
  }
  return R"("slices": [{"name": ")" + name + R"(", "keys": [)" + keys + "]}],";
}

const LoadOptions slowly = at_corner({.tick_rate = 10});

TEST(AsepriteSheet, GivesTheSameModelAsTheBinary) {
  const std::string entry = R"("frame": {"x": 1, "y": 1, "w": 6, "h": 5}, "trimmed": true,
      "spriteSourceSize": {"x": 7, "y": 2, "w": 4, "h": 3}, "sourceSize": {"w": 20, "h": 10}, "duration": 100})";
  const std::string json = R"({"frames": [{"filename": "", )" + entry + R"(, {"filename": "", )" +
                           entry +
                           R"(],
      "meta": {"image": "a.png", "frameTags": [{"name": "jab", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2", "data": "pause=2"}],
        "slices": [{"name": "empty"}, {"name": "hit", "data": "a)"
                           "\t"
                           R"(tab", "properties": {"damage": 7, "some/extension": {"damage": 1}},
          "keys": [{"frame": 1, "bounds": {"x": 12, "y": 1, "w": 5, "h": 2}}]}]}})";
  Ase binary(2);
  binary.tags({{"jab", 0, 1, 3, 2}})
      .text("pause=2")
      .slice("hit", {{1, 12, 1, 5, 2}})
      .text("a\ttab damage=7");
  const auto loaded = *try_sprite(json, {}, formats::Purpose::view);
  EXPECT_EQ(loaded.model.def(), sprite(binary, {}).model.def());
  EXPECT_EQ(zones_of(loaded), (Rows{"attack 2,-9,7,-7", "", "attack 2,-9,7,-7"}));
  const formats::Sprite& shown = *loaded.sources[0].frames[0].sprite;
  EXPECT_EQ(shown.source, (formats::image::Rect{2, 2, 4, 3}));
  EXPECT_EQ(shown.offset, (Point{-3, -8}));
}

TEST(AsepriteSheet, CountsFramesByPosition) {
  for (const Rows& names :
       {Rows{"x 10", "x 2", "x 1"}, Rows{"x 1", "x 2", "x 3"}, Rows{"c", "b", "a"},
        Rows{"x", "x", "x"}, Rows{"x (1) 0.ase", "x (1) 1.ase", "x (1) 2.ase"}}) {
    const auto loaded = sprite(sheet(names, one_slice("hit", {1})), slowly);
    EXPECT_EQ(timing_of(loaded), Rows{"default: 1 2 3 loop"}) << names[0];
    EXPECT_EQ(live(loaded, Role::attack), ".#.") << names[0];
  }
}

TEST(AsepriteSheet, OfFramesFourToSixPutsKeyFiveOnEntryOne) {
  const std::string key = one_slice("hitbox", {5});
  const Rows from_zero = {"x 0.ase", "x 1.ase", "x 2.ase"};
  const std::string two_alike = tags({{"idle", 0, 2}, {"jab", 4, 6}});
  for (const std::string& json :
       {sheet({"x 4.ase", "x 5.ase", "x 6.ase"}, key),
        sheet({"x #jab 0.ase", "x #jab 1.ase", "x #jab 2.ase"}, two_alike + key),
        sheet(from_zero, tags({{"idle", 0, 3}, {"jab", 4, 6}}) + key)}) {
    const auto loaded = sprite(json);
    EXPECT_EQ(loaded.model.def().animations.size(), 1U) << json;
    EXPECT_EQ(live(loaded, Role::attack), ".#.") << json;
  }
  for (const std::string& json : {sheet(from_zero, key), sheet(from_zero, two_alike + key)}) {
    EXPECT_TRUE(fails(try_sprite(json), ErrorCode::bad_file, "sprite:5: ")) << json;
    EXPECT_TRUE(fails(try_sprite(json), ErrorCode::bad_file, "--first-frame")) << json;
    EXPECT_EQ(live(sprite(json, {.first_frame = 4}), Role::attack), ".#.") << json;
  }
  EXPECT_TRUE(
      fails(try_sprite(sheet(from_zero, key), {.first_frame = -1}), ErrorCode::out_of_range));
}

TEST(AsepriteSheet, IgnoresStrayKeys) {
  const auto loaded = sprite(sheet({"x 0", "x 1"}, one_slice("hit", {1, 9, -4, 2'000'000'000})));
  EXPECT_EQ(live(loaded, Role::attack), ".#");
  EXPECT_TRUE(says(loaded, "stray-key", "frame 9"));
}

TEST(AsepriteSheet, MayDropEmptyFrames) {
  const auto loaded =
      sprite(sheet({"x 0", "x 2", "x 3"}, tags({{"jab", 0, 3}}) + one_slice("hit", {2})));
  EXPECT_EQ(live(loaded, Role::attack), ".#.");
  EXPECT_TRUE(says(loaded, "stray-tag", "has 3 of those"));
}

TEST(AsepriteSheet, MayBeSplitByTag) {
  const std::string meta = tags({{"idle", 0, 0}, {"jab", 2, 3}}) + one_slice("hit", {3});
  for (const Rows& names :
       {Rows{"x #idle 0.ase", "x #jab 0.ase", "x #jab 1.ase"}, Rows{"idle_0", "jab_0", "jab_1"}}) {
    const auto loaded = sprite(sheet(names, meta), slowly);
    EXPECT_EQ(timing_of(loaded), (Rows{"idle: 1 loop", "jab: 2 3 loop"}));
    EXPECT_EQ(live(loaded, Role::attack, 1), ".#");
  }
}

TEST(AsepriteSheet, ItsNamesMayFollowAnyTemplate) {
  const std::string meta = tags({{"idle", 0, 1}, {"jab", 2, 3}}) + one_slice("hit", {3});
  for (const Rows& names :
       {Rows{"x-idle-0.ase", "x-idle-1.ase", "x-jab-0.ase", "x-jab-1.ase"},
        Rows{"x idle 0.ase", "x idle 1.ase", "x jab 2.ase", "x jab 3.ase"},
        Rows{"idle_x_0.ase", "idle_x_1.ase", "jab_x_0.ase", "jab_x_1.ase"},
        Rows{"x-idle-0.ase", "x-idle-1.ase", "x-jab-2.ase", "x-jab-3.ase", "x--4.ase"},
        Rows{"x20.png", "x21.png", "x22.png", "x23.png"},
        Rows{"x-00011", "x-00012", "x-00013", "x-00014"}}) {
    const auto loaded = sprite(sheet(names, meta), slowly);
    ASSERT_EQ(timing_of(loaded), (Rows{"idle: 1 2 loop", "jab: 3 4 loop"})) << names[0];
    EXPECT_EQ(live(loaded, Role::attack, 1), ".#") << names[0];
    EXPECT_EQ(said(loaded, "stray-tag") + said(loaded, "unread-zones"), "") << names[0];
  }
  for (const Rows& names : {Rows{"x-jab-0.ase", "x-jab-1.ase"}, Rows{"x22", "x23"}}) {
    const auto loaded = sprite(sheet(names, meta), slowly);
    EXPECT_EQ(timing_of(loaded), Rows{"jab: 1 2 loop"}) << names[0];
    EXPECT_EQ(live(loaded, Role::attack), ".#") << names[0];
  }
}

TEST(AsepriteSheet, ATitleMayEndInADigitPastTenFrames) {
  Rows names;
  for (int i = 0; i < 12; ++i) names.push_back("boss1" + std::to_string(i));
  const auto loaded = sprite(sheet(names, tags({{"jab", 0, 11}}) + one_slice("hit", {10})));
  EXPECT_EQ(live(loaded, Role::attack), "..........#.");
  EXPECT_TRUE(says(loaded, "partial-sheet", "the 1 that starts each number"));
}

TEST(AsepriteSheet, HighNumbersStandWhereTheSpriteBearsThemOut) {
  const std::string meta = tags({{"idle", 0, 1}, {"jab", 20, 21}}) + one_slice("hit", {21});
  EXPECT_EQ(timing_of(sprite(sheet({"x20", "x21"}, meta), slowly)), Rows{"jab: 1 2 loop"});
  EXPECT_TRUE(says(sprite(sheet({"x 10", "x 11"}, meta)), "stray-tag", "frames 10 to 11"));
}

TEST(AsepriteSheet, SpritesMayBeNamedAfterTheirTags) {
  const Rows names = {"x-idle 0.ase", "x-idle 1.ase", "x-jab 0.ase"};
  EXPECT_EQ(timing_of(sprite(sheet(names, tags({{"idle", 0, 1}, {"jab", 0, 0}})), slowly)),
            (Rows{"x-idle/idle: 1 2 loop", "x-jab/jab: 3 loop"}));
}

TEST(AsepriteSheet, MayCombineSprites) {
  const Rows names = {"bat 0.ase", "bat 1.ase", "rat 0.ase", "rat 1.ase", "rat 2.ase"};
  const auto tagged = sprite(sheet(names, tags({{"idle", 0, 1}, {"idle", 0, 0}, {"bite", 1, 2}}) +
                                              one_slice("rat-hitbox", {2})),
                             slowly);
  EXPECT_EQ(timing_of(tagged),
            (Rows{"bat/idle: 1 2 loop", "rat/idle: 3 loop", "rat/bite: 4 5 loop"}));
  EXPECT_EQ(live(tagged, Role::attack, 2), ".#");

  const auto untagged = sprite(sheet(names, one_slice("hurtbox", {0})), slowly);
  EXPECT_EQ(timing_of(untagged), (Rows{"bat: 1 2 loop", "rat: 3 4 5 loop"}));
  EXPECT_EQ(live(untagged, Role::body), "..");
  EXPECT_TRUE(says(untagged, "unread-zones", "\"hurtbox\" is left out"));
}

TEST(AsepriteSheet, SplitByLayerGivesPaintedZones) {
  const auto folder = std::filesystem::path(testing::TempDir()) / "hitspark-split-sheet";
  std::filesystem::create_directories(folder);
  const std::string meta =
      R"("image": "a.png", "layers": [{"name": "art"}, {"name": "zones"}, {"name": "hitbox", "group": "zones", "cels": [{"frame": 1, "data": "damage=6"}]}])";
  const std::string json = sheet({"x (art) 0.ase", "x (art) 1.ase", "x (hitbox) 1.ase"}, meta);
  std::ofstream(folder / "a.json", std::ios::binary) << json;
  std::ofstream(folder / "a.png", std::ios::binary) << png({"########..##", "########...."});
  const auto loaded = formats::load_file(folder / "a.json", at_corner());
  std::filesystem::remove_all(folder);
  ASSERT_TRUE(succeeds(loaded));
  EXPECT_EQ(zones_of(*loaded), (Rows{"", "attack 2,0,4,1"}));
  EXPECT_EQ(loaded->model.def().attacks.at(0).damage, 6);

  EXPECT_FALSE(try_sprite(json));
  EXPECT_TRUE(says(sprite(sheet({"x 0"}, meta)), "unread-zones", "split by layer"));
}

TEST(AsepriteSheet, ErrorsNameTheLine) {
  const auto refused = [](const std::string& json, const char* words) {
    return fails(try_sprite(json), ErrorCode::bad_file, words);
  };
  EXPECT_TRUE(
      refused("{\"frames\": [\n{\"duration\": 100}]}", "sprite:2: a frame needs \"frame\""));
  EXPECT_TRUE(
      refused(R"({"frames": [], "meta": {"app": "https://www.aseprite.org/"}})", "no frames"));
  EXPECT_TRUE(refused(sheet({"x"}, R"("frameTags": [{"from": 0, "to": 0, "direction": "up"}])"),
                      "sprite:3: "));
  EXPECT_TRUE(refused(sheet({"x"}, R"("frameTags": [{"from": 0, "to": 0, "repeat": "often"}])"),
                      "\"repeat\""));
}

formats::Loaded corpus_sprite(const std::string& path) {
  return *formats::load_file(corpus() / "aseprite" / path);
}

TEST(AsepriteCorpus, EveryFileLoads) {
  SKIP_WITHOUT_CORPUS();
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus() / "aseprite")) {
    if (!entry.is_regular_file()) continue;
    const auto loaded = formats::load_file(entry.path(), {}, formats::Purpose::view);
    ASSERT_TRUE(succeeds(loaded));
    EXPECT_EQ(said(*loaded, "undrawn-sprite") + said(*loaded, "bad-user-data") +
                  said(*loaded, "stray-tag"),
              "")
        << entry.path();
    ++files;
  }
  EXPECT_GT(files, 40);
}

TEST(AsepriteCorpus, BinaryAndJsonAgree) {
  SKIP_WITHOUT_CORPUS();
  const std::string assets = "npinochet+castle/assets/";
  for (const std::string name : {"bat", "knight"}) {
    EXPECT_EQ(corpus_sprite(assets + name + ".aseprite").model.def(),
              corpus_sprite(assets + name + ".json").model.def());
  }
  EXPECT_EQ(live(corpus_sprite(assets + "knight.json"), Role::attack, 2), ".....##..");
  EXPECT_TRUE(
      says(corpus_sprite(assets + "skeleman.aseprite"), "attack-on-first-frame", "frame 10"));
  EXPECT_EQ(said(corpus_sprite(assets + "skeleman.json"), "attack-on-first-frame"), "");
}

TEST(AsepriteCorpus, AnAtlasKeepsItsSpritesApart) {
  SKIP_WITHOUT_CORPUS();
  const auto atlas = corpus_sprite("oidoid+nature-elsewhere/src/atlas/atlas.json");
  const auto alone = corpus_sprite("oidoid+nature-elsewhere/assets/atlas/monument-medium.aseprite");
  EXPECT_EQ(atlas.model.def().animations.size(), 274U);
  EXPECT_EQ(atlas.model.frame_count(), 383 + 1);  // One tag bounces over three frames.
  const std::string slices = zones_of(atlas, *atlas.model.find_animation("monument-medium")).at(0);
  EXPECT_EQ(slices, "body -12,-19,13,-8; body -13,-8,15,-2");
  EXPECT_TRUE(zones_of(alone).at(0).starts_with(slices));
}

const std::filesystem::path files = HITSPARK_SOURCE_DIR "/tests/sprites/files";

std::string ticks_of(const std::string& json) {
  const formats::Loaded loaded = sprite(json, slowly);
  std::string text;
  for (const Animation& animation : loaded.model.def().animations) {
    text += (text.empty() ? "" : " ") + animation.name + ":";
    for (const Frame& frame : animation.frames) text += " " + std::to_string(frame.ticks);
  }
  return text;
}

TEST(AsepriteSheet, EntriesThatAToolHasSortedAreReadByTheirNumbers) {
  const auto sorted = [](const std::string& stem) {
    Rows names;
    for (const int number : {0, 1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9})
      names.push_back(stem + std::to_string(number) + ".ase");
    return names;
  };
  const std::string all = "a: 1 2 5 6 7 8 9 10 11 12 3 4";
  for (const char* stem : {"imp ", "imp_", "imp #a "})
    EXPECT_EQ(ticks_of(sheet(sorted(stem), tags({{"a", 0, 11}}))), all) << stem;
  EXPECT_EQ(ticks_of(sheet({"imp 2", "imp 0", "imp 1"}, "")), "default: 2 3 1");
  EXPECT_EQ(ticks_of(sheet({"imp #a 1", "imp #a 2", "imp #b 0", "imp 3"},
                           tags({{"b", 0, 0}, {"a", 1, 2}}))),
            "b: 3 a: 1 2");
}

TEST(AsepriteSheet, ANameMayHoldBracketsDigitsAndMarks) {
  const auto def = [](const char* name) {
    return formats::load_file(files / "names" / name, at_corner());
  };
  EXPECT_EQ(zones_of(*def("layer_brackets.json")), zones_of(*def("layer_control.json")));
  EXPECT_EQ(live(*def("layer_brackets.json"), Role::attack), "##");
  EXPECT_EQ(zones_of(*def("one_frame_tag.json"), 1), Rows{"attack 1,1,4,4"});
  EXPECT_EQ(ticks_of(sheet({"a #hit 0", "a #hit 1", "a #hit 2", "a #up #2"},
                           tags({{"hit", 1, 2}, {"hit 2", 3, 3}, {"up #2", 4, 4}}))),
            "hit: 1 2 hit 2: 3 up #2: 4");
  using formats::aseprite::entry_named;
  const formats::aseprite::KnownNames known{.layers = {"box #1 :)"}};
  EXPECT_EQ(entry_named("hero (2) (box #1 :)) 3.ase", known, nullptr).layer, "box #1 :)");
  EXPECT_EQ(
      entry_named("hero (a (b)) #run (fast) 3.ase", {.tag_lengths = {{"run (fast)", 4}}}, nullptr)
          .layer,
      "a (b)");
}

TEST(AsepriteSheet, LayersOfOneNameKeepTheirOwnRoles) {
  const auto loaded = formats::load_file(files / "names/same_layer_name.json");
  for (const Frame& frame : loaded->model.def().animations.at(0).frames) {
    ASSERT_EQ(frame.zones.size(), 2U);
    EXPECT_EQ(frame.zones[0].role, Role::attack);
    EXPECT_EQ(frame.zones[1].role, Role::body);
  }
}

TEST(AsepriteSheet, ALinkedCelStandsWhereItsOriginalDoes) {
  const Rows frames = zones_of(*formats::load_file(files / "linked/sheet.json", at_corner()));
  EXPECT_EQ(frames.at(0), "body 10,1,22,15");
  EXPECT_EQ(frames.at(1), frames.at(0));
  const auto lone =
      sprite(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 100,
                                           "spriteSourceSize": {"x": 0, "y": 0, "w": 9, "h": 3}}]})");
  EXPECT_EQ(lone.findings.at(0).topic, "sizes-disagree");
}

TEST(AsepriteSheet, AFrameThatStaysOnShowNeedsNoTick) {
  for (const char* slice : {"hurtbox", "hitbox"}) {
    const auto loaded = try_sprite(sheet({"a 0"}, one_slice(slice, {0})),
                                   at_corner({.tick_rate = 1}), formats::Purpose::check);
    EXPECT_EQ(loaded->model.def().animations[0].frames[0].ticks, 0);
    for (const formats::Finding& finding : loaded->findings)
      EXPECT_EQ(finding.note.level, Note::Level::note) << finding.topic;
  }
}

TEST(AlphaThreshold, LeavesOutAFaintGlow) {
  const auto zones = [](int threshold) {
    return zones_of(*formats::load_file(
        files / "ship.png", {.pixel_zones = PixelZones::boxes, .alpha_threshold = threshold}));
  };
  EXPECT_EQ(zones(128), Rows{"body -4,-16,4,-8"});
  EXPECT_NE(zones(1), zones(128));
  EXPECT_TRUE(fails(load_model(files / "ship.png", {.alpha_threshold = 0}), ErrorCode::out_of_range,
                    "1 to 255"));
}

}  // namespace
}  // namespace hitspark::test
