// Range tests for the limits in fixed.hpp.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>

namespace hitspark::geometry {

/// Whether -limit <= raw <= limit, in one comparison.
constexpr bool within(std::int32_t raw, Fixed limit) {
  const auto half = static_cast<std::uint32_t>(limit.raw());
  return static_cast<std::uint32_t>(raw) + half <= 2 * half;
}

constexpr bool within(Fixed value, Fixed limit) { return within(value.raw(), limit); }

constexpr bool within(Vec value, Fixed limit) {
  return within(value.x, limit) && within(value.y, limit) && within(value.z, limit);
}

/// Angles, scales and other plain numbers share the limit of positions, which sets NaN apart.
inline constexpr Fixed max_number = max_position;

}  // namespace hitspark::geometry
