// What a query asks of the nodes of a Tree. Differences are taken in integers, so that the floats
// made from them err only in their last bits, wherever on the stage they are.
#pragma once

#include "base/hints.hpp"
#include "detect/tree.hpp"

namespace hitspark::detect {

/// The earliest time at which something that came to `end` by that motion could touch a child.
class EarliestTouch {
 public:
  EarliestTouch(const model::Extent& end, Vec motion)
      : axes_{axis(end.rect.left, end.rect.right, motion.x.raw()),
              axis(end.rect.top, end.rect.bottom, motion.y.raw()),
              axis(model::with_path(end, motion).back, model::with_path(end, motion).front, 0)} {}

  HITSPARK_INLINE Tree::Scores operator()(const Tree::Node& node) const {
    Tree::Scores scores;
    for (std::size_t i = 0; i < Tree::fan_out; ++i) {
      float enter = 0;
      float leave = end_of_tick;
      const auto narrow = [&](std::size_t n) {
        const float a = static_cast<float>(node.low[n][i] - axes_[n].high) * axes_[n].pace;
        const float b = static_cast<float>(node.high[n][i] - axes_[n].low) * axes_[n].pace;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
      };
      narrow(0);
      narrow(1);
      narrow(2);
      scores[i] = enter <= leave ? enter : Tree::unwanted;
    }
    return scores;
  }

 private:
  // Masks meet at whole offsets, which can lie half a pixel off the path. The other half is more
  // than a unit of time, by which times are rounded down, and far more than a float's error.
  static constexpr std::int32_t margin = Fixed::one;
  static constexpr float standing_pace = 1e15F;

  struct Axis {
    std::int32_t low;  // At the start.
    std::int32_t high;
    float pace;  // The time for a step of 1/256 px.
  };

  static Axis axis(std::int32_t low, std::int32_t high, std::int32_t motion) {
    return {low - motion - margin, high - motion + margin,
            motion == 0 ? standing_pace : end_of_tick / static_cast<float>(motion)};
  }

  Axis axes_[3];
};

/// The square of a child's distance from a point, in steps of 1/256 px.
struct SquaredDistance {
  Vec point;

  HITSPARK_INLINE Tree::Scores operator()(const Tree::Node& node) const {
    Tree::Scores scores;
    for (std::size_t i = 0; i < Tree::fan_out; ++i) {
      const auto squared_gap = [&](std::size_t n, Fixed at) {
        const auto positive = [](std::int32_t gap) { return gap & ~(gap >> 31); };
        const auto gap = static_cast<float>(positive(node.low[n][i] - at.raw()) |
                                            positive(at.raw() - node.high[n][i]));
        return gap * gap;
      };
      scores[i] = squared_gap(0, point.x) + squared_gap(1, point.y) + squared_gap(2, point.z);
    }
    return scores;
  }
};

}  // namespace hitspark::detect
