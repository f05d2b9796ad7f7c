// Runs the searches of a step, and turns their pairs into contacts.
#include "combat/filters.hpp"
#include "world/world_data.hpp"

namespace hitspark::world {
namespace {

using combat::Contact;
using combat::Meeting;
using detail::WorldData;
using detect::Side;
using model::PosedZone;

// One side of a search: some entities, or the members of one crowd.
struct Group {
  const HandedCrowd* crowd = nullptr;
  Lineup lineup{};
  bool swept = false;
};

// An entity or a member, with all that the filters and a test of two still boxes need.
struct Actor {
  const Fighter* fighter;
  Vec position;
  std::uint32_t pose;
  combat::Party party;
};

class EntityReader {
 public:
  explicit EntityReader(const Entities& entities)
      : entities_(entities),
        figures_(entities.figures.begin()),
        fighters_(entities.fighters.begin()) {}

  [[nodiscard]] Actor actor(std::uint32_t slot) const {
    const Figure& figure = figures_[slot];
    const std::uint64_t order = std::uint64_t{fighters_[slot].rank} << 32;
    return {&fighters_[slot],
            figure.position,
            model::pose_of(figure.frame, figure.facing),
            {order, {slot, figure.generation}, no_member, true, figure.facing}};
  }

  [[nodiscard]] detect::Stance stance(std::uint32_t slot) const {
    return entities_.stance_of(slot);
  }

  void prefetch(std::uint32_t slot) const {
    model::prefetch(figures_ + slot);
    model::prefetch(&fighters_[slot].team);
    model::prefetch(&fighters_[slot].rank);
  }

 private:
  const Entities& entities_;
  const Figure* figures_;
  const Fighter* fighters_;
};

class MemberReader {
 public:
  MemberReader(const Entities& entities, std::uint32_t slot, const Side& side)
      : fighter_(entities.fighters[slot]), id_(entities.id_of(slot)), side_(side) {}

  // The search has seen that the member is within the limits.
  [[nodiscard]] Actor actor(std::uint32_t member) const {
    using detect::read;
    const Crowd& crowd = *side_.crowd;
    const std::uint64_t order =
        std::uint64_t{fighter_.rank} << 32 | read(crowd.key, member, member);
    const Facing facing = read(crowd.facing, member) != 0 ? Facing::left : Facing::right;
    return {&fighter_,
            {read(crowd.x, member), read(crowd.y, member), read(crowd.z, member)},
            model::pose_of(read(crowd.frame, member), facing),
            {order, id_, member, detect::given(crowd.key), facing}};
  }

  [[nodiscard]] detect::Stance stance(std::uint32_t member) const {
    return detect::stance_of(side_, member);
  }

  void prefetch(std::uint32_t /*member*/) const {}

