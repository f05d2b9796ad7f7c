// A tick of a survivors-like. The rules are here, and each engine supplies the hit code.
#pragma once

#include <memory>
#include <vector>

#include "generator.hpp"
#include "harness.hpp"

namespace hitspark::bench::survivors {

/// Where it is played. The numbers of everything follow its area.
struct Map {
  static constexpr float tile = 32;
  int tiles = 128;  ///< Along each side.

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

struct Enemy : Spot {
  std::uint32_t serial = 0;
  bool dead = false;
  bool shocked = false;  ///< By this tick's lightning.
};

struct Shot : Spot {
  float vx = 0;
  float vy = 0;
  std::uint32_t serial = 0;
  bool spent = false;
};

inline constexpr int nobody = -1;

/// It counts the hits of a tick. Enemies and shots are named by their indices.
class Game : public Contender {
 public:
  explicit Game(Map map);

  /// Everything moves.
  void advance() final;
  void run() final;
  [[nodiscard]] Answer answer() const final { return {.count = hits_}; }

 protected:
  /// Pushes the enemies apart along x, and deals the hits of everything but the lightning.
  virtual void collide() = 0;
  // These three see only the living.
  virtual int nearest_enemy(Spot to) = 0;
  virtual void list_enemies_within(Spot centre, float radius, std::vector<int>& list) = 0;
  /// The first other enemy on the line from this one to the spot.
  virtual int first_in_the_way(int enemy, Spot to) = 0;
  virtual void hurt(int enemy, int damage) = 0;
  // These are told that a new one has taken the index.
  virtual void enemy_replaced(int index) = 0;
  virtual void missile_replaced(int index) = 0;

  /// For the engine to call when an enemy dies.
  void fell(int enemy);

  Map map_;
  Spot hero_;
  std::vector<Enemy> enemies_;
  std::vector<Shot> bullets_;
  std::vector<Shot> missiles_;
  std::vector<Spot> blasts_;  ///< Of the missiles that hit in the last tick.
  int tick_ = 0;
  std::uint64_t hits_ = 0;

 private:
  Spot anywhere();
  Enemy new_enemy();
  Shot new_shot(float speed);
  void steer_missiles();
  void strike_lightning();
  void look_for_the_hero();
  void replace_enemies();
  void replace_shots();

  Generator draw_{1};
  std::uint32_t serial_ = 0;
  std::vector<int> fallen_;
  std::vector<int> in_reach_;
  std::vector<int> shocked_;
  int next_to_expire_ = 0;
  int next_to_look_ = 0;
  int clear_lines_ = 0;
};

std::unique_ptr<Game> with_world(Map map);
std::unique_ptr<Game> by_hand(Map map);

}  // namespace hitspark::bench::survivors
