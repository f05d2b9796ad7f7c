// Making, moving and animating entities.
#include <cmath>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

// The frame that each of the next steps tests.
std::string frames_shown(Arena& arena, int steps) {
  std::string shown;
  for (; steps > 0; --steps, arena.step()) shown += std::to_string(arena.info('a').frame);
  return shown;
}

std::string frames_shown(const ModelDef& model, int steps, int tick_rate = 60) {
  Arena arena({.tick_rate = tick_rate});
  arena.add('a', model, {});
  return frames_shown(arena, steps);
}

TEST(Animation, StaysOnItsLastFrame) {
  Arena arena;
  arena.add('a', moving({{2}, {0}, {1}}), {});
  EXPECT_EQ(frames_shown(arena, 2), "00");
  EXPECT_FALSE(arena.info('a').finished);
  EXPECT_EQ(frames_shown(arena, 1), "2");
  EXPECT_TRUE(arena.info('a').finished);
  EXPECT_EQ(frames_shown(arena, 2), "22");
}

TEST(Animation, LoopsBetweenItsMarks) {
  ModelDef model = moving({{1}, {2}, {1}, {1}}, {}, true);
  EXPECT_EQ(frames_shown(model, 7), "0112301");
  model.animations[0].loop_start = 1;
  model.animations[0].loop_end = 3;
  EXPECT_EQ(frames_shown(model, 8), "01121121");
  EXPECT_EQ(frames_shown(moving({{1}, {forever}, {1}}, {}, true), 4), "0111");
  EXPECT_EQ(frames_shown(moving({{0}, {0}}, {}, true), 3), "111");
}

TEST(Animation, ALoopOfAnotherRateNeverDrifts) {
  ModelDef model = moving({{7}, {7}}, {}, true);
  model.tick_rate = 200;
  const std::string shown = frames_shown(model, 2000);
  int frame = 0;
  for (int step = 0; step < 2000; ++step) {
    // Frame n begins on the step nearest to 2.1 n, and on the later of two.
    if (step == (21 * (frame + 1) + 5) / 10) ++frame;
    ASSERT_EQ(shown[step], '0' + frame % 2) << step;
  }
}

TEST(Animation, AttackTimesFollowTheTickRate) {
  Arena arena({.tick_rate = 120});
  arena.add('a', still({fist()}, {.repeat = 3}), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(8), "0: hit a>b; 6: hit a>b");
}

TEST(Animation, AGapTooShortToSeeStillPartsTwoSwings) {
  ModelDef model = moving({{10, {fist()}}, {1}, {10, {fist()}}});
  model.tick_rate = 200;
  Arena arena;
  arena.add('a', model, 1, 0);
  arena.add('b', still({body()}), 2, 30);
  arena.add('c', moving({{2, {fist()}}, {0}, {2, {fist()}}}), 1, 0);
  EXPECT_EQ(arena.run(8), "0: hit a>b, hit c>b; 2: hit c>b; 3: hit a>b");
}

TEST(Animation, FlipsByTheClockAndNeverWhenHeld) {
  Arena arena;
  const EntityId id = arena.add('a', moving({{2, {}, true}, {1, {}, true}, {9}}), {});
  arena.step();
  EXPECT_EQ(arena.info('a').facing, Facing::left);
  arena.run(5);
  EXPECT_EQ(arena.info('a').facing, Facing::right);
  arena.world.play(id, 0);
  for (const int frame : {0, 1}) {
    arena.world.set_frame(id, frame);
    EXPECT_EQ(frames_shown(arena, 3), std::string(3, static_cast<char>('0' + frame)));
    EXPECT_EQ(arena.info('a').facing, Facing::right);
  }
}

