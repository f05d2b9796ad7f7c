#include "world/contacts.hpp"

#include "combat/filters.hpp"
#include "world/neighbours.hpp"
#include "world/plain_strikes.hpp"

namespace hitspark::world {

using combat::Contact;
using combat::Mark;
using combat::Meeting;
using combat::Miss;
using combat::Party;

HITSPARK_INLINE Contact ContactFinder::contact_of(const ZonePair& zones, Meeting meeting,
                                                  Impact impact) const {
  return {.attacker = zones.pair.seeker,
          .target = zones.pair.target,
          .attack = zones.seeking.attack,
          .impact = impact,
          .proposal = Contact::unedited,
          .attack_zone = zones.seeking.index,
          .target_zone = zones.sought.index,
          .meeting = meeting,
          .group = zones.seeking.group,
          .target_group = 0,
          .needs = zones.target.needs_as_target,
          .is_repeat = false,
          .target_model = zones.target.model};
}

// The filter that needs memory. It also says whether the swing has counted the target before.
HITSPARK_INLINE bool ContactFinder::is_new(const ZonePair& zones, Meeting meeting,
                                           bool& is_repeat) {
  if (recalls_.empty()) return true;
  if (zones.seeker.is(Party::destroyed) || zones.target.is(Party::destroyed)) return false;
  combat::Recall& recall = recalls_[zones.pair.seeker];
  const std::uint8_t group = zones.seeking.group;
  if (meeting == Meeting::sensed_attack) {
    return recall.mark(group, Mark::Kind::touch, zones.target) == nullptr;
  }
  return recall.allows_strike(*zones.seeking.attack, zones.target, is_repeat);
}

// Returns whether it made a contact with a body that no solid can undo.
HITSPARK_INLINE bool ContactFinder::try_attack(const ZonePair& zones) {
  const auto& [pair, attacker, seeking, target, sought] = zones;
  if (check_attack(attacker, *seeking.attack, target, *sought.zone) != Miss::none) return false;
  const Meeting meeting = meeting_of(world_.rules, attacker, *seeking.attack, target, sought.role);
  bool is_repeat = false;
  if (!is_new(zones, meeting, is_repeat)) return false;

  Impact impact;
  if (!tests.find_impact(zones, impact)) return false;
  Contact contact = contact_of(zones, meeting, impact);
  contact.needs |= meeting == Meeting::sensed_attack
                       ? model::needs::memory | (seeking.needs & model::needs::sight)
                       : seeking.needs | attacker.needs_as_attacker;
  contact.is_repeat = is_repeat;
  contacts_.add(contact);
  return sought.role == Role::body && (seeking.needs & model::needs::every_zone) == 0;
}

void ContactFinder::try_clash(const ZonePair& zones) {
  const auto& [pair, attacker, seeking, target, sought] = zones;
  if (!would_clash(world_.entities, attacker, *seeking.attack, target, *sought.attack)) return;
  const auto can_clash = [this](std::uint32_t party, const PosedZone& zone) {
    return recalls_.empty() || (!contacts_.parties[party].is(Party::destroyed) &&
                                has_room(recalls_[party].swing(zone.group), *zone.attack, false));
  };
  if (!can_clash(pair.seeker, seeking) || !can_clash(pair.target, sought)) return;
  Impact impact;
  if (!tests.find_impact(zones, impact)) return;
  Contact clash = contact_of(zones, Meeting::clash, impact);
  clash.target_group = sought.group;
  clash.needs = model::needs::clash | model::needs::memory;
  if (pair.seeker > pair.target) clash = contacts_.reversed(clash);
  clash.needs |= contacts_.target_of(clash).needs_as_target;
  contacts_.add(clash);
}

// A body that has left by the end of the tick, or only passed through, can enter again in the next.
void ContactFinder::try_sensor(const ZonePair& zones) {
  const auto& [pair, owner, sensor, body, zone] = zones;
  if (zone.role != Role::body || !owner.is(Party::alive) || !body.is(Party::alive)) return;
  if (owner.is(Party::destroyed) || body.is(Party::destroyed)) return;
  const bool inside = tests.overlap_now(zones);
  if (!inside && !owner.is(Party::swept) && !body.is(Party::swept) && !sensor.zone->trail) return;
  const bool known = owner.is(Party::known) && body.is(Party::known);
  const bool reports_leaving = sensor.zone->reports_leaving;
  Mark* before =
      recalls_.empty() ? nullptr : recalls_[pair.target].mark(0, Mark::Kind::inside, owner);
  if (before != nullptr) {
    if (inside) before->wait = Mark::renewed;
    before->reports_leaving |= inside && reports_leaving;
    return;
  }
  Impact impact;
  if (!tests.find_impact(zones, impact)) return;
  if (known && (inside || reports_leaving)) {
    world_.memory.marks.note({.attacker = body.name(),
                              .about = Mark::about_of(0, Mark::Kind::inside, owner.name()),
                              .wait = inside ? Mark::renewed : Mark::renewed - 1});
  }
  Contact touch = contacts_.reversed(contact_of(zones, Meeting::sensed_body, impact));
  touch.needs = owner.needs_as_target | (known && reports_leaving ? model::needs::memory : 0);
  contacts_.add(touch);
}

HITSPARK_INLINE void ContactFinder::meet(detect::Neighbours pair) {
  const Party& seeker = contacts_.parties[pair.seeker];
  const Party& target = contacts_.parties[pair.target];
  if (pair.seeker == pair.target || !may_meet(world_, seeker, target)) return;
  const bool at_rest = (seeker.facts & target.facts & Party::upright) != 0 &&
                       ((seeker.facts | target.facts) & Party::swept) == 0;
  for (const PosedZone& seeking : seeker.zones()) {
    if (!seeking.is(Choice::seeking)) continue;
    const model::Extent extent =
        model::moved(seeking.extent, seeker.position.x.raw() - target.position.x.raw(),
                     seeker.position.y.raw() - target.position.y.raw(),
                     seeker.position.z.raw() - target.position.z.raw());
    bool met_body = false;
    for (const PosedZone& sought : target.zones()) {
      if (!sought.is(Choice::exposed) || (at_rest && !overlap(extent, sought.extent))) continue;
      // At rest, a later body would only say the same again.
      if (at_rest && met_body && sought.role == Role::body) continue;
      const ZonePair zones{pair, seeker, seeking, target, sought};
      if (seeking.attack == nullptr) [[unlikely]] {
        try_sensor(zones);
        continue;
      }
      met_body |= try_attack(zones);
      if (sought.attack != nullptr) [[unlikely]] {
        try_clash(zones);
      }
    }
  }
}

void ContactFinder::recall() {
  recalls_.clear();
  if (world_.memory.empty()) return;
  combat::Recall previous;
  for (Party& party : contacts_.parties) {
    if (!party.is(Party::known)) {
      recalls_.push_back({});
      continue;
    }
    previous = recalls_.push_back({world_.memory, party.name(), previous});
    if (previous.swing(0).end == combat::Swing::End::destroyed) party.facts |= Party::destroyed;
  }
}

void ContactFinder::find(std::span<const detect::Neighbours> pairs) {
  recall();
  tests.start_step();
  const Party* parties = contacts_.parties.begin();
  const detect::Neighbours* pair = pairs.data();
  const detect::Neighbours* const end = pair + pairs.size();
  while (pair != end) {
    const Party& seeker = parties[pair->seeker];
    if (seeker.is(Party::upright) &&
        (seeker.pose.attacks.form & parties[pair->target].pose.bodies.form) != 0) {
      pair = strike_plainly(world_, contacts_, recalls_.empty() ? nullptr : recalls_.begin(), pair,
                            end);
      if (pair == end) break;
    }
    base::prefetch(&parties[pair[look_ahead].target]);
    tests.prefetch(pair[look_ahead].target);
    if (!recalls_.empty()) {
      base::prefetch(&recalls_[pair[look_ahead].target]);
      recalls_[pair[look_ahead / 2].target].prefetch();
    }
    meet(*pair++);
  }
}

}  // namespace hitspark::world
