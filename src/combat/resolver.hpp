// Decides which contacts count. Each stage sees all of them at once, and none is revisited.
#pragma once

#include "combat/contact.hpp"
#include "combat/hit_memory.hpp"
#include "combat/rulebook.hpp"

namespace hitspark::combat {

class Resolver {
 public:
  Resolver(const Rulebook& rules, HitMemory& memory, Contacts& contacts)
      : rules_(rules), memory_(memory), contacts_(contacts) {}

  /// The guard stage. Puts the contacts in order, and leaves two parties one of each topic.
  void choose_zones();

  /// Clash, priority and limits. Leaves one contact for each event, in their order, and remembers
  /// them.
  void resolve();

 private:
  /// A strike that competes for a place in its swing.
  struct Claim {
    Contact* strike;
    std::uint64_t distance;
  };

  void drop_strikes_that_clashed();
  void drop_weaker_hits();
  void drop_strikes_past_limits();
  void order_by_time();
  void remember();
  void await_leaving();

  [[nodiscard]] bool loses_on_priority(const Contact& hit) const;
  void share_out_places(std::span<Contact> of_one_attacker);
  [[nodiscard]] std::uint16_t swing_animation(const Party& attacker) const;
  void note_swing(const Party& attacker, Swing swing);
  void note_mark(const Contact& contact, Mark::Kind kind, Mark mark);
  void end_swing(const Contact& contact);

  const Rulebook& rules_;
  HitMemory& memory_;
  Contacts& contacts_;

  Buffer<Contact> scratch_;
  Buffer<model::Groups> clashed_;  ///< By party.
  Buffer<Claim> claims_;
  Buffer<Mark> entered_;  ///< Names the marks of new touches whose sensors report leaving.
};

}  // namespace hitspark::combat
