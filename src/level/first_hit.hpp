// The first solid that a path runs into.
//
// To touch is not yet to hit: a path must cut into a solid, so one that slides along a floor meets
// none of its tiles. A path with no width could then slip along a seam, and is also stopped where
// it touches solids on both sides at once.
#pragma once

#include <optional>
#include <tuple>

#include "base/hints.hpp"
#include "geometry/convex.hpp"
#include "geometry/entry.hpp"
#include "level/way_out.hpp"

namespace hitspark::level {

using geometry::Entry;
using geometry::Feature;
using geometry::Lie;

struct Hit {
  Entry entry;
  Xy point{0, 0};
  PlacedPart placed;

  explicit operator bool() const { return entry.instant != geometry::never; }

  HITSPARK_INLINE void describe(SolidHit& hit) const {
    hit.time = geometry::public_time(entry.instant);
    hit.point = {geometry::fixed(point.x), geometry::fixed(point.y)};
    hit.normal = geometry::unit_normal(entry.outward);
    hit.tile = placed.tile;
    hit.column = placed.column;
    hit.row = placed.row;
    hit.solid = placed.part->solid;
    hit.categories = placed.part->categories;
    hit.user = placed.part->user;
  }

  [[nodiscard]] HITSPARK_INLINE SolidHit described() const {
    SolidHit hit;
    describe(hit);
    return hit;
  }
};

/// Where a mover touches a solid, or all but touches it.
inline Xy point_of(const Mover& mover, const PlacedPart& placed) {
  if (placed.part->upright() && placed.part->radius == 0 && mover.upright()) {
    return placed.core().nearest(mover.core.centre());
  }
  if (mover.convex()) return meeting_point(mover.hull(), placed.hull());
  return meeting_point(placed.part->hull(placed.offset - mover.shift),
                       geometry::view_of(*std::get_if<Mask>(mover.shape))) +
         mover.shift;
}

/// The mover stands at the end of its path. The normal of a Hit is not yet settled: see
/// `first_hit`.
template <typename Solids>
class HitSearch {
 public:
  HitSearch(const Solids& solids, const Mover& mover, Xy motion)
      : solids_(solids), mover_(mover), motion_(motion) {}

  Hit find() {
    if (solids_.find_simply(mover_, motion_, best_)) return best_;
    if (motion_ == Xy{0, 0}) {
      for_each_overlap(solids_, mover_, [&](const PlacedPart& placed, const auto& /*measure*/) {
        if (!placed.part->one_way) offer({0, Feature::inside}, placed);
      });
      return best_;
    }
    solids_.for_each(mover_, motion_, best_.entry.instant,
                     [&](const PlacedPart& placed) { try_part(placed); });
    if (touched_left_ && touched_right_ && has_no_width()) try_seams();
    return best_;
  }

 private:
  void try_part(const PlacedPart& placed) {
    if (shared(path_bounds_, placed.bounds()).empty()) return;
    if (!mover_.upright() || !placed.part->upright() || placed.part->one_way)
      return try_hulls(placed);
    const Area core = touching_offsets(mover_.core, placed.core());
    const std::int64_t radius = mover_.radius + placed.part->radius;
    if (note(lie_of(core, radius, motion_)))
      offer(entry_into(core, radius, motion_, mover_.facing), placed);
  }

  HITSPARK_NOINLINE void try_hulls(const PlacedPart& placed) {
    mover_.for_each_hull(swept(placed.bounds(), -motion_), [&](const Hull& hull) {
      const Hull offsets = touching_offsets(hull, placed.hull());
      const Lie lie = lie_of(offsets, motion_);
      const bool one_way = placed.part->one_way;
      if (one_way ? lie == Lie::off || (lie != Lie::cut && !has_no_width()) : !note(lie)) return;
      const Preference prefer{one_way ? Xy{0, -1} : -motion_, mover_.facing};
      const Entry entry = entry_into(offsets, motion_, prefer);
      if (!one_way || lands_on(entry, placed)) offer(entry, placed);
    });
  }

  // Whether the path cuts it.
  bool note(Lie lie) {
    touched_left_ = touched_left_ || lie == Lie::touches_left;
    touched_right_ = touched_right_ || lie == Lie::touches_right;
    return lie == Lie::cut;
  }

  // A round shape lands on a corner only from well above, and not while it is passing through the
  // platform that the corner belongs to.
  [[nodiscard]] bool lands_on(const Entry& entry, const PlacedPart& platform) const {
    if (entry.outward.y >= 0) return false;
    if (entry.feature != Feature::round_corner) return true;
    bool lands = motion_.y >= 0 && std::abs(entry.outward.x) <= -entry.outward.y;
    for_each_overlap(
        solids_, mover_.moved(-motion_), [&](const PlacedPart& other, const auto& /*measure*/) {
          lands =
              lands && (!other.part->one_way || shared(other.bounds(), platform.bounds()).empty());
        });
    return lands;
  }

  [[nodiscard]] bool has_no_width() const {
    return !mover_.has_area() && cross(mover_.hull().edge(0), motion_) == 0;
  }

