// Which bodies the referee holds to be in which sensors, and the events of those that leave.
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

bool is_remembered_touch(const Contact& contact) {
  return contact.outcome == Outcome::sensed_body && contact.attacker->can_be_remembered() &&
         contact.target->can_be_remembered();
}

std::uint32_t member_named(const Referee& referee, Name name) {
  if (!referee.entities.contains(name.first)) return no_member;
  const Entity& crowd = referee.entities.at(name.first);
  for (std::uint32_t i = 0; crowd.members.keyed && i < crowd.members.list.size(); ++i) {
    const Member& member = crowd.members.list[i];
    if (member.key == name.second && find_frame(referee.model_of(crowd), member.frame)) return i;
  }
  return no_member;
}

}  // namespace

// A body that only passed through a sensor can enter it again in the next step.
Insides find_insides(const Referee& referee, const Contacts& contacts) {
  Insides insides;
  for (const Contact& contact : contacts) {
    const std::pair names(contact.attacker->name(), contact.target->name());
    if (!is_remembered_touch(contact) || referee.memory.destroyed.contains(names.first) ||
        referee.memory.destroyed.contains(names.second))
      continue;
    if (overlaps(contact.attack_zone->collider, contact.target_zone->collider)) {
      insides[names] |= contact.target_zone->zone->reports_leaving;
    }
  }
  return insides;
}

std::vector<Event> report_leaving(Referee& referee, const Roll& before, const Insides& insides,
                                  const Contacts& contacts) {
  std::map<std::pair<Name, Name>, bool>& owed = referee.memory.bodies_in_sensors;
  for (const auto& [names, reports] : insides) {
    const auto [entry, is_new] = owed.try_emplace(names, false);
    if (!is_new && reports) entry->second = true;
  }
  for (const Contact& touch : contacts) {
    if (is_remembered_touch(touch))
      owed[{touch.attacker->name(), touch.target->name()}] =
          touch.target_zone->zone->reports_leaving;
  }

  const auto order_of = [&](Name name) {
    return Order{before.at(name.first).second, name.first, name.second};
  };
  std::map<std::pair<Order, Order>, Event> sorted;
  for (const auto& [names, is_owed] : owed) {
    if (!is_owed || insides.contains(names)) continue;
    const auto [body, sensor] = names;
    sorted[{order_of(body), order_of(sensor)}] = {.kind = EventKind::leave,
                                                  .attacker = before.at(body.first).first,
                                                  .target = before.at(sensor.first).first,
                                                  .attacker_member = member_named(referee, body),
                                                  .target_member = member_named(referee, sensor),
                                                  .user = body.second};
    referee.count(referee.entities.contains(body.first) ? "leave" : "leave by removal");
  }
  std::erase_if(owed, [&](const auto& entry) { return !insides.contains(entry.first); });

  std::vector<Event> events;
  events.reserve(sorted.size());
  for (const auto& [place, event] : sorted) events.push_back(event);
  return events;
}

}  // namespace hitspark::test::referee
