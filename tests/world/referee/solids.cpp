// What the referee's level does to attacks.
#include <cmath>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

struct Stop {
  const StandingZone* zone;
  SolidHit hit;
};

Vec position_at(const Party& party, std::uint32_t time) {
  const auto still_to_go = [time](Fixed motion) {
    return Fixed::from_raw(static_cast<std::int32_t>(
        std::llround(motion.raw() * (1 - static_cast<double>(time) / end_of_tick))));
  };
  const Vec motion = party.placement.motion;
  return party.placement.position -
         Vec{still_to_go(motion.x), still_to_go(motion.y), still_to_go(motion.z)};
}

bool stops(const StandingZone& zone) {
  return zone.attack != nullptr && zone.attack->solids == Solids::stop;
}

// Solids are met exactly, whatever the rules.
std::optional<Stop> first_stop(const Referee& referee, const Party& party) {
  std::optional<Stop> first;
  for (const StandingZone& standing : party.zones) {
    if (!stops(standing) || !attacks_are_live(party.info())) continue;
    const Zone& zone = *standing.zone;
    Placement placement = party.placement;
    if (!zone.stretches) placement.length.reset();
    if (!party.is_swept()) placement.motion = {};
    std::optional<SolidHit> hit =
        referee.level->first_hit(*place(zone.shape, placement), zone.meets_solids);
    if (!hit) continue;
    if (!party.is_swept()) hit->time = end_of_tick;
    hit->point.z = position_at(party, hit->time).z +
                   Fixed::from_raw((zone.depth.back + zone.depth.front).raw() / 2);
    if (!first || hit->time < first->hit.time) first = {&standing, *hit};
  }
  return first;
}

bool is_hidden(const Referee& referee, const Contact& contact) {
  const Vec from = position_at(*contact.attacker, contact.impact.time);
  const Vec to = contact.impact.point;
  return !referee.level->sees(geometry::xy(from.x, from.y), geometry::xy(to.x, to.y),
                              contact.attack_zone->zone->meets_solids);
}

}  // namespace

void cut_at_solids(Referee& referee, const std::vector<Party>& parties, Contacts& contacts) {
  if (!referee.level) return;
  std::map<const Party*, Stop> stopped;
  for (const Party& party : parties) {
    if (const std::optional<Stop> stop = first_stop(referee, party)) stopped[&party] = *stop;
  }
  const auto is_beyond = [&](const Contact& side) {
    const auto stop = stopped.find(side.attacker);
    return stop != stopped.end() && side.impact.time > stop->second.hit.time &&
           (stops(*side.attack_zone) || stop->second.zone->attack->self_destruct);
  };
  // A spear that is in a solid as it touches needs sight too.
  const auto needs_sight = [&](const Contact& contact) {
    const auto stop = stopped.find(contact.attacker);
    if (stop != stopped.end() && stop->second.hit.time == contact.impact.time &&
        stops(*contact.attack_zone))
      return true;
    return (contact.is_strike() || contact.outcome == Outcome::sensed_attack) &&
           contact.attack().needs_sight;
  };
  std::erase_if(contacts, [&](const Contact& contact) {
    const bool hidden = needs_sight(contact) && is_hidden(referee, contact);
    const bool beyond = is_beyond(contact) || is_beyond(contact.reversed());
    if (hidden || beyond) referee.count(hidden ? "target out of sight" : "contact beyond a solid");
    return hidden || beyond;
  });
  for (const auto& [party, stop] : stopped) {
    if (party->can_be_remembered() && referee.memory.destroyed.contains(party->name())) continue;
    contacts.push_back(
        {Outcome::solid, party, stop.zone, party, stop.zone, {stop.hit.time, stop.hit.point}});
    contacts.back().solid = stop.hit;
  }
}

Event solid_event(const Party& party, std::uint16_t zone, const SolidHit& hit) {
  return {.kind = EventKind::solid,
          .facing = party.placement.facing,
          .attack_zone = zone,
          .attacker = party.entity->id,
          .attacker_member = party.member,
          .point = hit.point,
          .time = hit.time,
          .user = static_cast<std::int64_t>(hit.user),
          .attacker_animation = static_cast<std::uint16_t>(party.frame_index.animation),
          .attacker_frame = static_cast<std::uint16_t>(party.frame_index.frame),
          .normal = hit.normal,
          .tile = hit.tile,
          .column = static_cast<std::uint16_t>(hit.column),
          .row = static_cast<std::uint16_t>(hit.row)};
}

}  // namespace hitspark::test::referee
