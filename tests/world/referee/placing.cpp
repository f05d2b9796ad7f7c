// Where the referee puts zones, and where two of them meet.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

Fixed whole(Fixed value) { return value.to_int(); }

Vec whole(Vec value) { return {whole(value.x), whole(value.y), whole(value.z)}; }

Fixed middle_z(Vec position, const Zone& zone) {
  return position.z + Fixed::from_raw((zone.depth.back + zone.depth.front).raw() / 2);
}

Vec as_the_rules_see(Vec position, const Zone& zone, Rules rules) {
  if (rules == Rules::standard) return position;
  if (rules == Rules::openbor4) return whole(position);
  return {whole(position.x), whole(position.y + middle_z(position, zone)), position.z};
}

Shape with_length(const Zone& zone, std::optional<Fixed> length) {
  return zone.stretches && length ? place(zone.shape, {.length = length})->shape() : zone.shape;
}

// The nth trail zone goes on from the nth of the last step.
std::shared_ptr<const detect::Trail> trail_of(const Entity& entity, const Zone& zone,
                                              std::size_t nth, const Placement& now) {
  const Trails& before = entity.trails;
  if (nth >= before.shapes.size() || (entity.swing_ended && zone.role == Role::attack)) return {};
  return std::make_shared<detect::Trail>(
      detect::Trail({before.shapes[nth], before.angle, before.scale},
                    {with_length(zone, now.length), now.angle, now.scale}, now));
}

// A zone that `place` refuses touches nothing.
void place_zones(const Model& model, Party& party, View view) {
  const Vec end = party.placement.position;
  const Vec start = view.moving ? end - party.placement.motion : end;
  const std::vector<const Zone*> zones = zones_in(*party.entity, *party.frame);
  party.zones.reserve(zones.size());
  std::size_t trails = 0;
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const Zone& zone = *zones[i];
    Placement placement = party.placement;
    placement.position = as_the_rules_see(end, zone, view.rules);
    placement.motion = placement.position - as_the_rules_see(start, zone, view.rules);
    placement.depth = zone.depth;
    if (!zone.stretches) placement.length.reset();
    if (const Result<Collider> collider = place(zone.shape, placement)) {
      party.zones.push_back(
          {static_cast<std::uint16_t>(i), &zone, model.attack_of(zone), *collider});
      if (zone.trail && view.moving)
        party.zones.back().trail = trail_of(*party.entity, zone, trails++, placement);
    }
  }
}

// A move too long to sweep is a teleport.
Vec motion_of(const Entity& entity) {
  const Vec path = entity.info.position - entity.start;
  const bool too_long = std::max({path.x, -path.x, path.y, -path.y, path.z, -path.z}) > max_reach;
  return too_long ? Vec{} : path;
}

void place_members(const Model& model, Entity& crowd, View view, std::vector<Party>& parties) {
  for (std::uint32_t i = 0; i < crowd.members.list.size(); ++i) {
    const Member& member = crowd.members.list[i];
    const std::optional<FrameIndex> frame = find_frame(model, member.frame);
    const bool parked = !frame || !place(Box{}, member.placement);
    if (parked) continue;
    parties.push_back({&crowd, i, member.key, member.placement, *frame, &frame_at(model, *frame)});
    place_zones(model, parties.back(), view);
  }
}

}  // namespace

Party place_entity(const Referee& referee, Entity& entity, View view) {
  const EntityInfo& info = entity.info;
  Party party{.entity = &entity,
              .placement = {.position = info.position,
                            .facing = entity.flip_is_due ? opposite(info.facing) : info.facing,
                            .angle = info.angle,
                            .scale = info.scale,
                            .length = info.length,
                            .motion = motion_of(entity)},
              .frame_index = {info.animation, info.frame},
              .frame = &frame_of(referee, entity)};
  place_zones(referee.model_of(entity), party, view);
  return party;
}

std::vector<Party> place_everyone(Referee& referee, View view) {
  std::vector<Party> parties;
  for (Entity* entity : referee.by_key()) {
    if (entity->info.crowd) {
      place_members(referee.model_of(*entity), *entity, view, parties);
    } else {
      parties.push_back(place_entity(referee, *entity, view));
    }
  }
  return parties;
}

std::optional<Impact> meet(const Party& a, const StandingZone& a_zone, const Party& b,
                           const StandingZone& b_zone, bool swept, Rules rules) {
  std::optional<Impact> impact;
  if (swept) {
    impact = sweep(a_zone.collider, b_zone.collider);
  } else if (const std::optional<Vec> point = contact(a_zone.collider, b_zone.collider)) {
    impact = Impact{end_of_tick, *point};
  }
  if (a_zone.trail) {
    const std::optional<Impact> passing = a_zone.trail->first_touch(b_zone.collider);
    if (passing && (!impact || passing->time < impact->time)) impact = passing;
  }
  if (impact && rules == Rules::openbor4) impact->point = whole(impact->point);
  if (impact && rules == Rules::openbor3) {
    // They met on screen. The spark is a pixel in front of the one nearer the viewer.
    const Vec a_at = a.placement.position;
    const Vec b_at = b.placement.position;
    const Fixed z =
        1 + (a_at.z > b_at.z ? middle_z(a_at, *a_zone.zone) : middle_z(b_at, *b_zone.zone));
    impact->point = {impact->point.x, impact->point.y - z, z};
  }
  return impact;
}

void note_trails(Referee& referee) {
  for (auto& [slot, entity] : referee.entities) {
    if (entity.info.crowd) continue;
    entity.trails = {entity.info.angle, entity.info.scale};
    for (const Zone* zone : zones_in(entity, frame_of(referee, entity))) {
      if (zone->trail) entity.trails.shapes.push_back(with_length(*zone, entity.info.length));
    }
  }
}

std::uint64_t squared_distance(Vec a, Vec b) {
  const auto squared = [](std::int64_t gap) { return static_cast<std::uint64_t>(gap * gap); };
  const Vec gap = a - b;
  return squared(gap.x.raw()) + squared(gap.y.raw()) + squared(gap.z.raw());
}

}  // namespace hitspark::test::referee
