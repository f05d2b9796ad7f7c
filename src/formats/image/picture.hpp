// Pixels in memory, and rectangles of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <hitspark/shapes.hpp>
#include <vector>

namespace hitspark::formats::image {

/// The pixels [x, x + width) by [y, y + height).
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int right() const { return x + width; }
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] std::int64_t area() const { return empty() ? 0 : std::int64_t{width} * height; }
  friend bool operator==(const Rect&, const Rect&) = default;
};

/// The pixels that are in both; all zeroes if there are none.
inline Rect common(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  const Rect both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return both.empty() ? Rect{} : both;
}

/// The smallest rectangle that holds both.
inline Rect around(Rect a, Rect b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Red, green, blue and alpha, a byte each, in rows from the top.
struct Picture {
  static constexpr std::size_t channels = 4;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba{};

  /// Wholly transparent.
  static Picture blank(int width, int height) {
    return {width, height, std::vector<std::uint8_t>(channels * width * height)};
  }

  [[nodiscard]] Rect bounds() const { return {0, 0, width, height}; }
  [[nodiscard]] std::uint8_t* pixel(int x, int y) { return rgba.data() + offset(x, y); }
  [[nodiscard]] const std::uint8_t* pixel(int x, int y) const { return rgba.data() + offset(x, y); }
  /// A copy of a rectangle that lies within it.
  [[nodiscard]] Picture part(Rect rect) const {
    Picture copy = blank(rect.width, rect.height);
    for (int y = 0; y < rect.height; ++y) {
      std::copy_n(pixel(rect.x, rect.y + y), channels * rect.width, copy.pixel(0, y));
    }
    return copy;
  }
  /// For `Mask::create`. Lives as long as this picture.
  [[nodiscard]] AlphaImage alpha() const {
    return {rgba.empty() ? nullptr : rgba.data() + 3, width, height, channels};
  }

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return channels * (static_cast<std::size_t>(y) * width + x);
  }
};

}  // namespace hitspark::formats::image
