// What must hold of any fight.
#include "world/arena.hpp"
#include "world/random_fight.hpp"

namespace hitspark::test {
namespace {

const int fights = std::getenv("HITSPARK_THOROUGH") != nullptr ? 400 : 12;
constexpr int ticks = 40;

Rules rules_for(int seed) { return static_cast<Rules>(std::max(seed % 6 - 3, 0)); }

TEST(Fights, BringEveryKindOfEvent) {
  std::string all;
  for (int seed = 0; seed < 6; ++seed) {
    RandomFight fight(seed, random_fighters(seed));
    for (int tick = 0; tick < ticks; ++tick) all += fight.play_tick();
  }
  for (const char* words : {"event 0", "event 1", "event 2", "event 3", "event 4", "knockdown"}) {
    EXPECT_NE(all.find(words), std::string::npos) << words;
  }
}

TEST(Fights, GivenKeysCreationOrderChangesNothing) {
  for (int seed = 0; seed < fights; ++seed) {
    const std::vector<Model> models = random_fighters(seed);
    RandomFight plain(seed, models, {.rules = rules_for(seed)});
    RandomFight shuffled(seed, models, {.creation_order = seed + 1, .rules = rules_for(seed)});
    for (int tick = 0; tick < ticks; ++tick) {
      ASSERT_EQ(shuffled.play_tick(), plain.play_tick()) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(shuffled.world.hash(), plain.world.hash()) << "seed " << seed << ", tick " << tick;
    }
    EXPECT_NE(saved(shuffled.world), saved(plain.world)) << "the slots should differ";
  }
}

TEST(Fights, AMirroredStageGivesAMirroredResult) {
  for (int seed = 0; seed < fights; ++seed) {
    const std::vector<Model> models = random_fighters(seed);
    RandomFight plain(seed, models, {.rules = rules_for(seed)});
    RandomFight mirrored(seed, models, {.mirrored = true, .rules = rules_for(seed)});
    for (int tick = 0; tick < ticks; ++tick) {
      ASSERT_EQ(mirrored.play_tick(), plain.play_tick()) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(Fights, AnyTicksSnapshotReplaysInAFreshWorld) {
  for (int seed = 0; seed < fights / 4; ++seed) {
    const std::vector<Model> models = random_fighters(seed);
    const Staging staging{.rules = rules_for(seed + 3)};
    RandomFight original(seed, models, staging);
    std::vector<std::vector<std::byte>> snapshots;
    std::vector<std::pair<std::string, std::uint64_t>> results;
    for (int tick = 0; tick < ticks; ++tick) {
      snapshots.push_back(saved(original.world));
      const std::string text = original.play_tick();
      results.emplace_back(text, original.world.hash());
    }
    for (int start = 0; start < ticks; ++start) {
      RandomFight fresh(seed, models, staging);
      ASSERT_TRUE(succeeds(fresh.world.restore(snapshots[start])));
      for (int tick = start; tick < std::min(start + 5, ticks); ++tick) {
        ASSERT_EQ(saved(fresh.world), snapshots[tick]) << "seed " << seed << " from " << start;
        ASSERT_EQ(fresh.play_tick(), results[tick].first) << "seed " << seed << " from " << start;
        ASSERT_EQ(fresh.world.hash(), results[tick].second) << "seed " << seed << " from " << start;
      }
    }
  }
}

}  // namespace
}  // namespace hitspark::test
