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

constexpr int normal_bits = 24;

std::int64_t wide_dot(const Normal& normal, Vec motion) {
  const auto [x, y, z] = normal.raw();
  return std::int64_t{x} * motion.x.raw() + std::int64_t{y} * motion.y.raw() +
         std::int64_t{z} * motion.z.raw();
}

}  // namespace

Fixed Normal::dot(Vec motion) const {
  return saturated(geometry::shift_rounded(wide_dot(*this, motion), normal_bits));
}

Vec Normal::reflect(Vec motion) const {
  // Four bits are kept through the first rounding, so that only the second one counts.
  const std::int64_t twice = geometry::shift_rounded(2 * wide_dot(*this, motion), normal_bits - 4);
  const auto turned = [&](Fixed part, std::int32_t direction) {
    return saturated(part.raw() - geometry::shift_rounded(twice * direction, normal_bits + 4));
  };
  return {turned(motion.x, raw_[0]), turned(motion.y, raw_[1]), turned(motion.z, raw_[2])};
}

Vec Normal::operator*(Fixed length) const {
  const auto part = [&](std::int64_t direction) {
    return saturated(geometry::shift_rounded(direction * length.raw(), normal_bits));
  };
  return {part(raw_[0]), part(raw_[1]), part(raw_[2])};
}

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
