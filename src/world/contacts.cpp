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

// An entity or a member, with all that the filters and the exact test need.
struct Actor {
  const Fighter* fighter;
  detect::Stance stance;
  combat::Party party;
  bool known;
};

class EntityReader {
 public:
  explicit EntityReader(const Entities& entities) : entities_(entities) {}

  Actor operator()(std::uint32_t slot) const {
    const Fighter& fighter = entities_.fighters[slot];
    return {&fighter,
            entities_.stance_of(slot),
            {std::uint64_t{fighter.rank} << 32, entities_.id_of(slot), no_member},
            true};
  }

 private:
  const Entities& entities_;
};

class MemberReader {
 public:
  MemberReader(const Entities& entities, std::uint32_t slot, const Side& side)
      : fighter_(entities.fighters[slot]), id_(entities.id_of(slot)), side_(side) {}

  Actor operator()(std::uint32_t member) const {
    const IntegerColumn& keys = side_.crowd->key;
    return {&fighter_,
            detect::stance_of(side_, member),
            {std::uint64_t{fighter_.rank} << 32 | detect::read(keys, member, member), id_, member},
            detect::given(keys)};
  }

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

template <typename ReadAttacker, typename ReadTarget>
void add_contacts(WorldData& world, const Search& search, std::span<const Pair> pairs,
                  const ReadAttacker read_attacker, const ReadTarget read_target) {
  const Rules rules = world.rules.options.rules;
  for (const Pair* pair = pairs.data(); pair != pairs.data() + pairs.size();) {
    const std::uint32_t member = pair->attacker;
    const Actor attacker = read_attacker(member);
    const Teams hits = world.rules.hits_of(*attacker.fighter);
    for (; pair != pairs.data() + pairs.size() && pair->attacker == member; ++pair) {
      const Actor target = read_target(pair->target);
      if (!may_meet(attacker, hits, target)) continue;
      const PosedZone& active = zone_of(search.attackers, attacker.stance, pair->attack_zone);
      const PosedZone& passive = zone_of(search.targets, target.stance, pair->target_zone);
      const Meeting meeting =
          combat::meeting_of(*attacker.fighter, active, *target.fighter, passive);
      const bool clash = combat::would_clash(*attacker.fighter, active, *target.fighter, passive) &&
                         target.fighter->owner != attacker.party.entity;
      const bool swept = search.swept_crowd || attacker.fighter->is(State::swept) ||
                         target.fighter->is(State::swept);
      Impact impact;
      if ((meeting == Meeting::nothing && !clash) ||
          !detect::find_impact({attacker.stance, active}, {target.stance, passive}, swept, rules,
                               impact)) {
        continue;
      }

      const bool limited = active.attack != nullptr && combat::limit_of(*active.attack) != 0;
      Contact contact{
          .attacker = attacker.party,
          .target = target.party,
          .attack = active.attack,
          .target_attack = passive.attack,
          .distance =
              limited ? squared_distance(attacker.stance.position, target.stance.position) : 0,
          .impact = impact,
          .attack_zone = active.index,
          .target_zone = passive.index,
          .meeting = meeting,
          .facing = attacker.stance.facing(),
          .target_facing = target.stance.facing(),
          .attacker_is_known = attacker.known,
          .target_is_known = target.known,
          .is_repeat = false};
      if (meeting == Meeting::sensed_body) {
        world.resolver.add(contact.reversed());
      } else if (meeting != Meeting::nothing) {
        world.resolver.add(contact);
      }
      if (clash) {
        contact.meeting = Meeting::clash;
        world.resolver.add(attacker.party.order < target.party.order ? contact
                                                                     : contact.reversed());
      }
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
