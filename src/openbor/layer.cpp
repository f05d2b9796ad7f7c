#include <algorithm>
#include <hitspark/openbor.hpp>
#include <utility>

#include "combat/terms.hpp"
#include "model/ticks.hpp"
#include "openbor/blocks.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using openbor::whole;

constexpr Fixed least_airborne_height = 0.1;
constexpr int usual_guard_rate = 2;
/// Owners may form a ring.
constexpr int most_owners = 64;

/// It lives as long as the world.
const ModelDef& def_of(const World& world, const EntityInfo& info) {
  return world.model(info.model)->def();
}

int tick_rate_of(const World& world) { return detail::Access::data(world).rules.tick_rate; }

bool is_item(const Attack& attack) { return attack.type == "item"; }

bool offers_item(const World& world, const EntityInfo& info) {
  const Model model = *world.model(info.model);
  const std::vector<Zone>& zones = model.def().animations[info.animation].frames[info.frame].zones;
  return std::any_of(zones.begin(), zones.end(), [&](const Zone& zone) {
    return zone.role == Role::attack && is_item(*model.attack_of(zone));
  });
}

EntityId top_owner(const World& world, EntityId id) {
  for (int i = 0; i < most_owners; ++i) {
    const Result<EntityInfo> info = world.get(id);
    if (!info || !info->owner) break;
    id = info->owner;
  }
  return id;
}

void take_owners_targets(World& world, EntityId id, const EntityInfo& info) {
  const Result<EntityInfo> owner = world.get(info.owner);
  // One that the game has given a team keeps that.
  if (!owner || info.team != def_of(world, info).allegiance.team) return;
  const Allegiance& side = def_of(world, *owner).allegiance;
  if (owner->team == side.team && side.hits) {
    world.set_hits(id, side.hits);
  } else {
    world.set_hits(id, all_teams & ~team_bit(owner->team));
  }
}

bool has_no_guard_left(const ModelDef& def, const OpenBorLayer::Points& points) {
  return whole(def.properties, "guardpoints") > 0 && points.guard <= 0;
}

bool faces_the_blow(const EntityInfo& target, const ModelDef& def, const Proposal& proposal) {
  return target.is(State::blocking) && !target.is(State::falling) && !target.is(State::lying) &&
         (target.facing != proposal.facing || def.blocks_behind);
}

/// Whether the hit fells its target, whatever its own knockdown.
bool always_fells(const Event& hit, const ModelDef& target, bool airborne) {
  if (target.properties.contains("obstacle")) return false;
  if (hit.health == 0) return true;
  if (hit.attack->properties.contains("noreflect") || hit.attack->properties.contains("freezes"))
    return false;
  const int nodrop = whole(target.properties, "nodrop");
  return (airborne && nodrop < 2) || (nodrop == 0 && target.properties.contains("animal"));
}

int less(int points, int cost) {
  return static_cast<int>(
      std::clamp<std::int64_t>(std::int64_t{points} - cost, -max_health, max_health));
}

}  // namespace

const OpenBorLayer::Fighter* OpenBorLayer::find(EntityId id) const {
  return id && id.slot < fighters_.size() && fighters_[id.slot].id == id ? &fighters_[id.slot]
                                                                         : nullptr;
}

OpenBorLayer::Fighter* OpenBorLayer::find(EntityId id) {
  return std::as_const(*this).find(id) != nullptr ? &fighters_[id.slot] : nullptr;
}

OpenBorLayer::Fighter* OpenBorLayer::admit(World& world, EntityId id) {
  const Result<EntityInfo> info = world.get(id);
  if (!info || def_of(world, *info).rules == Rules::standard) return nullptr;
  if (Fighter* known = find(id)) return known;
  const NamedNumbers& own = def_of(world, *info).properties;
  const bool dies_at_once =
      own.contains("frail") || (own.contains("mortal") && info->health == no_health);
  if (dies_at_once && !info->crowd && world.alive(id)) world.set_health(id, 1);
  fighters_.resize(std::max(fighters_.size(), std::size_t{id.slot} + 1));
  fighters_[id.slot] = {id,
                        {whole(own, "jugglepoints"), whole(own, "guardpoints"), whole(own, "mp")}};
  return &fighters_[id.slot];
}

