// The first part of a step: moves overlapping push zones apart, and keeps them between the walls.
#pragma once

#include <algorithm>

#include "detect/pair_finder.hpp"
#include "world/entities.hpp"

namespace hitspark::world {

/// In 1/256 px. The defaults lie beyond every zone.
struct Walls {
  std::int32_t left = -INT32_MAX;
  std::int32_t right = INT32_MAX;
};

class Pusher {
 public:
  explicit Pusher(Entities& entities) : entities_(entities) {}

  /// `pushers` has slots for member indices, and no motion.
  void push(detect::PairFinder& finder, const detect::Side& pushers, Walls walls);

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

  /// What the overlaps of one step ask of an entity. Of several pushes from one side, the strongest
  /// clears them all; their sum would overshoot, and a crush would blow up.
  struct Demands {
    Room room;
    std::int64_t leftward = 0;
    std::int64_t rightward = 0;
  };

  struct Overlap {
    std::uint32_t left;  ///< The slot that moves left.
    std::uint32_t right;
    std::int64_t depth;
    std::int64_t left_weight;
    std::int64_t right_weight;
  };

  [[nodiscard]] detect::Stance stance_of(std::uint32_t slot) const;
  [[nodiscard]] Room room_between_walls(std::uint32_t slot) const;
  void find_overlaps(std::span<const Pair> candidates);
  void narrow_room(const Overlap& overlap);
  void share(const Overlap& overlap);
  void shift(std::uint32_t slot, std::int64_t distance);

  Entities& entities_;
  detect::Side side_;
  Walls walls_;
  Buffer<Overlap> overlaps_;
  Buffer<Demands> demands_;  ///< By slot.
};

}  // namespace hitspark::world
