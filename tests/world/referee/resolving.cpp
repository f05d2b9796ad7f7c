// Which contacts the referee lets count: clash, guard, priority and max_targets.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

// The two sides of a clash can put its point at different z under OpenBOR 3.0's rules.
bool is_earlier(const Contact& a, const Contact& b) {
  const auto when = [](const Contact& contact) {
    return std::tuple(contact.impact.time, contact.attack_zone->index, contact.target_zone->index,
                      contact.impact.point.z);
  };
  return when(a) < when(b);
}

// For an attacker that meets both a body and a guard of one target.
Contact hit_or_block(Referee& referee, const Contact& hit, Contact block) {
  const bool body_first = hit.impact.time < block.impact.time;
  if (body_first && hit.attack().self_destruct && limit_of(hit.attack()) == 1) {
    referee.count("bullet stopped before the guard");
    return hit;
  }
  if (body_first && limit_of(block.attack()) != 0) {
    referee.count("block moved to the body");
    block.impact = hit.impact;
  }
  referee.count("hit turned into a block");
  return block;
}

// The earliest first, and then the nearest.
bool takes_a_place_before(const Contact* a, const Contact* b) {
  const auto rank = [](const Contact* strike) {
    return std::tuple(
        strike->impact.time,
        squared_distance(strike->attacker->placement.position, strike->target->placement.position),
        strike->target->order());
  };
  return rank(a) < rank(b);
}

// Of one attacker's contacts, adds those that count to `kept`. Returns the one that used it up.
std::optional<Contact> limit_one_swing(Referee& referee, const Contacts& own, Contacts& kept) {
  Contacts within_limit;
  std::vector<const Contact*> queue;
  for (const Contact& contact : own) {
    if (contact.is_strike() && limit_of(contact.attack()) != 0 &&
        !is_repeat(referee.memory, contact)) {
      queue.push_back(&contact);
    } else {
      within_limit.push_back(contact);
    }
  }
  std::sort(queue.begin(), queue.end(), takes_a_place_before);

  const Party& attacker = *own.front().attacker;
  Swing forgotten;
  Swing& swing = attacker.can_be_remembered() ? edit_swing(referee, attacker) : forgotten;
  std::optional<Contact> last;
  for (const Contact* strike : queue) {
    const int limit = limit_of(strike->attack());
    if (last || swing.targets_counted >= limit) {
      referee.count("target beyond max_targets");
      continue;
    }
    within_limit.push_back(*strike);
    if (++swing.targets_counted == limit && strike->attack().self_destruct) last = *strike;
  }

  for (const Contact& contact : within_limit) {
    if (last && contact.impact.time > last->impact.time) {
      referee.count("contact beyond a bullet's end");
    } else {
      kept.push_back(contact);
    }
  }
  return last;
}

}  // namespace

void drop_clashed_swings(Referee& referee, Contacts& contacts) {
  std::set<const Party*> clashed;
  for (const Contact& contact : contacts) {
    if (contact.outcome == Outcome::clash) clashed.insert({contact.attacker, contact.target});
  }
  std::erase_if(contacts, [&](const Contact& contact) {
    const bool lost = contact.is_strike() && clashed.contains(contact.attacker);
    if (lost) referee.count("hit lost to a clash");
    return lost;
  });
}

// Leaves each attacker and target one clash, one touch of each kind, and one hit or block.
void keep_one_for_each_pair(Referee& referee, Contacts& contacts) {
  std::map<std::pair<const Party*, const Party*>, std::map<Outcome, Contact>> earliest;
  for (const Contact& contact : contacts) {
    auto& of_pair = earliest[{contact.attacker, contact.target}];
    Contact& best = of_pair.try_emplace(contact.outcome, contact).first->second;
    if (is_earlier(contact, best)) best = contact;
  }
  contacts.clear();
  for (auto& [pair, of_pair] : earliest) {
    if (of_pair.contains(Outcome::hit) && of_pair.contains(Outcome::block)) {
      contacts.push_back(
          hit_or_block(referee, of_pair.at(Outcome::hit), of_pair.at(Outcome::block)));
      of_pair.erase(Outcome::hit);
      of_pair.erase(Outcome::block);
    }
    for (const auto& [outcome, contact] : of_pair) contacts.push_back(contact);
  }
}

void drop_weaker_hits(Referee& referee, Contacts& contacts) {
  std::map<std::pair<const Party*, const Party*>, int> priorities;
  for (const Contact& hit : contacts) {
    if (hit.outcome == Outcome::hit) priorities[{hit.attacker, hit.target}] = hit.attack().priority;
  }
  std::erase_if(contacts, [&](const Contact& hit) {
    const auto answer = priorities.find({hit.target, hit.attacker});
    if (hit.outcome != Outcome::hit || answer == priorities.end()) return false;
    if (answer->second == hit.attack().priority) referee.count("trade");
    if (answer->second <= hit.attack().priority) return false;
    // The swing is spent on this target, which takes none of its places.
    remember_hit(referee, hit, is_repeat(referee.memory, hit), 0);
    referee.count("hit lost to priority");
    return true;
  });
}

Contacts limit_targets(Referee& referee, Contacts& contacts) {
  std::map<const Party*, Contacts> by_attacker;
  for (const Contact& contact : contacts) by_attacker[contact.attacker].push_back(contact);
  contacts.clear();
  Contacts used_up;
  for (const auto& [attacker, own] : by_attacker) {
    if (const auto last = limit_one_swing(referee, own, contacts)) used_up.push_back(*last);
  }
  return used_up;
}

void sort_as_events(Contacts& contacts) {
  std::map<std::tuple<std::uint32_t, Order, Order, Outcome>, Contact> sorted;
  for (const Contact& c : contacts) {
    sorted.insert({{c.impact.time, c.attacker->order(), c.target->order(), c.outcome}, c});
  }
  contacts.clear();
  for (const auto& [place, contact] : sorted) contacts.push_back(contact);
}

}  // namespace hitspark::test::referee
