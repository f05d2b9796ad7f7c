// The contact point of two convex shapes is the centre of the bounds of some points that lie in
// both. In a plane, that centre is always within the points' convex hull, so it lies in both too.
// No candidate is preferred to another, so neither mirroring nor swapping the shapes can move it.
#include <bit>
#include <cstdlib>
#include <limits>
#include <utility>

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

// How the cores of two hulls lie to each other.
class Overlay {
 public:
  Overlay(const HullView& a, const HullView& b) : a_(a), b_(b), all_of_b_((1U << b.count) - 1) {
    std::array<Xy, Polygon::max_corners> b_edges;
    for (std::size_t j = 0; j < b.count; ++j) b_edges[j] = b.edge(j);
    std::uint32_t edges_that_part = all_of_b_;
    for (std::size_t i = 0; i < a.count; ++i) {
      const Xy corner = a.corners[i];
      const Xy edge = a.edge(i);
      std::uint32_t corners = 0;
      std::uint32_t edges = 0;
      for (std::size_t j = b.count; j-- > 0;) {
        const Xy way = b.corners[j] - corner;
        corners = 2 * corners + (edge.x * way.y < edge.y * way.x ? 1 : 0);
        edges = 2 * edges + (way.x * b_edges[j].y < way.y * b_edges[j].x ? 1 : 0);
      }
      corners_outside_[i] = corners;
      outside_edges_[i] = edges;
      edges_that_part &= edges;
      parted_ |= corners == all_of_b_;
    }
    outside_edges_[a.count] = outside_edges_[0];
    parted_ |= edges_that_part != 0;
  }

  /// Around the corners of what they share, in fine steps. It is empty if they are apart.
  [[nodiscard]] Area shared_core() const {
    Area found = nowhere;
    if (parted_) return found;
    std::uint32_t a_inside = 0;
    std::uint32_t b_inside = all_of_b_;
    std::uint32_t crossed = 0;
    for (std::size_t i = a_.count; i-- > 0;) {
      a_inside = 2 * a_inside + (outside_edges_[i] == 0 ? 1 : 0);
      b_inside &= ~corners_outside_[i];
      crossed = 2 * crossed + (crossing(i) != 0 ? 1 : 0);
    }
    include_corners(found, a_, a_inside, b_);
    include_corners(found, b_, b_inside, a_);
    for (crossed &= (1U << a_.side_count()) - 1; crossed != 0; crossed &= crossed - 1) {
      include_crossings(found, static_cast<std::size_t>(std::countr_zero(crossed)));
    }
    return found;
  }

 private:
  static void include_corners(Area& found, const HullView& hull, std::uint32_t inside,
                              const HullView& core) {
    for (; inside != 0; inside &= inside - 1) {
      const Xy corner = hull.corners[std::countr_zero(inside)];
      // A core with no area has no edges across its ends.
      if (core.count > 2 || core.core_bounds().squared_distance(corner) == 0) {
        found.include(corner * fine);
      }
    }
  }

  // The edges of `b` that edge `i` crosses: each has just one end outside the other. An edge that
  // only ends on another may be left out, since that end is a corner inside.
  [[nodiscard]] std::uint32_t crossing(std::size_t i) const {
    const std::uint32_t starts = corners_outside_[i];
    const std::uint32_t ends = starts >> 1 | (starts & 1) << (b_.count - 1);
    return (starts ^ ends) & (outside_edges_[i] ^ outside_edges_[i + 1]) &
           ((1U << b_.side_count()) - 1);
  }

  void include_crossings(Area& found, std::size_t i) const {
    for (std::uint32_t edges = crossing(i); edges != 0; edges &= edges - 1) {
      const auto j = static_cast<std::size_t>(std::countr_zero(edges));
      const std::int64_t whole = cross(a_.edge(i), b_.edge(j));
      const std::int64_t part = cross(b_.corners[j] - a_.corners[i], b_.edge(j));
      include_along(found, a_.corners[i] * fine, a_.edge(i) * fine, std::abs(part),
                    std::abs(whole));
    }
  }

  const HullView& a_;
  const HullView& b_;
  std::uint32_t all_of_b_;
  // By the corners of `a` and the edges that they begin, with a bit for each of those of `b`.
  std::array<std::uint32_t, Polygon::max_corners> corners_outside_;
  std::array<std::uint32_t, Polygon::max_corners + 1> outside_edges_;
  bool parted_ = false;  // One has an edge with all of the other outside it.
};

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
// Floats measure each corner against each edge, and only choose which are measured exactly.
class Closest {
 public:
  /// Far more than the floats and the fine steps can be off by, in steps.
  static constexpr double margin = 0.25;

