// The referee's animations and timers.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

std::optional<int> frame_after(const Animation& animation, int frame) {
  const auto count = static_cast<int>(animation.frames.size());
  const int end = animation.loop && animation.loop_end != 0 ? animation.loop_end : count;
  if (frame + 1 != end) return frame + 1;
  // A loop that takes no time stops on its last frame.
  for (int i = animation.loop_start; animation.loop && i < end; ++i) {
    if (animation.frames[i].ticks != 0) return animation.loop_start;
  }
  return std::nullopt;
}

// Returns whether the frames that it enters turn the entity around.
bool leave_ended_frames(const Referee& referee, Entity& entity) {
  const Animation& animation = referee.model_of(entity).def().animations[entity.info.animation];
  bool flips = false;
  for (;;) {
    const Frame& frame = animation.frames[entity.info.frame];
    const std::int64_t duration = std::int64_t{frame.ticks} * referee.options.tick_rate;
    if (frame.ticks == forever || entity.elapsed < duration) return flips;
    const std::optional<int> next = frame_after(animation, entity.info.frame);
    if (!next) {
      entity.info.finished = true;
      return flips;
    }
    if (!has_attack(frame)) entity.swing_ended = true;
    entity.elapsed -= duration;
    entity.info.frame = *next;
    if (animation.frames[*next].flip) flips = !flips;
  }
}

}  // namespace

std::optional<FrameIndex> find_frame(const Model& model, std::uint32_t number) {
  int index = 0;
  for (const Animation& animation : model.def().animations) {
    if (number < animation.frames.size()) return FrameIndex{index, static_cast<int>(number)};
    number -= static_cast<std::uint32_t>(animation.frames.size());
    ++index;
  }
  return std::nullopt;
}

const Frame& frame_at(const Model& model, FrameIndex index) {
  return model.def().animations[index.animation].frames[index.frame];
}

const Frame& frame_of(const Referee& referee, const Entity& entity) {
  return frame_at(referee.model_of(entity), {entity.info.animation, entity.info.frame});
}

bool has_attack(const Frame& frame) {
  return std::any_of(frame.zones.begin(), frame.zones.end(),
                     [](const Zone& zone) { return zone.role == Role::attack; });
}

int steps_of(const Referee& referee, const Entity& entity, int ticks) {
  if (ticks == 0) return 0;
  const int rate = referee.model_of(entity).def().tick_rate;
  const int nearest = (2 * ticks * referee.options.tick_rate + rate) / (2 * rate);
  return std::max(nearest, 1);
}

void start_animation(const Referee& referee, Entity& entity, int animation) {
  entity.info.animation = animation;
  entity.info.frame = 0;
  entity.info.finished = entity.frame_is_held = false;
  entity.swing_ended = true;
  // Just under half a step, so that each frame starts on the step nearest to its true time.
  entity.elapsed = (referee.model_of(entity).def().tick_rate - 1) / 2;
  entity.flip_is_due = frame_of(referee, entity).flip;
  if (leave_ended_frames(referee, entity)) entity.flip_is_due = !entity.flip_is_due;
}

void hold_frame(Entity& entity, FrameIndex index) {
  if (index.animation != entity.info.animation) entity.swing_ended = true;
  entity.info.animation = index.animation;
  entity.info.frame = index.frame;
  entity.frame_is_held = true;
  entity.info.finished = entity.flip_is_due = false;
}

void count_down_timers(Referee& referee) {
  for (auto& [slot, entity] : referee.entities) {
    if (entity.info.pause > 0) --entity.info.pause;
    if (entity.info.immunity > 0) --entity.info.immunity;
    if (entity.steps_to_refill > 0 && --entity.steps_to_refill == 0) {
      entity.worn = 0;
      referee.count("resistance refilled");
    }
  }
}

void advance(Referee& referee) {
  for (auto& [slot, entity] : referee.entities) {
    EntityInfo& info = entity.info;
    entity.start = info.position;
    entity.swing_ended = false;
    if (info.crowd || entity.frame_is_held || info.finished) continue;
    if (info.pause > 0) {
      referee.count("animation paused");
      continue;
    }
    entity.elapsed += referee.model_of(entity).def().tick_rate;
    if (leave_ended_frames(referee, entity)) {
      info.facing = opposite(info.facing);
      referee.count("flip");
    }
  }
}

}  // namespace hitspark::test::referee
