#include "world/plane_pusher.hpp"

#include <cstdlib>

#include "base/hash.hpp"
#include "geometry/limits.hpp"
#include "geometry/placement.hpp"
#include "geometry/wide.hpp"

namespace hitspark::world {
namespace {

using detect::Match;
using geometry::Xy;
using model::Extent;

// Those that the game has not moved are parted this many more times in a step.
constexpr int extra_rounds = 6;

// Swaps y and z for the plane xz, so that the plane is always that of the first two.
Vec in_plane(Vec way, Axes axes) { return axes == Axes::xz ? Vec{way.x, way.z, way.y} : way; }

Extent in_plane(const Extent& e, Axes axes) {
  if (axes != Axes::xz) return e;
  return {{e.rect.left, e.back, e.rect.right, e.front}, e.rect.top, e.rect.bottom};
}

struct Parting {
  Xy way;
  std::int64_t depth;
};

Xy doubled_centre(const model::Rect& rect) {
  return {std::int64_t{rect.left} + rect.right, std::int64_t{rect.top} + rect.bottom};
}

// Both give what `separation` gives, to within a step, and have a depth of 0 or less if they are
// apart.
HITSPARK_INLINE Parting part_circles(const model::Rect& a, const model::Rect& b) {
  const Xy gap = doubled_centre(a) - doubled_centre(b);
  const std::int64_t reach = (a.right - a.left) + (b.right - b.left);
  if (dot(gap, gap) >= reach * reach) return {{0, 0}, 0};
  const std::int64_t length = std::max<std::int64_t>(geometry::floor_sqrt(dot(gap, gap)), 1);
  const std::int64_t depth = (reach - length + 1) / 2;
  return {{geometry::divide_rounded(gap.x * depth, length),
           geometry::divide_rounded(gap.y * depth, length)},
          depth};
}

// In a heap, an overlap counts as its share of their size. By the shortest move alone, tall boxes
// would only ever part sideways, into one long row.
HITSPARK_INLINE Parting part_boxes(const model::Rect& a, const model::Rect& b, bool in_a_heap) {
  const Xy gap = doubled_centre(a) - doubled_centre(b);
  const std::int64_t x = std::min(a.right - b.left, b.right - a.left);
  const std::int64_t y = std::min(a.bottom - b.top, b.bottom - a.top);
  const std::int64_t width = (a.right - a.left) + (b.right - b.left);
  const std::int64_t height = (a.bottom - a.top) + (b.bottom - b.top);
  if (in_a_heap && width != 0 ? x * height < y * width : x < y)
    return {{geometry::sign_of(gap.x) * x, 0}, x};
  return {{0, geometry::sign_of(gap.y) * y}, y};
}

// Away from zero, so that two part fully.
std::int64_t part_of(std::int64_t way, std::int64_t weight, std::int64_t total) {
  if (2 * weight == total) return (way + (way > 0 ? 1 : 0)) >> 1;
  return (way * weight + geometry::sign_of(way) * (total - 1)) / total;
}

}  // namespace

std::optional<Collider> PlanePusher::flat(const PushBody& body, const PushZone& zone, Axes axes,
                                          Vec by, Vec motion) const {
  if (!geometry::within(body.position + by, max_position) || !geometry::within(motion, max_reach))
    return std::nullopt;
  detect::Stance stance = world_.entities.stance_of(body.slot);
  stance.position = body.position + by;
  stance.motion = motion;
  if (axes == Axes::xy) return collider_of(stance, *zone.zone);
  const Extent own = in_plane(moved(zone.extent, Vec{} - body.position), axes);
  const std::int32_t side = stance.facing() == Facing::left ? -1 : 1;
  const auto [left, right] = std::minmax({side * own.rect.left, side * own.rect.right});
  const auto at = Fixed::from_raw;
  return geometry::place_unchecked(Box{at(left), at(own.rect.top), at(right), at(own.rect.bottom)},
                                   {.position = in_plane(stance.position, axes),
                                    .facing = stance.facing(),
                                    .depth = {at(own.back), at(own.front)},
                                    .motion = in_plane(motion, axes)});
}

HITSPARK_INLINE std::optional<PlanePusher::Overlap> PlanePusher::overlap_of(
    const PushBody& a, const PushZone& a_zone, const PushBody& b, const PushZone& b_zone) const {
  const Axes axes = a_zone.axes;
  if (axes == Axes::x || axes != b_zone.axes || a_zone.weight == 0 || b_zone.weight == 0)
    return std::nullopt;
  const Extent p = in_plane(moved(a_zone.extent, a.shift), axes);
  const Extent q = in_plane(moved(b_zone.extent, b.shift), axes);
  if (!overlap(p.rect, q.rect) || !side_by_side(p.back, p.front, q.back, q.front))
    return std::nullopt;

  Parting parting{{0, 0}, 0};
  if (axes == Axes::xy && a_zone.is_circle && b_zone.is_circle) {
    parting = part_circles(p.rect, q.rect);
  } else if (axes == Axes::xz || (a_zone.is_box && b_zone.is_box)) {
    parting = part_boxes(p.rect, q.rect, in_a_heap_);
  } else {
    const std::optional<Collider> first = flat(a, a_zone, axes, a.shift);
    const std::optional<Collider> second = flat(b, b_zone, axes, b.shift);
    const std::optional<Separation> apart =
        first && second ? separation(*first, *second) : std::nullopt;
    if (!apart) return std::nullopt;
    const Vec way = apart->normal * apart->depth;
    parting = {geometry::xy(way.x, way.y), apart->depth.raw()};
  }
  if (parting.depth <= 0) return std::nullopt;
  // With nothing to choose a direction by, keys do, so that a heap spreads out every way.
  if (parting.way == Xy{0, 0} || doubled_centre(p.rect) == doubled_centre(q.rect)) [[unlikely]] {
    const Entity& lower = world_.entities[a.slot];
    const std::uint64_t keys = std::uint64_t{lower.key} << 32 | world_.entities[b.slot].key;
    const Fixed angle =
        Fixed::from_raw(static_cast<std::int32_t>(base::mix(keys) % (360 * Fixed::one)));
    const Fixed depth = geometry::fixed(parting.depth);
    parting.way = geometry::xy(
        lower.facing == Facing::left ? -cos(angle, depth) : cos(angle, depth), sin(angle, depth));
  }
  const auto x = static_cast<std::int32_t>(parting.way.x);
  const auto y = static_cast<std::int32_t>(parting.way.y);
  return Overlap{{x, axes == Axes::xy ? y : 0, axes == Axes::xy ? 0 : y},
                 static_cast<std::int32_t>(parting.depth),
                 {a_zone.weight, b_zone.weight}};
}

std::optional<PlanePusher::Overlap> PlanePusher::deepest_overlap(const PushBody& a,
                                                                 const PushBody& b) const {
  std::optional<Overlap> deepest;
  bodies_.for_each_two(a, b, [&](const PushZone& p, const PushZone& q) {
    const std::optional<Overlap> found = overlap_of(a, p, b, q);
    if (found && (!deepest || found->depth > deepest->depth)) deepest = found;
  });
  return deepest;
}

// Returns whether the two overlap.
bool PlanePusher::add_demands(Match pair) {
  const PushBody& a = bodies_.list[pair.rect];
  const PushBody& b = bodies_.list[pair.query];
  const std::optional<Overlap> overlap =
      a.count + b.count == 2 ? overlap_of(a, a.first, b, b.first) : deepest_overlap(a, b);
  if (!overlap) return false;
  const std::int64_t total = overlap->weights[0] + overlap->weights[1];
  const auto demand = [&](Demands& demands, std::int64_t side, std::int64_t other_weight) {
    for (int axis = 0; axis < 3; ++axis)
      demands.sum[axis] += side * part_of(overlap->way[axis], other_weight, total);
    demands.deepest = std::max(demands.deepest, overlap->depth);
    ++demands.count;
  };
  demand(demands_[pair.rect], 1, overlap->weights[1]);
  demand(demands_[pair.query], -1, overlap->weights[0]);
  return true;
}

// Tuned: `add_demands` in the first round, for two flat circles of one weight.
void PlanePusher::add_first_demands(std::span<Match> pairs) {
  const model::Rect* rects = bodies_.rects.begin();
  const std::int32_t* weights = discs_.begin();
  const bool rects_are_bounds = bodies_.plane == detect::Plane::xy && !bodies_.any_swept;
  std::size_t count = 0;
  for (const Match pair : pairs) {
    const model::Rect& a = rects[pair.rect];
    const model::Rect& b = rects[pair.query];
    const Xy gap = doubled_centre(a) - doubled_centre(b);
    const std::int64_t reach = (a.right - a.left) + (b.right - b.left);
    if (!rects_are_bounds || weights[pair.rect] == 0 || weights[pair.rect] != weights[pair.query] ||
        gap == Xy{0, 0}) [[unlikely]] {
      add_demands(pair);
      continue;
    }
    pairs[count] = pair;
    count += dot(gap, gap) < reach * reach ? 1 : 0;
  }
  for (const Match pair : pairs.first(count)) {
    const auto [way, depth] = part_circles(rects[pair.rect], rects[pair.query]);
    const Xy half{part_of(way.x, 1, 2), part_of(way.y, 1, 2)};
    for (const auto& [body, side] : {std::pair(pair.rect, 1), std::pair(pair.query, -1)}) {
      Demands& demands = demands_[body];
      demands.sum[0] += side * half.x;
      demands.sum[1] += side * half.y;
      demands.deepest = std::max(demands.deepest, static_cast<std::int32_t>(depth));
      ++demands.count;
    }
  }
}

// The pushes add up. In a crush their sum would overshoot, so it counts for four of them at most,
// and is no longer than the deepest overlap.
HITSPARK_INLINE void PlanePusher::meet_demands(std::uint32_t body) {
  Demands& demands = demands_[body];
  if (demands.count == 0) return;
  const auto along = [&](int axis, Fixed so_far) {
    const std::int64_t sum =
        demands.count > 4 ? demands.sum[axis] * 4 / demands.count : demands.sum[axis];
    return geometry::fixed(so_far.raw() +
                           std::clamp<std::int64_t>(sum, -demands.deepest, demands.deepest));
  };
  Vec& shift = bodies_.list[body].shift;
  shift = {along(0, shift.x), along(1, shift.y), along(2, shift.z)};
  demands = {};
}

// One round parts a heap only from its rim inward. Those who walk keep to one, as they are many.
void PlanePusher::settle_those_at_rest() {
  at_rest_.clear();
  for (std::uint32_t i = 0; i < bodies_.list.size(); ++i) {
    const PushBody& body = bodies_.list[i];
    if (body.motion == Vec{} && body.shift != Vec{}) at_rest_.push_back(i);
  }
  bool crowded = at_rest_.size() > 2;
  in_a_heap_ = true;
  for (int round = 0; round < extra_rounds && std::exchange(crowded, false); ++round) {
    rects_.clear();
    for (const std::uint32_t i : at_rest_) {
      rects_.push_back(projected(moved(bodies_.extent_of(bodies_.list[i]), bodies_.list[i].shift),
                                 bodies_.plane));
    }
    search_.run_within(rects_.view(), [&](std::span<const Match> matches) {
      for (const Match match : matches)
        crowded |= add_demands({at_rest_[match.rect], at_rest_[match.query]});
    });
    for (const std::uint32_t i : at_rest_) meet_demands(i);
  }
}

// Takes from its way whatever would carry it into the fixed zone, and gets it out if it is in.
void PlanePusher::stop_at(PushBody& body, const PushZone& own, const PushBody& other,
                          const PushZone& fixed) const {
  const Axes axes = own.axes;
  if (axes == Axes::x || own.weight == 0 || fixed.weight != 0) return;
  const Extent p = in_plane(own.extent, axes);
  const Extent q = in_plane(fixed.extent, axes);
  if (!side_by_side(p.back, p.front, q.back, q.front)) return;
  Vec before = in_plane(body.swept ? body.motion : Vec{}, axes);
  before = in_plane({before.x, before.y}, axes);
  const std::optional<Collider> wall = flat(other, fixed, axes, {});
  const std::optional<Collider> start = flat(body, own, axes, Vec{} - before);
  const std::optional<Collider> path = flat(body, own, axes, body.shift, before + body.shift);
  if (!wall || !start || !path) return;

  const Vec way = in_plane(before + body.shift, axes);
  Normal normal;
  Fixed least;  // How far it must go along the normal.
  if (const std::optional<Separation> inside = separation(*start, *wall)) {
    normal = inside->normal;
    least = inside->depth;
  } else if (const std::optional<Impact> impact = sweep(*path, *wall)) {
    normal = *sweep_normal(*path, *wall);
    least = geometry::fixed(
        geometry::divide_rounded(std::int64_t{normal.dot(way).raw()} * impact->time, end_of_tick));
  }
  if (normal.dot(way) < least) body.shift += in_plane(normal * (least - normal.dot(way)), axes);
}

void PlanePusher::stop_at_fixed_zones() {
  if (bodies_.fixed.empty()) return;
  const auto way_of = [this](const PushBody& body) {
    const Extent extent = bodies_.extent_of(body);
    return united(model::with_path(extent, body.swept ? body.motion : Vec{}),
                  moved(extent, body.shift));
  };
  // Sliding along one can lead into another, so it is done twice, in the order of keys.
  for (int round = 0; round < 2; ++round) {
    rects_.clear();
    for (const PushBody& body : bodies_.list)
      rects_.push_back(projected(way_of(body), bodies_.plane));
    pairs_.clear();
    search_.run(bodies_.fixed_rects.view(), rects_.view(),
                [this](std::span<const Match> matches) { pairs_.append(matches); });
    // The search's plane and margins must not decide which are tried in this round.
    pairs_.erase_if([&](Match pair) {
      return !overlap(way_of(bodies_.list[pair.query]),
                      bodies_.extent_of(bodies_.list[bodies_.fixed[pair.rect]]));
    });
    std::sort(pairs_.begin(), pairs_.end(), [](Match a, Match b) {
      return std::pair(a.query, a.rect) < std::pair(b.query, b.rect);
    });
    for (const Match pair : pairs_) {
      PushBody& body = bodies_.list[pair.query];
      const PushBody& other = bodies_.list[bodies_.fixed[pair.rect]];
      if (&body == &other) continue;
      bodies_.for_each_two(body, other, [&](const PushZone& own, const PushZone& fixed) {
        stop_at(body, own, other, fixed);
      });
    }
  }
}

void PlanePusher::add_shifts() {
  demands_.assign(bodies_.list.size(), {});
  in_a_heap_ = false;
  discs_.clear();
  for (const PushBody& body : bodies_.list) {
    const PushZone& zone = body.first;
    const bool is_disc = body.count == 1 && zone.is_circle && zone.axes == Axes::xy &&
                         (zone.extent.back | zone.extent.front) == 0;
    discs_.push_back(is_disc ? zone.weight : 0);
  }
  search_.run_within(bodies_.rects.view(),
                     [this](std::span<Match> matches) { add_first_demands(matches); });
  for (std::uint32_t body = 0; body < bodies_.list.size(); ++body) meet_demands(body);
  settle_those_at_rest();
  stop_at_fixed_zones();
}

}  // namespace hitspark::world
