// A state and the action that it plays, as one animation.
#pragma once

#include <map>

#include "formats/mugen/air.hpp"
#include "formats/mugen/constants.hpp"
#include "formats/mugen/states.hpp"

namespace hitspark::formats::mugen {

/// What a character's moves are made from, and add to.
struct Character {
  const Constants& constants;
  const States& states;
  Context& context;
  std::map<int, Action> actions{};  ///< At the character's scale.
  Imported imported{};              ///< Moves add their attacks and projectiles.
  std::size_t work = 0;             ///< For `schedule_of`.
  bool has_gap_attack = false;
};

/// Whether it attacks, parries, or starts a helper that attacks.
bool is_move(const State& state, const States& states);

/// Its `lines` are left empty.
Action move_of(int number, const State& state, Character& character);

/// Makes each `Clsn1` name the attack, or with none a sensor, and adds the push box for a state of
/// this type.
void finish_frame(Frame& frame, const std::string& attack, char type, const Constants& constants);

}  // namespace hitspark::formats::mugen
