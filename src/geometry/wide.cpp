#include "geometry/wide.hpp"

#include <array>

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

}  // namespace

int compare_products(Wide a, Wide b, Wide c, Wide d) {
  const auto left = full_product(a, b);
  const auto right = full_product(c, d);
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
  }
  return 0;
}

Division divide_long(Wide value, std::uint64_t divisor) {
#if defined(__SIZEOF_INT128__) && !defined(HITSPARK_NO_EXTENSIONS)
  __extension__ const auto full = static_cast<unsigned __int128>(value.high) << 64 | value.low;
  const auto quotient = static_cast<std::uint64_t>(full / divisor);
  return {quotient, value.low - quotient * divisor};
#else
  return divide_bit_by_bit(value, divisor);
#endif
}

}  // namespace hitspark::geometry
