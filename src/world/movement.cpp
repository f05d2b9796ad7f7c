// The calls that say where entities stand.
#include "world/animation.hpp"
#include "world/reshaping.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::change_solo;
using world::Entity;

bool can_move(const Entity& entity, Vec position) {
  return geometry::within(position, max_position) &&
         (!entity.is(State::swept) || geometry::within(position - entity.start, max_reach));
}

Error move_error(Vec position) {
  if (!geometry::within(position, max_position)) return world::position_beyond_limit();
  return {ErrorCode::out_of_range,
          "a swept entity moves at most 32000 px in a tick; to go further, teleport it"};
}

Status reshape(WorldData& world, std::uint32_t slot, Fixed world::Reshaping::*field, Fixed value) {
  world::Reshaping reshaping = world.entities.reshaping_of(slot);
  reshaping.*field = value;
  Status status = world::check_reshaping(world.model_of(slot), world.own_zones_of(slot), reshaping);
  if (status) world.entities.reshape(slot, reshaping);
  return status;
}

Status check_columns(std::size_t count, const Crowd& values) {
  if (values.count != count) {
    return Error{ErrorCode::invalid_argument, "there must be one member for each id"};
  }
  if (count > 0 && !(detect::given(values.x) && detect::given(values.y))) {
    return Error{ErrorCode::invalid_argument, "an update needs an x and a y column"};
  }
  if (detect::is_swept(values) || detect::is_reshaped(values) || detect::given(values.key)) {
    return Error{ErrorCode::invalid_argument, "an update takes only x, y, z, frame and facing"};
  }
  return {};
}

Error update_error(const WorldData& world, EntityId id, Vec position, std::size_t member) {
  Error error{ErrorCode::out_of_range, "its model has no such frame"};
  if (!world.entities.contains_solo(id)) {
    error = world::id_error(world.entities, id);
  } else if (!can_move(world.entities[id.slot], position)) {
    error = move_error(position);
  }
  error.message = "member " + std::to_string(member) + ": " + error.message;
  return error;
}

Vec position_at(const detect::Positions& at, std::size_t i) {
  return {Fixed::from_raw(at.x[i]), Fixed::from_raw(at.y[i]), Fixed::from_raw(at.z[i])};
}

// How many rows of the chunk are sound, counting from the first.
std::size_t sound_rows(const WorldData& world, const EntityId* ids, const detect::Chunk& rows) {
  const std::uint32_t slots = world.entities.slots();
  const detail::ModelData* const* models = world.rules.models.data();
  for (std::size_t i = 0; i < rows.at.count; ++i) {
    if (ids[i].slot >= slots) return i;
    const Entity& entity = world.entities[ids[i].slot];
    // A position beyond the limits has `no_pose`, whose frame no model has.
    if (entity.generation != ids[i].generation || !entity.solo ||
        rows.poses[i] / 2 >= models[entity.model]->frame_count)
      return i;
    if (entity.is(State::swept) && !can_move(entity, position_at(rows.at, i))) return i;
  }
  return rows.at.count;
}

void apply_rows(WorldData& world, const EntityId* ids, const detect::Chunk& rows, bool has_frames,
                bool has_facings) {
  Entity* entities = &world.entities[0];
  const detail::ModelData* const* models = world.rules.models.data();
  const detect::Positions at = rows.at;
  for (std::size_t i = 0; i < at.count; ++i) {
    Entity& entity = entities[ids[i].slot];
    const std::uint32_t pose = rows.poses[i];
    entity.position = position_at(at, i);
    if (has_facings) entity.facing = static_cast<Facing>(pose & 1);
    if (!has_frames) continue;
    const detail::ModelData& model = *models[entity.model];
    if (model.def.animations.size() > 1 &&
        model.frames[pose / 2].first != model.frames[entity.frame].first) {
      entity.new_swing = true;
    }
    world::hold_frame(entity, pose / 2);
  }
}

}  // namespace

Status World::move(EntityId id, Vec position) {
  return change_solo(*data_, "move", id, [&](Entity& entity) -> Status {
    if (!can_move(entity, position)) return move_error(position);
    entity.position = position;
    return {};
  });
}

Status World::teleport(EntityId id, Vec position) {
  return change_solo(*data_, "teleport", id, [&](Entity& entity) -> Status {
    if (!geometry::within(position, max_position)) return move_error(position);
    entity.position = entity.start = position;
    entity.has_trail = false;
    return {};
  });
}

Status World::set_facing(EntityId id, Facing facing) {
  return change_solo(*data_, "set_facing", id, [&](Entity& entity) {
    entity.facing = facing == Facing::right ? facing : Facing::left;
  });
}

Status World::set_angle(EntityId id, Fixed angle) {
  return change_solo(*data_, "set_angle", id, [&](Entity&) {
    return reshape(*data_, id.slot, &world::Reshaping::angle, angle);
  });
}

Status World::set_scale(EntityId id, Fixed scale) {
  return change_solo(*data_, "set_scale", id, [&](Entity&) {
    return reshape(*data_, id.slot, &world::Reshaping::scale, scale);
  });
}

Status World::set_length(EntityId id, std::optional<Fixed> length) {
  return change_solo(*data_, "set_length", id, [&](Entity&) -> Status {
    const std::span<const Zone> own = data_->own_zones_of(id.slot);
    const bool stretches =
        data_->model_of(id.slot).stretches ||
        std::any_of(own.begin(), own.end(), [](const Zone& zone) { return zone.stretches; });
    if (length && *length >= 0 && *length <= geometry::max_number && !stretches) {
      return Error{ErrorCode::invalid_argument, "the model has no zone that stretches"};
    }
    return reshape(*data_, id.slot, &world::Reshaping::length, length.value_or(detect::own_length));
  });
}

Status World::update(std::span<const EntityId> ids, const Crowd& values) {
  return world::change(*data_, "update", [&]() -> Status {
    if (Status status = check_columns(ids.size(), values); !status) return status;
    detect::Chunk& rows = data_->rows;
    const auto load = [&](std::size_t first) {
      rows.load(data_->kernels, detect::Side(values), max_frames, first,
                std::min(detect::chunk_size, ids.size() - first));
    };
    // All are checked before any moves, so that a failure changes nothing.
    for (std::size_t first = 0; first < ids.size(); first += detect::chunk_size) {
      load(first);
      const std::size_t sound = sound_rows(*data_, &ids[first], rows);
      if (sound == rows.at.count) continue;
      return update_error(*data_, ids[first + sound], position_at(rows.at, sound), first + sound);
    }
    for (std::size_t first = 0; first < ids.size(); first += detect::chunk_size) {
      if (ids.size() > detect::chunk_size) load(first);
      apply_rows(*data_, &ids[first], rows, detect::given(values.frame),
                 detect::given(values.facing));
    }
    data_->index.note_changes(ids);
    return {};
  });
}

}  // namespace hitspark
