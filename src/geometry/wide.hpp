// Integer arithmetic past 64 bits, for products of squared distances.
#pragma once

#include <cmath>
#include <cstdint>

namespace hitspark::geometry {

/// A signed 128-bit integer, in two's complement.
struct Wide {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend constexpr bool operator==(Wide, Wide) = default;
  friend constexpr bool operator<(Wide a, Wide b) { return (a - b).negative(); }
  friend constexpr bool operator<=(Wide a, Wide b) { return !(b < a); }

  friend constexpr Wide operator+(Wide a, Wide b) {
    const std::uint64_t sum = a.low + b.low;
    return {a.high + b.high + (sum < a.low ? 1 : 0), sum};
  }
  friend constexpr Wide operator-(Wide a, Wide b) {
    return {a.high - b.high - (a.low < b.low ? 1 : 0), a.low - b.low};
  }

  /// Comparisons subtract, so they hold for magnitudes below 2^126.
  [[nodiscard]] constexpr bool negative() const { return high >> 63 != 0; }
};

/// The unsigned product, in standard C++.
constexpr Wide unsigned_product(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t half = 0xFFFFFFFF;
  const std::uint64_t bottom = (a & half) * (b & half);
  const std::uint64_t middle = (a >> 32) * (b & half) + (bottom >> 32);
  const std::uint64_t other_middle = (a & half) * (b >> 32) + (middle & half);
  return {(a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32), a * b};
}

/// The twin of `product` for compilers with no 128-bit type.
constexpr Wide portable_product(std::int64_t a, std::int64_t b) {
  const auto bits_a = static_cast<std::uint64_t>(a);
  const auto bits_b = static_cast<std::uint64_t>(b);
  return unsigned_product(bits_a, bits_b) - Wide{(a < 0 ? bits_b : 0) + (b < 0 ? bits_a : 0), 0};
}

constexpr Wide product(std::int64_t a, std::int64_t b) {
#if defined(__SIZEOF_INT128__) && !defined(HITSPARK_NO_EXTENSIONS)
  __extension__ const auto full = static_cast<__int128>(a) * b;
  return {static_cast<std::uint64_t>(full >> 64), static_cast<std::uint64_t>(full)};
#else
  return portable_product(a, b);
#endif
}

constexpr Wide square(std::int64_t a) { return product(a, a); }

/// The sign of a * b - c * d. None of the four is negative.
int compare_products(Wide a, Wide b, Wide c, Wide d);

/// The whole numbers on either side of a quotient; equal if it is whole.
struct Bracket {
  std::int64_t floor = 0;
  std::int64_t ceiling = 0;
};

struct Division {
  std::uint64_t quotient;
  std::uint64_t remainder;
};

/// For a divisor below 2^63 and a quotient that fits in 64 bits.
Division divide_long(Wide value, std::uint64_t divisor);

/// The twin of `divide_long` for compilers with no 128-bit type.
constexpr Division divide_bit_by_bit(Wide value, std::uint64_t divisor) {
  Division result{0, value.high};
  for (int bit = 63; bit >= 0; --bit) {
    result.remainder = result.remainder * 2 + (value.low >> bit & 1);
    const bool fits = result.remainder >= divisor;
    result.quotient = result.quotient * 2 + (fits ? 1 : 0);
    result.remainder -= fits ? divisor : 0;
  }
  return result;
}

/// a * b / divisor, for a positive divisor and a quotient that fits in 63 bits.
inline Bracket multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  const Wide value = product(a, b);
  if (const auto small = static_cast<std::int64_t>(value.low);
      value.high == static_cast<std::uint64_t>(small >> 63)) {
    const std::int64_t rest = small % divisor;
    return {small / divisor - (rest < 0 ? 1 : 0), small / divisor + (rest > 0 ? 1 : 0)};
  }
  const Division size =
      divide_long(value.negative() ? Wide{} - value : value, static_cast<std::uint64_t>(divisor));
  const auto inner = static_cast<std::int64_t>(size.quotient);
  const std::int64_t outer = inner + (size.remainder != 0 ? 1 : 0);
  return value.negative() ? Bracket{-outer, -inner} : Bracket{inner, outer};
}

/// The greatest number whose square is at most `value`, which is not negative.
inline std::int64_t floor_sqrt(std::int64_t value) {
  // The processor's root is only a first guess: the loops reach the same answer from any.
  const auto guess = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
  auto root = static_cast<std::uint64_t>(guess);
  const auto target = static_cast<std::uint64_t>(value);
  while (root * root > target) --root;
  while ((root + 1) * (root + 1) <= target) ++root;
  return static_cast<std::int64_t>(root);
}

/// value / divisor to the nearest whole number, halves away from zero. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t value, std::int64_t divisor) {
  return (value + (value < 0 ? -(divisor / 2) : divisor / 2)) / divisor;
}

/// What `divide_rounded` gives for a divisor of 2^bits, with no branch.
constexpr std::int64_t shift_rounded(std::int64_t value, int bits) {
  return (value + (std::int64_t{1} << (bits - 1)) + (value >> 63)) >> bits;
}

}  // namespace hitspark::geometry
