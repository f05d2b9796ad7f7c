#include "combat/resolver.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "base/merge_sort.hpp"
#include "combat/terms.hpp"

namespace hitspark::combat {
namespace {

namespace needs = model::needs;

// A clash is found from both sides, whose points can differ in z under OpenBOR 3.0's rules.
const Contact* earlier_of(const Contact* kept, const Contact& other) {
  const auto order = [](const Contact& c) {
    return std::tuple(c.impact.time, c.attack_zone, c.target_zone, c.impact.point.z);
  };
  return kept == nullptr || order(other) < order(*kept) ? &other : kept;
}

bool is_one_shot(const Attack& attack) {
  return attack.self_destruct &&
         (attack.max_hits != 0 ? attack.max_hits : model::target_limit(attack)) == 1;
}

// Of the contacts of one topic, the one that counts.
Contact chosen_among(std::span<const Contact> rivals) {
  const Contact* block = nullptr;
  const Contact* other = nullptr;
  for (const Contact& contact : rivals) {
    const Contact*& best = contact.meeting == Meeting::block ? block : other;
    best = earlier_of(best, contact);
  }
  if (block == nullptr || other == nullptr) return block != nullptr ? *block : *other;
  // A guard wins, unless a bullet stopped in the body before it came to the guard.
  const bool body_first = other->impact.time < block->impact.time;
  if (body_first && is_one_shot(*other->attack)) return *other;
  Contact chosen = *block;
  // Targets take a limited attack's places in the order in which it reaches them.
  if (body_first && (block->needs & needs::limit) != 0) chosen.impact = other->impact;
  return chosen;
}

bool is_used_up(const Swing& swing, const Attack& attack) {
  return !has_room(swing, attack, attack.max_hits != 0 && attack.repeat != 0);
}

std::uint32_t wait_after(const Terms& terms) {
  return terms.repeat == 0 ? Mark::never : static_cast<std::uint32_t>(terms.repeat);
}

}  // namespace

void Resolver::choose_zones() {
  if (contacts_.in_order) return;
  Buffer<Contact>& list = contacts_.list;
  base::merge_sort(list.begin(), list.end(), scratch_, precedes);
  Contact* out = list.begin();
  for (Contact* first = list.begin(); first != list.end();) {
    Contact* last = std::find_if(first + 1, list.end(),
                                 [first](const Contact& next) { return precedes(*first, next); });
    *out++ = last == first + 1 ? *first : chosen_among({first, last});
    first = last;
  }
  list.end_at(out);
}

void Resolver::resolve() {
  if ((contacts_.needs & needs::clash) != 0) drop_strikes_that_clashed();
  if ((contacts_.needs & needs::priority) != 0) drop_weaker_hits();
  if ((contacts_.needs & needs::limit) != 0) drop_strikes_past_limits();
  if (contacts_.any_early) order_by_time();
  if ((contacts_.needs & needs::memory) != 0) remember();
  memory_.swings.commit();
  memory_.marks.commit();
  await_leaving();
}

void Resolver::drop_strikes_that_clashed() {
  clashed_.assign(contacts_.parties.size(), 0);
  for (const Contact& contact : contacts_.list) {
    if ((contact.needs & needs::clash) == 0) continue;
    clashed_[contact.attacker] |= model::Groups{1} << contact.group;
    clashed_[contact.target] |= model::Groups{1} << contact.target_group;
  }
  contacts_.list.erase_if([this](const Contact& contact) {
    return (contact.is_strike() || contact.meeting == Meeting::solid) &&
           (clashed_[contact.attacker] >> contact.group & 1) != 0;
  });
}

bool Resolver::loses_on_priority(const Contact& hit) const {
  const std::uint64_t answering = std::uint64_t{hit.target} << 32 | hit.attacker;
  const Contact* end = contacts_.list.end();
  const Contact* answer = std::partition_point(
      std::as_const(contacts_.list).begin(), end,
      [answering](const Contact& other) { return other.parties() < answering; });
  for (; answer != end && answer->parties() == answering; ++answer) {
    if (answer->meeting == Meeting::hit && answer->attack->priority > hit.attack->priority) {
      return true;
    }
  }
  return false;
}

void Resolver::drop_weaker_hits() {
  claims_.clear();
  for (Contact& contact : contacts_.list) {
    if (contact.meeting == Meeting::hit && loses_on_priority(contact))
      claims_.push_back({&contact, 0});
  }
  TermsReader terms(rules_, contacts_);
  for (const Claim& loser : claims_) {
    // The swing is spent on this target, which takes none of its places.
    Contact& hit = *loser.strike;
    note_mark(hit, Mark::Kind::hit, {.wait = wait_after(terms.of(hit)), .counted = hit.is_repeat});
    hit.meeting = Meeting::nothing;
  }
  contacts_.drop_nothings();
}

void Resolver::drop_strikes_past_limits() {
  Buffer<Contact>& list = contacts_.list;
  for (Contact* first = list.begin(); first != list.end();) {
    Contact* last = std::find_if(first, list.end(), [first](const Contact& contact) {
      return contact.attacker != first->attacker;
    });
    share_out_places({std::exchange(first, last), last});
  }
  contacts_.drop_nothings();
}

void Resolver::share_out_places(std::span<Contact> of_one_attacker) {
  const Party& attacker = contacts_.attacker_of(of_one_attacker.front());
  claims_.clear();
  model::Groups groups = 0;
  for (Contact& contact : of_one_attacker) {
    if ((contact.needs & needs::limit) == 0) continue;
    if (contact.is_repeat && contact.attack->max_hits == 0) continue;
    const Vec target = contacts_.target_of(contact).position;
    claims_.push_back({&contact, squared_distance(attacker.position, target)});
    groups |= model::Groups{1} << contact.group;
  }
  std::sort(claims_.begin(), claims_.end(), [](const Claim& a, const Claim& b) {
    return std::tuple(a.strike->impact.time, a.distance, a.strike) <
           std::tuple(b.strike->impact.time, b.distance, b.strike);
  });

  const Contact* last_blow = nullptr;
  for (; groups != 0; groups &= groups - 1) {
    const auto group = static_cast<std::uint8_t>(std::countr_zero(groups));
    Swing swing = memory_.swing_of(attacker.name(), group);
    bool destroyed = false;
    for (const Claim& claim : claims_) {
      Contact& strike = *claim.strike;
      const Attack& attack = *strike.attack;
      if (strike.group != group) continue;
      if (destroyed || !has_room(swing, attack, strike.is_repeat)) {
        strike.meeting = Meeting::nothing;
        continue;
      }
      swing.targets += !strike.is_repeat && model::target_limit(attack) != 0 ? 1 : 0;
      swing.hits += attack.max_hits != 0 ? 1 : 0;
      destroyed = attack.self_destruct && is_used_up(swing, attack);
      if (destroyed && (last_blow == nullptr || strike.impact.time < last_blow->impact.time)) {
        last_blow = &strike;
      }
    }
    note_swing(attacker, swing);
  }
  if (last_blow == nullptr) return;
  end_swing(*last_blow);
  for (Contact& contact : of_one_attacker) {
    // It never came to what lies further along its path.
    const bool beyond = contact.meeting == Meeting::solid
                            ? contact.impact.time >= last_blow->impact.time
                            : contact.impact.time > last_blow->impact.time;
    if (beyond && contact.meeting != Meeting::clash) {
      contact.meeting = Meeting::nothing;
    }
  }
}

void Resolver::order_by_time() {
  base::merge_sort(
      contacts_.list.begin(), contacts_.list.end(), scratch_,
      [](const Contact& a, const Contact& b) { return a.impact.time < b.impact.time; });
}

void Resolver::remember() {
  TermsReader reader(rules_, contacts_);
  for (const Contact& contact : contacts_.list) {
    if ((contact.needs & needs::memory) == 0) continue;
    if (contact.meeting == Meeting::clash) {
      end_swing(contact);
      end_swing(contacts_.reversed(contact));
    } else if (contact.meeting == Meeting::solid) {
      if (contact.attack->self_destruct) end_swing(contact);
    } else if (contact.meeting == Meeting::sensed_attack) {
      note_mark(contact, Mark::Kind::touch, {});
    } else if (contact.meeting == Meeting::sensed_body) {
      entered_.push_back(
          {.attacker = contacts_.attacker_of(contact).name(),
           .about = Mark::about_of(0, Mark::Kind::inside, contacts_.target_of(contact).name())});
    } else if (contact.is_strike()) {
      const Terms& terms = reader.of(contact);
      // A repeat that came within its own pause would hold the move for ever.
      const bool after_pause = terms.repeat != 0 && terms.repeat <= terms.attacker_pause &&
                               contacts_.attacker_of(contact).member == no_member;
      const Mark mark{.wait = wait_after(terms),
                      .counted = contact.is_repeat || model::target_limit(*contact.attack) != 0,
                      .after_pause = after_pause};
      // With none of these, it would be forgotten before the next step.
      if (mark.wait != 1 || mark.counted || after_pause) note_mark(contact, Mark::Kind::hit, mark);
    }
  }
}

// Only now is it known which touches are reported: one beyond a bullet's end is owed no `leave`.
void Resolver::await_leaving() {
  Buffer<Mark>& marks = memory_.marks.items;
  for (const Mark& entered : entered_)
    marks[memory_.marks.find(entered) - marks.begin()].reports_leaving = true;
  entered_.clear();
}

// A member cannot call `play`, so it is a change of animation that begins its next swing.
std::uint16_t Resolver::swing_animation(const Party& attacker) const {
  const bool matters =
      attacker.member != no_member && rules_.models[attacker.model]->attacking_animations > 1;
  return matters ? static_cast<std::uint16_t>(attacker.pose.animation + 1) : any_animation;
}

void Resolver::note_swing(const Party& attacker, Swing swing) {
  if (!attacker.is(Party::known)) return;
  swing.attacker = attacker.name();
  if (swing.end != Swing::End::destroyed) swing.animation = swing_animation(attacker);
  memory_.swings.note(swing);
}

void Resolver::note_mark(const Contact& contact, Mark::Kind kind, Mark mark) {
  const Party& attacker = contacts_.attacker_of(contact);
  const Party& target = contacts_.target_of(contact);
  if (!attacker.is(Party::known) || !target.is(Party::known)) return;
  mark.attacker = attacker.name();
  mark.about = Mark::about_of(contact.group, kind, target.name());
  mark.animation = swing_animation(attacker);
  memory_.marks.note(mark);
}

void Resolver::end_swing(const Contact& contact) {
  const bool destroys = contact.attack->self_destruct;
  if (destroys) contacts_.last_blows.push_back(contact);
  note_swing(contacts_.attacker_of(contact),
             destroys ? Swing{.end = Swing::End::destroyed}
                      : Swing{.group = contact.group, .end = Swing::End::spent});
}

}  // namespace hitspark::combat
