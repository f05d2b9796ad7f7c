// A tick of a survivors-like. The rules are here, and each engine supplies the hit code.
#pragma once

#include <memory>
#include <vector>

#include "generator.hpp"
#include "harness.hpp"
#include "survivors/walls.hpp"

namespace hitspark::bench::survivors {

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
inline constexpr int a_wall = -2;

/// It counts the hits of a tick. Enemies and shots are named by their indices.
class Game : public Contender {
 public:
  explicit Game(Map map);

  /// Everything moves.
  void advance() final;
  void run() final;
  [[nodiscard]] Answer answer() const final { return {.count = hits_}; }

 protected:
  /// Pushes the enemies apart and out of walls, and deals the hits of everything but the lightning.
  virtual void collide() = 0;
  // These three see only the living.
  virtual int nearest_enemy(Spot to) = 0;
  virtual void list_enemies_within(Spot centre, float radius, std::vector<int>& list) = 0;
  /// The first other enemy on the line from this one to the spot, or else `a_wall`.
  virtual int first_in_the_way(int enemy, Spot to) = 0;
  virtual void hurt(int enemy, int damage) = 0;
  // These are told that a new one has taken the index.
  virtual void enemy_replaced(int index) = 0;
  virtual void missile_replaced(int index) = 0;

  /// For the engine to call when an enemy dies.
  void fell(int enemy);
  /// For the engine to call when a bullet meets a wall, at a time from 0 to 1.
  void struck_wall(int index, float time, Spot normal) {
    strikes_.push_back({index, time, normal});
  }

  Map map_;
  Walls walls_;
  Spot hero_;
  std::vector<Enemy> enemies_;
  std::vector<Shot> bullets_;
  std::vector<Shot> missiles_;
  std::vector<Spot> blasts_;  ///< Of the missiles that hit in the last tick.
  int tick_ = 0;
  std::uint64_t hits_ = 0;

 private:
  struct Strike {
    int bullet;
    float time;
    Spot normal;
  };

  Spot anywhere();
  void bounce_bullets();
  Enemy new_enemy();
  Shot new_shot(float speed);
  void steer_missiles();
  void strike_lightning();
  void look_for_the_hero();
  void replace_enemies();
  void replace_shots();

  Generator draw_{1};
  std::uint32_t serial_ = 0;
  std::vector<Strike> strikes_;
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
