// Moving a shape until it meets a solid, and then along it.
#pragma once

#include <array>
#include <cstdlib>
#include <span>

#include "level/first_hit.hpp"

namespace hitspark::level {

/// The first few surfaces that a slide was stopped by, in order, each with a normal of its own.
class Touches {
 public:
  [[nodiscard]] std::span<const SolidHit> view() const { return {hits_.data(), count_}; }
  void clear() { count_ = 0; }

  void add(const SolidHit& hit) {
    for (const SolidHit& known : view()) {
      if (known.normal == hit.normal) return;
    }
    if (count_ < hits_.size()) hits_[count_++] = hit;
  }

 private:
  std::array<SolidHit, 4> hits_;
  std::size_t count_ = 0;
};

/// How far a mover that stands at the start of its path can go toward a hit. The hit lies between
/// whole steps, so the steps around it are tried, and each is proved by a sweep of its own.
template <typename Solids>
Xy travel_until(const Solids& solids, const Mover& mover, Xy motion, const Entry& entry) {
  using geometry::sign_of;
  if (entry.instant == geometry::last_instant) return motion;
  const bool flat = entry.outward.x == 0 || entry.outward.y == 0;
  const std::int64_t longest = std::max(std::abs(motion.x), std::abs(motion.y));
  for (std::int64_t instant = entry.instant, back = 1; instant > 0; back *= 2) {
    // Against a flat wall the nearest step is flush with it. Elsewhere the outer one comes first.
    const auto steps_around = [&](std::int64_t part, std::int64_t outward) {
      const std::int64_t exact = part * instant;
      const std::int64_t nearest = geometry::shift_rounded(exact, geometry::instant_bits);
      const std::int64_t other = nearest + sign_of(exact - nearest * geometry::last_instant);
      return !flat && (other - nearest) * outward > 0 ? std::array{other, nearest}
                                                      : std::array{nearest, other};
    };
    for (const std::int64_t x : steps_around(motion.x, entry.outward.x)) {
      for (const std::int64_t y : steps_around(motion.y, entry.outward.y)) {
        const Xy travel{x, y};
        if (travel == Xy{0, 0} || (flat && cross(travel, motion) == 0) ||
            HitSearch<Solids>(solids, mover.moved(travel), travel).find().entry.instant >=
                geometry::last_instant) {
          return travel;
        }
      }
    }
    instant -= back * geometry::last_instant / longest + 1;
  }
  return {0, 0};
}

/// The part of a motion that runs along a surface, rounded so that it does not lead into it.
inline Xy along_surface(Xy motion, Xy outward) {
  if (outward.x == 0) return {motion.x, 0};
  if (outward.y == 0) return {0, motion.y};
  const Xy tangent{-outward.y, outward.x};
  const auto part = [&](std::int64_t direction, std::int64_t out) {
    const geometry::Bracket value =
        geometry::multiply_divide(direction, dot(motion, tangent), dot(tangent, tangent));
    return out > 0 ? value.ceiling : value.floor;
  };
  return {part(tangent.x, outward.x), part(tangent.y, outward.y)};
}

/// `slide` for a mover with area, and a displacement that a sweep can take.
template <typename Solids>
Xy slide_once(const Solids& solids, const Mover& mover, Xy wanted, Touches* touches) {
  // Enough to follow a curve; what is left after so many surfaces is given up.
  constexpr int most_surfaces = 8;
  Xy moved{0, 0};
  Xy left = wanted;
  Xy last_outward{0, 0};
  for (int surface = 0; surface < most_surfaces; ++surface) {
    const Mover end = mover.moved(moved + left);
    Hit hit = HitSearch<Solids>(solids, end, left).find();
    if (!hit) return moved + left;
    Entry& entry = hit.entry;
    if (entry.feature == Feature::inside) {
      const WayOut out = way_out_of(solids, mover.moved(moved));
      moved = moved + out.move;
      entry.outward = out.outward;
      if (touches != nullptr) touches->add(hit.described());
      continue;
    }
    if (entry.feature == Feature::sharp_corner && !hit.placed.part->one_way) {
      entry.outward = outward_at_corner(solids, end, left, entry);
    }
    if (touches != nullptr) touches->add(hit.described());
    const Xy travel = travel_until(solids, mover.moved(moved), left, entry);
    moved = moved + travel;
    left = along_surface(left - travel, entry.outward);
    // In a wedge it would only go back and forth.
    if (dot(left, wanted) <= 0 || dot(left, last_outward) < 0) break;
    last_outward = entry.outward;
  }
  return moved;
}

/// Calls `use` with each of the equal legs of a displacement, until it says to stop. They are short
/// enough for a sweep, even once a slide has turned them.
template <typename Use>
void for_each_leg(Xy whole, const Use& use) {
  constexpr std::int64_t longest = max_reach.raw() / 2;
  const std::int64_t count = std::max(std::abs(whole.x), std::abs(whole.y)) / longest + 1;
  Xy done{0, 0};
  for (std::int64_t leg = 1; leg <= count; ++leg) {
    const Xy next = leg == count ? whole
                                 : Xy{geometry::divide_rounded(whole.x * leg, count),
                                      geometry::divide_rounded(whole.y * leg, count)};
    if (!use(next - done)) return;
    done = next;
  }
}

/// How far a mover gets from where it stands, when it stops at solids and slides along them. One
/// that starts inside a solid is first moved out.
template <typename Solids>
Xy slide(const Solids& solids, const Mover& mover, Xy displacement, Touches* touches) {
  const Mover solid_mover = mover.with_area();
  Xy moved{0, 0};
  for_each_leg(displacement, [&](Xy leg) {
    moved = moved + slide_once(solids, solid_mover.moved(moved), leg, touches);
    return true;
  });
  return moved;
}

}  // namespace hitspark::level
