// The referee's search, which tries everyone against everyone, and the filters that need no memory.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

/// Around all of a party's zones and their paths, with pixels to spare. It only saves time.
struct Surroundings {
  const Party* party;
  int left = INT32_MAX, right = INT32_MIN, top = INT32_MAX, bottom = INT32_MIN;
};

Surroundings surroundings_of(const Party& party) {
  constexpr int spare = 4;
  Surroundings around{&party};
  for (const StandingZone& zone : party.zones) {
    Box box = zone.collider.bounds();
    if (zone.trail) {
      const model::Rect rect = zone.trail->extent().rect;
      box = {std::min(box.left, Fixed::from_raw(rect.left)),
             std::min(box.top, Fixed::from_raw(rect.top)),
             std::max(box.right, Fixed::from_raw(rect.right)),
             std::max(box.bottom, Fixed::from_raw(rect.bottom))};
    }
    for (const Vec back : {Vec{}, zone.collider.motion()}) {
      around.left = std::min(around.left, (box.left - back.x).to_int() - spare);
      around.right = std::max(around.right, (box.right - back.x).to_int() + spare);
      around.top = std::min(around.top, (box.top - back.y).to_int() - spare);
      around.bottom = std::max(around.bottom, (box.bottom - back.y).to_int() + spare);
    }
  }
  return around;
}

Teams teams_hit_by(const Referee& referee, const Entity& entity) {
  const Allegiance allegiance =
      entity.has_model_allegiance ? referee.model_of(entity).def().allegiance : Allegiance{};
  const int team = entity.info.team;
  const Teams row = referee.team_hits.contains(team) ? referee.team_hits.at(team) : ~team_bit(team);
  const Teams hits = entity.hits.value_or(allegiance.hits.value_or(row));
  if (!entity.info.is(State::blasted)) return hits;
  return allegiance.blasted_hits.value_or(hits | team_bit(team));
}

bool owns(const Party& owner, const Party& owned) { return owned.info().owner == owner.entity->id; }

bool may_meet(const Referee& referee, const Party& attacker, const Party& target) {
  return &attacker != &target && !owns(target, attacker) &&
         (teams_hit_by(referee, *attacker.entity) & team_bit(target.info().team)) != 0;
}

bool can_be_hit(const EntityInfo& info, const Attack& attack) {
  if (info.dead || info.immunity > 0 || info.is(State::invulnerable)) return false;
  return info.is(State::lying) ? attack.ground != Ground::never : attack.ground != Ground::only;
}

bool blocks_by_state(const Referee& referee, const Party& attacker, const Party& target) {
  const bool felled = target.info().is(State::falling) || target.info().is(State::lying);
  if (felled && referee.options.rules != Rules::standard) return false;
  return target.info().is(State::blocking) &&
         (attacker.placement.facing != target.placement.facing ||
          referee.model_of(*target.entity).def().blocks_behind);
}

// What it would be if the two zones touched, a clash apart: the same two can also be a counter.
std::optional<Outcome> outcome_of(const Referee& referee, const Party& a, const StandingZone& own,
                                  const Party& b, const Zone& other) {
  if (own.zone->senses_bodies) {
    const bool senses = other.role == Role::body && !a.info().dead && !b.info().dead;
    return senses ? std::optional(Outcome::sensed_body) : std::nullopt;
  }
  const Attack& attack = *own.attack;
  if (!attacks_are_live(a.info()) || (attack.categories & other.meets) == 0) return std::nullopt;
  if (other.role == Role::sensor && !other.senses_bodies && !b.info().dead) {
    return Outcome::sensed_attack;
  }
  if (!can_be_hit(b.info(), attack)) return std::nullopt;
  if (other.role == Role::guard && !attack.unblockable) return Outcome::block;
  const bool countered = other.role == Role::attack && attack.counter && attacks_are_live(b.info());
  if (other.role != Role::body && !countered) return std::nullopt;
  return !attack.unblockable && blocks_by_state(referee, a, b) ? Outcome::block : Outcome::hit;
}

bool would_clash(const Party& a, const StandingZone& own, const Party& b,
                 const StandingZone& other) {
  return own.attack != nullptr && own.attack->clash && other.attack != nullptr &&
         other.attack->clash && attacks_are_live(a.info()) && attacks_are_live(b.info()) &&
         !owns(a, b);
}

void add_contacts(const Referee& referee, const Party& a, const Party& b, Contacts& contacts) {
  const bool swept = a.is_swept() || b.is_swept();
  for (const StandingZone& own : a.zones) {
    if (own.zone->role != Role::attack && !own.zone->senses_bodies) continue;
    for (const StandingZone& other : b.zones) {
      const std::optional<Outcome> outcome = outcome_of(referee, a, own, b, *other.zone);
      const bool clashes = would_clash(a, own, b, other);
      if (!outcome && !clashes) continue;
      const std::optional<Impact> impact = meet(a, own, b, other, swept, referee.options.rules);
      if (!impact) continue;
      if (outcome) {
        // The sensor's owner is always the target.
        const Contact contact{*outcome, &a, &own, &b, &other, *impact};
        contacts.push_back(outcome == Outcome::sensed_body ? contact.reversed() : contact);
      }
      if (clashes) {
        const Contact clash{Outcome::clash, &a, &own, &b, &other, *impact};
        contacts.push_back(a.order() < b.order() ? clash : clash.reversed());
      }
    }
  }
}

}  // namespace

bool attacks_are_live(const EntityInfo& info) {
  if (info.is(State::lying)) return false;
  return info.is(State::blasted) || (!info.dead && !info.is(State::falling));
}

Contacts detect(Referee& referee, const std::vector<Party>& parties) {
  std::vector<Surroundings> all(parties.size());
  std::transform(parties.begin(), parties.end(), all.begin(), surroundings_of);
  // Pointers, since iterators are slow in the unoptimised tests.
  const Surroundings* end = all.data() + all.size();
  Contacts contacts;
  for (const Surroundings* a = all.data(); a != end; ++a) {
    for (const Surroundings* b = all.data(); b != end; ++b) {
      if (a->left > b->right || b->left > a->right || a->top > b->bottom || b->top > a->bottom) {
        continue;
      }
      if (may_meet(referee, *a->party, *b->party)) {
        add_contacts(referee, *a->party, *b->party, contacts);
      }
    }
  }
  return contacts;
}

}  // namespace hitspark::test::referee
