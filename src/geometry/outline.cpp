// A simple outline has its ears clipped, and each ear takes in the next while it stays convex. One
// that meets itself is cut into level strips instead.
#include "geometry/outline.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "geometry/convex.hpp"
#include "geometry/limits.hpp"

namespace hitspark::geometry {
namespace {

using Ring = std::vector<Xy>;

Xy after(const Ring& ring, std::size_t i, std::size_t steps = 1) {
  return ring[(i + steps) % ring.size()];
}

// Drops repeated corners, and those on a straight stretch or at the tip of a spike with no width.
Ring without_idle_corners(std::span<const Point> corners) {
  Ring ring;
  const auto is_idle = [](Xy before, Xy corner, Xy next) {
    return cross(corner - before, next - corner) == 0;
  };
  for (const Point& point : corners) {
    const Xy next = xy(point.x, point.y);
    while (ring.size() > 1 && is_idle(ring[ring.size() - 2], ring.back(), next)) ring.pop_back();
    if (ring.empty() || ring.back() != next) ring.push_back(next);
  }
  while (ring.size() > 2) {
    if (is_idle(ring[ring.size() - 2], ring.back(), ring[0])) {
      ring.pop_back();
    } else if (is_idle(ring.back(), ring[0], ring[1])) {
      ring.erase(ring.begin());
    } else {
      break;
    }
  }
  return ring;
}

struct Meetings {
  bool any = false;
  std::vector<std::int64_t> crossing_heights;
};

Meetings meetings_of(const Ring& ring) {
  Meetings found;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Xy edge = after(ring, i) - ring[i];
    const Area bounds = area_between(ring[i], ring[i] + edge);
    for (std::size_t j = i + 2; j + (i == 0 ? 1 : 0) < ring.size(); ++j) {
      const Xy end = j + 1 < ring.size() ? ring[j + 1] : ring[0];
      if (shared(bounds, area_between(ring[j], end)).empty()) continue;
      const std::int64_t from = cross(edge, ring[j] - ring[i]);
      const std::int64_t to = cross(edge, end - ring[i]);
      const std::int64_t sides = sign_of(from) * sign_of(to);
      const std::int64_t other_sides = sign_of(cross(end - ring[j], ring[i] - end)) *
                                       sign_of(cross(end - ring[j], ring[i] + edge - end));
      if (sides > 0 || other_sides > 0) continue;
      found.any = true;
      if (sides == 0 || other_sides == 0) continue;
      const Bracket down = multiply_divide(end.y - ring[j].y, std::abs(from), std::abs(from - to));
      found.crossing_heights.push_back(ring[j].y + down.floor);
      found.crossing_heights.push_back(ring[j].y + down.ceiling);
      if (found.crossing_heights.size() > 2 * max_outline_crossings) return found;
    }
  }
  return found;
}

// Whether corners `first` to `first + steps` of a clockwise ring make a convex piece that no other
// corner touches, given that one step fewer does.
bool can_clip(const Ring& ring, std::size_t first, std::size_t steps) {
  const Xy start = ring[first];
  const Xy last = after(ring, first, steps);
  const Xy before = after(ring, first, steps - 1);
  if (cross(before - after(ring, first, steps - 2), last - before) <= 0 ||
      cross(last - before, start - last) <= 0 ||
      cross(start - last, after(ring, first) - start) <= 0) {
    return false;
  }
  const Area bounds = [&] {
    Area area = area_between(start, last);
    area.include(before);
    return area;
  }();
  return std::none_of(ring.begin(), ring.end(), [&](Xy point) {
    return bounds.nearest(point) == point && point != start && point != before && point != last &&
           cross(before - start, point - start) >= 0 && cross(last - before, point - before) >= 0 &&
           cross(start - last, point - last) >= 0;
  });
}

std::vector<Polygon> split_by_ears(Ring ring) {
  const auto top = static_cast<std::size_t>(
      std::min_element(ring.begin(), ring.end(), reads_before) - ring.begin());
  if (cross(ring[top] - after(ring, top, ring.size() - 1), after(ring, top) - ring[top]) < 0) {
    std::reverse(ring.begin(), ring.end());
  }
  std::vector<Polygon> pieces;
  // A simple ring always has an ear, so each lap clips one.
  for (std::size_t first = 0; ring.size() > 2; first = (first + 1) % ring.size()) {
    std::size_t steps = 1;
    const std::size_t most = std::min(ring.size(), Polygon::max_corners) - 1;
    while (steps < most && can_clip(ring, first, steps + 1)) ++steps;
    if (steps == 1) continue;
    std::rotate(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(first), ring.end());
    Ring piece(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(steps) + 1);
    pieces.push_back(polygon_around(piece));
    ring.erase(ring.begin() + 1, ring.begin() + static_cast<std::ptrdiff_t>(steps));
    first = 0;
  }
  return pieces;
}

// Between two neighbouring heights no edges cross, so the inside lies between pairs of them. A pair
// that goes on through several strips gives one piece.
std::vector<Polygon> split_by_strips(const Ring& ring, std::vector<std::int64_t> heights) {
  for (const Xy corner : ring) heights.push_back(corner.y);
  std::sort(heights.begin(), heights.end());
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
  const auto point_at = [&](std::size_t edge, std::int64_t y) {
    const auto [top, bottom] = std::minmax({ring[edge], after(ring, edge)}, reads_before);
    return Xy{top.x + divide_rounded((bottom.x - top.x) * (y - top.y), bottom.y - top.y), y};
  };
  struct Open {
    std::size_t right;
    std::int64_t top;
  };
  std::vector<std::optional<Open>> open(ring.size());  // By the edge on the left.
  std::vector<Polygon> pieces;
  for (std::size_t strip = 0; strip < heights.size(); ++strip) {
    const std::int64_t y = heights[strip];
    std::vector<std::pair<std::int64_t, std::size_t>> edges;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      if ((ring[i].y <= y) == (after(ring, i).y <= y)) continue;
      edges.emplace_back(point_at(i, y).x + point_at(i, heights[strip + 1]).x, i);
    }
    std::sort(edges.begin(), edges.end());
    std::vector<std::optional<Open>> next(ring.size());
    for (std::size_t i = 0; i < edges.size(); i += 2) {
      next[edges[i].second] = Open{edges[i + 1].second, y};
    }
    for (std::size_t left = 0; left < ring.size(); ++left) {
      if (!open[left]) continue;
      const auto [right, top] = *open[left];
      if (next[left] && next[left]->right == right) {
        next[left]->top = top;
        continue;
      }
      std::array corners{point_at(left, top), point_at(right, top), point_at(right, y),
                         point_at(left, y)};
      pieces.push_back(polygon_around(corners));
    }
    open = std::move(next);
  }
  return pieces;
}

}  // namespace

