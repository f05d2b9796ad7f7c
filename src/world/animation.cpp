#include "world/animation.hpp"

namespace hitspark::world {
namespace {

using model::TimedFrame;

// A gap between two swings parts them even if it is too short for a step to see.
void end_swings_that_lack(WorldState& world, std::uint32_t slot, std::uint32_t frame) {
  Entity& entity = world.entities[slot];
  const model::Groups groups = world.groups_of(slot, frame);
  const model::Groups ended = world.model_of(slot).groups & ~groups;
  if (groups == 0) {
    entity.new_swing = true;
  } else if (ended != 0) {
    world.entities.edit_details(slot).ended_groups |= ended;
    entity.clock_details = true;
  }
}

// Leaves every frame whose time is up. Returns whether the frames entered turn the entity around.
bool leave_ended_frames(WorldState& world, std::uint32_t slot) {
  Entity& entity = world.entities[slot];
  const TimedFrame* frames = world.model_of(slot).frames.data();
  bool flips = false;
  for (;;) {
    const TimedFrame& frame = frames[entity.frame];
    const std::int32_t duration = frame.ticks * world.rules.tick_rate;
    if (frame.ticks != forever && entity.elapsed < duration) return flips;
    if (frame.ticks == forever || frame.next == TimedFrame::last) {
      entity.finished = frame.ticks != forever;
      entity.elapsed = 0;
      return flips;
    }
    end_swings_that_lack(world, slot, entity.frame);
    entity.elapsed -= duration;
    entity.frame = static_cast<std::uint16_t>(frame.next);
    flips = flips != frames[frame.next].flip;
  }
}

}  // namespace

bool run_from(WorldState& world, std::uint32_t slot, int frame, int ticks) {
  Entity& entity = world.entities[slot];
  entity.frame = static_cast<std::uint16_t>(frame);
  // Just under half a step, so that each frame begins on the step nearest to its true time.
  entity.elapsed = ticks * world.rules.tick_rate + (world.model_of(slot).def.tick_rate - 1) / 2;
  entity.held = false;
  entity.finished = false;
  return leave_ended_frames(world, slot);
}

void start_animation(WorldState& world, std::uint32_t slot, int animation) {
  const ModelData& model = world.model_of(slot);
  const int first = model.first_frames[animation];
  Entity& entity = world.entities[slot];
  entity.new_swing = true;
  entity.flip_due = model.frames[first].flip != run_from(world, slot, first, 0);
  if (entity.flip_due) world.entities.list_as_due(slot);
}

void advance_animations(WorldState& world) {
  const ModelData* const* models = world.rules.models.data();
  const int tick_rate = world.rules.tick_rate;
  world.entities.for_each([&](std::uint32_t slot) {
    Entity& entity = world.entities[slot];
    entity.start = entity.position;
    entity.new_swing = false;
    if (entity.clock_details) [[unlikely]] {
      combat::Details& details = world.entities.edit_details(slot);
      details.ended_groups = 0;
      const bool held_now = entity.pause == 0 && std::exchange(details.owes_a_hold, false);
      entity.clock_details = details.owes_a_hold;
      if (held_now) return;
    }
    if (entity.held || entity.finished || !entity.solo || entity.pause > 0) return;
    const ModelData& model = *models[entity.model];
    const std::int32_t ticks = model.frames[entity.frame].ticks;
    if (ticks == forever) return;
    entity.elapsed += model.def.tick_rate;
    if (entity.elapsed < ticks * tick_rate) return;
    if (leave_ended_frames(world, slot)) entity.facing = opposite(entity.facing);
  });
}

}  // namespace hitspark::world
