#include "world/finder.hpp"

#include <algorithm>
#include <tuple>

#include "combat/party.hpp"
#include "detect/scores.hpp"
#include "detect/upright.hpp"
#include "geometry/placement.hpp"

namespace hitspark::world {
namespace {

using detect::EarliestTouch;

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

std::uint32_t Finder::key_of(const Met& found) const {
  if (found.member == no_member) return 0;
  return detect::read(world_.crowds.find(found.slot)->key, found.member, found.member);
}

bool Finder::precedes(const Met& a, const Met& b) const {
  if (a.time != b.time) return a.time < b.time;
  if (a.slot != b.slot) {
    return world_.entities.order_of(a.slot) < world_.entities.order_of(b.slot);
  }
  return std::pair(key_of(a), a.member) < std::pair(key_of(b), b.member);
}

// The tests that cost more, which are left until something would be found.
bool Finder::is_excepted(const Met& found) const {
  for (const Found& other : filter_.except) {
    if (other.entity == world_.entities.id_of(found.slot) &&
        (other.member == found.member || other.member == no_member)) {
      return true;
    }
  }
  return found.member != no_member && !filter_.include_dead &&
         detect::given(world_.crowds.find(found.slot)->key) &&
         world_.is_destroyed(found.slot, key_of(found));
}

HITSPARK_INLINE bool Finder::allows(std::uint32_t slot) const {
  const Entity& entity = world_.entities[slot];
  return (filter_.teams >> entity.team & 1) != 0 &&
         EntityId{slot, entity.generation} != filter_.ignore && !entity.removed &&
         (!entity.dead || filter_.include_dead);
}

HITSPARK_INLINE detect::Stance Finder::stance_of(std::uint32_t slot, std::uint32_t member) const {
  if (member == no_member) return standing_still(world_, slot);
  detect::Stance stance =
      detect::stance_of(world_.side_of(slot, *world_.crowds.find(slot)), member);
  stance.motion = {};
  return stance;
}

// Tuned: a time or a miss that needs no Collider, for two circles and an upright zone's bounds.
HITSPARK_INLINE std::optional<std::uint32_t> Finder::time_of_touch(const Collider& probe,
                                                                   bool swept,
                                                                   const detect::Stance& stance,
                                                                   const PosedZone& zone) {
  const Vec motion = probe.motion();
  const detect::Upright own{model::extent_of(probe), std::holds_alternative<Circle>(probe.shape())};
  const detect::Upright other{moved(zone.extent, stance.position), zone.is_circle};
  if (!stance.reshaped && !overlap(model::with_path(own.extent, motion), other.extent))
    return std::nullopt;
  if (!stance.reshaped && own.is_circle && other.is_circle && motion.z == 0) {
    if (!swept) return touches(own, other) ? std::optional(end_of_tick) : std::nullopt;
    const geometry::Instant instant =
        first_touch(own.disc(), other.disc(), geometry::xy(motion.x, motion.y));
    return instant != geometry::never ? std::optional(geometry::public_time(instant))
                                      : std::nullopt;
  }
  const std::optional<Collider> collider = collider_of(stance, *zone.zone);
  if (!collider) return std::nullopt;
  if (swept) return geometry::sweep_time(probe, *collider);
  return overlaps(probe, *collider) ? std::optional(end_of_tick) : std::nullopt;
}

std::optional<Finder::Met> Finder::touch(const Collider& probe, bool swept, std::uint32_t slot,
                                         std::uint32_t member) const {
  if (!allows(slot)) return std::nullopt;
  const detect::Stance stance = stance_of(slot, member);
  Met first{slot, member, UINT32_MAX, 0};
  for (const PosedZone& zone : world_.zones_of(slot, stance.pose)) {
    if (zone.role != filter_.role) continue;
    const std::uint32_t time = time_of_touch(probe, swept, stance, zone).value_or(UINT32_MAX);
    if (time < first.time) first = {slot, member, time, zone.index};
  }
  return first.time != UINT32_MAX && !is_excepted(first) ? std::optional(first) : std::nullopt;
}

// The point and the normal are worked out only for what is reported.
Found Finder::describe(const Collider& probe, bool swept, const Met& met) const {
  const detect::Stance stance = stance_of(met.slot, met.member);
  const Zone& zone = *world_.zones_of(met.slot, stance.pose)[met.zone].zone;
  const Collider collider = geometry::place_unchecked(zone.shape, placement_of(stance, zone));
  return {
      .entity = world_.entities.id_of(met.slot),
      .member = met.member,
      .zone = static_cast<std::uint16_t>(met.zone),
      .point = swept ? sweep(probe, collider)->point : geometry::contact_unchecked(probe, collider),
      .time = met.time,
      .normal = swept ? *sweep_normal(probe, collider)
                      : geometry::contact_normal_unchecked(probe, collider)};
}

std::optional<Found> Finder::first_solid(const Collider& probe) const {
  if (filter_.solids == 0 || !world_.level) return std::nullopt;
  const std::optional<SolidHit> hit = world_.level->first_hit(probe, filter_.solids);
  return hit ? std::optional(found_solid(*hit)) : std::nullopt;
}

void Finder::find_all(const Collider& probe, bool swept, std::vector<Found>& found) {
  Buffer<Met>& all = index_.met;
  all.clear();
  const std::optional<Found> wall = swept ? first_solid(probe) : std::nullopt;
  const std::uint32_t latest = wall ? wall->time : end_of_tick;
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    const std::optional<Met> met = touch(probe, swept, slot, member);
    if (met && met->time <= latest) all.push_back(*met);
  };
  const EarliestTouch score(model::extent_of(probe), swept ? probe.motion() : Vec{});
  if (sees_any_) index_.search(filter_, static_cast<float>(latest), score, see);
  std::sort(all.begin(), all.end(), [this](const Met& a, const Met& b) { return precedes(a, b); });
  for (const Met& met : all) found.push_back(describe(probe, swept, met));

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
  const std::optional<Found> wall = first_solid(probe);
  auto latest = static_cast<float>(wall ? wall->time : end_of_tick);
  std::optional<Met> first;
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    const std::optional<Met> met = touch(probe, true, slot, member);
    if (!met || static_cast<float>(met->time) > latest || (first && precedes(*first, *met))) return;
    first = met;
    latest = static_cast<float>(met->time);
  };
  const EarliestTouch score(model::extent_of(probe), probe.motion());
  if (sees_any_) index_.search(filter_, latest, score, see);
  return first ? describe(probe, true, *first) : wall;
}

