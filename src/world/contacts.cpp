// Runs the searches of a step, and turns their pairs into contacts.
#include "combat/filters.hpp"
#include "world/world_data.hpp"

namespace hitspark::world {
namespace {

using combat::Contact;
using combat::Meeting;
using detail::WorldData;
using detect::read;
using detect::Side;
using model::PosedZone;

// One side of a search: some entities, or the members of one crowd.
struct Group {
  const HandedCrowd* crowd = nullptr;
  Lineup lineup{};
  bool swept = false;
};

// The two readers give the same view of an entity and of a member of a crowd.
class EntityReader {
 public:
  explicit EntityReader(const WorldData& world)
      : world_(world),
        figures_(world.entities.figures.begin()),
        fighters_(world.entities.fighters.begin()) {}

  [[nodiscard]] Teams hits(std::uint32_t slot) const {
    return world_.rules.hits_of(fighters_[slot]);
  }
  [[nodiscard]] const Fighter& fighter(std::uint32_t slot) const { return fighters_[slot]; }
  [[nodiscard]] Vec position(std::uint32_t slot) const { return figures_[slot].position; }
  [[nodiscard]] detect::Stance stance(std::uint32_t slot) const {
    return world_.entities.stance_of(slot);
  }

  /// Returns its pose.
  std::uint32_t describe(std::uint32_t slot, combat::Party& party) const {
    const Figure& figure = figures_[slot];
    const std::uint32_t pose = model::pose_of(figure.frame, figure.facing);
    party.set(std::uint64_t{fighters_[slot].rank} << 32, {slot, figure.generation}, no_member, true,
              figure.facing);
    return pose;
  }

  void prefetch(std::uint32_t slot) const {
    base::prefetch(&figures_[slot].position);
    base::prefetch(&figures_[slot].facing);
    base::prefetch(&fighters_[slot].team);
    base::prefetch(&fighters_[slot].rank);
  }

 private:
  const WorldData& world_;
  const Figure* figures_;
  const Fighter* fighters_;
};

// The search has seen that each member it is asked about is within the limits.
class MemberReader {
 public:
  MemberReader(const WorldData& world, std::uint32_t slot, const Side& side)
      : fighter_(world.entities.fighters[slot]),
        hits_(world.rules.hits_of(fighter_)),
        id_(world.entities.id_of(slot)),
        side_(side) {}

  [[nodiscard]] Teams hits(std::uint32_t /*member*/) const { return hits_; }
  [[nodiscard]] const Fighter& fighter(std::uint32_t /*member*/) const { return fighter_; }
  /// Of the member that was described last.
  [[nodiscard]] Vec position(std::uint32_t /*member*/) const { return position_; }
  [[nodiscard]] detect::Stance stance(std::uint32_t member) const {
    return detect::stance_of(side_, member);
  }

  HITSPARK_INLINE std::uint32_t describe(std::uint32_t member, combat::Party& party) {
    const Crowd& crowd = *side_.crowd;
    if (member != member_) {
      member_ = member;
      key_ = read(crowd.key, member, member);
      pose_ = model::pose_of(read(crowd.frame, member),
                             read(crowd.facing, member) != 0 ? Facing::left : Facing::right);
      position_ = {read(crowd.x, member), read(crowd.y, member), read(crowd.z, member)};
    }
    party.set(std::uint64_t{fighter_.rank} << 32 | key_, id_, member, detect::given(crowd.key),
              static_cast<Facing>(pose_ & 1));
    return pose_;
  }

  void prefetch(std::uint32_t /*member*/) const {}

