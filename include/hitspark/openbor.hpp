// OpenBOR's ways that a World leaves to its game, as a layer over proposals.
#pragma once

#include <cstdint>
#include <hitspark/world.hpp>
#include <string_view>
#include <vector>

namespace hitspark {

/// Steps a world with OpenBOR's juggling, guard points, chip damage, falls and owner rule. It acts
/// on the entities whose model is made for OpenBOR's rules, by that model's `properties`, and
/// leaves the others alone. For a rollback, keep a copy of it beside each snapshot.
class OpenBorLayer {
 public:
  /// What it keeps for an entity. The game may change any of it between steps.
  struct Points {
    int juggle = 0;  ///< They refill when the entity stops lying.
    int guard = 0;
    int mp = 0;                 ///< Only blocks spend it here.
    bool guard_broken = false;  ///< In the last step. The game plays `guardbreak`.
    Fixed ground{};             ///< The y of the ground under it. Above that, it is airborne.
  };

  /// In place of `World::step`. The list lives until the next step.
  List<const Event> step(World& world);
  /// In place of the world's two halves. The proposals come with OpenBOR's edits made. It calls
  /// `World::entities`.
  List<Proposal> begin_step(World& world);
  List<const Event> finish_step(World& world);

  /// Null for an entity that is gone, or that it leaves alone. Lives until the next call.
  Points* points(World& world, EntityId id);

  /// Why it ignores a proposal of this step, for people; empty if it does not.
  [[nodiscard]] std::string_view refusal(const World& world, const Proposal& proposal) const;

 private:
  struct Fighter {
    EntityId id{};
    Points points{};
    EntityId owner{};  ///< Whose targets it has taken.
    int age = 0;       ///< Steps since its guard last grew.
    bool airborne = false;
    bool lying = false;
    bool exposed = false;  ///< Invulnerable, but for this step open to items.
  };

  [[nodiscard]] const Fighter* find(EntityId id) const;
  Fighter* find(EntityId id);
  Fighter* admit(World& world, EntityId id);
  void edit(const World& world, Proposal& proposal) const;
  void settle(World& world, Event& event);

  std::vector<Fighter> fighters_;  ///< By slot.
  std::vector<Event> events_;
};

}  // namespace hitspark
