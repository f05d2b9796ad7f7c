// The failures that several calls share, and the log of those that a game ignored.
#include "world/world_data.hpp"

namespace hitspark {

Status detail::WorldData::fail(const char* call, Error error) const {
  Status status(std::move(error));
  Failure& failure = Access::data(status);
  failure.log = first_error;
  failure.call = call;
  return status;
}

std::optional<Error> World::first_error() const { return *data_->first_error; }

void World::clear_first_error() { data_->first_error->reset(); }

namespace world {

Error unknown_model() { return {ErrorCode::not_found, "the id names no model of this world"}; }

Error position_beyond_limit() {
  return {ErrorCode::out_of_range, "a position must be a number within 4000000 px of zero"};
}

Error step_is_open() {
  return {ErrorCode::wrong_half, "between begin_step and finish_step, a world can only be read"};
}

Error id_error(const Entities& entities, EntityId id) {
  if (entities.contains(id)) {
    return {ErrorCode::invalid_argument,
            "the entity is a crowd: its members take their place and frame from its arrays"};
  }
  return {ErrorCode::stale_id, id ? "the entity is gone" : "the id names no entity"};
}

Status check_count(const char* name, int value, int most) {
  if (value >= 0 && value <= most) return {};
  return Error{ErrorCode::out_of_range, std::string(name) + " is " + std::to_string(value) +
                                            ", and must be from 0 to " + std::to_string(most)};
}

Status check_team(int team) { return check_count("team", team, team_count - 1); }

}  // namespace world
}  // namespace hitspark