 private:
  Fighter fighter_;  // A copy, so that the tests of its states can leave the loop.
  Teams hits_;
  EntityId id_;
  const Side& side_;
  // An attacker's pairs come together, so the last member read is kept.
  std::uint32_t member_ = no_member;
  std::uint32_t key_ = 0;
  std::uint32_t pose_ = 0;
  Vec position_;
};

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
HITSPARK_NOINLINE void add_contacts(WorldData& world, const Search& search,
                                    std::span<const Pair> pairs, AttackerReader attackers,
                                    TargetReader targets) {
  constexpr std::ptrdiff_t ahead = 8;
  const bool plain = search.attackers.plain && search.targets.plain && !search.swept_crowd;
  const PosedZone* attack_zones = search.attackers.all_zones->zones.data();
  const std::uint32_t* attack_starts = search.attackers.all_zones->starts.data();
  const PosedZone* target_zones = search.targets.all_zones->zones.data();
  const std::uint32_t* target_starts = search.targets.all_zones->starts.data();
  const Pair* end = pairs.data() + pairs.size();
  for (const Pair* pair = pairs.data(); pair != end; ++pair) {
    if (end - pair > ahead) targets.prefetch(pair[ahead].target);
    const Fighter& attacker = attackers.fighter(pair->attacker);
    const Fighter& target = targets.fighter(pair->target);
    Contact& contact = world.resolver.blank();
    const std::uint32_t attacker_pose = attackers.describe(pair->attacker, contact.attacker);
    const std::uint32_t target_pose = targets.describe(pair->target, contact.target);
    if (!combat::may_meet(attacker, attackers.hits(pair->attacker), target, contact)) continue;
    const PosedZone& active = attack_zones[attack_starts[attacker_pose] + pair->attack_zone];
    const PosedZone& passive = target_zones[target_starts[target_pose] + pair->target_zone];
    Meeting meeting = combat::meeting_of(attacker, active, target, passive);
    const bool clash = combat::would_clash(attacker, active, target, passive) &&
                       target.owner != contact.attacker.entity;
    if (meeting == Meeting::nothing && !clash) continue;

    const Vec from = attackers.position(pair->attacker);
    const Vec to = targets.position(pair->target);
    contact.lingers = true;
    if (plain && active.is_box && passive.is_box) {
      if (!detect::boxes_meet(active.extent, from, passive.extent, to, contact.impact)) continue;
    } else {
      const bool swept = search.swept_crowd || attacker.is(State::swept) || target.is(State::swept);
      const auto meet = [&](bool along_paths) {
        return detect::find_impact({attackers.stance(pair->attacker), active},
                                   {targets.stance(pair->target), passive}, along_paths,
                                   search.targets.rules);
      };
      const std::optional<Impact> impact = meet(swept);
      if (!impact) continue;
      contact.impact = *impact;
      if (swept && meeting == Meeting::sensed_body) contact.lingers = meet(false).has_value();
    }
    contact.attack = active.attack;
    contact.target_attack = passive.attack;
    const bool limited = active.attack != nullptr && combat::limit_of(*active.attack) != 0;
    contact.distance = limited ? squared_distance(from, to) : 0;
    contact.attack_zone = pair->attack_zone;
    contact.target_zone = pair->target_zone;
    if (meeting == Meeting::body && combat::blocks_by_state(world.rules, target, contact)) {
      meeting = Meeting::guard;
    }
    contact.meeting = meeting;
    contact.is_repeat = false;
    if (clash || meeting == Meeting::sensed_body) {
      add_unusual(world.resolver, clash);
      continue;
    }
    world.resolver.add();

    // The target's later body zones would only say the same again.
    while (plain && pair + 1 != end && pair[1].target == pair->target &&
           pair[1].attacker == pair->attacker && pair[1].attack_zone == pair->attack_zone &&
           passive.role == Role::body &&
           target_zones[target_starts[target_pose] + pair[1].target_zone].role == Role::body) {
      ++pair;
    }
  }
}

template <typename ChooseZones>
Side side_of(WorldData& world, const Group& group, bool swept, ChooseZones choose) {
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
    use(EntityReader(world));
  } else {
    use(MemberReader(world, group.crowd->slot, side));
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
  for (const Lineup& targets : world.roster.targets(quarry)) {
    if (targets.count != 0) search(world, attackers, {nullptr, targets, targets.swept}, quarry);
  }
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
    for (const Lineup& attackers : squad.attackers) {
      if (attackers.count != 0)
        search_for(world, {nullptr, attackers, attackers.swept}, squad.quarry);
    }
  }
  for (const HandedCrowd& crowd : world.crowds) {
    const CatalogModel& model = world.model_of(crowd.slot);
    if (model.zones.active.zones.empty()) continue;
    search_for(world, group_of(world, crowd),
               {world.rules.hits_of(world.entities.fighters[crowd.slot]), model.meets_attacks});
  }
}

}  // namespace hitspark::world
