// Looking at the world as it stands: the queries, and the list of placed zones.
#include <algorithm>

#include "geometry/placement.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using detect::Stance;
using model::PosedZone;

struct Sighting {
  EntityId entity;
  std::uint32_t member;
  Stance stance;
  std::span<const PosedZone> zones;
};

// Calls `see` for each entity that `wanted` accepts, by key, or for each of its members, by index.
template <typename Wanted, typename See>
void look_at_all(WorldData& world, Wanted wanted, See see) {
  for (const std::uint32_t slot : world.entities.by_key()) {
    const combat::Fighter& fighter = world.entities.fighters[slot];
    const EntityId id = world.entities.id_of(slot);
    if (!wanted(id, fighter)) continue;
    if (!fighter.crowd) {
      Stance stance = world.entities.stance_of(slot);
      if (world.entities.figures[slot].flip_due) stance.pose ^= 1;  // As the next step will see it.
      see(Sighting{id, no_member, stance, world.catalog.all_zones.of(stance.pose)});
      continue;
    }
    const world::HandedCrowd* crowd = world.crowd_from(slot);
    if (crowd == world.crowds.end() || crowd->slot != slot) continue;
    const model::ZoneTable& zones = world.model_of(slot).data->all_zones;
    const detect::Side side(crowd->members, zones, zones);
    for (std::uint32_t member = 0; member < side.count; ++member) {
      const Stance stance = detect::stance_of(side, member);
      if (stance.pose != detect::no_pose) see(Sighting{id, member, stance, zones.of(stance.pose)});
    }
  }
}

template <typename See>
void look_through(WorldData& world, const Filter& filter, See see) {
  if (!model::is_role(filter.role)) return;
  const auto wanted = [&](EntityId id, const combat::Fighter& fighter) {
    return (filter.teams & team_bit(fighter.team)) != 0 && id != filter.ignore &&
           !fighter.removed && (filter.include_dead || !fighter.dead) &&
           !world.catalog.models[fighter.model].data->table(filter.role).zones.empty();
  };
  look_at_all(world, wanted, see);
}

// A member that has destroyed itself stays in the game's arrays until the game takes it out.
bool is_hidden(WorldData& world, const Sighting& seen, const Filter& filter) {
  if (seen.member == no_member || filter.include_dead) return false;
  const IntegerColumn& keys = world.crowd_from(seen.entity.slot)->members.key;
  if (!detect::given(keys)) return false;
  const std::uint64_t name = combat::memory_name(seen.entity.slot, detect::read(keys, seen.member));
  const combat::Memo* swing = world.memory.find(name, combat::Memo::Kind::swing);
  return swing != nullptr && swing->value == combat::Memo::destroyed;
}

// Puts a crowd's members in the order of their keys, as events are.
auto rank_of(WorldData& world, const Found& found) {
  const std::uint32_t slot = found.entity.slot;
  const std::uint32_t member_key =
      found.member == no_member
          ? 0
          : detect::read(world.crowd_from(slot)->members.key, found.member, found.member);
  return std::tuple(world.entities.fighters[slot].rank, member_key, found.member);
}

model::Extent path_of(const Collider& collider) {
  const Box box = collider.bounds();
  const Vec motion = collider.motion();
  const model::Extent end{{box.left.raw(), box.top.raw(), box.right.raw(), box.bottom.raw()},
                          collider.depth().back.raw(),
                          collider.depth().front.raw()};
  return model::united(end, model::moved(end, -motion.x.raw(), -motion.y.raw(), -motion.z.raw()));
}

std::optional<Impact> meet(const Collider& probe, const Collider& zone, bool swept) {
  if (swept) return sweep(probe, zone);
  const std::optional<Vec> point = contact(probe, zone);
  return point ? std::optional(Impact{end_of_tick, *point}) : std::nullopt;
}

std::span<const Found> find_touching(WorldData& world, const Collider& probe, bool swept,
                                     const Filter& filter) {
  const model::Extent path = path_of(probe);
  world.found.clear();
  look_through(world, filter, [&](Sighting seen) {
    seen.stance.motion = {};
    std::optional<Found> first;
    for (const PosedZone& zone : seen.zones) {
      if (zone.role != filter.role) continue;
      const std::optional<model::Extent> extent = extent_of(seen.stance, zone, Rules::standard);
      if (!extent || !model::overlap(*extent, path)) continue;
      const std::optional<Impact> impact =
          meet(probe, detect::collider_of({seen.stance, zone}, Rules::standard), swept);
      if (impact && (!first || impact->time < first->time)) {
        first = {seen.entity, seen.member, zone.index, impact->point, impact->time};
      }
    }
    if (first && !is_hidden(world, seen, filter)) world.found.push_back(*first);
  });
  std::sort(world.found.begin(), world.found.end(), [&](const Found& a, const Found& b) {
    return a.time != b.time ? a.time < b.time : rank_of(world, a) < rank_of(world, b);
  });
  return world.found.view();
}

}  // namespace

void world::record_zones(WorldData& world) {
  const Rules rules = world.rules.options.rules;
  const auto all = [](EntityId, const combat::Fighter&) { return true; };
  look_at_all(world, all, [&](const Sighting& seen) {
    for (const PosedZone& zone : seen.zones) {
      if (!extent_of(seen.stance, zone, rules)) continue;
      world.zones.push_back({seen.entity, seen.member, zone.index, zone.role,
                             detect::collider_of({seen.stance, zone}, rules)});
    }
  });
}

Result<std::span<const Found>> World::find_at(Vec point, const Filter& filter) {
  const Result<Collider> probe = place(Box{}, {.position = point});
  if (!probe) return probe.error();
  return find_in(*probe, filter);
}

std::span<const Found> World::find_in(const Collider& collider, const Filter& filter) {
  return find_touching(*data_, collider, collider.motion() != Vec{}, filter);
}

Result<std::span<const Found>> World::find_along(const Ray& ray, const Filter& filter) {
  if (!geometry::within(ray.from, max_position)) return world::position_beyond_limit();
  if (!geometry::within(ray.to - ray.from, max_reach)) {
    return Error{ErrorCode::out_of_range, "a ray runs at most 32000 px along each axis"};
  }
  const Result<Collider> probe =
      place(Circle{.radius = ray.radius},
            {.position = ray.to, .depth = ray.depth, .motion = ray.to - ray.from});
  if (!probe) return probe.error();
  return find_touching(*data_, *probe, true, filter);
}

Result<std::optional<Found>> World::find_first(const Ray& ray, const Filter& filter) {
  const Result<std::span<const Found>> all = find_along(ray, filter);
  if (!all) return all.error();
  return all->empty() ? std::nullopt : std::optional(all->front());
}

Result<std::optional<Found>> World::find_nearest(Vec point, const Filter& filter) {
  if (!geometry::within(point, max_position)) return world::position_beyond_limit();
  std::optional<Found> nearest;
  std::uint64_t least = UINT64_MAX;
  look_through(*data_, filter, [&](const Sighting& seen) {
    const std::uint64_t distance = world::squared_distance(point, seen.stance.position);
    if (distance > least) return;
    const auto zone =
        std::find_if(seen.zones.begin(), seen.zones.end(),
                     [&](const PosedZone& posed) { return posed.role == filter.role; });
    if (zone == seen.zones.end() || is_hidden(*data_, seen, filter)) return;
    const Found found{seen.entity, seen.member, zone->index, seen.stance.position};
    if (nearest && distance == least && rank_of(*data_, *nearest) < rank_of(*data_, found)) return;
    nearest = found;
    least = distance;
  });
  return nearest;
}

}  // namespace hitspark
