// Decides which contacts count. Each stage runs over all of them at once, and none is revisited:
// memory, clash, guard, priority, max_targets.
#pragma once

#include <span>

#include "combat/contact.hpp"
#include "combat/hit_memory.hpp"

namespace hitspark::combat {

class Resolver {
 public:
  Resolver(const Rulebook& rules, const Buffer<Fighter>& fighters, HitMemory& memory)
      : rules_(rules), fighters_(fighters), memory_(memory) {}

  /// Starts a step.
  void clear();

  /// Room for the next contact, which is written in place. It counts only if `add` follows.
  Contact& blank() { return *contacts_.room_for(1); }

  /// Takes the contact in `blank()`, which has passed the filters. A clash has its lower party as
  /// the attacker, and may come twice.
  void add() {
    const Contact& contact = *contacts_.end();
    if (contact.attack != last_attack_ || !contact.is_strike()) note_needs(contact);
    needs_.time |= contact.impact.time != end_of_tick;
    if (!contacts_.empty() && !by_parties(contacts_.end()[-1], contact)) {
      (by_parties(contact, contacts_.end()[-1]) ? needs_.sorting : needs_.choosing) = true;
    }
    contacts_.end_at(contacts_.end() + 1);
  }

  /// Runs the stages, and notes in the memory what they decide.
  void resolve();

  /// One for each event, in their order.
  [[nodiscard]] std::span<const Contact> outcomes() const { return contacts_.view(); }
  /// For each attacker that destroyed itself, the contact that used it up.
  [[nodiscard]] std::span<const Contact> destroyed() const { return destroyed_.view(); }

 private:
  /// Stages that no contact needs are skipped.
  struct Needs {
    bool sorting = false;
    bool choosing = false;
    bool clash = false;
    bool priority = false;
    bool limits = false;
    bool time = false;
    bool memory = false;
    bool bodies_inside = false;
  };

  static bool by_parties(const Contact& a, const Contact& b) {
    if (a.attacker.order != b.attacker.order) return a.attacker.order < b.attacker.order;
    if (a.target.order != b.target.order) return a.target.order < b.target.order;
    return std::min(a.meeting, Meeting::guard) < std::min(b.meeting, Meeting::guard);
  }

  void note_needs(const Contact& contact);
  [[nodiscard]] std::uint32_t repeat_of(const Contact& contact) const;
  [[nodiscard]] std::uint32_t used_by(const Party& party) const;
  [[nodiscard]] bool can_clash(const Contact& contact) const;
  bool is_new(Contact& contact);
  void spend(const Contact& contact);
  void resolve_clashes();
  void choose_zones();
  void resolve_priorities();
  void limit_targets(Contact* first, Contact* last);
  void remember(const Contact& contact);
  void remember_bodies_inside();
  void drop_nothings();

  const Rulebook& rules_;
  const Buffer<Fighter>& fighters_;
  HitMemory& memory_;

  Needs needs_;
  const Attack* last_attack_ = nullptr;  ///< Its needs are noted.
  Buffer<Contact> contacts_;
  Buffer<Contact> scratch_;
  Buffer<Contact> destroyed_;
  Buffer<std::uint64_t> clashed_;
  Buffer<Contact*> chosen_;
};

}  // namespace hitspark::combat