  Closest(const HullView& a, const HullView& b) : hulls_{&a, &b} {
    double least = std::numeric_limits<double>::max();
    for (std::uint8_t owner = 0; owner < 2; ++owner) {
      const HullView& corners = *hulls_[owner];
      const HullView& edges = *hulls_[1 - owner];
      for (std::size_t edge = 0; edge < edges.side_count(); ++edge) {
        const Xy way = edges.edge(edge);
        const double scale = 1 / real(std::max<std::int64_t>(dot(way, way), 1));
        for (std::size_t corner = 0; corner < corners.count; ++corner) {
          const Xy point = corners.corners[corner] - edges.corners[edge];
          const double squared =
              edges.count == 1
                  ? real(dot(point, point))
                  : (squared_real(cross(point, way)) + squared_real(past_ends(point, way))) * scale;
          rough_[count_++] = {squared, owner, static_cast<std::uint8_t>(corner),
                              static_cast<std::uint8_t>(edge)};
          least = std::min(least, squared);
        }
      }
    }
    rough_distance_ = std::sqrt(least);
  }

  [[nodiscard]] double rough_distance() const { return rough_distance_; }

  Xy point() {
    const double limit = (rough_distance_ + margin) * (rough_distance_ + margin);
    std::array<std::uint16_t, most> chosen;
    std::size_t count = 0;
    for (std::size_t i = 0; i < count_; ++i) {
      chosen[count] = static_cast<std::uint16_t>(i);
      count += rough_[i].squared <= limit ? 1 : 0;
    }
    Area found = nowhere;
    std::int64_t least = INT64_MAX;
    for (const std::uint16_t i : std::span(chosen.data(), count)) {
      const HullView& corners = *hulls_[rough_[i].owner];
      const HullView& edges = *hulls_[1 - rough_[i].owner];
      const Xy corner = corners.corners[rough_[i].corner];
      const Xy gap = gap_to_edge(corner, edges.corners[rough_[i].edge], edges.edge(rough_[i].edge));
      if (dot(gap, gap) > least) continue;
      if (dot(gap, gap) < std::exchange(least, dot(gap, gap))) found = nowhere;
      include_between(found, corner, gap, corners.radius - edges.radius);
    }
    return rounded_centre(found);
  }

 private:
  static constexpr std::size_t most = 2 * Polygon::max_corners * Polygon::max_corners;

  struct Rough {
    double squared;
    std::uint8_t owner;  // Of the corner.
    std::uint8_t corner;
    std::uint8_t edge;
  };

  static double real(std::int64_t value) { return static_cast<double>(value); }
  static double squared_real(std::int64_t value) { return real(value) * real(value); }

  std::array<const HullView*, 2> hulls_;
  std::array<Rough, most> rough_;
  std::size_t count_ = 0;
  double rough_distance_;
};

}  // namespace

Xy meeting_point(const Disc& a, const Disc& b) {
  Area found = nowhere;
  include_between(found, a.centre, (b.centre - a.centre) * fine, a.radius - b.radius);
  return rounded_centre(found);
}

Xy meeting_point(const HullView& a, const HullView& b) {
  const Area shared_core = Overlay(a, b).shared_core();
  return shared_core.empty() ? Closest(a, b).point() : rounded_centre(shared_core);
}

std::optional<Xy> meeting_point_if_touching(const HullView& a, const HullView& b) {
  if (a.count == 1 && b.count == 1) {
    const Disc first{a.corners[0], a.radius};
    const Disc second{b.corners[0], b.radius};
    return touches(first, second) ? std::optional(meeting_point(first, second)) : std::nullopt;
  }
  if (a.count == 1 || b.count == 1) {
    return touches(a, b) ? std::optional(meeting_point(a, b)) : std::nullopt;
  }
  if (const Area shared_core = Overlay(a, b).shared_core(); !shared_core.empty()) {
    return rounded_centre(shared_core);
  }
  if (a.radius + b.radius == 0) return std::nullopt;
  Closest closest(a, b);
  const double gap = closest.rough_distance() - static_cast<double>(a.radius + b.radius);
  if (gap > Closest::margin || (gap > -Closest::margin && !touches(a, b))) return std::nullopt;
  return closest.point();
}

}  // namespace hitspark::geometry
