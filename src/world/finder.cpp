#include "world/finder.hpp"

#include <algorithm>
#include <tuple>

#include "combat/party.hpp"
#include "geometry/placement.hpp"

namespace hitspark::world {
namespace {

using detect::Tree;
using model::Extent;

// The earliest time at which a moving probe could touch something in an extent.
class EarliestTouch {
 public:
  explicit EarliestTouch(const Collider& probe) {
    // Masks meet at whole offsets, which can lie half a pixel off the path.
    const Extent end = window_onto(model::extent_of(probe), {{-margin, -margin, margin, margin}});
    const Vec motion = probe.motion();
    path_ = model::with_path(end, motion);
    const model::Rect start = moved(end.rect, -motion.x.raw(), -motion.y.raw());
    x_ = Axis(start.left, start.right, motion.x.raw());
    y_ = Axis(start.top, start.bottom, motion.y.raw());
  }

  std::uint64_t operator()(const Extent& extent) const {
    if (!overlap(path_, extent)) return Tree::unwanted;
    const auto [enter_x, leave_x] = x_.times(extent.rect.left, extent.rect.right);
    const auto [enter_y, leave_y] = y_.times(extent.rect.top, extent.rect.bottom);
    const std::int64_t enter = std::max(enter_x, enter_y);
    return enter <= std::min(leave_x, leave_y) ? static_cast<std::uint64_t>(enter) : Tree::unwanted;
  }

 private:
  static constexpr std::int32_t margin = Fixed::one;

  struct Axis {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t motion = 0;
    std::int64_t pace = 0;  // The time for a step, times 2^32.

    Axis() = default;
    Axis(std::int32_t start_low, std::int32_t start_high, std::int32_t by)
        : low(start_low),
          high(start_high),
          motion(by),
          pace(by == 0 ? 0 : (std::int64_t{end_of_tick} << 32) / std::abs(by)) {}

    // Rounded outward, for a range that the path overlaps.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> times(std::int64_t from,
                                                              std::int64_t to) const {
      if (motion == 0) return {0, end_of_tick};
      const std::int64_t enter = motion > 0 ? from - high : low - to;
      const std::int64_t leave = motion > 0 ? to - low : high - from;
      return {std::max<std::int64_t>(enter, 0) * pace >> 32,
              (std::min(leave, std::abs(motion)) * pace >> 32) + 2};
    }
  };

  Extent path_;
  Axis x_;
  Axis y_;
};

std::uint64_t squared_gap(const Extent& extent, Vec point) {
  const auto squared = [](std::int32_t low, std::int32_t high, Fixed at) {
    const std::int64_t gap = std::int64_t{at.raw()} - std::min(std::max(at.raw(), low), high);
    return static_cast<std::uint64_t>(gap * gap);
  };
  return squared(extent.rect.left, extent.rect.right, point.x) +
         squared(extent.rect.top, extent.rect.bottom, point.y) +
         squared(extent.back, extent.front, point.z);
}

Found found_solid(const SolidHit& hit) {
  return {.point = hit.point, .time = hit.time, .normal = hit.normal, .solid = hit};
}

}  // namespace

Finder::Finder(WorldState& world, QueryIndex& index, const Filter& filter)
    : world_(world),
      index_(index),
      filter_(filter),
      sees_any_(model::is_role(filter.role) && filter.teams != 0) {
  if (sees_any_) index.prepare(filter);
}

std::uint32_t Finder::key_of(const Found& found) const {
  if (found.member == no_member) return 0;
  return detect::read(world_.crowds.find(found.entity.slot)->key, found.member, found.member);
}

bool Finder::precedes(const Found& a, const Found& b) const {
  if (a.time != b.time) return a.time < b.time;
  if (a.entity != b.entity) {
    return world_.entities.order_of(a.entity.slot) < world_.entities.order_of(b.entity.slot);
  }
  return std::pair(key_of(a), a.member) < std::pair(key_of(b), b.member);
}

// The tests that cost more, which are left until something would be found.
bool Finder::is_excepted(const Found& found) const {
  for (const Found& other : filter_.except) {
    if (other.entity == found.entity &&
        (other.member == found.member || other.member == no_member)) {
      return true;
    }
  }
  return found.member != no_member && !filter_.include_dead &&
         detect::given(world_.crowds.find(found.entity.slot)->key) &&
         world_.is_destroyed(found.entity.slot, key_of(found));
}

HITSPARK_INLINE std::optional<Finder::Seen> Finder::look_at(std::uint32_t slot,
                                                            std::uint32_t member) const {
  const Entity& entity = world_.entities[slot];
  const EntityId id{slot, entity.generation};
  if ((filter_.teams >> entity.team & 1) == 0 || id == filter_.ignore || entity.removed ||
      (entity.dead && !filter_.include_dead)) {
    return std::nullopt;
  }
  detect::Stance stance = member == no_member
                              ? standing_still(world_, slot)
                              : stance_of(world_.side_of(slot, *world_.crowds.find(slot)), member);
  stance.motion = {};
  return Seen{{id, member}, stance, world_.zones_of(slot, stance.pose)};
}

