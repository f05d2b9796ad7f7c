// OpenBOR's ways that lie outside a World.
#include <hitspark/openbor.hpp>

#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

class Layer : public testing::Test {
 protected:
  EntityId enter(const std::string& header, Vec at, const std::string& attack = "",
                 EntityId owner = {}) {
    const std::string text = header +
                             "\nanim idle\noffset 10 60\ndelay 5\nbbox 0 0 20 60\nframe none\n" +
                             "anim attack\noffset 10 60\n" + attack + "\nframe none";
    return *world.spawn({.model = *world.add(*Model::create(def_of(text, {.rules = rules}))),
                         .position = at,
                         .facing = at.x > 0 ? Facing::left : Facing::right,
                         .owner = owner});
  }

  void face_off(const std::string& attack, const std::string& target, Fixed height = 0) {
    world = *World::create({200, rules});
    layer = {};
    hero = enter("type player", {}, attack);
    thug = enter("type enemy\nhealth 100\n" + target, {30, -height});
  }

  /// Such as "hit 10 falls"; empty for a miss. It takes 50 ticks, so that immunity passes.
  std::string strike() {
    world.play(hero, "attack");
    std::string story;
    for (int tick = 0; tick < 50; ++tick) {
      for (const Event& event : layer.step(world)) {
        if (event.kind == EventKind::kill) continue;
        story += (event.kind == EventKind::hit ? "hit " : "block ") + std::to_string(event.damage) +
                 (event.knockdown ? " falls" : "") +
                 (layer.points(world, event.target)->guard_broken ? " breaks" : "");
      }
      if (tick == 0) world.play(hero, "idle");
    }
    return story;
  }

  std::string blocked(const std::string& attack, const std::string& target) {
    face_off(attack, target);
    world.set_state(thug, State::blocking, true);
    return strike();
  }

  const std::string punch = "attack 10 0 40 60 20";
  Rules rules = Rules::openbor3;
  World world = *World::create({200, rules});
  OpenBorLayer layer;
  EntityId hero;
  EntityId thug;
};

TEST_F(Layer, JugglePointsRunOutAndRefillOnRising) {
  face_off(punch + "\njugglecost 5", "jugglepoints 10", 20);
  EXPECT_EQ(strike(), "hit 20 falls");
  EXPECT_EQ(strike(), "hit 20 falls");
  EXPECT_EQ(strike(), "");
  world.set_state(thug, State::lying, true);
  layer.step(world);
  world.set_state(thug, State::lying, false);
  EXPECT_EQ(strike(), "hit 20 falls");
}

TEST_F(Layer, OnlyTheAirborneAreJuggled) {
  face_off(punch + "\njugglecost 5", "", 20);
  EXPECT_EQ(strike(), "");
  layer.points(world, thug)->ground = -20;
  EXPECT_EQ(strike(), "hit 20");
}

TEST_F(Layer, SomeHitsFellWhateverTheirDrop) {
  const auto outcome = [&](const std::string& attack, const std::string& target, int height) {
    face_off(attack, target, height);
    return strike();
  };
  EXPECT_EQ(outcome(punch, "nodrop 1", 9), "hit 20 falls");
  EXPECT_EQ(outcome(punch, "nodrop 2", 9), "hit 20");
  EXPECT_EQ(outcome(punch + "\nnoreflect 1", "", 9), "hit 20");
  EXPECT_EQ(outcome(punch + "\nnokill 1", "health 20", 0), "hit 19");
  EXPECT_EQ(outcome(punch, "health 20\nnodrop 2", 0), "hit 20 falls");
  EXPECT_TRUE(world.get(thug)->is(State::falling));
}

TEST_F(Layer, AnEmptyGuardBreaksAndRefills) {
  EXPECT_EQ(blocked(punch + " 1\nguardcost 6", "guardpoints 10\nguardrate 0"), "block 0");
  EXPECT_EQ(strike(), "block 0");
  EXPECT_EQ(strike(), "hit 0 breaks");
  EXPECT_EQ(strike(), "block 0");
}

