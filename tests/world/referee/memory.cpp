// What the referee remembers of each swing, and for how long.
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

struct Presence {
  std::set<Name> present;
  std::map<std::pair<Name, int>, std::string>
      still_swinging;  ///< With the animation, for a member.
};

// A member that is parked by its position is still present; one with no frame is not.
Presence take_attendance(const Referee& referee) {
  Presence presence;
  for (const auto& [slot, entity] : referee.entities) {
    const Model& model = referee.model_of(entity);
    if (!entity.info.crowd) {
      presence.present.emplace(slot, 0);
      for (const int group : groups_in(referee, entity, frame_of(referee, entity))) {
        if (!entity.swing_ended && !entity.ended_groups.contains(group))
          presence.still_swinging[{{slot, 0}, group}] = "";
      }
    }
    for (const Member& member : entity.members.list) {
      const std::optional<FrameIndex> frame = find_frame(model, member.frame);
      if (!entity.members.keyed || !frame) continue;
      presence.present.emplace(slot, member.key);
      for (const int group : groups_in(referee, entity, frame_at(model, *frame))) {
        presence.still_swinging[{{slot, member.key}, group}] =
            model.def().animations[frame->animation].name;
      }
    }
  }
  return presence;
}

const Swing& swing_of(const Memory& memory, const Contact& contact) {
  static const Swing fresh;
  const Party& party = *contact.attacker;
  const auto found = memory.swings.find({party.name(), contact.group()});
  return party.can_be_remembered() && found != memory.swings.end() ? found->second : fresh;
}

bool both_can_be_remembered(const Contact& contact) {
  return contact.attacker->can_be_remembered() && contact.target->can_be_remembered();
}

bool can_clash(const Memory& memory, const Contact& side) {
  return has_room(swing_of(memory, side), side.attack(), false);
}

// Why memory drops the contact; empty if it does not.
std::string_view reason_to_drop(const Memory& memory, const Contact& contact) {
  const Name attacker = contact.attacker->name();
  const Name target = contact.target->name();
  if (memory.destroyed.contains(attacker) || memory.destroyed.contains(target)) {
    return "destroyed member left out";
  }
  const Swing& swing = swing_of(memory, contact);
  switch (contact.outcome) {
    case Outcome::sensed_body:
      return memory.bodies_in_sensors.contains({attacker, target}) ? "body still inside" : "";
    case Outcome::sensed_attack:
      return swing.sensed_by.contains(target) ? "attack sensed before" : "";
    case Outcome::clash:
      return can_clash(memory, contact) && can_clash(memory, contact.reversed())
                 ? ""
                 : "spent swing cannot clash";
    default:
      if (swing.clashed) return "swing clashed before";
      if (contact.is_repeat && swing.hits.at(target).steps_to_repeat != 0)
        return "target hit before";
      return has_room(swing, contact.attack(), contact.is_repeat) ? "" : "swing used up";
  }
}

}  // namespace

int limit_of(const Attack& attack) {
  return attack.max_targets == 0 && attack.max_hits == 0 && attack.self_destruct
             ? 1
             : attack.max_targets;
}

bool has_room(const Swing& swing, const Attack& attack, bool is_repeat) {
  if (swing.clashed || (attack.max_hits != 0 && swing.hits_counted >= attack.max_hits))
    return false;
  return is_repeat || limit_of(attack) == 0 || swing.targets_counted < limit_of(attack);
}

Swing& edit_swing(Referee& referee, const Party& party, int group) {
  Swing& swing = referee.memory.swings[{party.name(), group}];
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
  std::erase_if(memory.swings, [&](const auto& swing) {
    const auto found = now.still_swinging.find(swing.first);
    return found == now.still_swinging.end() || found->second != swing.second.animation;
  });
  for (auto& [attacker, swing] : memory.swings) {
    for (auto& [target, hit] : swing.hits) {
      if (hit.steps_to_repeat == 1 && hit.waits_for_pause &&
          referee.entities.at(attacker.first.first).info.pause > 0) {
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
  for (Contact& contact : contacts) {
    contact.is_repeat = contact.is_strike() && contact.target->can_be_remembered() &&
                        swing_of(referee.memory, contact).hits.contains(contact.target->name());
  }
  std::erase_if(contacts, [&](const Contact& contact) {
    const std::string_view reason = reason_to_drop(referee.memory, contact);
    if (!reason.empty()) referee.count(reason);
    return !reason.empty();
  });
}

void remember_hit(Referee& referee, const Contact& strike, bool counted, int pause) {
  if (!both_can_be_remembered(strike)) return;
  Swing::Hit hit{.counted = counted};
  if (const int repeat = strike.attack().repeat; repeat != 0) {
    hit.steps_to_repeat = steps_of(referee, *strike.attacker->entity, repeat);
    hit.waits_for_pause = !strike.attacker->info().crowd && hit.steps_to_repeat <= pause;
  }
  edit_swing(referee, *strike.attacker, strike.group()).hits[strike.target->name()] = hit;
}

void remember(Referee& referee, const Contacts& contacts) {
  for (const Contact& contact : contacts) {
    if (contact.is_strike()) {
      if (contact.is_repeat) referee.count("repeat on a counted target");
      remember_hit(referee, contact, contact.is_repeat || limit_of(contact.attack()) != 0,
                   contact.terms.attacker_pause);
    } else if (contact.outcome == Outcome::clash) {
      for (const Contact& side : {contact, contact.reversed()}) {
        if (side.attacker->can_be_remembered())
          edit_swing(referee, *side.attacker, side.group()).clashed = true;
      }
    } else if (contact.outcome == Outcome::sensed_attack && both_can_be_remembered(contact)) {
      edit_swing(referee, *contact.attacker, contact.group())
          .sensed_by.insert(contact.target->name());
    }
  }
}

}  // namespace hitspark::test::referee
