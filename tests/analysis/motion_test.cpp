#include <gtest/gtest.h>

#include <hitspark/analysis.hpp>

#include "scene/playback.hpp"
#include "support/printing.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

using analysis::FrameData;

const Zone fist{.role = Role::attack, .shape = Box{0, -60, 30, -50}, .attack = "jab"};
const Zone torso{.shape = Box{-10, -80, 10, 0}};

ModelDef fighter(std::vector<Frame> move) {
  return {.attacks = {{.name = "jab", .damage = 8}},
          .animations = {{"move", std::move(move)}, {"idle", {{1, {torso}}}}},
          .gravity = 3600};
}

ModelDef thrower(FrameMotion::Shot shot) {
  ModelDef def = fighter({{2}, {.ticks = 3, .motion = {.shots = {std::move(shot)}}}});
  def.projectiles = {{.name = "dart",
                      .attacks = {{.name = "jab", .damage = 5, .self_destruct = true}},
                      .animations = {{"idle", {{1, {fist}}}}}}};
  return def;
}

FrameData data_of(const ModelDef& def) { return *analysis::frame_data(*Model::create(def), 0); }

analysis::Duel duel_of(const ModelDef& def, Fixed distance) {
  const Model model = *Model::create(def);
  return *analysis::duel(model, model, {.distance = distance});
}

TEST(Playback, EntersEachFrameWhenAWorldDoes) {
  Random random(14);
  for (int round = 0; round < 300; ++round) {
    ModelDef def = fighter({});
    def.tick_rate = random.pick({24, 60, 200});
    Animation& move = def.animations[0];
    for (int i = random.between(1, 5); i > 0; --i) {
      move.frames.push_back({random.pick({0, 0, 1, 2, 7, 7, 7, forever}), {}, random.one_in(4)});
    }
    move.loop = random.one_in(2);
    move.loop_end = random.between(0, static_cast<int>(move.frames.size()));
    move.loop_start = random.between(0, std::max(move.loop_end - 1, 0));

    World world;
    const EntityId id =
        *world.spawn({.model = *world.add(*Model::create(def)), .animation = "move"});
    scene::Playback playback(def, 60, {}, Facing::right);
    playback.play(0);
    for (int tick = 0; tick < 40; ++tick) {
      world.step();
      playback.end_tick();
      ASSERT_EQ(playback.frame(), world.get(id)->frame) << round;
      ASSERT_EQ(playback.facing(), world.get(id)->facing) << round;
    }
  }
}

TEST(Motion, AStepAddsToTheRangeAndNotToTheReach) {
  const ModelDef def = fighter({{3}, {.ticks = 2, .zones = {fist}, .motion = {.step = {20}}}});
  EXPECT_EQ(data_of(def).reach, Fixed(30));
  EXPECT_EQ(data_of(def).range, Fixed(50));
  EXPECT_EQ(duel_of(def, 60).events.at(0).tick, 3);
  EXPECT_EQ(duel_of(def, 61).miss,
            "The attack comes closest on tick 3 (frame 1):\n  1 px short on x\n");
}

TEST(Motion, LandingEndsAFrameThatWouldHoldForEver) {
  // Up at 5 px a tick, less 1 each tick, is back on the ground after 11.
  ModelDef def = fighter({{forever, {fist}, false, {.velocity = Vec{120, -300}}}, {4}});
  def.animations[0].land_frame = 1;
  const FrameData move = data_of(def);
  EXPECT_EQ(move.active, 11);
  EXPECT_EQ(move.recovery, 4);
  EXPECT_EQ(move.range, Fixed(30 + 2 * 10));
  EXPECT_EQ(move.frames[0].path[5], (Vec{10, -15}));
}

TEST(Motion, ASlideWithNoEndHasNoRange) {
  const FrameData move = data_of(fighter({{forever, {fist}, false, {.velocity = Vec{60}}}}));
  EXPECT_EQ(move.range, std::nullopt);
  EXPECT_EQ(move.remarks, std::vector<std::string>{"it moves on without end"});
}

