// Shapes and zones as the bytes of a snapshot.
#pragma once

#include <optional>

#include "model/model_data.hpp"
#include "world/snapshot_bytes.hpp"

namespace hitspark::world {

/// For any shape but a mask.
template <typename Write>
void write_shape(Write& write, const Shape& shape) {
  write(static_cast<std::uint8_t>(shape.index()));
  if (const auto* box = std::get_if<Box>(&shape)) {
    write(box->left, box->top, box->right, box->bottom);
  } else if (const auto* circle = std::get_if<Circle>(&shape)) {
    write(circle->x, circle->y, circle->radius);
  } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    write(capsule->x1, capsule->y1, capsule->x2, capsule->y2, capsule->radius);
  } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    write(static_cast<std::uint8_t>(polygon->corners().size()));
    for (const Point& corner : polygon->corners()) write(corner.x, corner.y);
  }
}

/// The shape is yet to be checked.
std::optional<Shape> read_shape(SafeReader& read);

/// For a zone that has passed `check_own_zone`.
template <typename Write>
void write_zone(Write& write, const Zone& zone, const detail::ModelData& model) {
  // From 1, or 0 for no name.
  const auto attack = static_cast<std::uint32_t>(
      zone.attack.empty() ? 0 : model.attack_named(zone.attack) - model.def.attacks.data() + 1);
  const auto flags =
      static_cast<std::uint8_t>((zone.senses_bodies ? 1 : 0) | (zone.stretches ? 2 : 0) |
                                (zone.trail ? 4 : 0) | (zone.reports_leaving ? 8 : 0));
  write(zone.role, flags, attack, zone.depth.back, zone.depth.front, zone.meets,
        static_cast<std::int32_t>(zone.weight), zone.user, zone.axes, zone.meets_solids);
  write_shape(write, zone.shape);
}

/// Returns whether it is a zone that an entity of the model can have.
bool read_zone(SafeReader& read, const detail::ModelData& model, Zone& zone);

}  // namespace hitspark::world
