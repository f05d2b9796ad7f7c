// Parting a shape from a mask. For each height that it could move to, the shape is slid left and
// right until it is free, and the shortest of those moves wins.
#include <cstdlib>

#include "geometry/convex.hpp"
#include "geometry/mask_runs.hpp"
#include "geometry/masks.hpp"
#include "geometry/penetration.hpp"

namespace hitspark::geometry {
namespace {

// `slide(dy, way, limit)` says how far along x the shape must go to be free, after moving by `dy`.
// It may give up once that is past the limit.
template <typename Slide>
class ShortestMove {
 public:
  ShortestMove(const Slide& slide, const Preference& prefer, Xy known)
      : slide_(slide), prefer_(prefer), best_(known) {}

  // Whether a move to this height could still have won.
  bool try_height(std::int64_t dy) {
    const std::int64_t room = dot(best_, best_) - dy * dy;
    if (room < 0) return false;
    for (const std::int64_t way : {-1, 1}) {
      const Xy move{way * slide_(dy, way, floor_sqrt(room)), dy};
      const std::int64_t excess = dot(move, move) - dot(best_, best_);
      if (excess < 0 || (excess == 0 && prefer_(move, best_))) best_ = move;
    }
    return true;
  }

  // Tries every height that is a whole number of pixels from this one, the nearest first.
  void try_heights_like(std::int64_t dy) {
    const std::int64_t down = dy & (Fixed::one - 1);
    for (std::int64_t away = 0;; away += Fixed::one) {
      const bool below = try_height(down + away);
      if (!try_height(down - Fixed::one - away) && !below) return;
    }
  }

  [[nodiscard]] Xy best() const { return best_; }

 private:
  const Slide& slide_;
  Preference prefer_;
  Xy best_;
};

Separation separation_by(Xy move, std::int64_t spare) {
  return {{fixed(move.x), fixed(move.y)},
          unit_normal(move),
          fixed(floor_sqrt(dot(move, move)) - spare)};
}

// Calls `use` with each whole run that the moved hull touches. `offset` may change on the way.
template <typename Use>
void for_each_run_touched(const Hull& hull, const Xy& offset, const MaskView& mask,
                          const Use& use) {
  const Area bounds = hull.bounds();
  const Span rows = rows_under(bounds.moved(offset), mask);
  for (int row = rows.first; row <= rows.last; ++row) {
    any_run(mask, row, mask.columns(row), [&](const Area& run) {
      const Area moved = run.moved(-offset);
      if (!shared(moved, bounds).empty() && touches(hull, hull_of(moved))) use(moved);
      return false;
    });
  }
}

// The least distance along x that parts a hull from a run that it touches.
std::int64_t distance_past(const Hull& hull, const Area& run, std::int64_t way) {
  const Area offsets = touching_offsets(hull.bounds(), run);
  std::int64_t free = (way > 0 ? offsets.high.x : -offsets.low.x) + 1;
  for (std::int64_t touching = 0; free - touching > 1;) {
    const std::int64_t middle = (free + touching) / 2;
    (touches(hull, hull_of(run.moved({-way * middle, 0}))) ? touching : free) = middle;
  }
  return free;
}

}  // namespace

Separation separation(const Hull& hull, const MaskView& mask, const Preference& prefer) {
  const auto slide = [&](std::int64_t dy, std::int64_t way, std::int64_t limit) {
    Xy offset{0, dy};
    for (std::int64_t before = -1; offset.x * way != before && offset.x * way <= limit;) {
      before = offset.x * way;
      for_each_run_touched(hull, offset, mask, [&](const Area& run) {
        offset.x += way * distance_past(hull, run, way);
      });
    }
    return offset.x * way;
  };

  // No move is shorter than the way out of the deepest run, and often that is free of them all.
  Penetration deepest;
  deepest.depth = -1;
  for_each_run_touched(hull, {0, 0}, mask, [&](const Area& run) {
    const Penetration found = penetration(touching_offsets(hull, hull_of(run)), prefer);
    if (found.depth > deepest.depth ||
        (found.depth == deepest.depth && prefer(found.outward, deepest.outward))) {
      deepest = found;
    }
  });
  Hull moved = hull;
  moved.move(deepest.move_clear());
  if (!touches(moved, mask)) return separation_of(deepest);

  const Area bounds = hull.bounds();
  ShortestMove search(slide, prefer, {0, mask.bounds().low.y - bounds.high.y - 1});
  search.try_height(0);
  search.try_heights_like(-bounds.high.y - 1);
  search.try_heights_like(-bounds.low.y + 1);
  for (std::int64_t stride = Fixed::one / 2; stride > 0; stride /= 2) {
    const std::int64_t dy = search.best().y;
    search.try_height(dy - stride);
    search.try_height(dy + stride);
  }
  return separation_by(search.best(), 1);
}

Separation separation(const MaskView& a, const MaskView& b, const Preference& prefer) {
  const auto slide = [&](std::int64_t dy, std::int64_t way, std::int64_t limit) {
    MaskView moved{a.bits, a.left, a.top + static_cast<int>(dy / Fixed::one)};
    std::int64_t distance = 0;
    for (; distance <= limit && touches(moved, b); distance += Fixed::one) {
      moved.left += static_cast<int>(way);
    }
    return distance;
  };
  ShortestMove search(slide, prefer, {0, b.bounds().low.y - a.bounds().high.y});
  search.try_heights_like(0);
  return separation_by(search.best(), 0);
}

}  // namespace hitspark::geometry
