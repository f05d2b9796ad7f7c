// The tick is halved, and halved again, wherever the zone in the middle of a part, grown by as far
// as it can travel in that part, touches the target.
#include "detect/trail.hpp"

#include <algorithm>
#include <cstdlib>

#include "geometry/convex.hpp"
#include "geometry/masks.hpp"
#include "geometry/wide.hpp"

namespace hitspark::detect {
namespace {

using geometry::Hull;
using geometry::Xy;

// Finer than `end_of_tick`, so that even the longest blade's way is cut below a pixel.
constexpr std::int64_t whole_tick = std::int64_t{1} << 22;

std::int64_t between(std::int64_t before, std::int64_t now, std::int64_t time) {
  return before + geometry::divide_rounded((now - before) * time, whole_tick);
}

// No shorter than the truth.
std::int64_t rough_length(Xy way) { return std::abs(way.x) + std::abs(way.y); }

// A capsule keeps its ends in their order, so that hilt goes to hilt and tip to tip.
Hull corners_of(const Shape& shape) {
  const auto* capsule = std::get_if<Capsule>(&shape);
  if (capsule == nullptr) return geometry::hull_of(shape);
  Hull hull;
  hull.add(geometry::xy(capsule->x1, capsule->y1));
  hull.add(geometry::xy(capsule->x2, capsule->y2));
  hull.radius = capsule->radius.raw();
  return hull;
}

// For each corner of one, the corner of the other that it comes from or goes to.
void match_corners(const Hull& own, const Hull& other, Xy* matched) {
  const auto gap = [&](std::size_t i, std::size_t k) {
    const Xy way = own.corners[i] - other.corners[k % other.count];
    return dot(way, way);
  };
  const auto least = [&](auto cost) {
    std::size_t best = 0;
    for (std::size_t k = 1; k < other.count; ++k) best = cost(k) < cost(best) ? k : best;
    return best;
  };
  const std::size_t shift =
      own.count != other.count || other.count <= 2 ? 0 : least([&](std::size_t k) {
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < own.count; ++i) sum += gap(i, i + k);
        return sum;
      });
  for (std::size_t i = 0; i < own.count; ++i) {
    const std::size_t k =
        own.count == other.count ? i + shift : least([&](std::size_t n) { return gap(i, n); });
    matched[i] = other.corners[k % other.count];
  }
}

std::int64_t shorter_way_round(std::int64_t turn) {
  constexpr std::int64_t full_turn = 4 * geometry::quarter_turn;
  turn %= full_turn;
  return 2 * std::abs(turn) <= full_turn ? turn : turn - geometry::sign_of(turn) * full_turn;
}

// How far a capsule's own axis turned. It is 0 for other shapes, and for one that was reversed.
std::int64_t swing_between(const Shape& before, const Shape& now) {
  std::int64_t angles[2];
  for (const std::size_t end : {0, 1}) {
    const auto* capsule = std::get_if<Capsule>(end == 0 ? &before : &now);
    if (capsule == nullptr) return 0;
    const Xy axis = geometry::xy(capsule->x2, capsule->y2) - geometry::xy(capsule->x1, capsule->y1);
    if (axis == Xy{0, 0}) return 0;
    angles[end] = geometry::angle_of(axis).raw();
  }
  return shorter_way_round(angles[1] - angles[0]) % (2 * geometry::quarter_turn);
}

// The product of two complex numbers, of which the second counts in `unit_length`.
Xy turned(Xy point, Xy by) {
  return {geometry::divide_rounded(point.x * by.x - point.y * by.y, geometry::unit_length),
          geometry::divide_rounded(point.x * by.y + point.y * by.x, geometry::unit_length)};
}

// As a complex number, t / (t + (1 - t) * half_swing) goes from 0 to 1 along the arc of a circle
// that turns by the swing. Points that each take such an arc keep their distances, as if they were
// turned about one pivot, and none goes more than twice as fast as on a straight line.
Xy share_of_arc(std::int64_t time, Xy half_swing) {
  const Xy divisor{between(half_swing.x, geometry::unit_length, time),
                   between(half_swing.y, 0, time)};
  const std::int64_t norm = dot(divisor, divisor) / geometry::unit_length;
  const std::int64_t t = time * (geometry::unit_length / whole_tick);
  return {t * divisor.x / norm, -t * divisor.y / norm};
}

}  // namespace

