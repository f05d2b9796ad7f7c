// A small scene whose snapshot has every section but that of a wrapped count of spawns. A fixture
// was saved from it, so its models and level must not change.
#pragma once

#include <array>
#include <hitspark/hitspark.hpp>

namespace hitspark::test {

/// The models and the level, with nobody on them.
inline World busy_stage() {
  const Zone body{.shape = Box{-8, -30, 8, 0}};
  const Zone push{.role = Role::push, .shape = Circle{0, -8, 8}, .axes = Axes::xy};
  const Zone aura{.role = Role::attack, .shape = Circle{0, -15, 40}, .attack = "aura"};
  const Zone ears{.role = Role::sensor,
                  .shape = Circle{0, -15, 30},
                  .senses_bodies = true,
                  .reports_leaving = true};
  World world;
  static_cast<void>(world.add(*Model::create(
      {.health = 100,
       .attacks = {{.name = "aura",
                    .damage = 1,
                    .repeat = 3,
                    .group = 1,
                    .max_hits = 3,
                    .needs_sight = true},
                   {.name = "whip", .damage = 10, .solids = Solids::stop}},
       .animations = {
           {"idle", {{2, {body, push, aura, ears}}, {2, {body, push, aura, ears}}}, true}}})));
  world.set_level(*Level::from_rows({"......#.", "......#.", "########"}, 32, 32));
  return world;
}

inline void crack_whip(World& world, EntityId id, int height) {
  const std::array<Point, 3> tip{{{40, height}, {46, height}, {43, height - 4}}};
  const std::array<Zone, 2> zones{
      {{.role = Role::attack,
        .shape = Capsule{0, -20, 40, height, 1},
        .attack = "whip",
        .trail = true,
        .user = 5},
       {.role = Role::attack, .shape = *Polygon::create(tip), .attack = "whip", .trail = true}}};
  world.set_zones(id, zones);
}

/// Two fighters after one step, with a whip raised, a wall dug, and poison and a pause to come.
inline World busy_scene() {
  World world = busy_stage();
  const EntityId a = *world.spawn({.model = {1}, .team = 1, .position = {60, 64}, .user = 'a'});
  const EntityId b = *world.spawn({.model = {1}, .team = 2, .position = {95, 64}, .user = 'b'});
  crack_whip(world, a, -60);
  world.step();
  world.set_tile(6, 0, 0);
  world.hurt(b, {.damage = 7, .attacker = a, .user = 3});
  world.set_pause(b, 2);
  return world;
}

}  // namespace hitspark::test
