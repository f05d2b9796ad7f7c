#include "detect/corners.hpp"

#include "base/bit_cast.hpp"
#include "support/printing.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

using detect::Corners;
using detect::PlainCorners;

class CornersAndTheirTwin : public testing::Test {
 protected:
  model::Extent extent() {
    const auto low = [&] { return -random.between(0, 5); };
    const auto high = [&] { return random.between(0, 5); };
    return model::Extent{{low(), low(), high(), high()}, low(), high()};
  }

  std::pair<Vec, Vec> two_positions() {
    const Fixed far = random.pick({0, 0, -3'999'999, 3'999'999});
    const auto near = [&] { return far + Fixed::from_raw(random.between(-4, 4)); };
    return {{near(), near(), near()}, {near(), near(), near()}};
  }

  Random random{1};
};

TEST_F(CornersAndTheirTwin, AgreeOnOverlapsAndTheirCentres) {
  int overlaps = 0;
  for (int i = 0; i < 2000; ++i) {
    const model::Extent a = extent();
    const model::Extent b = extent();
    const auto [from, to] = two_positions();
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

TEST_F(CornersAndTheirTwin, AgreeOnWhichOfSeveralZonesTheyOverlap) {
  struct Extended {
    model::Extent extent;
  };
  for (int i = 0; i < 1000; ++i) {
    std::vector<Extended> list(random.between(1, 8));
    for (Extended& zone : list) zone.extent = extent();
    const std::span<const Extended> zones(list);
    const model::Extent own = extent();
    auto [from, to] = two_positions();
    if (random.one_in(10)) to.z = -to.z;
    ASSERT_EQ(Corners(own, Corners::offset_of(from)).overlapped(zones, Corners::offset_of(to)),
              PlainCorners(own, from).overlapped(zones, to))
        << i;
  }
}

TEST_F(CornersAndTheirTwin, AgreeOnPaths) {
  using Sides = std::array<std::int32_t, 4>;
  for (int i = 0; i < 1000; ++i) {
    auto [from, to] = two_positions();
    if (random.one_in(10)) to = Vec{} - to;
    const Corners path(Corners::offset_of(from), Corners::offset_of(to));
    const PlainCorners plain_path(from, to);
    const Fixed length = Fixed::from_raw(random.between(0, 8));
    ASSERT_EQ(path.is_longer_than(length), plain_path.is_longer_than(length)) << i;
    const model::Extent own = extent();
    const auto plane = random.pick({detect::Plane::xy, detect::Plane::xz, detect::Plane::zy});
    ASSERT_EQ(base::bit_cast<Sides>(path.spreading(own).rect(plane)),
              base::bit_cast<Sides>(plain_path.spreading(own).rect(plane)))
        << i;
  }
}

}  // namespace
}  // namespace hitspark::test
