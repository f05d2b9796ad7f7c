// The entities that push, and their push zones, for one step.
#pragma once

#include <algorithm>
#include <span>

#include "detect/placing.hpp"
#include "world/state.hpp"

namespace hitspark::world {

struct PushZone {
  model::Extent extent;  ///< Exact.
  std::int32_t weight;
  Axes axes;
  bool is_box;  ///< And upright, as is a circle here.
  bool is_circle;
  const Zone* zone;
};

/// How far an entity can go each way along x before it meets something fixed; negative if it is
/// past it.
struct Room {
  static constexpr std::int32_t plenty = 1 << 30;
  std::int32_t left = plenty;
  std::int32_t right = plenty;

  /// The nearest move that it allows or, if it allows none, the one to its middle.
  [[nodiscard]] std::int64_t allowed(std::int64_t distance) const {
    return left >= -right ? std::clamp<std::int64_t>(distance, -left, right)
                          : (std::int64_t{right} - left) / 2;
  }
};

/// A living entity with push zones.
struct PushBody {
  PushZone first;  ///< Most have no other.
  std::uint32_t slot;
  std::uint32_t others;  ///< Where its other zones begin, in `PushBodies::other_zones`.
  std::uint16_t count;
  bool has_fixed;  ///< One of its zones has weight 0.
  bool swept;
  Vec position;
  Vec motion;  ///< How far the game, and then the solids, moved it in this tick.
  Vec shift;   ///< What the pushes come to.
};

struct PushBodies {
  Buffer<PushBody> list;  ///< By key.
  Buffer<PushZone> other_zones;

  // For searching: a rectangle around each body, and again around each that has a fixed zone.
  detect::Plane plane = detect::Plane::xy;
  Buffer<model::Rect> rects;
  Buffer<model::Rect> fixed_rects;
  Buffer<std::uint32_t> fixed;

  std::uint32_t movable_axes = 0;  ///< A bit for the Axes of each zone that has weight.
  bool any_swept = false;
  bool any_outside_walls = false;  ///< As when a solid holds it there.

  [[nodiscard]] const PushZone& zone(const PushBody& body, std::size_t n) const {
    return n == 0 ? body.first : other_zones[body.others + n - 1];
  }

  [[nodiscard]] model::Extent extent_of(const PushBody& body) const {
    model::Extent extent = body.first.extent;
    for (std::size_t n = 1; n < body.count; ++n) extent = united(extent, zone(body, n).extent);
    return extent;
  }

  /// Calls `use` with each zone of one and each of the other.
  template <typename Use>
  void for_each_two(const PushBody& a, const PushBody& b, Use use) const {
    for (std::size_t i = 0; i < a.count; ++i) {
      for (std::size_t k = 0; k < b.count; ++k) use(zone(a, i), zone(b, k));
    }
  }

  [[nodiscard]] Room room_between(Walls walls, const PushBody& body) const {
    Room room;
    for (std::size_t n = 0; n < body.count; ++n) {
      const PushZone& own = zone(body, n);
      if (own.weight == 0) continue;
      const auto least = [](std::int32_t so_far, std::int64_t gap) {
        return static_cast<std::int32_t>(std::min<std::int64_t>(so_far, gap));
      };
      room = {least(room.left, std::int64_t{own.extent.rect.left} - walls.left),
              least(room.right, std::int64_t{walls.right} - own.extent.rect.right)};
    }
    return room;
  }
};

/// Along which two zones are parted.
inline Axes axes_between(const PushZone& a, const PushZone& b) {
  if (a.axes == b.axes || b.weight == 0) return a.axes;
  return a.weight == 0 ? b.axes : Axes::x;
}

/// Whether two ranges share enough to push: one that stands on the other does not. A range of no
/// length, as depth is in 2D, need only touch.
constexpr bool side_by_side(std::int32_t a_low, std::int32_t a_high, std::int32_t b_low,
                            std::int32_t b_high) {
  const std::int32_t shared = std::min(a_high, b_high) - std::max(a_low, b_low);
  return shared > (a_low == a_high || b_low == b_high ? -1 : 0);
}

}  // namespace hitspark::world
