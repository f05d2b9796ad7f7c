#include <algorithm>
#include <cstdlib>
#include <hitspark/fixed.hpp>

#include "geometry/turn.hpp"
#include "geometry/wide.hpp"

namespace hitspark {
namespace {

using geometry::divide_rounded;

constexpr std::int64_t overflow = INT32_MAX;

Fixed saturated(std::int64_t steps) {
  return geometry::fixed(std::clamp(steps, -overflow, overflow));
}

}  // namespace

Fixed mul_div(Fixed a, Fixed b, Fixed c) {
  if (c.raw() == 0) return saturated(overflow);
  const std::int64_t product = std::int64_t{a.raw()} * b.raw();
  return saturated(divide_rounded(c < 0 ? -product : product, std::abs(std::int64_t{c.raw()})));
}

Fixed sqrt(Fixed value) {
  if (value < 0) return saturated(overflow);
  return saturated((geometry::floor_sqrt(std::int64_t{value.raw()} * 4 * Fixed::one) + 1) / 2);
}

Fixed sin(Fixed degrees, Fixed length) {
  return saturated(
      divide_rounded(geometry::direction_of(degrees).y * length.raw(), geometry::unit_length));
}

Fixed cos(Fixed degrees, Fixed length) {
  return saturated(
      divide_rounded(geometry::direction_of(degrees).x * length.raw(), geometry::unit_length));
}

Fixed atan2(Fixed y, Fixed x) { return geometry::angle_of(geometry::xy(x, y)); }

}  // namespace hitspark