Result<std::vector<Polygon>> split_outline(std::span<const Point> corners, Crossing crossing,
                                           OutlineBudget& budget) {
  if (corners.empty() || corners.size() > max_outline_corners) {
    return Error{ErrorCode::out_of_range, "a polygon has 1 to " +
                                              std::to_string(max_outline_corners) +
                                              " corners, not " + std::to_string(corners.size())};
  }
  for (const Point& corner : corners) {
    if (!within(corner.x, max_reach) || !within(corner.y, max_reach)) {
      return Error{ErrorCode::out_of_range, "a polygon's corners must be within 32000 px"};
    }
  }
  if (const Result<Polygon> whole = Polygon::create(corners)) return std::vector{*whole};
  const Ring ring = without_idle_corners(corners);
  if (ring.size() < 3) return std::vector<Polygon>{};
  if (ring.size() * ring.size() > budget.squared_corners) {
    return Error{ErrorCode::out_of_range,
                 "there are too many polygons with this many corners; draw them with fewer"};
  }
  budget.squared_corners -= ring.size() * ring.size();
  Meetings meetings = meetings_of(ring);
  if (!meetings.any) return split_by_ears(ring);
  if (crossing == Crossing::refuse && !meetings.crossing_heights.empty()) {
    return Error{
        ErrorCode::invalid_argument,
        "the polygon crosses itself; its corners must be in order around it, convex or concave"};
  }
  if (meetings.crossing_heights.size() > 2 * max_outline_crossings) {
    return Error{ErrorCode::out_of_range, "the polygon crosses itself more than " +
                                              std::to_string(max_outline_crossings) + " times"};
  }
  return split_by_strips(ring, std::move(meetings.crossing_heights));
}

}  // namespace hitspark::geometry
