#include "world/cutter.hpp"

#include "detect/upright.hpp"
#include "geometry/wide.hpp"

namespace hitspark::world {
namespace {

bool stops_at_solids(const PosedZone& zone) {
  return zone.attack != nullptr && zone.attack->solids == Solids::stop;
}

// Where it was at that time, on a path that ends where it stands.
Fixed along_path(Fixed end, Fixed motion, std::uint32_t time) {
  const std::int64_t left = std::int64_t{motion.raw()} * (end_of_tick - time);
  return end - geometry::fixed(geometry::divide_rounded(left, end_of_tick));
}

}  // namespace

// Solids reach through every depth, and are met exactly whatever the rules.
HITSPARK_INLINE std::optional<SolidHit> Cutter::first_hit(const detect::Stance& stance,
                                                          const PosedZone& zone, bool swept) const {
  const Vec motion = swept ? stance.motion : Vec{};
  const geometry::Xy path = geometry::xy(motion.x, motion.y);
  const Categories meets = zone.zone->meets_solids;
  std::optional<SolidHit> hit;
  if (!stance.reshaped && (zone.is_box || zone.is_circle)) {
    const detect::Upright shape{model::moved(zone.extent, stance.position), zone.is_circle};
    hit = world_.level->first_hit(zone.is_circle ? level::Mover(shape.disc(), stance.facing())
                                                 : level::Mover(shape.area(), stance.facing()),
                                  path, meets);
  } else if (const std::optional<Collider> collider = collider_of(stance, *zone.zone)) {
    hit = world_.level->first_hit(level::Mover(*collider), path, meets);
  }
  if (!hit) return hit;
  if (!swept) hit->time = end_of_tick;
  hit->point.z = along_path(stance.position.z, motion.z, hit->time) +
                 Fixed::from_raw((zone.extent.back + zone.extent.front) / 2);
  return hit;
}

HITSPARK_INLINE void Cutter::find_solid(std::uint32_t number, const detect::Stance& stance,
                                        std::span<const PosedZone> zones, bool swept) {
  for (const PosedZone& zone : zones) {
    if (!stops_at_solids(zone)) continue;
    const std::optional<SolidHit> hit = first_hit(stance, zone, swept);
    if (!hit) continue;
    if (numbers_.empty() || numbers_.back() != number) {
      numbers_.push_back(number);
      stops_.push_back({*hit, &zone});
    } else if (hit->time < stops_.back().hit.time) {
      stops_.back() = {*hit, &zone};
    }
  }
}

void Cutter::find_for_members(std::uint32_t slot, const Crowd& members,
                              std::uint32_t first_number) {
  const detect::Side side = world_.side_of(slot, members);
  const bool swept = detect::is_swept(members) || world_.entities[slot].is(State::swept);
  for (std::size_t first = 0; first < side.count; first += detect::chunk_size) {
    const std::size_t count = std::min(detect::chunk_size, side.count - first);
    stances_.load(kernels_, side, first, count, chunk_);
    for (std::size_t i = 0; i < count; ++i) {
      const detect::Stance stance = stances_[i];
      if (stance.pose == detect::no_pose) continue;
      find_solid(first_number + static_cast<std::uint32_t>(first + i), stance,
                 side.table->of(stance.pose), swept);
    }
  }
}

std::span<const std::uint32_t> Cutter::find_solids() {
  numbers_.clear();
  stops_.clear();
  if (!world_.level || !world_.entities.any_uses(model::uses::stopping)) return {};
  std::uint32_t next = 0;
  for (const std::uint32_t slot : world_.entities.by_key()) {
    const Entity& entity = world_.entities[slot];
    const std::uint32_t number = next++;
    const Crowd* members = entity.solo ? nullptr : world_.crowds.find(slot);
    if (members != nullptr) next += static_cast<std::uint32_t>(members->count);
    if ((entity.uses & model::uses::stopping) == 0 || !entity.attacks_are_live()) continue;
    if (entity.solo) {
      find_solid(number, world_.entities.stance_of(slot), world_.zones_of(slot, entity.pose()),
                 entity.is(State::swept));
    } else if (members != nullptr) {
      find_for_members(slot, *members, number + 1);
    }
  }
  return numbers_.view();
}

// A zone that stops goes no further, and nor does any part of a bullet that the solid destroys.
bool Cutter::is_beyond(std::uint32_t party, std::size_t zone, std::uint32_t time) const {
  const Stop* stop = stop_of_[party];
  return stop != nullptr && time > stop->hit.time &&
         (stop->zone->attack->self_destruct ||
          stops_at_solids(contacts_.parties[party].zones()[zone]));
}

bool Cutter::is_in_sight(const combat::Contact& contact) const {
  const combat::Party& attacker = contacts_.attacker_of(contact);
  const Vec motion =
      contact.impact.time == end_of_tick ? Vec{} : stance_of(world_, attacker).motion;
  const geometry::Xy from =
      geometry::xy(along_path(attacker.position.x, motion.x, contact.impact.time),
                   along_path(attacker.position.y, motion.y, contact.impact.time));
  return world_.level->sees(from, geometry::xy(contact.impact.point.x, contact.impact.point.y),
                            attacker.zones()[contact.attack_zone].zone->meets_solids);
}

// A spear or a beam can reach into a solid and out of its far side, with no path to cut.
bool Cutter::is_through_solid(const combat::Contact& contact) const {
  const Stop* stop = stop_of_[contact.attacker];
  return stop != nullptr && contact.impact.time == stop->hit.time &&
         stops_at_solids(contacts_.attacker_of(contact).zones()[contact.attack_zone]) &&
         !is_in_sight(contact);
}

void Cutter::cut(const NeighbourFinder& neighbours) {
  using combat::Contact;
  if (world_.level && (contacts_.needs & model::needs::sight) != 0) {
    contacts_.list.erase_if([this](const Contact& contact) {
      return (contact.needs & model::needs::sight) != 0 && !is_in_sight(contact);
    });
  }
  if (stops_.empty()) return;
  stop_of_.assign(contacts_.parties.size(), nullptr);
  for (std::size_t i = 0; i < stops_.size(); ++i)
    stop_of_[neighbours.party_numbered(numbers_[i])] = &stops_[i];
  contacts_.list.erase_if([this](const Contact& contact) {
    return is_beyond(contact.attacker, contact.attack_zone, contact.impact.time) ||
           is_beyond(contact.target, contact.target_zone, contact.impact.time) ||
           is_through_solid(contact);
  });

  SolidHit* solids = contacts_.solids.resize(contacts_.parties.size());
  for (std::uint32_t party = 0; party < stop_of_.size(); ++party) {
    if (stop_of_[party] == nullptr || contacts_.parties[party].is(combat::Party::destroyed))
      continue;
    const auto& [hit, zone] = *stop_of_[party];
    solids[party] = hit;
    contacts_.add({.attacker = party,
                   .target = party,
                   .attack = zone->attack,
                   .impact = {hit.time, hit.point},
                   .proposal = Contact::unedited,
                   .attack_zone = zone->index,
                   .target_zone = zone->index,
                   .meeting = combat::Meeting::solid,
                   .group = zone->group,
                   .target_group = 0,
                   .needs = model::needs::memory,
                   .is_repeat = false,
                   .target_model = contacts_.parties[party].model});
  }
}

}  // namespace hitspark::world
