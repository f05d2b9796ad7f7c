// The calls that say where entities stand.
#include "world/animation.hpp"
#include "world/reshaping.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::Figure;

// Nothing here can overflow: the position and the start of the path are both near the limits.
Vec motion_to(const Figure& figure, Vec position) {
  const auto along = [](Fixed to, Fixed at, Fixed so_far) {
    return Fixed::from_raw(to.raw() - (at.raw() - so_far.raw()));
  };
  return {along(position.x, figure.position.x, figure.motion.x),
          along(position.y, figure.position.y, figure.motion.y),
          along(position.z, figure.position.z, figure.motion.z)};
}

bool can_move(const world::Entities& entities, EntityId id, Vec position) {
  return entities.contains_solo(id) && geometry::within(position, max_position) &&
         (geometry::within(motion_to(entities.figures[id.slot], position), max_reach) ||
          !entities.fighters[id.slot].is(State::swept));
}

Error move_error(const world::Entities& entities, EntityId id, Vec position) {
  if (!entities.contains_solo(id)) return world::id_error(entities, id);
  if (!geometry::within(position, max_position)) return world::position_beyond_limit();
  return {ErrorCode::out_of_range,
          "a swept entity moves at most 32000 px in a tick; to go further, teleport it"};
}

void move_figure(Figure& figure, Vec position) {
  const Vec motion = motion_to(figure, position);
  figure.motion = geometry::within(motion, max_reach) ? motion : Vec{};
  figure.position = position;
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

// A chunk of the columns given to `update`.
struct Rows {
  const std::int32_t* x;
  const std::int32_t* y;
  const std::int32_t* z;
  std::int32_t numbers[3][detect::chunk_size];
  std::uint32_t frames[detect::chunk_size];
  std::uint32_t facings[detect::chunk_size];

  void load(const detect::Kernels& kernels, const Crowd& values, std::size_t first,
            std::size_t count) {
    const detect::Side side(values);
    x = detect::load(kernels, side, values.x, first, count, numbers[0]);
    y = detect::load(kernels, side, values.y, first, count, numbers[1]);
    z = detect::load(kernels, side, values.z, first, count, numbers[2]);
    if (detect::given(values.frame)) detect::load(side, values.frame, first, count, frames);
    if (detect::given(values.facing)) detect::load(side, values.facing, first, count, facings);
  }

  [[nodiscard]] Vec position(std::size_t i) const {
    return {Fixed::from_raw(x[i]), Fixed::from_raw(y[i]), Fixed::from_raw(z[i])};
  }
};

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

Status check_rows(const WorldData& world, std::span<const EntityId> ids, const Rows& rows,
                  bool has_frames, std::size_t first) {
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const bool moves = can_move(world.entities, ids[i], rows.position(i));
    if (moves && (!has_frames || rows.frames[i] < world.model_of(ids[i].slot).frame_count))
      continue;
    Error error = moves ? Error{ErrorCode::out_of_range, "its model has no such frame"}
                        : move_error(world.entities, ids[i], rows.position(i));
    error.message = "member " + std::to_string(first + i) + ": " + error.message;
    return error;
  }
  return {};
}

void apply_rows(WorldData& world, std::span<const EntityId> ids, const Rows& rows, bool has_frames,
                bool has_facings) {
  Figure* figures = world.entities.figures.begin();
  const world::CatalogModel* models = world.catalog.models.data();
  const world::CatalogFrame* frames = world.catalog.frames.data();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    Figure& figure = figures[ids[i].slot];
    move_figure(figure, rows.position(i));
    if (has_facings) figure.facing = rows.facings[i] == 0 ? Facing::right : Facing::left;
    if (!has_frames) continue;
    const std::uint32_t frame = models[figure.model].first_frame + rows.frames[i];
    if (frames[frame].first != frames[figure.frame].first) figure.new_swing = true;
    world::hold_frame(figure, frame);
  }
}

}  // namespace

Status World::move(EntityId id, Vec position) {
  if (!can_move(data_->entities, id, position)) return move_error(data_->entities, id, position);
  move_figure(data_->entities.figures[id.slot], position);
  return {};
}

Status World::teleport(EntityId id, Vec position) {
  if (!data_->entities.contains_solo(id) || !geometry::within(position, max_position)) {
    return move_error(data_->entities, id, position);
  }
  Figure& figure = data_->entities.figures[id.slot];
  figure.position = position;
  figure.motion = {};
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
  const bool has_frames = detect::given(values.frame);
  Rows rows;
  const auto load = [&](std::size_t first) {
    const std::size_t count = std::min(detect::chunk_size, ids.size() - first);
    rows.load(data_->finder.kernels(), values, first, count);
    return ids.subspan(first, count);
  };
  // All are checked before any moves, so that a failure changes nothing.
  for (std::size_t first = 0; first < ids.size(); first += detect::chunk_size) {
    if (Status status = check_rows(*data_, load(first), rows, has_frames, first); !status) {
      return status;
    }
  }
  for (std::size_t first = 0; first < ids.size(); first += detect::chunk_size) {
    const bool loaded = ids.size() <= detect::chunk_size;
    apply_rows(*data_, loaded ? ids : load(first), rows, has_frames, detect::given(values.facing));
  }
  return {};
}

}  // namespace hitspark
