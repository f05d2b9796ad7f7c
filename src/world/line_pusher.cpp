#include "world/line_pusher.hpp"

#include <tuple>

#include "combat/party.hpp"
#include "detect/upright.hpp"

namespace hitspark::world {
namespace {

using detect::Match;
using model::Extent;

// The x that says who is on which side, times four. It is the entity's own, as fighters expect, but
// kept to the middle half of the zone, since a crate's origin may be at its corner.
std::int64_t side_mark(Fixed x, const model::Rect& zone) {
  const std::int64_t left = zone.left;
  const std::int64_t right = zone.right;
  return std::clamp(std::int64_t{4} * x.raw(), 3 * left + right, left + 3 * right);
}

HITSPARK_INLINE bool share_a_lane(const Extent& a, const Extent& b) {
  return side_by_side(a.rect.top, a.rect.bottom, b.rect.top, b.rect.bottom) &&
         std::max(a.back, b.back) <= std::min(a.front, b.front);
}

}  // namespace

// Whoever was in a corner keeps it. Otherwise the lower key moves backward from its facing.
bool LinePusher::goes_left_of_equal(std::uint32_t a, std::uint32_t b, bool both_movable) const {
  const bool at_left = std::min(demands_[a].room.left, demands_[b].room.left) <= 0;
  const bool at_right = std::min(demands_[a].room.right, demands_[b].room.right) <= 0;
  const std::uint64_t a_came = combat::squared_distance(bodies_.list[a].motion, {});
  const std::uint64_t b_came = combat::squared_distance(bodies_.list[b].motion, {});
  if (both_movable && at_left != at_right && a_came != b_came) return (a_came < b_came) == at_left;
  return world_.entities[bodies_.list[a].slot].facing == Facing::right;
}

std::optional<LinePusher::Overlap> LinePusher::overlap_of(std::uint32_t a, const PushZone& a_zone,
                                                          std::uint32_t b,
                                                          const PushZone& b_zone) const {
  const PushBody& first = bodies_.list[a];
  const PushBody& second = bodies_.list[b];
  const Extent& p = a_zone.extent;
  const Extent& q = b_zone.extent;
  if (axes_between(a_zone, b_zone) != Axes::x || !share_a_lane(p, q)) return std::nullopt;
  std::int64_t lead = side_mark(first.position.x, p.rect) - side_mark(second.position.x, q.rect);
  // Where either is swept, and they shared a lane all along, they keep the sides that they began
  // on.
  if ((first.swept || second.swept) &&
      share_a_lane(moved(p, Vec{} - first.motion), moved(q, Vec{} - second.motion))) {
    const std::int64_t at_start = lead - 4 * std::int64_t{(first.motion.x - second.motion.x).raw()};
    if (at_start != 0) lead = at_start;
  }
  const bool a_goes_left =
      lead != 0 ? lead < 0 : goes_left_of_equal(a, b, a_zone.weight != 0 && b_zone.weight != 0);
  const Overlap overlap =
      a_goes_left ? Overlap{a, b, p.rect.right - q.rect.left, a_zone.weight, b_zone.weight}
                  : Overlap{b, a, q.rect.right - p.rect.left, b_zone.weight, a_zone.weight};
  return overlap.depth >= 0 ? std::optional(overlap) : std::nullopt;
}

// Of the overlaps that put one of the two on the left, the deepest counts.
template <typename Use>
void LinePusher::for_deepest_overlaps(std::uint32_t a, std::uint32_t b, Use use) {
  // Between zones that are equally deep, keys choose, since left and right must not.
  const auto order = [a](const Overlap& o) {
    return o.left == a ? std::tuple(-o.depth, o.left_weight, o.right_weight)
                       : std::tuple(-o.depth, o.right_weight, o.left_weight);
  };
  std::optional<Overlap> deepest[2];
  bodies_.for_each_two(bodies_.list[a], bodies_.list[b], [&](const PushZone& p, const PushZone& q) {
    const std::optional<Overlap> found = overlap_of(a, p, b, q);
    if (!found) return;
    std::optional<Overlap>& kept = deepest[found->left == a ? 0 : 1];
    if (!kept || order(*found) < order(*kept)) kept = found;
  });
  for (const std::optional<Overlap>& kept : deepest) {
    if (kept) use(*kept);
  }
}

// An upright face of a solid that it touches is a wall too.
void LinePusher::narrow_at_solids(const PushBody& body, Room& room) const {
  const geometry::Area area = detect::Upright{bodies_.extent_of(body), false}.area();
  for (const std::int64_t way : {-1, 1}) {
    const level::Mover mover(area.moved({way, 0}), world_.entities[body.slot].facing);
    const std::optional<SolidHit> hit =
        world_.level->first_hit(mover, {way, 0}, body.first.zone->meets_solids);
    if (!hit || hit->normal.raw()[0] != -way * Normal::one) continue;
    std::int32_t& side = way < 0 ? room.left : room.right;
    side = std::min(side, 0);
  }
}

// A zone of weight 0 acts as a wall.
void LinePusher::narrow_room(const Overlap& overlap) {
  if ((overlap.left_weight == 0) == (overlap.right_weight == 0)) return;
  std::int32_t& room = overlap.left_weight == 0 ? demands_[overlap.right].room.left
                                                : demands_[overlap.left].room.right;
  room = std::min(room, -overlap.depth);
}

void LinePusher::share(const Overlap& overlap) {
  if (overlap.left_weight == 0 || overlap.right_weight == 0) return;
  const std::int64_t depth = overlap.depth;
  const std::int64_t total = overlap.left_weight + overlap.right_weight;
  const auto part = [&](std::int64_t other_weight, std::int64_t own_room, std::int64_t other_room) {
    // Both round up, so that they part fully and a mirrored stage gives a mirrored result.
    const std::int64_t fair = (depth * other_weight + total - 1) / total;
    // What a wall takes from one's share goes to the other.
    return static_cast<std::int32_t>(std::min(std::max(fair, depth - other_room), own_room));
  };
  Demands& left = demands_[overlap.left];
  Demands& right = demands_[overlap.right];
  const std::int64_t left_room = std::max(left.room.left, 0);
  const std::int64_t right_room = std::max(right.room.right, 0);
  left.leftward = std::max(left.leftward, part(overlap.right_weight, left_room, right_room));
  right.rightward = std::max(right.rightward, part(overlap.left_weight, right_room, left_room));
}

void LinePusher::share_all() {
  Usual* usual = usual_.resize(bodies_.list.size());
  for (std::size_t i = 0; i < bodies_.list.size(); ++i) {
    const PushBody& body = bodies_.list[i];
    const model::Rect& rect = body.first.extent.rect;
    const std::int32_t room = std::min(demands_[i].room.left, demands_[i].room.right);
    const bool is_usual = body.count == 1 && !body.swept && body.first.axes == Axes::x &&
                          room > rect.right - rect.left;
    // Marks wrap around, which leaves the difference of two that are near each other as it is.
    usual[i] = {body.first.extent, static_cast<std::int32_t>(side_mark(body.position.x, rect)),
                is_usual ? body.first.weight : 0};
  }
  Demands* demands = demands_.begin();
  search_.run_within(bodies_.rects.view(), [&](std::span<const Match> matches) {
    for (const Match match : matches) {
      // Tuned: two usual bodies of one weight take half each.
      const Usual& a = usual[match.rect];
      const Usual& b = usual[match.query];
      const model::Rect& p = a.extent.rect;
      const model::Rect& q = b.extent.rect;
      const auto lead = static_cast<std::int32_t>(static_cast<std::uint32_t>(a.mark) -
                                                  static_cast<std::uint32_t>(b.mark));
      const bool a_left = lead < 0;
      const std::int32_t depth = a_left ? p.right - q.left : q.right - p.left;
      if (a.weight != b.weight || a.weight == 0 || lead == 0 || bodies_.any_swept ||
          depth > std::min(p.right - p.left, q.right - q.left)) [[unlikely]] {
        for_deepest_overlaps(match.rect, match.query,
                             [this](const Overlap& overlap) { share(overlap); });
      } else if (share_a_lane(a.extent, b.extent)) {
        Demands& left = demands[a_left ? match.rect : match.query];
        Demands& right = demands[a_left ? match.query : match.rect];
        left.leftward = std::max(left.leftward, (depth + 1) >> 1);
        right.rightward = std::max(right.rightward, (depth + 1) >> 1);
      }
    }
  });
}

// A push carries nobody into a fixed zone that lay ahead of them.
void LinePusher::stop_at_fixed_zones() {
  if (bodies_.fixed.empty()) return;
  paths_.clear();
  for (const PushBody& body : bodies_.list) {
    paths_.push_back(
        projected(model::with_path(bodies_.extent_of(body), Vec{} - body.shift), bodies_.plane));
  }
  search_.run(bodies_.fixed_rects.view(), paths_.view(), [&](std::span<const Match> matches) {
    for (const Match match : matches) {
      PushBody& body = bodies_.list[match.query];
      if (bodies_.fixed[match.rect] == match.query) continue;
      bodies_.for_each_two(
          body, bodies_.list[bodies_.fixed[match.rect]],
          [&](const PushZone& own, const PushZone& wall) {
            if (own.weight == 0 || wall.weight != 0 ||
                (own.axes != Axes::x &&
                 demands_[match.query].leftward == demands_[match.query].rightward) ||
                !share_a_lane(own.extent, wall.extent))
              return;
            const Fixed ahead = Fixed::from_raw(wall.extent.rect.left - own.extent.rect.right);
            const Fixed behind = Fixed::from_raw(own.extent.rect.left - wall.extent.rect.right);
            if (ahead >= 0) body.shift.x = std::min(body.shift.x, ahead);
            if (behind >= 0) body.shift.x = std::max(body.shift.x, -behind);
          });
    }
  });
}

void LinePusher::add_shifts() {
  demands_.assign(bodies_.list.size(), {});
  for (std::size_t i = 0; (world_.walls.any() || world_.level) && i < demands_.size(); ++i) {
    const PushBody& body = bodies_.list[i];
    demands_[i].room = bodies_.room_between(world_.walls, body);
    if (world_.level && !body.has_fixed) narrow_at_solids(body, demands_[i].room);
  }
  // All are found before any narrows a room, which can decide who is on which side. Otherwise the
  // order of the search would count.
  at_fixed_zones_.clear();
  search_.run(
      bodies_.fixed_rects.view(), bodies_.rects.view(), [&](std::span<const Match> matches) {
        for (const Match match : matches) {
          const auto [a, b] = std::minmax({bodies_.fixed[match.rect], match.query});
          if (a != b)
            for_deepest_overlaps(
                a, b, [this](const Overlap& overlap) { at_fixed_zones_.push_back(overlap); });
        }
      });
  for (const Overlap& overlap : at_fixed_zones_) narrow_room(overlap);
  share_all();
  for (std::size_t i = 0; i < demands_.size(); ++i) {
    const Demands& demands = demands_[i];
    bodies_.list[i].shift.x +=
        geometry::fixed(demands.room.allowed(demands.rightward - demands.leftward));
  }
  stop_at_fixed_zones();
}

}  // namespace hitspark::world
