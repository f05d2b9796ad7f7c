#include "analysis/probe.hpp"

#include <algorithm>

#include "analysis/moves.hpp"

namespace hitspark::analysis {
namespace {

/// Keeps what decides whether it connects. The rest would let one point's hit affect another's.
Attack harmless(const Attack& attack) {
  return {.name = attack.name,
          .categories = attack.categories,
          .ground = attack.ground,
          .counter = attack.counter,
          .unblockable = attack.unblockable};
}

}  // namespace

Result<Model> attacks_of(const Model& model, const Frame& frame) {
  std::vector<Zone> zones;
  std::vector<Attack> attacks;
  for (const Zone& zone : frame.zones) {
    const Attack* attack = model.attack_of(zone);
    if (attack == nullptr) continue;
    zones.push_back(zone);
    const auto same = [&](const Attack& known) { return known.name == attack->name; };
    if (std::none_of(attacks.begin(), attacks.end(), same)) attacks.push_back(harmless(*attack));
  }
  return Model::from_zones(std::move(zones), std::move(attacks));
}

Result<Probe> Probe::create(const Model& attacks, Facing facing, const Model& target,
                            WorldOptions options) {
  Result<World> world = World::create(options);
  if (!world) return world.error();
  const Result<EntityId> striker =
      world->spawn({.model = *world->add(attacks), .team = 1, .facing = facing});
  if (!striker) return striker.error();
  const Result<EntityId> targets =
      world->spawn({.model = *world->add(target), .team = 2, .crowd = true});
  if (!targets) return targets.error();
  return Probe(std::move(*world), *striker, *targets,
               options.rules == Rules::openbor3 ? openbor_stage : Vec{});
}

Status Probe::paint(ReachMap::Area& area, formats::image::Rect cells, int cell, Fixed Vec::*across,
                    Vec striker) {
  points_.clear();
  for (int row = cells.y; row < cells.bottom(); ++row) {
    std::uint8_t* struck = &area.struck[(row - area.top) * area.width + cells.x - area.left];
    for (int column = cells.x; column < cells.right(); ++column, ++struck) {
      if (*struck != 0) continue;
      Vec at{column * cell};
      at.*across = row * cell;
      points_.push_back({origin_ + at, column < 0 ? Facing::right : Facing::left, struck});
    }
  }
  if (points_.empty()) return {};
  const auto column = [&](Fixed Vec::*axis) {
    return Strided<Fixed>{&(points_[0].at.*axis), sizeof(Point)};
  };
  const Crowd crowd{.count = points_.size(),
                    .x = column(&Vec::x),
                    .y = column(&Vec::y),
                    .z = column(&Vec::z),
                    .facing = field(points_, &Point::facing)};
  if (Status status = world_.teleport(striker_, origin_ + striker); !status) return status;
  if (Status status = world_.play(striker_, 0); !status) return status;
  if (Status status = world_.set_crowd(targets_, crowd); !status) return status;
  for (const Event& event : world_.step()) {
    if (event.kind == EventKind::hit || event.kind == EventKind::block)
      *points_[event.target_member].struck = 1;
  }
  return {};
}

}  // namespace hitspark::analysis
