// Findings that more than one reader makes, and the repairs that go with them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "formats/common/context.hpp"

namespace hitspark::formats {

inline constexpr Topic unknown_command{"unknown-command"};
inline constexpr Topic defined_twice{"defined-twice"};
inline constexpr Topic unused_box{"unused-box", Note::Level::warning, true};
inline constexpr Topic no_duration{"no-duration", Note::Level::warning, true};
inline constexpr Topic stepped_over{"stepped-over"};
inline constexpr Topic unreachable_frames{"unreachable-frames"};
inline constexpr Topic bad_number{"bad-number"};
inline constexpr Topic undrawn_sprite{"undrawn-sprite"};
inline constexpr Topic missing_sprite{"missing-sprite"};
inline constexpr Topic clamped{"clamped"};

/// Real games park boxes at absurd offsets, so a number beyond its limit is kept at the limit.
inline int importable(Context& context, Place place, std::string_view what, std::int64_t value,
                      int low, int high) {
  const auto kept = static_cast<int>(std::clamp<std::int64_t>(value, low, high));
  if (kept == value) return kept;
  context.report_lazily(clamped, place, [&] {
    return std::string(what) + " of " + std::to_string(value) +
           " is beyond the limit, and is read as " + std::to_string(kept);
  });
  return kept;
}

inline int importable_ticks(Context& context, Place place, std::int64_t ticks) {
  return importable(context, place, "a tick count", ticks, 0, max_ticks);
}

inline Box box_within_reach(std::int64_t left, std::int64_t top, std::int64_t right,
                            std::int64_t bottom) {
  constexpr int reach = max_reach.to_int();
  const auto cut = [](std::int64_t edge) { return std::clamp<std::int64_t>(edge, -reach, +reach); };
  return {cut(left), cut(top), cut(right), cut(bottom)};
}

inline Box importable_box(Context& context, Place place, std::int64_t left, std::int64_t top,
                          std::int64_t right, std::int64_t bottom) {
  constexpr int reach = max_reach.to_int();
  if (std::min(left, top) < -reach || std::max(right, bottom) > reach) {
    context.report_lazily(clamped, place, [] {
      return "this box reaches more than " + std::to_string(reach) + " px, and is cut to that";
    });
  }
  return box_within_reach(left, top, right, bottom);
}

}  // namespace hitspark::formats
