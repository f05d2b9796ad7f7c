#include "world/saved_zones.hpp"

#include "world/own_zones.hpp"

namespace hitspark::world {

std::optional<Shape> read_shape(SafeReader& read) {
  std::uint8_t kind = 0;
  read(kind);
  if (Box box; kind == 0) {
    read(box.left, box.top, box.right, box.bottom);
    return box;
  }
  if (Circle circle; kind == 1) {
    read(circle.x, circle.y, circle.radius);
    return circle;
  }
  if (Capsule capsule; kind == 2) {
    read(capsule.x1, capsule.y1, capsule.x2, capsule.y2, capsule.radius);
    return capsule;
  }
  std::uint8_t count = 0;
  read(count);
  if (kind != 3 || count > Polygon::max_corners) return std::nullopt;
  std::array<Point, Polygon::max_corners> corners;
  for (Point& corner : std::span(corners).first(count)) read(corner.x, corner.y);
  const Result<Polygon> polygon = Polygon::create(std::span(corners).first(count));
  return polygon ? std::optional<Shape>(*polygon) : std::nullopt;
}

bool read_zone(SafeReader& read, const detail::ModelData& model, Zone& zone) {
  std::uint8_t flags = 0;
  std::uint32_t attack = 0;
  std::int32_t weight = 0;
  read(zone.role, flags, attack, zone.depth.back, zone.depth.front, zone.meets, weight, zone.user,
       zone.axes, zone.meets_solids);
  const std::optional<Shape> shape = read_shape(read);
  if (!shape || flags >= 16 || attack > model.def.attacks.size()) return false;
  zone.shape = *shape;
  zone.attack = attack == 0 ? std::string_view() : model.def.attacks[attack - 1].name;
  zone.weight = weight;
  zone.senses_bodies = (flags & 1) != 0;
  zone.stretches = (flags & 2) != 0;
  zone.trail = (flags & 4) != 0;
  zone.reports_leaving = (flags & 8) != 0;
  return check_own_zone(zone, model).ok();
}

}  // namespace hitspark::world
