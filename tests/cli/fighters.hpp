// Two small models for the program's tests. The first is in every test's folder, as a.json.
#pragma once

#include "support/program.hpp"

namespace hitspark::test {

inline constexpr const char* boxer = R"({
  "hitspark": 1, "health": 100,
  "attacks": {"jab": {"damage": 8, "pause": 3, "chip": 1}, "stomp": {"damage": 4, "ground": "only"}},
  "animations": {
    "idle": {"frames": [{"ticks": 1, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]}]},
    "jab": {"frames": [
      {"ticks": 3, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]},
      {"ticks": 2, "zones": [{"role": "body", "box": [-10, -80, 10, 0]},
        {"role": "attack", "attack": "jab", "box": [10, -70, 40, -60], "depth": [-13, 13]}]},
      {"ticks": 4, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]}]},
    "double": {"frames": [
      {"ticks": 1, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]},
      {"ticks": 2, "zones": [{"role": "body", "box": [-10, -80, 10, 0]},
        {"role": "attack", "attack": "jab", "box": [10, -70, 40, -60]}]},
      {"ticks": 3, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]},
      {"ticks": 0, "zones": [{"role": "body", "box": [-10, -80, 10, 0]}]},
      {"ticks": 1, "zones": [{"role": "body", "box": [-10, -80, 10, 0]},
        {"role": "attack", "attack": "jab", "box": [10, -70, 45.5, -60]}]}]},
    "stomp": {"loop": true, "frames": [
      {"ticks": "forever", "zones": [{"role": "attack", "attack": "stomp", "box": [0, -9, 30, 0]}]}]},
    "ball": {"frames": [
      {"ticks": 1, "zones": [{"role": "attack", "attack": "jab", "circle": [20, -83, 5]}]}]}
  }
})";

inline constexpr const char* thug =
    "name Thug\nhealth 30\ntype enemy\n"
    "anim idle\n delay 10\n offset 20 80\n bbox 10 0 20 80\n frame a.gif\n"
    "anim attack1\n delay 5\n offset 20 80\n frame a.gif\n attack 30 10 30 10 7\n frame b.gif\n";

class FighterTest : public ProgramTest {
 protected:
  FighterTest() { write("a.json", boxer); }
};

}  // namespace hitspark::test
