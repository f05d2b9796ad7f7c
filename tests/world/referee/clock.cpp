// The referee's animations and timers.
#include <algorithm>

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {
namespace {

std::optional<int> frame_after(const Animation& animation, int frame) {
  const auto count = static_cast<int>(animation.frames.size());
  const int end = animation.loop && animation.loop_end != 0 ? animation.loop_end : count;
  // The game can seek past the end of a loop.
  if (frame + 1 != end) return frame + 1 < count ? std::optional(frame + 1) : std::nullopt;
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
    if (frame.ticks == forever) entity.elapsed = 0;
    if (frame.ticks == forever || entity.elapsed < duration) return flips;
    const std::optional<int> next = frame_after(animation, entity.info.frame);
    if (!next) {
      entity.info.finished = true;
      return flips;
    }
    const std::set<int> groups = groups_in(referee, entity, frame);
    if (groups.empty()) entity.swing_ended = true;
    for (const Attack& attack : referee.model_of(entity).def().attacks) {
      if (!groups.contains(attack.group)) entity.ended_groups.insert(attack.group);
    }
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

std::vector<const Zone*> zones_in(const Entity& entity, const Frame& frame) {
  std::vector<const Zone*> zones;
  zones.reserve(frame.zones.size() + entity.own_zones.size());
  for (const Zone& zone : frame.zones) zones.push_back(&zone);
  for (const Zone& zone : entity.own_zones) zones.push_back(&zone);
  return zones;
}

std::set<int> groups_in(const Referee& referee, const Entity& entity, const Frame& frame) {
  std::set<int> groups;
  for (const Zone* zone : zones_in(entity, frame)) {
    if (const Attack* attack = referee.model_of(entity).attack_of(*zone))
      groups.insert(attack->group);
  }
  return groups;
}

int steps_of(const Referee& referee, const Entity& entity, int ticks) {
  if (ticks == 0) return 0;
  const int rate = referee.model_of(entity).def().tick_rate;
  const int nearest = (2 * ticks * referee.options.tick_rate + rate) / (2 * rate);
  return std::max(nearest, 1);
}

bool run_from(const Referee& referee, Entity& entity, int frame, int ticks) {
  entity.info.frame = frame;
  entity.info.finished = entity.frame_is_held = false;
  // Just under half a step, so that each frame starts on the step nearest to its true time.
  entity.elapsed =
      ticks * referee.options.tick_rate + (referee.model_of(entity).def().tick_rate - 1) / 2;
  return leave_ended_frames(referee, entity);
}

void start_animation(const Referee& referee, Entity& entity, int animation) {
  entity.info.animation = animation;
  entity.swing_ended = true;
  entity.flip_is_due =
      frame_at(referee.model_of(entity), {animation, 0}).flip != run_from(referee, entity, 0, 0);
}

void carry_clock_over(const Referee& referee, Entity& entity, const ModelDef& old) {
  const Model& model = referee.model_of(entity);
  EntityInfo& info = entity.info;
  info.animation = *model.find_animation(old.animations[info.animation].name);
  const Animation& animation = model.def().animations[info.animation];
  info.frame = std::min(info.frame, static_cast<int>(animation.frames.size()) - 1);
  const int ticks = animation.frames[info.frame].ticks;
  const std::int64_t latest = std::max(ticks * referee.options.tick_rate - 1, 0);
  entity.elapsed = info.finished
                       ? latest
                       : std::min(entity.elapsed * model.def().tick_rate / old.tick_rate, latest);
  info.finished = info.finished && ticks != forever && !frame_after(animation, info.frame);
}

void hold_frame(Entity& entity, FrameIndex index) {
  if (index.animation != entity.info.animation) entity.swing_ended = true;
  entity.info.animation = index.animation;
  entity.info.frame = index.frame;
  entity.frame_is_held = true;
  entity.elapsed = 0;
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
    entity.ended_groups.clear();
    if (info.pause == 0 && std::exchange(entity.owes_a_hold, false)) continue;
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
