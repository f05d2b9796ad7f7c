// The calls that say where entities stand.
#include "world/animation.hpp"
#include "world/reshaping.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::Figure;

bool can_move(const world::Entities& entities, EntityId id, Vec position) {
  return entities.contains_solo(id) && geometry::within(position, max_position) &&
         (!entities.ever_swept || !entities.fighters[id.slot].is(State::swept) ||
          geometry::within(position - entities.figures[id.slot].start, max_reach));
}

Error move_error(const world::Entities& entities, EntityId id, Vec position) {
  if (!entities.contains_solo(id)) return world::id_error(entities, id);
  if (!geometry::within(position, max_position)) return world::position_beyond_limit();
  return {ErrorCode::out_of_range,
          "a swept entity moves at most 32000 px in a tick; to go further, teleport it"};
}

Status reshape(WorldData& world, EntityId id, Fixed world::Reshaping::*field, Fixed value) {
  if (!world.entities.contains_solo(id)) return world::id_error(world.entities, id);
  const world::Reshaping before = world.entities.reshaping_of(id.slot);
  world::Reshaping after = before;
  after.*field = value;
  if (Status status = world::check_reshaping(world.model_of(id.slot), after); !status)
    return status;
  world.entities.reshape(id.slot, after);
  if ((before == world::Reshaping{}) != (after == world::Reshaping{})) world.roster.invalidate();
  return {};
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
  Error error = can_move(world.entities, id, position)
                    ? Error{ErrorCode::out_of_range, "its model has no such frame"}
                    : move_error(world.entities, id, position);
  error.message = "member " + std::to_string(member) + ": " + error.message;
  return error;
}

Vec position_at(const detect::Positions& at, std::size_t i) {
  return {Fixed::from_raw(at.x[i]), Fixed::from_raw(at.y[i]), Fixed::from_raw(at.z[i])};
}

// How many rows of the chunk are sound, counting from the first.
std::size_t sound_rows(const WorldData& world, const EntityId* ids, const detect::Chunk& rows) {
  const std::span<const Figure> figures = world.entities.figures.view();
  const world::CatalogModel* models = world.catalog.models.data();
  std::size_t sound = 0;
  // A position beyond the limits has `no_pose`, whose frame no model has.
  for (; sound < rows.at.count && ids[sound].slot < figures.size(); ++sound) {
    const Figure& figure = figures[ids[sound].slot];
    if (figure.generation != ids[sound].generation || !figure.solo ||
        rows.poses[sound] / 2 >= models[figure.model].frame_count) {
      break;
    }
  }
  for (std::size_t i = 0; world.entities.ever_swept && i < sound; ++i) {
    if (!can_move(world.entities, ids[i], position_at(rows.at, i))) return i;
  }
  return sound;
}

void apply_rows(WorldData& world, const EntityId* ids, const detect::Chunk& rows, bool has_frames,
                bool has_facings) {
  Figure* figures = world.entities.figures.begin();
  const world::CatalogModel* models = world.catalog.models.data();
  const world::CatalogFrame* frames = world.catalog.frames.data();
  const detect::Positions at = rows.at;
  for (std::size_t i = 0; i < at.count; ++i) {
    Figure& figure = figures[ids[i].slot];
    const std::uint32_t pose = rows.poses[i];
    figure.position = position_at(at, i);
    if (has_facings) figure.facing = static_cast<Facing>(pose & 1);
    if (!has_frames) continue;
    const std::uint32_t frame = models[figure.model].first_frame + pose / 2;
    if (frames[frame].first != frames[figure.frame].first) figure.new_swing = true;
    world::hold_frame(figure, frame);
  }
}

}  // namespace

Status World::move(EntityId id, Vec position) {
  if (!can_move(data_->entities, id, position)) return move_error(data_->entities, id, position);
  data_->entities.figures[id.slot].position = position;
  return {};
}

Status World::teleport(EntityId id, Vec position) {
  if (!data_->entities.contains_solo(id) || !geometry::within(position, max_position)) {
    return move_error(data_->entities, id, position);
  }
  Figure& figure = data_->entities.figures[id.slot];
  figure.position = figure.start = position;
  return {};
}

Status World::set_facing(EntityId id, Facing facing) {
  if (!data_->entities.contains_solo(id)) return world::id_error(data_->entities, id);
  data_->entities.figures[id.slot].facing = facing == Facing::right ? facing : Facing::left;
  return {};
}

Status World::set_angle(EntityId id, Fixed angle) {
  return reshape(*data_, id, &world::Reshaping::angle, angle);
}

Status World::set_scale(EntityId id, Fixed scale) {
  return reshape(*data_, id, &world::Reshaping::scale, scale);
}

Status World::set_length(EntityId id, std::optional<Fixed> length) {
  return reshape(*data_, id, &world::Reshaping::length, length.value_or(detect::own_length));
}

Status World::update(std::span<const EntityId> ids, const Crowd& values) {
  if (Status status = check_columns(ids.size(), values); !status) return status;
  detect::Chunk& rows = data_->rows;
  const auto load = [&](std::size_t first) {
    rows.load(data_->finder.kernels(), detect::Side(values), max_frames, first,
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
  return {};
}

}  // namespace hitspark
