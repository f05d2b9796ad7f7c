#include "geometry/placement.hpp"

#include <cstdlib>

#include "base/access.hpp"
#include "base/hints.hpp"
#include "geometry/hull.hpp"
#include "geometry/limits.hpp"
#include "geometry/mask_bits.hpp"
#include "geometry/turn.hpp"
#include "geometry/wide.hpp"

namespace hitspark {
namespace geometry {
namespace {

// Why a placement is refused. It holds no string, so that `can_place` never allocates.
struct Fault {
  ErrorCode code;
  const char* message;
};
using Check = std::optional<Fault>;

Check check_numbers(std::initializer_list<Fixed> numbers) {
  for (const Fixed number : numbers) {
    if (within(number, max_number)) continue;
    return Fault{ErrorCode::out_of_range, "a shape's numbers must be within 32000 px"};
  }
  return {};
}

Check check_round(std::initializer_list<Fixed> numbers, Fixed radius) {
  const Check fault = check_numbers(numbers);
  if (fault || radius >= 0) return fault;
  return Fault{ErrorCode::invalid_argument, "a radius cannot be negative"};
}

Check check_shape(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) {
    const Check fault = check_numbers({box->left, box->top, box->right, box->bottom});
    if (fault || !area_of(*box).empty()) return fault;
    return Fault{ErrorCode::invalid_argument,
                 "a box cannot have a negative size: it needs left <= right and top <= bottom"};
  }
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return check_round({circle->x, circle->y, circle->radius}, circle->radius);
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    return check_round({capsule->x1, capsule->y1, capsule->x2, capsule->y2, capsule->radius},
                       capsule->radius);
  }
  return {};
}

Check check_depth(Depth depth) {
  if (!within(depth.back, max_reach) || !within(depth.front, max_reach)) {
    return Fault{ErrorCode::out_of_range, "depth must be within 32000 px"};
  }
  if (depth.back <= depth.front) return {};
  return Fault{ErrorCode::invalid_argument, "depth needs back <= front"};
}

Check check_placement(const Shape& shape, const Placement& at) {
  if (!within(at.position, max_position)) {
    return Fault{ErrorCode::out_of_range, "position must be within 4000000 px"};
  }
  if (!within(at.motion, max_reach))
    return Fault{ErrorCode::out_of_range, "motion must be within 32000 px"};
  if (!within(at.angle, max_number)) {
    return Fault{ErrorCode::out_of_range, "angle must be within 4000000 degrees"};
  }
  if (!within(at.scale, max_number))
    return Fault{ErrorCode::out_of_range, "scale must be within 4000000"};
  if (at.scale.raw() < 0) return Fault{ErrorCode::invalid_argument, "scale cannot be negative"};
  if (at.facing > Facing::left)
    return Fault{ErrorCode::invalid_argument, "facing must be right or left"};
  if (at.length) {
    if (!within(*at.length, max_number))
      return Fault{ErrorCode::out_of_range, "length is out of range"};
    if (at.length->raw() < 0)
      return Fault{ErrorCode::invalid_argument, "length cannot be negative"};
    if (!std::holds_alternative<Box>(shape) && !std::holds_alternative<Capsule>(shape)) {
      return Fault{ErrorCode::invalid_argument, "only a box or a capsule can be given a length"};
    }
  }
  if (std::holds_alternative<Mask>(shape)) {
    if (at.angle.raw() % (4 * quarter_turn) != 0)
      return Fault{ErrorCode::unsupported, "a mask cannot be turned"};
    if (at.scale.raw() != Fixed::one)
      return Fault{ErrorCode::unsupported, "a mask cannot be scaled"};
  }
  return {};
}

Area stretched(const Box& box, const Placement& at) {
  Area area = area_of(box);
  if (at.length) area.high.x = area.low.x + at.length->raw();
  return area;
}

Xy second_end(const Capsule& capsule, const Placement& at) {
  const Xy first = xy(capsule.x1, capsule.y1);
  Xy axis = xy(capsule.x2, capsule.y2) - first;
  if (!at.length) return first + axis;
  if (axis == Xy{0, 0}) axis.x = 1;
  // A long axis makes its rounded length precise.
  while (std::max(std::abs(axis.x), std::abs(axis.y)) < unit_length / 2) axis = axis * 2;
  const std::int64_t norm = floor_sqrt(dot(axis, axis));
  const Xy reach = axis * at.length->raw();
  return first + Xy{divide_rounded(reach.x, norm), divide_rounded(reach.y, norm)};
}

std::int64_t scaled(std::int64_t steps, const Placement& at) {
  return shift_rounded(steps * at.scale.raw(), 8);
}

// Scales, turns, mirrors and moves points, with one rounding.
class Transform {
 public:
  HITSPARK_INLINE explicit Transform(const Placement& at)
      : origin_(xy(at.position.x, at.position.y)),
        side_(at.facing == Facing::left ? -1 : 1),
        rounds_(at.angle.raw() != 0 || at.scale.raw() != Fixed::one) {
    const Xy direction = at.angle.raw() == 0 ? Xy{unit_length, 0} : direction_of(at.angle);
    keeps_axes_ = direction.x == 0 || direction.y == 0;
    across_ = direction * at.scale.raw();
  }

