#include "view/reach_map.hpp"

#include <algorithm>

#include "view/drawings.hpp"

namespace hitspark::cli::viewer {
namespace {

using formats::image::Rect;
using formats::image::Stencil;

/// Points tried for a whole model, and the most and the fewest for one map.
constexpr std::int64_t points_per_model = 12'000'000;
constexpr std::int64_t most_points = 160'000;
constexpr std::int64_t fewest_points = 64;
/// Some games park a box far off the stage, which would make the grid needlessly coarse.
constexpr Rect mapped_area{-2000, -2000, 4001, 4001};

/// Whole pixels around some zones, seen from the side and from above.
struct Extent {
  Rect side{};
  Rect top{};
};

Extent extent_of(const Zone& zone, Facing facing) {
  const Box box = place(zone.shape, {.facing = facing})->bounds();
  const auto padded = [](Fixed left, Fixed top, Fixed right, Fixed bottom) {
    return Rect{left.to_int() - 1, top.to_int() - 1, right.to_int() - left.to_int() + 2,
                bottom.to_int() - top.to_int() + 2};
  };
  // Under OpenBOR 3.0's rules, the middle of a zone's depth moves it along y.
  const Fixed middle = (zone.depth.back + zone.depth.front) / 2;
  return {around(padded(box.left, box.top, box.right, box.bottom),
                 padded(box.left, box.top + middle, box.right, box.bottom + middle)),
          padded(box.left, zone.depth.back, box.right, zone.depth.front)};
}

/// The positions at which `target` could touch `attack`.
Rect window(Rect attack, Rect target) {
  if (target.empty()) return {};
  return common(mapped_area, {attack.x - target.right(), attack.y - target.bottom(),
                              attack.width + target.width + 1, attack.height + target.height + 1});
}

Extent window_of(std::span<const Zone> attacks, Facing facing, std::span<const Zone> targets) {
  Extent body;
  for (const Zone& zone : targets) {
    for (const Facing way : {Facing::right, Facing::left}) {
      const Extent one = extent_of(zone, way);
      body = {around(body.side, one.side), around(body.top, one.top)};
    }
  }
  Extent all;
  for (const Zone& zone : attacks) {
    const Extent one = extent_of(zone, facing);
    all = {around(all.side, window(one.side, body.side)),
           around(all.top, window(one.top, body.top))};
  }
  return all;
}

/// The points of a grid that cover a rectangle, counted in cells.
Rect in_cells(Rect rect, int cell) {
  if (rect.empty()) return {};
  return {rect.x / cell - 1, rect.y / cell - 1, rect.width / cell + 3, rect.height / cell + 3};
}

/// Keeps what decides whether it connects. The rest would let one point's hit affect another's.
Attack harmless(const Attack& attack) {
  return {.name = attack.name,
          .categories = attack.categories,
          .ground = attack.ground,
          .counter = attack.counter,
          .unblockable = attack.unblockable};
}

/// An attacker that holds one frame, and a crowd of targets.
class Probe {
 public:
  static Result<Probe> create(const Model& attacker, Facing facing, const Model& target,
                              WorldOptions options) {
    Result<World> world = World::create(options);
    if (!world) return world.error();
    const Result<EntityId> striker =
        world->spawn({.model = *world->add(attacker), .team = 1, .facing = facing});
    if (!striker) return striker.error();
    const Result<EntityId> targets =
        world->spawn({.model = *world->add(target), .team = 2, .crowd = true});
    if (!targets) return targets.error();
    return Probe(std::move(*world), *targets);
  }

  /// `across` is the coordinate that the grid's rows run through: y or z.
  Result<std::string> map(Rect cells, int cell, Fixed Vec::*across) {
    struct Point {
      Vec at;
      Facing facing;
    };
    std::vector<Point> points;
    for (int row = cells.y; row < cells.bottom(); ++row) {
      for (int column = cells.x; column < cells.right(); ++column) {
        points.push_back({{column * cell}, column < 0 ? Facing::right : Facing::left});
        points.back().at.*across = row * cell;
      }
    }
    Stencil struck{cells, std::vector<std::uint8_t>(points.size())};
    if (points.empty()) return rectangles_of(struck).str();
    const auto column = [&](Fixed Vec::*axis) {
      return Strided<Fixed>{&(points[0].at.*axis), sizeof(Point)};
    };
    const Crowd crowd{.count = points.size(),
                      .x = column(&Vec::x),
                      .y = column(&Vec::y),
                      .z = column(&Vec::z),
                      .facing = field(points, &Point::facing)};
    if (const Status status = world_.set_crowd(targets_, crowd); !status) return status.error();
    for (const Event& event : world_.step()) {
      if (event.kind == EventKind::hit || event.kind == EventKind::block)
        struck.painted[event.target_member] = 1;
    }
    return rectangles_of(struck).str();
  }

 private:
  Probe(World world, EntityId targets) : world_(std::move(world)), targets_(targets) {}

  World world_;
  EntityId targets_;
};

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

}  // namespace

ReachMapper::ReachMapper(const Model& attacker, const Frame& target, WorldOptions options,
                         std::size_t strikes)
    : attacker_(attacker),
      options_(options),
      points_per_strike_(std::clamp(
          points_per_model / std::max<std::int64_t>(1, static_cast<std::int64_t>(strikes)),
          fewest_points, most_points)) {
  std::copy_if(
      target.zones.begin(), target.zones.end(), std::back_inserter(target_),
      [](const Zone& zone) { return zone.role == Role::body || zone.role == Role::guard; });
}

Result<ReachMapper::Maps> ReachMapper::map(std::span<const Strike> strikes) const {
  const Result<Model> target = Model::from_zones(target_);
  if (!target) return target.error();
  Maps maps;
  std::vector<std::pair<Model, Extent>> probes;
  for (const Strike& strike : strikes) {
    const Result<Model> attacks = attacks_of(attacker_, *strike.frame);
    if (!attacks) return attacks.error();
    const std::vector<Zone>& zones = attacks->def().animations[0].frames[0].zones;
    const Extent area = window_of(zones, strike.facing, target_);
    // Every pair of zones may meet at every point.
    const auto pairs = static_cast<std::int64_t>(zones.size() * target_.size());
    const std::int64_t points =
        std::max(fewest_points, points_per_strike_ / std::max<std::int64_t>(1, pairs / 8));
    while (std::max(in_cells(area.side, maps.cell).area(), in_cells(area.top, maps.cell).area()) >
           points)
      ++maps.cell;
    probes.emplace_back(*attacks, area);
  }
  for (std::size_t i = 0; i < strikes.size(); ++i) {
    const auto& [attacks, area] = probes[i];
    Result<Probe> probe = Probe::create(attacks, strikes[i].facing, *target, options_);
    if (!probe) return probe.error();
    const Result<std::string> side = probe->map(in_cells(area.side, maps.cell), maps.cell, &Vec::y);
    const Result<std::string> top = probe->map(in_cells(area.top, maps.cell), maps.cell, &Vec::z);
    if (!side || !top) return side ? top.error() : side.error();
    maps.strikes.push_back(JsonObject().raw("side", *side).raw("top", *top).str());
  }
  return maps;
}

}  // namespace hitspark::cli::viewer
