// Bounds for a turned shape that cost far less than turning it. They only choose what is tested, so
// floats will do, and nothing here branches, so that the compiler can work on several at once.
#pragma once

#include <algorithm>
#include <cmath>

#include "detect/stance.hpp"

namespace hitspark::detect {

/// Two parabolas, within 1/500 of the truth. A whole turn is 2^16.
HITSPARK_INLINE float rough_sine(std::int32_t turn) {
  const float halves = static_cast<float>(((turn + 0x8000) & 0xFFFF) - 0x8000) / 0x8000;
  const float arc = 4 * halves * (1 - std::abs(halves));
  return arc * (0.775F + 0.225F * std::abs(arc));
}

/// Whether `loosely_turned` serves for an outline: it is neither stretched, nor so large that its
/// zones are worth placing one by one.
HITSPARK_INLINE bool turns_loosely(const Reshaping& reshaping, const Rect& own) {
  const std::int64_t reach = std::max({-own.left, -own.top, own.right, own.bottom});
  return reshaping.length == own_length &&
         reach * reshaping.scale.raw() <= 96 * Fixed::one * Fixed::one;
}

/// Around the outline of a pose, once it is turned and scaled. For one that does not
/// `turns_loosely`, it means nothing.
HITSPARK_INLINE Rect loosely_turned(const Rect& own, std::uint32_t pose, std::int32_t angle,
                                    std::int32_t scale) {
  constexpr double to_turn = 65536.0 / (360 * Fixed::one);
  // The outline is mirrored already, so it turns the other way.
  const auto mirrored = -static_cast<std::int32_t>(pose & 1);
  const std::int32_t turn = (static_cast<std::int32_t>(angle * to_turn) ^ mirrored) - mirrored;
  const float half_scale = static_cast<float>(scale) / (2 * Fixed::one);
  const float sine = rough_sine(turn);
  const float cosine = rough_sine(turn + 0x4000);
  // Kept to what is asked, so that no input overflows the integers below.
  const auto halved = [half_scale](std::int32_t length) {
    constexpr float most = 128 * Fixed::one;
    const float half = static_cast<float>(length) * half_scale;
    return std::copysign(std::abs(half) < most ? half : most, half);
  };
  const float x = halved(own.left + own.right);
  const float y = halved(own.top + own.bottom);
  const float width = halved(own.right - own.left);
  const float height = halved(own.bottom - own.top);
  const float slack = (std::abs(x) + std::abs(y) + width + height) / 256 + 4;
  const float centre_x = x * cosine - y * sine;
  const float centre_y = x * sine + y * cosine;
  const float across = width * std::abs(cosine) + height * std::abs(sine) + slack;
  const float down = width * std::abs(sine) + height * std::abs(cosine) + slack;
  const auto steps = [](float value) { return static_cast<std::int32_t>(value); };
  return {steps(centre_x - across), steps(centre_y - down), steps(centre_x + across),
          steps(centre_y + down)};
}

}  // namespace hitspark::detect
