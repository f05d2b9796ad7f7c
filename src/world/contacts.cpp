#include "world/contacts.hpp"

#include "combat/filters.hpp"
#include "detect/snapping.hpp"
#include "detect/upright.hpp"
#include "geometry/penetration.hpp"
#include "world/neighbours.hpp"
#include "world/plain_strikes.hpp"
#include "world/trails.hpp"

namespace hitspark::world {

using combat::Contact;
using combat::Mark;
using combat::Meeting;
using combat::Miss;
using combat::Party;

namespace {

detect::Upright upright_of(const Party& party, const PosedZone& zone) {
  return {model::moved(zone.extent, party.position), zone.is_circle};
}

bool is_box_or_circle(const PosedZone& zone) { return zone.is_box || zone.is_circle; }

}  // namespace

const ContactFinder::Standing& ContactFinder::standing_of(std::uint32_t index) {
  constexpr std::uint32_t none = UINT32_MAX;
  if (standing_index_.empty()) standing_index_.assign(contacts_.parties.size(), none);
  if (standing_index_[index] != none) return standings_[standing_index_[index]];

  const Party& party = contacts_.parties[index];
  const std::size_t first = placed_count_;
  placed_count_ += party.pose.zone_count;
  if (placed_.size() < placed_count_) placed_.resize(placed_count_);
  for (std::size_t i = first; i < placed_count_; ++i) placed_[i].tried = false;
  standing_index_[index] = static_cast<std::uint32_t>(standings_.size());
  return standings_.push_back({stance_of(world_, party), first});
}

// Either is null if it is beyond the limits.
std::pair<const Collider*, const Collider*> ContactFinder::colliders_of(const Zones& zones) {
  standing_of(zones.pair.target);  // So that nothing moves once the first has been placed.
  const auto collider = [this](std::uint32_t party, const PosedZone& zone) {
    const Standing& standing = standing_of(party);
    Placed& placed = placed_[standing.first_placed + zone.index];
    if (!std::exchange(placed.tried, true)) {
      placed.collider = collider_of(standing.stance, *zone.zone, world_.rules.rules);
    }
    return placed.collider ? &*placed.collider : nullptr;
  };
  const Collider* seeking = collider(zones.pair.seeker, zones.seeking);
  return {seeking, collider(zones.pair.target, zones.sought)};
}

bool ContactFinder::overlap_now(const Zones& zones) {
  if (zones.seeker.is(Party::upright) && zones.target.is(Party::upright) &&
      is_box_or_circle(zones.seeking) && is_box_or_circle(zones.sought)) {
    const detect::Upright a = upright_of(zones.seeker, zones.seeking);
    const detect::Upright b = upright_of(zones.target, zones.sought);
    return overlap(a.extent, b.extent) && touches(a, b);
  }
  const auto [a, b] = colliders_of(zones);
  return a != nullptr && b != nullptr && overlaps(*a, *b);
}

// The plain way, which serves any two zones.
std::optional<Impact> ContactFinder::impact_of(const Zones& zones) {
  const auto [a, b] = colliders_of(zones);
  if (a == nullptr || b == nullptr) return std::nullopt;
  std::optional<Impact> impact;
  if (zones.seeker.is(Party::swept) || zones.target.is(Party::swept)) {
    impact = sweep(*a, *b);
  } else if (const std::optional<Vec> point = contact(*a, *b)) {
    impact = Impact{end_of_tick, *point};
  }
  if (zones.seeking.zone->trail) {
    const std::optional<detect::Trail> trail =
        trail_of(world_, zones.seeker.id.slot, zones.seeking);
    const std::optional<Impact> passing = trail ? trail->first_touch(*b) : std::nullopt;
    if (passing && (!impact || passing->time < impact->time)) impact = passing;
  }
  if (impact && world_.rules.rules != Rules::standard) {
    impact->point = detect::reported_point(
        impact->point, {zones.seeker.position.z, zones.seeking.zone->depth},
        {zones.target.position.z, zones.sought.zone->depth}, world_.rules.rules);
  }
  return impact;
}

HITSPARK_INLINE Contact ContactFinder::contact_of(const Zones& zones, Meeting meeting,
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
          .is_repeat = false};
}

// The filter that needs memory. It also says whether the swing has counted the target before.
HITSPARK_INLINE bool ContactFinder::is_new(const Zones& zones, Meeting meeting, bool& is_repeat) {
  if (recalls_.empty()) return true;
  if (zones.seeker.is(Party::destroyed) || zones.target.is(Party::destroyed)) return false;
  combat::Recall& recall = recalls_[zones.pair.seeker];
  const std::uint8_t group = zones.seeking.group;
  if (meeting == Meeting::sensed_attack) {
    return recall.mark(group, Mark::Kind::touch, zones.target) == nullptr;
  }
  return recall.allows_strike(*zones.seeking.attack, zones.target, is_repeat);
}

// Returns whether it made a contact with a body. If `at_rest`, the zones' extents overlap.
template <bool at_rest>
HITSPARK_INLINE bool ContactFinder::try_attack(const Zones& zones) {
  const auto& [pair, attacker, seeking, target, sought] = zones;
  if (check_attack(attacker, *seeking.attack, target, *sought.zone) != Miss::none) return false;
  const Meeting meeting = meeting_of(world_.rules, attacker, *seeking.attack, target, sought.role);
  bool is_repeat = false;
  if (!is_new(zones, meeting, is_repeat)) return false;

  Impact impact{end_of_tick};
  if (at_rest && ((seeking.is_box && sought.is_box) || (seeking.is_circle && sought.is_circle))) {
    const detect::Upright a = upright_of(attacker, seeking);
    const detect::Upright b = upright_of(target, sought);
    if (!touches(a, b)) return false;
    impact.point = meeting_point(a, b);
  } else if (const std::optional<Impact> found = impact_of(zones)) {
    impact = *found;
  } else {
    return false;
  }
  Contact contact = contact_of(zones, meeting, impact);
  contact.needs |= meeting == Meeting::sensed_attack
                       ? model::needs::memory | (seeking.needs & model::needs::sight)
                       : seeking.needs | attacker.needs_as_attacker;
  contact.is_repeat = is_repeat;
  contacts_.add(contact);
  return sought.role == Role::body;
}

