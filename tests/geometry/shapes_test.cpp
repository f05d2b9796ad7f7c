// Making and placing shapes, and worked examples of the tests between them.
#include <gtest/gtest.h>

#include <cmath>

#include "geometry/drawing.hpp"
#include "geometry/placement.hpp"

namespace hitspark::test {
namespace {

constexpr auto invalid = ErrorCode::invalid_argument;
constexpr auto out_of_range = ErrorCode::out_of_range;

Shape placed(const Shape& shape, const Placement& at) {
  const Collider collider = *place(shape, at);
  return collider.shape();
}

TEST(Polygons, AreTheSameHoweverTheirOutlineIsGiven) {
  const Polygon square = *polygon_of({{0, 0}, {4, 0}, {4, 4}, {0, 4}});
  EXPECT_EQ(square.corners()[1], (Point{4, 0}));
  EXPECT_EQ(*polygon_of({{4, 4}, {4, 0}, {0, 0}, {0, 4}}), square);
  EXPECT_EQ(*polygon_of({{2, 0}, {4, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {2, 0}}), square);
  EXPECT_EQ(polygon_of({{1, 1}, {3, 3}, {0, 0}, {2, 2}})->corners().size(), 2U);
  EXPECT_EQ(polygon_of({{1, 1}, {1, 1}})->corners().size(), 1U);
}

TEST(Polygons, TakeACornerThatRoundingMovedOffItsEdge) {
  EXPECT_EQ(*polygon_of({{0, 0}, {10, 3.3}, {30, 9.9}, {0, 20}}),
            *polygon_of({{0, 0}, {30, 9.9}, {0, 20}}));
  Random random(3);
  const auto any = [&] { return random.between(-99'999, 99'999) / 1000.0; };
  for (int round = 0; round < 500; ++round) {
    const double x[] = {any(), any(), any()};
    const double y[] = {any(), any(), any()};
    std::vector<Point> corners;
    for (int i = 0; i < 3; ++i) {
      for (const double part : {0.0, 0.3, 0.5}) {
        corners.push_back(
            {x[i] + (x[(i + 1) % 3] - x[i]) * part, y[i] + (y[(i + 1) % 3] - y[i]) * part});
      }
    }
    ASSERT_TRUE(polygon_of(corners).ok()) << round;
  }
}

TEST(Polygons, AreRefusedByName) {
  EXPECT_TRUE(fails(polygon_of({{0, 0}, {4, 0}, {2, 2 - 3 * step}, {0, 4}}), invalid, "concave"));
  EXPECT_TRUE(fails(polygon_of({{0, 0}, {4, 4}, {4, 0}, {0, 4}}), invalid, "concave"));
  EXPECT_TRUE(fails(polygon_of({{0, 0}, {8, 0}, {4, 0}, {4, 4}}), invalid, "concave"));
  const auto star = polygon_of({{0, -10}, {6, 8}, {-10, -3}, {10, -3}, {-6, 8}});
  EXPECT_TRUE(fails(star, invalid, "crosses itself"));
  EXPECT_TRUE(fails(star, invalid, "concave"));
  EXPECT_TRUE(fails(polygon_of({}), out_of_range, "not 0"));
  EXPECT_TRUE(fails(polygon_of(std::vector<Point>(17)), out_of_range, "not 17"));
  EXPECT_TRUE(fails(polygon_of({{0, max_reach + step}}), out_of_range, "32000"));
}

TEST(Masks, ReadAnAlphaChannelAndTrimIt) {
  // Three RGBA pixels a row, and four bytes of padding.
  std::vector<std::uint8_t> rgba(3 * 16, 0);
  rgba[16 + 4 + 3] = 200;
  rgba[32 + 8 + 3] = 128;
  rgba[3] = 127;
  rgba[15] = 255;
  const Mask mask = *Mask::create({&rgba[3], 3, 3, 4, 16, 128}, 10, 20);
  EXPECT_EQ(mask, mask_of({"#.", ".#"}, 11, 21));
  EXPECT_NE(mask, mask_of({".#", "#."}, 11, 21));
  EXPECT_TRUE(mask.solid(12, 22));
  EXPECT_FALSE(mask.solid(12, 21) || mask.solid(INT32_MIN, INT32_MAX));
}

TEST(Masks, AreRefusedWithTheCause) {
  const std::uint8_t solid = 255;
  EXPECT_TRUE(fails(Mask::create({nullptr, 1, 1}), invalid, "null"));
  EXPECT_TRUE(fails(Mask::create({&solid, -1, 1}), invalid, "negative"));
  EXPECT_TRUE(fails(Mask::create({&solid, 8193, 1}), out_of_range, "8192"));
  EXPECT_TRUE(fails(Mask::create({&solid, 8, 8, 4, 8}), invalid, "row_stride"));
  EXPECT_TRUE(fails(Mask::create({&solid, 1, 1}, 32'000, 0), out_of_range, "32000"));
  EXPECT_TRUE(fails(Mask::create({&solid, 1, 1}, 0, INT32_MAX), out_of_range, "32000"));
  const Mask mask = *Mask::create({&solid, 1, 1}, 31'999, -32'000);
  EXPECT_TRUE(fails(place(mask, {.angle = 90}), ErrorCode::unsupported, "turned"));
  EXPECT_TRUE(fails(place(mask, {.scale = 2}), ErrorCode::unsupported, "scaled"));
  EXPECT_TRUE(succeeds(place(mask, {.angle = -720})));
}

TEST(Masks, StandOnWholePixelsAndMirror) {
  const Mask mask = mask_of({"##.", "..#"}, 1, 0);
  EXPECT_EQ(placed(mask, {.position = {2.5, -0.5}}), Shape(mask_of({"##.", "..#"}, 4, -1)));
  EXPECT_EQ(placed(mask, {.position = {0.49, 0}, .facing = Facing::left}),
            Shape(mask_of({".##", "#.."}, -4, 0)));
}

TEST(Masks, TouchEachOtherOnlyInASharedPixel) {
  const Mask dot = mask_of({"#"});
  EXPECT_EQ(contact(*place(dot), *place(dot)), (Vec{0.5, 0.5}));
  EXPECT_FALSE(overlaps(*place(dot), *place(dot, {.position = {1, 0}})));
  EXPECT_FALSE(overlaps(dot, dot, INT32_MAX, 0) || overlaps(dot, dot, 0, INT32_MIN));
  EXPECT_EQ(contact(*place(dot), *place(Circle{1, 1, 0})), (Vec{1, 1}));
}

TEST(Masks, WithNoPixelTouchNothing) {
  const Collider empty = *place(mask_of({".."}, 5, 5), {.position = {1, 1}, .motion = {3, 3}});
  EXPECT_EQ(empty.shape(), Shape(*Mask::create({})));
  for (const Shape& other : {Shape(Box{-9, -9, 9, 9}), Shape(mask_of({"###", "###", "###"}))}) {
    EXPECT_FALSE(overlaps(empty, *place(other)) || sweep(empty, *place(other)));
  }
}

TEST(Masks, ThatAreHollowMeetOnTheSideTheyFace) {
  const Mask gate = mask_of({"#..#"}, -2, 0);
  const Collider bar = *place(Box{-5, 0, 5, 1});
  EXPECT_EQ(contact(*place(gate), bar), (Vec{1.5, 0.5}));
  EXPECT_EQ(contact(*place(gate, {.facing = Facing::left}), bar), (Vec{-1.5, 0.5}));
}

TEST(Placing, StretchesScalesTurnsMirrorsAndMoves) {
  EXPECT_EQ(
      placed(
          Box{1, -1, 2, 2},
          {.position = {100, 200}, .facing = Facing::left, .angle = 90, .scale = 2, .length = 9}),
      Shape(Box{98, 202, 104, 220}));
  EXPECT_EQ(placed(Circle{10, 0, 3}, {.angle = 30, .scale = 0.5}),
            Shape(Circle{4.330127, 2.5, 1.5}));
  EXPECT_EQ(placed(Circle{31'000, 7, 0}, {.angle = 3'999'870}), Shape(Circle{7, -31'000, 0}));
  EXPECT_EQ(placed(Capsule{0, 0, step * 3, step * -4, 1}, {.length = 30'000}),
            Shape(Capsule{0, 0, 18'000, -24'000, 1}));
  EXPECT_EQ(placed(Capsule{1, 2, 1, 2, 1}, {.length = 5}), Shape(Capsule{1, 2, 6, 2, 1}));
  EXPECT_EQ(placed(Box{-1, -1, 1, 1}, {.angle = 45}),
            Shape(*polygon_of({{0, -1.4142}, {1.4142, 0}, {0, 1.4142}, {-1.4142, 0}})));
}

TEST(Placing, NamesWhatIsWrong) {
  const Box box{0, 0, 10, 10};
  EXPECT_TRUE(fails(place(Box{1, 0, 0, 0}), invalid, "left <= right"));
  EXPECT_TRUE(fails(place(Circle{0, 0, -step}), invalid, "radius"));
  EXPECT_TRUE(fails(place(Capsule{NAN, 0, 0, 0, 0}, {.scale = 0}), out_of_range, "32000"));
  EXPECT_TRUE(fails(place(Circle{31'999, 0, 1 + step}), out_of_range, "32000"));
  EXPECT_TRUE(
      fails(place(box, {.position = {0, 0, max_position + step}}), out_of_range, "position"));
  EXPECT_TRUE(fails(place(box, {.depth = {1, 0}}), invalid, "depth"));
  EXPECT_TRUE(fails(place(box, {.depth = {0, 32'001}}), out_of_range, "depth"));
  EXPECT_TRUE(fails(place(box, {.angle = NAN}), out_of_range, "angle"));
  EXPECT_TRUE(fails(place(box, {.scale = -1}), invalid, "scale"));
  EXPECT_TRUE(fails(place(box, {.scale = 3201}), out_of_range, "32000"));
  EXPECT_TRUE(fails(place(box, {.length = -1}), invalid, "length"));
  EXPECT_TRUE(fails(place(Circle{}, {.length = 1}), invalid, "box or a capsule"));
  EXPECT_TRUE(fails(place(box, {.motion = {-32'001, 0}}), out_of_range, "motion"));
  const Fixed most = max_position;
  EXPECT_TRUE(fails(place(Capsule{most, most, -most, -most, most}, {.scale = most, .length = most}),
                    out_of_range, "32000"));
  EXPECT_TRUE(succeeds(place(box, {.position = {most, -most}, .angle = 45, .scale = 3200})));
}

TEST(Placing, KeepsPolygonsConvexAndBoundsTrue) {
  Random random(4);
  int refused = 0;
  for (int round = 0; round < rounds(1000); ++round) {
    const Shape shape = random_shape(random, round % 5, random.pick({step * 5, max_reach}));
    Placement at{.position = {random.fixed(-9, 9), random.fixed(-9, 9)},
                 .facing = random.pick({Facing::left, Facing::right}),
                 .angle = random_number(random, 270),
                 .scale = random.pick({Fixed(1), random.fixed(0, 2)})};
    if (random.one_in(4)) at.length = random.fixed(0, 100);
    const auto collider = place(shape, at);
    const std::optional<Box> bounds = geometry::placed_bounds(shape, at);
    ASSERT_EQ(bounds, collider ? std::optional(collider->bounds()) : std::nullopt);
    refused += collider ? 0 : 1;
    const auto* polygon = collider ? std::get_if<Polygon>(&collider->shape()) : nullptr;
    if (polygon == nullptr) continue;
    // Turning may have taken a corner beyond the reach that `create` allows.
    const auto again = Polygon::create(polygon->corners());
    ASSERT_TRUE(again ? *again == *polygon : again.error().code == out_of_range);
  }
  EXPECT_GT(refused, 100);
}

TEST(Contact, OfBoxesIsTheCentreOfTheirOverlapCutTowardZero) {
  for (const Facing facing : {Facing::right, Facing::left}) {
    const Collider a = *place(Box{0, -9, step * 5, 0}, {.facing = facing, .depth = {-1, step}});
    const Collider b =
        *place(Box{step * 2, -step * 3, 9, 9}, {.facing = facing, .depth = {-step * 4, 1}});
    EXPECT_EQ(contact(a, b), (Vec{facing == Facing::right ? step * 3 : step * -3, -step, -step}));
  }
}

TEST(Contact, IsWhereASparkBelongs) {
  const Collider wall = *place(Box{10, -10, 20, 10});
  EXPECT_EQ(contact(*place(Circle{0, 0, 6}), *place(Circle{6, 8, 4})), (Vec{3.6, 4.8}));
  EXPECT_EQ(contact(*place(Circle{0, 0, 50}), *place(Circle{6, 8, 4})), (Vec{6, 8}));
  EXPECT_EQ(contact(*place(Circle{8, 3, 4}), wall), (Vec{10, 3}));
  EXPECT_EQ(contact(*place(Capsule{0, 0, 99, 0, 1}), wall), (Vec{15, 0}));
  EXPECT_EQ(contact(*place(Capsule{9, 4, 9, 50, 1}), wall), (Vec{10, 7}));
  EXPECT_EQ(contact(*place(Circle{2.25, 1.25, 1}), *place(mask_of({"####", "####", "####"}))),
            (Vec{2.25, 1.25}));
}

TEST(Reach, EndsExactlyAtTheEdgeEitherWay) {
  for (const Facing facing : {Facing::right, Facing::left}) {
    const auto hits_body_from = [&](Fixed x) {
      return overlaps(*place(Box{0, 0, 100, 9}, {.facing = facing}),
                      *place(Box{x, 0, 150, 9}, {.facing = facing}));
    };
    EXPECT_TRUE(hits_body_from(100));
    EXPECT_FALSE(hits_body_from(100 + step) || hits_body_from(100.5) || hits_body_from(101));
  }
}

TEST(Sweep, FindsATargetThatNeitherEndOverlaps) {
  const Collider bullet = *place(Circle{0, 0, 1}, {.position = {30, 0}, .motion = {30, 0}});
  const std::vector<Shape> targets{Box{14, -5, 16, 5}, Circle{15, 0, 1}, Capsule{15, -5, 15, 5, 1},
                                   *polygon_of({{14, 0}, {16, -5}, {16, 5}}),
                                   mask_of({"##", "##"}, 14, -1)};
  for (const Shape& target : targets) {
    EXPECT_FALSE(overlaps(bullet, *place(target)));
    EXPECT_EQ(sweep(bullet, *place(target)), (Impact{13 * end_of_tick / 30, {14, 0}}));
  }
}

TEST(Sweep, FindsATouchOfNoDuration) {
  const auto shot = [](Fixed y, Fixed z) {
    return sweep(*place(Circle{}, {.position = {20'000, y, z}, .motion = {30'000, 0, 3}}),
                 *place(Circle{0, 5, 5}));
  };
  EXPECT_EQ(shot(0, 2), (Impact{end_of_tick / 3, {}}));
  EXPECT_FALSE(shot(-step, 2) || shot(0, 2 + step) || shot(0, 2 - step));
}

TEST(Sweep, TakesNoMaskThroughADiagonalLine) {
  const Collider line = *place(mask_of({"...#", "..#.", ".#..", "#..."}));
  const Collider dot = *place(mask_of({"#"}), {.position = {3, 3}, .motion = {3, 3}});
  EXPECT_EQ(geometry::sweep_time(dot, line), end_of_tick / 2);
}

TEST(Sweep, LetsMasksSlideSideBySide) {
  const Mask bar = mask_of({"####"});
  EXPECT_FALSE(sweep(*place(bar, {.position = {9, 1}, .motion = {18, 0.25}}), *place(bar)));
}

}  // namespace
}  // namespace hitspark::test
