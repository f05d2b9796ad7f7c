// Numbers and positions. x grows right, y grows down, z grows toward the viewer.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <type_traits>

namespace hitspark {

/// A number in steps of 1/256: pixels, degrees or a scale factor.
///
/// Any integer or float converts to it, rounding halves away from zero so that a mirrored stage
/// gives a mirrored result. Nothing wraps: overflow, NaN and division by zero give a value beyond
/// every limit below, which the call that receives it refuses. Further arithmetic may bring such
/// a value back within them.
class Fixed {
 public:
  /// Steps in one unit.
  static constexpr std::int32_t one = 256;

  constexpr Fixed() = default;

  template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  constexpr Fixed(Number value) : raw_(steps_of(static_cast<double>(value))) {}

  /// The number that is `steps`/256.
  static constexpr Fixed from_raw(std::int32_t steps) {
    Fixed number;
    number.raw_ = steps;
    return number;
  }

  /// The count of 1/256 steps.
  [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }
  /// The whole part, cut toward zero.
  [[nodiscard]] constexpr int to_int() const { return raw_ / one; }
  /// Exact for every value.
  [[nodiscard]] constexpr double to_double() const { return static_cast<double>(raw_) / one; }
  /// Exact within 65,536 of zero.
  [[nodiscard]] constexpr float to_float() const { return static_cast<float>(to_double()); }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;  // NOLINT(modernize-use-nullptr)

  friend constexpr Fixed operator-(Fixed a) { return saturated(-a.wide()); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return saturated(a.wide() + b.wide()); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return saturated(a.wide() - b.wide()); }
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return halved(a.wide() * b.wide() / (one / 2));
  }
  friend constexpr Fixed operator/(Fixed a, Fixed b) {
    return b.raw_ == 0 ? from_raw(overflow) : halved(a.wide() * 2 * one / b.wide());
  }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

 private:
  static constexpr std::int32_t overflow = INT32_MAX;

  [[nodiscard]] constexpr std::int64_t wide() const { return raw_; }

  static constexpr Fixed saturated(std::int64_t steps) {
    if (steps > overflow) return from_raw(overflow);
    if (steps < -overflow) return from_raw(-overflow);
    return from_raw(static_cast<std::int32_t>(steps));
  }

  static constexpr Fixed halved(std::int64_t half_steps) {
    return saturated((half_steps + (half_steps < 0 ? -1 : 1)) / 2);
  }

  // The range test reads bits, and the scaling is exact, so neither -ffast-math nor the
  // processor's rounding mode can change the answer.
  static constexpr std::int32_t steps_of(double value) {
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    constexpr std::uint64_t two_to_the_23 = std::uint64_t{1023 + 23} << 52;
    constexpr std::uint64_t infinity = std::uint64_t{2047} << 52;
#if defined(__cpp_lib_bit_cast) || defined(HITSPARK_NO_EXTENSIONS)
    const auto bits = std::bit_cast<std::uint64_t>(value);
#else  // libc++ has it only from release 14.
    const auto bits = __builtin_bit_cast(std::uint64_t, value);
#endif
    // The sign of a NaN differs between processors, so all NaNs get one value, apart from
    // infinity's.
    if ((bits & ~sign) > infinity) return overflow - 1;
    if ((bits & ~sign) >= two_to_the_23) return (bits & sign) != 0 ? -overflow : overflow;
    return halved(static_cast<std::int64_t>(value * (2 * one))).raw_;
  }

  std::int32_t raw_ = 0;
};

/// `a * b / c` with one rounding, and no overflow on the way.
[[nodiscard]] Fixed mul_div(Fixed a, Fixed b, Fixed c);
/// To the nearest step. A negative number gives a value beyond every limit.
[[nodiscard]] Fixed sqrt(Fixed value);
/// `length` times the sine, rounded once. The same on every machine, exact at quarter turns, and
/// as symmetric as the real one.
[[nodiscard]] Fixed sin(Fixed degrees, Fixed length = 1);
/// `length` times the cosine, in the same way.
[[nodiscard]] Fixed cos(Fixed degrees, Fixed length = 1);
/// The angle of (x, y) in degrees, clockwise on screen from +x, from -180 to 180. It is 0 for
/// (0, 0).
[[nodiscard]] Fixed atan2(Fixed y, Fixed x);

/// Each coordinate of a position lies within this many pixels of zero.
inline constexpr Fixed max_position = 4'000'000;
/// A zone reaches at most this many pixels from its entity along each axis, after scaling and
/// before turning. One tick's swept motion has the same limit.
inline constexpr Fixed max_reach = 32'000;

/// A position or a displacement, in pixels. A jump is a negative y; a 2D game leaves z at 0.
struct Vec {
  Fixed x{};
  Fixed y{};
  Fixed z{};

  friend constexpr bool operator==(const Vec&, const Vec&) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
};

/// A direction of length 1, in steps of 1/2^24. It points from a solid or a target toward what met
/// it. One made with no arguments is all zeros, and stands for none.
class Normal {
 public:
  /// Steps in one unit.
  static constexpr std::int32_t one = 1 << 24;

  constexpr Normal() = default;

  /// From counts of steps, none beyond `one`.
  static constexpr Normal from_raw(std::int32_t x, std::int32_t y, std::int32_t z = 0) {
    Normal normal;
    normal.raw_ = {x, y, z};
    return normal;
  }

  /// The counts of steps along x, y and z.
  [[nodiscard]] constexpr std::array<std::int32_t, 3> raw() const { return raw_; }
  /// Each is exact, as a float too.
  [[nodiscard]] constexpr double x() const { return static_cast<double>(raw_[0]) / one; }
  [[nodiscard]] constexpr double y() const { return static_cast<double>(raw_[1]) / one; }
  [[nodiscard]] constexpr double z() const { return static_cast<double>(raw_[2]) / one; }

  /// How far `motion` goes in this direction: negative for a motion into the surface.
  [[nodiscard]] Fixed dot(Vec motion) const;
  /// `motion` after a bounce: its part along this direction is reversed.
  [[nodiscard]] Vec reflect(Vec motion) const;
  /// A displacement of this length in this direction.
  [[nodiscard]] Vec operator*(Fixed length) const;

  constexpr Normal operator-() const { return from_raw(-raw_[0], -raw_[1], -raw_[2]); }
  // Comparing the arrays would call memcmp.
  friend constexpr bool operator==(Normal a, Normal b) {
    return a.raw_[0] == b.raw_[0] && a.raw_[1] == b.raw_[1] && a.raw_[2] == b.raw_[2];
  }

 private:
  std::array<std::int32_t, 3> raw_{};
};

/// Shapes are given facing right. Facing left mirrors them about their entity's x.
enum class Facing : std::uint8_t { right = 0, left = 1 };

/// The other way.
constexpr Facing opposite(Facing facing) {
  return facing == Facing::right ? Facing::left : Facing::right;
}

/// Times within a tick run from 0 to this. A test that is not swept happens at the end.
inline constexpr std::uint32_t end_of_tick = 65536;

}  // namespace hitspark
