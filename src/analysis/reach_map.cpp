#include <algorithm>
#include <map>

#include "analysis/moves.hpp"
#include "analysis/probe.hpp"
#include "formats/common/frames.hpp"
#include "scene/mover.hpp"

namespace hitspark::analysis {
namespace {

using formats::image::Rect;

constexpr std::int64_t fewest_points = 64;
/// A projectile is followed for about a screen's width.
constexpr Fixed longest_flight = 480;
constexpr int most_seconds_of_flight = 3;
/// Of a longer path, some are left out.
constexpr std::size_t most_places = 1024;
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
  return {attack.x - target.right(), attack.y - target.bottom(), attack.width + target.width + 1,
          attack.height + target.height + 1};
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

/// The window of an attacker that stands here.
Extent moved(const Extent& window, Vec at) {
  const auto shifted = [&](Rect rect, Fixed down) {
    return common(mapped_area,
                  {rect.x + at.x.to_int(), rect.y + down.to_int(), rect.width, rect.height});
  };
  return {around(shifted(window.side, at.y), shifted(window.side, at.y + at.z)),
          shifted(window.top, at.z)};
}

/// The points of a grid that cover a rectangle, counted in cells.
Rect in_cells(Rect rect, int cell) {
  if (rect.empty()) return {};
  return {rect.x / cell - 1, rect.y / cell - 1, rect.width / cell + 3, rect.height / cell + 3};
}

/// The attack zones of one frame, and the places that they pass through.
struct Strike {
  int frame = 0;  ///< Of the move.
  Model zones;
  Facing facing = Facing::right;
  std::vector<Vec> path{};
  Extent window{};  ///< From the origin.
};

class Mapper {
 public:
  Mapper(const Frame& target, WorldOptions options) : options_(options) {
    std::copy_if(
        target.zones.begin(), target.zones.end(), std::back_inserter(target_),
        [](const Zone& zone) { return zone.role == Role::body || zone.role == Role::guard; });
  }

  Status add(int move_frame, const Model& model, const Frame& frame, Facing facing,
             std::span<const Vec> path) {
    if (!formats::has_zone(frame, Role::attack)) return {};
    const Result<Model> zones = attacks_of(model, frame);
    if (!zones) return zones.error();
    Strike& strike = strikes_.emplace_back(Strike{move_frame, *zones, facing});
    strike.window = window_of(zones_of(strike), facing, target_);
    for (std::size_t i = 0; i < path.size(); i += path.size() / most_places + 1) {
      strike.path.push_back(path[i]);
    }
    return {};
  }

  Status add_flight(const scene::Firing& firing, const ModelDef& thrower) {
    const Result<Model> model = Model::create(scene::projectile_of(thrower, *firing.shot));
    if (!model) return model.error();
    const ModelDef& def = model->def();
    auto flight = scene::Playback::fired(firing, def, scene::default_animation(*model),
                                         def.tick_rate, Fixed());
    std::map<std::pair<const Frame*, Facing>, std::vector<Vec>> paths;
    bool expires = firing.shot->expires;
    for (int tick = 0; tick < most_seconds_of_flight * def.tick_rate; ++tick) {
      const Vec at = flight.position();
      if ((expires && flight.has_ended()) || at.x < -longest_flight || at.x > longest_flight) break;
      std::vector<Vec>& path =
          paths[{&def.animations[flight.animation()].frames[flight.frame()], flight.facing()}];
      if (path.empty() || path.back() != at) path.push_back(at);
      flight.end_tick();
      if (!flight.has_landed() || firing.shot->on_landing.empty()) continue;
      flight.stop();
      flight.play(*model->find_animation(firing.shot->on_landing));
      expires = true;
    }
    for (const auto& [shown, path] : paths) {
      if (Status status = add(firing.frame, *model, *shown.first, shown.second, path); !status) {
        return status;
      }
    }
    return {};
  }

  Result<ReachMap> map(int points) {
    const Result<Model> target = Model::from_zones(target_);
    if (!target) return target.error();
    ReachMap map;
    const std::map<int, Extent> windows = fit_grid(points, map.cell);
    for (const auto& [frame, window] : windows) {
      map.frames.push_back({frame, blank(window.side, map.cell), blank(window.top, map.cell)});
    }
    for (const Strike& strike : strikes_) {
      Result<Probe> probe = Probe::create(strike.zones, strike.facing, *target, options_);
      if (!probe) return probe.error();
      ReachMap::Frame& frame =
          map.frames[std::distance(windows.begin(), windows.find(strike.frame))];
      for (const Vec at : strike.path) {
        const Extent window = moved(strike.window, at);
        Status status =
            probe->paint(frame.side, in_cells(window.side, map.cell), map.cell, &Vec::y, at);
        if (status)
          status = probe->paint(frame.top, in_cells(window.top, map.cell), map.cell, &Vec::z, at);
        if (!status) return status.error();
      }
    }
    return map;
  }

 private:
  static const std::vector<Zone>& zones_of(const Strike& strike) {
    return strike.zones.def().animations[0].frames[0].zones;
  }

  static ReachMap::Area blank(Rect window, int cell) {
    // A window inside this one may round a cell further out.
    const Rect cells = in_cells(window, cell);
    const int spare = cells.empty() ? 0 : 1;
    const Rect all{cells.x, cells.y, cells.width + spare, cells.height + spare};
    return {all.x, all.y, all.width, all.height, std::vector<std::uint8_t>(all.area())};
  }

  /// Returns each frame's window, and raises `cell` until none has too many points.
  std::map<int, Extent> fit_grid(int points, int& cell) const {
    std::map<int, Extent> windows;
    for (const Strike& strike : strikes_) {
      Extent& all = windows[strike.frame];
      for (const Vec at : strike.path) {
        const Extent one = moved(strike.window, at);
        all = {around(all.side, one.side), around(all.top, one.top)};
      }
      // Every pair of zones may meet at every point, and the edges are tried again at each place.
      const std::size_t pairs = zones_of(strike).size() * target_.size();
      const auto cost = static_cast<std::int64_t>(std::max<std::size_t>(1, pairs / 8) *
                                                  (strike.path.size() / 32 + 1));
      const std::int64_t most = std::max(fewest_points, points / cost);
      while (std::max(in_cells(all.side, cell).area(), in_cells(all.top, cell).area()) > most)
        ++cell;
    }
    return windows;
  }

  WorldOptions options_;
  std::vector<Zone> target_;
  std::vector<Strike> strikes_;
};

}  // namespace

Result<ReachMap> reach_map(const Model& attacker, int animation, const Model& target,
                           std::optional<WorldOptions> world, int points) {
  const Pose idle = idle_pose(target);
  Status status = check_animation(attacker, animation);
  if (status) status = check_animation(target, idle.animation);
  if (!status) return status.error();

  const ModelDef& def = attacker.def();
  Mapper mapper(target.def().animations[idle.animation].frames[idle.frame.value_or(0)],
                world.value_or(WorldOptions{def.tick_rate, def.rules}));
  std::vector<scene::Firing> firings;
  const FrameData move = frame_data(attacker, animation, firings);
  for (const FrameData::Shown& shown : move.frames) {
    const Frame& frame = def.animations[animation].frames[shown.frame];
    if (status) status = mapper.add(shown.frame, attacker, frame, shown.facing, shown.path);
  }
  for (const scene::Firing& firing : firings) {
    if (status) status = mapper.add_flight(firing, def);
  }
  if (!status) return status.error();
  return mapper.map(points);
}

}  // namespace hitspark::analysis
