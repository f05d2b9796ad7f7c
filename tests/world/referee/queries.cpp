#include "world/referee/queries.hpp"

namespace hitspark::test::referee {
namespace {

std::optional<Found> first_zone_met(const Party& party, const Collider& probe, bool swept,
                                    Role role) {
  std::optional<Found> first;
  for (const StandingZone& zone : party.zones) {
    if (zone.zone->role != role) continue;
    std::optional<Impact> impact;
    if (swept) {
      impact = sweep(probe, zone.collider);
    } else if (const std::optional<Vec> point = contact(probe, zone.collider)) {
      impact = Impact{end_of_tick, *point};
    }
    if (impact && (!first || impact->time < first->time)) {
      first = Found{party.entity->id, party.member, zone.index, impact->point, impact->time};
      first->normal =
          swept ? *sweep_normal(probe, zone.collider) : *contact_normal(probe, zone.collider);
    }
  }
  return first;
}

}  // namespace

Queries::Queries(Referee& referee) : referee_(referee), parties_(place_everyone(referee, View{})) {}

bool Queries::passes(const Party& party, const Filter& filter) const {
  const EntityInfo& info = party.info();
  if (info.removed || party.entity->id == filter.ignore) return false;
  if ((filter.teams & team_bit(info.team)) == 0) return false;
  for (const Found& other : filter.except) {
    if (other.entity == party.entity->id &&
        (other.member == no_member || other.member == party.member))
      return false;
  }
  return filter.include_dead || !(info.dead || (party.can_be_remembered() &&
                                                referee_.memory.destroyed.contains(party.name())));
}

std::vector<Found> Queries::find_touching(const Collider& probe, bool swept,
                                          const Filter& filter) const {
  std::map<std::pair<std::uint32_t, Order>, Found> sorted;
  for (const Party& party : parties_) {
    const std::optional<Found> found = first_zone_met(party, probe, swept, filter.role);
    if (found && passes(party, filter)) sorted[{found->time, party.order()}] = *found;
  }
  std::vector<Found> all;
  all.reserve(sorted.size());
  for (const auto& [place, found] : sorted) all.push_back(found);
  if (!referee_.level || filter.solids == 0) return all;

  std::vector<SolidHit> solids;
  if (!swept) {
    referee_.level->find_touching(probe, filter.solids, solids);
  } else if (const std::optional<SolidHit> wall = referee_.level->first_hit(probe, filter.solids)) {
    std::erase_if(all, [&](const Found& found) { return found.time > wall->time; });
    solids.push_back(*wall);
  }
  for (SolidHit hit : solids) {
    if (!swept) {
      hit.time = end_of_tick;
      hit.point.z = Fixed::from_raw((probe.depth().back + probe.depth().front).raw() / 2);
    }
    all.push_back({.point = hit.point, .time = hit.time, .normal = hit.normal, .solid = hit});
  }
  return all;
}

std::vector<Found> Queries::find_at(Vec point, const Filter& filter) const {
  return find_in(*place(Box{}, {.position = point}), filter);
}

std::vector<Found> Queries::find_in(const Collider& collider, const Filter& filter) const {
  return find_touching(collider, collider.motion() != Vec{}, filter);
}

std::vector<Found> Queries::find_along(const Ray& ray, const Filter& filter) const {
  const Placement path{.position = ray.to, .depth = ray.depth, .motion = ray.to - ray.from};
  return find_touching(*place(Circle{.radius = ray.radius}, path), true, filter);
}

std::optional<Found> Queries::find_nearest(Vec point, const Filter& filter) const {
  std::optional<Found> nearest;
  std::pair<std::uint64_t, Order> least;
  for (const Party& party : parties_) {
    const std::vector<const Zone*> zones = zones_in(*party.entity, *party.frame);
    std::uint16_t zone = 0;
    while (zone < zones.size() && zones[zone]->role != filter.role) ++zone;
    if (zone == zones.size() || !passes(party, filter)) continue;
    const std::pair rank(squared_distance(point, party.placement.position), party.order());
    if (filter.within && rank.first > squared_distance({*filter.within}, {})) continue;
    if (nearest && least < rank) continue;
    nearest = Found{party.entity->id, party.member, zone, party.placement.position};
    least = rank;
  }
  return nearest;
}

}  // namespace hitspark::test::referee
