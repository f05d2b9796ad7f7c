// One copy of the fight. match.cpp moves the fighters, and hits.cpp has its say in their hits.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "fighter/moves.hpp"

namespace fighter {

/// The walls are this far to each side of x = 0. The floor is y = 0.
inline constexpr int stage_reach = 300;
inline constexpr int spark_ticks = 3;

enum class Button : std::uint8_t { none, light, heavy, special, seize, parry };

/// One player's input for one tick.
struct Pad {
  int x = 0;
  int y = 0;
  Button pressed = Button::none;
  friend bool operator==(const Pad&, const Pad&) = default;
};

/// Something that is called out and counted. A proposal carries one to its event, as `user`.
// clang-format off
enum class Feat : std::uint8_t {
  none, high_block, low_block, cross_up, parry, armour, counter_hit, scaled_hit, juggle_limit,
  thrown, escape, third_burn, reflection, sword_hit, corner
};
inline constexpr std::array feat_names{
  "", "HIGH BLOCK", "LOW BLOCK", "CROSS-UP", "PARRY", "ARMOUR", "COUNTER", "SCALED HIT", "JUGGLE LIMIT",
  "THROW", "ESCAPE", "THIRD BURN", "REFLECT", "SWORD HIT", "CORNER"};
// clang-format on

/// Its position, frame, pause and health are in the World. Its team and `user` are its side.
struct Fighter {
  hs::EntityId id{};
  Move move = Move::idle;
  Pose pose{};
  hs::Vec velocity{};
  Pad pad{};
  Move wanted = Move::idle;
  int wanted_ticks = 0;     ///< A press waits this long for its chance.
  bool may_cancel = false;  ///< This move has connected.
  bool has_armour = false;
  int stun = 0;
  int combo = 0;  ///< Hits taken since it was last free, and of those, in the air.
  int juggles = 0;
  int wins = 0;
  Feat call = Feat::none;
  int call_ticks = 0;
  friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// All that a rollback must bring back, beside the World's snapshot.
struct State {
  std::array<Fighter, 2> fighters{};
  std::vector<hs::EntityId> fireballs{};
  std::vector<common::Spark> sparks{};
  int round_ends_in = 0;  ///< Ticks, after a knockout.
  common::Totals totals{};
  std::array<int, feat_names.size()> feats{};
};

inline int sign_of(hs::Facing facing) { return facing == hs::Facing::right ? 1 : -1; }

class Match {
 public:
  Match();
  void tick(const std::array<Pad, 2>& pads);
  [[nodiscard]] hs::EntityInfo info(const Fighter& fighter) const { return *world.get(fighter.id); }

  hs::World world;
  State state;

 private:
  // match.cpp
  void start_round();
  void start(Fighter& me, Move move);
  void read(Fighter& me, Pad pad);
  void choose(Fighter& me);
  void act_freely(Fighter& me);
  void travel(Fighter& me);
  void pose(Fighter& me);
  [[nodiscard]] bool has_fireball(const Fighter& me) const;
  Fighter& foe_of(const Fighter& me) { return state.fighters[1 - world.user(me.id)]; }

  // hits.cpp
  void judge(hs::Proposal& hit);
  void react(const hs::Event& event);
  void take_blow(Fighter& victim, const hs::Event& event);
  void knock_back(Fighter& victim, const hs::Event& event);
  void struggle(Fighter& victim);
  void escape(Fighter& victim);
  void fell(Fighter& victim, hs::Vec velocity);
  void reflect(Fighter& me, hs::EntityId fireball);
  [[nodiscard]] int way_of_blow(hs::EntityId attacker, const Fighter& victim) const;
  void count(Feat feat) { ++state.feats[static_cast<std::size_t>(feat)]; }
  void call_out(Fighter& me, Feat feat);

  hs::ModelId fireball_model_;
};

/// It can walk, block or start a move.
inline bool is_free(const Fighter& fighter) { return fighter.move <= Move::deflect; }
inline bool is_blocking(const Fighter& fighter) {
  return fighter.move == Move::block_high || fighter.move == Move::block_low;
}
inline bool is_airborne(const Fighter& fighter) {
  return def_of(fighter.move).stance == Stance::airborne;
}

}  // namespace fighter