TEST(Entities, TurnScaleAndStretch) {
  Zone beam{Role::attack, Capsule{0, 0, 10, 0, 1}};
  beam.stretches = true;
  Arena arena;
  const EntityId laser = arena.add('a', still({beam}, {.repeat = 1}), 1, 0);
  arena.add('b', still({{Role::body, Circle{}}}), {.team = 2, .position = {0, 102}});
  ASSERT_TRUE(succeeds(arena.world.set_angle(laser, 90)));
  ASSERT_TRUE(succeeds(arena.world.set_length(laser, 50)));
  EXPECT_EQ(arena.step(), "");
  ASSERT_TRUE(succeeds(arena.world.set_scale(laser, 2)));
  EXPECT_EQ(arena.step(), "hit a>b");
  EXPECT_TRUE(fails(arena.world.set_length(laser, 16'000), ErrorCode::out_of_range, "32000"));
  EXPECT_TRUE(succeeds(arena.world.set_length(laser, 15'999)));
  ASSERT_TRUE(succeeds(arena.world.set_length(laser, std::nullopt)));
  EXPECT_EQ(arena.step(), "");
}

TEST(Entities, UpdateMovesManyOrNone) {
  ModelDef model = moving({{1}, {1, {fist()}}});
  model.animations.push_back({"kick", {{1, {fist()}}}});
  Arena arena;
  const EntityId ids[] = {arena.add('a', model, 1, 0), arena.add('b', still({body()}), 2, 0)};
  float xs[] = {100, 70};
  const float ys[] = {5, 5};
  const bool left[] = {true, false};
  int frames[] = {1, 0};
  const Crowd values{.count = 2, .x = xs, .y = ys, .frame = frames, .facing = left};
  ASSERT_TRUE(succeeds(arena.world.update(ids, values)));
  EXPECT_EQ(arena.run(2), "0: hit a>b");
  ASSERT_TRUE(succeeds(arena.world.update(ids, values)));
  EXPECT_EQ(arena.run(1), "");
  frames[0] = 2;
  ASSERT_TRUE(succeeds(arena.world.update(ids, values)));
  EXPECT_EQ(arena.run(1), "3: hit a>b");

  const std::uint64_t before = arena.world.hash();
  xs[0] = 1;
  frames[1] = 1;
  EXPECT_TRUE(
      fails(arena.world.update(ids, values), ErrorCode::out_of_range, "member 1: its model"));
  frames[1] = 0;
  xs[1] = std::nanf("");
  EXPECT_TRUE(
      fails(arena.world.update(ids, values), ErrorCode::out_of_range, "member 1: a position"));
  EXPECT_EQ(arena.world.hash(), before);
}

TEST(Entities, UpdateAgreesWithSingleCalls) {
  Arena bulk;
  Arena single;
  std::vector<EntityId> ids;
  std::vector<Fixed> xs;
  for (Arena* arena : {&bulk, &single}) {
    const ModelId model = *arena->world.add(*Model::create(still({body()})));
    ids.clear();
    for (int i = 0; i < 700; ++i) ids.push_back(*arena->world.spawn({.model = model}));
  }
  for (const EntityId id : ids) {
    xs.emplace_back(id.slot * 100);  // The later ones go too far for a sweep.
    single.world.move(id, {xs.back(), xs.back()});
  }
  ASSERT_TRUE(succeeds(bulk.world.update(ids, {.count = 700, .x = xs.data(), .y = xs.data()})));
  EXPECT_EQ(saved(bulk.world), saved(single.world));
}

TEST(Entities, ABadCallChangesNothing) {
  const std::uint8_t pixel = 255;
  Arena arena;
  const EntityId id = arena.add('a', still({{Role::body, *Mask::create({&pixel, 1, 1})}}), 1, 0);
  const EntityId crowd = arena.add('c', still({fist()}), {.crowd = true});
  World& world = arena.world;
  const std::vector<std::byte> before = saved(world);
  const ModelId model{1};
  constexpr ErrorCode range = ErrorCode::out_of_range;

  EXPECT_TRUE(fails(world.spawn({}), ErrorCode::not_found, "model"));
  EXPECT_TRUE(fails(world.spawn({.model = model, .team = 64}), range, "team is 64"));
  EXPECT_TRUE(fails(world.spawn({.model = model, .position = {0, 4'000'001}}), range));
  EXPECT_TRUE(fails(world.spawn({.model = model, .animation = "x"}), ErrorCode::not_found, "idle"));
  EXPECT_TRUE(fails(world.spawn({.model = model, .health = -1}), range, "health"));
  EXPECT_TRUE(fails(world.spawn({.model = model, .owner = {7, 1}}), ErrorCode::stale_id));
  EXPECT_TRUE(fails(world.move(id, {std::nan(""), 0}), range));
  EXPECT_TRUE(fails(world.teleport(id, {0, 0, 1e30}), range));
  EXPECT_TRUE(fails(world.move({}, {}), ErrorCode::stale_id));
  EXPECT_TRUE(fails(world.move(crowd, {}), ErrorCode::invalid_argument, "crowd"));
  EXPECT_TRUE(fails(world.set_crowd(id, {}), ErrorCode::invalid_argument, "crowd"));
  EXPECT_TRUE(fails(world.play(id, 1), range));
  EXPECT_TRUE(fails(world.set_frame(id, -1), range));
  EXPECT_TRUE(fails(world.set_angle(id, 5), ErrorCode::unsupported, "mask"));
  EXPECT_TRUE(fails(world.set_scale(id, 2), ErrorCode::unsupported, "mask"));
  EXPECT_TRUE(fails(world.set_length(id, 2), ErrorCode::invalid_argument, "stretches"));
  EXPECT_TRUE(fails(world.set_team_hits(-1, 0), range));
  EXPECT_TRUE(fails(World::create({.tick_rate = 0}), range));
  EXPECT_EQ(saved(world), before);
}

TEST(Entities, ZonesAreListedAsTheStepTestedThem) {
  Arena arena;
  arena.add('a', moving({{1, {body(), fist()}}, {1}}), 1, 100, Facing::left);
  arena.world.record_zones(true);
  arena.step();
  arena.world.move(arena['a'], {});
  const std::span<const PlacedZone> zones = arena.world.zones();
  ASSERT_EQ(zones.size(), 2U);
  EXPECT_EQ(zones[1].role, Role::attack);
  EXPECT_EQ(zones[1].entity, arena['a']);
  EXPECT_EQ(zones[1].collider.bounds(), (Box{60, -10, 90, 10}));
  arena.step();
  EXPECT_TRUE(arena.world.zones().empty());
}

}  // namespace
}  // namespace hitspark::test
