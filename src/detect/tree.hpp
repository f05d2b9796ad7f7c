// The index of queries: a tree of bounds over leaves that were sorted along a Z-order curve. It is
// built in a few passes, and needs no cell size, however the leaves are sized and spread.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <hitspark/model.hpp>

#include "base/buffer.hpp"
#include "model/extent.hpp"

namespace hitspark::detect {

class Tree {
 public:
  struct Leaf {
    model::Extent extent;
    std::uint32_t slot : 24;
    std::uint32_t team : 8;
    std::uint32_t member;
  };

  /// Says of an extent that nothing in it is wanted. Every limit is lower.
  static constexpr std::uint64_t unwanted = UINT64_MAX;

  /// Fill this, and then call `build`.
  base::Buffer<Leaf>& start() {
    unsorted_.clear();
    return unsorted_;
  }
  void build();

  /// Calls `see(leaf)` for the leaves of those teams whose `score(extent)` is at most `limit`,
  /// which `see` may lower. Low scores come first where that is cheap. An extent must score no
  /// higher than any that it holds.
  template <typename Score, typename See>
  void search(Teams teams, const std::uint64_t& limit, const Score& score, const See& see) const {
    if (!leaves_.empty()) search_below(level_count_, 0, teams, limit, score, see);
  }

 private:
  static constexpr std::size_t fan_out = 8;

  struct Node {
    model::Extent extent;
    Teams teams;
  };

  // The children of node `parent` of a level. Level 0 is the leaves.
  template <typename Score, typename See>
  void search_below(std::size_t level, std::size_t parent, Teams teams, const std::uint64_t& limit,
                    const Score& score, const See& see) const {
    const std::size_t first = parent * fan_out;
    const std::size_t count = std::min(fan_out, counts_[level - 1] - first);
    const Leaf* leaves = level == 1 ? &leaves_[first] : nullptr;
    const Node* nodes = level == 1 ? nullptr : &nodes_[firsts_[level - 1] + first];
    std::uint64_t scores[fan_out];
    std::size_t children[fan_out];
    std::size_t wanted = 0;
    const auto consider = [&, most = limit](std::size_t child, Teams present,
                                            const model::Extent& extent) {
      scores[wanted] = score(extent);
      children[wanted] = child;
      wanted += static_cast<std::size_t>(((present & teams) != 0) & (scores[wanted] <= most));
    };
    if (level == 1) {
      for (std::size_t i = 0; i < count; ++i)
        consider(i, Teams{1} << leaves[i].team, leaves[i].extent);
    } else {
      for (std::size_t i = 0; i < count; ++i) consider(i, nodes[i].teams, nodes[i].extent);
    }
    while (wanted > 0) {
      std::size_t best = 0;
      for (std::size_t i = 1; i < wanted; ++i) best = scores[i] < scores[best] ? i : best;
      if (scores[best] > limit) return;
      const std::size_t child = children[best];
      scores[best] = scores[--wanted];
      children[best] = children[wanted];
      if (level == 1) {
        see(leaves[child]);
      } else {
        search_below(level - 1, first + child, teams, limit, score, see);
      }
    }
  }

  void sort_leaves();

  base::Buffer<Leaf> unsorted_;
  base::Buffer<Leaf> leaves_;
  base::Buffer<Node> nodes_;
  base::Buffer<std::uint64_t> codes_;
  base::Buffer<std::uint64_t> scratch_;
  std::size_t level_count_ = 0;
  std::array<std::size_t, 12> counts_{};  ///< Of each level.
  std::array<std::size_t, 12> firsts_{};  ///< Of each level above the leaves, in `nodes_`.
};

}  // namespace hitspark::detect
