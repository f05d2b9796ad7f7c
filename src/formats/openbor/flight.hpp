// What a model says about jumping, firing and being fired.
#pragma once

#include <string>

#include "formats/openbor/tokens.hpp"

namespace hitspark::formats::openbor {

/// The models that a header, or an animation, names for its projectiles.
struct ProjectileNames {
  std::string knife{};
  std::string ground_knife{};
  std::string star{};
  std::string bomb{};

  /// Takes `Op::projectile` and `Op::own_projectile`.
  void apply(const Arguments& arguments);
};

/// How a model jumps, and how it flies if it is fired. Floats are in millionths.
struct Flight {
  std::int64_t speed = 2 * million;  ///< In pixels a tick.
  std::int64_t jumpheight = 0;
  Fixed gravity = 1000;
  bool nomove = false;
  bool remove = true;
  bool chases = false;
  bool takes_throwers_targets = false;

  /// Takes the ops from `Op::speed` on.
  void apply(const Arguments& arguments);
};

/// Turns gravity on for a model that needs it.
void give_gravity(ModelDef& def, const Flight& flight);

}  // namespace hitspark::formats::openbor
