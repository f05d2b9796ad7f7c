// Chooses how to find the normal and the separation of each pair of shapes.
#include <hitspark/collider.hpp>

#include "geometry/convex.hpp"
#include "geometry/entry.hpp"
#include "geometry/pair.hpp"
#include "geometry/penetration.hpp"
#include "geometry/placement.hpp"

namespace hitspark {
namespace geometry {
namespace {

Preference preference_of(const Collider& a, const Collider& b, Xy offset) {
  return away_from(area_of(a.bounds()).moved(offset), area_of(b.bounds()), a.facing());
}

// The same choice, made for the other shape.
Preference reversed(const Preference& prefer) { return {-prefer.toward, opposite(prefer.facing)}; }

// For two that touch once `a` is moved by the offset, which is whole pixels for two masks.
Xy way_out_at(const Collider& a, const Collider& b, Xy offset) {
  const Preference prefer = preference_of(a, b, offset);
  const auto* mask_a = as<Mask>(a);
  const auto* mask_b = as<Mask>(b);
  if (both<Mask>(a, b)) {
    MaskView moved = view_of(*mask_a);
    moved.left += static_cast<int>(offset.x / Fixed::one);
    moved.top += static_cast<int>(offset.y / Fixed::one);
    return estimated_way_out(moved, view_of(*mask_b), prefer);
  }
  if (mask_a != nullptr) {
    return -estimated_way_out(moved_hull(b, -offset), view_of(*mask_a), reversed(prefer));
  }
  if (mask_b != nullptr) return estimated_way_out(moved_hull(a, offset), view_of(*mask_b), prefer);
  const std::optional<Area> core_a = upright_core(a);
  const std::optional<Area> core_b = upright_core(b);
  if (core_a && core_b) return way_out(touching_offsets(core_a->moved(offset), *core_b), prefer);
  return penetration(touching_offsets(moved_hull(a, offset), hull_of(b.shape())), prefer).outward;
}

// Whether they touch on x and y at the start. They are not both masks.
bool touch_at_start(const Collider& a, const Collider& b, Xy motion) {
  if (const auto* mask = as<Mask>(a)) return touches(moved_hull(b, motion), view_of(*mask));
  if (const auto* mask = as<Mask>(b)) return touches(moved_hull(a, -motion), view_of(*mask));
  return touches(moved_hull(a, -motion), hull_of(b.shape()));
}

// For two that come to touch on x and y at this instant.
Xy outward_on_entry(const Collider& a, const Collider& b, Xy motion, Instant instant) {
  if (const auto* mask = as<Mask>(a)) {
    return -outward_at(hull_of(b.shape()), view_of(*mask), -motion, instant, opposite(a.facing()));
  }
  if (const auto* mask = as<Mask>(b)) {
    return outward_at(hull_of(a.shape()), view_of(*mask), motion, instant, a.facing());
  }
  if (both<Circle>(a, b)) {
    const Xy end = disc_of(*as<Circle>(a)).centre - disc_of(*as<Circle>(b)).centre;
    const Xy outward = shortened(end * last_instant + motion * (instant - last_instant));
    return outward != Xy{0, 0} ? outward : -motion;
  }
  if (both<Box>(a, b)) {
    const Area offsets = touching_offsets(area_of(a.bounds()), area_of(b.bounds()));
    if (lie_of(offsets, 0, motion) == Lie::cut) {
      return entry_into(offsets, 0, motion, a.facing()).outward;
    }
  }
  const Hull offsets = touching_offsets(hull_of(a.shape()), hull_of(b.shape()));
  return entry_into(offsets, motion, a.facing()).outward;
}

// -1 or 1 if their depths came to meet at this instant, and otherwise 0.
std::int32_t side_met_in_depth(const Collider& a, const Collider& b, Instant instant) {
  const std::int64_t motion = std::int64_t{a.motion().z.raw()} - b.motion().z.raw();
  const std::int64_t gap = motion > 0 ? b.depth().back.raw() - (a.depth().front.raw() - motion)
                                      : a.depth().back.raw() - motion - b.depth().front.raw();
  if (gap <= 0 || Time{gap, std::abs(motion)}.floor() < instant) return 0;
  return motion > 0 ? -1 : 1;
}

Normal normal_at(const Collider& a, const Collider& b, const Touch& touch) {
  if (const std::int32_t side = side_met_in_depth(a, b, touch.instant); side != 0) {
    return Normal::from_raw(0, 0, side * Normal::one);
  }
  if (both<Mask>(a, b)) return unit_normal(way_out_at(a, b, touch.pixels * Fixed::one));
  const Xy motion = motion_of(a) - motion_of(b);
  if (touch.instant == 0 && touch_at_start(a, b, motion)) {
    return unit_normal(way_out_at(a, b, -motion));
  }
  return unit_normal(outward_on_entry(a, b, motion, touch.instant));
}

}  // namespace

Normal contact_normal_unchecked(const Collider& a, const Collider& b) {
  return unit_normal(way_out_at(a, b, {0, 0}));
}

}  // namespace geometry

std::optional<Separation> separation(const Collider& a, const Collider& b) {
  using namespace geometry;
  if (!overlaps(a, b)) return std::nullopt;
  const Preference prefer = preference_of(a, b, {0, 0});
  const auto* mask_a = as<Mask>(a);
  const auto* mask_b = as<Mask>(b);
  if (both<Mask>(a, b)) return separation(view_of(*mask_a), view_of(*mask_b), prefer);
  if (mask_b != nullptr) return separation(hull_of(a.shape()), view_of(*mask_b), prefer);
  if (mask_a != nullptr) {
    const Separation of_b = separation(hull_of(b.shape()), view_of(*mask_a), reversed(prefer));
    return Separation{Vec{} - of_b.move, -of_b.normal, of_b.depth};
  }
  const Hull first = hull_of(a.shape());
  const Hull second = hull_of(b.shape());
  if (upright_core(a) && upright_core(b)) {
    return separation_of(penetration(touching_offsets(first.core_bounds(), second.core_bounds()),
                                     first.radius + second.radius, prefer));
  }
  return separation_of(penetration(touching_offsets(first, second), prefer));
}

std::optional<Normal> contact_normal(const Collider& a, const Collider& b) {
  if (!overlaps(a, b)) return std::nullopt;
  return geometry::contact_normal_unchecked(a, b);
}

std::optional<Normal> sweep_normal(const Collider& a, const Collider& b) {
  const geometry::Touch touch = geometry::first_impact(a, b);
  if (touch.instant == geometry::never) return std::nullopt;
  return geometry::normal_at(a, b, touch);
}

}  // namespace hitspark
