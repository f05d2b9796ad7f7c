#include "geometry/outline.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "geometry/drawing.hpp"
#include "geometry/plane.hpp"

namespace hitspark::test {
namespace {

using geometry::Crossing;
using geometry::xy;

Result<std::vector<Polygon>> split_outline(const std::vector<Point>& corners, Crossing crossing) {
  geometry::OutlineBudget budget;
  return geometry::split_outline(corners, crossing, budget);
}

std::int64_t twice_the_area(std::span<const Point> corners) {
  std::int64_t sum = 0;
  Point before = corners.back();
  for (const Point corner : corners) {
    sum += cross(xy(before.x, before.y), xy(corner.x, corner.y));
    before = corner;
  }
  return std::abs(sum);
}

// By the even-odd rule. Nothing for a point within two steps of the outline.
std::optional<bool> encloses(const std::vector<Point>& corners, Point point) {
  bool inside = false;
  Point before = corners.back();
  for (const Point corner : corners) {
    if (overlaps(*place(Capsule{before.x, before.y, corner.x, corner.y}),
                 *place(Circle{point.x, point.y, 2 * step}))) {
      return std::nullopt;
    }
    const std::int64_t side = cross(xy(corner.x - before.x, corner.y - before.y),
                                    xy(point.x - before.x, point.y - before.y));
    if ((before.y <= point.y) != (corner.y <= point.y) && (side > 0) == (corner.y > before.y))
      inside = !inside;
    before = corner;
  }
  return inside;
}

void expect_same_cover(const std::vector<Point>& corners, const std::vector<Polygon>& pieces,
                       Random& random, int size) {
  for (int tries = 0; tries < 20; ++tries) {
    const Point point{random.fixed(-size, size), random.fixed(-size, size)};
    const bool covered = std::any_of(pieces.begin(), pieces.end(), [&](const Polygon& piece) {
      return overlaps(*place(piece), *place(Circle{point.x, point.y}));
    });
    ASSERT_EQ(covered, encloses(corners, point).value_or(covered));
  }
}

TEST(Outlines, ThatAreConcaveKeepTheirAreaExactly) {
  Random random(1);
  for (int round = 0; round < rounds(60) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    std::vector<Point> corners;
    const int count = random.between(4, 40);
    for (int i = 0; i < count; ++i) {
      const Fixed reach = round % 4 == 0 ? 90 : random.fixed(20, 90);
      corners.push_back({cos(360.0 * i / count, reach), sin(360.0 * i / count, reach)});
    }
    if (random.one_in(2)) std::reverse(corners.begin(), corners.end());
    const std::vector<Polygon> pieces = *split_outline(corners, Crossing::refuse);
    std::int64_t area = 0;
    for (const Polygon& piece : pieces) area += twice_the_area(piece.corners());
    ASSERT_EQ(area, twice_the_area(corners));
    expect_same_cover(corners, pieces, random, 90);
  }
}

TEST(Outlines, OfAnyFormAreFilledByTheEvenOddRule) {
  Random random(2);
  for (int round = 0; round < rounds(200) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    std::vector<Point> corners(random.between(3, 9));
    for (Point& corner : corners) corner = {random.between(-3, 3), random.between(-3, 3)};
    expect_same_cover(corners, *split_outline(corners, Crossing::fill_even_odd), random, 3);
  }
}

TEST(Outlines, AreRefusedWithTheCause) {
  const std::vector<Point> bow{{0, 0}, {4, 4}, {4, 0}, {0, 4}};
  EXPECT_TRUE(
      fails(split_outline(bow, Crossing::refuse), ErrorCode::invalid_argument, "crosses itself"));
  EXPECT_TRUE(fails(split_outline(std::vector<Point>(2049), Crossing::refuse),
                    ErrorCode::out_of_range, "not 2049"));
}

}  // namespace
}  // namespace hitspark::test
