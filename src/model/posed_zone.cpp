#include "model/posed_zone.hpp"

#include "geometry/placement.hpp"

namespace hitspark::model {
namespace {

Choices choices_of(const Zone& zone, const Attack* attack) {
  Choices choices = bit_of(choice_of(zone.role));
  const bool seeks = attack != nullptr || zone.senses_bodies;
  const bool sought = attack != nullptr ? attack->clash : !seeks && zone.role != Role::push;
  if (seeks) choices |= bit_of(Choice::seeking);
  if (sought) choices |= bit_of(Choice::sought);
  if (sought || attack != nullptr) choices |= bit_of(Choice::exposed);
  return choices;
}

std::uint8_t needs_of(const Attack& attack) {
  const bool limited = target_limit(attack) != 0 || attack.max_hits != 0;
  std::uint8_t bits = 0;
  if (attack.priority != 0) bits |= needs::priority;
  if (limited) bits |= needs::limit;
  if (attack.needs_sight) bits |= needs::sight;
  if (attack.needs_sight || attack.solids == Solids::stop) bits |= needs::every_zone;
  if (limited || attack.repeat != 1 || attack.pause != 0) bits |= needs::memory;
  if (attack.knockdown != 0 || attack.pause != 0 || attack.immunity != 0) bits |= needs::damage;
  return bits;
}

std::int64_t area_of(const Rect& rect) {
  return std::int64_t{rect.right - rect.left} * (rect.bottom - rect.top);
}

template <typename Matters, typename IsPlain>
PlainZones plain_run(std::span<const PosedZone> zones, Matters matters, IsPlain is_plain) {
  const auto first = std::find_if(zones.begin(), zones.end(), matters);
  const auto last = std::find_if_not(first, zones.end(), matters);
  const auto is_alike = [&](const PosedZone& zone) {
    return (first->is_box ? zone.is_box : zone.is_circle) && zone.attack == first->attack &&
           is_plain(zone);
  };
  if (first == last || last - first > 8 || std::any_of(last, zones.end(), matters) ||
      !std::all_of(first, last, is_alike)) {
    return {};
  }
  return {static_cast<std::uint8_t>(first - zones.begin()), static_cast<std::uint8_t>(last - first),
          first->is_box ? PlainZones::boxes : PlainZones::circles};
}

}  // namespace

PlainZones plain_attacks(std::span<const PosedZone> zones) {
  const auto seeks = [](const PosedZone& zone) { return zone.is(Choice::seeking); };
  return plain_run(zones, seeks, [](const PosedZone& zone) {
    const Attack* attack = zone.attack;
    return attack != nullptr && !attack->clash && !attack->counter && attack->categories != 0 &&
           attack->ground != Ground::only;
  });
}

PlainZones plain_bodies(std::span<const PosedZone> zones) {
  const auto is_met = [](const PosedZone& zone) {
    return zone.is(Choice::sought) && zone.attack == nullptr;
  };
  return plain_run(zones, is_met, [](const PosedZone& zone) {
    return zone.role == Role::body && zone.zone->meets == all_categories;
  });
}

PosedZone pose_zone(const Zone& zone, const Attack* attack, std::size_t index) {
  const Rect rect = rect_of(geometry::bounds_unchecked(zone.shape, {}));
  // A mask snaps to a whole pixel, so it may stand half a pixel from where its entity says.
  const std::int32_t slack = std::holds_alternative<Mask>(zone.shape) ? Fixed::one / 2 : 0;
  return {.extent = {{rect.left - slack, rect.top - slack, rect.right + slack, rect.bottom + slack},
                     zone.depth.back.raw(),
                     zone.depth.front.raw()},
          .index = static_cast<std::uint16_t>(index),
          .role = zone.role,
          .choices = choices_of(zone, attack),
          .group = static_cast<std::uint8_t>(attack != nullptr ? attack->group : 0),
          .needs = attack != nullptr ? needs_of(*attack) : std::uint8_t{0},
          .is_box = std::holds_alternative<Box>(zone.shape),
          .is_circle = std::holds_alternative<Circle>(zone.shape),
          .is_mask = std::holds_alternative<Mask>(zone.shape),
          .leaves_trail = zone.trail,
          .zone = &zone,
          .attack = attack};
}

Outline outline_of(std::span<const PosedZone> zones, Choice choice) {
  Outline outline;
  std::int64_t filled = 0;
  for (const PosedZone& posed : zones) {
    if (!posed.is(choice)) continue;
    const bool first = outline.fill == Outline::Fill::empty;
    outline = {first ? posed.extent : united(outline.extent, posed.extent), Outline::Fill::compact};
    const Shape& shape = posed.zone->shape;
    const bool may_slant =
        std::holds_alternative<Capsule>(shape) || std::holds_alternative<Polygon>(shape);
    if (!may_slant) filled += area_of(posed.extent.rect);
  }
  constexpr std::int64_t small = 128 * Fixed::one;
  if (area_of(outline.extent.rect) > 8 * filled + small * small) {
    outline.fill = Outline::Fill::sparse;
  }
  return outline;
}

}  // namespace hitspark::model
