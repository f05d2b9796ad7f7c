#include "base/hash.hpp"
#include "model/attack_fields.hpp"
#include "model/model_data.hpp"

namespace hitspark::model {

using base::Hash;

namespace {

void add_shape(Hash& hash, const Box& box) { hash.add(box.left, box.top, box.right, box.bottom); }

void add_shape(Hash& hash, const Circle& circle) { hash.add(circle.x, circle.y, circle.radius); }

void add_shape(Hash& hash, const Capsule& capsule) {
  hash.add(capsule.x1, capsule.y1, capsule.x2, capsule.y2, capsule.radius);
}

void add_shape(Hash& hash, const Polygon& polygon) {
  hash.add(polygon.corners().size());
  for (const Point& corner : polygon.corners()) hash.add(corner.x, corner.y);
}

void add_shape(Hash& hash, const Mask& mask) {
  const int width = mask.width();
  const int height = mask.height();
  hash.add(mask.left(), mask.top(), width, height);
  for (int row = 0; row < height; ++row) {
    std::uint64_t word = 0;
    for (int column = 0; column < width; ++column) {
      word = word * 2 + (mask.solid(mask.left() + column, mask.top() + row) ? 1 : 0);
      if (column % 64 == 63 || column == width - 1) hash.add(std::exchange(word, 0));
    }
  }
}

void add_value(Hash& hash, Vec value) { hash.add(value.x, value.y, value.z); }
void add_value(Hash& /*hash*/, const NamedNumbers& /*never_hashed*/) {}
void add_value(Hash& hash, const auto& value) { hash.add(value); }

void add_attack(Hash& hash, const Attack& attack) {
  const Attack usual;
  hash.add(attack.name);
  for (const AttackField& field : attack_fields) {
    const auto add = [&](auto member) {
      if (field.hashed == AttackField::Hashed::if_set) {
        if (attack.*member == usual.*member) return;
        hash.add(field.key);
      }
      add_value(hash, attack.*member);
    };
    if (field.hashed != AttackField::Hashed::never) std::visit(add, field.member);
  }
}

void add_animation(Hash& hash, const Animation& animation) {
  hash.add(animation.name, animation.loop, animation.loop_start, animation.loop_end,
           animation.frames.size());
  for (const Frame& frame : animation.frames) {
    hash.add(frame.ticks, frame.flip, frame.zones.size());
    for (const Zone& zone : frame.zones) hash_zone(hash, zone);
  }
}

}  // namespace

void hash_zone(Hash& hash, const Zone& zone) {
  hash.add(zone.role, zone.depth.back, zone.depth.front, zone.attack, zone.meets,
           zone.senses_bodies, zone.weight, zone.stretches, zone.shape.index());
  std::visit([&](const auto& shape) { add_shape(hash, shape); }, zone.shape);
  if (zone.trail) hash.add("trail");
  if (zone.reports_leaving) hash.add("reports_leaving");
  if (zone.axes != Axes::x) hash.add("axes", zone.axes);
  if (zone.meets_solids != all_categories) hash.add("meets_solids", zone.meets_solids);
}

// The model's name, flashes, sounds and user values are left out: peers may differ in them.
std::uint64_t fingerprint(const ModelDef& def) {
  Hash hash;
  const Allegiance& side = def.allegiance;
  hash.add(def.tick_rate, def.health, def.knockdown_resistance, def.blocks_behind, side.team,
           side.hits.has_value(), side.hits.value_or(0), side.blasted_hits.has_value(),
           side.blasted_hits.value_or(0), side.invulnerable);
  hash.add(def.offense.size(), def.defense.size(), def.attacks.size(), def.animations.size());
  for (const Offense& offense : def.offense) hash.add(offense.type, factor_steps(offense.factor));
  for (const Defense& defense : def.defense) {
    hash.add(defense.type, factor_steps(defense.factor), factor_steps(defense.knockdown));
  }
  for (const Attack& attack : def.attacks) add_attack(hash, attack);
  for (const Animation& animation : def.animations) add_animation(hash, animation);
  return hash.value();
}

}  // namespace hitspark::model