Trail::Trail(const End& before, const End& now, const Placement& placement)
    : angles_{before.angle.raw(), now.angle.raw()}, placement_(placement) {
  const Hull hulls[2] = {corners_of(before.shape), corners_of(now.shape)};
  const std::size_t many = hulls[0].count > hulls[1].count ? 0 : 1;
  corner_count_ = hulls[many].count;
  std::copy_n(hulls[many].corners.begin(), corner_count_, corners_[many].begin());
  match_corners(hulls[many], hulls[1 - many], corners_[1 - many].data());
  // A corner of the other that none went to gets a way of its own, from the nearest.
  Corners nearest;
  match_corners(hulls[1 - many], hulls[many], nearest.data());
  for (std::size_t i = 0; i < hulls[1 - many].count && corner_count_ < nearest.size(); ++i) {
    const Xy corner = hulls[1 - many].corners[i];
    if (std::count(corners_[1 - many].data(), &corners_[1 - many][corner_count_], corner) != 0)
      continue;
    corners_[1 - many][corner_count_] = corner;
    corners_[many][corner_count_++] = nearest[i];
  }

  const std::int64_t turn = shorter_way_round(angles_[1] - angles_[0]);
  angles_[0] = angles_[1] - turn;

  // Scaled at each end, the corners are within the limits all the way between.
  std::int64_t reach = 0;
  std::int64_t change = 0;
  for (std::size_t end = 0; end < 2; ++end) {
    const auto scaled = [&](std::int64_t steps) {
      return geometry::divide_rounded(steps * (end == 0 ? before : now).scale.raw(), Fixed::one);
    };
    radii_[end] = scaled(hulls[end].radius);
    for (Xy& corner : std::span(corners_[end]).first(corner_count_)) {
      corner = {scaled(corner.x), scaled(corner.y)};
      reach = std::max(reach, rough_length(corner));
    }
  }
  for (std::size_t i = 0; i < corner_count_; ++i) {
    change = std::max(change, rough_length(corners_[1][i] - corners_[0][i]));
  }
  // An arc bulges by up to half its chord, which must not take it past the limits.
  const std::int64_t swing = swing_between(before.shape, now.shape);
  if (swing != 0 && reach + change <= max_reach.raw()) {
    half_swing_ = geometry::direction_of(geometry::fixed(swing / 2));
    reach += change;
    change *= 2;
  }
  const Vec motion = placement.motion;
  constexpr std::int64_t radian = 57 * Fixed::one;
  longest_way_ = rough_length(geometry::xy(motion.x, motion.y)) + std::abs(motion.z.raw()) +
                 change + std::abs(radii_[1] - radii_[0]) + reach * std::abs(turn) / radian;
}

Hull Trail::around(std::int64_t time, std::int64_t half) const {
  const Xy direction =
      geometry::direction_of(geometry::fixed(between(angles_[0], angles_[1], time)));
  const std::int64_t side = placement_.facing == Facing::left ? -1 : 1;
  const Xy origin =
      geometry::xy(placement_.position.x, placement_.position.y) -
      Xy{between(placement_.motion.x.raw(), 0, time), between(placement_.motion.y.raw(), 0, time)};
  const Xy share = share_of_arc(time, half_swing_);
  Corners corners;
  for (std::size_t i = 0; i < corner_count_; ++i) {
    const Xy own = corners_[0][i] + turned(corners_[1][i] - corners_[0][i], share);
    const Xy offset = turned(own, direction);
    corners[i] = origin + Xy{side * offset.x, offset.y};
  }
  Hull hull = geometry::hull_around(std::span(corners).first(corner_count_));
  constexpr std::int64_t rounding = 16;
  hull.radius = between(radii_[0], radii_[1], time) + longest_way_ * half / whole_tick + rounding;
  return hull;
}

Depth Trail::depth_around(std::int64_t time, std::int64_t half) const {
  const auto z_at = [&](std::int64_t when) {
    return placement_.position.z - geometry::fixed(between(placement_.motion.z.raw(), 0, when));
  };
  const auto [back, front] = std::minmax({z_at(time - half), z_at(time + half)});
  return {back + placement_.depth.back, front + placement_.depth.front};
}

model::Extent Trail::extent() const {
  constexpr std::int64_t half = whole_tick / 16;
  geometry::Area area = geometry::nowhere;
  for (std::int64_t time = half; time < whole_tick; time += 2 * half) {
    const geometry::Area part = around(time, half).bounds().grown(Fixed::one);
    area.include(part.low);
    area.include(part.high);
  }
  const Depth depth = depth_around(whole_tick / 2, whole_tick / 2);
  return {model::rect_of(box_of(area)), depth.back.raw(), depth.front.raw()};
}

std::optional<Impact> Trail::first_touch(const Collider& target) const {
  if (longest_way_ == 0) return std::nullopt;
  return first_touch(target, whole_tick / 2, whole_tick / 2);
}

std::optional<Impact> Trail::first_touch(const Collider& target, std::int64_t time,
                                         std::int64_t half) const {
  const Depth depth = depth_around(time, half);
  const Fixed back = std::max(depth.back, target.depth().back);
  const Fixed front = std::min(depth.front, target.depth().front);
  if (back > front) return std::nullopt;
  const Hull hull = around(time, half);
  if (shared(hull.bounds(), geometry::area_of(target.bounds())).empty()) return std::nullopt;
  const auto* mask = std::get_if<Mask>(&target.shape());
  // A hull too large to be tested exactly is taken to touch, and its halves are tried.
  if (hull.radius <= 2 * max_reach.raw() &&
      !(mask != nullptr ? touches(hull, geometry::view_of(*mask))
                        : touches(hull, geometry::hull_of(target.shape())))) {
    return std::nullopt;
  }
  if (half > 1 && longest_way_ * half > whole_tick * Fixed::one / 2) {
    const std::optional<Impact> sooner = first_touch(target, time - half / 2, half / 2);
    return sooner ? sooner : first_touch(target, time + half / 2, half / 2);
  }
  const Xy point = mask != nullptr ? meeting_point(hull, geometry::view_of(*mask))
                                   : meeting_point(hull, geometry::hull_of(target.shape()));
  return Impact{static_cast<std::uint32_t>(time * end_of_tick / whole_tick),
                {geometry::fixed(point.x), geometry::fixed(point.y),
                 Fixed::from_raw((back.raw() + front.raw()) / 2)}};
}

}  // namespace hitspark::detect
