#include "formats/tiled/outlines.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/tiled/map.hpp"
#include "geometry/turn.hpp"
#include "geometry/wide.hpp"

namespace hitspark::formats::tiled {
namespace {

using Form = Object::Form;
using geometry::Area;
using geometry::divide_rounded;
using geometry::unit_length;

constexpr std::int64_t widest = 2 * unit * max_reach.to_int();

std::int64_t times_ratio(std::int64_t value, std::int64_t part, std::int64_t whole) {
  return geometry::multiply_divide(value, part, whole).floor;
}

// An ellipse with these radii, cut into quarters that are moved apart by `straight`.
std::vector<Xy> rounded_outline(Xy radii, Xy straight) {
  const int per_quarter = std::max(radii.x, radii.y) > 16 * unit ? 12 : 4;
  std::vector<Xy> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Xy centre =
        radii + Xy{quarter == 0 || quarter == 3 ? straight.x : 0, quarter < 2 ? straight.y : 0};
    for (int i = 0; i <= per_quarter; ++i) {
      const Xy way = geometry::direction_of(Fixed(90 * (quarter * per_quarter + i)) / per_quarter);
      const Xy point = centre + Xy{times_ratio(radii.x, way.x, unit_length),
                                   times_ratio(radii.y, way.y, unit_length)};
      if (points.empty() || (point != points.back() && point != points[0])) points.push_back(point);
    }
  }
  return points;
}

bool is_upright_rectangle(std::span<const Point> corners) {
  return corners.size() == 4 && corners[0].y == corners[1].y && corners[1].x == corners[2].x &&
         corners[2].y == corners[3].y && corners[3].x == corners[0].x;
}

}  // namespace

// The library's angles are in steps of 1/256 degree. What is left over is small enough to be its
// own sine.
Pose::Pose(Xy position, std::int64_t rotation) : position_(position) {
  constexpr std::int64_t units_in_a_radian = 57'295'780;
  const std::int64_t steps = divide_rounded(rotation * Fixed::one, unit);
  const std::int64_t rest = rotation - steps * unit / Fixed::one;
  const Xy way = geometry::direction_of(geometry::fixed(steps));
  direction_ = way + Xy{-way.y * rest / units_in_a_radian, way.x * rest / units_in_a_radian};
}

Xy Pose::operator()(Xy point) const {
  const auto part = [](std::int64_t length, std::int64_t way) {
    return times_ratio(length, way, unit_length);
  };
  return position_ + Xy{part(point.x, direction_.x) - part(point.y, direction_.y),
                        part(point.x, direction_.y) + part(point.y, direction_.x)};
}

Xy Stamp::stretched() const {
  if (!keeps_aspect) return box;
  return {std::min(box.x, times_ratio(tile.x, box.y, tile.y)),
          std::min(box.y, times_ratio(tile.y, box.x, tile.x))};
}

Xy Stamp::operator()(Xy point) const {
  const Xy image = stretched();
  const auto scaled = [&](Xy at) {
    return Xy{times_ratio(at.x, image.x, tile.x), times_ratio(at.y, image.y, tile.y)};
  };
  point = scaled(point) + Xy{(box.x - image.x) / 2, (box.y - image.y) / 2};
  Xy size = box;
  if ((flips & flipped_diagonally) != 0) {
    std::swap(point.x, point.y);
    std::swap(size.x, size.y);
  }
  if ((flips & flipped_horizontally) != 0) point.x = size.x - point.x;
  if ((flips & flipped_vertically) != 0) point.y = size.y - point.y;
  // A transposed image keeps its bottom left corner.
  point.y += box.y - size.y;
  return pose(corner + point + scaled(offset));
}

Stamp stamp_in_cell(const TileInfo& tile, std::uint32_t gid, Xy cell) {
  const Xy box = tile.fills_cell ? cell : tile.size;
  return {tile.size, box, tile.keeps_aspect, gid, tile.offset, {0, cell.y - box.y}};
}

Stamp stamp_of_object(const TileInfo& tile, const Object& object, Xy shift) {
  const Xy box{object.size.x > 0 ? object.size.x : tile.size.x,
               object.size.y > 0 ? object.size.y : tile.size.y};
  const Xy corner{-box.x * tile.anchor.x / 2, -box.y * tile.anchor.y / 2};
  return {tile.size,
          box,
          tile.keeps_aspect,
          object.gid,
          tile.offset,
          corner,
          Pose(object.position + shift, object.rotation)};
}

Point point_of(Xy units) {
  const auto steps = [](std::int64_t value) {
    constexpr std::int64_t beyond = 2 * unit * max_position.to_int();
    return geometry::fixed(divide_rounded(std::clamp(value, -beyond, beyond) * Fixed::one, unit));
  };
  return {steps(units.x), steps(units.y)};
}

