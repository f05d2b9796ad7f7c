// The computer's play. It only presses buttons, so it is no part of a rollback.
#pragma once

#include "fighter/match.hpp"

namespace fighter {

class Computer {
 public:
  explicit Computer(int side) : side_(side), dice_(side + 1) {}
  Pad play(const Match& match);

 private:
  /// Presses the button once, and holds the stick for that many ticks.
  Pad commit(Pad pad, int ticks);
  Pad answer_fireball(int forward);
  Pad answer_attack(Move attack, int forward);
  Pad attack(hs::Fixed distance, int forward);

  int side_;
  common::Dice dice_;
  Pad stick_{};
  int busy_ticks_ = 0;
  bool was_threatened_ = false;
};

}  // namespace fighter