void ContactFinder::try_clash(const Zones& zones) {
  const auto& [pair, attacker, seeking, target, sought] = zones;
  if (!would_clash(world_.entities, attacker, *seeking.attack, target, *sought.attack)) return;
  const auto can_clash = [this](std::uint32_t party, const PosedZone& zone) {
    return recalls_.empty() || (!contacts_.parties[party].is(Party::destroyed) &&
                                has_room(recalls_[party].swing(zone.group), *zone.attack, false));
  };
  if (!can_clash(pair.seeker, seeking) || !can_clash(pair.target, sought)) return;
  const std::optional<Impact> impact = impact_of(zones);
  if (!impact) return;
  Contact clash = contact_of(zones, Meeting::clash, *impact);
  clash.target_group = sought.group;
  clash.needs = model::needs::clash | model::needs::memory;
  if (pair.seeker > pair.target) clash = contacts_.reversed(clash);
  clash.needs |= contacts_.target_of(clash).needs_as_target;
  contacts_.add(clash);
}

// A body that has left by the end of the tick, or only passed through, can enter again in the next.
void ContactFinder::try_sensor(const Zones& zones) {
  const auto& [pair, owner, sensor, body, zone] = zones;
  if (zone.role != Role::body || !owner.is(Party::alive) || !body.is(Party::alive)) return;
  const bool inside = overlap_now(zones);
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
  const std::optional<Impact> impact = impact_of(zones);
  if (!impact) return;
  if (known && (inside || reports_leaving)) {
    world_.memory.marks.note({.attacker = body.name(),
                              .about = Mark::about_of(0, Mark::Kind::inside, owner.name()),
                              .wait = inside ? Mark::renewed : Mark::renewed - 1,
                              .reports_leaving = reports_leaving});
  }
  if (owner.is(Party::destroyed) || body.is(Party::destroyed)) return;
  Contact touch = contacts_.reversed(contact_of(zones, Meeting::sensed_body, *impact));
  touch.needs = owner.needs_as_target;
  contacts_.add(touch);
}

// `at_rest` if neither is swept, and both are upright.
template <bool at_rest>
HITSPARK_INLINE void ContactFinder::meet(detect::Neighbours pair, const Party& seeker,
                                         const Party& target) {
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
      const Zones zones{pair, seeker, seeking, target, sought};
      if (seeking.attack == nullptr) [[unlikely]] {
        try_sensor(zones);
        continue;
      }
      met_body |= try_attack<at_rest>(zones);
      if (sought.attack != nullptr) [[unlikely]] {
        try_clash(zones);
      }
    }
  }
}

Normal ContactFinder::normal_of(const Contact& contact) {
  if (contact.meeting == Meeting::solid) return contacts_.solids[contact.attacker].normal;
  const Party& attacker = contacts_.attacker_of(contact);
  const Party& target = contacts_.target_of(contact);
  const auto [a, b] = colliders_of({{contact.attacker, contact.target},
                                    attacker,
                                    attacker.zones()[contact.attack_zone],
                                    target,
                                    target.zones()[contact.target_zone]});
  const bool swept = attacker.is(Party::swept) || target.is(Party::swept);
  if (const std::optional<Normal> normal = swept ? sweep_normal(*a, *b) : contact_normal(*a, *b))
    return *normal;
  // Only a trail touched, and that lies on the target's surface.
  const Vec point = contact.impact.point;
  const geometry::Xy way = geometry::xy(point.x, point.y) - geometry::area_of(b->bounds()).centre();
  return geometry::unit_normal(way == geometry::Xy{0, 0} ? geometry::Xy{0, -1} : way);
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

HITSPARK_NOINLINE void ContactFinder::meet(detect::Neighbours pair) {
  const Party& seeker = contacts_.parties[pair.seeker];
  const Party& target = contacts_.parties[pair.target];
  const Teams hits = world_.rules.hits_of(world_.entities, seeker.id.slot);
  if (pair.seeker == pair.target ||
      check_teams(world_.entities, seeker, hits, target) != Miss::none)
    return;
  if ((seeker.facts & target.facts & Party::upright) != 0 &&
      ((seeker.facts | target.facts) & Party::swept) == 0) {
    meet<true>(pair, seeker, target);
  } else {
    meet<false>(pair, seeker, target);
  }
}

void ContactFinder::find(std::span<const detect::Neighbours> pairs) {
  recall();
  standing_index_.clear();
  standings_.clear();
  placed_count_ = 0;
  const Party* parties = contacts_.parties.begin();
  const detect::Neighbours* pair = pairs.data();
  const detect::Neighbours* const end = pair + pairs.size();
  while (pair != end) {
    const Party& seeker = parties[pair->seeker];
    if (seeker.is(Party::upright) &&
        (seeker.pose.attacks.form & parties[pair->target].pose.bodies.form) != 0) {
      const detect::Neighbours* stop = pair + std::min<std::ptrdiff_t>(end - pair, 1024);
      pair = strike_plainly(world_, contacts_, recalls_.empty() ? nullptr : recalls_.begin(), pair,
                            stop);
      if (pair == stop) continue;
    }
    base::prefetch(&parties[pair[look_ahead].target]);
    meet(*pair++);
  }
}

}  // namespace hitspark::world
