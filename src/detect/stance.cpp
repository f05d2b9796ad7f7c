#include "detect/stance.hpp"

#include "geometry/placement.hpp"

namespace hitspark::detect {
namespace {

Fixed whole(Fixed value) { return Fixed::from_raw(value.to_int() * Fixed::one); }

Vec whole(Vec value) { return {whole(value.x), whole(value.y), whole(value.z)}; }

Fixed lane_centre(Vec position, const PosedZone& zone) {
  return position.z + Fixed::from_raw((zone.extent.back + zone.extent.front) / 2);
}

Vec snapped(Vec position, const PosedZone& zone, Rules rules) {
  if (rules == Rules::openbor4) return whole(position);
  return {whole(position.x), whole(position.y + lane_centre(position, zone)), position.z};
}

Fixed clamped(Fixed value, Fixed limit) { return std::clamp(value, -limit, limit); }

// OpenBOR 3.0 draws its spark one pixel in front of whichever of the two is nearer the viewer.
Vec spark_off_screen(Vec on_screen, StandingZone a, StandingZone b) {
  const StandingZone& nearer = a.stance.position.z > b.stance.position.z ? a : b;
  const Fixed z = lane_centre(nearer.stance.position, nearer.zone) + 1;
  return {on_screen.x, on_screen.y - z, z};
}

}  // namespace

void read_motion_and_shape(const Crowd& crowd, std::uint32_t member, Stance& stance) {
  stance.motion = {read(crowd.motion_x, member), read(crowd.motion_y, member),
                   read(crowd.motion_z, member)};
  if (!geometry::within(stance.motion, max_reach)) stance.pose = no_pose;
  if (!is_reshaped(crowd)) return;

  stance.angle = read(crowd.angle, member);
  stance.scale = read(crowd.scale, member, 1);
  stance.length = read(crowd.length, member, own_length);
  stance.reshaped = stance.angle != 0 || stance.scale != 1 || stance.length != own_length;
  const auto is_size = [](Fixed size) { return size >= 0 && size <= geometry::max_number; };
  if (!geometry::within(stance.angle, geometry::max_number) || !is_size(stance.scale) ||
      !(stance.length == own_length || is_size(stance.length))) {
    stance.pose = no_pose;
  }
}

Placement placement_of(const Stance& stance, const PosedZone& zone, Rules rules) {
  Placement placement{.position = stance.position,
                      .facing = stance.facing(),
                      .depth = zone.zone->depth,
                      .angle = stance.angle,
                      .scale = stance.scale,
                      .motion = stance.motion};
  if (zone.zone->stretches && stance.length != own_length) placement.length = stance.length;
  if (rules != Rules::standard) {
    placement.position = snapped(stance.position, zone, rules);
    const Vec motion = placement.position - snapped(stance.position - stance.motion, zone, rules);
    placement.motion = {clamped(motion.x, max_reach), clamped(motion.y, max_reach), motion.z};
  }
  return placement;
}

std::optional<Extent> extent_of(const Stance& stance, const PosedZone& zone, Rules rules) {
  Extent end = extent_at(zone, stance.position);
  Vec motion = stance.motion;
  if (stance.reshaped || rules != Rules::standard) {
    const Placement placement = placement_of(stance, zone, rules);
    if (!geometry::within(placement.position, max_position)) return std::nullopt;
    end = extent_at(zone, placement.position);
    motion = placement.motion;
    if (stance.reshaped && !std::holds_alternative<Mask>(zone.zone->shape)) {
      const std::optional<Box> box = geometry::placed_bounds(zone.zone->shape, placement);
      if (!box) return std::nullopt;
      end.rect = {box->left.raw(), box->top.raw(), box->right.raw(), box->bottom.raw()};
    }
  }
  return model::united(end, model::moved(end, -motion.x.raw(), -motion.y.raw(), -motion.z.raw()));
}

Collider collider_of(StandingZone standing, Rules rules) {
  return geometry::place_unchecked(standing.zone.zone->shape,
                                   placement_of(standing.stance, standing.zone, rules));
}

std::optional<std::uint32_t> touch_time(StandingZone a, StandingZone b, bool swept) {
  constexpr Rules rules = Rules::standard;
  if (swept) return geometry::sweep_time(collider_of(a, rules), collider_of(b, rules));
  const bool touch = a.is_upright_box() && b.is_upright_box()
                         ? model::overlap(a.box(), b.box())
                         : overlaps(collider_of(a, rules), collider_of(b, rules));
  return touch ? std::optional(end_of_tick) : std::nullopt;
}

std::optional<Impact> find_impact(StandingZone a, StandingZone b, bool swept, Rules rules) {
  const Collider first = collider_of(a, rules);
  const Collider second = collider_of(b, rules);
  std::optional<Impact> impact;
  if (swept) {
    impact = sweep(first, second);
  } else if (const std::optional<Vec> point = contact(first, second)) {
    impact = Impact{end_of_tick, *point};
  }
  if (impact && rules == Rules::openbor3) impact->point = spark_off_screen(impact->point, a, b);
  if (impact && rules == Rules::openbor4) impact->point = whole(impact->point);
  return impact;
}

}  // namespace hitspark::detect
