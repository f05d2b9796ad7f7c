// From one clock to another, with no drift.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/model.hpp>

#include "model/attack_fields.hpp"
#include "model/ticks.hpp"

namespace hitspark::formats {

using model::nearest_tick;

/// Converts the frames of one animation in turn, rounding their boundaries and not their lengths.
/// For milliseconds, `old_rate` is 1000.
class FrameClock {
 public:
  FrameClock(int old_rate, int new_rate) : old_rate_(old_rate), new_rate_(new_rate) {}

  /// The ticks of the next frame: possibly 0, and at most `max_ticks`. `forever` stays so.
  int next(int duration) {
    if (duration == forever) return forever;
    const std::int64_t start = nearest_tick(time_, old_rate_, new_rate_);
    time_ += duration;
    const std::int64_t end = nearest_tick(time_, old_rate_, new_rate_);
    return static_cast<int>(std::min<std::int64_t>(end - start, max_ticks));
  }

 private:
  int old_rate_;
  int new_rate_;
  std::int64_t time_ = 0;
};

/// A pause, an immunity or a repeat, which never rounds to nothing.
inline int convert_wait(int ticks, int old_rate, int new_rate) {
  if (ticks <= 0) return ticks;
  return static_cast<int>(
      std::clamp<std::int64_t>(nearest_tick(ticks, old_rate, new_rate), 1, max_ticks));
}

inline void convert_times(NamedNumbers& properties, int old_rate, int new_rate) {
  for (auto& [name, value] : properties) {
    if (!name.ends_with("_ticks")) continue;
    value = convert_wait(static_cast<int>(value), old_rate, new_rate);
  }
}

inline void convert_tick_rate(ModelDef& def, int new_rate) {
  if (new_rate == def.tick_rate) return;
  for (ModelDef& projectile : def.projectiles) convert_tick_rate(projectile, new_rate);
  convert_times(def.properties, def.tick_rate, new_rate);
  for (Animation& animation : def.animations) {
    FrameClock clock(def.tick_rate, new_rate);
    for (Frame& frame : animation.frames) frame.ticks = clock.next(frame.ticks);
  }
  for (Attack& attack : def.attacks) {
    for (const model::AttackField& field : model::attack_fields) {
      if (!field.is_time) continue;
      int& wait = attack.*std::get<int Attack::*>(field.member);
      wait = convert_wait(wait, def.tick_rate, new_rate);
    }
    convert_times(attack.properties, def.tick_rate, new_rate);
  }
  def.tick_rate = new_rate;
}

}  // namespace hitspark::formats
