#include "detect/cover.hpp"

#include <algorithm>
#include <cstdlib>

#include "detect/loose_turn.hpp"
#include "geometry/hull.hpp"

namespace hitspark::detect {
namespace {

using geometry::Xy;

// How many pieces a slanted line is best cut into, given how thick it is.
std::int64_t pieces_for(Xy line, std::int64_t thickness) {
  const std::int64_t step = std::max<std::int64_t>(2 * thickness, 40 * Fixed::one);
  const std::int64_t count = std::min(std::abs(line.x), std::abs(line.y)) / step;
  return count < 3 ? 1 : std::min<std::int64_t>(count, 256);
}

// The whole of a shape lies within `radius` of the line between the two.
struct Spine {
  Xy from{0, 0};
  Xy to{0, 0};
  std::int64_t radius = 0;
};

Spine spine_of(const geometry::Hull& hull) {
  Spine spine{hull.corners[0], hull.corners[0]};
  for (const Xy from : hull.points()) {
    for (const Xy to : hull.points()) {
      if (dot(to - from, to - from) > dot(spine.to - spine.from, spine.to - spine.from)) {
        spine = {from, to};
      }
    }
  }
  const Xy line = spine.to - spine.from;
  const std::int64_t no_longer = std::max({std::abs(line.x), std::abs(line.y), std::int64_t{1}});
  for (const Xy corner : hull.points()) {
    spine.radius = std::max(spine.radius, std::abs(cross(line, corner - spine.from)) / no_longer);
  }
  spine.radius += hull.radius + 2;
  return spine;
}

std::int32_t part_way(std::int64_t from, std::int64_t by, std::int64_t n, std::int64_t count) {
  return static_cast<std::int32_t>(from + by * n / count);
}

}  // namespace

void Cover::add_path(const Extent& end, Vec motion) {
  const Rect& rect = end.rect;
  const std::int64_t count = pieces_for(geometry::xy(motion.x, motion.y),
                                        std::max(rect.right - rect.left, rect.bottom - rect.top));
  if (count == 1) {
    extents_.push_back(model::with_path(end, motion));
    return;
  }
  const Extent loose = model::window_onto(end, {{-1, -1, 1, 1}, -1, 1});  // For rounding.
  const auto after = [&](std::int64_t n) {
    return model::moved(loose, part_way(0, -motion.x.raw(), n, count),
                        part_way(0, -motion.y.raw(), n, count),
                        part_way(0, -motion.z.raw(), n, count));
  };
  for (std::int64_t n = 0; n < count; ++n) extents_.push_back(united(after(n), after(n + 1)));
}

void Cover::add_collider(const Collider& collider) {
  const Extent whole = model::extent_of(collider);
  const Shape& shape = collider.shape();
  const bool may_slant =
      std::holds_alternative<Capsule>(shape) || std::holds_alternative<Polygon>(shape);
  const Spine spine = may_slant ? spine_of(geometry::hull_of(shape)) : Spine{};
  const Xy line = spine.to - spine.from;
  const std::int64_t count = pieces_for(line, 2 * spine.radius);
  if (count == 1) return add_path(whole, collider.motion());

  const auto radius = static_cast<std::int32_t>(spine.radius);
  const auto around = [&](std::int64_t n) {
    return model::moved({{-radius, -radius, radius, radius}, whole.back, whole.front},
                        part_way(spine.from.x, line.x, n, count),
                        part_way(spine.from.y, line.y, n, count), 0);
  };
  for (std::int64_t n = 0; n < count; ++n) {
    extents_.push_back(model::with_path(united(around(n), around(n + 1)), collider.motion()));
  }
}

std::span<const Extent> Cover::of(const Stance& stance, std::span<const PosedZone> zones,
                                  model::Choice choice, const model::Outline& outline,
                                  Rules rules) {
  extents_.clear();
  if (rules == Rules::standard && outline.fill == model::Outline::Fill::compact &&
      (!stance.reshaped || turns_loosely(stance.reshaping, outline.extent.rect))) {
    Extent own = outline.extent;
    if (stance.reshaped)
      own.rect = loosely_turned(own.rect, stance.pose, stance.reshaping.angle.raw(),
                                stance.reshaping.scale.raw());
    add_path(model::moved(own, stance.position), stance.motion);
    return extents_.view();
  }
  for (const PosedZone& zone : zones) {
    if (!zone.is(choice)) continue;
    if (const auto collider = collider_of(stance, *zone.zone, rules)) add_collider(*collider);
  }
  return extents_.view();
}

}  // namespace hitspark::detect
