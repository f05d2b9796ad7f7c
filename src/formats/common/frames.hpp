// How a World plays an animation, for the tools that must agree with it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <hitspark/model.hpp>
#include <optional>

namespace hitspark::formats {

inline bool has_zone(const Frame& frame, Role role) {
  return std::any_of(frame.zones.begin(), frame.zones.end(),
                     [&](const Zone& zone) { return zone.role == role; });
}

/// The frames in one pass: those after the end of a loop are never entered.
inline std::size_t pass_length(const Animation& animation) {
  const bool ends_early = animation.loop && animation.loop_end > 0;
  return ends_early ? static_cast<std::size_t>(animation.loop_end) : animation.frames.size();
}

/// Whether dropping or landing can take an entity from this frame to a later one.
inline bool is_left_by_falling(const Animation& animation, std::size_t frame) {
  const int last = std::max(animation.drop_frame, animation.land_frame).value_or(0);
  return frame < static_cast<std::size_t>(last);
}

/// The frame that stays on show, however short it is: the last, unless a loop takes time.
inline std::optional<std::size_t> resting_frame(const Animation& animation) {
  const std::size_t end = pass_length(animation);
  for (auto i = static_cast<std::size_t>(animation.loop_start); animation.loop && i < end; ++i) {
    if (animation.frames[i].ticks != 0) return std::nullopt;
  }
  return end - 1;
}

}  // namespace hitspark::formats
