#include "geometry/direction.hpp"

#include <bit>
#include <cstdlib>
#include <tuple>

#include "geometry/wide.hpp"

namespace hitspark::geometry {
namespace {

int bits_in(Xy direction) {
  return 64 - std::countl_zero(
                  static_cast<std::uint64_t>(std::abs(direction.x) | std::abs(direction.y)));
}

}  // namespace

Lengthened::Lengthened(Xy direction) : factor(std::int64_t{1} << (31 - bits_in(direction))) {
  vector = direction * factor;
  length = floor_sqrt(dot(vector, vector));
}

Normal slanted_normal(Xy direction) {
  const Lengthened longer(direction);
  const auto part = [&](std::int64_t value) {
    return static_cast<std::int32_t>(divide_rounded(value * Normal::one, longer.length));
  };
  return Normal::from_raw(part(longer.vector.x), part(longer.vector.y));
}

Xy shortened(Xy direction) {
  const int extra = bits_in(direction) - 25;
  if (extra <= 0) return direction;
  return {shift_rounded(direction.x, extra), shift_rounded(direction.y, extra)};
}

bool Preference::operator()(Xy a, Xy b) const {
  if (same_direction(a, b)) return false;
  const auto rank = [&](Xy direction) {
    const auto [x, y, z] = unit_normal(direction).raw();
    return std::tuple(dot({x, y}, toward), std::abs(y), -y, side() * x);
  };
  return rank(a) > rank(b);
}

}  // namespace hitspark::geometry
