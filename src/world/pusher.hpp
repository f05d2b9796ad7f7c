// The first part of a step: moves overlapping push zones apart, and keeps them between the walls.
#pragma once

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
  /// How far an entity can go each way before a push zone meets a wall; negative if it is past it.
  struct Room {
    std::int64_t left;
    std::int64_t right;
  };

  struct Overlap {
    std::uint32_t left;  ///< The slot that moves left.
    std::uint32_t right;
    std::int64_t depth;
    std::int64_t left_weight;
    std::int64_t right_weight;
  };

  [[nodiscard]] detect::Stance stance_of(std::uint32_t slot) const;
  [[nodiscard]] Room room_of(std::uint32_t slot) const;
  [[nodiscard]] bool moves_left(std::uint32_t slot, std::uint32_t other) const;
  void find_overlaps(std::span<const Pair> candidates);
  void share(const Overlap& overlap);
  void shift(std::uint32_t slot, std::int64_t distance);

  Entities& entities_;
  detect::Side side_;
  Walls walls_;
  Buffer<Overlap> overlaps_;
  Buffer<std::int64_t> shifts_;  ///< By slot.
};

}  // namespace hitspark::world
