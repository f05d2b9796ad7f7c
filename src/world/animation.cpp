#include "world/animation.hpp"

namespace hitspark::world {
namespace {

// Leaves every frame whose time is up. Returns whether the frames entered turn the entity around.
bool leave_ended_frames(const Catalog& catalog, Figure& figure) {
  bool flips = false;
  for (;;) {
    const CatalogFrame& frame = catalog.frames[figure.frame];
    if (frame.duration != forever && figure.elapsed < frame.duration) return flips;
    if (frame.duration == forever || frame.next == no_frame) {
      figure.finished = frame.duration != forever;
      figure.elapsed = 0;
      return flips;
    }
    // A gap between two swings parts them even if it is too short for a step to see.
    if (!frame.attacks) figure.new_swing = true;
    figure.elapsed -= frame.duration;
    figure.frame = frame.next;
    flips = flips != catalog.frames[frame.next].flip;
  }
}

}  // namespace

void start_animation(const Catalog& catalog, Figure& figure, int animation) {
  const CatalogModel& model = catalog.models[figure.model];
  figure.frame = model.first_frame + model.data->first_frames[animation];
  // Just under half a step, so that each frame begins on the step nearest to its true time.
  figure.elapsed = (model.tick_rate - 1) / 2;
  figure.held = false;
  figure.finished = false;
  figure.new_swing = true;
  const bool first_flips = catalog.frames[figure.frame].flip;
  figure.flip_due = first_flips != leave_ended_frames(catalog, figure);
}

void advance_all(const Catalog& catalog, Entities& entities) {
  const Fighter* fighter = entities.fighters.begin();
  for (Figure& figure : entities.figures) {
    const Fighter& own = *fighter++;
    figure.start = figure.position;
    figure.new_swing = false;
    if (figure.held || figure.finished || !figure.solo || own.pause > 0) continue;
    figure.elapsed += catalog.models[figure.model].tick_rate;
    if (leave_ended_frames(catalog, figure)) figure.facing = opposite(figure.facing);
  }
}

}  // namespace hitspark::world