  [[nodiscard]] bool keeps_axes() const { return keeps_axes_; }

  HITSPARK_INLINE Xy operator()(Xy point) const {
    if (rounds_) {
      constexpr int bits = 38;  // Of `unit_length` and a scale together.
      point = {shift_rounded(point.x * across_.x - point.y * across_.y, bits),
               shift_rounded(point.x * across_.y + point.y * across_.x, bits)};
    }
    return origin_ + Xy{side_ * point.x, point.y};
  }

 private:
  Xy origin_;
  std::int64_t side_;
  bool rounds_;
  bool keeps_axes_;
  Xy across_;  // Where +x goes, before mirroring.
};

// Calls `use` with each corner of the stretched core, clockwise, and returns the radius around it.
template <typename Use>
HITSPARK_INLINE std::int64_t for_each_corner(const Shape& shape, const Placement& at, Use use) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    use(xy(circle->x, circle->y));
    return circle->radius.raw();
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    use(xy(capsule->x1, capsule->y1));
    use(second_end(*capsule, at));
    return capsule->radius.raw();
  }
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    for (const Point& corner : polygon->corners()) use(xy(corner.x, corner.y));
    return 0;
  }
  const auto* box = std::get_if<Box>(&shape);
  const auto [low, high] =
      box != nullptr ? stretched(*box, at) : view_of(*std::get_if<Mask>(&shape)).bounds();
  use(low);
  use({high.x, low.y});
  use(high);
  use({low.x, high.y});
  return 0;
}

// The bounds after stretching and scaling, which the limit of reach applies to.
Area reach_of(const Shape& shape, const Placement& at) {
  Area core = nowhere;
  const std::int64_t radius = for_each_corner(shape, at, [&](Xy corner) { core.include(corner); });
  if (at.scale.raw() == Fixed::one) return core.grown(radius);
  return Area{{scaled(core.low.x, at), scaled(core.low.y, at)},
              {scaled(core.high.x, at), scaled(core.high.y, at)}}
      .grown(scaled(radius, at));
}

Check check_placed(const Shape& shape, const Placement& at) {
  if (const Check fault = check_placement(shape, at)) return fault;
  const Area reach = reach_of(shape, at);
  if (std::max({-reach.low.x, -reach.low.y, reach.high.x, reach.high.y}) <= max_reach.raw())
    return {};
  return Fault{ErrorCode::out_of_range,
               "a shape must reach no more than 32000 px from its position"};
}

