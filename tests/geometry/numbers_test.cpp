// Fixed point, wide integers and trigonometry.
#include <gmpxx.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "geometry/drawing.hpp"
#include "geometry/limits.hpp"
#include "geometry/turn.hpp"
#include "geometry/window.hpp"

namespace hitspark::test {
namespace {

using geometry::Wide;

TEST(Fixed, RoundsHalvesAwayFromZero) {
  for (const int sign : {1, -1}) {
    EXPECT_EQ(Fixed(sign * 0.5 / 256).raw(), sign);
    EXPECT_EQ(Fixed(sign * std::nextafter(0.5 / 256, 0.0)).raw(), 0);
    EXPECT_EQ(Fixed(sign * 2.5 / 256).raw(), sign * 3);
    EXPECT_EQ(Fixed(float(sign) * 0.1F).raw(), sign * 26);
    EXPECT_EQ(Fixed::from_raw(sign * 3) * 0.5, Fixed::from_raw(sign * 2));
    EXPECT_EQ(Fixed::from_raw(sign * 3) / 2, Fixed::from_raw(sign * 2));
    EXPECT_EQ(Fixed(sign) / 3, Fixed::from_raw(sign * 85));
    EXPECT_EQ(Fixed(sign * 1.99).to_int(), sign);
  }
  EXPECT_EQ(Fixed(3'999'999.99609375).to_double(), 3'999'999.99609375);
}

TEST(Fixed, TurnsNonsenseIntoValuesBeyondEveryLimit) {
  using Limits = std::numeric_limits<double>;
  const Fixed huge = 8'000'000;
  for (const Fixed value :
       {Fixed(Limits::quiet_NaN()), Fixed(Limits::infinity()), Fixed(-Limits::infinity()),
        Fixed(1e30F), Fixed(INT64_MIN), Fixed(UINT64_MAX), Fixed(1 << 24), Fixed(8'388'607.999),
        huge + huge, -huge - huge, huge * huge, huge / step, Fixed(0) / 0,
        -Fixed::from_raw(INT32_MIN)}) {
    EXPECT_FALSE(geometry::within(value, max_position)) << value;
  }
  EXPECT_GT(huge + huge, huge);
  EXPECT_LT(huge * -huge, -huge);
}

// Of any length up to `bits`, and often all ones, where carries go wrong.
std::int64_t random_integer(Random& random, int bits) {
  std::uint64_t value = 0;
  for (int i = 0; i < 4; ++i)
    value = value << 16 | (random.one_in(3) ? 0xFFFF : random.between(0, 0xFFFF));
  return std::int64_t(value >> (64 - (random.one_in(2) ? bits : random.between(1, bits))));
}

mpz_class big(Wide value) { return (mpz_class(std::int64_t(value.high)) << 64) + value.low; }

TEST(Wide, AgreesWithUnboundedIntegers) {
  Random random(3);
  for (int round = 0; round < rounds(2000); ++round) {
    const std::int64_t a = random_integer(random, 63);
    const std::int64_t b = random_integer(random, 62);
    const std::int64_t c = random_integer(random, 62);
    const std::int64_t x = random.one_in(2) ? a : -a;
    const std::int64_t y = random.one_in(2) ? b : -b;
    const Wide product = geometry::product(x, y);
    const Wide square = geometry::square(c);
    ASSERT_EQ(geometry::portable_product(x, y), product);
    ASSERT_TRUE(big(product) == mpz_class(x) * y);
    ASSERT_TRUE(big(product + square) == big(product) + big(square));
    ASSERT_TRUE(big(product - square) == big(product) - big(square));
    ASSERT_EQ(product < square, big(product) < big(square));

    // a b * c c, against a c * b c with a little added.
    const Wide nudged = geometry::product(b, c) + Wide{0, std::uint64_t(random.between(0, 1))};
    const Wide ac = geometry::product(a, c);
    const int sign = sgn(mpz_class(a) * b * c * c - big(ac) * big(nudged));
    ASSERT_EQ(geometry::compare_products(geometry::product(a, b), square, ac, nudged), sign);
    ASSERT_EQ(geometry::compare_products(nudged, ac, square, geometry::product(a, b)), -sign);

    const std::int64_t divisor = b + c + 1;
    const auto [floor, ceiling] = geometry::multiply_divide(x, y, divisor);
    const mpz_class rest = big(product) - mpz_class(floor) * divisor;
    ASSERT_TRUE(rest >= 0 && rest < divisor);
    ASSERT_EQ(ceiling - floor, sgn(rest));

    ASSERT_TRUE(geometry::floor_sqrt(a) == sqrt(mpz_class(a)));
    const std::int64_t root = (a >> 32) + 1;
    ASSERT_EQ(geometry::floor_sqrt(root * root - 1), root - 1);
  }
}

TEST(Instants, AreFoundWhateverTheGuess) {
  for (const geometry::Instant answer : {0, 1, 5'000'000, (1 << 24) - 1, 1 << 24}) {
    for (const double guess : {-3.0, 0.0, 0.3, double(answer) / (1 << 24), 1.0, 1e30}) {
      EXPECT_EQ(geometry::last_instant_when(guess, [&](auto now) { return now <= answer; }),
                answer);
    }
  }
}

TEST(Directions, AreAccurateAndSymmetric) {
  const double unit = geometry::unit_length;
  for (int raw = 0; raw <= 360 * 256; raw += raw < 90 * 256 ? 1 : 37) {
    const geometry::Xy direction = geometry::direction_of(Fixed::from_raw(raw));
    const double radians = raw * std::acos(-1.0) / (180 * 256);
    ASSERT_NEAR(double(direction.x), std::cos(radians) * unit, 2) << raw;
    ASSERT_NEAR(double(direction.y), std::sin(radians) * unit, 2) << raw;
    ASSERT_TRUE(geometry::direction_of(Fixed::from_raw(-raw)) ==
                (geometry::Xy{direction.x, -direction.y}));
  }
}

TEST(Maths, RoundsOnceToTheNearestStep) {
  Random random(7);
  constexpr double radian = 3.14159265358979323846 / 180;
  constexpr double half_step = 0.5001 / Fixed::one;
  for (int round = 0; round < 3000; ++round) {
    const Fixed size = random.pick({Fixed(0.02), Fixed(10), max_position});
    const Fixed x = random.fixed(-size, size);
    const Fixed y = random.fixed(-size, size);
    ASSERT_NEAR(atan2(y, x).to_double(), std::atan2(y.to_double(), x.to_double()) / radian,
                half_step);
    ASSERT_NEAR(sin(x, 100).to_double(), 100 * std::sin(x.to_double() * radian), half_step);
    ASSERT_NEAR(cos(x).to_double(), std::cos(x.to_double() * radian), half_step);
    ASSERT_NEAR(sqrt(std::max(x, -x)).to_double(), std::sqrt(std::abs(x.to_double())), half_step);
    ASSERT_NEAR(mul_div(x, y, -size).to_double(), x.to_double() * y.to_double() / -size.to_double(),
                half_step);
  }
}

TEST(Maths, MirrorsExactly) {
  Random random(8);
  for (int round = 0; round < 2000; ++round) {
    const Fixed a = random.fixed(-400, 400);
    const Fixed b = random.fixed(step, 4000);
    ASSERT_EQ(sin(180 - a, b), sin(a, b));
    ASSERT_EQ(cos(180 - a, b), -cos(a, b));
    ASSERT_EQ(sin(-a, b), -sin(a, b));
    ASSERT_EQ(atan2(b, -a), 180 - atan2(b, a));
    ASSERT_EQ(atan2(-b, a), -atan2(b, a));
    ASSERT_EQ(mul_div(-a, b, 7), -mul_div(a, b, 7));
  }
}

TEST(Maths, GivesAValueBeyondEveryLimitWhereThereIsNoAnswer) {
  EXPECT_GT(sqrt(-step), max_position);
  EXPECT_GT(mul_div(1, 1, 0), max_position);
  EXPECT_LT(mul_div(max_position, -max_position, 1), -max_position);
  EXPECT_EQ(atan2(Fixed(0), Fixed(0)), 0);
}

TEST(Wide, DividesAsItsTwinDoes) {
  std::mt19937_64 bits(9);
  for (int round = 0; round < 500; ++round) {
    const std::uint64_t divisor = (bits() >> (1 + round % 60)) + 1;
    const geometry::Wide value{bits() % divisor, bits()};
    const geometry::Division twin = geometry::divide_bit_by_bit(value, divisor);
    ASSERT_EQ(geometry::divide_long(value, divisor).quotient, twin.quotient);
    ASSERT_EQ(geometry::divide_long(value, divisor).remainder, twin.remainder);
  }
}

}  // namespace
}  // namespace hitspark::test
