// Two shapes. Plain functions on values, exact to 1/256 px, with no world.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <hitspark/shapes.hpp>
#include <optional>
#include <utility>

namespace hitspark {

/// Where a shape stands. It is stretched, scaled, turned, mirrored and moved, in that order.
struct Placement {
  Vec position{};  ///< Within `max_position`.
  Facing facing = Facing::right;
  Depth depth{};    ///< Around `position.z`, within `max_reach`. Never scaled.
  Fixed angle{};    ///< Degrees about the position, clockwise on screen when facing right.
  Fixed scale = 1;  ///< About the position; not negative.
  /// For lasers: a box's width from its left edge, or the distance from a capsule's first end to
  /// its second. Not negative, and an error for other shapes.
  std::optional<Fixed> length{};
  /// How far it travelled in this tick to reach `position`, within `max_reach`. Only `sweep` reads
  /// it.
  Vec motion{};
};

/// A shape that has been placed in the world. Always valid, and refers to nothing of the caller's.
class Collider {
 public:
  /// In world coordinates. A turned box may have become a polygon.
  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// The smallest box around the shape.
  [[nodiscard]] Box bounds() const { return bounds_; }
  /// In world coordinates.
  [[nodiscard]] Depth depth() const { return depth_; }
  /// As given in the Placement.
  [[nodiscard]] Vec motion() const { return motion_; }
  /// As given in the Placement. It settles ties between left and right.
  [[nodiscard]] Facing facing() const { return facing_; }

 private:
  friend struct detail::Access;
  template <typename Kind>
  Collider(const Kind& shape, Box bounds, Depth depth, Vec motion, Facing facing)
      : shape_(shape), bounds_(bounds), depth_(depth), motion_(motion), facing_(facing) {}

  Shape shape_;
  Box bounds_;
  Depth depth_;
  Vec motion_;
  Facing facing_;
};

/// Fails for a number beyond its limit, a negative size, and a turned or scaled mask.
Result<Collider> place(const Shape& shape, const Placement& placement = {});

/// Whether the two share a point. Touching counts, on every axis; 1/256 px apart is a miss.
[[nodiscard]] bool overlaps(const Collider& a, const Collider& b);

/// Where the two meet, if they do. For two boxes it is the centre of their overlap; for other
/// shapes it lies in both, within rounding. Its z is the centre of the shared depth.
[[nodiscard]] std::optional<Vec> contact(const Collider& a, const Collider& b);

/// The first touch of two moving shapes.
struct Impact {
  std::uint32_t time = 0;  ///< 0 to `end_of_tick`, rounded down.
  Vec point{};             ///< Where they meet at that time.
  friend bool operator==(const Impact&, const Impact&) = default;
};

/// Moves both in straight lines through the tick, each by its `motion`, ending where it stands.
/// Nothing tunnels.
[[nodiscard]] std::optional<Impact> sweep(const Collider& a, const Collider& b);

/// How to part two shapes.
struct Separation {
  Vec move{};       ///< Moves the first shape until it no longer touches the second. Its z is 0.
  Normal normal{};  ///< The direction of the move.
  Fixed depth{};    ///< How far they overlap in that direction; 0 if they only touch.
  friend bool operator==(const Separation&, const Separation&) = default;
};

/// The shortest move of `a` on x and y that parts it from `b`, or nothing if they are apart.
[[nodiscard]] std::optional<Separation> separation(const Collider& a, const Collider& b);

/// The normal at `contact`, from `b` toward `a`. It is that of `separation`; with a mask, it is a
/// much quicker estimate from the pixels where they meet.
[[nodiscard]] std::optional<Normal> contact_normal(const Collider& a, const Collider& b);

/// The normal at the first touch that `sweep` finds, from `b` toward `a`.
[[nodiscard]] std::optional<Normal> sweep_normal(const Collider& a, const Collider& b);

}  // namespace hitspark
