#include "world/exact_tests.hpp"

#include <new>

#include "detect/snapping.hpp"
#include "detect/upright.hpp"
#include "geometry/direction.hpp"
#include "geometry/masks.hpp"
#include "geometry/placement.hpp"
#include "world/neighbours.hpp"
#include "world/trails.hpp"

namespace hitspark::world {

using combat::Party;

namespace {

constexpr std::uint32_t not_yet = UINT32_MAX;
constexpr std::uint32_t beyond_limits = UINT32_MAX - 1;

HITSPARK_INLINE std::optional<detect::Upright> upright_of(const Party& party,
                                                          const PosedZone& zone) {
  if (!party.is(Party::upright) || !(zone.is_box || zone.is_circle)) return std::nullopt;
  return detect::Upright{model::moved(zone.extent, party.position), zone.is_circle};
}

}  // namespace

void ExactTests::start_step() {
  resting_.start_step();
  standing_indices_.clear();
  standings_.clear();
  collider_indices_.clear();
  colliders_.clear();
}

void ExactTests::make_room() {
  if (colliders_.size() + 2 > colliders_.capacity()) colliders_.reserve(2 * colliders_.size() + 16);
}

HITSPARK_INLINE const ExactTests::Standing& ExactTests::standing_of(std::uint32_t party) {
  if (standing_indices_.empty()) standing_indices_.assign(contacts_.parties.size(), not_yet);
  std::uint32_t& index = standing_indices_[party];
  if (index == not_yet) {
    index = static_cast<std::uint32_t>(standings_.size());
    Standing* standing = standings_.room_for(1);
    new (standing) Standing{stance_of(world_, contacts_.parties[party]),
                            static_cast<std::uint32_t>(collider_indices_.size())};
    standings_.end_at(standing + 1);
    for (std::size_t left = contacts_.parties[party].pose.zone_count; left > 0; --left)
      collider_indices_.push_back(not_yet);
  }
  return standings_[index];
}

const Collider* ExactTests::collider_of(std::uint32_t party, const PosedZone& zone) {
  // Converts to a Collider where the vector wants it, which saves copying one.
  struct InPlace {
    const Shape& shape;
    const Placement& placement;
    operator Collider() const { return geometry::place_unchecked(shape, placement); }
  };
  const Standing& standing = standing_of(party);
  std::uint32_t& index = collider_indices_[standing.first_zone + zone.index];
  if (index == not_yet) {
    Placement placement = placement_of(standing.stance, *zone.zone);
    index = beyond_limits;
    if (detect::settle(placement, *zone.zone, standing.stance.reshaped, world_.rules.rules)) {
      index = static_cast<std::uint32_t>(colliders_.size());
      colliders_.emplace_back(InPlace{zone.zone->shape, placement});
    }
  }
  return index == beyond_limits ? nullptr : &colliders_[index];
}

bool ExactTests::paths_surely_miss(const ZonePair& zones) {
  const std::optional<detect::Upright> a = upright_of(zones.seeker, zones.seeking);
  const std::optional<detect::Upright> b = upright_of(zones.target, zones.sought);
  if (!a || !b || zones.seeking.leaves_trail) return false;
  const Vec own = standing_of(zones.pair.seeker).stance.motion;
  const Vec motion = own - standing_of(zones.pair.target).stance.motion;
  return !overlap(model::with_path(a->extent, motion), b->extent) ||
         (a->is_circle && b->is_circle &&
          first_touch(a->disc(), b->disc(), geometry::xy(motion.x, motion.y)) == geometry::never);
}

bool ExactTests::surely_miss_mask(const ZonePair& zones) {
  const auto misses = [](const Party& party, const PosedZone& zone, const Party& owner,
                         const PosedZone& mask) {
    const std::optional<detect::Upright> own = upright_of(party, zone);
    if (!own) return false;
    const geometry::MaskView view = geometry::placed_view(*std::get_if<Mask>(&mask.zone->shape),
                                                          owner.position, owner.pose.facing);
    return !(own->is_circle ? touches(own->disc(), view) : touches(own->area(), view));
  };
  const auto& [pair, seeker, seeking, target, sought] = zones;
  return sought.is_mask ? misses(seeker, seeking, target, sought)
                        : misses(target, sought, seeker, seeking);
}

bool ExactTests::overlap_now(const ZonePair& zones) {
  const std::optional<detect::Upright> first = upright_of(zones.seeker, zones.seeking);
  const std::optional<detect::Upright> second = upright_of(zones.target, zones.sought);
  if (first && second) return overlap(first->extent, second->extent) && touches(*first, *second);
  make_room();
  const Collider* a = collider_of(zones.pair.seeker, zones.seeking);
  const Collider* b = collider_of(zones.pair.target, zones.sought);
  return a != nullptr && b != nullptr && overlaps(*a, *b);
}

bool ExactTests::find_with_colliders(const ZonePair& zones, Impact& found) {
  make_room();
  const Collider* a = collider_of(zones.pair.seeker, zones.seeking);
  const Collider* b = collider_of(zones.pair.target, zones.sought);
  if (a == nullptr || b == nullptr) return false;
  std::optional<Impact> impact;
  if (zones.is_swept()) {
    impact = sweep(*a, *b);
  } else if (const std::optional<Vec> point = contact(*a, *b)) {
    impact = Impact{end_of_tick, *point};
  }
  if (zones.seeking.leaves_trail) {
    const std::optional<detect::Trail> trail =
        trail_of(world_, zones.seeker.id.slot, zones.seeking);
    const std::optional<Impact> passing = trail ? trail->first_touch(*b) : std::nullopt;
    if (passing && (!impact || passing->time < impact->time)) impact = passing;
  }
  if (!impact) return false;
  found = *impact;
  if (world_.rules.rules != Rules::standard) {
    found.point = detect::reported_point(
        found.point, {zones.seeker.position.z, zones.seeking.zone->depth},
        {zones.target.position.z, zones.sought.zone->depth}, world_.rules.rules);
  }
  return true;
}

Normal ExactTests::normal_of(const combat::Contact& contact) {
  if (contact.meeting == combat::Meeting::solid) return contacts_.solids[contact.attacker].normal;
  const Party& attacker = contacts_.attacker_of(contact);
  const Party& target = contacts_.target_of(contact);
  make_room();
  const Collider* a = collider_of(contact.attacker, attacker.zones()[contact.attack_zone]);
  const Collider* b = collider_of(contact.target, target.zones()[contact.target_zone]);
  const bool swept = attacker.is(Party::swept) || target.is(Party::swept);
  if (const std::optional<Normal> normal = swept ? sweep_normal(*a, *b) : contact_normal(*a, *b))
    return *normal;
  // Only a trail touched, and that lies on the target's surface.
  const Vec point = contact.impact.point;
  const geometry::Xy way = geometry::xy(point.x, point.y) - geometry::area_of(b->bounds()).centre();
  return geometry::unit_normal(way == geometry::Xy{0, 0} ? geometry::Xy{0, -1} : way);
}

}  // namespace hitspark::world
