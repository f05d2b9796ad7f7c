#include "geometry/entry.hpp"

#include <cstdlib>

#include "geometry/convex.hpp"
#include "geometry/penetration.hpp"

namespace hitspark::geometry {
namespace {

constexpr Entry starts_inside{0, Feature::inside};

Entry entry_into_disc(Xy centre, std::int64_t radius, Xy motion) {
  const Xy start = -motion - centre;
  if (dot(start, motion) >= 0) return {};
  const Instant instant = first_in_disc(centre, radius, motion, {});
  if (instant == never) return {};
  return {instant, Feature::round_corner, shortened(start * last_instant + motion * instant)};
}

Entry entry_into_round(const Hull& offsets, Xy motion, const Preference& prefer) {
  Entry first;
  const auto offer = [&](const Entry& entry) {
    if (entry.instant != never && compare(entry, first, prefer) < 0) first = entry;
  };
  for (std::size_t i = 0; i < offsets.count; ++i) {
    const Xy edge = offsets.edge(i);
    offer(entry_into_disc(offsets.corners[i], offsets.radius, motion));
    if (cross(motion, edge) >= 0) continue;
    const StripTouch touch = first_in_strip(offsets.corners[i], edge, offsets.radius, motion, {});
    if (touch.on_top) offer({touch.instant, Feature::face, outward_of(edge)});
  }
  return first;
}

Entry entry_into_sharp(const Hull& offsets, Xy motion, const Preference& prefer) {
  Window window;
  if (!keep_in_core(window, offsets, motion) || window.end.part == 0) return {};
  Entry entry{window.begin.floor(), Feature::sharp_corner, -motion, window.begin};
  bool found = false;
  for (std::size_t i = 0; i < offsets.edge_count(); ++i) {
    const Xy outward = outward_of(offsets.edge(i));
    const Time crossing{dot(outward, -motion - offsets.corners[i]), -dot(outward, motion)};
    if (crossing.whole <= 0 || crossing < window.begin) continue;
    if (!found) entry.feature = Feature::face;
    if (found && !same_direction(outward, entry.outward)) entry.feature = Feature::sharp_corner;
    if (!found || prefer(outward, entry.outward)) entry.outward = outward;
    found = true;
  }
  return entry;
}

}  // namespace

Entry entry_into(const Hull& offsets, Xy motion, const Preference& prefer) {
  if (holds_strictly(offsets, -motion)) return starts_inside;
  return offsets.radius > 0 ? entry_into_round(offsets, motion, prefer)
                            : entry_into_sharp(offsets, motion, prefer);
}

// The path is reflected so that it runs right and down from the origin, which leaves one case.
Entry entry_into(const Area& core, std::int64_t radius, Xy motion, Facing facing) {
  const Xy way{motion.x < 0 ? -1 : 1, motion.y < 0 ? -1 : 1};
  const auto reflected = [&](Xy point) { return Xy{point.x * way.x, point.y * way.y}; };
  const Xy speed = reflected(motion);
  const Area ahead = area_between(reflected(core.low + motion), reflected(core.high + motion));
  const auto [near, far] = ahead.grown(radius);
  if (near.x > speed.x || near.y > speed.y || far.x <= 0 || far.y <= 0) return {};
  if ((speed.x == 0 && near.x == 0) || (speed.y == 0 && near.y == 0)) return {};
  if (holds_strictly(ahead, radius, {0, 0})) return starts_inside;

  const Xy sideways{-way.x, 0};
  const Xy upright{0, -way.y};
  Xy corner = ahead.nearest({0, 0});
  if (near.x >= 0 || near.y >= 0) {
    const std::int64_t later = near.y < 0 ? 1 : near.x < 0 ? -1 : cross(near, speed);
    const Time time = later > 0 ? Time{near.x, speed.x} : Time{near.y, speed.y};
    if (later == 0 && radius == 0) {
      return {time.floor(), Feature::sharp_corner,
              Preference{-motion, facing}(sideways, upright) ? sideways : upright, time};
    }
    // Where the path crosses the bounds, times `time.whole`.
    const Xy at = speed * time.part;
    const bool before =
        later > 0 ? at.y < ahead.low.y * time.whole : at.x < ahead.low.x * time.whole;
    const bool after =
        later > 0 ? at.y > ahead.high.y * time.whole : at.x > ahead.high.x * time.whole;
    const bool has_face = later > 0 ? ahead.low.y < ahead.high.y : ahead.low.x < ahead.high.x;
    if (has_face && !before && !after) {
      return {time.floor(), Feature::face, later > 0 ? sideways : upright,
              radius == 0 ? time : Time{0, 1}};
    }
    corner = before      ? ahead.low
             : later > 0 ? Xy{ahead.low.x, ahead.high.y}
                         : Xy{ahead.high.x, ahead.low.y};
  }
  return entry_into_disc(reflected(corner) - motion, radius, motion);
}

Lie lie_of(const Hull& offsets, Xy motion) {
  std::int64_t least = INT64_MAX;
  std::int64_t most = INT64_MIN;
  for (const Xy corner : offsets.points()) {
    least = std::min(least, cross(motion, corner));
    most = std::max(most, cross(motion, corner));
  }
  return lie_of(least, most, offsets.radius, motion);
}

void Junction::add(const Hull& offsets) {
  if (offsets.radius > 0) return;
  for (std::size_t i = 0; i < offsets.edge_count(); ++i) {
    const Xy edge = offsets.edge(i);
    const Xy start = -motion_ - offsets.corners[i];
    const std::int64_t along = dot(start, edge);
    const std::int64_t left = dot(edge, edge) - along;
    const std::int64_t speed = dot(motion_, edge);
    Window on_edge{{instant_, last_instant}, {instant_ + 1, last_instant}};
    if (!on_edge.keep(cross(start, edge), cross(motion_, edge)) ||
        !on_edge.keep(cross(edge, start), cross(edge, motion_)) || !on_edge.keep(along, speed) ||
        !on_edge.keep(left, -speed)) {
      continue;
    }
    if (Window at_end = on_edge; !at_end.keep(-left, speed)) add_ray(edge, outward_of(edge));
    if (Window at_start = on_edge; !at_start.keep(-along, -speed)) add_ray(-edge, outward_of(edge));
  }
}

void Junction::add_ray(Xy ray, Xy outward) {
  std::int64_t side = sign_of(cross(motion_, ray));
  if (side == 0) {
    if (dot(motion_, ray) > 0) return;
    side = -sign_of(cross(motion_, outward));
  }
  std::optional<Xy>& first = rays_[side > 0 ? 1 : 0];
  if (!first || side * cross(*first, ray) > 0) first = ray;
}

std::optional<Xy> Junction::outward(Facing facing) const {
  std::optional<Xy> best;
  for (const std::optional<Xy>& ray : rays_) {
    if (!ray || cross(motion_, *ray) == 0) continue;
    const Xy outward = outward_of(*ray) * -sign_of(cross(motion_, *ray));
    if (!best || Preference{-motion_, facing}(outward, *best)) best = outward;
  }
  return best;
}

}  // namespace hitspark::geometry
