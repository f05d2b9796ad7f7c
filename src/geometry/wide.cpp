#include "geometry/wide.hpp"

#include <array>
#include <cmath>

namespace hitspark::geometry {
namespace {

// Most significant first, so that arrays compare as numbers do.
std::array<std::uint64_t, 4> full_product(Wide a, Wide b) {
  const Wide bottom = unsigned_product(a.low, b.low);
  if ((a.high | b.high) == 0) return {0, 0, bottom.high, bottom.low};
  const Wide middle = unsigned_product(a.high, b.low) + Wide{0, bottom.high};
  const Wide other_middle = unsigned_product(a.low, b.high) + Wide{0, middle.low};
  const Wide top =
      unsigned_product(a.high, b.high) + Wide{0, middle.high} + Wide{0, other_middle.high};
  return {top.high, top.low, other_middle.low, bottom.low};
}

struct Division {
  std::uint64_t quotient;
  std::uint64_t remainder;
};

Division divide(Wide value, std::uint64_t divisor) {
  if (value.high == 0) return {value.low / divisor, value.low % divisor};
  Division result{0, value.high};
  for (int bit = 63; bit >= 0; --bit) {
    result.remainder = result.remainder * 2 + (value.low >> bit & 1);
    const bool fits = result.remainder >= divisor;
    result.quotient = result.quotient * 2 + (fits ? 1 : 0);
    result.remainder -= fits ? divisor : 0;
  }
  return result;
}

}  // namespace

int compare_products(Wide a, Wide b, Wide c, Wide d) {
  const auto left = full_product(a, b);
  const auto right = full_product(c, d);
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
  }
  return 0;
}

Bracket multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  const Wide value = product(a, b);
  const Division size =
      divide(value.negative() ? Wide{} - value : value, static_cast<std::uint64_t>(divisor));
  const auto inner = static_cast<std::int64_t>(size.quotient);
  const std::int64_t outer = inner + (size.remainder != 0 ? 1 : 0);
  return value.negative() ? Bracket{-outer, -inner} : Bracket{inner, outer};
}

std::int64_t floor_sqrt(std::int64_t value) {
  // The processor's root is only a first guess: the loops reach the same answer from any.
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(value)));
  const auto target = static_cast<std::uint64_t>(value);
  while (root * root > target) --root;
  while ((root + 1) * (root + 1) <= target) ++root;
  return static_cast<std::int64_t>(root);
}

}  // namespace hitspark::geometry