OpenBorLayer::Points* OpenBorLayer::points(World& world, EntityId id) {
  Fighter* fighter = admit(world, id);
  return fighter != nullptr ? &fighter->points : nullptr;
}

List<Proposal> OpenBorLayer::begin_step(World& world) {
  if (detail::Access::data(world).proposing) return world.begin_step();
  const std::span<const EntityId> ids = world.entities();
  bool items = false;
  for (const EntityId id : ids) {
    Fighter* fighter = admit(world, id);
    if (fighter == nullptr) continue;
    const EntityInfo info = *world.get(id);
    const ModelDef& def = def_of(world, info);
    Points& own = fighter->points;
    const Fixed floor = own.ground - def.animations[info.animation].frames[info.frame].motion.floor;
    fighter->airborne = !info.crowd && floor - info.position.y >= least_airborne_height;
    own.guard_broken = false;
    if (std::exchange(fighter->lying, info.is(State::lying)) && !fighter->lying) {
      own.juggle = whole(def.properties, "jugglepoints");
    }
    if (fighter->age++ == tick_rate_of(world)) {
      const int rate = whole(def.properties, "guardrate", usual_guard_rate);
      own.guard = std::min(less(own.guard, info.is(State::blocking) ? -rate / 2 : -rate),
                           whole(def.properties, "guardpoints"));
      fighter->age = 1;
    }
    if (std::exchange(fighter->owner, info.owner) != info.owner &&
        def.properties.contains("owners_targets")) {
      take_owners_targets(world, id, info);
    }
    items = items || offers_item(world, info);
  }
  // Nothing is proposed against the invulnerable, and an item must still reach them.
  for (std::size_t i = 0; items && i < ids.size(); ++i) {
    Fighter* fighter = find(ids[i]);
    const EntityInfo info = *world.get(ids[i]);
    if (fighter == nullptr || !info.is(State::invulnerable) ||
        def_of(world, info).allegiance.invulnerable)
      continue;
    fighter->exposed = world.set_state(ids[i], State::invulnerable, false).ok();
  }

  List<Proposal> proposals = world.begin_step();
  for (Proposal& proposal : proposals) edit(world, proposal);
  return proposals;
}

std::string_view OpenBorLayer::refusal(const World& world, const Proposal& proposal) const {
  const Fighter* attacker = find(proposal.attacker);
  const Fighter* target = find(proposal.target);
  const Result<EntityInfo> a = world.get(proposal.attacker);
  const Result<EntityInfo> b = world.get(proposal.target);
  if (target == nullptr || !a || !b || proposal.outcome == Outcome::clash) return {};
  if (target->exposed && !is_item(*proposal.attack)) return "the target is invulnerable";
  if (def_of(world, *b).properties.contains("obstacle") && b->health == no_health && !b->crowd) {
    return "an obstacle with no health cannot be hit";
  }
  if (target->airborne &&
      whole(proposal.attack->properties, "jugglecost") > target->points.juggle) {
    return "the target is in the air, and has fewer jugglepoints than the attack's jugglecost";
  }
  if (attacker == nullptr) return {};
  if (a->owner && b->owner) return "both have an owner";
  if (top_owner(world, proposal.attacker) == top_owner(world, proposal.target) &&
      proposal.attacker != proposal.target) {
    return "one owns the other";
  }
  if (attacker->airborne && def_of(world, *a).properties.contains("ground")) {
    return "the attacker is in the air, and hits only from the ground";
  }
  return {};
}

