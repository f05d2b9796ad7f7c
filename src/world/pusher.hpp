// Moves overlapping push zones apart along x, and keeps them between the walls.
#pragma once

#include <algorithm>

#include "detect/rect_search.hpp"
#include "world/state.hpp"

namespace hitspark::world {

class Pusher {
 public:
  Pusher(WorldState& world, const detect::Kernels& kernels) : world_(world), search_(kernels) {}

  void push();

 private:
  /// How far an entity can go each way before it meets something fixed; negative if it is past it.
  struct Room {
    std::int64_t left;
    std::int64_t right;

    /// The nearest move that it allows or, if it allows none, the one to its middle.
    [[nodiscard]] std::int64_t allowed(std::int64_t distance) const {
      return left + right >= 0 ? std::clamp(distance, -left, right) : (right - left) / 2;
    }
  };

  /// The bounds of a push zone.
  struct Bounds {
    model::Extent extent;
    std::int32_t weight;
    /// The x that says who is on which side, from the zone's left edge and times four.
    std::int32_t mark;
  };

  /// A living entity with push zones. They are in the order of their keys.
  struct Body {
    std::uint32_t slot;
    std::uint32_t first;  ///< In `bounds_`.
    std::uint32_t count;
    bool has_fixed;  ///< One of its zones has weight 0.
    // Of several pushes from one side, the strongest clears them all; their sum would overshoot,
    // and a crush would blow up.
    std::int32_t leftward;
    std::int32_t rightward;
    Room room;
  };

  struct Overlap {
    Body* left;  ///< The one that moves left.
    Body* right;
    std::int32_t depth;
    std::int32_t left_weight;
    std::int32_t right_weight;
  };

  [[nodiscard]] std::span<const Bounds> bounds_of(const Body& body) const {
    return {bounds_.begin() + body.first, body.count};
  }

  void list_bodies();
  void place(Body& body);
  void list_rects();
  [[nodiscard]] Room room_between_walls(const Body& body) const;
  void shift(const Body& body, std::int64_t distance);

  template <typename Use>
  void for_deepest_overlaps(Body& lower_key, Body& higher_key, Use use);
  [[nodiscard]] Overlap overlap_of(Body& lower_key, const Bounds& a, Body& higher_key,
                                   const Bounds& b) const;
  static void narrow_room(const Overlap& overlap);
  static void share(const Overlap& overlap);

  WorldState& world_;
  detect::RectSearch search_;
  Buffer<Body> bodies_;
  Buffer<Bounds> bounds_;
  Buffer<model::Rect> rects_;  ///< By body.
  Buffer<model::Rect> fixed_rects_;
  Buffer<std::uint32_t> fixed_bodies_;
};

}  // namespace hitspark::world