// Calls `done` with a function that makes the placed shape, and with its bounds, so that asking for
// the bounds alone is cheap.
template <typename Done>
auto with_placed(const Shape& shape, const Placement& at, const Done& done) {
  const Transform transform(at);
  const auto* box = std::get_if<Box>(&shape);
  if (box != nullptr && transform.keeps_axes()) {
    const Area local = stretched(*box, at);
    const Area area = area_between(transform(local.low), transform(local.high));
    return done([&] { return box_of(area); }, area);
  }
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    const Xy centre = transform(xy(circle->x, circle->y));
    const std::int64_t radius = scaled(circle->radius.raw(), at);
    return done(
        [&] {
          return Circle{fixed(centre.x), fixed(centre.y), fixed(radius)};
        },
        Area{centre, centre}.grown(radius));
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    const Xy from = transform(xy(capsule->x1, capsule->y1));
    const Xy to = transform(second_end(*capsule, at));
    const std::int64_t radius = scaled(capsule->radius.raw(), at);
    return done(
        [&] {
          return Capsule{fixed(from.x), fixed(from.y), fixed(to.x), fixed(to.y), fixed(radius)};
        },
        area_between(from, to).grown(radius));
  }
  if (const auto* mask = std::get_if<Mask>(&shape)) {
    const MaskView view = placed_view(*mask, at.position, at.facing);
    return done([&] { return detail::Access::make<Mask>(*mask, view.bits, view.left, view.top); },
                view.bounds());
  }
  std::array<Xy, Polygon::max_corners> corners;
  std::size_t count = 0;
  Area bounds = nowhere;
  for_each_corner(shape, at,
                  [&](Xy corner) { bounds.include(corners[count++] = transform(corner)); });
  return done(
      [&] {
        if (at.facing == Facing::left) std::reverse(corners.data(), corners.data() + count);
        // Rounding can dent an outline, or make corners meet, so it is wrapped afresh.
        return polygon_around({corners.data(), count});
      },
      bounds);
}

}  // namespace

Collider place_unchecked(const Shape& shape, const Placement& placement) {
  const std::int64_t z = placement.position.z.raw();
  const Depth depth{fixed(z + placement.depth.back.raw()), fixed(z + placement.depth.front.raw())};
  return with_placed(shape, placement, [&](const auto& make_shape, const Area& bounds) {
    return detail::Access::make<Collider>(make_shape(), box_of(bounds), depth, placement.motion,
                                          placement.facing);
  });
}

HITSPARK_FLATTEN void place_hull(const Shape& shape, const Placement& placement, PlacedHull& hull,
                                 Xy* corners) {
  const Transform transform(placement);
  Area core = nowhere;
  std::size_t count = 0;
  const std::int64_t radius = for_each_corner(
      shape, placement, [&](Xy corner) { core.include(corners[count++] = transform(corner)); });
  if (count > 2) {
    if (placement.facing == Facing::left) std::reverse(corners, corners + count);
    count = mend_outline({corners, count});
  } else if (corners[0] == corners[count - 1]) {
    count = 1;
  }
  hull.radius = static_cast<std::int32_t>(scaled(radius, placement));
  hull.bounds = box_of(core.grown(hull.radius));
  hull.count = static_cast<std::uint8_t>(count);
  hull.is_box = std::holds_alternative<Box>(shape) && transform.keeps_axes();
}

bool can_place(const Shape& shape, const Placement& placement) {
  return !check_placed(shape, placement);
}

Box bounds_unchecked(const Shape& shape, const Placement& placement) {
  return with_placed(shape, placement,
                     [](const auto& /*make_shape*/, const Area& bounds) { return box_of(bounds); });
}

}  // namespace geometry

Result<Collider> place(const Shape& shape, const Placement& placement) {
  geometry::Check fault = geometry::check_shape(shape);
  if (!fault) fault = geometry::check_depth(placement.depth);
  if (!fault) fault = geometry::check_placed(shape, placement);
  if (fault) return Error{fault->code, fault->message};
  return geometry::place_unchecked(shape, placement);
}

}  // namespace hitspark
