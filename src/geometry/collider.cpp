// Chooses the test for each pair of shapes, and adds depth.
#include <hitspark/collider.hpp>

#include "geometry/convex.hpp"
#include "geometry/masks.hpp"
#include "geometry/pair.hpp"
#include "geometry/placement.hpp"

namespace hitspark {
namespace geometry {
namespace {

bool bounds_meet(const Collider& a, const Collider& b) {
  return !shared(area_of(a.bounds()), area_of(b.bounds())).empty() &&
         a.depth().back <= b.depth().front && b.depth().back <= a.depth().front;
}

// For shapes whose bounds meet, with `a` no later among the kinds of Shape than `b`.
bool shapes_touch(const Collider& a, const Collider& b) {
  const auto* round = as<Circle>(a);
  if (const auto* circle = as<Circle>(b)) {
    return round != nullptr ? touches(disc_of(*round), disc_of(*circle))
                            : touches(area_of(a.bounds()), disc_of(*circle));
  }
  if (const auto* mask = as<Mask>(b)) {
    if (round != nullptr) return touches(disc_of(*round), view_of(*mask));
    if (as<Box>(a) != nullptr) return touches(area_of(a.bounds()), view_of(*mask));
    if (const auto* other = as<Mask>(a)) return touches(view_of(*other), view_of(*mask));
    return touches(hull_of(a.shape()), view_of(*mask));
  }
  if (round != nullptr) return touches(hull_of(b.shape()), disc_of(*round));
  return touches(hull_of(a.shape()), hull_of(b.shape()));
}

// Most swept pairs are nowhere near each other, which a few additions show.
bool paths_meet(const Collider& a, const Collider& b) {
  Area path{{0, 0}, {0, 0}};
  path.include(motion_of(b) - motion_of(a));
  return !shared(path, touching_offsets(area_of(a.bounds()), area_of(b.bounds()))).empty();
}

bool keep_bounds(Window& window, const Collider& a, const Collider& b) {
  const auto less = [](Fixed x, Fixed y) { return std::int64_t{x.raw()} - y.raw(); };
  return window.keep_offset(less(a.motion().z, b.motion().z), less(b.depth().back, a.depth().front),
                            less(b.depth().front, a.depth().back)) &&
         window.keep_offset(motion_of(a) - motion_of(b),
                            touching_offsets(area_of(a.bounds()), area_of(b.bounds())));
}

}  // namespace

Touch first_impact(const Collider& a, const Collider& b) {
  Window window;
  if (!paths_meet(a, b) || !keep_bounds(window, a, b)) return {};
  if (both<Box>(a, b)) return {window.begin.floor()};
  const Xy motion = motion_of(a) - motion_of(b);
  if (both<Circle>(a, b)) {
    return {first_touch(disc_of(*as<Circle>(a)), disc_of(*as<Circle>(b)), motion, window)};
  }
  const auto* mask_a = as<Mask>(a);
  const auto* mask_b = as<Mask>(b);
  if (both<Mask>(a, b)) return first_touch(view_of(*mask_a), view_of(*mask_b), motion, window);
  if (mask_a != nullptr)
    return {first_touch(hull_of(b.shape()), view_of(*mask_a), -motion, window)};
  if (mask_b != nullptr) return {first_touch(hull_of(a.shape()), view_of(*mask_b), motion, window)};
  return {first_touch(hull_of(a.shape()), hull_of(b.shape()), motion, window)};
}

namespace {

Xy meeting_point(const Collider& a, const Collider& b, const Touch& touch) {
  const Xy offset_a = offset_at(motion_of(a), touch.instant);
  const Xy offset_b = offset_at(motion_of(b), touch.instant);
  if (both<Box>(a, b)) {
    return shared(area_of(a.bounds()).moved(offset_a), area_of(b.bounds()).moved(offset_b))
        .centre();
  }
  if (both<Circle>(a, b)) {
    const Disc first = disc_of(*as<Circle>(a));
    const Disc second = disc_of(*as<Circle>(b));
    return meeting_point(Disc{first.centre + offset_a, first.radius},
                         Disc{second.centre + offset_b, second.radius});
  }
  if (both<Mask>(a, b)) {
    MaskView moved = view_of(*as<Mask>(a));
    moved.left += static_cast<int>(touch.pixels.x);
    moved.top += static_cast<int>(touch.pixels.y);
    // Between whole pixels, each mask has the shared one in a slightly different place.
    const Xy in_b = meeting_point(moved, view_of(*as<Mask>(b)));
    return Area{in_b - touch.pixels * Fixed::one + offset_a, in_b + offset_b}.centre();
  }
  if (const auto* mask = as<Mask>(a)) {
    return meeting_point(moved_hull(b, offset_b - offset_a), view_of(*mask)) + offset_a;
  }
  if (as<Mask>(b) != nullptr) return meeting_point(b, a, touch);
  return meeting_point(moved_hull(a, offset_a), moved_hull(b, offset_b));
}

Vec contact_at(const Collider& a, const Collider& b, const Touch& touch) {
  const Xy point = meeting_point(a, b, touch);
  const std::int64_t z_a = offset_at(a.motion().z.raw(), touch.instant);
  const std::int64_t z_b = offset_at(b.motion().z.raw(), touch.instant);
  const std::int64_t back = std::max(a.depth().back.raw() + z_a, b.depth().back.raw() + z_b);
  const std::int64_t front = std::min(a.depth().front.raw() + z_a, b.depth().front.raw() + z_b);
  return {fixed(point.x), fixed(point.y), fixed((back + front) / 2)};
}

}  // namespace

Vec contact_unchecked(const Collider& a, const Collider& b) {
  return contact_at(a, b, {last_instant});
}

std::optional<Xy> contact(const PlacedHull& a, const Xy* a_corners, const PlacedHull& b,
                          const Xy* b_corners) {
  if (a.is_box && b.is_box) return shared(area_of(a.bounds), area_of(b.bounds)).centre();
  return meeting_point_if_touching({a_corners, a.count, a.radius, a.is_box || a.count == 1},
                                   {b_corners, b.count, b.radius, b.is_box || b.count == 1});
}

std::optional<std::uint32_t> sweep_time(const Collider& a, const Collider& b) {
  const Instant instant = first_impact(a, b).instant;
  if (instant == never) return std::nullopt;
  return public_time(instant);
}

}  // namespace geometry

bool overlaps(const Collider& a, const Collider& b) {
  if (!geometry::bounds_meet(a, b)) return false;
  if (geometry::both<Box>(a, b)) return true;
  const bool in_order = a.shape().index() <= b.shape().index();
  return geometry::shapes_touch(in_order ? a : b, in_order ? b : a);
}

std::optional<Vec> contact(const Collider& a, const Collider& b) {
  if (!overlaps(a, b)) return std::nullopt;
  return geometry::contact_unchecked(a, b);
}

std::optional<Impact> sweep(const Collider& a, const Collider& b) {
  const geometry::Touch touch = geometry::first_impact(a, b);
  if (touch.instant == geometry::never) return std::nullopt;
  return Impact{geometry::public_time(touch.instant), geometry::contact_at(a, b, touch)};
}

}  // namespace hitspark