std::vector<Xy> SolidMaker::outline_of(const Object& object) {
  const auto [width, height] = object.size;
  if (object.form == Form::polygon || object.form == Form::polyline) {
    std::vector<Xy> points;
    for (const Node point : object.points.items()) points.push_back(in_.pair(point, "x", "y"));
    if (points.size() < (object.form == Form::polygon ? 3U : 2U)) points.clear();
    return points;
  }
  if (object.form == Form::label || width == 0 || height == 0) return {};
  if (object.form == Form::rectangle) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  if (object.form == Form::ellipse) return rounded_outline({width / 2, height / 2}, {0, 0});
  const std::int64_t radius = std::min(width, height) / 2;
  return rounded_outline({radius, radius}, {width - 2 * radius, height - 2 * radius});
}

std::vector<Shape> SolidMaker::filled(Node at, const std::vector<Point>& corners) {
  const auto pieces = geometry::split_outline(corners, geometry::Crossing::fill_even_odd, budget_);
  if (!pieces) {
    in_.fail(at, pieces.error().message, pieces.error().code);
    return {};
  }
  std::vector<Shape> shapes;
  for (const Polygon& piece : *pieces) {
    const std::span<const Point> own = piece.corners();
    if (is_upright_rectangle(own)) {
      shapes.emplace_back(Box{own[0].x, own[0].y, own[2].x, own[2].y});
    } else if (own.size() > 2) {
      shapes.emplace_back(piece);
    }
  }
  return shapes;
}

void SolidMaker::add(const Object& object, const Stamp& stamp, const Marks& outer,
                     std::vector<Solid>& solids) {
  if (!in_.ok()) return;
  std::vector<Xy> points = object.gid == 0 ? outline_of(object) : std::vector<Xy>{};
  corners_ += points.size() + 1;
  if (corners_ > max_map_corners) {
    return in_.fail(
        object.node,
        "the map's solids have more corners than the limit of " + std::to_string(max_map_corners),
        ErrorCode::out_of_range);
  }
  if (points.empty()) return;
  const auto too_wide = [&] {
    in_.fail(object.node, "a solid may be at most 64000 px across, and must lie within 4000000 px",
             ErrorCode::out_of_range);
  };
  if (std::max(stamp.box.x, stamp.box.y) > widest) return too_wide();

  const Pose pose(object.position, object.rotation);
  Area bounds = geometry::nowhere;
  for (Xy& point : points) bounds.include(point = stamp(pose(point)));
  // Shapes keep the map's own numbers where they can, which makes a converted file easy to read.
  const auto reach_from = [&](Xy origin) {
    return std::max({origin.x - bounds.low.x, origin.y - bounds.low.y, bounds.high.x - origin.x,
                     bounds.high.y - origin.y});
  };
  const Xy origin = 2 * reach_from({0, 0}) < widest
                        ? Xy{0, 0}
                        : Xy{bounds.centre().x / unit, bounds.centre().y / unit} * unit;
  if (reach_from({0, 0}) > unit * max_position.to_int() || 2 * reach_from(origin) > widest)
    return too_wide();
  std::vector<Point> corners(points.size());
  std::transform(points.begin(), points.end(), corners.begin(),
                 [&](Xy point) { return point_of(point - origin); });

  std::vector<Shape> shapes;
  const Xy image = stamp.stretched();
  const bool stays_round = times_ratio(image.x, stamp.tile.y, stamp.tile.x) == image.y &&
                           std::min(object.size.x, object.size.y) > 0;
  if (object.form == Form::polyline) {
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const auto [from, to] = std::pair(corners[i - 1], corners[i]);
      if (from != to) shapes.emplace_back(Capsule{from.x, from.y, to.x, to.y});
    }
  } else if (stays_round && (object.form == Form::capsule ||
                             (object.form == Form::ellipse && object.size.x == object.size.y))) {
    const std::int64_t inset = std::min(object.size.x, object.size.y) / 2;
    const Point from = point_of(stamp(pose({inset, inset})) - origin);
    const Point to = point_of(stamp(pose(object.size - Xy{inset, inset})) - origin);
    const Fixed radius = point_of({times_ratio(inset, image.x, stamp.tile.x), 0}).x;
    shapes.push_back(from == to ? Shape(Circle{from.x, from.y, radius})
                                : Capsule{from.x, from.y, to.x, to.y, radius});
  } else {
    shapes = filled(object.node, corners);
  }
  const Marks marks = object.marks.within(outer);
  for (const Shape& shape : shapes) {
    solids.push_back({shape, point_of(origin), marks.categories.value_or(1), marks.user.value_or(0),
                      marks.one_way.value_or(false)});
  }
}

}  // namespace hitspark::formats::tiled
