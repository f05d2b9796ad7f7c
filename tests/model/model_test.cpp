#include <hitspark/model.hpp>
#include <limits>

#include "model/model_data.hpp"
#include "support/printing.hpp"

namespace hitspark::test {
namespace {

ModelDef boxer() {
  const Zone body{.shape = Box{-10, -80, 10, 0}};
  const Zone fist{.role = Role::attack, .shape = Box{10, -70, 40, -60}, .attack = "jab"};
  return {.attacks = {{.name = "jab", .damage = 8}},
          .animations = {{.name = "idle", .frames = {{1, {body}}}},
                         {.name = "attack1", .frames = {{3, {body}}, {2, {body, fist}}}}}};
}

template <typename Change>
Result<Model> boxer_with(Change change) {
  ModelDef def = boxer();
  change(def);
  return Model::create(def);
}

Zone& fist(ModelDef& def) { return def.animations[1].frames[1].zones[1]; }

TEST(Model, NumbersFramesThroughItsAnimations) {
  const Model model = *Model::create(boxer());
  EXPECT_EQ(model.first_frame(1), 1);
  EXPECT_EQ(model.frame_count(), 3);
  EXPECT_EQ(model.first_frame(-1), 3);
  EXPECT_EQ(model.attack_of(model.def().animations[1].frames[1].zones[1])->damage, 8);
  EXPECT_EQ(model.attack_of(model.def().animations[1].frames[1].zones[0]), nullptr);
}

TEST(Model, FindsAnimationsIgnoringCase) {
  const Model model = *Model::create(boxer());
  EXPECT_EQ(*model.find_animation("ATTACK1"), 1);
  EXPECT_TRUE(fails(model.find_animation("attack"), ErrorCode::not_found, "has idle, attack1"));
}

TEST(Model, AnOpenBorNameWithNoNumberMeansTheFirst) {
  const Model model = *boxer_with([](ModelDef& def) {
    def.rules = Rules::openbor3;
    def.animations[0].name = "attack21";
  });
  EXPECT_EQ(*model.find_animation("Attack"), 1);
  EXPECT_FALSE(model.find_animation("attack2"));
  EXPECT_FALSE(model.find_animation("attack211"));
}

TEST(Model, ErrorsNameThePlace) {
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) { fist(def).attack = "hook"; }),
                    ErrorCode::not_found, "animation \"attack1\": frame 1: zone 1: there is no"));
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) {
                      fist(def).shape = Box{0, 0, 32001, 0};
                    }),
                    ErrorCode::out_of_range, "zone 1"));
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) { def.attacks[0].pause = -1; }),
                    ErrorCode::out_of_range, "attack \"jab\": pause is -1"));
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) { def.animations[0].name = "attack1"; }),
                    ErrorCode::invalid_argument, "defined twice"));
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) { def.animations[0].loop_start = 1; }),
                    ErrorCode::out_of_range, "loop_start"));
  EXPECT_TRUE(fails(boxer_with([](ModelDef& def) {
                      def.defense = {{"fire", std::numeric_limits<double>::quiet_NaN()}};
                    }),
                    ErrorCode::out_of_range, "defense \"fire\""));
}

TEST(Model, RefusesAFieldThatTheZonesRoleDoesNotUse) {
  const Zone refused[] = {{.role = Role::attack, .meets = 1},
                          {.role = Role::push, .meets = 1},
                          {.role = Role::sensor, .meets = 1, .senses_bodies = true},
                          {.role = Role::body, .weight = 2}};
  for (const Zone& zone : refused) {
    EXPECT_TRUE(fails(Model::from_zones({zone}), ErrorCode::invalid_argument, "zone 0: only a"));
  }
  EXPECT_TRUE(
      Model::from_zones({{.role = Role::sensor, .meets = 1}, {.role = Role::push, .weight = 2}}));
}

TEST(Model, OnlyWhatCanChangeAResultChangesTheFingerprint) {
  const auto fingerprint = [](auto change) {
    return model::data_of(*boxer_with(change)).fingerprint;
  };
  const std::uint64_t plain = fingerprint([](ModelDef&) {});
  EXPECT_EQ(plain, fingerprint([](ModelDef& def) { def.attacks[0].hit_sound = "thud"; }));
  EXPECT_NE(plain, fingerprint([](ModelDef& def) { def.attacks[0].damage = 9; }));
  EXPECT_NE(plain, fingerprint([](ModelDef& def) { fist(def).depth.front = 1; }));
}

}  // namespace
}  // namespace hitspark::test
