// The referee's pushing in a plane. For the plane xz it swaps y and z, works, and swaps them back.
#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "world/referee/pushers.hpp"

namespace hitspark::test::referee {
namespace {

/// The move of the first of two that would part them.
struct Parting {
  Vec way{};
  Fixed depth{};
  std::int64_t weights[2]{};
};

Vec swapped(Vec way, Axes axes) { return axes == Axes::xz ? Vec{way.x, way.z, way.y} : way; }

Fixed rounded(double count) { return steps(std::llround(count)); }

// The zone in the plane, after a displacement, having come there by `motion`.
Collider flattened(const Pusher& pusher, const PushBox& box, Axes axes, Vec by, Vec motion = {}) {
  const Zone& zone = *box.standing.zone;
  Placement placement = pusher.party.placement;
  placement.position += by;
  placement.motion = motion;
  placement.depth = zone.depth;
  if (!zone.stretches) placement.length.reset();
  if (axes == Axes::xy) return *place(zone.shape, placement);
  const Vec at = pusher.party.placement.position;
  const Fixed left = steps(box.left) - at.x;
  const Fixed right = steps(box.right) - at.x;
  const bool mirrors = placement.facing == Facing::left;
  return *place(
      Box{mirrors ? -right : left, zone.depth.back, mirrors ? -left : right, zone.depth.front},
      {.position = swapped(placement.position, axes),
       .facing = placement.facing,
       .depth = {steps(box.top) - at.y, steps(box.bottom) - at.y},
       .motion = swapped(motion, axes)});
}

Box bounds_of(const PushBox& box, Axes axes, Vec by) {
  const auto [top, bottom] =
      axes == Axes::xz ? std::pair(box.back, box.front) : std::pair(box.top, box.bottom);
  const Vec way = swapped(by, axes);
  return {steps(box.left) + way.x, steps(top) + way.y, steps(box.right) + way.x,
          steps(bottom) + way.y};
}

bool share_a_layer(const Collider& a, const Collider& b) {
  return share(a.depth().back.raw(), a.depth().front.raw(), b.depth().back.raw(),
               b.depth().front.raw());
}

// Twice the way from the middle of `b` to that of `a`.
Vec doubled_gap(const Box& a, const Box& b) {
  return {(a.left - b.left) + (a.right - b.right), (a.top - b.top) + (a.bottom - b.bottom)};
}

Parting part_discs(const Box& a, const Box& b) {
  const Vec gap = doubled_gap(a, b);
  const double reach = (a.right - a.left + b.right - b.left).raw();
  const double distance = std::sqrt(static_cast<double>(squared_distance(gap, {})));
  if (distance >= reach) return {};
  const double length = std::max(std::floor(distance), 1.0);
  const double depth = std::ceil((reach - length) / 2);
  return {{rounded(gap.x.raw() * depth / length), rounded(gap.y.raw() * depth / length)},
          rounded(depth)};
}

Parting part_rectangles(const Box& a, const Box& b, bool in_a_heap) {
  const Vec gap = doubled_gap(a, b);
  const Fixed x = std::min(a.right - b.left, b.right - a.left);
  const Fixed y = std::min(a.bottom - b.top, b.bottom - a.top);
  const std::int64_t width = in_a_heap ? (a.right - a.left + b.right - b.left).raw() : 1;
  const std::int64_t height = in_a_heap ? (a.bottom - a.top + b.bottom - b.top).raw() : 1;
  const auto toward = [](Fixed side, Fixed depth) {
    return side == 0 ? side : side < 0 ? -depth : depth;
  };
  if (x <= 0 || y <= 0) return {};
  return x.raw() * height < y.raw() * width ? Parting{{toward(gap.x, x)}, x}
                                            : Parting{{0, toward(gap.y, y)}, y};
}

template <typename Kind>
bool is_upright(const Pusher& pusher, const PushBox& box) {
  const EntityInfo& info = pusher.entity->info;
  return info.angle == 0 && info.scale == 1 && !info.length &&
         std::holds_alternative<Kind>(box.standing.zone->shape);
}

// `a` has the lower key.
Parting parting_of(const Pusher& a, const PushBox& a_box, const Pusher& b, const PushBox& b_box,
                   bool in_a_heap) {
  const Axes axes = a_box.axes;
  if (axes == Axes::x || axes != b_box.axes || a_box.weight == 0 || b_box.weight == 0) return {};
  // These bounds go with the shift, though a mask itself moves by whole pixels.
  const Box a_bounds = bounds_of(a_box, axes, a.shift);
  const Box b_bounds = bounds_of(b_box, axes, b.shift);
  if (a_bounds.left > b_bounds.right || b_bounds.left > a_bounds.right ||
      a_bounds.top > b_bounds.bottom || b_bounds.top > a_bounds.bottom)
    return {};
  const Collider p = flattened(a, a_box, axes, a.shift);
  const Collider q = flattened(b, b_box, axes, b.shift);
  if (!share_a_layer(p, q)) return {};

  Parting parting;
  if (axes == Axes::xz || (is_upright<Box>(a, a_box) && is_upright<Box>(b, b_box))) {
    parting = part_rectangles(p.bounds(), q.bounds(), in_a_heap);
  } else if (is_upright<Circle>(a, a_box) && is_upright<Circle>(b, b_box)) {
    parting = part_discs(p.bounds(), q.bounds());
  } else if (const std::optional<Separation> apart = separation(p, q)) {
    parting = {apart->normal * apart->depth, apart->depth};
  }
  if (parting.way == Vec{} || doubled_gap(a_bounds, b_bounds) == Vec{}) {
    const std::uint64_t keys = std::uint64_t{a.entity->info.key} << 32 | b.entity->info.key;
    const Fixed angle =
        steps(static_cast<std::int64_t>(base::mix(keys) % (std::uint64_t{360} * Fixed::one)));
    const Fixed x = cos(angle, parting.depth);
    parting.way = {a.entity->info.facing == Facing::left ? -x : x, sin(angle, parting.depth)};
  }
  return {swapped(parting.way, axes), parting.depth, {a_box.weight, b_box.weight}};
}

// The pushes add up, count for four at most, and come to no more than the deepest overlap.
Vec sum_of(const std::vector<Parting>& partings) {
  Vec total;
  for (Fixed Vec::*axis : {&Vec::x, &Vec::y, &Vec::z}) {
    std::int64_t sum = 0;
    Fixed deepest;
    for (const auto& [way, depth, weights] : partings) {
      const std::int64_t whole = weights[0] + weights[1];
      const std::int64_t own = (std::abs((way.*axis).raw()) * weights[1] + whole - 1) / whole;
      sum += way.*axis < 0 ? -own : own;
      deepest = std::max(deepest, depth);
    }
    total.*axis = std::clamp(steps(sum * 4 / std::max<std::int64_t>(std::ssize(partings), 4)),
                             -deepest, deepest);
  }
  return total;
}

void part_once(Referee& referee, const std::vector<Pusher*>& pushers, bool in_a_heap) {
  std::map<Pusher*, std::vector<Parting>> partings;
  for (auto a = pushers.begin(); a != pushers.end(); ++a) {
    for (auto b = a + 1; b != pushers.end(); ++b) {
      Parting deepest;
      for (const PushBox& a_box : (*a)->boxes) {
        for (const PushBox& b_box : (*b)->boxes) {
          const Parting parting = parting_of(**a, a_box, **b, b_box, in_a_heap);
          if (parting.depth > deepest.depth) deepest = parting;
        }
      }
      if (deepest.depth == 0) continue;
      partings[*a].push_back(deepest);
      partings[*b].push_back(
          {Vec{} - deepest.way, deepest.depth, {deepest.weights[1], deepest.weights[0]}});
      referee.count(in_a_heap ? "heap settled" : "push in a plane");
    }
  }
  for (const auto& [pusher, own] : partings) pusher->shift += sum_of(own);
}

Vec swept_motion(const Pusher& pusher) { return pusher.party.is_swept() ? pusher.motion : Vec{}; }

// Whether the box around its way meets the box around the other.
bool passes_near(const Pusher& pusher, const Pusher& other) {
  const auto meet_along = [&](Fixed Vec::*axis, std::int64_t PushBox::*low,
                              std::int64_t PushBox::*high) {
    const auto [back, on] =
        std::minmax({Fixed(), pusher.shift.*axis, -(swept_motion(pusher).*axis)});
    bool starts_before_its_end = false;
    bool ends_after_its_start = false;
    for (const PushBox& own : pusher.boxes) {
      for (const PushBox& box : other.boxes) {
        starts_before_its_end |= own.*low + back.raw() <= box.*high;
        ends_after_its_start |= own.*high + on.raw() >= box.*low;
      }
    }
    return starts_before_its_end && ends_after_its_start;
  };
  return meet_along(&Vec::x, &PushBox::left, &PushBox::right) &&
         meet_along(&Vec::y, &PushBox::top, &PushBox::bottom) &&
         meet_along(&Vec::z, &PushBox::back, &PushBox::front);
}

// Takes from its way whatever would carry it into the fixed zone, and gets it out if it is in.
void stop_at(Referee& referee, Pusher& pusher, const PushBox& own, const Pusher& other,
             const PushBox& fixed) {
  const Axes axes = own.axes;
  if (axes == Axes::x || own.weight == 0 || fixed.weight != 0) return;
  const Collider wall = flattened(other, fixed, axes, {});
  if (!share_a_layer(flattened(pusher, own, axes, {}), wall)) return;
  Vec before = swept_motion(pusher);
  (axes == Axes::xy ? before.z : before.y) = 0;
  const Collider path = flattened(pusher, own, axes, pusher.shift, before + pusher.shift);
  const Vec way = swapped(before + pusher.shift, axes);
  Normal normal;
  Fixed least;
  if (const auto inside = separation(flattened(pusher, own, axes, Vec{} - before), wall)) {
    normal = inside->normal;
    least = inside->depth;
  } else if (const std::optional<Impact> impact = sweep(path, wall)) {
    normal = *sweep_normal(path, wall);
    least = rounded(static_cast<double>(normal.dot(way).raw()) * impact->time / end_of_tick);
  }
  if (normal.dot(way) >= least) return;
  pusher.shift += swapped(normal * (least - normal.dot(way)), axes);
  referee.count("stop at a fixed zone in a plane");
}

void stop_at_fixed_zones(Referee& referee, Pusher& pusher, const std::vector<Pusher>& all) {
  if (std::all_of(pusher.boxes.begin(), pusher.boxes.end(),
                  [](const PushBox& box) { return box.axes == Axes::x; }))
    return;
  std::vector<const Pusher*> near;
  for (const Pusher& other : all) {
    if (&other != &pusher && passes_near(pusher, other)) near.push_back(&other);
  }
  for (const Pusher* other : near) {
    for (const PushBox& own : pusher.boxes) {
      for (const PushBox& fixed : other->boxes) stop_at(referee, pusher, own, *other, fixed);
    }
  }
}

}  // namespace

void part_in_planes(Referee& referee, std::vector<Pusher>& pushers) {
  std::vector<Pusher*> active(pushers.size());
  std::transform(pushers.begin(), pushers.end(), active.begin(),
                 [](Pusher& each) { return &each; });
  part_once(referee, active, false);
  std::erase_if(active,
                [](const Pusher* each) { return each->motion != Vec{} || each->shift == Vec{}; });
  for (int round = 0; round < 6 && active.size() > 2; ++round) part_once(referee, active, true);
  for (int round = 0; round < 2; ++round) {
    for (Pusher& pusher : pushers) stop_at_fixed_zones(referee, pusher, pushers);
  }
}

}  // namespace hitspark::test::referee
