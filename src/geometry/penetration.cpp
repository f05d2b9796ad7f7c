#include "geometry/penetration.hpp"

#include <cstdlib>
#include <optional>

#include "geometry/wide.hpp"

namespace hitspark::geometry {
namespace {

// A point lies `height / |outward|` outside a core, in the direction `outward`.
struct Gap {
  Xy outward;
  std::int64_t height;

  [[nodiscard]] std::int64_t fine_length() const {
    if (outward.x == 0 || outward.y == 0) {
      return height / std::abs(outward.x + outward.y) * Penetration::fine;
    }
    const Lengthened longer(outward);
    return multiply_divide(height, longer.factor * Penetration::fine, longer.length).floor;
  }
};

// From the nearest point of the core, or nothing for a point that is in it.
std::optional<Gap> gap_outside(const Hull& core, Xy point) {
  for (std::size_t i = 0; i < core.count; ++i) {
    const Xy from_corner = point - core.corners[i];
    const Xy edge = core.edge(i);
    const std::int64_t along = dot(from_corner, edge);
    if (along <= 0) {
      const Xy before = core.edge((i == 0 ? core.count : i) - 1);
      // A corner in the middle of a straight side is square to points inside, too.
      const bool inner = cross(from_corner, edge) < 0 && cross(from_corner, before) < 0;
      if (dot(from_corner, before) >= 0 && !inner && from_corner != Xy{0, 0}) {
        return Gap{from_corner, dot(from_corner, from_corner)};
      }
    } else if (along < dot(edge, edge) && cross(from_corner, edge) > 0) {
      return Gap{outward_of(edge), cross(from_corner, edge)};
    }
  }
  return std::nullopt;
}

// To the nearest edge of a core that holds the origin. Its height is not positive.
Gap gap_inside(const Hull& core, const Preference& prefer) {
  Gap best{{0, -1}, 0};
  for (std::size_t i = 0; i < core.edge_count(); ++i) {
    const Gap gap{outward_of(core.edge(i)), cross(core.edge(i), core.corners[i])};
    const auto squared_length = [](Xy vector) { return product(dot(vector, vector), 1); };
    const int order = i == 0 ? -1
                             : compare_products(square(gap.height), squared_length(best.outward),
                                                square(best.height), squared_length(gap.outward));
    if (order < 0 || (order == 0 && prefer(gap.outward, best.outward))) best = gap;
  }
  return best;
}

}  // namespace

Xy Penetration::move(std::int64_t extra) const {
  if (outward.x == 0 || outward.y == 0) {
    return Xy{sign_of(outward.x), sign_of(outward.y)} * ((depth + extra + fine - 1) / fine);
  }
  // A quarter of a step outweighs the rounding of the depth and of the length.
  const Lengthened longer(outward);
  const auto part = [&](std::int64_t value) {
    return sign_of(value) *
           multiply_divide(std::abs(value), depth + fine / 4, longer.length * fine).ceiling;
  };
  return {part(longer.vector.x), part(longer.vector.y)};
}

Separation separation_of(const Penetration& penetration) {
  const Xy move = penetration.move_clear();
  return {{fixed(move.x), fixed(move.y)},
          unit_normal(penetration.outward),
          fixed(divide_rounded(penetration.depth, Penetration::fine))};
}

Penetration penetration(const Hull& offsets, const Preference& prefer) {
  std::optional<Gap> gap = offsets.radius > 0 ? gap_outside(offsets, {0, 0}) : std::nullopt;
  if (!gap) gap = gap_inside(offsets, prefer);
  Penetration found;
  found.outward = gap->outward;
  found.depth = std::max<std::int64_t>(offsets.radius * Penetration::fine - gap->fine_length(), 0);
  return found;
}

Xy way_out(const Area& core, const Preference& prefer) {
  if (const Xy nearest = core.nearest({0, 0}); nearest != Xy{0, 0}) return -nearest;
  if (core.low == core.high) return {0, -1};
  const std::int64_t across = std::min(-core.low.x, core.high.x);
  const std::int64_t down = std::min(-core.low.y, core.high.y);
  const std::int64_t lean_x = -core.low.x - core.high.x;
  const std::int64_t lean_y = -core.low.y - core.high.y;
  const Xy sideways{lean_x != 0 ? sign_of(lean_x) : prefer.side(), 0};
  const Xy upright{0, lean_y > 0 ? 1 : -1};
  // A core that is a line has no edge across its ends.
  if (core.low.x == core.high.x) return sideways;
  if (core.low.y == core.high.y) return upright;
  return across < down || (across == down && prefer(sideways, upright)) ? sideways : upright;
}

Penetration penetration(const Area& core, std::int64_t radius, const Preference& prefer) {
  Penetration found;
  found.outward = way_out(core, prefer);
  const Xy furthest{found.outward.x > 0 ? core.high.x : core.low.x,
                    found.outward.y > 0 ? core.high.y : core.low.y};
  const Gap gap{found.outward, -dot(found.outward, furthest)};
  found.depth = std::max<std::int64_t>(radius * Penetration::fine - gap.fine_length(), 0);
  return found;
}

bool holds_strictly(const Hull& hull, Xy point) {
  if (hull.radius > 0) {
    const std::optional<Gap> gap = gap_outside(hull, point);
    return !gap || square(gap->height) <
                       product(hull.radius * hull.radius, dot(gap->outward, gap->outward));
  }
  for (std::size_t i = 0; i < hull.count; ++i) {
    if (cross(point - hull.corners[i], hull.edge(i)) >= 0) return false;
  }
  return true;
}

}  // namespace hitspark::geometry
