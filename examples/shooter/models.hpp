// Where each thing in the shooter hurts, and where it can be hurt.
#pragma once

#include <hitspark/hitspark.hpp>

#include "common/play.hpp"

namespace shooter {

/// The frames of the bullets' model, and the cells of bullets.png.
enum class Pellet : std::uint8_t { pink, orange, violet, dust, shot };

inline hs::Zone attack_zone(hs::Shape shape) {
  return {.role = hs::Role::attack, .shape = std::move(shape)};
}

inline hs::Model hull_model(std::initializer_list<hs::Point> corners) {
  return *hs::Model::from_zones({{.shape = *hs::Polygon::create(corners)}});
}

/// One pixel can be hit, inside a ring that senses a graze.
inline hs::Model player_model() {
  return *hs::Model::from_zones({{.role = hs::Role::body, .shape = hs::Box{-0.5, -0.5, 0.5, 0.5}},
                                 {.role = hs::Role::sensor, .shape = hs::Circle{.radius = 16}}});
}

/// The hull alone: shots pass between its legs, and through them.
inline hs::Model crab_model() {
  return hull_model(
      {{-5, -10}, {5, -10}, {10, -5}, {10, 3}, {4, 10}, {-4, 10}, {-10, 3}, {-10, -5}});
}

inline hs::Model dart_model() {
  return hull_model({{-11, -9}, {11, -9}, {9, 3}, {0, 11}, {-9, 3}});
}

/// Its picture is its pixel mask, so shots fly up the gaps beside its claws.
inline hs::Model boss_model() {
  return common::load("shooter/assets/boss.png", {.origin = hs::Point{88, 48}});
}

/// It points along x, and only its head hits.
inline hs::Model missile_model() {
  return *hs::Model::from_zones({attack_zone(hs::Circle{6, 0, 2.5})},
                                {{.damage = 4, .self_destruct = true}});
}

/// Far smaller than its step, so it is spawned swept. It stops at its third victim.
inline hs::Model rail_model() {
  return *hs::Model::from_zones({attack_zone(hs::Circle{.radius = 3})},
                                {{.damage = 20, .max_targets = 3, .self_destruct = true}});
}

inline hs::Model shot_model() {
  return *hs::Model::from_zones({attack_zone(hs::Box{-1.5, -6, 1.5, 6})},
                                {{.damage = 1, .max_targets = 1}});
}

inline hs::Model bullet_model() {
  hs::Animation pellets{.name = "pellets"};
  for (const hs::Fixed radius : {2.5, 4.0, 2.5, 0.5}) {
    pellets.frames.push_back({.zones = {attack_zone(hs::Circle{.radius = radius})}});
  }
  return *hs::Model::create({.attacks = {{.damage = 1, .immunity = 120}}, .animations = {pellets}});
}

}  // namespace shooter
