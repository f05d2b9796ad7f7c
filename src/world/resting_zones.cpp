#include "world/resting_zones.hpp"

#include <new>

#include "detect/upright.hpp"
#include "world/neighbours.hpp"

namespace hitspark::world {

using combat::Party;
using geometry::Xy;

HITSPARK_INLINE void RestingZones::place(const detect::Stance& stance, const PosedZone& zone) {
  Turned& turned = *turned_.room_for(1);
  turned_.end_at(&turned + 1);
  turned.hull.count = 0;
  turned.first_corner = static_cast<std::uint32_t>(corners_.size());
  Placement placement = placement_of(stance, *zone.zone);
  if (zone.role == Role::push || zone.is_mask ||
      !detect::settle(placement, *zone.zone, stance.reshaped, Rules::standard)) {
    return;
  }
  Xy* corners = corners_.room_for(Polygon::max_corners);
  geometry::place_hull(zone.zone->shape, placement, turned.hull, corners);
  corners_.end_at(corners + turned.hull.count);
}

// All at once, and in their order, so that the game's arrays are read straight through.
void RestingZones::place_turned_zones() {
  constexpr std::size_t at_once = 32;
  const auto is_turned = [](const Party& party) {
    return (party.facts & (Party::upright | Party::swept)) == 0;
  };
  turned_.clear();
  corners_.clear();
  Firsts* firsts = firsts_.resize(parties_.size());
  detect::Stance stances[at_once];
  for (std::size_t first = 0; first < parties_.size(); first += at_once) {
    const std::span<const Party> some =
        parties_.view().subspan(first, std::min(at_once, parties_.size() - first));
    for (std::size_t i = 0; i < some.size(); ++i) {
      if (is_turned(some[i])) new (&stances[i]) detect::Stance(stance_of(world_, some[i]));
    }
    for (std::size_t i = 0; i < some.size(); ++i) {
      *firsts++ = {static_cast<std::uint32_t>(turned_.size()),
                   static_cast<std::uint32_t>(corners_.size())};
      if (!is_turned(some[i])) continue;
      for (const PosedZone& zone : some[i].zones()) place(stances[i], zone);
    }
  }
  corners_.room_for(Polygon::max_corners);  // For `prefetch` to point into.
}

HITSPARK_INLINE RestingZones::Placed RestingZones::placed(std::uint32_t index,
                                                          const PosedZone& zone, Room& room) const {
  const Party& party = parties_[index];
  if (!party.is(Party::upright)) {
    const Turned& turned = turned_[firsts_[index].zone + zone.index];
    return {&turned.hull, corners_.begin() + turned.first_corner};
  }
  if (zone.is_circle) {
    const geometry::Disc disc = detect::Upright{moved(zone.extent, party.position), true}.disc();
    room.hull = {box_of(disc.bounds()), static_cast<std::int32_t>(disc.radius), 1, false};
    room.corners[0] = disc.centre;
  } else {
    geometry::place_hull(zone.zone->shape, {party.position, party.pose.facing}, room.hull,
                         room.corners);
  }
  return {&room.hull, room.corners};
}

bool RestingZones::find_contact(const ZonePair& zones, Vec& point) {
  const auto& [pair, seeker, seeking, target, sought] = zones;
  const model::Extent p = moved(seeking.extent, seeker.position);
  const model::Extent q = moved(sought.extent, target.position);
  const std::int32_t back = std::max(p.back, q.back);
  const std::int32_t front = std::min(p.front, q.front);
  if (back > front) return false;

  if (firsts_.empty() && (seeker.facts & target.facts & Party::upright) == 0) place_turned_zones();
  Room rooms[2];
  const Placed a = placed(pair.seeker, seeking, rooms[0]);
  const Placed b = placed(pair.target, sought, rooms[1]);
  if (a.hull->count == 0 || b.hull->count == 0 ||
      !overlap(model::rect_of(a.hull->bounds), model::rect_of(b.hull->bounds)))
    return false;
  const std::optional<Xy> met = contact(*a.hull, a.corners, *b.hull, b.corners);
  if (!met) return false;
  point.x = geometry::fixed(met->x);
  point.y = geometry::fixed(met->y);
  point.z = Fixed::from_raw((back + front) / 2);
  return true;
}

}  // namespace hitspark::world