 private:
  const Fighter& fighter_;
  EntityId id_;
  const Side& side_;
};

bool may_meet(const Actor& attacker, Teams hits, const Actor& target) {
  return (hits >> target.fighter->team & 1) != 0 && attacker.party.order != target.party.order &&
         attacker.fighter->owner != target.party.entity;
}

struct Search {
  Side attackers;
  Side targets;
  bool swept_crowd = false;  ///< So every pair is swept.
};

// The contacts that are not simply a strike or a touch by an attack.
void add_unusual(combat::Resolver& resolver, bool clash) {
  Contact contact = resolver.blank();
  if (contact.meeting != Meeting::nothing) {
    if (contact.meeting == Meeting::sensed_body) resolver.blank() = contact.reversed();
    resolver.add();
  }
  if (!clash) return;
  contact.meeting = Meeting::clash;
  resolver.blank() = contact.attacker.order < contact.target.order ? contact : contact.reversed();
  resolver.add();
}

template <typename AttackerReader, typename TargetReader>
void add_contacts(WorldData& world, const Search& search, std::span<const Pair> pairs,
                  const AttackerReader attackers, const TargetReader targets) {
  constexpr std::size_t ahead = 8;
  const bool plain = search.attackers.plain && search.targets.plain && !search.swept_crowd;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (i + ahead < pairs.size()) targets.prefetch(pairs[i + ahead].target);
    const Pair& pair = pairs[i];
    const Actor attacker = attackers.actor(pair.attacker);
    const Actor target = targets.actor(pair.target);
    if (!may_meet(attacker, world.rules.hits_of(*attacker.fighter), target)) continue;
    const PosedZone& active = search.attackers.all_zones->at(attacker.pose, pair.attack_zone);
    const PosedZone& passive = search.targets.all_zones->at(target.pose, pair.target_zone);
    const Meeting meeting = combat::meeting_of(*attacker.fighter, active, *target.fighter, passive);
    const bool clash = combat::would_clash(*attacker.fighter, active, *target.fighter, passive) &&
                       target.fighter->owner != attacker.party.entity;
    if (meeting == Meeting::nothing && !clash) continue;

    Contact& contact = world.resolver.blank();
    if (plain && active.is_box && passive.is_box) {
      const model::Extent a = detect::extent_at(active, attacker.position);
      const model::Extent b = detect::extent_at(passive, target.position);
      if (!model::overlap(a, b)) continue;
      contact.impact = {end_of_tick, detect::centre_of_overlap(a, b)};
    } else {
      const bool swept = search.swept_crowd || attacker.fighter->is(State::swept) ||
                         target.fighter->is(State::swept);
      const std::optional<Impact> impact =
          detect::find_impact({attackers.stance(pair.attacker), active},
                              {targets.stance(pair.target), passive}, swept, search.targets.rules);
      if (!impact) continue;
      contact.impact = *impact;
    }
    contact.attacker = attacker.party;
    contact.target = target.party;
    contact.attack = active.attack;
    contact.target_attack = passive.attack;
    contact.distance = squared_distance(attacker.position, target.position);
    contact.attack_zone = pair.attack_zone;
    contact.target_zone = pair.target_zone;
    contact.meeting = meeting;
    contact.is_repeat = false;
    if (meeting == Meeting::body &&
        combat::blocks_by_state(world.rules, *target.fighter, contact)) {
      contact.meeting = Meeting::guard;
    }
    if (clash || meeting == Meeting::sensed_body) {
      add_unusual(world.resolver, clash);
    } else {
      world.resolver.add();
    }
  }
}

template <typename ChooseZones>
Side side_of(const WorldData& world, const Group& group, bool swept, ChooseZones choose) {
  const Rules rules = world.rules.options.rules;
  if (group.crowd == nullptr) {
    return world.roster.side(group.lineup, choose(world.catalog.zones), swept, rules);
  }
  const CatalogModel& model = world.model_of(group.crowd->slot);
  return {group.crowd->members, choose(model.zones), model.data->all_zones, rules};
}

template <typename Use>
void with_reader(const WorldData& world, const Group& group, const Side& side, Use use) {
  if (group.crowd == nullptr) {
    use(EntityReader(world.entities));
  } else {
    use(MemberReader(world.entities, group.crowd->slot, side));
  }
}

void search(WorldData& world, const Group& attackers, const Group& targets, const Quarry& quarry) {
  const bool swept = attackers.swept || targets.swept;
  const auto active = [](const ZoneSets& sets) -> const ZoneTable& { return sets.active; };
  const auto sought = [&](const ZoneSets& sets) -> const ZoneTable& {
    return sets.sought_by(quarry.attacks);
  };
  const Search sides{side_of(world, attackers, swept, active),
                     side_of(world, targets, swept, sought),
                     (attackers.crowd != nullptr && attackers.swept) ||
                         (targets.crowd != nullptr && targets.swept)};
  const std::span<const Pair> pairs = world.finder.candidates(sides.attackers, sides.targets);
  with_reader(world, attackers, sides.attackers, [&](auto read_attacker) {
    with_reader(world, targets, sides.targets, [&](auto read_target) {
      add_contacts(world, sides, pairs, read_attacker, read_target);
    });
  });
}

Group group_of(const WorldData& world, const HandedCrowd& crowd) {
  const bool swept =
      detect::is_swept(crowd.members) || world.entities.fighters[crowd.slot].is(State::swept);
  return {.crowd = &crowd, .swept = swept};
}

void search_for(WorldData& world, const Group& attackers, const Quarry& quarry) {
  const Lineup targets = world.roster.targets(quarry);
  if (targets.count != 0) search(world, attackers, {nullptr, targets, targets.swept}, quarry);
  for (const HandedCrowd& crowd : world.crowds) {
    if ((quarry.teams & team_bit(world.entities.fighters[crowd.slot].team)) != 0 &&
        !world.model_of(crowd.slot).zones.sought_by(quarry.attacks).zones.empty()) {
      search(world, attackers, group_of(world, crowd), quarry);
    }
  }
}

}  // namespace

void gather_contacts(WorldData& world) {
  world.resolver.clear();
  for (const Squad& squad : world.roster.squads()) {
    search_for(world, {nullptr, squad.attackers, squad.attackers.swept}, squad.quarry);
  }
  for (const HandedCrowd& crowd : world.crowds) {
    const CatalogModel& model = world.model_of(crowd.slot);
    if (model.zones.active.zones.empty()) continue;
    search_for(world, group_of(world, crowd),
               {world.rules.hits_of(world.entities.fighters[crowd.slot]), model.meets_attacks});
  }
}

}  // namespace hitspark::world
