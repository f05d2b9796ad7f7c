// Where each thing in the survivors' game hurts, pushes and stops.
#pragma once

#include <hitspark/hitspark.hpp>

namespace survivors {

/// The `categories` of the tiles in assets/keep.tmx. Only brick can be dug.
enum : hs::Categories { stone = 1, brick = 2 };

inline constexpr int hero_health = 100;
inline constexpr int aura_radius = 30;
inline constexpr int imp_radius = 4;
inline constexpr int ogre_radius = 7;
inline constexpr int shot_radius = 3;
inline constexpr int missile_blast_radius = 26;
inline constexpr int bomb_blast_radius = 110;

/// The `user` of each attack.
enum class Weapon : std::uint8_t { bite, aura, lance, disc, missile, bomb, blast, lightning };

inline hs::Model round_model(hs::Fixed radius, Weapon weapon, hs::Attack attack,
                             std::vector<hs::Zone> zones = {}) {
  attack.user = static_cast<std::int64_t>(weapon);
  zones.push_back({.role = hs::Role::attack, .shape = hs::Circle{.radius = radius}});
  return *hs::Model::from_zones(std::move(zones), {attack});
}

/// It can be hit, parts from its neighbours in the plane, and slides along walls.
inline std::vector<hs::Zone> walker_zones(hs::Fixed radius, int weight) {
  const hs::Circle round{.radius = radius};
  return {{.shape = round},
          {.role = hs::Role::push, .shape = round, .weight = weight, .axes = hs::Axes::xy}};
}

inline hs::Model hero_model() {
  return round_model(aura_radius, Weapon::aura, {.damage = 2, .repeat = 10, .needs_sight = true},
                     walker_zones(5, 200));
}

inline hs::Model enemy_model(int radius, int weight, int damage) {
  return round_model(radius + 1, Weapon::bite, {.damage = damage, .repeat = 30, .immunity = 12},
                     walker_zones(radius, weight));
}

/// It goes through twelve enemies, and no wall.
inline hs::Model lance_model() {
  return round_model(
      shot_radius, Weapon::lance,
      {.damage = 6, .max_targets = 12, .self_destruct = true, .solids = hs::Solids::stop});
}

/// A wall does not destroy it, so the game can turn it round.
inline hs::Model disc_model() {
  return round_model(shot_radius, Weapon::disc, {.damage = 3, .solids = hs::Solids::stop});
}

/// A missile or a bomb. It ends at the first enemy or wall, and its blast does the damage.
inline hs::Model shell_model(Weapon weapon) {
  return round_model(shot_radius, weapon, {.self_destruct = true, .solids = hs::Solids::stop});
}

inline hs::Model blast_model(int radius, int damage) {
  return round_model(radius, Weapon::blast, {.damage = damage, .needs_sight = true});
}

}  // namespace survivors
