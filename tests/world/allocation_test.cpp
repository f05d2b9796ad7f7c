// Counts every allocation of the program, to show that a running game makes none.
#include <cstdlib>
#include <new>

#include "support/random_shapes.hpp"
#include "world/arena.hpp"
#include "world/busy_scene.hpp"

namespace {
std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(size == 0 ? 1 : size)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  if (void* block = std::aligned_alloc(static_cast<std::size_t>(alignment), size)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

namespace hitspark::test {
namespace {

TEST(Allocation, IsCounted) {
  const std::size_t before = allocations;
  const World world;
  EXPECT_GT(allocations, before);
}

TEST(Allocation, NoneInAWarmStepSaveOrRestore) {
  Random random(1);
  World world;
  const auto zone = [&](Role role) { return Zone{role, random_shape(random, 30, true)}; };
  for (int i = 0; i < 12; ++i) {
    const Attack attack{.damage = 9,
                        .knockdown = 1,
                        .blast = true,
                        .counter = i % 4 == 0,
                        .clash = i % 3 == 0,
                        .priority = i % 2,
                        .max_targets = i % 3,
                        .self_destruct = i == 5,
                        .repeat = i % 5,
                        .pause = 1,
                        .immunity = i % 2};
    const ModelDef def = moving({{3, {zone(Role::attack), zone(Role::body), zone(Role::push)}},
                                 {2, {zone(Role::body), zone(Role::guard), zone(Role::sensor)}}},
                                attack, true);
    const ModelId model = *world.add(*Model::create(def));
    for (int copy = 0; copy < 4; ++copy) {
      ASSERT_TRUE(world.spawn({.model = model,
                               .team = copy,
                               .position = {random.between(0, 200)},
                               .health = 60,
                               .swept = copy == 0}));
    }
  }
  const ModelId bullet = *world.add(*Model::create(still({fist(0, 2)}, {.self_destruct = true})));
  const EntityId crowd = *world.spawn({.model = bullet, .team = 9, .crowd = true});
  std::vector<float> xs;
  std::vector<std::uint32_t> keys;
  for (std::uint32_t i = 0; i < 600; ++i) {
    xs.push_back(static_cast<float>(i) - 30);
    keys.push_back(i);
  }

  std::vector<std::byte> start = saved(world);
  std::vector<std::byte> buffer(World::snapshot_bound(50, 5000));
  std::size_t events = 0;
  bool all_succeeded = true;
  const auto play = [&] {
    all_succeeded &= static_cast<bool>(world.restore(start));
    for (int tick = 0; tick < 20; ++tick) {
      world.set_crowd(crowd,
                      {.count = xs.size(), .x = xs.data(), .y = xs.data(), .key = keys.data()});
      events += world.step().size();
      all_succeeded &= world.save(buffer) && world.restore(buffer);
    }
  };
  play();
  const std::size_t warm = allocations;
  play();
  EXPECT_EQ(allocations, warm);
  EXPECT_TRUE(all_succeeded);
  EXPECT_GT(events, 200U);
}

TEST(Allocation, NoneWithProposalsOwnZonesALevelAndEverySection) {
  World world = busy_scene();
  world.record_normals(true);
  const std::vector<std::byte> start = saved(world);
  std::vector<std::byte> buffer(10'000);
  std::vector<Found> found;
  std::size_t events = 0;
  bool all_succeeded = true;
  const auto play = [&] {
    all_succeeded &= static_cast<bool>(world.restore(start));
    for (int tick = 0; tick < 12; ++tick) {
      crack_whip(world, {0, 1}, 12 * tick - 10);
      world.move({1, 1}, world.get({1, 1})->position + Vec{tick - 4, 3});
      world.hurt({1, 1}, {1});
      all_succeeded &= world.carve(*place(Circle{tick * 20, 90, 1})) && world.save(buffer) &&
                       world.restore(buffer);
      for (Proposal& hit : world.begin_step()) hit.damage = 2;
      world.find_along(Ray{{0, 50}, {300, 50}}, {.solids = 1}, found);
      events += world.finish_step().size();
    }
  };
  play();
  const std::size_t warm = allocations;
  play();
  EXPECT_EQ(allocations, warm);
  EXPECT_TRUE(all_succeeded);
  EXPECT_GT(events, 20U);
}

// With no allocation at all, memory cannot have grown.
TEST(Allocation, MemoryStaysFlatAsBulletsSpawnHitAndDie) {
  World world;
  const Attack pierce{.max_targets = 2, .self_destruct = true};
  const ModelId bullet = *world.add(*Model::create(still({fist(0, 0)}, pierce)));
  const ModelId post = *world.add(*Model::create(still({body(-1, 1)})));
  for (const int x : {0, 10}) ASSERT_TRUE(world.spawn({.model = post, .team = 2, .position = {x}}));

  EntityId previous;
  std::size_t kills = 0;
  const auto play = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      if (previous) world.move(previous, {10, 0});
      previous = *world.spawn({.model = bullet, .team = 1});
      for (const Event& event : world.step()) kills += event.kind == EventKind::kill ? 1 : 0;
    }
  };
  play(10);
  const std::size_t warm = allocations;
  const std::size_t size = world.snapshot_size();
  kills = 0;
  play(100'000);
  EXPECT_EQ(allocations, warm);
  EXPECT_EQ(world.snapshot_size(), size);
  EXPECT_EQ(kills, 100'000U);
}

TEST(Allocation, NoneInAWarmDetect) {
  const Model model = *Model::from_zones({body(), fist()});
  std::vector<Fixed> xs(2000);
  for (std::size_t i = 0; i < xs.size(); ++i) xs[i] = 7 * i;
  Detector detector;
  std::size_t pairs = 0;
  const auto search = [&] {
    for (const std::size_t attackers : {3, 2000}) {
      for (const std::size_t targets : {3, 2000}) {
        pairs += detector
                     .detect(model, {attackers, xs.data(), xs.data()}, model,
                             {targets, xs.data(), xs.data()})
                     ->size();
      }
    }
  };
  search();
  const std::size_t warm = allocations;
  search();
  EXPECT_EQ(allocations, warm);
  EXPECT_GT(pairs, 2000U);
}

}  // namespace
}  // namespace hitspark::test