  // When the path touches a solid that lies on one side of it, in parts of `dot(motion, motion)`.
  [[nodiscard]] std::optional<Area> stretch_beside(const PlacedPart& placed, Lie side) const {
    if (placed.part->one_way || shared(path_bounds_, placed.bounds()).empty()) return std::nullopt;
    const Hull offsets = touching_offsets(mover_.hull(), placed.hull());
    if (lie_of(offsets, motion_) != side) return std::nullopt;
    const std::int64_t toward_path = side == Lie::touches_left ? 1 : -1;
    std::int64_t nearest = INT64_MIN;
    Area stretch = geometry::nowhere;
    for (const Xy corner : offsets.points()) {
      const std::int64_t across = toward_path * cross(motion_, corner);
      if (across > nearest) stretch = geometry::nowhere;
      nearest = std::max(nearest, across);
      if (across == nearest) stretch.include({dot(corner + motion_, motion_), 0});
    }
    return stretch;
  }

  HITSPARK_NOINLINE void try_seams() {
    const std::int64_t whole = dot(motion_, motion_);
    const auto time_at = [&](std::int64_t part) {
      return geometry::Time{std::clamp<std::int64_t>(part, 0, whole), whole};
    };
    solids_.for_each(mover_, motion_, best_.entry.instant, [&](const PlacedPart& left) {
      const std::optional<Area> beside = stretch_beside(left, Lie::touches_left);
      if (!beside) return;
      const Xy from = geometry::offset_at(motion_, time_at(beside->low.x).floor());
      const Xy to = geometry::offset_at(motion_, time_at(beside->high.x).floor());
      Mover passing = mover_.moved(to);
      passing.radius = 2;
      solids_.for_each(passing, to - from, geometry::never, [&](const PlacedPart& right) {
        const Area both =
            shared(*beside, stretch_beside(right, Lie::touches_right).value_or(geometry::nowhere));
        if (both.empty() || both.high.x <= 0 || both.low.x > whole) return;
        const geometry::Time time = time_at(both.low.x);
        for (const PlacedPart* placed : {&left, &right}) {
          offer({time.floor(), Feature::sharp_corner, -motion_, time}, *placed);
        }
      });
    });
  }

  void offer(const Entry& entry, const PlacedPart& placed) {
    if (entry.instant > best_.entry.instant || entry.instant == geometry::never) return;
    const Preference prefer{-motion_, mover_.facing};
    const int order = compare(entry, best_.entry, prefer);
    if (order > 0) return;
    const Mover there = mover_.moved(geometry::offset_at(motion_, entry.instant));
    const Hit hit{entry, point_of(there, placed), placed};
    // Of solids that are met alike, the one nearest to the mover's middle is named.
    const auto rank = [&](const Hit& one) {
      const Xy gap = one.point - there.core.centre();
      return std::tuple(dot(gap, gap), one.point.y, -prefer.side() * one.point.x,
                        one.placed.tile == 0, one.placed.row, -prefer.side() * one.placed.column,
                        one.placed.part->solid);
    };
    if (order < 0 || rank(hit) < rank(best_)) best_ = hit;
  }

  const Solids& solids_;
  const Mover& mover_;
  Xy motion_;
  Area path_bounds_ = swept(mover_.bounds(), motion_);
  Hit best_;
  bool touched_left_ = false;
  bool touched_right_ = false;
};

/// Whether a point or a line is walled in on every side, though perhaps inside no single solid.
template <typename Solids>
bool is_buried(const Solids& solids, const Mover& mover) {
  for (const Xy way : {Xy{0, -1}, Xy{0, 1}, Xy{-1, 0}, Xy{1, 0}}) {
    const Hit hit = HitSearch<Solids>(solids, mover.moved(way), way).find();
    if (hit.entry.instant != 0) return false;
  }
  return true;
}

/// The surface at a sharp corner depends on the solids around it.
template <typename Solids>
HITSPARK_NOINLINE Xy outward_at_corner(const Solids& solids, const Mover& mover, Xy motion,
                                       const Entry& entry) {
  geometry::Junction junction(motion, entry.instant);
  const Area near = mover.bounds().moved(geometry::offset_at(motion, entry.instant)).grown(2);
  solids.for_each(Mover(near, mover.facing), {0, 0}, geometry::never,
                  [&](const PlacedPart& placed) {
                    if (placed.part->one_way || shared(near, placed.bounds()).empty()) return;
                    mover.for_each_hull(swept(placed.bounds(), -motion), [&](const Hull& hull) {
                      junction.add(touching_offsets(hull, placed.hull()));
                    });
                  });
  return junction.outward(mover.facing).value_or(entry.outward);
}

/// The first hit of a mover that stands at the end of its path. One that starts inside a solid hits
/// it at once, and is given the way out as its normal.
template <typename Solids>
Hit first_hit(const Solids& solids, const Mover& mover, Xy motion) {
  Hit hit = HitSearch<Solids>(solids, mover, motion).find();
  if ((hit.entry.instant == 0 || motion == Xy{0, 0}) && hit.entry.feature != Feature::inside &&
      !mover.has_area() && is_buried(solids, mover.moved(-motion))) {
    hit = HitSearch<Solids>(solids, mover.moved(-motion).with_area(), {0, 0}).find();
  }
  if (hit.entry.feature == Feature::inside) {
    hit.entry.outward = way_out_of(solids, mover.moved(-motion).with_area()).outward;
  } else if (hit.entry.feature == Feature::sharp_corner && !hit.placed.part->one_way) {
    hit.entry.outward = outward_at_corner(solids, mover, motion, hit.entry);
  }
  return hit;
}

}  // namespace hitspark::level
