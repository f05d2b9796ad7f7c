// A `.def`, the files that it leads to, and the fights that its model gives.
#include "formats/mugen/character.hpp"

#include <hitspark/world.hpp>
#include <set>

#include "mugen/moves.hpp"

namespace hitspark::test {
namespace {

Model boxer(const std::string& name = "boxer") {
  return *load_model(boxer_folder / (name + ".def"));
}

/// Each hit on a standing boxer as `TICK:DAMAGE`.
std::string hits_of(const Model& model, const std::string& move, int distance) {
  World world = *World::create({});
  const ModelId id = *world.add(model);
  EXPECT_TRUE(succeeds(world.spawn({.model = id, .team = 1, .animation = move})));
  EXPECT_TRUE(succeeds(world.spawn({.model = id,
                                    .team = 2,
                                    .position = {distance, 0},
                                    .facing = Facing::left,
                                    .animation = "0"})));
  std::string hits;
  for (int tick = 0; tick < 30; ++tick) {
    for (const Event& event : world.step())
      hits += (hits.empty() ? "" : " ") + std::to_string(tick) + ":" + std::to_string(event.damage);
  }
  return hits;
}

TEST(Character, HasItsTrueSizeInEitherSyntaxAndAtAnyScale) {
  for (const char* name : {"boxer", "zss", "hires", "shrunk"}) {
    SCOPED_TRACE(name);
    const Model model = boxer(name);
    EXPECT_EQ(model.def().name, name);
    EXPECT_EQ(model.def().health, 900);
    const std::vector<Zone>& zones = move_named(model, "200").frames[1].zones;
    EXPECT_EQ(zones[0].shape, Shape(Box{10, -70, 50, -60}));
    EXPECT_EQ(model.attack_of(zones[0])->chip, 2);
    EXPECT_EQ(zones.back(), (Zone{Role::push, Box{-15, -60, 16, 0}, {-3, 3}}));
    EXPECT_EQ(hits_of(model, "200", 50), "3:23");
    EXPECT_EQ(hits_of(model, "210", 50), "3:10 6:15");
  }
}

TEST(Character, HitsFollowTheHitDefsAndNotTheRunsOfBoxes) {
  const Model model = boxer();
  EXPECT_EQ(hits_of(model, "220", 50), "3:30");
  EXPECT_EQ(swings_of(model, "220"), "3+4:30");
  EXPECT_EQ(swings_of(model, "230"), "8+2:40");
  EXPECT_EQ(hits_of(model, "240", 50), "");
  EXPECT_EQ(hits_of(model, "260", 50), "3:35");
  EXPECT_EQ(hits_of(model, "261", 50), "");
  EXPECT_EQ(move_named(model, "250").frames[1].motion.step, (Vec{30, 0}));
}

TEST(Character, AScaleIsNotRoundedBeforeItIsUsed) {
  const Folder folder;
  folder.write("a.air", "[Begin Action 0]\nClsn2: 1\nClsn2[0] = 0,-300,2000,0\n0,0,0,0,1");
  folder.write("a.cns", "[Data]\nattack = 150\n[size]\nXScale = -.1\nxscale = 2\nyscale=0.1x");
  const auto model = load_model(folder.write("a.def", "[Files]\nanim=a.air\ncns=a.cns"));
  ASSERT_TRUE(succeeds(model));
  EXPECT_EQ(model->def().animations[0].frames[0].zones[0].shape, Shape(Box{-200, -30, 0, 0}));
  EXPECT_EQ(model->def().offense, (std::vector<Offense>{{"", 1.5}}));
  EXPECT_EQ(model->def().health, 1000);
}

TEST(Character, FilesAreFoundBesideItAndInTheGamesData) {
  const Folder game;
  const auto def =
      game.write("chars/Kim/kim.def",
                 "[Files]\nanim = Code\\KIM.air\ncns = code/kim.air\nstcommon = common1.cns\n"
                 "st = gone.cns\nsprite = ../../../outside.sff\nst1 =");
  game.write("chars/Kim/code/kim.air", "[Begin Action 20]\nClsn1: 1\nClsn1[0]=0,0,1,1\n0,0,0,0,4");
  game.write("chars/Kim/spare.def", "[Files]\nanim = a\ncns = b");
  game.write("chars/Kim/intro.def", "[SceneDef]\nspr = a.sff");
  game.write("data/common.air",
             "[Begin Action 100]\nCopy Action 20\n[Begin Action 20]\n0,0,0,0,9\n"
             "[Begin Action 5]\nCopy Action 6");
  game.write("data/common1.cns.zss",
             "[StateDef 7; movetype: A; anim: 100;]\nif !time { hitDef{damage: 3} }");
  const auto loaded = formats::load_file(def, {}, formats::Purpose::check);
  ASSERT_TRUE(succeeds(loaded));
  EXPECT_EQ(swings_of(loaded->model, "7"), "0+4:3");
  ASSERT_EQ(loaded->findings.size(), 2U);
  EXPECT_EQ(loaded->findings[0].note.message, "cannot find \"gone.cns\"");
  EXPECT_NE(loaded->findings[1].note.message.find("outside the game's folder"), std::string::npos);
  EXPECT_EQ(loaded->sprite_count, std::nullopt);
  for (const char* folder : {"", "chars", "chars/Kim"})
    EXPECT_EQ(formats::mugen::characters_in(game.path / folder), std::vector{def}) << folder;
  EXPECT_TRUE(fails(load_model(game.path / "chars/Kim/spare.def"), ErrorCode::not_found,
                    "spare.def:3: cannot find \"b\""));
}

TEST(Character, ASettingThatCannotBeReadIsWarnedAbout) {
  const Folder folder;
  folder.write("a.air", "[Begin Action 0]\n0,0,0,0,1 ;\u00A0a comment");
  folder.write("a.cns", "[Data]\nlife =\u00A0900\nattack =\n[Size]\ndepth = \"4\"");
  const auto def = folder.write("a.def", "[Files]\nanim=a.air\ncns=a.cns\n[Info]\nname\u00A0= a");
  const auto loaded = formats::load_file(def, {}, formats::Purpose::check);
  ASSERT_TRUE(succeeds(loaded));
  std::multiset<std::string> places;
  for (const formats::Finding& finding : loaded->findings) {
    places.insert(std::filesystem::path(finding.note.file).filename().string() + ":" +
                  std::to_string(finding.note.line) + " " + std::string(finding.topic));
  }
  EXPECT_EQ(places, (std::multiset<std::string>{"a.cns:2 bad-number", "a.cns:2 no-break-space",
                                                "a.cns:5 bad-number", "a.def:5 no-break-space"}));
}

TEST(Character, FilesThatOnlyLookLikeMistakesAreNotWarnedAbout) {
  const Folder folder;
  const auto findings = [&](const char* name, const char* text) {
    return formats::load_file(folder.write(name, text), {}, formats::Purpose::check)
        ->findings.size();
  };
  EXPECT_EQ(
      findings("common.air", "[Begin Action 100]\nCopy Action 20\n[Begin Action 1]\n0,0,0,0,5"),
      0U);
  EXPECT_EQ(
      findings("other.air", "[Begin Action 100]\nCopy Action 20\n[Begin Action 1]\n0,0,0,0,5"), 1U);
  EXPECT_EQ(findings("fight.def", "[Begin Action 10]\n10,0,0,0,5\n[Action]\nteam1.pos = 30,277"),
            0U);
  EXPECT_EQ(findings("slip.air", "[Begin Action 10]\n10,0,0,0,5\n[Action 11]"), 1U);
  const std::string twice = repeated("[Begin Action 1]\n0,0,0,0,5\n", 2);
  EXPECT_EQ(findings("same.air", twice.c_str()), 0U);
  EXPECT_EQ(findings("longer.air", (twice + "0,0,0,0,5").c_str()), 1U);
  EXPECT_TRUE(formats::load_file(boxer_folder / "boxer.def", {}, formats::Purpose::check)
                  ->findings.empty());
  for (const char* page : {"<pre>\n[Begin Action 0]\n0,0,0,0,5\n</pre>",
                           "Add this:\n[Begin Action 0]\n0,0,0,0,5\nThat is all.\nGood luck."}) {
    EXPECT_TRUE(fails(load_text(page), ErrorCode::bad_file, "this is no model"));
  }
}

TEST(Character, AnAirFileAloneHasUnknownDamageAndHoldsOnlyOnMinusOne) {
  const auto loaded =
      load_text("[Begin Action 0]\nClsn1: 1\nClsn1[0]=0,0,1,1\n0,0,0,0,5\n0,1,0,0,-2");
  EXPECT_EQ(swings_of(loaded->model, "0"), "0+5:?");
  EXPECT_EQ(move_named(loaded->model, "0").frames[1].ticks, 0);
  EXPECT_TRUE(move_named(loaded->model, "0").loop);
}

}  // namespace
}  // namespace hitspark::test
