// The calls that say what an entity shows: its animation, its frame, its swing and its own zones.
#include "world/animation.hpp"
#include "world/reshaping.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

// The number, through the model, of a frame of the animation that it plays.
Result<int> frame_numbered(const detail::WorldData& world, std::uint32_t slot, int frame) {
  const detail::ModelData& model = world.model_of(slot);
  const model::TimedFrame& current = model.frames[world.entities[slot].frame];
  const int count = model.first_frames[current.animation + 1] - current.first;
  if (const Status status = world::check_count("frame", frame, count - 1); !status)
    return status.error();
  return current.first + frame;
}

}  // namespace

Status World::play(EntityId id, std::string_view animation) {
  return world::change_solo(*data_, "play", id, [&](const world::Entity& entity) -> Status {
    const Result<int> index = data_->models[entity.model].find_animation(animation);
    if (!index) return index.error();
    world::start_animation(*data_, id.slot, *index);
    return {};
  });
}

Status World::play(EntityId id, int animation) {
  return world::change_solo(*data_, "play", id, [&](world::Entity&) {
    const auto count = static_cast<int>(data_->model_of(id.slot).def.animations.size());
    Status status = world::check_count("animation", animation, count - 1);
    if (status) world::start_animation(*data_, id.slot, animation);
    return status;
  });
}

Status World::set_frame(EntityId id, int frame) {
  return world::change_solo(*data_, "set_frame", id, [&](world::Entity& entity) -> Status {
    const Result<int> number = frame_numbered(*data_, id.slot, frame);
    if (!number) return number.error();
    world::hold_frame(entity, *number);
    return {};
  });
}

Status World::seek(EntityId id, int frame, int ticks) {
  return world::change_solo(*data_, "seek", id, [&](world::Entity& entity) -> Status {
    const Result<int> number = frame_numbered(*data_, id.slot, frame);
    if (!number) return number.error();
    const int length = data_->model_of(id.slot).frames[*number].ticks;
    const int last = length == forever ? max_ticks : std::max(length - 1, 0);
    if (Status status = world::check_count("ticks", ticks, last); !status) return status;
    entity.flip_due = world::run_from(*data_, id.slot, *number, ticks);
    if (entity.flip_due) data_->entities.list_as_due(id.slot);
    return {};
  });
}

Status World::set_pause(EntityId id, int ticks) {
  return world::change_solo(*data_, "set_pause", id, [&](world::Entity& entity) {
    if (Status status = world::check_count("pause", ticks, max_ticks); !status) return status;
    combat::Details& details = data_->entities.edit_details(id.slot);
    details.owes_a_hold = ticks != 0 && (details.owes_a_hold || entity.pause == 0);
    entity.clock_details = details.owes_a_hold || details.ended_groups != 0;
    entity.pause = ticks;
    data_->timers_running = true;
    return Status{};
  });
}

Status World::new_swing(EntityId id) {
  return world::change_solo(*data_, "new_swing", id,
                            [&](world::Entity& entity) { entity.new_swing = true; });
}

Status World::set_zones(EntityId id, std::span<const Zone> zones) {
  return world::change_solo(*data_, "set_zones", id, [&](world::Entity&) -> Status {
    const detail::ModelData& model = data_->model_of(id.slot);
    if (zones.size() > max_zones) {
      return Error{ErrorCode::out_of_range, "an entity has at most 256 zones of its own"};
    }
    for (std::size_t i = 0; i < zones.size(); ++i) {
      const Status status = world::check_own_zone(zones[i], model);
      if (status) continue;
      return Error{status.error().code,
                   "zone " + std::to_string(i) + ": " + status.error().message};
    }
    if (Status status = world::check_reach(zones, data_->entities.reshaping_of(id.slot)); !status)
      return status;
    data_->set_own_zones(id.slot, zones);
    return {};
  });
}

}  // namespace hitspark
