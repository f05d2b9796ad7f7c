// The Detector as a game meets it.
#include <cmath>
#include <hitspark/hitspark.hpp>
#include <limits>
#include <vector>

#include "support/printing.hpp"

namespace hitspark::test {
namespace {

const Model dot = *Model::from_zones({{.role = Role::attack}});
const Model wall = *Model::from_zones({{.shape = Box{0, -10, 10, 10}}});
const Fixed origin[] = {0};
const Crowd at_origin{.count = 1, .x = origin, .y = origin};

std::vector<Pair> pairs_of(const Model& a, const Crowd& attackers, const Model& b,
                           const Crowd& targets, Roles roles = {}) {
  Detector detector;
  const std::span<const Pair> pairs = *detector.detect(a, attackers, b, targets, roles);
  return {pairs.begin(), pairs.end()};
}

TEST(Detector, OrdersPairsByAttackerZoneTargetAndZone) {
  const Zone body{.shape = Box{-5, -5, 5, 5}};
  const Zone fist{.role = Role::attack, .shape = Box{-5, -5, 5, 5}};
  const Model model = *Model::from_zones({body, fist, fist});
  const Fixed xs[] = {0, 100, 10};
  const Fixed ys[] = {0, 0, 0};
  const Crowd crowd{.count = 3, .x = xs, .y = ys};
  const std::vector<Pair> expected = {{0, 0, 1, 0}, {0, 2, 1, 0}, {0, 0, 2, 0}, {0, 2, 2, 0}};
  EXPECT_EQ(pairs_of(model, at_origin, model, crowd), expected);
}

TEST(Detector, ReadsFieldsOfTheGamesOwnStructs) {
  struct Bullet {
    float x;
    double y;
    bool left;
    int frame;
  };
  const Model model = *Model::create(
      {.animations = {
           {.name = "fly", .frames = {{1, {}}, {1, {{Role::attack, Box{20, 0, 30, 0}}}}}}}});
  const std::vector<Bullet> bullets = {
      {-20, 0, false, 1}, {-20, 0, true, 1}, {40, 10, true, 1}, {-20, 0, false, 0}};
  const Crowd crowd{.count = bullets.size(),
                    .x = field(bullets, &Bullet::x),
                    .y = field(bullets, &Bullet::y),
                    .frame = field(bullets, &Bullet::frame),
                    .facing = field(bullets, &Bullet::left)};
  EXPECT_EQ(pairs_of(model, crowd, wall, at_origin), (std::vector<Pair>{{0, 0}, {2, 0}}));
}

TEST(Detector, TouchingCountsAndOneStepApartMisses) {
  const Fixed step = Fixed::from_raw(1);
  const Fixed xs[] = {10, 10 + step, 0, -step, 5, 5};
  const Fixed ys[] = {0, 0, -10, 0, 0, 0};
  const Fixed zs[] = {0, 0, 0, 0, step, 0};
  EXPECT_EQ(pairs_of(dot, {.count = 6, .x = xs, .y = ys, .z = zs}, wall, at_origin),
            (std::vector<Pair>{{0, 0}, {2, 0}, {5, 0}}));
}

TEST(Detector, AMemberBeyondTheLimitsTouchesNothing) {
  // The second would land on the wall if it wrapped around 32 bits.
  const float xs[] = {std::nanf(""), 16777216.0F, -std::numeric_limits<float>::infinity(), 5, 5};
  const float ys[] = {0, 0, 0, 0, 0};
  const std::int16_t frames[] = {0, 0, 0, -1, 0};
  EXPECT_EQ(pairs_of(dot, {.count = 5, .x = xs, .y = ys, .frame = frames}, wall, at_origin),
            (std::vector<Pair>{{4, 0}}));
}

TEST(Detector, ASweptPairHasItsTime) {
  const Model bullet = *Model::from_zones({{Role::attack, Circle{0, 0, 1}}});
  const Model thin = *Model::from_zones({{.shape = Box{14, -5, 16, 5}}});
  const Fixed thirty[] = {30};
  EXPECT_TRUE(pairs_of(bullet, {.count = 1, .x = thirty, .y = origin}, thin, at_origin).empty());
  EXPECT_EQ(
      pairs_of(bullet, {.count = 1, .x = thirty, .y = origin, .motion_x = thirty}, thin, at_origin),
      (std::vector<Pair>{{.time = 13 * end_of_tick / 30}}));
}

TEST(Detector, TakesOtherRoles) {
  EXPECT_TRUE(pairs_of(wall, at_origin, wall, at_origin).empty());
  EXPECT_EQ(pairs_of(wall, at_origin, wall, at_origin, {Role::body, Role::body}).size(), 1U);
}

TEST(Detector, TakesEmptyCrowdsAndModels) {
  EXPECT_TRUE(pairs_of(dot, {}, wall, at_origin).empty());
  EXPECT_TRUE(pairs_of(dot, at_origin, wall, {}).empty());
  EXPECT_TRUE(pairs_of(*Model::create({}), at_origin, wall, at_origin).empty());
}

TEST(Detector, RefusesWhatItCannotDo) {
  Detector detector;
  EXPECT_TRUE(fails(detector.detect(dot, {.count = 1, .x = origin}, wall, at_origin),
                    ErrorCode::invalid_argument, "y column"));
  EXPECT_TRUE(fails(detector.detect(dot, at_origin, wall, {.count = max_members + 1}),
                    ErrorCode::out_of_range));
  const std::uint8_t pixel = 255;
  const Model masked = *Model::from_zones({{.shape = *Mask::create({&pixel, 1, 1})}});
  EXPECT_TRUE(fails(detector.detect(dot, at_origin, masked,
                                    {.count = 1, .x = origin, .y = origin, .angle = origin}),
                    ErrorCode::unsupported, "mask"));
}

}  // namespace
}  // namespace hitspark::test
