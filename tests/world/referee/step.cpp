// The referee's step, in the order of docs/combat.md.
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

void remove_flagged(Referee& referee) {
  std::erase_if(referee.entities, [](const auto& entry) { return entry.second.info.removed; });
}

void flip_those_due(Referee& referee) {
  for (auto& [slot, entity] : referee.entities) {
    if (entity.flip_is_due) entity.info.facing = opposite(entity.info.facing);
    entity.flip_is_due = false;
  }
}

Kills take_kills_by_the_game(Referee& referee) {
  Kills kills;
  for (auto& [slot, entity] : referee.entities) {
    if (!entity.kill_is_unreported) continue;
    entity.kill_is_unreported = false;
    kills[{entity.info.key, slot, 0}] = {.kind = EventKind::kill,
                                         .target = entity.id,
                                         .point = entity.info.position,
                                         .health = entity.info.health};
    referee.count("kill by the game");
  }
  return kills;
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

std::vector<Event> Referee::step() {
  remove_flagged(*this);
  flip_those_due(*this);
  Kills kills = take_kills_by_the_game(*this);
  push(*this);

  const std::vector<Party> parties =
      place_everyone(*this, {.rules = options.rules, .moving = true});
  record_zones(*this, parties);
  Contacts contacts = detect(*this, parties);

  forget(*this);
  drop_remembered(*this, contacts);
  drop_clashed_swings(*this, contacts);
  keep_one_for_each_pair(*this, contacts);
  drop_weaker_hits(*this, contacts);
  const Contacts used_up = limit_targets(*this, contacts);
  sort_as_events(contacts);
  remember(*this, contacts);

  count_down_timers(*this);
  heal(*this, contacts);
  std::vector<Event> events = deal_damage(*this, contacts, kills);
  knock_down(*this, events);
  self_destruct(*this, used_up, contacts, kills);
  for (const auto& [victim, kill] : kills) events.push_back(kill);

  advance(*this);
  for (auto& [slot, entity] : entities) entity.members = {};
  return events;
}

}  // namespace hitspark::test::referee