TEST(Motion, ASlideEndsWithItsMove) {
  const Model model = *Model::create(fighter({{5, {fist}, false, {.velocity = Vec{60}}}}));
  EXPECT_TRUE(analysis::duel(model, model, {.distance = 44, .ticks = 99})->connected);
  EXPECT_FALSE(analysis::duel(model, model, {.distance = 50, .ticks = 99})->connected);
}

TEST(Motion, AProjectileOutlivesItsMove) {
  const ModelDef def = thrower({.projectile = "dart", .velocity = {600}});
  EXPECT_EQ(data_of(def).shots.at(0).start, 2);
  const analysis::Duel duel = duel_of(def, 140);
  ASSERT_EQ(duel.events.size(), 1U);
  EXPECT_EQ(duel.events[0].tick, 13);
  EXPECT_EQ(duel.events[0].event.damage, 5);
  EXPECT_EQ(duel.events[0].attacker.projectile, "dart");
  EXPECT_FALSE(
      duel_of(thrower({.projectile = "dart", .velocity = {600}, .expires = true}), 140).connected);
}

TEST(ReachMap, AgreesWithDuelsAlongTheGround) {
  for (const ModelDef& def : {fighter({{2}, {8, {fist}, false, {.velocity = Vec{180, -300}}}}),
                              thrower({.projectile = "dart", .at = {50}, .velocity = {600}})}) {
    const Model model = *Model::create(def);
    const analysis::ReachMap map = *analysis::reach_map(model, 0, model);
    ASSERT_EQ(map.frames.size(), 1U);
    const analysis::ReachMap::Area& area = map.frames[0].side;
    int struck = 0;
    for (int column = area.left; column < area.left + std::min(area.width, 90); ++column) {
      const bool mapped = area.struck[-area.top * area.width + column - area.left] != 0;
      EXPECT_EQ(mapped, duel_of(def, column * map.cell).connected) << column;
      struck += mapped ? 1 : 0;
    }
    EXPECT_GT(struck, 60);
  }
}

TEST(Unknowns, AreNeverZero) {
  ModelDef def = fighter({{3}, {2, {fist}}});
  def.attacks[0].damage_unknown = true;
  EXPECT_EQ(data_of(def).damage, std::nullopt);
  EXPECT_EQ(data_of(def).startup, 3);
  def.animations[0].unknown = {.timing = true, .range = true, .remarks = {"it waits for a key"}};
  const FrameData move = data_of(def);
  EXPECT_FALSE(move.startup || move.active || move.recovery || move.range || move.timing_known);
  EXPECT_EQ(duel_of(def, 20).remarks, std::vector<std::string>{R"("move": it waits for a key)"});
}

TEST(Advantage, IsTheStunLessWhatIsLeftOfTheMove) {
  ModelDef def = fighter({{3}, {2, {fist}}, {7}});
  const auto lead = [&] {
    const Model model = *Model::create(def);
    return analysis::advantage(model, *analysis::frame_data(model, 0), model);
  };
  EXPECT_FALSE(lead().on_hit || lead().on_block);
  def.attacks[0].properties = {{"hit_stun_ticks", 12}, {"block_stun_ticks", 7}};
  EXPECT_EQ(lead().on_hit, 3);
  EXPECT_EQ(lead().on_block, -2);
  def.attacks[0].knockdown = 1;
  EXPECT_EQ(lead().on_hit, std::nullopt);
}

TEST(Analysis, RefusesAnAnimationThatTheModelLacks) {
  const Model model = *Model::create(fighter({{0, {fist}}, {1}}));
  EXPECT_FALSE(analysis::frame_data(model, 2).ok());
  EXPECT_FALSE(analysis::duel(model, model, {.move = -1}).ok());
  EXPECT_FALSE(analysis::reach_map(model, 2, model).ok());
}

}  // namespace
}  // namespace hitspark::test
