// Who is searched against whom. Allies are left out before the search, so a horde of one team costs
// nothing however it crowds together. The lists are kept until something changes them.
#pragma once

#include <array>
#include <hitspark/crowd.hpp>

#include "combat/fighter.hpp"
#include "detect/side.hpp"
#include "world/catalog.hpp"
#include "world/entities.hpp"

namespace hitspark::world {

/// Some entities, in order of key.
struct Lineup {
  std::size_t first = 0;  ///< In the roster's one list of slots.
  std::size_t count = 0;
  bool swept = false;  ///< True of any of them.
  bool reshaped = false;
};

/// The still and the swept. They are searched apart, so that two still ones are never paired by
/// the bounds of their paths.
using Lineups = std::array<Lineup, 2>;

/// What some attackers are looking for.
struct Quarry {
  Teams teams = 0;
  bool attacks = false;  ///< They counter or clash, so attack zones are targets too.
  friend bool operator==(const Quarry&, const Quarry&) = default;
};

struct Squad {
  Lineups attackers;
  Quarry quarry;
};

class Roster {
 public:
  Roster(const Catalog& catalog, const combat::Rulebook& rules, Entities& entities)
      : catalog_(catalog), rules_(rules), entities_(entities) {}

  /// Call when entities come or go, or change key or team, or start or stop being blasted, swept or
  /// reshaped.
  void invalidate() { valid_ = false; }
  /// Call before the rest, in each step.
  void refresh() {
    if (!valid_) rebuild();
    has_motions_ = false;
  }

  /// The entities with active zones, in a few groups.
  [[nodiscard]] std::span<const Squad> squads() const { return squads_.view(); }
  [[nodiscard]] Lineup pushers() const { return pushers_; }
  /// The entities that have what is sought. Ends the life of earlier results of `side`.
  Lineups targets(const Quarry& quarry);

  /// The lineup as a crowd whose member indices are slots, with its motion if `swept`. Nothing may
  /// move after the step's first swept side is made.
  detect::Side side(const Lineup& lineup, const ZoneTable& zones, bool swept, Rules rules);

 private:
  struct Targets {
    Quarry quarry;
    Lineups lineups;
  };

  static constexpr std::size_t band_count = 2 * team_count;

  [[nodiscard]] std::size_t band_of(const Fighter& fighter) const;
  void rebuild();
  void form_squads();
  void make_views();
  void measure_motions();
  template <typename Predicate>
  Lineup line_up(Predicate takes);
  template <typename Predicate>
  Lineups line_up_by_sweeping(Predicate takes);

  const Catalog& catalog_;
  const combat::Rulebook& rules_;
  Entities& entities_;

  bool valid_ = false;
  Buffer<std::uint32_t> slots_;
  Buffer<Squad> squads_;
  Buffer<Targets> targets_;
  Lineup pushers_;
  std::array<Crowd, 4> views_;  ///< Still or swept, and then the same but reshaped.
  Buffer<Vec> motions_;         ///< By slot.
  bool has_motions_ = false;
};

}  // namespace hitspark::world
