#include "detect/corners.hpp"

#include "support/printing.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

TEST(Corners, AgreeWithTheirPlainTwin) {
  using detect::Corners;
  using detect::PlainCorners;
  Random random(1);
  const auto extent = [&] {
    const auto low = [&] { return -random.between(0, 5); };
    const auto high = [&] { return random.between(0, 5); };
    return model::Extent{{low(), low(), high(), high()}, low(), high()};
  };
  int overlaps = 0;
  for (int i = 0; i < 2000; ++i) {
    const Fixed far = random.pick({0, 0, -3'999'999, 3'999'999});
    const auto near = [&] { return far + Fixed::from_raw(random.between(-4, 4)); };
    const model::Extent a = extent();
    const model::Extent b = extent();
    const Vec from{near(), near(), near()};
    const Vec to{near(), near(), near()};
    const Corners first(a, Corners::offset_of(from));
    const Corners second(b, Corners::offset_of(to));
    ASSERT_EQ(first.overlaps(second), PlainCorners(a, from).overlaps({b, to})) << i;
    if (!first.overlaps(second)) continue;
    ++overlaps;
    Vec centre;
    Vec plain_centre;
    first.write_centre(second, centre);
    PlainCorners(a, from).write_centre({b, to}, plain_centre);
    ASSERT_EQ(centre, plain_centre) << i;
  }
  EXPECT_GT(overlaps, 200);
  EXPECT_LT(overlaps, 1800);
}

}  // namespace
}  // namespace hitspark::test
