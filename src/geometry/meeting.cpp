// The contact point of two convex shapes is the centre of the bounds of some points that lie in
// both. In a plane, that centre is always within the points' convex hull, so it lies in both too.
// No candidate is preferred to another, so neither mirroring nor swapping the shapes can move it.
#include <bit>
#include <cstdlib>

#include "geometry/convex.hpp"

namespace hitspark::geometry {
namespace {

// Candidates are kept in sixteenths of a step, so that only the final rounding counts.
constexpr int fine_bits = 4;
constexpr std::int64_t fine = 1 << fine_bits;

// Includes the fine points on both sides of `from + span * part / whole`, whose rounding then
// cannot depend on the end it was measured from.
void include_along(Area& found, Xy from, Xy span, std::int64_t part, std::int64_t whole) {
  const Bracket x = multiply_divide(span.x, part, whole);
  const Bracket y = multiply_divide(span.y, part, whole);
  found.include(from + Xy{x.floor, y.floor});
  found.include(from + Xy{x.ceiling, y.ceiling});
}

Xy rounded_centre(const Area& found) {
  const Xy twice = found.low + found.high;
  return {shift_rounded(twice.x, fine_bits + 1), shift_rounded(twice.y, fine_bits + 1)};
}

// Which side of each edge of one hull the corners of another are on, with a bit for each corner.
struct Sides {
  std::array<std::uint32_t, Polygon::max_corners> outside;
  std::uint32_t outside_any = 0;

  Sides(const Hull& edges, const Hull& corners) {
    for (std::size_t i = 0; i < edges.edge_count(); ++i) {
      const Xy edge = edges.edge(i);
      const Xy start = edges.corners[i];
      std::uint32_t bits = 0;
      for (std::size_t j = corners.count; j-- > 0;) {
        bits = 2 * bits + (cross(edge, corners.corners[j] - start) < 0 ? 1 : 0);
      }
      outside[i] = bits;
      outside_any |= bits;
    }
  }

  // A bit for each edge of the other hull that has just one end outside edge `i`.
  [[nodiscard]] std::uint32_t passing(std::size_t i, std::size_t count) const {
    return outside[i] ^ (outside[i] >> 1 | (outside[i] & 1) << (count - 1));
  }
};

void include_corners_inside(Area& found, const Hull& corners, const Hull& core,
                            const Sides& sides) {
  for (std::uint32_t inside = ~sides.outside_any & ((1U << corners.count) - 1); inside != 0;
       inside &= inside - 1) {
    const Xy corner = corners.corners[std::countr_zero(inside)];
    // A core with no area has no edges across its ends.
    if (core.count > 2 || core.core_bounds().squared_distance(corner) == 0) {
      found.include(corner * fine);
    }
  }
}

// An edge that only ends on another may be left out: that end is a corner inside.
void include_crossings(Area& found, const Hull& a, const Hull& b, const Sides& of_a,
                       const Sides& of_b) {
  if (b.edge_count() == 0) return;
  for (std::size_t i = 0; i < a.edge_count(); ++i) {
    for (std::uint32_t passing = of_a.passing(i, b.count); passing != 0; passing &= passing - 1) {
      const auto j = static_cast<std::size_t>(std::countr_zero(passing));
      if ((of_b.passing(j, a.count) >> i & 1) == 0) continue;
      const std::int64_t whole = cross(a.edge(i), b.edge(j));
      const std::int64_t part = cross(b.corners[j] - a.corners[i], b.edge(j));
      include_along(found, a.corners[i] * fine, a.edge(i) * fine, std::abs(part), std::abs(whole));
    }
  }
}

// The middle of what two discs share of the line through their centres, `gap` fine steps apart.
void include_between(Area& found, Xy from, Xy gap, std::int64_t extra_radius) {
  const std::int64_t twice = 2 * std::max<std::int64_t>(floor_sqrt(dot(gap, gap)), 1);
  const auto part = std::clamp<std::int64_t>(twice / 2 + extra_radius * fine, 0, twice);
  include_along(found, from * fine, gap, part, twice);
}

// From a point to the nearest point of an edge, in fine steps.
Xy gap_to_edge(Xy point, Xy corner, Xy edge) {
  const std::int64_t along = dot(point - corner, edge);
  const std::int64_t squared_length = dot(edge, edge);
  if (along <= 0) return (corner - point) * fine;
  if (along >= squared_length) return (corner + edge - point) * fine;
  const std::int64_t height = cross(point - corner, edge);
  const auto toward_zero = [&](std::int64_t normal) {
    const Bracket value = multiply_divide(normal * fine, height, squared_length);
    return value.floor < 0 ? value.ceiling : value.floor;
  };
  return {toward_zero(-edge.y), toward_zero(edge.x)};
}

// Cores that are apart come closest at a corner of one; parallel edges do so at two corners.
class Closest {
 public:
  void try_corners(const Hull& corners, const Hull& edges) {
    // A segment's second edge is its first, backward.
    const std::size_t edge_count = edges.count == 2 ? 1 : edges.count;
    for (const Xy corner : corners.points()) {
      for (std::size_t i = 0; i < edge_count; ++i) {
        const Xy gap = gap_to_edge(corner, edges.corners[i], edges.edge(i));
        if (dot(gap, gap) > squared_gap_) continue;
        if (dot(gap, gap) < squared_gap_) {
          found_ = nowhere;
        } else {
          include_latest();
        }
        squared_gap_ = dot(gap, gap);
        latest_ = {corner, gap, corners.radius - edges.radius};
      }
    }
  }

  Xy point() {
    include_latest();
    return rounded_centre(found_);
  }

 private:
  // It takes a square root, so it waits until no closer pair has turned up.
  void include_latest() {
    include_between(found_, latest_.from, latest_.gap, latest_.extra_radius);
  }

  struct {
    Xy from;
    Xy gap;
    std::int64_t extra_radius;
  } latest_{};
  Area found_ = nowhere;
  std::int64_t squared_gap_ = INT64_MAX;
};

}  // namespace

Xy meeting_point(const Disc& a, const Disc& b) {
  Area found = nowhere;
  include_between(found, a.centre, (b.centre - a.centre) * fine, a.radius - b.radius);
  return rounded_centre(found);
}

Xy meeting_point(const Hull& a, const Hull& b) {
  const Sides of_a(a, b);
  const Sides of_b(b, a);
  Area shared_core = nowhere;
  include_corners_inside(shared_core, a, b, of_b);
  include_corners_inside(shared_core, b, a, of_a);
  include_crossings(shared_core, a, b, of_a, of_b);
  if (!shared_core.empty()) return rounded_centre(shared_core);
  Closest closest;
  closest.try_corners(a, b);
  closest.try_corners(b, a);
  return closest.point();
}

}  // namespace hitspark::geometry
