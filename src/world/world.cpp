// The world as a whole: its stage, and the order of a step.
#include <hitspark/version.hpp>
#include <limits>

#include "world/animation.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;

void do_chores(WorldData& world) {
  if (!std::exchange(world.chores, false)) return;
  world::Entities& entities = world.entities;
  const std::size_t before = entities.count();
  entities.drop_removed();
  if (entities.count() != before) {
    world.roster.invalidate();
    world.crowds.erase_if(
        [&](const world::HandedCrowd& crowd) { return !entities.figures[crowd.slot].present; });
  }
  for (const std::uint32_t slot : entities.by_key()) {
    world::Figure& figure = entities.figures[slot];
    if (figure.flip_due) figure.facing = opposite(figure.facing);
    figure.flip_due = false;
    combat::Fighter& fighter = entities.fighters[slot];
    if (fighter.unreported_kill) world.reporter.report_kill(entities.id_of(slot), figure.position);
    fighter.unreported_kill = false;
  }
}

}  // namespace

const char* version() { return HITSPARK_VERSION; }

std::uint32_t simulation_version() { return 1; }

World::World() : World(WorldOptions{}) {}
World::World(const WorldOptions& options) : data_(std::make_unique<WorldData>(options)) {}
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

Result<ModelId> World::add(const Model& model) {
  world::Catalog& catalog = data_->catalog;
  if (catalog.models.size() == world::Catalog::most_models ||
      catalog.frames.size() + model.frame_count() > world::Catalog::most_frames) {
    return Error{ErrorCode::out_of_range, "the world has no room for another model"};
  }
  catalog.add(model, data_->rules.options.tick_rate);
  data_->rules.add(model.def());
  return ModelId{static_cast<std::uint32_t>(catalog.models.size())};
}

Result<Model> World::model(ModelId id) const {
  if (id.value - 1 >= data_->catalog.models.size()) return world::unknown_model();
  return data_->catalog.models[id.value - 1].model;
}

Status World::set_team_hits(int team, Teams hits) {
  if (team_bit(team) == 0) return world::unknown_team(team);
  data_->rules.team_hits[team] = hits;
  data_->roster.invalidate();
  return {};
}

Status World::set_walls(Fixed left, Fixed right) {
  constexpr Fixed nan = std::numeric_limits<double>::quiet_NaN();
  if (left == nan || right == nan) return Error{ErrorCode::out_of_range, "a wall is not a number"};
  if (left > right || left > max_position || right < -max_position) {
    return Error{ErrorCode::out_of_range, "the walls leave no room between them"};
  }
  const world::Walls none;
  data_->walls = {left < -max_position ? none.left : left.raw(),
                  right > max_position ? none.right : right.raw()};
  return {};
}

Status World::set_crowd(EntityId id, const Crowd& members) {
  WorldData& world = *data_;
  if (!world.entities.contains(id)) return world::id_error(world.entities, id);
  if (!world.entities.fighters[id.slot].crowd) {
    return Error{ErrorCode::invalid_argument, "the entity was not spawned as a crowd"};
  }
  if (!detect::is_usable(members, *world.model_of(id.slot).data))
    return detect::crowd_error(members);
  world.crowds.room_for(1);
  world::HandedCrowd* place = world.crowd_from(id.slot);
  if (place == world.crowds.end() || place->slot != id.slot) {
    world.crowds.push_back({});
    std::copy_backward(place, world.crowds.end() - 1, world.crowds.end());
  }
  *place = {id.slot, members};
  return {};
}

std::span<const Event> World::step() {
  WorldData& world = *data_;
  do_chores(world);
  world.roster.refresh();
  if (const world::Lineup pushers = world.roster.pushers(); pushers.count != 0) {
    world.pusher.push(world.finder,
                      world.roster.side(pushers, world.catalog.push_zones, false, Rules::standard),
                      world.walls);
  }
  world.zones.clear();
  if (world.records_zones) world::record_zones(world);

  world::age_memory(world);
  world::gather_contacts(world);
  world.resolver.resolve();
  const std::span<const Event> events =
      world.reporter.apply(world.resolver.outcomes(), world.resolver.destroyed());
  world.chores = world.reporter.changes().removed;
  if (world.reporter.changes().blasted) world.roster.invalidate();

  world::advance_all(world.catalog, world.entities);
  world.crowds.clear();
  ++world.tick;
  return events;
}

std::uint64_t World::tick() const { return data_->tick; }

void World::record_zones(bool on) { data_->records_zones = on; }

std::span<const PlacedZone> World::zones() const { return data_->zones; }

}  // namespace hitspark
