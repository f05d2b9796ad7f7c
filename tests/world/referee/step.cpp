// The referee's step, in the order of docs/combat.md.
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

Roll call_the_roll(const Referee& referee) {
  Roll roll;
  for (const auto& [slot, entity] : referee.entities) roll[slot] = {entity.id, entity.info.key};
  return roll;
}

std::vector<Event> take_hurts(Referee& referee, Kills& kills) {
  std::vector<Event> events;
  for (Hurt hurt : std::exchange(referee.hurts, {})) {
    const EntityInfo& victim = referee.at(hurt.event.target).info;
    if (victim.removed) continue;
    hurt.event.point = victim.position;
    events.push_back(hurt.event);
    referee.count(hurt.fatal ? "kill by hurt" : "hurt");
    hurt.event.kind = EventKind::kill;
    hurt.event.damage = 0;
    if (hurt.fatal) kills[{victim.key, hurt.event.target.slot, 0}] = hurt.event;
  }
  return events;
}

void remove_flagged(Referee& referee) {
  std::erase_if(referee.entities, [](const auto& entry) { return entry.second.info.removed; });
}

void flip_those_due(Referee& referee) {
  for (auto& [slot, entity] : referee.entities) {
    if (entity.flip_is_due) entity.info.facing = opposite(entity.info.facing);
    entity.flip_is_due = false;
  }
}

void take_kills_by_the_game(Referee& referee, Kills& kills) {
  for (auto& [slot, entity] : referee.entities) {
    if (!entity.kill_is_unreported) continue;
    entity.kill_is_unreported = false;
    kills[{entity.info.key, slot, 0}] = {.kind = EventKind::kill,
                                         .target = entity.id,
                                         .point = entity.info.position,
                                         .health = entity.info.health};
    referee.count("kill by the game");
  }
}

void record_zones(Referee& referee, const std::vector<Party>& parties) {
  referee.zones.clear();
  for (const Party& party : parties) {
    for (const StandingZone& zone : party.zones) {
      referee.zones.push_back(
          {party.entity->id, party.member, zone.index, zone.zone->role, zone.collider});
    }
  }
}

}  // namespace

std::vector<Event> Referee::step(const std::function<void(std::vector<Proposal>&)>& edit) {
  const Roll roll = call_the_roll(*this);
  Kills kills;
  std::vector<Event> events = take_hurts(*this, kills);
  const auto report = [&events](const std::vector<Event>& more) {
    events.insert(events.end(), more.begin(), more.end());
  };
  remove_flagged(*this);
  flip_those_due(*this);
  take_kills_by_the_game(*this, kills);
  report(push(*this));

  const std::vector<Party> parties =
      place_everyone(*this, {.rules = options.rules, .moving = true});
  record_zones(*this, parties);
  Contacts contacts = detect(*this, parties);

  forget(*this);
  const Insides insides = find_insides(*this, contacts);
  drop_remembered(*this, contacts);
  cut_at_solids(*this, parties, contacts);
  keep_one_for_each_pair(*this, contacts);
  propose(*this, contacts, edit);

  drop_clashed_swings(*this, contacts);
  drop_weaker_hits(*this, contacts);
  const Contacts used_up = limit_targets(*this, contacts);
  sort_as_events(contacts);
  remember(*this, contacts);

  count_down_timers(*this);
  heal(*this, contacts);
  std::vector<Event> dealt = deal_damage(*this, contacts, kills);
  knock_down(*this, contacts, dealt);
  report(dealt);
  report(report_leaving(*this, roll, insides, contacts));
  self_destruct(*this, used_up, contacts, kills);
  for (const auto& [victim, kill] : kills) events.push_back(kill);

  note_trails(*this);
  advance(*this);
  for (auto& [slot, entity] : entities) entity.members = {};
  return events;
}

}  // namespace hitspark::test::referee
