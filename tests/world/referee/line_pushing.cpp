// The referee's pushing along x.
#include <algorithm>

#include "world/referee/pushers.hpp"

namespace hitspark::test::referee {
namespace {

struct Overlap {
  std::int64_t depth;
  std::int64_t left_weight;
  std::int64_t right_weight;
};

/// By the one that moves left, and the one that moves right.
using Overlaps = std::map<std::pair<Pusher*, Pusher*>, Overlap>;

// A zone of weight 0 takes the other's axes, and two that differ part along x.
bool part_on_a_line(const PushBox& a, const PushBox& b) {
  if (a.weight == 0 || b.weight == 0) return (b.weight == 0 ? a : b).axes == Axes::x;
  return a.axes == Axes::x || a.axes != b.axes;
}

// With `a` moved by that much.
bool share_a_lane(const PushBox& a, const PushBox& b, Vec by = {}) {
  return share(a.top + by.y.raw(), a.bottom + by.y.raw(), b.top, b.bottom) &&
         a.back + by.z.raw() <= b.front && b.back <= a.front + by.z.raw();
}

// Four times its x, kept to the middle half of the box.
std::int64_t side_of(const Pusher& pusher, const PushBox& box) {
  return std::clamp(std::int64_t{4} * pusher.entity->info.position.x.raw(),
                    3 * box.left + box.right, box.left + 3 * box.right);
}

// `a` has the lower key.
bool goes_left(const Pusher& a, const PushBox& a_box, const Pusher& b, const PushBox& b_box) {
  const std::int64_t lead = side_of(a, a_box) - side_of(b, b_box);
  const std::int64_t lead_at_start = lead - std::int64_t{4} * (a.motion - b.motion).x.raw();
  const bool swept = a.entity->info.is(State::swept) || b.entity->info.is(State::swept);
  if (swept && lead_at_start != 0 && share_a_lane(a_box, b_box, b.motion - a.motion))
    return lead_at_start < 0;
  if (lead != 0) return lead < 0;

  // A corner belongs to the one that has come the shorter way.
  const bool left_corner = a.room.left <= 0 || b.room.left <= 0;
  const bool right_corner = a.room.right <= 0 || b.room.right <= 0;
  const std::uint64_t a_came = squared_distance(a.motion, {});
  const std::uint64_t b_came = squared_distance(b.motion, {});
  if (a_box.weight != 0 && b_box.weight != 0 && left_corner != right_corner && a_came != b_came) {
    return left_corner ? a_came < b_came : a_came > b_came;
  }
  return a.entity->info.facing == Facing::right;
}

// `a` has the lower key. The deepest overlap counts, and then the one of the lightest zones.
void add_overlap(Pusher& a, const PushBox& a_box, Pusher& b, const PushBox& b_box,
                 Overlaps& overlaps) {
  const bool a_is_left = goes_left(a, a_box, b, b_box);
  const PushBox& left = a_is_left ? a_box : b_box;
  const PushBox& right = a_is_left ? b_box : a_box;
  const Overlap overlap{left.right - right.left, left.weight, right.weight};
  if (overlap.depth < 0) return;
  const auto rank = [a_is_left](const Overlap& o) {
    return a_is_left ? std::tuple(-o.depth, o.left_weight, o.right_weight)
                     : std::tuple(-o.depth, o.right_weight, o.left_weight);
  };
  const std::pair sides = a_is_left ? std::pair(&a, &b) : std::pair(&b, &a);
  Overlap& deepest = overlaps.try_emplace(sides, overlap).first->second;
  if (rank(overlap) < rank(deepest)) deepest = overlap;
}

Overlaps find_overlaps(std::vector<Pusher>& pushers) {
  Overlaps overlaps;
  for (auto a = pushers.begin(); a != pushers.end(); ++a) {
    for (auto b = a + 1; b != pushers.end(); ++b) {
      for (const PushBox& a_box : a->boxes) {
        for (const PushBox& b_box : b->boxes) {
          if (part_on_a_line(a_box, b_box) && share_a_lane(a_box, b_box))
            add_overlap(*a, a_box, *b, b_box, overlaps);
        }
      }
    }
  }
  return overlaps;
}

// A zone of weight 0 is a wall to one that has weight.
void narrow_rooms(Referee& referee, const Overlaps& overlaps) {
  for (const auto& [sides, overlap] : overlaps) {
    if ((overlap.left_weight == 0) == (overlap.right_weight == 0)) continue;
    std::int64_t& room =
        overlap.left_weight == 0 ? sides.second->room.left : sides.first->room.right;
    room = std::min(room, -overlap.depth);
    referee.count("push by an immovable zone");
  }
}

// Each share rounds up, and what a wall takes from one goes to the other.
void share_out(const Overlaps& overlaps) {
  for (const auto& [sides, overlap] : overlaps) {
    if (overlap.left_weight == 0 || overlap.right_weight == 0) continue;
    const std::int64_t depth = overlap.depth;
    const std::int64_t total = overlap.left_weight + overlap.right_weight;
    const auto share = [&](std::int64_t other_weight, std::int64_t room, std::int64_t other_room) {
      const std::int64_t fair = (depth * other_weight + total - 1) / total;
      return std::min(std::max(fair, depth - other_room), room);
    };
    Pusher& left = *sides.first;
    Pusher& right = *sides.second;
    const std::int64_t left_room = std::max<std::int64_t>(left.room.left, 0);
    const std::int64_t right_room = std::max<std::int64_t>(right.room.right, 0);
    left.leftward = std::max(left.leftward, share(overlap.right_weight, left_room, right_room));
    right.rightward = std::max(right.rightward, share(overlap.left_weight, right_room, left_room));
  }
}

// A push carries nobody into a fixed zone that lay ahead.
std::int64_t short_of_fixed_zones(const std::vector<Pusher>& pushers, const Pusher& pushed,
                                  std::int64_t distance) {
  for (const Pusher& other : pushers) {
    for (const PushBox& own : pushed.boxes) {
      for (const PushBox& wall : other.boxes) {
        if (&other == &pushed || own.weight == 0 || wall.weight != 0 || !share_a_lane(own, wall))
          continue;
        if (own.axes != Axes::x && pushed.leftward == pushed.rightward) continue;
        if (own.right <= wall.left) distance = std::min(distance, wall.left - own.right);
        if (wall.right <= own.left) distance = std::max(distance, wall.right - own.left);
      }
    }
  }
  return distance;
}

}  // namespace

void part_along_x(Referee& referee, std::vector<Pusher>& pushers) {
  // Twice, since a fixed zone makes a corner, which can decide who is on which side.
  narrow_rooms(referee, find_overlaps(pushers));
  share_out(find_overlaps(pushers));
  for (Pusher& pusher : pushers) {
    const std::int64_t wanted =
        (pusher.shift.x + allowed(pusher.room, pusher.rightward - pusher.leftward)).raw();
    pusher.shift.x = steps(short_of_fixed_zones(pushers, pusher, wanted));
    if (pusher.shift.x != steps(wanted)) referee.count("push stopped by a fixed zone");
  }
}

}  // namespace hitspark::test::referee
