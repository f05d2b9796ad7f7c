// What must hold of any fight.
#include <set>

#include "support/random_shapes.hpp"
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

using KeyPairs = std::set<std::pair<std::uint32_t, std::uint32_t>>;

// The plain twin of a step's searches: every attack zone against every body zone.
KeyPairs hits_by_nested_loop(const World& world) {
  std::vector<EntityInfo> owners;
  for (const PlacedZone& zone : world.zones()) owners.push_back(*world.get(zone.entity));
  KeyPairs hits;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    for (std::size_t j = 0; world.zones()[i].role == Role::attack && j < owners.size(); ++j) {
      const Collider& a = world.zones()[i].collider;
      const Collider& b = world.zones()[j].collider;
      if (world.zones()[j].role != Role::body || owners[i].team == owners[j].team) continue;
      const bool swept = owners[i].is(State::swept) || owners[j].is(State::swept);
      if (swept ? sweep(a, b).has_value() : overlaps(a, b))
        hits.emplace(owners[i].key, owners[j].key);
    }
  }
  return hits;
}

TEST(Fights, AStepFindsWhatANestedLoopFinds) {
  std::size_t total = 0;
  for (int seed = 0; seed < 2 * fights; ++seed) {
    Random random(seed);
    World world = *World::create({.rules = rules_for(seed)});
    world.record_zones(true);
    const auto random_model = [&] {
      std::vector<Zone> zones;
      for (const Role role : {Role::body, Role::attack, Role::body}) {
        zones.push_back(
            {role, random_shape(random, 20, seed % 2 == 0), {-4, random.between(0, 9)}});
      }
      return *world.add(*Model::create(still(zones, {.repeat = 1})));
    };
    const ModelId models[] = {random_model(), random_model(), random_model()};
    const bool lopsided = random.one_in(3);
    const int count = lopsided ? 320 : random.pick({10, 120});
    const int last_team = random.pick({1, 7});
    const bool plain = random.one_in(3);
    for (int i = 0; i < count; ++i) {
      const Vec position{random.fixed(-200, 200), random.fixed(-50, 50), random.fixed(-12, 12)};
      const EntityId id =
          *world.spawn({.model = models[i % 3],
                        .team = lopsided ? i % 64 == 0 : random.between(0, last_team),
                        .position = position,
                        .swept = !plain && random.one_in(8)});
      world.move(id,
                 position + Vec{random.fixed(-30, 30), random.fixed(-9, 9), random.fixed(-3, 3)});
      if (!plain && random.one_in(8)) world.set_angle(id, random.fixed(0, 360));
    }
    std::vector<KeyPairs::value_type> hits;
    for (const Event& event : world.step()) {
      hits.emplace_back(world.get(event.attacker)->key, world.get(event.target)->key);
    }
    std::sort(hits.begin(), hits.end());
    const KeyPairs expected = hits_by_nested_loop(world);
    ASSERT_EQ(hits, std::vector(expected.begin(), expected.end())) << "seed " << seed;
    total += hits.size();
  }
  EXPECT_GT(total, 200U);
}

}  // namespace
}  // namespace hitspark::test
