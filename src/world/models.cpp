// A world's models: adding them, and replacing them under their entities.
#include "world/animation.hpp"
#include "world/reshaping.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::ModelData;
using detail::WorldData;
using world::Entity;

constexpr std::size_t most_models = 65'535;

// The index of the animation with the same name, or -1.
int same_animation(const ModelData& old, int animation, const ModelData& fresh) {
  const auto found = fresh.animations.find(old.def.animations[animation].name);
  return found != fresh.animations.end() ? found->second : -1;
}

Status check_can_serve(const WorldData& world, std::uint32_t slot, const ModelData& fresh) {
  const Entity& entity = world.entities[slot];
  const ModelData& old = world.model_of(slot);
  if (entity.is_crowd()) {
    if (fresh.frames.empty())
      return Error{ErrorCode::invalid_argument, "the model has no animation"};
    if ((fresh.uses & model::uses::pushing) != 0) {
      return Error{ErrorCode::unsupported, "a crowd's model cannot have a push zone"};
    }
    const Crowd* members = world.crowds.find(slot);
    return members == nullptr || detect::is_usable(*members, fresh) ? Status{}
                                                                    : detect::crowd_error(*members);
  }
  const int animation = old.frames[entity.frame].animation;
  if (same_animation(old, animation, fresh) < 0) {
    return Error{ErrorCode::not_found, "it plays \"" + old.def.animations[animation].name +
                                           "\", and the new model has no animation of that name"};
  }
  const std::span<const Zone> own = world.own_zones_of(slot);
  for (const Zone& zone : own) {
    if (Status status = world::check_own_zone(zone, fresh); !status) return status;
  }
  return world::check_reshaping(fresh, own, world.entities.reshaping_of(slot));
}

// The world has the fresh model already.
void carry_over(WorldData& world, std::uint32_t slot, const ModelData& old) {
  Entity& entity = world.entities[slot];
  const ModelData& fresh = world.model_of(slot);
  const model::TimedFrame& before = old.frames[entity.frame];
  const int animation = std::max(same_animation(old, before.animation, fresh), 0);
  const int frame = std::min(fresh.first_frames[animation] + entity.frame - before.first,
                             fresh.first_frames[animation + 1] - 1);
  // A frame that has become too short ends with the next step.
  const std::int64_t duration = std::int64_t{fresh.frames[frame].ticks} * world.rules.tick_rate;
  const std::int64_t elapsed =
      entity.finished ? duration
                      : std::int64_t{entity.elapsed} * fresh.def.tick_rate / old.def.tick_rate;
  entity.frame = static_cast<std::uint16_t>(frame);
  entity.finished =
      entity.finished && duration >= 0 && fresh.frames[frame].next == model::TimedFrame::last;
  entity.elapsed =
      entity.finished
          ? 0
          : static_cast<std::int32_t>(std::max<std::int64_t>(std::min(elapsed, duration - 1), 0));

  if (world.entities.details(slot).worn > fresh.def.knockdown_resistance) {
    world.entities.edit_details(slot).worn = fresh.def.knockdown_resistance;
  }
  if (entity.has_own_zones) world.own_zones[slot].bind(fresh);
  world.update_uses(slot);
}

// The swings of members name their animations by number.
template <typename Item>
void renumber_animations(const WorldData& world, base::Buffer<Item>& items, std::uint16_t model,
                         const ModelData& old) {
  for (Item& item : items) {
    const Entity& attacker = world.entities[combat::slot_named(item.attacker)];
    if (item.animation == combat::any_animation || !attacker.present || attacker.model != model)
      continue;
    const bool known = item.animation <= old.def.animations.size();
    item.animation = static_cast<std::uint16_t>(
        known ? same_animation(old, item.animation - 1, *world.rules.models[model]) + 1 : 0);
  }
}

}  // namespace

Result<ModelId> World::add(const Model& model) {
  WorldData& world = *data_;
  if (world.proposing) return world::step_is_open();
  if (world.models.size() == most_models) {
    return Error{ErrorCode::out_of_range, "the world has no room for another model"};
  }
  world.models.push_back(model);
  world.rules.models.push_back(&model::data_of(model));
  return ModelId{static_cast<std::uint32_t>(world.models.size())};
}

Result<Model> World::model(ModelId id) const {
  if (id.value - 1 >= data_->models.size()) return world::unknown_model();
  return data_->models[id.value - 1];
}

Status World::replace(ModelId id, const Model& model) {
  WorldData& world = *data_;
  return world::change(world, "replace", [&]() -> Status {
    if (id.value - 1 >= world.models.size()) return world::unknown_model();
    const auto index = static_cast<std::uint16_t>(id.value - 1);
    const ModelData& old = *world.rules.models[index];
    const ModelData& fresh = model::data_of(model);
    if (&old == &fresh) return {};
    for (const std::uint32_t slot : world.entities.by_key()) {
      if (world.entities[slot].model != index) continue;
      const Status status = check_can_serve(world, slot, fresh);
      if (status) continue;
      return Error{status.error().code, "the entity with key " +
                                            std::to_string(world.entities[slot].key) + ": " +
                                            status.error().message};
    }
    world.retired.push_back(std::exchange(world.models[index], model));
    world.rules.models[index] = &fresh;
    for (const std::uint32_t slot : world.entities.by_key()) {
      if (world.entities[slot].model == index) carry_over(world, slot, old);
    }
    renumber_animations(world, world.memory.swings.items, index, old);
    renumber_animations(world, world.memory.marks.items, index, old);
    world.index.discard();
    return {};
  });
}

}  // namespace hitspark