std::optional<Found> Finder::find_nearest(Vec point) {
  std::optional<Met> nearest;
  std::uint64_t least =
      filter_.within ? combat::squared_distance({*filter_.within}, {}) : UINT64_MAX;
  auto limit = static_cast<float>(least);
  const auto see = [&](std::uint32_t slot, std::uint32_t member) {
    if (member == no_member &&
        combat::squared_distance(point, world_.entities[slot].position) > least)
      return;
    const detect::Stance stance = stance_of(slot, member);
    const std::uint64_t distance = combat::squared_distance(point, stance.position);
    if (distance > least || !allows(slot)) return;
    for (const PosedZone& zone : world_.zones_of(slot, stance.pose)) {
      if (zone.role != filter_.role) continue;
      const Met met{slot, member, end_of_tick, zone.index};
      if (is_excepted(met) || (nearest && distance == least && precedes(*nearest, met))) return;
      nearest = met;
      least = distance;
      limit = static_cast<float>(least);
      return;
    }
  };
  if (sees_any_) index_.search(filter_, limit, detect::SquaredDistance{point}, see);
  if (!nearest) return std::nullopt;
  return Found{world_.entities.id_of(nearest->slot), nearest->member,
               static_cast<std::uint16_t>(nearest->zone),
               stance_of(nearest->slot, nearest->member).position};
}

}  // namespace hitspark::world
