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

}  // namespace

detect::Stance Pusher::stance_of(std::uint32_t slot) const {
  detect::Stance stance = entities_.stance_of(slot);
  stance.motion = {};
  return stance;
}

Pusher::Room Pusher::room_of(std::uint32_t slot) const {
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

// `slot` has the lower key.
bool Pusher::moves_left(std::uint32_t slot, std::uint32_t other) const {
  const Figure& figure = entities_.figures[slot];
  const Fixed other_x = entities_.figures[other].position.x;
  return figure.position.x != other_x ? figure.position.x < other_x
                                      : figure.facing == Facing::right;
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
    if (!moves_left(left.slot, right.slot)) std::swap(left, right);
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

void Pusher::share(const Overlap& overlap) {
  // Both round up, so that they part fully and a mirrored stage gives a mirrored result.
  const auto part = [&](std::int64_t own, std::int64_t other) -> std::int64_t {
    if (own == 0) return 0;
    return other == 0 ? overlap.depth : (overlap.depth * other + own + other - 1) / (own + other);
  };
  const auto room = [](std::int64_t weight, std::int64_t distance) {
    return weight == 0 ? 0 : std::max<std::int64_t>(distance, 0);
  };
  const std::int64_t left_room = room(overlap.left_weight, room_of(overlap.left).left);
  const std::int64_t right_room = room(overlap.right_weight, room_of(overlap.right).right);
  // What a wall takes from one's share goes to the other.
  const std::int64_t left =
      std::max(part(overlap.left_weight, overlap.right_weight), overlap.depth - right_room);
  const std::int64_t right =
      std::max(part(overlap.right_weight, overlap.left_weight), overlap.depth - left_room);
  shifts_[overlap.left] -= std::min(left, left_room);
  shifts_[overlap.right] += std::min(right, right_room);
}

void Pusher::shift(std::uint32_t slot, std::int64_t distance) {
  const Room room = room_of(slot);
  const bool fits = room.left + room.right >= 0;
  distance = fits ? std::clamp(distance, -room.left, room.right) : (room.right - room.left) / 2;
  Fixed& x = entities_.figures[slot].position.x;
  x = Fixed::from_raw(static_cast<std::int32_t>(
      std::clamp<std::int64_t>(x.raw() + distance, -max_position.raw(), max_position.raw())));
}

void Pusher::push(detect::PairFinder& finder, const detect::Side& pushers, Walls walls) {
  side_ = pushers;
  walls_ = walls;
  const std::span<const std::uint32_t> slots(pushers.chosen, pushers.count);
  shifts_.resize(entities_.figures.size());
  for (const std::uint32_t slot : slots) {
    shifts_[slot] = 0;
    shift(slot, 0);
  }
  find_overlaps(finder.candidates(pushers, pushers));
  for (const Overlap& overlap : overlaps_) share(overlap);
  for (const std::uint32_t slot : slots) {
    if (shifts_[slot] != 0) shift(slot, shifts_[slot]);
  }
}

}  // namespace hitspark::world