std::optional<Found> Finder::touch(const Collider& probe, bool swept, std::uint32_t slot,
                                   std::uint32_t member) const {
  const std::optional<Seen> seen = look_at(slot, member);
  if (!seen) return std::nullopt;
  const Extent path = model::with_path(model::extent_of(probe), probe.motion());
  std::optional<Found> first;
  for (const PosedZone& zone : seen->zones) {
    if (zone.role != filter_.role) continue;
    if (!seen->stance.reshaped && !overlap(path, moved(zone.extent, seen->stance.position)))
      continue;
    const std::optional<Collider> collider = collider_of(seen->stance, *zone.zone);
    if (!collider) continue;
    std::optional<Impact> impact;
    if (swept) {
      impact = sweep(probe, *collider);
    } else if (const std::optional<Vec> point = contact(probe, *collider)) {
      impact = Impact{end_of_tick, *point};
    }
    if (impact && (!first || impact->time < first->time)) {
      first = {seen->found.entity, member, zone.index, impact->point, impact->time};
      first->normal = swept ? *sweep_normal(probe, *collider)
                            : geometry::contact_normal_unchecked(probe, *collider);
    }
  }
  return first && !is_excepted(*first) ? first : std::nullopt;
}

std::optional<Found> Finder::first_solid(const Collider& probe) const {
  if (filter_.solids == 0 || !world_.level) return std::nullopt;
  const std::optional<SolidHit> hit = world_.level->first_hit(probe, filter_.solids);
  return hit ? std::optional(found_solid(*hit)) : std::nullopt;
}

void Finder::find_all(const Collider& probe, bool swept, std::vector<Found>& found) {
  const auto earlier = static_cast<std::ptrdiff_t>(found.size());
  const std::optional<Found> wall = swept ? first_solid(probe) : std::nullopt;
  const std::uint64_t latest = wall ? wall->time : end_of_tick;
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    const std::optional<Found> met = touch(probe, swept, slot, member);
    if (met && met->time <= latest) found.push_back(*met);
  };
  const auto overlapping = [own = model::extent_of(probe)](const Extent& extent) {
    return overlap(own, extent) ? 0 : Tree::unwanted;
  };
  if (sees_any_ && swept) index_.search(filter_, latest, EarliestTouch(probe), see);
  if (sees_any_ && !swept) index_.search(filter_, 0, overlapping, see);
  std::sort(found.begin() + earlier, found.end(),
            [this](const Found& a, const Found& b) { return precedes(a, b); });

  if (wall) found.push_back(*wall);
  if (swept || filter_.solids == 0 || !world_.level) return;
  index_.solids.clear();
  world_.level->find_touching(probe, filter_.solids, index_.solids);
  for (SolidHit hit : index_.solids) {
    hit.time = end_of_tick;
    hit.point.z = Fixed::from_raw((probe.depth().back.raw() + probe.depth().front.raw()) / 2);
    found.push_back(found_solid(hit));
  }
}

std::optional<Found> Finder::find_first(const Collider& probe) {
  std::optional<Found> first = first_solid(probe);
  std::uint64_t latest = first ? first->time : end_of_tick;
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    const std::optional<Found> met = touch(probe, true, slot, member);
    if (!met || met->time > latest || (first && !first->solid && precedes(*first, *met))) return;
    first = met;
    latest = met->time;
  };
  if (sees_any_) index_.search(filter_, latest, EarliestTouch(probe), see);
  return first;
}

std::optional<Found> Finder::find_nearest(Vec point) {
  std::optional<Found> nearest;
  std::uint64_t least =
      filter_.within ? combat::squared_distance({*filter_.within}, {}) : UINT64_MAX - 1;
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    if (member == no_member &&
        combat::squared_distance(point, world_.entities[slot].position) > least) {
      return;
    }
    std::optional<Seen> seen = look_at(slot, member);
    if (!seen) return;
    const std::uint64_t distance = combat::squared_distance(point, seen->stance.position);
    const auto zone =
        std::find_if(seen->zones.begin(), seen->zones.end(),
                     [&](const PosedZone& posed) { return posed.role == filter_.role; });
    if (distance > least || zone == seen->zones.end() || is_excepted(seen->found)) return;
    if (nearest && distance == least && precedes(*nearest, seen->found)) return;
    nearest = {seen->found.entity, member, zone->index, seen->stance.position};
    least = distance;
  };
  const auto score = [point](const Extent& extent) { return squared_gap(extent, point); };
  if (sees_any_) index_.search(filter_, least, score, see);
  return nearest;
}

}  // namespace hitspark::world
