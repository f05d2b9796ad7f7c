#include "world/arena.hpp"
#include "world/random_fight.hpp"
#include "world/snapshot_bytes.hpp"

namespace hitspark::test {
namespace {

constexpr ErrorCode refused = ErrorCode::bad_snapshot;

Arena after_a_hit(int damage = 10, const WorldOptions& options = {}) {
  Arena arena(options);
  arena.add('a', still({fist()}, {.damage = damage, .max_targets = 2}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.step();
  return arena;
}

TEST(Snapshot, KeepsUserDataIdsAndWhatIsDue) {
  Arena arena = after_a_hit();
  arena.world.set_user(arena['b'], 0xFEDC'BA98'7654'3200 + 'b');
  arena.world.kill(arena['b']);
  arena.world.remove(arena['a']);
  const std::vector<std::byte> snapshot = saved(arena.world);
  arena.run(2);
  const EntityId later = arena.add('c', still({body()}), 2, 0);

  ASSERT_TRUE(succeeds(arena.world.restore(snapshot))) << "a model added since does no harm";
  EXPECT_EQ(arena.info('b').user, 0xFEDC'BA98'7654'3200 + 'b');
  EXPECT_FALSE(arena.world.get(later));
  EXPECT_EQ(arena.run(2), "1: kill >b");
  EXPECT_EQ(arena.add('c', still({body()}), 2, 0), later);
}

TEST(Snapshot, FitsItsBoundAndNeedsItsSize) {
  const Arena arena = after_a_hit();
  const std::size_t size = arena.world.snapshot_size();
  EXPECT_LE(size, World::snapshot_bound(2, 1));
  EXPECT_EQ(World::snapshot_bound(0, 0), World().snapshot_size());
  std::vector<std::byte> bytes(size - 1, std::byte{7});
  EXPECT_TRUE(fails(arena.world.save(bytes), ErrorCode::buffer_too_small));
  EXPECT_EQ(bytes, std::vector<std::byte>(size - 1, std::byte{7}));
  bytes.resize(size + 100);
  EXPECT_EQ(*arena.world.save(bytes), size);
  EXPECT_TRUE(succeeds(after_a_hit().world.restore(bytes)));
}

TEST(Snapshot, AnyDamageIsRefusedAndChangesNothing) {
  Arena arena = after_a_hit();
  const std::vector<std::byte> good = saved(arena.world);
  arena.run(2);
  const std::vector<std::byte> before = saved(arena.world);
  for (std::size_t i = 0; i < good.size(); ++i) {
    std::vector<std::byte> flipped = good;
    flipped[i] ^= std::byte{1} << (i % 8);
    ASSERT_FALSE(arena.world.restore(flipped)) << i;
    ASSERT_TRUE(fails(arena.world.restore(std::span(good).first(i)), refused)) << i;
  }
  EXPECT_EQ(saved(arena.world), before);
}

TEST(Snapshot, OneWithATrueChecksumIsStillChecked) {
  RandomFight fight(3, random_fighters(3));
  for (int tick = 0; tick < 12; ++tick) fight.play_tick();
  const std::vector<std::byte> good = saved(fight.world);
  int refusals = 0;
  for (std::size_t i = world::checked_offset; i < good.size(); i += 5) {
    std::vector<std::byte> forged = good;
    forged[i] ^= std::byte{0xC1};
    world::seal_snapshot(forged);
    const std::vector<std::byte> before = saved(fight.world);
    if (fight.world.restore(forged)) {
      ASSERT_EQ(saved(fight.world), forged) << i;
      fight.world.step();
    } else {
      ++refusals;
      ASSERT_EQ(saved(fight.world), before) << i;
    }
  }
  EXPECT_GT(refusals, 50);
}

TEST(Snapshot, OtherModelsOptionsAndVersionsAreRefused) {
  std::vector<std::byte> snapshot = saved(after_a_hit().world);
  EXPECT_TRUE(fails(after_a_hit(11).world.restore(snapshot), refused, "other models"));
  EXPECT_TRUE(fails(World().restore(snapshot), refused, "other models"));
  EXPECT_TRUE(
      fails(after_a_hit(10, {.tick_rate = 30}).world.restore(snapshot), refused, "options"));
  snapshot[4] = std::byte{2};
  EXPECT_TRUE(fails(after_a_hit().world.restore(snapshot), ErrorCode::unsupported, "newer"));
}

TEST(Hash, SeesStateAndHitMemoryButNotUserData) {
  const std::uint64_t plain = after_a_hit().world.hash();
  const auto hash_after = [](auto change) {
    Arena arena = after_a_hit();
    change(arena.world, arena['b']);
    return arena.world.hash();
  };
  EXPECT_EQ(plain, hash_after([](World& world, EntityId id) { world.set_user(id, 5); }));
  EXPECT_NE(plain, hash_after([](World& world, EntityId id) { world.set_health(id, 5); }));
  EXPECT_NE(plain, hash_after([](World& world, EntityId id) { world.teleport(id, {30, 0.004}); }));
  EXPECT_NE(plain, hash_after([](World& world, EntityId) { world.set_team_hits(9, 0); }));

  const auto hash_of_pass_at = [](Fixed x) {
    Arena arena;
    arena.add('a', still({fist()}, {}), 1, 0);
    arena.add('b', still({body()}), 2, x);
    arena.step();
    arena.world.teleport(arena['b'], {});
    return arena.world.hash();
  };
  EXPECT_EQ(hash_of_pass_at(200), hash_of_pass_at(300));
  EXPECT_NE(hash_of_pass_at(30), hash_of_pass_at(300));
}

}  // namespace
}  // namespace hitspark::test
