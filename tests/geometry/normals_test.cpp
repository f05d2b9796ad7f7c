// Normals and separations whose values can be seen at a glance.
#include <gtest/gtest.h>

#include "geometry/drawing.hpp"
#include "geometry/penetration.hpp"

namespace hitspark::test {
namespace {

constexpr Normal up = Normal::from_raw(0, -Normal::one);
constexpr Normal leftward = Normal::from_raw(-Normal::one, 0);

TEST(Normals, ScaleProjectAndReflect) {
  const Normal slope = *contact_normal(*place(Circle{3, -4, 3}), *place(Circle{0, 0, 3}));
  EXPECT_EQ(slope * 10, (Vec{6, -8}));
  EXPECT_EQ(slope.dot({0, 5, 9}), -4);
  EXPECT_EQ(slope.reflect({0, 25, 9}), (Vec{24, -7, 9}));
}

TEST(Normals, PointAlongDepthWhereDepthMeetsLast) {
  const Collider coming = *place(Box{0, 0, 4, 4}, {.position = {0, 0, 5}, .motion = {1, 0, 10}});
  EXPECT_EQ(sweep_normal(coming, *place(Box{-9, -9, 9, 9})), Normal::from_raw(0, 0, -Normal::one));
}

TEST(Normals, FeelNoSeamBetweenTheRowsOfAMask) {
  const Collider wall = *place(mask_of(std::vector<std::string>(40, "########"), 0, -20));
  for (const Shape& shape : {Shape(Circle{}), Shape(Box{-1, -1, 0, 0}), Shape(Circle{-2, 0, 2})}) {
    for (int fall = -4; fall <= 4; ++fall) {
      const Collider shot = *place(shape, {.position = {2, fall}, .motion = {4, 2 * fall}});
      EXPECT_EQ(sweep_normal(shot, wall), leftward) << fall;
    }
    EXPECT_EQ(contact_normal(*place(shape, {.position = {0.5, 0.3}}), wall), leftward);
    EXPECT_EQ(separation(*place(shape, {.position = {2.5, 0.3}}), wall),
              (Separation{{-2.5 - step}, leftward, 2.5}));
  }
}

TEST(Separations, PartShapesThatOnlyTouch) {
  EXPECT_EQ(separation(*place(Box{0, -4, 4, 0}), *place(Box{-9, 0, 9, 9})),
            (Separation{{0, -step}, up, 0}));
}

TEST(Separations, SendAShapeBackwardWhereLeftAndRightAreEqual) {
  const Box tall{-2, -9, 2, 9};
  EXPECT_EQ(separation(*place(tall), *place(tall))->normal, leftward);
  EXPECT_EQ(separation(*place(tall, {.facing = Facing::left}), *place(tall))->normal, -leftward);
  EXPECT_EQ(separation(*place(Circle{0, 0, 2}), *place(Circle{0, 0, 3}))->normal, up);
}

TEST(Normals, OfBoxesAndCirclesNeedNoCollider) {
  Random random(4);
  for (int round = 0; round < 600; ++round) {
    const Facing facing = random.pick({Facing::left, Facing::right});
    const Collider a = *place(random_shape(random, round % 2, 3 * step), {.facing = facing});
    const Collider b = *place(random_shape(random, round % 2, 3 * step));
    if (!overlaps(a, b)) continue;
    using namespace geometry;
    ASSERT_EQ(contact_normal(a, b),
              round % 2 == 0 ? contact_normal(area_of(a.bounds()), area_of(b.bounds()), facing)
                             : contact_normal(disc_of(std::get<Circle>(a.shape())),
                                              disc_of(std::get<Circle>(b.shape()))));
  }
}

}  // namespace
}  // namespace hitspark::test
