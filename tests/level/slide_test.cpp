#include <gtest/gtest.h>

#include "level/random_level.hpp"

namespace hitspark::test {
namespace {

using level::View;

Vec slid(const View& view, const Shape& shape, Vec from, Vec by,
         level::Touches* touches = nullptr) {
  return from +
         vec_of(view.slide(*place(shape, {.position = from}), xy(by), all_categories, touches));
}

const Box hero{-4, -12, 4, 0};

TEST(Slides, LandRunAlongTheFloorAndStopAtAWall) {
  const View view(*Level::from_rows({".......#", ".......#", "########"}, 8, 8));
  for (const Shape& shape : {Shape(hero), Shape(Circle{0, -4, 4})}) {
    level::Touches touches;
    EXPECT_EQ(slid(view, shape, {5, 13}, {30.3, 7}), (Vec{35.3, 16}));
    EXPECT_EQ(slid(view, shape, {5, 13}, {1'000'000, 300'000}, &touches), (Vec{52, 16}));
    ASSERT_EQ(touches.view().size(), 2U);
    EXPECT_EQ(touches.view()[0].normal, upward);
    EXPECT_EQ(touches.view()[1].normal, leftward);
  }
}

TEST(Slides, PassThroughAGapOfJustTheirSize) {
  const View view(*Level::from_rows({"####", "....", "####"}, 12, 12));
  EXPECT_EQ(slid(view, hero, {-10, 24}, {70, 0}), (Vec{60, 24}));
  EXPECT_EQ(slid(view, hero, {6, 24}, {30, 2}), (Vec{36, 24}));
}

TEST(Slides, ClimbASlopeOfTiles) {
  for (const bool one_way : {false, true}) {
    const View view(*Level::create(
        {.grid = {6, 3, 16, 8},
         .tiles = {0, 0, 2, 1, 1, 1, 0, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
         .kinds = {{{{.shape = Box{0, 0, 16, 8}, .one_way = one_way}}},
                   {{{.shape = *polygon_of({{0, 8}, {16, 0}, {16, 8}}), .one_way = one_way}}}}}));
    for (const Shape& shape : {Shape(hero), Shape(Circle{0, -4, 4})}) {
      Vec at{6, 16};
      for (int tick = 0; tick < 50; ++tick) at = slid(view, shape, at, {1.7, 0.6});
      EXPECT_GT(at.x, 60) << one_way << shape.index();
      EXPECT_EQ(at.y, 0) << one_way << shape.index();
    }
  }
}

TEST(Slides, JumpThroughAPlatformAndStandOnIt) {
  const View view(*Level::create({.solids = {{.shape = Capsule{-20, 0, 20, 0}, .one_way = true}}}));
  EXPECT_EQ(slid(view, hero, {0, 30}, {0, -25}), (Vec{0, 5}));
  EXPECT_EQ(slid(view, hero, {0, 5}, {0, 10}), (Vec{0, 15}));
  EXPECT_EQ(slid(view, hero, {0, -5}, {3, 900}), (Vec{3, 0}));
}

TEST(Slides, GetOutOfAWallByAShortWay) {
  const View view(
      *Level::from_rows({"#.....", "#.....", "######", "######", "######", "######"}, 10, 10));
  EXPECT_EQ(slid(view, hero, {33, 23}, {}), (Vec{33, 20}));
  EXPECT_EQ(slid(view, hero, {13, 23}, {}), (Vec{14, 20}));
  EXPECT_EQ(slid(view, Circle{0, 0, 1}, {31, 34}, {2, 0}), (Vec{33, 19}));
}

TEST(Slides, NeverEndInsideOrBeyondAThinWall) {
  Random random(1);
  for (int round = 0; round < rounds(12); ++round) {
    // A ring of lines around the origin, with sharp corners both ways.
    LevelDef def;
    std::vector<Point> ring;
    for (int i = 0; i < 9; ++i) {
      const Fixed reach = random.fixed(20, 70);
      ring.push_back({cos(40 * i, reach), sin(40 * i, reach)});
    }
    for (int i = 0; i < 9; ++i)
      def.solids.push_back(
          {Capsule{ring[i].x, ring[i].y, ring[(i + 1) % 9].x, ring[(i + 1) % 9].y}});
    const View view(*Level::create(def));
    const std::vector<Collider> walls = colliders_of(def);
    const Shape shape = round % 5 == 4 ? Circle{} : random_shape(random, round % 5, 6);
    Vec at;
    for (int tick = 0; tick < 60; ++tick) {
      const int speed = random.pick({1, 30, 50'000});
      at = slid(view, shape, at, {random.fixed(-speed, speed), random.fixed(-speed, speed)});
      const Collider there = *place(shape, {.position = at});
      ASSERT_LT(std::max({at.x, -at.x, at.y, -at.y}), 80) << round << " " << tick;
      for (const Collider& wall : walls) {
        ASSERT_EQ(separation(there, wall).value_or(Separation{}).depth, 0) << round << " " << tick;
      }
    }
  }
}

TEST(Slides, MatchALoopOverEverySolidMirrorAndEndFree) {
  Random random(2);
  for (int round = 0; round < rounds(15); ++round) {
    const LevelDef def = random_level(random);
    const View view(*Level::create(def));
    const View mirror(*Level::create(mirrored(def)));
    const EverySolid every(view, all_categories);
    const std::vector<Collider> solids = colliders_of(def);
    for (int i = 0; i < 30; ++i) {
      SCOPED_TRACE(testing::Message() << round << " " << i);
      const Traveller traveller(random);
      const Collider start = traveller.placed();
      const Xy by = xy(start.motion());
      const Xy moved = view.slide(start, by, all_categories);
      ASSERT_EQ(vec_of(moved), vec_of(level::slide(every, start, by, nullptr)));
      ASSERT_EQ(vec_of(mirror.slide(*place(traveller.shape, mirrored(traveller.at)), {-by.x, by.y},
                                    all_categories)),
                mirrored(vec_of(moved)));
      if (std::holds_alternative<Mask>(start.shape())) continue;
      const Collider end = *place(start.shape(), {.position = vec_of(moved)});
      for (const Collider& solid : solids) {
        if (std::holds_alternative<Mask>(solid.shape())) continue;
        ASSERT_EQ(separation(end, solid).value_or(Separation{}).depth, 0);
      }
    }
  }
}

}  // namespace
}  // namespace hitspark::test
