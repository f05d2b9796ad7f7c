#include "sprites/describe.hpp"

namespace hitspark::test {
namespace {

const Attack& attack_on(const formats::Loaded& loaded, int animation, int frame) {
  return *loaded.model.attack_of(
      loaded.model.def().animations.at(animation).frames.at(frame).zones.at(0));
}

TEST(AsepriteTags, PlayInEachDirectionAndRepeat) {
  Ase file(3);
  file.lasts(1).frame(1).lasts(2).frame(2).lasts(3).frame(0);
  file.tags({{"forward", 0, 2},
             {"reverse", 0, 2, 1},
             {"bounce", 0, 2, 2},
             {"back", 0, 2, 3},
             {"twice", 1, 2, 0, 2},
             {"there and back", 0, 2, 2, 2},
             {"thrice", 0, 2, 3, 3},
             {"still", 1, 1, 2},
             {"forward", 2, 2, 0, 1}});
  const auto loaded = sprite(file, {.tick_rate = 1000});
  EXPECT_EQ(timing_of(loaded),
            (Rows{"forward: 1 2 3 loop", "reverse: 3 2 1 loop", "bounce: 1 2 3 2 loop",
                  "back: 3 2 1 2 loop", "twice: 2 3 2 3", "there and back: 1 2 3 2 1",
                  "thrice: 3 2 1 2 3 2 1", "still: 2 loop", "forward 2: 3"}));
  EXPECT_TRUE(says(loaded, "renamed-tag", "\"forward 2\""));
}

TEST(AsepriteTags, PastTheEndAreCutAndReported) {
  const auto loaded = sprite(Ase(2).tags({{"long", 1, 5}, {"gone", 7, 8}, {"inverted", 1, 0}}));
  EXPECT_EQ(timing_of(loaded), Rows{"long: 6 loop"});
  for (const char* name : {"long", "gone", "inverted"})
    EXPECT_TRUE(says(loaded, "stray-tag", name));
}

TEST(AsepriteTiming, DoesNotDrift) {
  EXPECT_EQ(timing_of(sprite(Ase(5, 40))), Rows{"default: 2 3 2 3 2 loop"});
  const auto loaded = sprite(Ase(1000, 25));
  int ticks = 0;
  for (const Frame& frame : loaded.model.def().animations[0].frames) ticks += frame.ticks;
  EXPECT_EQ(ticks, 25 * 60);
}

TEST(AsepriteTiming, WarnsOfABoxThatGetsNoTick) {
  const auto loaded = sprite(Ase(3).slice("hit", {{1}}).frame(1).lasts(5));
  EXPECT_EQ(timing_of(loaded), Rows{"default: 6 0 6 loop"});
  EXPECT_TRUE(says(loaded, "stepped-over", "frame 1"));
}

TEST(AsepriteSlices, FollowTheChosenKeyRule) {
  const std::string file = Ase(6).slice("hitbox", {{3, 2, 0, 4, 4}, {1}, {4, 0, 0, 0, 0}});
  EXPECT_EQ(live(sprite(file, {.slice_keys = SliceKeys::exact}), Role::attack), ".#.#..");
  const auto held = sprite(file, at_corner({.slice_keys = SliceKeys::hold}));
  EXPECT_EQ(zones_of(held),
            (Rows{"", "attack 0,0,1,1", "attack 0,0,1,1", "attack 2,0,6,4", "", ""}));
}

TEST(AsepriteSlices, ChooseAKeyRuleByRoleAndHabit) {
  EXPECT_EQ(live(sprite(Ase(5).slice("hitbox", {{1}, {3, 5}})), Role::attack), ".#.#.");
  EXPECT_EQ(live(sprite(Ase(5).slice("hitbox", {{1}, {3, 0, 0, 0, 0}})), Role::attack), ".##..");
  EXPECT_EQ(live(sprite(Ase(5).slice("hitbox", {{0}}).text("keys=hold")), Role::attack), "#####");
  EXPECT_EQ(live(sprite(Ase(5).slice("hurtbox", {{0}})), Role::body), "#####");
  EXPECT_EQ(live(sprite(Ase(5).slice("hurtbox", {{1}, {3, 5}})), Role::body), ".####");
  EXPECT_EQ(live(sprite(Ase(5).slice("hurtbox", {{0}, {1}, {3}})), Role::body), "##.#.");
}

TEST(AsepriteSlices, WarnOfAnAttackKeyThatJumpedToFrameZero) {
  EXPECT_EQ(said(sprite(Ase(8).slice("hitbox", {{3}, {5}, {6}}))), "");
  EXPECT_EQ(said(sprite(Ase(8).slice("hitbox", {{0}, {1}}))), "");
  const auto moved = sprite(Ase(8).slice("hitbox", {{0}, {5}, {6}}));
  EXPECT_EQ(live(moved, Role::attack), "#....##.");
  EXPECT_TRUE(says(moved, "attack-on-first-frame", "\"hitbox\" attacks on frame 0"));
  EXPECT_TRUE(says(sprite(Ase(8).slice("hitbox", {{0}})), "attack-on-first-frame", "keys=hold"));
}

TEST(AsepriteSlices, SurviveCorruptKeys) {
  const auto loaded = sprite(Ase(2).slice(
      "hurt", {{-7}, {INT32_MAX}, {9}, {1, INT32_MIN, 0, -5, 1}, {0, 40'000, 0, INT32_MAX, 2}}));
  EXPECT_EQ(zones_of(loaded), (Rows{"body 32000,0,32000,2", ""}));
  EXPECT_TRUE(says(loaded, "stray-key", "2 keys with an impossible"));
  EXPECT_TRUE(says(loaded, "stray-key", "frame 9, past the last"));
  EXPECT_TRUE(says(loaded, "clamped", "32000"));
}

TEST(AsepriteRoles, ComeFromNamesAndText) {
  const std::vector<std::pair<std::string, std::string>> names = {
      {"HITBOX", "attack"}, {"Hit", "attack"},  {"swordHitBox_2", "attack"}, {"attack 1", "attack"},
      {"Hurt", "body"},     {"body", "body"},   {"attack hurtbox", "body"},  {"blockbox", "guard"},
      {"Push Box", "push"}, {"graze", "sensor"}};
  for (const auto& [name, role] : names) {
    EXPECT_EQ(zones_of(sprite(Ase(1).slice(name, {{0}}))), Rows{role + " 0,0,1,1"}) << name;
  }
  EXPECT_EQ(live(sprite(Ase(1).slice("white", {{0}})), Role::attack), ".");
  EXPECT_EQ(live(sprite(Ase(1).slice("Slice 1", {{0}}).text("HurtBox")), Role::body), "#");
  EXPECT_EQ(live(sprite(Ase(1).slice("hitbox", {{0}}).text("role=push")), Role::push), "#");
}

TEST(AsepriteRoles, CanBeInvertedByTheCaller) {
  const std::string file = Ase(1).slice("Slice 1", {{0}}).text("HitBox").slice("HurtBox", {{0, 5}});
  const auto loaded =
      sprite(file, at_corner({.roles = {{"hitbox", Role::body}, {"hurtbox", Role::attack}}}));
  EXPECT_EQ(zones_of(loaded), Rows{"body 0,0,1,1; attack 5,0,6,1"});
}

TEST(AsepriteRoles, ASliceNamedAsATagIsItsBody) {
  const auto loaded = sprite(Ase(2).tags({{"tree", 0, 0}, {"shadow", 1, 1}}).slice("tree", {{0}}));
  EXPECT_EQ(live(loaded, Role::body, 0) + live(loaded, Role::body, 1), "#.");
  EXPECT_TRUE(says(loaded, "guessed-role", "\"tree\""));
}

TEST(AsepriteRoles, WhatMatchedNothingIsListed) {
  const auto bare = sprite(Ase(2).layer("Body").cel(0, 0, 0, {"#"}).slice("Slice 1", {{0}}));
  EXPECT_EQ(zones_of(bare), (Rows{"", ""}));
  EXPECT_TRUE(
      says(bare, "unmatched-names", R"(no zones; no role matches slice "Slice 1"; layer "Body")"));
  EXPECT_EQ(said(sprite(Ase(1).layer("art").slice("body", {{0}}))), "");
}

TEST(AsepriteOrigin, IsAPivotOrTheMiddleOfTheBottomEdge) {
  Ase file(1);
  EXPECT_EQ(zones_of(sprite(file.slice("hit", {{0, 12, 2, 4, 4}}, 2, little(4, {1, 1})), {})),
            Rows{"attack 2,-8,6,-4"});
  file.slice("body", {{0, 4, 0, 4, 8}}, 3, little(4, {0, 0, 1, 1, 2, 8}));
  EXPECT_EQ(zones_of(sprite(file, {})), Rows{"attack 6,-6,10,-2; body -2,-8,2,0"});
  file.slice("Origin", {{0, 4, 0}});
  EXPECT_EQ(zones_of(sprite(file, {})), Rows{"attack 8,2,12,6; body 0,0,4,8"});
  EXPECT_EQ(zones_of(sprite(file, {.origin = Point{4.5, 1}})),
            Rows{"attack 7.5,1,11.5,5; body -0.5,-1,3.5,7"});
  EXPECT_TRUE(
      fails(try_sprite(file, {.origin = Point{1e9, 0}}), ErrorCode::out_of_range, "origin"));
}

TEST(AsepriteOrigin, ArtThatFacesLeftIsMirrored) {
  const std::string file = Ase(1).slice("hit", {{0, 1, 2, 4, 4}});
  EXPECT_TRUE(says(sprite(file, {}), "drawn-facing-left", "--drawn-facing left"));
  const auto mirrored = sprite(file, {.drawn_facing = Facing::left});
  EXPECT_EQ(zones_of(mirrored), Rows{"attack 5,-8,9,-4"});
  EXPECT_EQ(said(mirrored), "");
}

TEST(AsepriteLayers, BecomeBoxesARectangleOrAMask) {
  for (const int bytes_per_pixel : {1, 2, 4}) {
    for (const bool compressed : {false, true}) {
      const std::string file = Ase(2, 100, bytes_per_pixel)
                                   .layer("hitbox", 0, 0, 0)
                                   .cel(0, -1, 3, {".##..-", ".##...", "......"}, compressed);
      const auto as = [&](PixelZones form) {
        return zones_of(sprite(file, at_corner({.pixel_zones = form})));
      };
      EXPECT_EQ(as(PixelZones::automatic), (Rows{"attack 0,3,2,5; attack 4,3,5,4", ""}));
      EXPECT_EQ(as(PixelZones::rectangle), (Rows{"attack 0,3,5,5", ""}));
      EXPECT_EQ(as(PixelZones::mask), (Rows{"attack 0,3/##..#/##...", ""}));
    }
  }
}

TEST(AsepriteLayers, TakeTheirGroupsRoleAndData) {
  Ase file(1);
  file.layer("body")
      .group("Hitbox_Data")
      .text("damage=4 pause=2")
      .group("inner", 1)
      .layer("blade", 2)
      .text("damage=9")
      .layer("body", 1)
      .layer("cape");
  for (const int layer : {0, 3, 4, 5}) file.cel(layer, layer, 0, {"#"});
  const auto loaded = sprite(file);
  EXPECT_EQ(zones_of(loaded), Rows{"attack 3,0,4,1; body 4,0,5,1"});
  EXPECT_EQ(attack_on(loaded, 0, 0), (Attack{.name = "blade", .damage = 9, .pause = 2}));
}

TEST(AsepriteLayers, FollowLinksAndCutOuts) {
  Ase file(4);
  file.layer("HURTBOX").layer("HURTMASK").cel(0, 0, 0, {"###"});
  file.frame(1).link(0, 5, 0, 0).frame(2).link(0, 0, 0, 1).cel(1, 1, -1, {"#", "#"});
  EXPECT_EQ(zones_of(sprite(file, at_corner({.pixel_zones = PixelZones::mask}))),
            (Rows{"body 0,0/###", "body 5,0/###", "body 0,0/#.#", ""}));
}

TEST(AsepriteLayers, RespectThePalette) {
  const auto indexed = [](int flags) {
    return Ase(1, 100, 1).layer("hurtbox", 0, 0, flags).cel(0, 0, 0, {".#"});
  };
  EXPECT_EQ(zones_of(sprite(indexed(8))), Rows{"body 0,0,2,1"});
  const std::string clear_entry = little(4, {2, 1, 1, 0, 0}) + little(2, {0}) + "rgb" + zeroes(1);
  EXPECT_EQ(zones_of(sprite(indexed(1).chunk(0x2019, clear_entry))), Rows{""});
}

TEST(AsepriteLayers, ATilemapIsReported) {
  const auto loaded = sprite(Ase(1).layer("hurtbox", 0, 2).any_cel(0, 0, 0, 3, zeroes(32)));
  EXPECT_TRUE(says(loaded, "unread-zones", "tilemap"));
}

TEST(AsepriteUserData, TextIsAttackData) {
  const Attack wanted{.name = "hit",
                      .damage = 8,
                      .type = "fire",
                      .launch = {2, -3.5},
                      .unblockable = true,
                      .hit_sound = "big clang"};
  for (
      const char* text :
      {R"(damage=8 type=fire launch=[2, -3.5] unblockable=true hit_sound="big clang")",
       "Damage: 8,\ntype : fire; launch: [2,-3.5], unblockable: true, hit_sound: \"big clang\"",
       R"(damage 8 type="fire" launch=[2,-3.5] unblockable=true hit_sound="big clang")",
       R"({"damage": 8, "type": "fire", "launch": [2, -3.5], "unblockable": true, "hit_sound": "big clang"})"}) {
    EXPECT_EQ(attack_on(sprite(Ase(1).slice("hit", {{0}}).text(text)), 0, 0), wanted) << text;
  }
  const auto mixed = sprite(Ase(1).slice("hit", {{0}}).text("a counter attack, damage=3 mana=2"));
  EXPECT_EQ(attack_on(mixed, 0, 0),
            (Attack{.name = "hit", .damage = 3, .user_text = "a counter attack, mana=2"}));
}

TEST(AsepriteUserData, PropertiesAreAttackData) {
  Ase file(1);
  file.properties({property("health", 5, little(2, {300}))}).slice("hit", {{0}});
  file.properties({property("id", 19, zeroes(16)),
                   property("extra", 18, little(4, {1}) + property("damage", 3, "\1")),
                   property("damage", 2, "\xFB"), property("knockdown", 10, little(4, {0x18000})),
                   property("chip", 11, little(4, {0x40000000})), property("clash", 1, "\1"),
                   property("type", 13, ase_text("ice")),
                   property("launch", 14, little(4, {3, -4})),
                   property("depth", 17, little(4, {2}) + little(2, {0, 4, -6, 5, 7}))});
  file.slice("hit", {{0}}).properties({property("damage", 3, "\7")}, 1);
  const auto loaded = sprite(file);
  EXPECT_EQ(loaded.model.def().health, 300);
  EXPECT_EQ(loaded.model.def().attacks, (std::vector<Attack>{{.name = "hit",
                                                              .damage = -5,
                                                              .type = "ice",
                                                              .knockdown = 1.5,
                                                              .launch = {3, -4},
                                                              .clash = true,
                                                              .chip = 2},
                                                             {.name = "hit 2"}}));
  EXPECT_EQ(loaded.model.def().animations[0].frames[0].zones[0].depth, (Depth{-6, 7}));
}

TEST(AsepriteUserData, TagsAndCelsRefineIt) {
  Ase file(3);
  file.tags({{"jab", 0, 0}, {"smash", 1, 2}})
      .text("")
      .text("damage=20 categories=2")
      .layer("hitbox")
      .text("damage=5 pause=3");
  file.chunk(0x2023, "").text("damage=99").layer("hurtbox").cel(0, 0, 0, {"#"});
  file.frame(1).link(0, 0, 0, 0).cel(1, 0, 0, {"#"}).frame(2).cel(0, 0, 0, {"#"}).text("damage=30");
  const auto loaded = sprite(file);
  EXPECT_EQ(attack_on(loaded, 0, 0), (Attack{.name = "hitbox", .damage = 5, .pause = 3}));
  EXPECT_EQ(attack_on(loaded, 1, 0),
            (Attack{.name = "smash/hitbox", .damage = 20, .categories = 2, .pause = 3}));
  EXPECT_EQ(attack_on(loaded, 1, 1).damage, 30);
  EXPECT_EQ(loaded.model.def().animations[1].frames[0].zones[1].meets, all_categories);
}

TEST(AsepriteUserData, KeysTakesTheWordsOfItsFlag) {
  const auto loaded = sprite(Ase(2).slice("hit", {{0, 1, 1, 2, 2}}).text("keys=auto"),
                             {.slice_keys = SliceKeys::hold});
  EXPECT_EQ(live(loaded, Role::attack), "#.");
  EXPECT_EQ(said(loaded, "bad-user-data"), "");
}

TEST(AsepriteUserData, AZoneTakesOnlyWhatItsRoleUses) {
  const auto zone = [](const char* name, const char* text) {
    const auto loaded = sprite(Ase(1).slice(name, {{0, 1, 1, 2, 2}}).text(text));
    return loaded.model.def().animations[0].frames[0].zones.at(0);
  };
  EXPECT_EQ(zone("push", "categories=2").meets, all_categories);
  EXPECT_EQ(zone("sensor", "categories=2 senses_bodies=true").meets, all_categories);
  EXPECT_EQ(zone("guard", "categories=2 weight=3").meets, 2U);
}

TEST(AsepriteUserData, MistakesAreWarnings) {
  const auto loaded = sprite(Ase(1)
                                 .slice("hit", {{0}})
                                 .text("damge=3 pause=lots chip=2")
                                 .layer("art")
                                 .properties({property("new", 99, "")}));
  EXPECT_EQ(attack_on(loaded, 0, 0).chip, 2);
  for (const char* words : {"did you mean \"damage\"", "\"pause\"", "unknown type"})
    EXPECT_TRUE(says(loaded, "bad-user-data", words));
}

TEST(AsepriteSprites, ShowOnlyVisibleArt) {
  Ase file(1);
  file.layer("under").layer("over").layer("hidden", 0, 0, 0).layer("hurtbox");
  file.cel(1, 3, 2, {"b."}).cel(0, 3, 2, {"aa"}).cel(2, 0, 0, {"cccccc"}).cel(3, 3, 2, {"dd"});
  const auto loaded = *try_sprite(file, {}, formats::Purpose::view);
  const formats::Sprite& shown = *loaded.sources[0].frames[0].sprite;
  EXPECT_EQ(shown.offset, (Point{-7, -8}));
  EXPECT_EQ(std::string(shown.pixels->rgba.begin(), shown.pixels->rgba.end()), pixels_of("ba", 4));
  EXPECT_EQ(loaded.model.def(), sprite(file, {}).model.def());
}

TEST(AsepriteDamage, EveryTruncationIsAnError) {
  const std::string file = Ase(2)
                               .tags({{"a", 0, 1}})
                               .layer("hitbox")
                               .cel(0, 0, 0, {"##"})
                               .slice("body", {{0}})
                               .frame(1)
                               .link(0, 0, 0, 0);
  for (std::size_t size = 0; size < file.size(); ++size) {
    EXPECT_TRUE(fails(try_sprite(file.substr(0, size)), ErrorCode::bad_file, "sprite:")) << size;
  }
}

TEST(AsepriteDamage, NamesTheCause) {
  const auto refused = [](const std::string& file, const char* words) {
    return fails(try_sprite(file), ErrorCode::bad_file, words);
  };
  EXPECT_TRUE(refused(Ase(0), "no frames"));
  EXPECT_TRUE(refused(Ase(1).cel(0, 0, 0, {"#"}), "no layer"));
  EXPECT_TRUE(refused(Ase(1).layer("a").link(0, 0, 0, 0), "linked"));
  EXPECT_TRUE(refused(Ase(1).chunk(0x2022, little(4, {-1, 0, 0, 0})), "shorter"));
  EXPECT_TRUE(
      refused(Ase(1).layer("hitbox").any_cel(0, 0, 0, 2, little(2, {4, 4}) + deflated("short")),
              "\"hitbox\" cannot be unpacked"));
  EXPECT_TRUE(refused(Ase(1).layer("hitbox").any_cel(0, 0, 0, 2, little(2, {8000, 8000}) + "x"),
                      "cannot be unpacked"));
}

// The cels here hold no pixels, so an error about a limit shows that none was unpacked.
TEST(AsepriteLimits, AreCheckedBeforeTheWork) {
  const auto refused = [](const std::string& file, const char* words,
                          const LoadOptions& options = {}) {
    return fails(try_sprite(file, options), ErrorCode::out_of_range, words);
  };
  EXPECT_TRUE(
      refused(Ase(1).layer("hitbox").any_cel(0, 0, 0, 2, little(2, {65535, 65535})), "pixels"));
  EXPECT_TRUE(refused(Ase(2).tags({{"a", 0, 1, 0, 65535}}), "repeats"));

  Ase moving(100);
  Ase still(100);
  for (Ase* file : {&moving, &still})
    file->layer("hitbox").any_cel(0, 0, 0, 2, little(2, {1000, 1000}));
  for (int frame = 1; frame < 100; ++frame) {
    moving.frame(frame).link(0, frame, 0, 0);
    still.frame(frame).link(0, 0, 0, 0);
  }
  EXPECT_TRUE(refused(moving, "pixels"));
  EXPECT_TRUE(refused(still, "pixels", {.pixel_zones = PixelZones::mask}));

  Ase repeated(1);
  Ase crowded(1);
  repeated.tags({{"a", 0, 0, 0, 60'000}});
  for (int i = 0; i < 5; ++i) repeated.slice("body", {{0}});
  for (int i = 0; i <= max_zones; ++i) crowded.slice("body", {{0}});
  EXPECT_TRUE(refused(repeated, "zones than the limit"));
  EXPECT_TRUE(refused(crowded, "zones on frame 0"));
}

TEST(AsepriteLimits, SurplusPixelsAndDeepPropertiesAreNotRead) {
  const std::string bomb = deflated(std::string(1 << 20, '#'));
  EXPECT_EQ(zones_of(sprite(Ase(1).layer("hurt").any_cel(0, 0, 0, 2, little(2, {2, 1}) + bomb))),
            Rows{"body 0,0,2,1"});
  std::string nested;
  for (int depth = 0; depth < 5000; ++depth) nested += little(4, {1}) + little(2, {17});
  EXPECT_TRUE(says(sprite(Ase(1).properties({property("deep", 17, nested)})), "bad-user-data",
                   "too deeply"));
}

}  // namespace
}  // namespace hitspark::test
