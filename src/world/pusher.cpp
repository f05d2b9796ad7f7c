#include "world/pusher.hpp"

#include <algorithm>
#include <tuple>

namespace hitspark::world {

using detect::Extent;
using model::PosedZone;

namespace {

// The searches allow for a mask's rounding to a whole pixel; a push must not.
std::optional<Extent> bounds_of(const detect::Stance& stance, const PosedZone& zone) {
  std::optional<Extent> extent = detect::extent_of(stance, zone, Rules::standard);
  const Mask* mask = std::get_if<Mask>(&zone.zone->shape);
  if (!extent || mask == nullptr) return extent;
  if (mask->width() == 0) return std::nullopt;
  const Box box = detect::collider_of({stance, zone}, Rules::standard).bounds();
  extent->rect = {box.left.raw(), box.top.raw(), box.right.raw(), box.bottom.raw()};
  return extent;
}

// The x that says who is on which side, times four. It is the entity's own, as fighters expect, but
// kept to the middle half of the zone, since a crate's origin may be at its corner.
std::int64_t side_mark(Fixed x, const model::Rect& zone) {
  const std::int64_t left = zone.left;
  const std::int64_t right = zone.right;
  return std::clamp(std::int64_t{4} * x.raw(), 3 * left + right, left + 3 * right);
}

}  // namespace

detect::Stance Pusher::stance_of(std::uint32_t slot) const {
  detect::Stance stance = entities_.stance_of(slot);
  stance.motion = {};
  return stance;
}

Pusher::Room Pusher::room_between_walls(std::uint32_t slot) const {
  constexpr std::int64_t plenty = std::int64_t{1} << 33;
  Room room{plenty, plenty};
  if (entities_.fighters[slot].dead) return room;
  const detect::Stance stance = stance_of(slot);
  for (const PosedZone& zone : side_.table->of(stance.pose)) {
    const std::optional<Extent> extent = bounds_of(stance, zone);
    if (!extent || zone.zone->weight == 0) continue;
    room.left = std::min(room.left, std::int64_t{extent->rect.left} - walls_.left);
    room.right = std::min(room.right, std::int64_t{walls_.right} - extent->rect.right);
  }
  return room;
}

// Leaves the deepest overlap of each two entities.
void Pusher::find_overlaps(std::span<const Pair> candidates) {
  overlaps_.clear();
  for (const Pair& pair : candidates) {
    const Fighter& first = entities_.fighters[pair.attacker];
    const Fighter& second = entities_.fighters[pair.target];
    if (first.rank >= second.rank || first.dead || second.dead) continue;
    struct Party {
      std::uint32_t slot;
      std::optional<Extent> extent;
      int weight;
    };
    const auto party = [this](std::uint32_t slot, std::size_t index) {
      const detect::Stance stance = stance_of(slot);
      const PosedZone& zone = detect::zone_of(side_, stance, index);
      return Party{slot, bounds_of(stance, zone), zone.zone->weight};
    };
    Party left = party(pair.attacker, pair.attack_zone);
    Party right = party(pair.target, pair.target_zone);
    if (!left.extent || !right.extent || !model::overlap(*left.extent, *right.extent)) continue;
    const Figure& lower_key = entities_.figures[left.slot];
    const std::int64_t lead =
        side_mark(lower_key.position.x, left.extent->rect) -
        side_mark(entities_.figures[right.slot].position.x, right.extent->rect);
    if (lead != 0 ? lead > 0 : lower_key.facing == Facing::left) std::swap(left, right);
    overlaps_.push_back({left.slot, right.slot, left.extent->rect.right - right.extent->rect.left,
                         left.weight, right.weight});
  }
  // Between zones that are equally deep, ranks choose, since left and right must not.
  const auto order = [this](const Overlap& o) {
    const bool left_first = entities_.fighters[o.left].rank < entities_.fighters[o.right].rank;
    return std::tuple(o.left, o.right, -o.depth, left_first ? o.left_weight : o.right_weight,
                      left_first ? o.right_weight : o.left_weight);
  };
  std::sort(overlaps_.begin(), overlaps_.end(),
            [&](const Overlap& a, const Overlap& b) { return order(a) < order(b); });
  overlaps_.end_at(std::unique(
      overlaps_.begin(), overlaps_.end(),
      [](const Overlap& a, const Overlap& b) { return a.left == b.left && a.right == b.right; }));
}

// A zone of weight 0 acts as a wall.
void Pusher::narrow_room(const Overlap& overlap) {
  if ((overlap.left_weight == 0) == (overlap.right_weight == 0)) return;
  std::int64_t& room = overlap.left_weight == 0 ? demands_[overlap.right].room.left
                                                : demands_[overlap.left].room.right;
  room = std::min(room, -overlap.depth);
}

void Pusher::share(const Overlap& overlap) {
  if (overlap.left_weight == 0 || overlap.right_weight == 0) return;
  const std::int64_t total = overlap.left_weight + overlap.right_weight;
  const auto part = [&](std::int64_t other_weight, std::int64_t own_room, std::int64_t other_room) {
    // Both round up, so that they part fully and a mirrored stage gives a mirrored result.
    const std::int64_t fair = (overlap.depth * other_weight + total - 1) / total;
    // What a wall takes from one's share goes to the other.
    return std::min(std::max(fair, overlap.depth - other_room), own_room);
  };
  Demands& left = demands_[overlap.left];
  Demands& right = demands_[overlap.right];
  const std::int64_t left_room = std::max<std::int64_t>(left.room.left, 0);
  const std::int64_t right_room = std::max<std::int64_t>(right.room.right, 0);
  left.leftward = std::max(left.leftward, part(overlap.right_weight, left_room, right_room));
  right.rightward = std::max(right.rightward, part(overlap.left_weight, right_room, left_room));
}

void Pusher::shift(std::uint32_t slot, std::int64_t distance) {
  distance = room_between_walls(slot).allowed(distance);
  Fixed& x = entities_.figures[slot].position.x;
  x = Fixed::from_raw(static_cast<std::int32_t>(
      std::clamp<std::int64_t>(x.raw() + distance, -max_position.raw(), max_position.raw())));
}

void Pusher::push(detect::PairFinder& finder, const detect::Side& pushers, Walls walls) {
  side_ = pushers;
  walls_ = walls;
  const std::span<const std::uint32_t> slots(pushers.chosen, pushers.count);
  demands_.resize(entities_.figures.size());
  for (const std::uint32_t slot : slots) {
    Room room = room_between_walls(slot);
    if (room.allowed(0) != 0) {
      shift(slot, 0);
      room = room_between_walls(slot);
    }
    demands_[slot] = {room};
  }
  find_overlaps(finder.candidates(pushers, pushers));
  for (const Overlap& overlap : overlaps_) narrow_room(overlap);
  for (const Overlap& overlap : overlaps_) share(overlap);
  for (const std::uint32_t slot : slots) {
    const Demands& demands = demands_[slot];
    const std::int64_t distance = demands.room.allowed(demands.rightward - demands.leftward);
    if (distance != 0) shift(slot, distance);
  }
}

}  // namespace hitspark::world
