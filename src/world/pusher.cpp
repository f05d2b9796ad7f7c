#include "world/pusher.hpp"

#include <algorithm>
#include <tuple>

#include "detect/sample.hpp"

namespace hitspark::world {
namespace {

// A mask's extent allows for its rounding to a whole pixel; a push must not.
std::optional<model::Extent> exact_extent(const detect::Stance& stance, const PosedZone& zone) {
  const Mask* mask = std::get_if<Mask>(&zone.zone->shape);
  if (mask == nullptr && !stance.reshaped) return model::moved(zone.extent, stance.position);
  if (mask != nullptr && mask->width() == 0) return std::nullopt;
  const std::optional<Collider> collider = collider_of(stance, *zone.zone);
  return collider ? std::optional(model::extent_of(*collider)) : std::nullopt;
}

// It is the entity's own x, as fighters expect, but kept to the middle half of the zone, since a
// crate's origin may be at its corner.
std::int32_t side_mark(Fixed x, const model::Rect& zone) {
  const std::int32_t width = zone.right - zone.left;
  return std::clamp(4 * (x.raw() - zone.left), width, 3 * width);
}

}  // namespace

void Pusher::place(Body& body) {
  const detect::Stance stance = world_.entities.stance_of(body.slot);
  bounds_.end_at(bounds_.begin() + body.first);
  for (const PosedZone& zone : world_.zones_of(body.slot, stance.pose)) {
    if (zone.role != Role::push) continue;
    const std::optional<model::Extent> extent = exact_extent(stance, zone);
    if (!extent) continue;
    bounds_.push_back({*extent, zone.zone->weight, side_mark(stance.position.x, extent->rect)});
    body.has_fixed |= zone.zone->weight == 0;
  }
  body.count = static_cast<std::uint32_t>(bounds_.size() - body.first);
  body.room = room_between_walls(body);
}

void Pusher::list_bodies() {
  bodies_.clear();
  bounds_.clear();
  for (const std::uint32_t slot : world_.entities.by_key()) {
    const Entity& entity = world_.entities[slot];
    if (entity.dead || (entity.uses & model::uses::pushing) == 0) continue;
    Body body{slot, static_cast<std::uint32_t>(bounds_.size()), 0, false, 0, 0, {}};
    place(body);
    if (body.room.allowed(0) != 0) {
      shift(body, 0);
      place(body);
    }
    if (body.count != 0) bodies_.push_back(body);
  }
}

void Pusher::list_rects() {
  const auto extent_of = [this](const Body& body) {
    model::Extent extent = bounds_[body.first].extent;
    for (const Bounds& zone : bounds_of(body).subspan(1)) extent = united(extent, zone.extent);
    return extent;
  };
  detect::Sample sample;
  for (std::size_t n = 0; bodies_.size() > 64 && n < detect::Sample::most; ++n) {
    sample.add(extent_of(bodies_[detect::Sample::pick(n, bodies_.size())]));
  }
  const detect::Plane plane = best_plane(sample, sample);
  rects_.clear();
  fixed_rects_.clear();
  fixed_bodies_.clear();
  for (const Body& body : bodies_) {
    if (body.has_fixed) fixed_bodies_.push_back(static_cast<std::uint32_t>(rects_.size()));
    rects_.push_back(projected(extent_of(body), plane));
    if (body.has_fixed) fixed_rects_.push_back(rects_.back());
  }
}

Pusher::Room Pusher::room_between_walls(const Body& body) const {
  constexpr std::int64_t plenty = std::int64_t{1} << 33;
  Room room{plenty, plenty};
  for (const Bounds& zone : bounds_of(body)) {
    if (zone.weight == 0) continue;
    room.left = std::min(room.left, std::int64_t{zone.extent.rect.left} - world_.walls.left);
    room.right = std::min(room.right, std::int64_t{world_.walls.right} - zone.extent.rect.right);
  }
  return room;
}

void Pusher::shift(const Body& body, std::int64_t distance) {
  Fixed& x = world_.entities[body.slot].position.x;
  x = Fixed::from_raw(static_cast<std::int32_t>(
      std::clamp<std::int64_t>(x.raw() + room_between_walls(body).allowed(distance),
                               -max_position.raw(), max_position.raw())));
}

HITSPARK_INLINE Pusher::Overlap Pusher::overlap_of(Body& lower_key, const Bounds& a,
                                                   Body& higher_key, const Bounds& b) const {
  std::int32_t lead = 4 * (a.extent.rect.left - b.extent.rect.left) + a.mark - b.mark;
  if (lead == 0) [[unlikely]] {
    lead = world_.entities[lower_key.slot].facing == Facing::left ? 1 : -1;
  }
  // By index, since a branch here could not be predicted.
  Body* const bodies[] = {&lower_key, &higher_key};
  const Bounds* const zones[] = {&a, &b};
  const std::size_t left = lead > 0 ? 1 : 0;
  return {bodies[left], bodies[1 - left],
          zones[left]->extent.rect.right - zones[1 - left]->extent.rect.left, zones[left]->weight,
          zones[1 - left]->weight};
}

// Of the overlaps that put one of the two on the left, the deepest counts.
template <typename Use>
HITSPARK_INLINE void Pusher::for_deepest_overlaps(Body& lower_key, Body& higher_key, Use use) {
  if (lower_key.count + higher_key.count == 2) [[likely]] {
    const Bounds& a = bounds_[lower_key.first];
    const Bounds& b = bounds_[higher_key.first];
    if (overlap(a.extent, b.extent)) use(overlap_of(lower_key, a, higher_key, b));
    return;
  }
  // Between zones that are equally deep, keys choose, since left and right must not.
  const auto order = [&](const Overlap& o) {
    return o.left == &lower_key ? std::tuple(-o.depth, o.left_weight, o.right_weight)
                                : std::tuple(-o.depth, o.right_weight, o.left_weight);
  };
  std::optional<Overlap> deepest[2];
  for (const Bounds& a : bounds_of(lower_key)) {
    for (const Bounds& b : bounds_of(higher_key)) {
      if (!overlap(a.extent, b.extent)) continue;
      const Overlap found = overlap_of(lower_key, a, higher_key, b);
      std::optional<Overlap>& kept = deepest[found.left == &lower_key ? 0 : 1];
      if (!kept || order(found) < order(*kept)) kept = found;
    }
  }
  for (const std::optional<Overlap>& kept : deepest) {
    if (kept) use(*kept);
  }
}

// A zone of weight 0 acts as a wall.
void Pusher::narrow_room(const Overlap& overlap) {
  if ((overlap.left_weight == 0) == (overlap.right_weight == 0)) return;
  std::int64_t& room =
      overlap.left_weight == 0 ? overlap.right->room.left : overlap.left->room.right;
  room = std::min<std::int64_t>(room, -overlap.depth);
}

HITSPARK_INLINE void Pusher::share(const Overlap& overlap) {
  if (overlap.left_weight == 0 || overlap.right_weight == 0) return;
  const std::int64_t depth = overlap.depth;
  const std::int64_t total = overlap.left_weight + overlap.right_weight;
  const auto part = [&](std::int64_t other_weight, std::int64_t own_room, std::int64_t other_room) {
    // Both round up, so that they part fully and a mirrored stage gives a mirrored result.
    const std::int64_t fair =
        2 * other_weight == total ? (depth + 1) >> 1 : (depth * other_weight + total - 1) / total;
    // What a wall takes from one's share goes to the other.
    return static_cast<std::int32_t>(std::min(std::max(fair, depth - other_room), own_room));
  };
  Body& left = *overlap.left;
  Body& right = *overlap.right;
  const std::int64_t left_room = std::max<std::int64_t>(left.room.left, 0);
  const std::int64_t right_room = std::max<std::int64_t>(right.room.right, 0);
  left.leftward = std::max(left.leftward, part(overlap.right_weight, left_room, right_room));
  right.rightward = std::max(right.rightward, part(overlap.left_weight, right_room, left_room));
}

void Pusher::push() {
  if (!world_.entities.any_uses(model::uses::pushing)) return;
  list_bodies();
  list_rects();
  Body* bodies = bodies_.begin();
  search_.run(fixed_rects_.view(), rects_.view(), [&](std::span<const detect::Match> matches) {
    for (const detect::Match match : matches) {
      const auto [lower, higher] = std::minmax({fixed_bodies_[match.rect], match.query});
      if (lower != higher) for_deepest_overlaps(bodies[lower], bodies[higher], narrow_room);
    }
  });
  search_.run_within(rects_.view(), [&](std::span<const detect::Match> matches) {
    for (const detect::Match match : matches) {
      for_deepest_overlaps(bodies[match.rect], bodies[match.query],
                           [](const Overlap& o) { share(o); });
    }
  });
  for (const Body& body : bodies_) {
    const std::int64_t distance = body.room.allowed(body.rightward - body.leftward);
    if (distance != 0) shift(body, distance);
  }
}

}  // namespace hitspark::world
