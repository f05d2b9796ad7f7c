// What each of the referee's contacts would do, and the game's say in it.
#include <algorithm>
#include <cmath>

#include "geometry/direction.hpp"
#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

constexpr std::int64_t factor_unit = 10'000;

// The entry for the type, or else the one with no type, or else one that changes nothing.
template <typename Entry>
Entry entry_for(const std::vector<Entry>& entries, std::string_view type) {
  for (const std::string_view wanted : {type, std::string_view()}) {
    for (const Entry& entry : entries) {
      if (entry.type == wanted) return entry;
    }
  }
  return {};
}

int scaled(int damage, double factor) {
  const std::int64_t product = damage * std::llround(factor * factor_unit) / factor_unit;
  return static_cast<int>(std::clamp<std::int64_t>(product, -max_health, max_health));
}

// Rounded up, so that any power at all fells a target with no resistance.
std::int64_t power_of(const Attack& attack, const ModelDef& target) {
  const double factor = entry_for(target.defense, attack.type).knockdown;
  const std::int64_t product = attack.knockdown.raw() * std::llround(factor * factor_unit);
  return (std::max<std::int64_t>(product, 0) + factor_unit - 1) / factor_unit;
}

Terms usual_terms(const Referee& referee, const Contact& contact) {
  if (!contact.is_strike()) return {};
  const Attack& attack = contact.attack();
  const Entity& attacker = *contact.attacker->entity;
  const ModelDef& target = referee.model_of(*contact.target->entity).def();
  const bool hits = contact.outcome == Outcome::hit;
  const int pause = hits || referee.options.rules == Rules::standard
                        ? steps_of(referee, attacker, attack.pause)
                        : 0;
  return {.damage = hits ? damage_between(referee.model_of(attacker).def(), target, attack.damage,
                                          attack.type)
                         : attack.chip,
          .power = hits && attack.knockdown != 0 ? std::optional(power_of(attack, target))
                                                 : std::nullopt,
          .attacker_pause = pause,
          .target_pause = pause,
          .immunity = steps_of(referee, attacker, attack.immunity)};
}

Proposal proposal_of(const Referee& referee, const Contact& contact) {
  const Event event = event_of(EventKind::hit, contact);
  const Terms& terms = contact.terms;
  const hitspark::Outcome strike =
      contact.outcome == Outcome::hit ? hitspark::Outcome::hit : hitspark::Outcome::block;
  return {.outcome = contact.is_strike() ? strike : hitspark::Outcome::clash,
          .damage = terms.damage,
          .knockdown = Fixed::from_raw(static_cast<std::int32_t>(terms.power.value_or(0))),
          .attacker_pause = terms.attacker_pause,
          .target_pause = terms.target_pause,
          .immunity = terms.immunity,
          .attack = event.attack,
          .target_attack = contact.target_zone->attack,
          .attacker = event.attacker,
          .target = event.target,
          .attacker_member = event.attacker_member,
          .target_member = event.target_member,
          .point = event.point,
          .time = event.time,
          .attack_zone = event.attack_zone,
          .target_zone = event.target_zone,
          .attacker_animation = event.attacker_animation,
          .attacker_frame = event.attacker_frame,
          .target_animation = event.target_animation,
          .target_frame = event.target_frame,
          .normal = normal_of(referee, contact),
          .facing = event.facing};
}

Contact as_edited(const Referee& referee, Contact contact, const Proposal& edit) {
  if (contact.is_strike())
    contact.outcome = edit.outcome == hitspark::Outcome::hit ? Outcome::hit : Outcome::block;
  std::optional<std::int64_t> power = usual_terms(referee, contact).power;
  if (contact.outcome == Outcome::hit && edit.knockdown.raw() != power.value_or(0)) {
    power = edit.knockdown > 0 ? std::optional(edit.knockdown.raw()) : std::nullopt;
  }
  contact.terms = {
      contact.is_strike() ? edit.damage : 0,   power,    edit.attacker_pause, edit.target_pause,
      contact.is_strike() ? edit.immunity : 0, edit.user};
  return contact;
}

}  // namespace

int damage_between(const ModelDef& dealer, const ModelDef& taker, int damage,
                   std::string_view type) {
  return scaled(scaled(damage, entry_for(dealer.offense, type).factor),
                entry_for(taker.defense, type).factor);
}

Event event_of(EventKind kind, const Contact& contact) {
  return {.kind = kind,
          .facing = contact.attacker->placement.facing,
          .attack_zone = contact.attack_zone->index,
          .target_zone = contact.target_zone->index,
          .attacker = contact.attacker->entity->id,
          .target = contact.target->entity->id,
          .attacker_member = contact.attacker->member,
          .target_member = contact.target->member,
          .point = contact.impact.point,
          .time = contact.impact.time,
          .health = contact.target->info().health,
          .attack = contact.attack_zone->attack,
          .user = contact.terms.user,
          .attacker_animation = static_cast<std::uint16_t>(contact.attacker->frame_index.animation),
          .attacker_frame = static_cast<std::uint16_t>(contact.attacker->frame_index.frame),
          .target_animation = static_cast<std::uint16_t>(contact.target->frame_index.animation),
          .target_frame = static_cast<std::uint16_t>(contact.target->frame_index.frame)};
}

Normal normal_of(const Referee& referee, const Contact& contact) {
  if (!referee.records_normals) return {};
  const Collider& a = contact.attack_zone->collider;
  const Collider& b = contact.target_zone->collider;
  const bool swept = contact.attacker->is_swept() || contact.target->is_swept();
  if (const std::optional<Normal> normal = swept ? sweep_normal(a, b) : contact_normal(a, b))
    return *normal;
  // Only a trail touched.
  const Vec point = contact.impact.point;
  const geometry::Xy way = geometry::xy(point.x, point.y) - geometry::area_of(b.bounds()).centre();
  return geometry::unit_normal(way == geometry::Xy{0, 0} ? geometry::Xy{0, -1} : way);
}

void propose(Referee& referee, Contacts& contacts,
             const std::function<void(std::vector<Proposal>&)>& edit) {
  std::map<std::tuple<Order, Order, Topic>, Contact> proposed;
  Contacts kept;
  for (Contact& contact : contacts) {
    contact.terms = usual_terms(referee, contact);
    if (contact.is_strike() || contact.outcome == Outcome::clash) {
      proposed.insert(
          {{contact.attacker->order(), contact.target->order(), contact.topic()}, contact});
    } else {
      kept.push_back(contact);
    }
  }
  std::vector<Proposal> proposals;
  proposals.reserve(proposed.size());
  for (const auto& [place, contact] : proposed) proposals.push_back(proposal_of(referee, contact));
  edit(proposals);
  const Proposal* edited = proposals.data();
  for (const auto& [place, contact] : proposed) {
    if (edited->outcome != hitspark::Outcome::ignore)
      kept.push_back(as_edited(referee, contact, *edited));
    ++edited;
  }
  contacts = kept;
}

}  // namespace hitspark::test::referee
