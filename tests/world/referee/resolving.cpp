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

bool is_limited(const Attack& attack) { return limit_of(attack) != 0 || attack.max_hits != 0; }

// For an attacker that meets both a body and a guard of one target.
Contact hit_or_block(Referee& referee, const Contact& hit, Contact block) {
  const bool body_first = hit.impact.time < block.impact.time;
  const Attack& attack = hit.attack();
  if (body_first && attack.self_destruct &&
      (attack.max_hits != 0 ? attack.max_hits : limit_of(attack)) == 1) {
    referee.count("bullet stopped before the guard");
    return hit;
  }
  if (body_first && is_limited(block.attack())) {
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

// Adds the strikes that the swing has room for to `kept`. Returns the one that destroys its
// attacker.
std::optional<Contact> limit_one_swing(Referee& referee, std::vector<const Contact*> queue,
                                       Contacts& kept) {
  std::sort(queue.begin(), queue.end(), takes_a_place_before);
  const Party& attacker = *queue.front()->attacker;
  Swing forgotten;
  Swing& swing = attacker.can_be_remembered()
                     ? edit_swing(referee, attacker, queue.front()->group())
                     : forgotten;
  std::optional<Contact> last;
  for (const Contact* strike : queue) {
    const Attack& attack = strike->attack();
    if (last || !has_room(swing, attack, strike->is_repeat)) {
      referee.count(limit_of(attack) != 0 ? "target beyond max_targets" : "hit beyond max_hits");
      continue;
    }
    kept.push_back(*strike);
    if (limit_of(attack) != 0 && !strike->is_repeat) ++swing.targets_counted;
    if (attack.max_hits != 0) ++swing.hits_counted;
    const bool may_repeat = attack.max_hits != 0 && attack.repeat != 0;
    if (attack.self_destruct && !has_room(swing, attack, may_repeat)) last = *strike;
  }
  return last;
}

// Of one attacker's contacts, adds those that count to `kept`. Returns the one that used it up.
std::optional<Contact> limit_one_attacker(Referee& referee, const Contacts& own, Contacts& kept) {
  Contacts within_limit;
  std::map<int, std::vector<const Contact*>> queues;
  for (const Contact& contact : own) {
    if (contact.is_strike() && is_limited(contact.attack()) &&
        (!contact.is_repeat || contact.attack().max_hits != 0)) {
      queues[contact.group()].push_back(&contact);
    } else {
      within_limit.push_back(contact);
    }
  }
  std::optional<Contact> last;
  for (const auto& [group, queue] : queues) {
    const std::optional<Contact> blow = limit_one_swing(referee, queue, within_limit);
    if (blow && (!last || blow->impact.time < last->impact.time)) last = blow;
  }

  for (const Contact& contact : within_limit) {
    // A clash stands, as the other side has been spent on it. A target comes before a solid.
    const std::uint32_t time = contact.impact.time + (contact.outcome == Outcome::solid ? 1 : 0);
    if (last && time > last->impact.time && contact.outcome != Outcome::clash) {
      referee.count("contact beyond a bullet's end");
    } else {
      kept.push_back(contact);
    }
  }
  return last;
}

}  // namespace

void drop_clashed_swings(Referee& referee, Contacts& contacts) {
  std::set<std::pair<const Party*, int>> clashed;
  for (const Contact& contact : contacts) {
    if (contact.outcome != Outcome::clash) continue;
    clashed.emplace(contact.attacker, contact.group());
    clashed.emplace(contact.target, contact.reversed().group());
  }
  std::erase_if(contacts, [&](const Contact& contact) {
    const bool lost = (contact.is_strike() || contact.outcome == Outcome::solid) &&
                      clashed.contains({contact.attacker, contact.group()});
    if (lost) referee.count("hit lost to a clash");
    return lost;
  });
}

// Leaves each attacker and target one contact of each topic.
void keep_one_for_each_pair(Referee& referee, Contacts& contacts) {
  std::map<std::tuple<const Party*, const Party*, Topic>, std::map<Outcome, Contact>> earliest;
  for (const Contact& contact : contacts) {
    auto& of_pair = earliest[{contact.attacker, contact.target, contact.topic()}];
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
    if (hit.outcome != Outcome::hit) continue;
    int& highest = priorities.try_emplace({hit.attacker, hit.target}, INT32_MIN).first->second;
    highest = std::max(highest, hit.attack().priority);
  }
  std::erase_if(contacts, [&](const Contact& hit) {
    const auto answer = priorities.find({hit.target, hit.attacker});
    if (hit.outcome != Outcome::hit || answer == priorities.end()) return false;
    if (answer->second == hit.attack().priority) referee.count("trade");
    if (answer->second <= hit.attack().priority) return false;
    // The swing is spent on this target, which takes none of its places.
    remember_hit(referee, hit, hit.is_repeat, 0);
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
    if (const auto last = limit_one_attacker(referee, own, contacts)) used_up.push_back(*last);
  }
  return used_up;
}

void sort_as_events(Contacts& contacts) {
  std::map<std::tuple<std::uint32_t, Order, bool, Order, Topic>, Contact> sorted;
  for (const Contact& c : contacts) {
    sorted.insert({{c.impact.time, c.attacker->order(), c.outcome == Outcome::solid,
                    c.target->order(), c.topic()},
                   c});
  }
  contacts.clear();
  for (const auto& [place, contact] : sorted) contacts.push_back(contact);
}

}  // namespace hitspark::test::referee