void OpenBorLayer::edit(const World& world, Proposal& proposal) const {
  const Fighter* target = find(proposal.target);
  if (target == nullptr || proposal.outcome == Outcome::clash) return;
  if (!refusal(world, proposal).empty()) proposal.outcome = Outcome::ignore;
  const Attack& attack = *proposal.attack;
  if (proposal.outcome == Outcome::ignore || is_item(attack)) return;

  const EntityInfo info = *world.get(proposal.target);
  const ModelDef& def = def_of(world, info);
  const bool broken = has_no_guard_left(def, target->points);
  // A block by a guard zone is no part of OpenBOR, and stands.
  const bool tries = faces_the_blow(info, def, proposal);
  const bool blocks =
      tries ? !broken && openbor::can_block(def, attack) : proposal.outcome == Outcome::block;
  if (blocks) {
    proposal.outcome = Outcome::block;
    proposal.damage = openbor::cost_of_block(def, attack, target->points.mp).health;
    proposal.attacker_pause = proposal.target_pause = 0;
  } else if (std::exchange(proposal.outcome, Outcome::hit) == Outcome::block) {
    const ModelDef& dealer = def_of(world, *world.get(proposal.attacker));
    proposal.damage = combat::scaled_damage(attack.damage, attack.type, &dealer, def);
    proposal.knockdown =
        combat::Terms{.power = combat::knockdown_power(attack.knockdown, attack.type, def)}
            .knockdown();
    proposal.attacker_pause = proposal.target_pause = static_cast<int>(std::min<std::int64_t>(
        model::nearest_tick(attack.pause, dealer.tick_rate, tick_rate_of(world)), max_ticks));
  }
  if (broken && !blocks) {
    proposal.damage = 0;
    proposal.knockdown = 0;
  }
  const bool spares =
      blocks ? def.properties.contains("nochipdeath") : attack.properties.contains("nokill");
  if (spares && info.health > 0) proposal.damage = std::min(proposal.damage, info.health - 1);
}

// Points are spent only now, since a proposal may yet lose to a priority or a limit.
void OpenBorLayer::settle(World& world, Event& event) {
  Fighter* target = find(event.target);
  const bool struck = event.kind == EventKind::hit || event.kind == EventKind::block;
  if (target == nullptr || !struck || event.target_member != no_member || is_item(*event.attack))
    return;
  const Attack& attack = *event.attack;
  const ModelDef& def = def_of(world, *world.get(event.target));
  Points& own = target->points;
  if (target->airborne) own.juggle = less(own.juggle, whole(attack.properties, "jugglecost"));
  if (event.kind == EventKind::block) {
    own.guard = less(own.guard, whole(attack.properties, "guardcost"));
    own.mp -= openbor::cost_of_block(def, attack, own.mp).mp;
  } else if (has_no_guard_left(def, own)) {
    own.guard = whole(def.properties, "guardpoints");
    own.guard_broken = true;
  } else if (!event.knockdown && always_fells(event, def, target->airborne)) {
    const auto fells = [&](const Event& other) {
      return other.knockdown && other.target == event.target;
    };
    event.knockdown = std::none_of(events_.begin(), events_.end(), fells);
    world.set_state(event.target, State::falling, true);
    if (attack.blast) world.set_state(event.target, State::blasted, true);
  }
}

List<const Event> OpenBorLayer::finish_step(World& world) {
  List<const Event> events = world.finish_step();
  if (!events.ok()) return events;
  events_.assign(events.begin(), events.end());
  for (Event& event : events_) settle(world, event);
  for (Fighter& fighter : fighters_) {
    if (std::exchange(fighter.exposed, false))
      world.set_state(fighter.id, State::invulnerable, true);
  }
  return std::span<const Event>(events_);
}

List<const Event> OpenBorLayer::step(World& world) {
  const List<Proposal> proposals = begin_step(world);
  if (!proposals.ok()) return Status(proposals.error());
  return finish_step(world);
}

}  // namespace hitspark
