// The five shapes, in pixels from their entity's position, facing right. All are closed: touching
// counts. Zero size and zero radius are allowed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <memory>
#include <span>
#include <variant>

namespace hitspark {

/// A rectangle with `left <= right` and `top <= bottom`.
struct Box {
  Fixed left{};
  Fixed top{};
  Fixed right{};
  Fixed bottom{};
  friend bool operator==(const Box&, const Box&) = default;
};

/// A disc with `radius >= 0`.
struct Circle {
  Fixed x{};
  Fixed y{};
  Fixed radius{};
  friend bool operator==(const Circle&, const Circle&) = default;
};

/// Everything within `radius >= 0` of the line from (x1, y1) to (x2, y2).
struct Capsule {
  Fixed x1{};
  Fixed y1{};
  Fixed x2{};
  Fixed y2{};
  Fixed radius{};
  friend bool operator==(const Capsule&, const Capsule&) = default;
};

/// A corner of a Polygon.
struct Point {
  Fixed x{};
  Fixed y{};
  friend bool operator==(const Point&, const Point&) = default;
};

namespace detail {
struct Access;
struct MaskBits;
}  // namespace detail

/// A convex polygon.
class Polygon {
 public:
  static constexpr std::size_t max_corners = 16;

  /// Takes 1 to `max_corners` corners in either winding; repeated and collinear ones are fine,
  /// even where rounding has moved them a step inward.
  /// Fails for a concave or self-crossing outline, and for a corner beyond `max_reach`.
  static Result<Polygon> create(std::span<const Point> corners);

  /// The outline, clockwise on screen from the top left, without repeated or collinear corners.
  /// Lives as long as this object.
  [[nodiscard]] std::span<const Point> corners() const { return {corners_.data(), count_}; }

  friend bool operator==(const Polygon&, const Polygon&) = default;

 private:
  friend struct detail::Access;
  explicit Polygon(std::uint32_t count) : count_(count) {}

  std::array<Point, max_corners> corners_{};
  std::uint32_t count_ = 0;
};

/// One byte of opacity per pixel, in the caller's memory. For RGBA pixels, point `alpha` at the
/// fourth byte and set `pixel_stride` to 4.
struct AlphaImage {
  const std::uint8_t* alpha = nullptr;
  int width = 0;
  int height = 0;
  std::size_t pixel_stride = 1;  ///< Bytes from one pixel to the next.
  std::size_t row_stride = 0;    ///< Bytes from one row to the next; 0 for rows with no padding.
  std::uint8_t threshold = 1;    ///< A pixel is solid from this opacity up.
};

/// A grid of solid and empty pixels. Immutable, and cheap to copy: copies share their bits.
///
/// Pixel (c, r) is the square [c, c+1] x [r, r+1]. A mask is placed at its entity's position
/// rounded to a whole pixel. Two masks touch when they share a pixel; other shapes touch the closed
/// squares. A mask is mirrored with the facing, and cannot be turned or scaled.
class Mask {
 public:
  static constexpr int max_side = 8192;

  /// Copies the image, whose first pixel becomes pixel (`left`, `top`), and trims empty margins.
  /// Fails for a side over `max_side`, and for a pixel beyond `max_reach`.
  static Result<Mask> create(const AlphaImage& image, int left = 0, int top = 0);

  /// Moving copies, so a mask that was moved from is still whole.
  Mask(const Mask& other) noexcept;
  Mask& operator=(const Mask& other) noexcept;
  ~Mask();

  /// The tight bounds of the solid pixels. All are 0 for a mask with none, which touches nothing.
  [[nodiscard]] int left() const { return left_; }
  [[nodiscard]] int top() const { return top_; }
  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// Whether the pixel is solid, in the coordinates of `left()` and `top()`. False outside.
  [[nodiscard]] bool solid(int column, int row) const;

  /// True if the same pixels are solid.
  friend bool operator==(const Mask& a, const Mask& b);

 private:
  friend struct detail::Access;
  Mask(std::shared_ptr<const detail::MaskBits> bits, int left, int top);
  // `bits` is either facing of the source's.
  Mask(const Mask& source, const detail::MaskBits* bits, int left, int top);

  std::shared_ptr<const detail::MaskBits> data_;
  int left_ = 0;
  int top_ = 0;
};

/// Whether the masks share a pixel once `b` is moved right by `dx` and down by `dy` whole pixels.
/// The quickest way to test two sprites: it needs no `place`, and takes any offset.
[[nodiscard]] bool overlaps(const Mask& a, const Mask& b, int dx, int dy);

/// Any of the five.
using Shape = std::variant<Box, Circle, Capsule, Polygon, Mask>;

/// A closed range of z, with `back <= front`.
struct Depth {
  Fixed back{};
  Fixed front{};
  friend bool operator==(const Depth&, const Depth&) = default;
};

}  // namespace hitspark
