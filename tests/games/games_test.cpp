// Each test plays a game to a situation that its manual describes.
#include <gtest/gtest.h>

#include <fstream>
#include <random>

#include "brawler/game.hpp"
#include "shooter/game.hpp"

namespace {

bool hits(const hs::Model& attacker, hs::Vec at, const hs::Model& target) {
  const hs::Fixed origin;
  hs::Detector detector;
  return !detector
              .detect(attacker, {.count = 1, .x = &at.x, .y = &at.y}, target,
                      {.count = 1, .x = &origin, .y = &origin})
              ->empty();
}

TEST(Shooter, HitsHullsAndHeadsOnly) {
  using namespace shooter;
  EXPECT_TRUE(hits(shot_model(), {8, 0}, crab_model()));
  EXPECT_FALSE(hits(shot_model(), {18, 0}, crab_model()));
  EXPECT_TRUE(hits(missile_model(), {-17, 0}, crab_model()));
  EXPECT_FALSE(hits(missile_model(), {9, 0}, crab_model()));
  EXPECT_TRUE(hits(shot_model(), {-64, 30}, boss_model()));
  EXPECT_FALSE(hits(shot_model(), {-48, 20}, boss_model()));
}

TEST(Shooter, StressGrazesAndDoesNoHarm) {
  shooter::Game game;
  game.tick({.toggle_stress = true});
  game.tick({});
  EXPECT_EQ(game.bullets.size(), 50'000U);
  EXPECT_GT(game.grazes, 100);
  EXPECT_EQ(game.totals().hits, 0);
}

TEST(Shooter, RailShotCannotTunnel) {
  for (int wait = 0; wait < 80; wait += 20) {
    shooter::Game game;
    game.tick({});
    const hs::EntityId crab = game.crafts.at(0).id;
    game.world.teleport(crab, game.world.get(game.player)->position - hs::Vec{0, 100 + wait});
    for (int tick = 0; tick < 4; ++tick) game.tick({.rail = true});
    EXPECT_FALSE(game.world.alive(crab)) << wait;
  }
}

// The hero, a first enemy within a punch, and a second further along.
class Brawler : public testing::Test {
 protected:
  using Move = brawler::Move;

  Brawler() {
    for (std::size_t i = 3; i < game.state.fighters.size(); ++i) game.world.remove(fighter(i).id);
    game.state.fighters.resize(3);
    game.world.teleport(fighter(0).id, {400, 0, 280});
    game.world.teleport(fighter(1).id, {434, 0, 280});
    game.world.teleport(fighter(2).id, {560, 0, 280});
  }

  const brawler::Fighter& fighter(std::size_t index) { return game.state.fighters[index]; }
  hs::EntityInfo info(std::size_t index) { return *game.world.get(fighter(index).id); }

  template <typename Done>
  bool play_until(const brawler::Game::Input& input, Done done) {
    for (int tick = 0; tick < 1500 && !done(); ++tick) game.tick(input);
    return done();
  }

  brawler::Game game;
};

TEST_F(Brawler, ComboEndsInABlastThatFellsAFriend) {
  ASSERT_TRUE(play_until({.attack = true}, [&] { return info(1).is(hs::State::blasted); }));
  EXPECT_EQ(game.state.combo, 3);
  EXPECT_NE(fighter(2).move, Move::fall);
  EXPECT_TRUE(play_until({}, [&] { return fighter(2).move == Move::fall; }));
}

TEST_F(Brawler, BlockTakesOnlyChipDamage) {
  ASSERT_TRUE(play_until({.block = true}, [&] { return info(0).health < info(0).full_health; }));
  EXPECT_EQ(info(0).health, info(0).full_health - 1);
  EXPECT_EQ(fighter(0).move, Move::block);
}

TEST_F(Brawler, CounterCatchesAPunch) {
  ASSERT_TRUE(play_until({}, [&] { return fighter(1).move == Move::jab; }));
  game.tick({.counter = true});
  for (int tick = 0; tick < 40; ++tick) game.tick({});
  EXPECT_EQ(game.totals().hits, 0);
  ASSERT_TRUE(play_until({}, [&] { return fighter(0).move == Move::uppercut; }));
  EXPECT_EQ(info(0).health, info(0).full_health);
}

TEST_F(Brawler, PicksUpASavedModel) {
  hs::ModelDef def = game.world.model(info(0).model)->def();
  def.attacks[0].damage = 11;
  const std::filesystem::path folder =
      testing::TempDir() + "hitspark-brawler-" + std::to_string(std::random_device{}());
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "hero.hitspark.json") << hs::write_model(*hs::Model::create(def));
  game.tick({});
  game.pick_up_saved_models(folder);
  std::filesystem::remove_all(folder);
  EXPECT_EQ(game.world.model(info(0).model)->def().attacks[0].damage, 11);
}

TEST_F(Brawler, RewindReturnsToTheSameState) {
  for (int tick = 0; tick < 20; ++tick) game.tick({.attack = true});
  const std::uint64_t hash = game.world.hash();
  const int hits_before = game.totals().hits;
  for (int tick = 0; tick < 120; ++tick) game.tick({.attack = true});
  ASSERT_GT(game.totals().hits, hits_before);
  for (int tick = 0; tick < 60; ++tick) game.tick({.rewind = true});
  EXPECT_EQ(game.world.hash(), hash);
  EXPECT_EQ(game.totals().hits, hits_before);
}

}  // namespace
