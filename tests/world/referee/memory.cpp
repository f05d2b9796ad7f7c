// What the referee remembers of each swing, and for how long.
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

struct Presence {
  std::set<Name> present;
  std::map<Name, std::string> still_swinging;  ///< With the animation, for a member.
};

// A member that is parked by its position is still present; one with no frame is not.
Presence take_attendance(const Referee& referee) {
  Presence presence;
  for (const auto& [slot, entity] : referee.entities) {
    const Model& model = referee.model_of(entity);
    if (!entity.info.crowd) {
      presence.present.emplace(slot, 0);
      if (!entity.swing_ended && has_attack(frame_of(referee, entity))) {
        presence.still_swinging[{slot, 0}] = "";
      }
    }
    for (const Member& member : entity.members.list) {
      const std::optional<FrameIndex> frame = find_frame(model, member.frame);
      if (!entity.members.keyed || !frame) continue;
      presence.present.emplace(slot, member.key);
      if (!has_attack(frame_at(model, *frame))) continue;
      presence.still_swinging[{slot, member.key}] = model.def().animations[frame->animation].name;
    }
  }
  return presence;
}

const Swing& swing_of(const Memory& memory, const Party& party) {
  static const Swing fresh;
  const auto found = memory.swings.find(party.name());
  return party.can_be_remembered() && found != memory.swings.end() ? found->second : fresh;
}

bool both_can_be_remembered(const Contact& contact) {
  return contact.attacker->can_be_remembered() && contact.target->can_be_remembered();
}

bool has_room(const Memory& memory, const Contact& contact) {
  const Swing& swing = swing_of(memory, *contact.attacker);
  const int limit = limit_of(contact.attack());
  return !swing.clashed && (limit == 0 || swing.targets_counted < limit);
}

// Why memory drops the contact; empty if it does not.
std::string_view reason_to_drop(const Memory& memory, const Contact& contact) {
  const Name attacker = contact.attacker->name();
  const Name target = contact.target->name();
  if (memory.destroyed.contains(attacker) || memory.destroyed.contains(target)) {
    return "destroyed member left out";
  }
  const Swing& swing = swing_of(memory, *contact.attacker);
  switch (contact.outcome) {
    case Outcome::sensed_body:
      return memory.bodies_in_sensors.contains({attacker, target}) ? "body still inside" : "";
    case Outcome::sensed_attack:
      return swing.sensed_by.contains(target) ? "attack sensed before" : "";
    case Outcome::clash:
      return has_room(memory, contact) && has_room(memory, contact.reversed())
                 ? ""
                 : "spent swing cannot clash";
    default:
      if (swing.clashed) return "swing clashed before";
      if (!swing.hits.contains(target)) return has_room(memory, contact) ? "" : "swing used up";
      return swing.hits.at(target).steps_to_repeat == 0 ? "" : "target hit before";
  }
}

}  // namespace

int limit_of(const Attack& attack) {
  return attack.max_targets == 0 && attack.self_destruct ? 1 : attack.max_targets;
}

bool is_repeat(const Memory& memory, const Contact& strike) {
  return swing_of(memory, *strike.attacker).hits.contains(strike.target->name());
}

Swing& edit_swing(Referee& referee, const Party& party) {
  Swing& swing = referee.memory.swings[party.name()];
  if (party.info().crowd)
    swing.animation =
        referee.model_of(*party.entity).def().animations[party.frame_index.animation].name;
  return swing;
}

void forget(Referee& referee) {
  const Presence now = take_attendance(referee);
  const auto is_gone = [&](Name name) { return !now.present.contains(name); };
  Memory& memory = referee.memory;
  std::erase_if(memory.destroyed, is_gone);
  std::erase_if(memory.bodies_in_sensors,
                [&](const auto& pair) { return is_gone(pair.first) || is_gone(pair.second); });
  std::erase_if(memory.swings, [&](const auto& swing) {
    const auto found = now.still_swinging.find(swing.first);
    return found == now.still_swinging.end() || found->second != swing.second.animation;
  });
  for (auto& [attacker, swing] : memory.swings) {
    for (auto& [target, hit] : swing.hits) {
      if (hit.steps_to_repeat == 1 && hit.waits_for_pause &&
          referee.entities.at(attacker.first).info.pause > 0) {
        referee.count("repeat held by a pause");
        continue;
      }
      if (hit.steps_to_repeat > 0) --*hit.steps_to_repeat;
    }
    // A counted target is kept, so that a repeat does not count it again.
    std::erase_if(swing.hits, [&](const auto& hit) {
      return is_gone(hit.first) || (hit.second.steps_to_repeat == 0 && !hit.second.counted);
    });
    std::erase_if(swing.sensed_by, is_gone);
  }
}

void drop_remembered(Referee& referee, Contacts& contacts) {
  // A body that only passed through a sensor can enter it again in the next step.
  std::set<std::pair<Name, Name>> inside_now;
  for (const Contact& contact : contacts) {
    if (contact.outcome == Outcome::sensed_body && both_can_be_remembered(contact) &&
        overlaps(contact.attack_zone->collider, contact.target_zone->collider)) {
      inside_now.emplace(contact.attacker->name(), contact.target->name());
    }
  }
  std::erase_if(contacts, [&](const Contact& contact) {
    const std::string_view reason = reason_to_drop(referee.memory, contact);
    if (!reason.empty()) referee.count(reason);
    return !reason.empty();
  });
  referee.memory.bodies_in_sensors = inside_now;
}

void remember_hit(Referee& referee, const Contact& strike, bool counted, int pause) {
  if (!both_can_be_remembered(strike)) return;
  Swing::Hit hit{.counted = counted};
  if (const int repeat = strike.attack().repeat; repeat != 0) {
    hit.steps_to_repeat = steps_of(referee, *strike.attacker->entity, repeat);
    hit.waits_for_pause = !strike.attacker->info().crowd && hit.steps_to_repeat <= pause;
  }
  edit_swing(referee, *strike.attacker).hits[strike.target->name()] = hit;
}

void remember(Referee& referee, const Contacts& contacts) {
  for (const Contact& contact : contacts) {
    if (contact.is_strike()) {
      const bool repeats = is_repeat(referee.memory, contact);
      if (repeats) referee.count("repeat on a counted target");
      const bool pauses =
          contact.outcome == Outcome::hit || referee.options.rules == Rules::standard;
      remember_hit(
          referee, contact, repeats || limit_of(contact.attack()) != 0,
          pauses ? steps_of(referee, *contact.attacker->entity, contact.attack().pause) : 0);
    } else if (contact.outcome == Outcome::clash) {
      for (const Party* party : {contact.attacker, contact.target}) {
        if (party->can_be_remembered()) edit_swing(referee, *party).clashed = true;
      }
    } else if (contact.outcome == Outcome::sensed_attack && both_can_be_remembered(contact)) {
      edit_swing(referee, *contact.attacker).sensed_by.insert(contact.target->name());
    }
  }
}

}  // namespace hitspark::test::referee
