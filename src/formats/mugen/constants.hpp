// A character's size and strength. Every length here is in the 320-wide space.
#pragma once

#include <hitspark/model.hpp>
#include <vector>

#include "formats/mugen/sections.hpp"

namespace hitspark::formats::mugen {

inline constexpr int ticks_a_second = 60;

/// Rounded once to 1/256, and kept within `max_reach`.
Fixed length_of(double pixels);

struct Constants {
  /// `info` is the `.def`'s, and `sections` are those of the file that its `cns` key names.
  Constants(const Section& info, const std::vector<Section>& sections);

  /// A `Clsn` box at the character's scale.
  [[nodiscard]] Box scaled(Box box) const;
  /// For a state of this type: `s`, `c`, `a` or `l`.
  [[nodiscard]] Box push_box(char type) const;

  double unit = 1;     ///< The length of one of the character's own pixels.
  double x_scale = 1;  ///< Of boxes and sprites, `unit` included.
  double y_scale = 1;

  int life = 1000;
  double attack = 100;
  double defence = 100;

  Box standing{};
  Box crouching{};
  Box lying{};
  Box airborne{};
  Depth body_depth{};
  Depth attack_depth{};

  double gravity = 0;  ///< In pixels a tick, each tick.
  double standing_friction = 0;
  double crouching_friction = 0;

  bool made_for_1x = false;      ///< Its `mugenversion` is 1.0 or 1.1.
  bool made_for_ikemen = false;  ///< It has an `ikemenversion`.

  std::vector<Setting>
      unread{};  ///< Those of `sections` that hold no number, and keep their default.
};

}  // namespace hitspark::formats::mugen
