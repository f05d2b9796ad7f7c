// What a fighter can do. One table gives the poses that are drawn and the model that is hit.
#pragma once

#include <hitspark/hitspark.hpp>
#include <vector>

#include "fighter/skeleton.hpp"

namespace fighter {

/// `high` can be blocked standing and `low` crouching; most attacks are both.
enum : hs::Categories { high = 1, low = 2, grab = 4, shot = 8 };

inline constexpr int full_health = 1000;
/// Half the width of a fighter's push zone.
inline constexpr int girth = 23;

/// The rows of the table, and the animations of the model.
// clang-format off
enum class Move : std::uint8_t {
  idle, walk, crouch, deflect, jump,
  jab, low_kick, air_kick, slash, launcher, smash, cast, reflect, parry, seize, hold,
  block_high, block_low, reel, held, fall, down, rise, cheer
};
// clang-format on

/// What a frame does.
enum class Phase : std::uint8_t {
  plain,
  wind_up,   ///< A hit now is a counter-hit.
  armoured,  ///< It shrugs off one hit.
  strike,    ///< The move's `reach` hits.
  cut,       ///< The sword hits, wherever the bones have it.
  fire,
  mirror,
  parry,
};

enum class Stance : std::uint8_t { standing, crouching, airborne, untouchable };

struct Key {
  int ticks;
  Pose pose;
  Phase phase = Phase::plain;
};

struct MoveDef {
  const char* name;
  Stance stance;
  std::vector<Key> keys;  ///< One for each frame.
  int rank = 0;           ///< A move that connects can be cut short by one of a higher rank.
  hs::Attack attack{};    ///< Its `user` is the ticks of stun.
  hs::Box reach{};
};

const MoveDef& def_of(Move move);
inline const Key& key_of(int animation, int frame) {
  return def_of(static_cast<Move>(animation)).keys[frame];
}

hs::Model fighter_model();
hs::Model fireball_model();

}  // namespace fighter
