// Trigonometry in integers, the same on every machine.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>

#include "geometry/plane.hpp"

namespace hitspark::geometry {

inline constexpr std::int32_t quarter_turn = 90 * Fixed::one;
inline constexpr std::int64_t unit_length = std::int64_t{1} << 30;

/// The cosine and sine of an angle in degrees, times `unit_length` and within 2 of the truth.
/// Exact at quarter turns, and as symmetric as the real ones.
Xy direction_of(Fixed angle);

/// The angle of a direction whose parts fit in 32 bits, from -180 to 180 degrees.
Fixed angle_of(Xy direction);

}  // namespace hitspark::geometry
