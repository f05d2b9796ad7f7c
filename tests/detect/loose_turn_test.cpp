#include "detect/loose_turn.hpp"

#include "geometry/drawing.hpp"

namespace hitspark::test {
namespace {

TEST(LooseTurn, HoldsTheTurnedShapeAndLittleMore) {
  Random random(1);
  int served = 0;
  for (int round = 0; round < rounds(4000); ++round) {
    const int kind = random.between(0, 3);
    const Shape shape =
        random_shape(random, kind, random.pick({step * 4, Fixed(20), Fixed(96), max_reach}));
    const Fixed most_angle = random.pick({Fixed(360), max_position});
    const Placement at{
        .facing = random.pick({Facing::left, Facing::right}),
        .angle = random.fixed(-most_angle, most_angle),
        .scale = random.pick({Fixed(1), step, random.fixed(0, 3), random.fixed(0, 6000)})};
    const model::Rect own = model::rect_of(place(shape, {.facing = at.facing})->bounds());
    if (!detect::turns_loosely({at.angle, at.scale}, own)) continue;
    ++served;
    const model::Rect loose =
        detect::loosely_turned(own, model::pose_of(0, at.facing), at.angle.raw(), at.scale.raw());
    const model::Rect exact = model::rect_of(place(shape, at)->bounds());
    const auto [least, most] =
        std::minmax({exact.left - loose.left, exact.top - loose.top, loose.right - exact.right,
                     loose.bottom - exact.bottom});
    ASSERT_GE(least, 0) << round;
    if (kind == 0) {
      ASSERT_LE(most, 2 * Fixed::one) << round;
    }
  }
  EXPECT_GT(served, 1000);
}

}  // namespace
}  // namespace hitspark::test
