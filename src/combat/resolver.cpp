#include "combat/resolver.hpp"

#include <algorithm>
#include <tuple>

#include "base/merge_sort.hpp"

namespace hitspark::combat {

namespace {

using Kind = Memo::Kind;

// A clash is found from both sides, whose points can differ in z under OpenBOR 3.0's rules.
bool comes_first(const Contact& a, const Contact& b) {
  return std::tuple(a.impact.time, a.attack_zone, a.target_zone, a.impact.point.z) <
         std::tuple(b.impact.time, b.attack_zone, b.target_zone, b.impact.point.z);
}

// Of two contacts between the same parties, whether `a` counts in place of `b`.
bool prevails(const Contact& a, const Contact& b) {
  if (a.meeting == b.meeting) return comes_first(a, b);
  // A guard wins, unless a bullet stopped in the body before it came to the guard.
  const Contact& body = a.meeting == Meeting::body ? a : b;
  const Contact& guard = a.meeting == Meeting::body ? b : a;
  const bool stopped = body.attack->self_destruct && limit_of(*body.attack) == 1 &&
                       body.impact.time < guard.impact.time;
  return &a == (stopped ? &body : &guard);
}

}  // namespace

void Resolver::clear() {
  needs_ = {};
  last_attack_ = nullptr;
  contacts_.clear();
  destroyed_.clear();
}

void Resolver::note_needs(const Contact& contact) {
  needs_.clash |= contact.meeting == Meeting::clash;
  needs_.bodies_inside |= contact.meeting == Meeting::sensed_body;
  needs_.memory |= !contact.is_strike();
  if (contact.attack == nullptr || contact.attack == last_attack_) return;
  last_attack_ = contact.attack;
  needs_.priority |= contact.attack->priority != 0;
  needs_.limits |= limit_of(*contact.attack) != 0;
  needs_.memory |= needs_.limits || repeat_of(contact) != 1;
}

std::uint32_t Resolver::repeat_of(const Contact& contact) const {
  const int steps = rules_.steps(fighters_[contact.attacker.entity.slot], contact.attack->repeat);
  return steps == 0 ? Memo::never : static_cast<std::uint32_t>(steps);
}

void Resolver::drop_nothings() {
  contacts_.erase_if([](const Contact& contact) { return contact.meeting == Meeting::nothing; });
}

std::uint32_t Resolver::used_by(const Party& party) const {
  const Memo* swing = party.known ? memory_.find(party.name(), Kind::swing) : nullptr;
  return swing != nullptr ? swing->value : 0;
}

bool Resolver::can_clash(const Contact& contact) const {
  const std::uint32_t limit = limit_of(*contact.attack);
  return used_by(contact.attacker) < (limit != 0 ? limit : Memo::spent);
}

// The filter that needs memory. Marks a target that the swing has counted before.
bool Resolver::is_new(Contact& contact) {
  const std::uint32_t used = used_by(contact.attacker);
  if (used == Memo::destroyed) return false;
  if (contact.target.member != no_member && used_by(contact.target) == Memo::destroyed) {
    return false;
  }
  if (contact.meeting == Meeting::clash) return can_clash(contact) && can_clash(contact.reversed());

  const auto memo = [&](Kind kind) -> const Memo* {
    if (!contact.can_be_remembered()) return nullptr;
    return memory_.find(contact.attacker.name(), kind, contact.target.name());
  };
  if (contact.meeting == Meeting::sensed_attack) return memo(Kind::touch) == nullptr;
  if (contact.meeting == Meeting::sensed_body) return memo(Kind::sensed_body) == nullptr;
  if (used == Memo::spent) return false;
  if (const Memo* hit = memo(Kind::hit)) {
    contact.is_repeat = true;
    return hit->value == 0;
  }
  const std::uint32_t limit = limit_of(*contact.attack);
  return limit == 0 || used < limit;
}

// Ends the attacker's whole swing.
void Resolver::spend(const Contact& contact) {
  const bool destroys = contact.attack->self_destruct;
  if (destroys) destroyed_.push_back(contact);
  if (!contact.attacker.known) return;
  memory_.note({contact.attacker.name(), 0, destroys ? Memo::destroyed : Memo::spent, Kind::swing});
}

void Resolver::resolve_clashes() {
  clashed_.clear();
  for (const Contact& contact : contacts_) {
    if (contact.meeting != Meeting::clash) continue;
    clashed_.push_back(contact.attacker.order);
    clashed_.push_back(contact.target.order);
  }
  std::sort(clashed_.begin(), clashed_.end());
  contacts_.erase_if([&](const Contact& contact) {
    return contact.is_strike() &&
           std::binary_search(clashed_.begin(), clashed_.end(), contact.attacker.order);
  });
}

// The guard stage. Leaves each attacker and target one strike, one clash and one of each touch.
void Resolver::choose_zones() {
  Contact* out = contacts_.begin();
  for (const Contact* first = contacts_.begin(); first != contacts_.end();) {
    const Contact* best[2] = {};  // Of guards, and of the rest.
    const Contact* next = first;
    do {
      const Contact*& rival = best[next->meeting == Meeting::guard ? 0 : 1];
      if (rival == nullptr || prevails(*next, *rival)) rival = next;
    } while (++next != contacts_.end() && !by_parties(*first, *next));
    const bool guarded = best[1] == nullptr || (best[0] != nullptr && prevails(*best[0], *best[1]));
    const Contact* chosen = best[guarded ? 0 : 1];
    // Targets take a limited attack's places in the order in which it reaches them.
    const bool reached_sooner = guarded && best[1] != nullptr && limit_of(*chosen->attack) != 0 &&
                                best[1]->impact.time < chosen->impact.time;
    const Impact impact = reached_sooner ? best[1]->impact : chosen->impact;
    if (out != chosen) *out = *chosen;
    out++->impact = impact;
    first = next;
  }
  contacts_.end_at(out);
}

void Resolver::resolve_priorities() {
  chosen_.clear();
  for (Contact& hit : contacts_) {
    if (hit.meeting != Meeting::body) continue;
    const Contact wanted = hit.reversed();
    const Contact* answer =
        std::lower_bound(contacts_.begin(), contacts_.end(), wanted, by_parties);
    if (answer != contacts_.end() && !by_parties(wanted, *answer) &&
        answer->meeting == Meeting::body && answer->attack->priority > hit.attack->priority) {
      chosen_.push_back(&hit);
    }
  }
  for (Contact* loser : chosen_) {
    // The swing is spent on this target, which takes none of its places.
    if (loser->can_be_remembered()) {
      memory_.note({loser->attacker.name(), loser->target.name(), repeat_of(*loser),
                    loser->is_repeat ? Kind::counted_hit : Kind::hit});
    }
    loser->meeting = Meeting::nothing;
  }
}

// The contacts of one attacker.
void Resolver::limit_targets(Contact* first, Contact* last) {
  chosen_.clear();
  for (Contact* contact = first; contact != last; ++contact) {
    if (contact->is_strike() && !contact->is_repeat && limit_of(*contact->attack) != 0) {
      chosen_.push_back(contact);
    }
  }
  if (chosen_.empty()) return;
  std::sort(chosen_.begin(), chosen_.end(), [](const Contact* a, const Contact* b) {
    return std::tuple(a->impact.time, a->distance, a->target.order) <
           std::tuple(b->impact.time, b->distance, b->target.order);
  });

  std::uint32_t used = used_by(first->attacker);
  const Contact* stop = nullptr;
  for (Contact* strike : chosen_) {
    const std::uint32_t limit = limit_of(*strike->attack);
    if (stop != nullptr || used >= limit) {
      strike->meeting = Meeting::nothing;
    } else if (++used == limit && strike->attack->self_destruct) {
      stop = strike;
    }
  }
  if (stop == nullptr) {
    if (first->attacker.known) memory_.note({first->attacker.name(), 0, used, Kind::swing});
    return;
  }
  spend(*stop);
  for (Contact* contact = first; contact != last; ++contact) {
    // It never came to what lies further along its path.
    if (contact->impact.time > stop->impact.time) contact->meeting = Meeting::nothing;
  }
}

void Resolver::remember(const Contact& contact) {
  if (contact.meeting == Meeting::clash) {
    spend(contact);
    spend(contact.reversed());
    return;
  }
  if (!contact.can_be_remembered() || contact.meeting == Meeting::sensed_body) return;
  Memo memo{contact.attacker.name(), contact.target.name(), Memo::never, Kind::touch};
  if (contact.is_strike()) {
    const bool counted = contact.is_repeat || limit_of(*contact.attack) != 0;
    memo.kind = counted ? Kind::counted_hit : Kind::hit;
    memo.value = repeat_of(contact);
    if (memo.value == 1 && !counted) return;  // It would be forgotten before the next step.
  }
  memory_.note(memo);
}

// A body that has left by the end of the tick, or only passed through, can enter again in the next.
void Resolver::remember_bodies_inside() {
  for (const Contact& contact : contacts_) {
    if (contact.meeting == Meeting::sensed_body && contact.lingers && contact.can_be_remembered()) {
      memory_.note({contact.attacker.name(), contact.target.name(), 2, Kind::sensed_body});
    }
  }
}

void Resolver::resolve() {
  if (needs_.bodies_inside) remember_bodies_inside();
  if (!memory_.empty()) {
    Contact* kept = contacts_.begin();
    for (Contact& contact : contacts_) {
      if (is_new(contact)) *kept++ = contact;
    }
    contacts_.end_at(kept);
  }
  if (needs_.sorting) base::merge_sort(contacts_.begin(), contacts_.end(), scratch_, by_parties);
  if (needs_.clash) resolve_clashes();
  if (needs_.sorting || needs_.choosing) choose_zones();
  if (needs_.priority) resolve_priorities();
  for (Contact* first = contacts_.begin(); needs_.limits && first != contacts_.end();) {
    Contact* last = std::find_if(first, contacts_.end(), [&](const Contact& contact) {
      return contact.attacker.order != first->attacker.order;
    });
    limit_targets(std::exchange(first, last), last);
  }
  if (needs_.priority || needs_.limits) drop_nothings();
  if (needs_.time) {
    base::merge_sort(
        contacts_.begin(), contacts_.end(), scratch_,
        [](const Contact& a, const Contact& b) { return a.impact.time < b.impact.time; });
  }
  if (needs_.memory) {
    for (const Contact& contact : contacts_) remember(contact);
  }
  memory_.commit();
}

}  // namespace hitspark::combat
