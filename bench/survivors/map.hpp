// The map and the measures of the survivors' game.
#pragma once

namespace hitspark::bench::survivors {

/// Where it is played. The numbers of everything follow its area.
struct Map {
  static constexpr float tile = 32;
  int tiles = 128;  ///< Along each side.
  /// 8% of the tiles are solid. Enemies then part in the plane, and not along x alone.
  bool walls = false;

  [[nodiscard]] float side() const { return tile * static_cast<float>(tiles); }
  /// How many there are of what the usual map has `usual` of.
  [[nodiscard]] int share_of(int usual) const { return usual * tiles * tiles / (128 * 128); }
};

struct Weapon {
  float radius;
  int damage;
};

inline constexpr float hero_radius = 12;
inline constexpr float enemy_radius = 10;
inline constexpr int enemy_health = 30;
inline constexpr Weapon bullet{3, 10};
inline constexpr int bullet_pierces = 3;
inline constexpr Weapon missile{4, 10};
inline constexpr Weapon blast{48, 15};
inline constexpr Weapon aura{96, 10};
inline constexpr Weapon lightning{96, 20};  ///< The radius is that of one hop.
/// The aura strikes an enemy, and an enemy bites the hero, once in this many ticks.
inline constexpr int repeat_ticks = 30;

struct Spot {
  float x = 0;
  float y = 0;
};

inline float squared_distance(Spot a, Spot b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace hitspark::bench::survivors
