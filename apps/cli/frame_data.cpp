#include "frame_data.hpp"

#include <algorithm>
#include <hitspark/collider.hpp>

#include "formats/common/frames.hpp"

namespace hitspark::cli {

Duration FrameData::active() const {
  const Swing& last = swings.back();
  return last.ticks ? Duration(last.start + *last.ticks - startup()) : std::nullopt;
}

Duration FrameData::recovery() const {
  if (!active()) return 0;
  return ticks ? Duration(*ticks - startup() - *active()) : std::nullopt;
}

std::int64_t FrameData::damage() const {
  std::int64_t total = 0;
  for (const Swing& swing : swings) total += swing.attack->damage;
  return total;
}

FrameData frame_data(const Model& model, const Animation& animation) {
  const std::size_t count = formats::pass_length(animation);
  const std::optional<std::size_t> resting = formats::resting_frame(animation);
  FrameData data;
  bool swinging = false;
  for (std::size_t i = 0; i < count && data.ticks; ++i) {
    const Frame& frame = animation.frames[i];
    if (frame.ticks == 0 && i != resting) {
      // A gap parts two swings even if it is too short for a step to see.
      swinging &= formats::has_zone(frame, Role::attack);
      continue;
    }

    const bool was_swinging = std::exchange(swinging, false);
    for (const Zone& zone : frame.zones) {
      const Attack* attack = model.attack_of(zone);
      if (attack == nullptr) continue;
      if (!std::exchange(swinging, true) && !was_swinging) {
        data.swings.push_back({.start = *data.ticks, .attack = attack});
      }
      if (attack->damage > data.swings.back().attack->damage) data.swings.back().attack = attack;
      const Fixed edge = place(zone.shape)->bounds().right;
      data.reach = std::max(data.reach.value_or(edge), edge);
    }

    const auto extend = [&](Duration& duration) {
      duration = frame.ticks == forever ? std::nullopt : Duration(*duration + frame.ticks);
    };
    data.settled = *data.ticks + std::max(frame.ticks, 1);
    if (swinging) extend(data.swings.back().ticks);
    extend(data.ticks);
  }
  return data;
}

}  // namespace hitspark::cli
