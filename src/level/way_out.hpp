// Getting a shape out of the solids that it overlaps.
//
// Here and in the other searches, `Solids` offers `for_each(mover, motion, until, use)`, which
// calls `use` at least once with each PlacedPart that the mover touches up to that instant. No
// result depends on the order of those calls, or on which other parts are among them. It also
// offers `find_simply(mover, motion, hit)`, which may give a HitSearch its answer and return true.
#pragma once

#include <array>
#include <optional>

#include "geometry/penetration.hpp"
#include "geometry/window.hpp"
#include "level/mover.hpp"

namespace hitspark::level {

using geometry::Penetration;
using geometry::Preference;

/// Calls `use(part, measure)` for each part that the mover is in by more than touching. `measure()`
/// gives the Penetration.
template <typename Solids, typename Use>
void for_each_overlap(const Solids& solids, const Mover& mover, const Use& use) {
  solids.for_each(mover, {0, 0}, geometry::never, [&](const PlacedPart& placed) {
    if (shared(mover.bounds(), placed.bounds()).empty()) return;
    const Preference prefer = away_from(mover.bounds(), placed.bounds(), mover.facing);
    if (mover.upright() && placed.part->upright()) {
      const Area core = touching_offsets(mover.core, placed.core());
      const std::int64_t radius = mover.radius + placed.part->radius;
      if (holds_strictly(core, radius, {0, 0}))
        use(placed, [&] { return penetration(core, radius, prefer); });
      return;
    }
    mover.for_each_hull(placed.bounds(), [&](const Hull& hull) {
      const Hull offsets = touching_offsets(hull, placed.hull());
      if (holds_strictly(offsets, {0, 0}))
        use(placed, [&] { return penetration(offsets, prefer); });
    });
  });
}

struct WayOut {
  Xy move{0, 0};
  Xy outward{0, -1};
};

template <typename Solids>
class WayOutSearch {
 public:
  /// The mover has area. One-way solids are no obstacle.
  WayOutSearch(const Solids& solids, const Mover& mover) : solids_(solids), mover_(mover) {}

  /// Leaving the deepest solid is the shortest way, if that is free. In a corner it takes a few
  /// such moves; from deep inside, a straight one along an axis.
  WayOut find() {
    Xy move{0, 0};
    WayOut first;
    for (int round = 0; round <= 4; ++round) {
      const std::optional<Penetration> found = deepest(move);
      if (!found && round <= 1) return first;
      if (!found) {
        best_ = move;
        break;
      }
      move = move + found->move_to_surface();
      if (round == 0) first = {move, found->outward};
    }
    search_along_axes();
    return {*best_, geometry::shortened(*best_)};
  }

 private:
  [[nodiscard]] std::optional<Penetration> deepest(Xy move) const {
    std::optional<Penetration> most;
    for_each_overlap(solids_, mover_.moved(move),
                     [&](const PlacedPart& placed, const auto& measure) {
                       if (placed.part->one_way) return;
                       Penetration found = measure();
                       found.depth = std::max<std::int64_t>(found.depth, 1);
                       if (!most || found.depth > most->depth ||
                           (found.depth == most->depth && prefer_(found.outward, most->outward))) {
                         most = found;
                       }
                     });
    return most;
  }

  // How much further it must go to be past the bounds of all that it is in; 0 if it is free.
  [[nodiscard]] std::int64_t stride_from(Xy way, std::int64_t distance) const {
    const Mover moved = mover_.moved(way * distance);
    std::int64_t stride = 0;
    for_each_overlap(solids_, moved, [&](const PlacedPart& placed, const auto& /*measure*/) {
      if (placed.part->one_way) return;
      const Area offsets = touching_offsets(moved.bounds(), placed.bounds());
      stride = std::max({stride, dot(offsets.low, way), dot(offsets.high, way)});
    });
    return stride;
  }

  // All four ways advance together, so that the cost follows the shortest.
  void search_along_axes() {
    constexpr std::array<Xy, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    std::array<std::int64_t, 4> inside{};
    std::array<std::int64_t, 4> ahead{};
    for (std::size_t i = 0; i < ways.size(); ++i) ahead[i] = stride_from(ways[i], 0);
    while (true) {
      const auto i =
          static_cast<std::size_t>(std::min_element(inside.begin(), inside.end()) - inside.begin());
      if (inside[i] == INT64_MAX || (best_ && inside[i] * inside[i] >= dot(*best_, *best_))) return;
      if (const std::int64_t stride = stride_from(ways[i], ahead[i]); stride > 0) {
        inside[i] = ahead[i];
        ahead[i] += stride;
        continue;
      }
      // A box is free no sooner than past the bounds, so one step back usually ends the halving.
      for (std::int64_t middle = ahead[i] - 1; middle > inside[i];
           middle = (inside[i] + ahead[i]) / 2) {
        (stride_from(ways[i], middle) > 0 ? inside[i] : ahead[i]) = middle;
      }
      offer(ways[i] * ahead[i]);
      inside[i] = INT64_MAX;
    }
  }

  void offer(Xy move) {
    const std::int64_t excess = best_ ? dot(move, move) - dot(*best_, *best_) : -1;
    if (excess < 0 ||
        (excess == 0 && prefer_(geometry::shortened(move), geometry::shortened(*best_))))
      best_ = move;
  }

  const Solids& solids_;
  const Mover& mover_;
  Preference prefer_{{0, 0}, mover_.facing};
  std::optional<Xy> best_;
};

/// A short move after which the mover, which has area, at most touches the solids.
template <typename Solids>
WayOut way_out_of(const Solids& solids, const Mover& mover) {
  return WayOutSearch<Solids>(solids, mover).find();
}

}  // namespace hitspark::level
