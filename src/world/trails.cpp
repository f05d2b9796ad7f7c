#include "world/trails.hpp"

#include <algorithm>

#include "detect/snapping.hpp"
#include "geometry/placement.hpp"

namespace hitspark::world {
namespace {

Shape with_length(const Zone& zone, const Placement& placement) {
  if (!placement.length) return zone.shape;
  return geometry::place_unchecked(zone.shape, {.length = placement.length}).shape();
}

}  // namespace

std::optional<detect::Trail> trail_of(const WorldState& world, std::uint32_t slot,
                                      const PosedZone& zone) {
  const Entity& entity = world.entities[slot];
  if (!entity.has_trail || !zone.zone->trail) return std::nullopt;
  if (entity.new_swing && zone.attack != nullptr) return std::nullopt;
  const std::span<const PosedZone> earlier = world.zones_of(slot, entity.pose()).first(zone.index);
  const auto nth = static_cast<std::size_t>(std::count_if(
      earlier.begin(), earlier.end(), [](const PosedZone& z) { return z.zone->trail; }));
  const OwnZones::Trails& before = world.own_zones[slot].trails;
  Placement now = placement_of(world.entities.stance_of(slot), *zone.zone);
  const Rules rules = world.rules.rules;
  if (nth >= before.shapes.size() || (rules != Rules::standard && !detect::snap(now, rules))) {
    return std::nullopt;
  }
  return detect::Trail({before.shapes[nth], before.angle, before.scale},
                       {with_length(*zone.zone, now), now.angle, now.scale}, now);
}

void note_trails(WorldState& world) {
  if (!world.entities.any_uses(model::uses::trails)) return;
  world.entities.for_each([&](std::uint32_t slot) {
    Entity& entity = world.entities[slot];
    if ((entity.uses & model::uses::trails) == 0 || !entity.solo) return;
    const detect::Stance stance = world.entities.stance_of(slot);
    OwnZones::Trails& trails = world.own_zones.make(slot).trails;
    trails.angle = stance.reshaping.angle;
    trails.scale = stance.reshaping.scale;
    trails.shapes.clear();
    for (const PosedZone& posed : world.zones_of(slot, stance.pose)) {
      const Zone& zone = *posed.zone;
      if (zone.trail) trails.shapes.push_back(with_length(zone, placement_of(stance, zone)));
    }
    entity.has_trail = !trails.shapes.empty();
  });
}

}  // namespace hitspark::world
