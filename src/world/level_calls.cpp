// The calls on a world's level.
#include "world/world_data.hpp"

namespace hitspark {
namespace {

Error no_level() { return {ErrorCode::not_found, "the world has no level"}; }

}  // namespace

Status World::set_level(const std::optional<Level>& level) {
  return world::change(*data_, "set_level", [&] {
    data_->level.reset();
    if (level) data_->level.emplace(*level);
  });
}

std::optional<Level> World::level() const {
  return data_->level ? std::optional(data_->level->level()) : std::nullopt;
}

Tile World::tile(int column, int row) const {
  return data_->level ? data_->level->tile(column, row) : Tile{0};
}

Status World::set_tile(int column, int row, Tile tile) {
  return world::change(*data_, "set_tile", [&]() -> Status {
    return data_->level ? data_->level->set_tile(column, row, tile) : no_level();
  });
}

Result<std::size_t> World::carve(const Collider& shape, Categories solids) {
  if (data_->proposing) return world::step_is_open();
  if (!data_->level) return no_level();
  return data_->level->carve(shape, solids);
}

}  // namespace hitspark
