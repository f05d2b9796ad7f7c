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

  /// Takes a contact that passed the filters. A clash may come from either side, or from both.
  void add(const Contact& contact) {
    needs_.clash |= contact.meeting == Meeting::clash;
    needs_.time |= contact.impact.time != end_of_tick;
    if (contact.attack != nullptr) {
      needs_.priority |= contact.attack->priority != 0;
      needs_.limits |= limit_of(*contact.attack) != 0;
    }
    needs_.sorting |= !contacts_.empty() && by_parties(contact, contacts_.end()[-1]);
    contacts_.push_back(contact);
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
    bool clash = false;
    bool priority = false;
    bool limits = false;
    bool time = false;
  };

  static bool by_parties(const Contact& a, const Contact& b) {
    if (a.attacker.order != b.attacker.order) return a.attacker.order < b.attacker.order;
    if (a.target.order != b.target.order) return a.target.order < b.target.order;
    return std::min(a.meeting, Meeting::guard) < std::min(b.meeting, Meeting::guard);
  }

  [[nodiscard]] std::uint32_t used_by(const Party& party, bool known) const;
  [[nodiscard]] bool can_clash(const Contact& contact) const;
  bool is_new(Contact& contact);
  void spend(const Contact& contact);
  void resolve_clashes();
  [[nodiscard]] bool blocks_by_state(const Contact& contact) const;
  void choose_zones();
  void resolve_priorities();
  void limit_targets(Contact* first, Contact* last);
  void remember(const Contact& contact);
  void drop_nothings();

  const Rulebook& rules_;
  const Buffer<Fighter>& fighters_;
  HitMemory& memory_;

  Needs needs_;
  Buffer<Contact> contacts_;
  Buffer<Contact> scratch_;
  Buffer<Contact> destroyed_;
  Buffer<std::uint64_t> clashed_;
  Buffer<Contact*> chosen_;
};

}  // namespace hitspark::combat
