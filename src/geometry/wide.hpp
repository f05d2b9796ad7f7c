// Integer arithmetic past 64 bits, for products of squared distances.
#pragma once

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
#ifdef __SIZEOF_INT128__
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

/// a * b / divisor, for a positive divisor and a quotient that fits in 63 bits.
Bracket multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor);

/// The greatest number whose square is at most `value`, which is not negative.
std::int64_t floor_sqrt(std::int64_t value);

/// value / divisor to the nearest whole number, halves away from zero. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t value, std::int64_t divisor) {
  return (value + (value < 0 ? -(divisor / 2) : divisor / 2)) / divisor;
}

}  // namespace hitspark::geometry
