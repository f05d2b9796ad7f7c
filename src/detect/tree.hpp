// The index of queries: a tree of bounds over leaves that were sorted along a Hilbert curve. It is
// built in a few passes, and needs no cell size, however the leaves are sized and spread.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <hitspark/model.hpp>

#include "base/bit_cast.hpp"
#include "base/buffer.hpp"
#include "model/extent.hpp"

namespace hitspark::detect {

class Tree {
 public:
  static constexpr std::size_t fan_out = 8;

  struct Owner {
    std::uint32_t slot : 24;
    std::uint32_t team : 8;
    std::uint32_t member;
  };

  struct Leaf {
    model::Extent extent;
    Owner owner;
  };

  /// The bounds of a node's children, by axis and then child, so that all are scored at once.
  struct alignas(64) Node {
    std::int32_t low[3][fan_out];
    std::int32_t high[3][fan_out];
  };

  /// For each child, the least that anything inside it could score; never negative. Floats are
  /// quick, and safe here: the search allows for their rounding, and so only ever sees too much.
  using Scores = std::array<float, fan_out>;
  /// Says of a child that nothing in it is wanted. Every limit is lower.
  static constexpr float unwanted = 1e30F;

  /// Fill this, and then call `build`.
  base::Buffer<Leaf>& start() {
    leaves_.clear();
    return leaves_;
  }
  void build();

  /// Calls `see(owner)` for the leaves of those teams whose `score(node)` is at most `limit`, which
  /// `see` may lower. Of a node's children, those that score lowest are searched first.
  template <typename Score, typename See>
  void search(Teams teams, const float& limit, const Score& score, const See& see) const {
    if (!nodes_.empty()) search_below(level_count_ - 1, 0, teams, limit, score, see);
  }

 private:
  // Searches node `index` of a level. The children of level 0 are the leaves.
  template <typename Score, typename See>
  void search_below(std::size_t level, std::size_t index, Teams teams, const float& limit,
                    const Score& score, const See& see) const {
    // Floats that are not negative have the order of their bits. The last bits name the child.
    constexpr std::uint32_t rounding = 16 * fan_out;
    auto turns =
        base::bit_cast<std::array<std::uint32_t, fan_out>>(score(nodes_[firsts_[level] + index]));
    for (std::uint32_t i = 0; i < fan_out; ++i)
      turns[i] = (turns[i] & (INT32_MAX - fan_out + 1)) | i;

    for (std::uint32_t next = 0;; ++next) {
      std::uint32_t wait = UINT32_MAX;  // It wraps around for those that have had their turn.
      for (const std::uint32_t turn : turns) wait = std::min(wait, turn - next);
      next += wait;
      if (wait > INT32_MAX || next > base::bit_cast<std::uint32_t>(limit) + rounding) return;
      const std::size_t child = index * fan_out + next % fan_out;
      if (child >= child_counts_[level]) continue;
      if (level == 0) {
        if ((teams >> owners_[child].team & 1) != 0) see(owners_[child]);
      } else if ((teams & teams_[firsts_[level - 1] + child]) != 0) {
        search_below(level - 1, child, teams, limit, score, see);
      }
    }
  }

  void order_leaves();
  template <typename ChildAt>
  void add_level(std::size_t child_count, const ChildAt& child_at);

  base::Buffer<Leaf> leaves_;
  base::Buffer<std::uint64_t> order_;  ///< A place on the curve, and then an index into `leaves_`.
  base::Buffer<std::uint64_t> scratch_;
  base::Buffer<Owner> owners_;  ///< In that order.
  base::Buffer<Node> nodes_;    ///< Level by level.
  base::Buffer<Teams> teams_;   ///< Those below each node.
  std::size_t level_count_ = 0;
  std::array<std::size_t, 12> child_counts_{};  ///< Of each level.
  std::array<std::size_t, 12> firsts_{};        ///< Of each level, in `nodes_`.
};

}  // namespace hitspark::detect
