// Two zones that touch, on their way to becoming an event.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/collider.hpp>
#include <hitspark/level.hpp>
#include <hitspark/proposal.hpp>
#include <utility>

#include "combat/party.hpp"

namespace hitspark::combat {

/// In the order that events of one time, attacker and target take.
enum class Meeting : std::uint8_t {
  sensed_body,    ///< The target's sensor and the attacker's body.
  sensed_attack,  ///< The target's sensor and the attacker's attack.
  clash,
  block,
  hit,
  solid,  ///< The attacker stands for its target too.
  nothing,
};

struct Contact {
  static constexpr std::uint32_t unedited = UINT32_MAX;

  std::uint32_t attacker;  ///< An index into the step's parties.
  std::uint32_t target;
  const Attack* attack;  ///< Null for `sensed_body`.
  Impact impact;
  std::uint32_t proposal;  ///< Its index among them, if the game has edited it.
  std::uint16_t attack_zone;
  std::uint16_t target_zone;
  Meeting meeting;
  std::uint8_t group;          ///< Of the attack.
  std::uint8_t target_group;   ///< For a clash, and else 0.
  std::uint8_t needs;          ///< Bits of `model::needs`.
  bool is_repeat;              ///< The swing has counted this target already.
  std::uint16_t target_model;  ///< As in its party, which is then not read to find the terms.

  [[nodiscard]] bool is_strike() const {
    return meeting == Meeting::block || meeting == Meeting::hit;
  }

  [[nodiscard]] bool is_proposed() const { return is_strike() || meeting == Meeting::clash; }

  /// Two parties keep one contact of each topic. A hit and a block share theirs.
  [[nodiscard]] std::uint32_t topic() const {
    return static_cast<std::uint32_t>(meeting == Meeting::hit ? Meeting::block : meeting) << 16 |
           group << 8 | target_group;
  }

  /// A solid comes after every target of its attacker.
  [[nodiscard]] std::uint64_t parties() const {
    return std::uint64_t{attacker} << 32 | (meeting == Meeting::solid ? UINT32_MAX : target);
  }
};

/// By attacker, target and topic.
inline bool precedes(const Contact& a, const Contact& b) {
  return a.parties() != b.parties() ? a.parties() < b.parties() : a.topic() < b.topic();
}

/// The contacts of one step, which each stage hands to the next.
struct Contacts {
  Buffer<Party> parties;  ///< In the order of events: by key, and a crowd's by their own.
  Buffer<Contact> list;
  Buffer<Proposal> proposals;  ///< Empty unless the game asked for them.
  struct Edit {
    Contact* contact;
    std::uint32_t proposal;
  };
  Buffer<Edit> edits;
  /// For each attacker that destroyed itself, the contact that used it up.
  Buffer<Contact> last_blows;
  Buffer<SolidHit> solids;  ///< By party, for the attacker of a `solid` contact.

  std::uint8_t needs = 0;  ///< Those of any contact.
  bool in_order = true;    ///< Each precedes the next.
  bool any_early = false;  ///< One comes before the end of the tick.

  void clear() {
    list.clear();
    proposals.clear();
    last_blows.clear();
    needs = 0;
    in_order = true;
    any_early = false;
  }

  HITSPARK_INLINE void add(const Contact& contact) {
    if (!list.empty() && !precedes(list.back(), contact)) in_order = false;
    needs |= contact.needs;
    any_early |= contact.impact.time != end_of_tick;
    list.push_back(contact);
  }

  [[nodiscard]] const Party& attacker_of(const Contact& contact) const {
    return parties[contact.attacker];
  }
  [[nodiscard]] const Party& target_of(const Contact& contact) const {
    return parties[contact.target];
  }
  [[nodiscard]] const Attack* target_attack_of(const Contact& contact) const {
    return target_of(contact).zones()[contact.target_zone].attack;
  }

  /// The same contact, seen from the target.
  [[nodiscard]] Contact reversed(Contact contact) const {
    contact.attack = target_attack_of(contact);
    std::swap(contact.attacker, contact.target);
    std::swap(contact.attack_zone, contact.target_zone);
    std::swap(contact.group, contact.target_group);
    contact.target_model = target_of(contact).model;
    return contact;
  }

  void drop_nothings() {
    list.erase_if([](const Contact& contact) { return contact.meeting == Meeting::nothing; });
  }
};

/// For a loop that writes an Event or a Proposal for each contact.
template <typename Record>
HITSPARK_INLINE void prefetch_after(const Contacts& contacts, const Contact& contact,
                                    const Record& record) {
  constexpr std::ptrdiff_t ahead = 12;
  if (contacts.list.end() - &contact > ahead)
    base::prefetch(&contacts.target_of((&contact)[ahead]));
  base::prefetch_stream(&contact);
  base::prefetch_stream(&record);
  base::prefetch_stream(reinterpret_cast<const char*>(&record) + sizeof record / 2);
}

/// Copies who met where into an Event or a Proposal.
template <typename Record>
HITSPARK_INLINE void describe(const Contacts& contacts, const Contact& contact, Record& record) {
  const Party& attacker = contacts.attacker_of(contact);
  const Party& target = contacts.target_of(contact);
  record.facing = attacker.pose.facing;
  record.attack_zone = contact.attack_zone;
  record.target_zone = contact.target_zone;
  record.attacker = attacker.id;
  record.target = target.id;
  record.attacker_member = attacker.member;
  record.target_member = target.member;
  record.point = contact.impact.point;
  record.time = contact.impact.time;
  record.attack = contact.attack;
  record.attacker_animation = attacker.pose.animation;
  record.attacker_frame = attacker.pose.frame;
  record.target_animation = target.pose.animation;
  record.target_frame = target.pose.frame;
}

}  // namespace hitspark::combat
