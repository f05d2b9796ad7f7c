// Bounds for a turned shape that cost far less than turning it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "detect/stance.hpp"
#include "geometry/plane.hpp"

namespace hitspark::detect {

inline constexpr int sine_bits = 14;

/// Two parabolas, within 1/500 of the truth. A whole turn is 2^16.
constexpr std::int64_t rough_sine(std::uint32_t turn) {
  constexpr std::int32_t unit = 1 << sine_bits;
  const auto half = static_cast<std::int32_t>(turn & 0x7FFF);
  const std::int32_t arc = half * (2 * unit - half) >> sine_bits;
  const std::int32_t sine = arc - ((arc * (unit - arc) >> sine_bits) * 3686 >> sine_bits);
  const std::int32_t sign = -static_cast<std::int32_t>(turn >> 15 & 1);
  return (sine ^ sign) - sign;
}

/// Around an outline that is turned and scaled as the stance says. Nothing if it is stretched, or
/// so large that its zones are worth placing one by one.
HITSPARK_INLINE std::optional<Extent> loosely_reshaped(const Stance& stance,
                                                       const Extent& outline) {
  const auto [angle, scale, length] = stance.reshaping;
  const Rect& own = outline.rect;
  const std::int64_t reach =
      std::int64_t{std::max({-own.left, -own.top, own.right, own.bottom})} * scale.raw() >> 8;
  if (length != own_length || reach > 96 * Fixed::one) return std::nullopt;

  // The outline is mirrored already, so it turns the other way.
  const std::int64_t degrees = stance.facing() == Facing::left ? -angle.raw() : angle.raw();
  const auto turn = static_cast<std::uint32_t>(degrees * 3054198966 >> 32);  // 2^16 / (360 * 256)
  const std::int64_t sine = rough_sine(turn) * scale.raw();
  const std::int64_t cosine = rough_sine(turn + (1 << 14)) * scale.raw();
  const geometry::Xy centre{own.left + own.right, own.top + own.bottom};  // Both are doubled.
  const geometry::Xy size{own.right - own.left, own.bottom - own.top};
  const auto steps = [](std::int64_t product) {
    return static_cast<std::int32_t>(product >> (sine_bits + 8 + 1));
  };
  const auto slack = static_cast<std::int32_t>(reach / 64 + 4);
  const std::int32_t x = steps(centre.x * cosine - centre.y * sine);
  const std::int32_t y = steps(centre.x * sine + centre.y * cosine);
  const std::int32_t across = steps(size.x * std::abs(cosine) + size.y * std::abs(sine)) + slack;
  const std::int32_t down = steps(size.x * std::abs(sine) + size.y * std::abs(cosine)) + slack;
  return Extent{{x - across, y - down, x + across, y + down}, outline.back, outline.front};
}

}  // namespace hitspark::detect
