// Loads characters, and spells out their moves so that a test can compare text.
#pragma once

#include <string>

#include "formats/common/numbers.hpp"
#include "formats/reading.hpp"

namespace hitspark::test {

inline const std::filesystem::path boxer_folder = HITSPARK_SOURCE_DIR "/tests/mugen/boxer";

inline const Animation& move_named(const Model& model, const std::string& name) {
  return model.def().animations[*model.find_animation(name)];
}

struct SwingText {
  int start = 0;
  int ticks = 0;  ///< Those with a box.
  std::string damage{};
};

struct MoveText {
  std::vector<SwingText> swings{};
  Fixed reach = -max_reach;
};

/// A swing is a run of frames that have an attack zone, as it is to a World.
inline MoveText measure(const Model& model, const std::string& name) {
  MoveText move;
  int tick = 0;
  bool swinging = false;
  for (const Frame& frame : move_named(model, name).frames) {
    const bool was_swinging = std::exchange(swinging, false);
    for (const Zone& zone : frame.zones) {
      const Attack* attack = model.attack_of(zone);
      if (attack == nullptr) continue;
      const bool is_first = !std::exchange(swinging, true);
      if (is_first && !was_swinging)
        move.swings.push_back(
            {tick, 0, attack->damage_unknown ? "?" : std::to_string(attack->damage)});
      if (attack->categories == 0) continue;
      if (is_first) move.swings.back().ticks += frame.ticks;
      move.reach = std::max(move.reach, std::get<Box>(zone.shape).right);
    }
    tick += frame.ticks;
  }
  return move;
}

/// Each swing as `START+TICKS:DAMAGE`.
inline std::string swings_of(const Model& model, const std::string& name) {
  std::string text;
  for (const auto& [start, ticks, damage] : measure(model, name).swings)
    text += (text.empty() ? "" : " ") + std::to_string(start) + "+" + std::to_string(ticks) + ":" +
            damage;
  return text;
}

/// A character with these states. Its action 1 has five elements of 2 ticks, and the middle three
/// have a `Clsn1`.
inline Result<formats::Loaded> character_with(const std::string& states,
                                              const std::string& file = "s.cns",
                                              formats::Purpose purpose = formats::Purpose::check) {
  const Folder folder;
  folder.write("a.air", "[Begin Action 1]\n0,0,0,0,2\nClsn1Default: 1\nClsn1[0] = 0,0,9,9\n" +
                            repeated("0,0,0,0,2\n", 3) +
                            "Clsn1: 0\n0,0,0,0,2\n[Begin Action 2]\n0,0,0,0,-1");
  folder.write("c.cns", "");
  folder.write(file, states);
  return formats::load_file(
      folder.write("a.def", "[Files]\nanim = a.air\ncns = c.cns\nst = " + file), {}, purpose);
}

}  // namespace hitspark::test
