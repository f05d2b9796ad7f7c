// A search reads two of an extent's three axes.
#pragma once

#include <cstdint>

#include "base/hints.hpp"
#include "model/extent.hpp"

namespace hitspark::detect {

/// The two axes that a rectangle stands for.
enum class Plane : std::uint8_t { xy, xz, zy };

HITSPARK_INLINE constexpr model::Rect projected(const model::Extent& extent, Plane plane) {
  const model::Rect& rect = extent.rect;
  if (plane == Plane::xy) return rect;
  if (plane == Plane::xz) return {rect.left, extent.back, rect.right, extent.front};
  return {extent.back, rect.top, extent.front, rect.bottom};
}

}  // namespace hitspark::detect
