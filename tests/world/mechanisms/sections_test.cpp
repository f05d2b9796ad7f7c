// The sections of a snapshot.
#include "world/arena.hpp"
#include "world/busy_scene.hpp"
#include "world/saved_state.hpp"
#include "world/snapshot_bytes.hpp"

namespace hitspark::test {
namespace {

using Bytes = std::vector<std::byte>;

// Where the sections begin: after the slots, the entities and the memos.
std::size_t sections_offset(const Bytes& bytes) {
  world::SavedWorld head;
  world::ByteReader read{bytes.data() + world::envelope_size};
  head.fields(read);
  return static_cast<std::size_t>(read.at - bytes.data()) + head.slots * sizeof(std::uint32_t) +
         head.entities * world::saved_size<world::SavedEntity>() +
         head.memos * world::saved_size<world::SavedMemo>();
}

std::vector<std::uint32_t> tags_in(const Bytes& bytes) {
  std::vector<std::uint32_t> tags;
  for (world::ByteReader read{bytes.data() + sections_offset(bytes)};
       read.at != bytes.data() + bytes.size();) {
    std::uint64_t size = 0;
    read(tags.emplace_back(), size);
    read.at += size;
  }
  return tags;
}

TEST(Sections, AreWrittenOnlyWhenTheyHoldSomething) {
  EXPECT_EQ(tags_in(saved(busy_scene())), (std::vector<std::uint32_t>{2, 3, 4, 5, 6, 7, 8}));
  EXPECT_TRUE(tags_in(saved(World())).empty());
  EXPECT_EQ(saved(World())[4], std::byte{1});
}

TEST(Sections, ARestoredWorldStepsAsTheOriginalDoes) {
  World original = busy_scene();
  World copy = busy_stage();
  ASSERT_TRUE(succeeds(copy.restore(saved(original))));
  std::size_t events = 0;
  for (int tick = 0; tick < 12; ++tick) {
    ASSERT_EQ(copy.hash(), original.hash()) << tick;
    ASSERT_EQ(saved(copy), saved(original)) << tick;
    for (World* world : {&original, &copy}) {
      crack_whip(*world, {0, 1}, 12 * tick - 10);
      world->move({1, 1}, world->get({1, 1})->position + Vec{tick, 3});
    }
    const std::size_t count = original.step().size();
    ASSERT_EQ(copy.step().size(), count) << tick;
    events += count;
  }
  EXPECT_GT(events, 20U);
}

TEST(Sections, ARestoreUndoesAllThatCameAfterTheSave) {
  World world = busy_scene();
  World plain = busy_stage();
  for (const int x : {0, 50}) ASSERT_TRUE(plain.spawn({.model = {1}, .position = {x}}));
  ASSERT_TRUE(succeeds(world.restore(saved(plain))));
  EXPECT_EQ(world.hash(), plain.hash());
  EXPECT_EQ(saved(world), saved(plain));
}

TEST(Sections, TheHashSeesEach) {
  const std::function<void(World&)> changes[] = {
      [](World& world) {
        crack_whip(world, {0, 1}, -59);
      },
      [](World& world) { world.set_tile(6, 1, 0); },
      [](World& world) {
        world.hurt({0, 1}, {0});
      },
      [](World& world) {
        world.set_pause({1, 1}, 3);
      },
      [](World& world) {
        world.new_swing({0, 1});
      },
      [](World& world) {
        world.teleport({0, 1}, {60, 64});
      },
      [](World& world) { world.set_level(std::nullopt); }};
  for (const auto& change : changes) {
    World world = busy_scene();
    change(world);
    EXPECT_NE(world.hash(), busy_scene().hash()) << &change - changes;
  }
}

TEST(Sections, AForgedOneIsRefusedOrCanBeSavedAgainAndPlayed) {
  World world = busy_scene();
  const Bytes good = saved(world);
  int refusals = 0;
  for (std::size_t i = sections_offset(good); i < good.size(); ++i) {
    for (const std::byte flip : {std::byte{0x01}, std::byte{0x05}, std::byte{0xC2}}) {
      Bytes forged = good;
      forged[i] ^= flip;
      world::seal_snapshot(forged);
      ASSERT_TRUE(succeeds(world.restore(good)));
      if (!world.restore(forged)) {
        ++refusals;
        ASSERT_EQ(saved(world), good) << i;
        continue;
      }
      const Bytes accepted = saved(world);
      const std::uint64_t hash = world.hash();
      world.step();
      const std::uint64_t next_hash = world.hash();
      ASSERT_TRUE(succeeds(world.restore(accepted))) << i;
      ASSERT_TRUE(saved(world) == accepted && world.hash() == hash) << i;
      world.step();
      ASSERT_EQ(world.hash(), next_hash) << i;
      ASSERT_TRUE(succeeds(world.restore(saved(world)))) << i;
    }
  }
  EXPECT_GT(refusals, 300);
}

TEST(Sections, AnotherLevelAndAnUnknownSectionAreNamed) {
  Bytes bytes = saved(busy_scene());
  World world = busy_stage();
  world.set_level(*Level::from_rows({"#"}, 32, 32));
  EXPECT_TRUE(fails(world.restore(bytes), ErrorCode::bad_snapshot, "another level"));
  bytes[sections_offset(bytes)] = std::byte{99};
  world::seal_snapshot(bytes);
  EXPECT_TRUE(fails(busy_stage().restore(bytes), ErrorCode::unsupported, "section 99"));
}

// Only a forged snapshot gets there in the time of a test.
TEST(Sections, DefaultKeysKeepTheOrderOfSpawningPastTheirLast) {
  World world = busy_stage();
  Bytes bytes = saved(world);
  world::SavedWorld head;
  head.fields(world::ByteReader{bytes.data() + world::envelope_size});
  head.spawned = UINT32_MAX;
  head.fields(world::ByteWriter{bytes.data() + world::envelope_size});
  world::seal_snapshot(bytes);
  ASSERT_TRUE(succeeds(world.restore(bytes)));

  std::vector<EntityId> ids{*world.spawn({.model = {1}}), *world.spawn({.model = {1}})};
  EXPECT_EQ(tags_in(saved(world)), (std::vector<std::uint32_t>{1, 2, 8}));
  World copy = busy_stage();
  ASSERT_TRUE(succeeds(copy.restore(saved(world))));
  ids.push_back(*copy.spawn({.model = {1}}));
  EXPECT_TRUE(std::ranges::equal(copy.entities(), ids));
}

}  // namespace
}  // namespace hitspark::test
