// The world as a whole: its options, its team table, its walls and its crowds.
#include <hitspark/version.hpp>
#include <limits>

#include "world/world_data.hpp"

namespace hitspark {

const char* version() { return HITSPARK_VERSION; }

std::uint32_t simulation_version() { return 2; }

World::World() : World(WorldOptions{}) {}
World::World(const WorldOptions& options) : data_(std::make_unique<detail::WorldData>(options)) {}
World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

Result<World> World::create(const WorldOptions& options) {
  if (options.tick_rate < 1 || options.tick_rate > max_tick_rate) {
    return Error{ErrorCode::out_of_range,
                 "tick_rate must be from 1 to " + std::to_string(max_tick_rate)};
  }
  if (options.rules > Rules::openbor4) return Error{ErrorCode::invalid_argument, "unknown rules"};
  return World(options);
}

Status World::set_team_hits(int team, Teams hits) {
  return world::change(*data_, "set_team_hits", [&] {
    Status status = world::check_team(team);
    if (status) data_->rules.team_hits[team] = hits;
    return status;
  });
}

Status World::set_walls(Fixed left, Fixed right) {
  return world::change(*data_, "set_walls", [&]() -> Status {
    constexpr Fixed nan = std::numeric_limits<double>::quiet_NaN();
    if (left == nan || right == nan)
      return Error{ErrorCode::out_of_range, "a wall is not a number"};
    if (left > right || left > max_position || right < -max_position) {
      return Error{ErrorCode::out_of_range, "the walls leave no room between them"};
    }
    const world::Walls none;
    data_->walls = {left < -max_position ? none.left : left.raw(),
                    right > max_position ? none.right : right.raw()};
    return {};
  });
}

Status World::set_crowd(EntityId id, const Crowd& members) {
  return world::change_entity(*data_, "set_crowd", id, [&](const world::Entity& entity) -> Status {
    if (entity.solo)
      return Error{ErrorCode::invalid_argument, "the entity was not spawned as a crowd"};
    if (!detect::is_usable(members, data_->model_of(id.slot))) return detect::crowd_error(members);
    // A step numbers every entity and member in 32 bits.
    if (data_->crowds.member_count() + members.count > 250 * std::uint64_t{max_members}) {
      return Error{ErrorCode::out_of_range,
                   "the crowds of one step hold at most 4000000000 members"};
    }
    data_->crowds.set(id.slot, members);
    return {};
  });
}

std::uint64_t World::tick() const { return data_->tick; }

void World::record_normals(bool on) { data_->records_normals = on; }

void World::record_zones(bool on) { data_->records_zones = on; }

std::span<const PlacedZone> World::zones() const { return data_->zones; }

}  // namespace hitspark
