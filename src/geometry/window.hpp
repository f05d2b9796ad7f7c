// Exact times within a tick.
//
// A sweep holds one shape still at its final place, and moves the other by their relative motion:
// at time t, from 0 to 1, that one stands `motion * (t - 1)` from its own final place.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>

#include "geometry/plane.hpp"
#include "geometry/wide.hpp"

namespace hitspark::geometry {

/// A time floored to 1/2^24 tick: finer than the public unit, so that in one instant no shape
/// moves by a whole step, and the contact point lands on both.
using Instant = std::int64_t;
inline constexpr int instant_bits = 24;
inline constexpr Instant last_instant = Instant{1} << instant_bits;
/// Stands for a miss, and is later than any hit.
inline constexpr Instant never = last_instant + 1;

constexpr std::uint32_t public_time(Instant instant) {
  return static_cast<std::uint32_t>(instant / (last_instant / end_of_tick));
}

/// How far from its final place something stands at an instant, to the nearest step.
constexpr std::int64_t offset_at(std::int64_t motion, Instant instant) {
  return shift_rounded(motion * (instant - last_instant), instant_bits);
}

constexpr Xy offset_at(Xy motion, Instant instant) {
  return {offset_at(motion.x, instant), offset_at(motion.y, instant)};
}

/// A fraction of the tick, with a positive `whole`.
struct Time {
  std::int64_t part;
  std::int64_t whole;

  friend constexpr bool operator<(Time a, Time b) {
    return product(a.part, b.whole) < product(b.part, a.whole);
  }

  [[nodiscard]] Instant floor() const {
    if (part < INT64_MAX / last_instant) return part * last_instant / whole;
    return multiply_divide(part, last_instant, whole).floor;
  }
};

/// The closed stretch of the tick in which some linear conditions all hold. Each `keep` narrows it,
/// and says whether any of it is left; after a no, the window means nothing.
struct Window {
  Time begin{0, 1};
  Time end{1, 1};

  /// Keeps the times at which `start + rate * t` is not negative.
  constexpr bool keep(std::int64_t start, std::int64_t rate) {
    const bool holds_at_end = start + rate >= 0;
    if ((start >= 0) == holds_at_end) return holds_at_end;
    if (holds_at_end) {
      begin = std::max(begin, Time{-start, rate});
    } else {
      end = std::min(end, Time{start, -rate});
    }
    return !(end < begin);
  }

  /// Keeps the times at which the offset of something with this motion is from `low` to `high`.
  constexpr bool keep_offset(std::int64_t motion, std::int64_t low, std::int64_t high) {
    return keep(-motion - low, motion) && keep(high + motion, -motion);
  }

  constexpr bool keep_offset(Xy motion, const Area& offsets) {
    return keep_offset(motion.x, offsets.low.x, offsets.high.x) &&
           keep_offset(motion.y, offsets.low.y, offsets.high.y);
  }

  constexpr bool keep_until(Instant instant) { return keep(instant, -last_instant); }
};

/// The last instant at which `holds`, a test that is true from 0 up to some instant and then
/// false. The guess, in ticks, only saves the search: any finite one gives the same answer.
template <typename Test>
Instant last_instant_when(double guess, const Test& holds) {
  const auto guessed = static_cast<Instant>(std::clamp(guess, 0.0, 1.0) * last_instant);
  if (holds(guessed) && !holds(guessed + 1)) return guessed;
  Instant found = 0;
  for (Instant stride = last_instant; stride > 0; stride /= 2) {
    if (holds(found + stride)) found += stride;
  }
  return found;
}

}  // namespace hitspark::geometry
