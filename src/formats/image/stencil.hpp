// Which pixels are painted, and the rectangles that stand for them.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "formats/image/picture.hpp"

namespace hitspark::formats::image {

/// A byte for each pixel of `rect`, in rows: 1 if it is painted, else 0.
struct Stencil {
  Rect rect{};
  std::vector<std::uint8_t> painted{};

  /// Whether any pixel has this value.
  [[nodiscard]] bool holds(std::uint8_t value) const {
    return !painted.empty() && std::memchr(painted.data(), value, painted.size()) != nullptr;
  }
  /// The pixel at (x, y), which must lie in `rect`. The rest of its row follows it.
  [[nodiscard]] std::uint8_t* at(int x, int y) { return painted.data() + offset(x, y); }
  [[nodiscard]] const std::uint8_t* at(int x, int y) const { return painted.data() + offset(x, y); }

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y - rect.y) * rect.width + (x - rect.x);
  }
};

/// The pixels of `part` whose opacity is at least `threshold`, with its corner at (0, 0). It must
/// lie in the picture.
Stencil stencil_of(const Picture& picture, Rect part, int threshold = 1);

/// Clears the pixels that `hole` has painted.
void subtract(Stencil& stencil, const Stencil& hole);

/// The tight bounds of the painted pixels; empty if there are none.
Rect painted_bounds(const Stencil& stencil);

/// The most rectangles that `fit_rectangles` gives.
inline constexpr std::size_t max_fitted = 6;

/// For a sprite: a few rectangles that do not overlap, and cover every painted pixel and little
/// else.
std::vector<Rect> fit_rectangles(const Stencil& stencil);

/// For painted boxes: a rectangle around each connected patch, or the few rectangles that it is
/// exactly made of. A spray of many patches is fitted as a sprite is.
std::vector<Rect> patch_rectangles(const Stencil& stencil);

}  // namespace hitspark::formats::image