TEST_F(Layer, AGuardGrowsEachSecondAndByHalfWhileBlocking) {
  blocked(punch + "\nguardcost 9", "guardpoints 10\nguardrate 5");
  for (int tick = 50; tick <= 200; ++tick) layer.step(world);
  EXPECT_EQ(layer.points(world, thug)->guard, 1 + 2);
  world.set_state(thug, State::blocking, false);
  for (int tick = 0; tick < 400; ++tick) layer.step(world);
  EXPECT_EQ(layer.points(world, thug)->guard, 10);
}

TEST_F(Layer, PowerAndThresholdsDecideABlock) {
  EXPECT_EQ(blocked(punch + " 1 0 0 7", "thold 20\ndefense all 0.5 0 1"), "hit 10 falls");
  EXPECT_EQ(blocked(punch + " 1", "thold 20\nnodrop 1"), "hit 20");
  EXPECT_EQ(blocked(punch, "thold 21"), "block 0");
  EXPECT_EQ(blocked(punch + " 0 2", "defense normal 1 0 1 2"), "block 0");
  EXPECT_EQ(blocked(punch + " 0 3", "defense normal 1 0 1 2"), "hit 20");
  rules = Rules::openbor4;
  EXPECT_EQ(blocked(punch, "thold 21"), "hit 20");
  EXPECT_EQ(blocked(punch + " 0 2", "defense.block.power all 2"), "hit 20");
}

TEST_F(Layer, ChipComesFromMpFirst) {
  EXPECT_EQ(blocked(punch, "mp 10\ndefense all 1 0 1 0 0 0.35"), "block 0");
  EXPECT_EQ(strike(), "block 4");
  EXPECT_EQ(strike(), "block 7");
  EXPECT_EQ(blocked(punch, "mp 10\ndefense all 1 0 1 0 0 0.35 -1"), "block 7");
  EXPECT_EQ(blocked(punch, "defense all 1 0 1 0 0 0.35 3"), "block 0");
}

TEST_F(Layer, AnInvulnerableFighterMeetsOnlyItems) {
  face_off(punch, "");
  world.set_state(thug, State::invulnerable, true);
  world.play(enter("type item\ncandamage enemy", {20}, "itembox 0 0 40 60"), "attack");
  EXPECT_EQ(strike(), "hit 0");
  EXPECT_TRUE(world.get(thug)->is(State::invulnerable));
}

TEST_F(Layer, TheGameHasTheLastWordAndACopyRollsBack) {
  face_off(punch + "\njugglecost 5", "jugglepoints 5", 20);
  std::vector<std::byte> snapshot(world.snapshot_size());
  ASSERT_TRUE(succeeds(world.save(snapshot)));
  const OpenBorLayer saved = layer;
  EXPECT_EQ(strike(), "hit 20 falls");
  ASSERT_TRUE(succeeds(world.restore(snapshot)));
  layer = saved;

  world.play(hero, "attack");
  for (Proposal& proposal : layer.begin_step(world)) proposal.outcome = Outcome::ignore;
  EXPECT_TRUE(layer.finish_step(world).empty());
  EXPECT_EQ(strike(), "hit 20 falls");
}

TEST_F(Layer, OtherModelsAreLeftAlone) {
  hero = enter("type player", {}, punch + "\njugglecost 5");
  ModelDef def{.animations = {{"idle", {{1, {{.shape = Box{-10, -60, 10, 0}}}}}}}};
  thug = *world.spawn({.model = *world.add(*Model::create(def)), .team = 2, .position = {30, -20}});
  world.play(hero, "attack");
  EXPECT_EQ(layer.step(world).size(), 1U);
  EXPECT_EQ(layer.points(world, thug), nullptr);
}

}  // namespace
}  // namespace hitspark::test
