// What the referee's three kinds of pushing share. Lengths are in 1/256 px.
#pragma once

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {

inline Fixed steps(std::int64_t count) { return Fixed::from_raw(static_cast<std::int32_t>(count)); }

struct PushBox {
  std::int64_t left, right, top, bottom, back, front;
  std::int64_t weight;
  Axes axes;
  StandingZone standing;
};

/// How far one can go each way before it meets something fixed; negative if it is past it.
struct Room {
  std::int64_t left = std::int64_t{1} << 40;
  std::int64_t right = std::int64_t{1} << 40;
};

struct Pusher {
  Entity* entity;
  Party party;
  std::vector<PushBox> boxes;
  Room room;
  Vec motion{};
  Vec shift{};                ///< What the pushes come to.
  std::int64_t leftward = 0;  ///< The strongest push that way.
  std::int64_t rightward = 0;
};

/// Ranges that only touch share nothing, unless one of them has no length.
inline bool share(std::int64_t a_low, std::int64_t a_high, std::int64_t b_low,
                  std::int64_t b_high) {
  if (a_low == a_high || b_low == b_high) return a_low <= b_high && b_low <= a_high;
  return a_low < b_high && b_low < a_high;
}

/// The nearest move that the room allows or, if it allows none, the one to its middle.
inline Fixed allowed(Room room, std::int64_t distance) {
  if (room.left + room.right < 0) return steps((room.right - room.left) / 2);
  return steps(std::clamp(distance, -room.left, room.right));
}

// Each adds to the shifts of the pushers, which are in the order of keys.
void part_in_planes(Referee& referee, std::vector<Pusher>& pushers);
void part_along_x(Referee& referee, std::vector<Pusher>& pushers);

}  // namespace hitspark::test::referee
