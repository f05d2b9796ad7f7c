// Push zones that part in a plane.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

TEST(Parting, CirclesPartAlongTheLineBetweenThemByWeight) {
  Arena arena;
  arena.add('a', pusher(Circle{0, 0, 15}, 3, Axes::xy), {});
  arena.add('b', pusher(Circle{0, 0, 15}, 1, Axes::xy), {.position = {6, 8}});
  arena.step();
  EXPECT_EQ(arena.at('a'), (Vec{-3, -4}));
  EXPECT_EQ(arena.at('b'), (Vec{15, 20}));
}

TEST(Parting, GoesByTrueShapes) {
  const Point wedge[] = {{0, 0}, {20, 0}, {0, 20}};
  Arena arena;
  arena.add('a', pusher(*Polygon::create(wedge), 1, Axes::xy), {});
  arena.add('b', pusher(Box{0, 0, 9, 9}, 1, Axes::xy), {.position = {11, 11}});
  arena.step();
  EXPECT_EQ(arena.at('a'), Vec{});
  arena.world.move(arena['b'], {6, 6});
  arena.step();
  EXPECT_NEAR(arena.at('a').x.to_double(), -2, 0.01);
  EXPECT_NEAR(arena.at('b').y.to_double(), 8, 0.01);
}

TEST(Parting, OnAFloorUsesDepthAndSparesJumpers) {
  ModelDef thug = pusher(Box{-12, -70, 12, 0}, 1, Axes::xz);
  thug.animations[0].frames[0].zones[0].depth = {-5, 5};
  Arena arena;
  arena.add('a', thug, {});
  arena.add('b', thug, {.position = {3, 0, 6}});
  arena.add('c', thug, {.position = {0, -70, 1}});
  arena.step();
  EXPECT_EQ(arena.at('a'), (Vec{0, 0, -2}));
  EXPECT_EQ(arena.at('b'), (Vec{3, 0, 8}));
  EXPECT_EQ(arena.at('c'), (Vec{0, -70, 1}));
}

TEST(Parting, AFixedZoneTakesTheOthersAxesAndStopsASweptOne) {
  Arena arena;
  arena.add('w', pusher(Box{-99, 50, 99, 52}, 0), {});
  arena.add('a', pusher(Circle{0, 0, 10}, 1, Axes::xy), {.swept = true});
  arena.move_by('a', {20, 160});
  arena.step();
  EXPECT_EQ(arena.at('a'), (Vec{20, 40}));
}

TEST(Parting, TwoLinesOnlyTouchEvenInAHeap) {
  Arena arena;
  arena.add('a', pusher(Box{0, 0, 0, 20}, 1, Axes::xy), {.position = {10, 0}});
  arena.add('b', pusher(Box{0, 0, 0, 20}, 1, Axes::xy), {.position = {10, 4}});
  arena.add('c', pusher(Box{0, -50, 40, 50}, 1, Axes::xy), {.position = {6, 0}});
  arena.step();
  EXPECT_EQ(arena.at('a'), (Vec{8, 0}));
  EXPECT_EQ(arena.at('b'), (Vec{8, 4}));
}

double deepest_overlap_after(int steps, int count, const Shape& shape) {
  World world;
  const ModelId model = *world.add(*Model::create(pusher(shape, 1, Axes::xy)));
  for (int i = 0; i < count; ++i) EXPECT_TRUE(world.spawn({.model = model}));
  for (; steps > 0; --steps) world.step();
  std::vector<Collider> placed;
  Fixed deepest;
  for (const EntityId id : world.entities()) {
    const Collider next = *place(shape, {.position = world.get(id)->position});
    for (const Collider& other : placed)
      deepest = std::max(deepest, separation(next, other).value_or(Separation{}).depth);
    placed.push_back(next);
  }
  return deepest.to_double();
}

TEST(Parting, AHundredAtOnePointPartWithinASecond) {
  for (const int count : {2, 3, 20, 100}) {
    EXPECT_LE(deepest_overlap_after(60, count, Circle{0, 0, 12}), 2) << count;
    EXPECT_LE(deepest_overlap_after(60, count, Box{-12, -70, 12, 0}), 2) << count;
  }
}

}  // namespace
}  // namespace hitspark::test
