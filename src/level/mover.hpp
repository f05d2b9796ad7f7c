// A shape that is tested against a level.
#pragma once

#include <hitspark/collider.hpp>

#include "geometry/mask_runs.hpp"
#include "geometry/pair.hpp"
#include "level/part.hpp"

namespace hitspark::level {

/// Small, so that it is cheap to move about. A box or a circle needs no Collider.
struct Mover {
  Area core;
  std::int64_t radius = 0;
  Facing facing = Facing::right;
  const Shape* shape = nullptr;  ///< Null where the core fills its bounds.
  Xy shift{0, 0};                ///< From where `shape` stands.

  Mover(const Area& box, Facing faces) : core(box), facing(faces) {}
  Mover(const geometry::Disc& disc, Facing faces)
      : core{disc.centre, disc.centre}, radius(disc.radius), facing(faces) {}
  /// It refers to the collider, and ignores its motion.
  Mover(const Collider& collider) : facing(collider.facing()) {
    if (const auto* circle = geometry::as<Circle>(collider)) {
      radius = circle->radius.raw();
    } else if (geometry::as<Box>(collider) == nullptr) {
      if (const auto* capsule = geometry::as<Capsule>(collider)) radius = capsule->radius.raw();
      shape = &collider.shape();
    }
    core = geometry::area_of(collider.bounds()).grown(-radius);
  }

  [[nodiscard]] bool upright() const { return shape == nullptr; }
  [[nodiscard]] bool convex() const { return std::get_if<Mask>(shape) == nullptr; }
  [[nodiscard]] bool is_point() const { return radius == 0 && upright() && core.low == core.high; }
  [[nodiscard]] Area bounds() const { return core.grown(radius); }

  [[nodiscard]] Mover moved(Xy offset) const {
    Mover copy = *this;
    copy.core = core.moved(offset);
    copy.shift = shift + offset;
    return copy;
  }

  /// For one that is convex.
  [[nodiscard]] Hull hull() const {
    Hull hull = upright() ? geometry::hull_of(core) : geometry::hull_of(*shape);
    if (!upright()) hull.move(shift);
    hull.radius = radius;
    return hull;
  }

  /// False for a point and a line.
  [[nodiscard]] bool has_area() const {
    if (radius > 0) return true;
    if (upright()) return core.low.x < core.high.x && core.low.y < core.high.y;
    return !convex() || hull().count > 2;
  }

  /// A point or a line could stand in a seam or on a thin wall, and be on neither side. One step of
  /// radius prevents that.
  [[nodiscard]] Mover with_area() const {
    Mover copy = *this;
    if (!has_area()) copy.radius = 1;
    return copy;
  }

  /// Calls `use` with a hull for each convex part that may reach the area: the whole shape, or the
  /// runs of a mask.
  template <typename Use>
  void for_each_hull(const Area& near, const Use& use) const {
    if (convex()) return use(hull());
    const geometry::MaskView mask = geometry::view_of(*std::get_if<Mask>(shape));
    const Area reach = near.grown(radius).moved(-shift);
    const geometry::Span rows = geometry::rows_under(reach, mask);
    for (int row = rows.first; row <= rows.last; ++row) {
      geometry::any_run(mask, row, mask.columns(row), [&](const Area& run) {
        if (geometry::shared(run, reach).empty()) return false;
        Hull hull = geometry::hull_of(run.moved(shift));
        hull.radius = radius;
        use(hull);
        return false;
      });
    }
  }
};

/// Around all that an area covers on a path that ends where it stands.
constexpr Area swept(const Area& area, Xy motion) {
  const Xy backward{motion.x & motion.x >> 63, motion.y & motion.y >> 63};
  return {area.low - motion + backward, area.high - backward};
}

}  // namespace hitspark::level
