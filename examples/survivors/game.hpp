// The survivors' rules. game.cpp moves the hero and the horde, and weapons.cpp fights.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "common/play.hpp"
#include "survivors/models.hpp"
#include "survivors/routes.hpp"

namespace survivors {

inline constexpr int bomb_reload = 100;
inline constexpr int flash_ticks = 4;
inline constexpr int blast_ticks = 14;
inline constexpr int bolt_ticks = 12;
inline constexpr int spark_ticks = 2;

/// Its index is its `user`. When it dies, another takes its place far from the hero.
struct Enemy {
  hs::Fixed x{}, y{};
  hs::Vec step{};  ///< What it last tried to walk.
  bool ogre = false;
  bool jostled = false;  ///< It was pushed back, so it slows, and a queue does not become a heap.
  int flash = 0;         ///< Ticks left of showing a hit.
};

struct Shot {
  hs::EntityId id;
  Weapon weapon;
  hs::Vec velocity;
  int age = 0;
  int hits = 0;
};

/// Its entity lives for one step, and its picture for longer.
struct Blast {
  hs::EntityId id;
  hs::Vec at;
  int radius;
  std::vector<hs::Vec> outline{};  ///< What it could see.
  int age = 0;
};

struct Bolt {
  std::vector<hs::Vec> points;
  int age = 0;
};

struct Counts {
  std::array<int, 8> hits{};  ///< By Weapon.
  int pierced = 0;            ///< Hits by a lance after its first.
  int bounces = 0;
  int longest_chain = 0;
  int cells_dug = 0;
};

/// Whether whole stone tiles run all round the map's edge and the point, as Routes needs.
bool encloses(const hs::Level& level, hs::Vec point);

class Game {
 public:
  static constexpr int tick_rate = 60;
  static constexpr int friends = 0;
  static constexpr int horde = 1;

  struct Input {
    int x = 0;
    int y = 0;
    bool dig = false;
    bool bomb = false;
  };

  /// With 10,000 enemies, unless told otherwise.
  explicit Game(std::optional<int> enemy_count = {});
  void tick(const Input& input);
  Input autoplay();
  [[nodiscard]] common::Totals totals() const { return totals_; }
  [[nodiscard]] hs::Vec hero_position() const { return world.get(hero)->position; }

  const hs::Level level;
  hs::World world;
  hs::EntityId hero;
  hs::Fixed aim{};  ///< Degrees: the way that the hero last walked.
  std::vector<hs::EntityId> enemy_ids;
  std::vector<Enemy> enemies;
  std::vector<Shot> shots;
  std::vector<Blast> blasts;
  std::vector<Bolt> bolts;
  std::vector<common::Spark> sparks;
  Counts counts;
  int reload = 0;                ///< Ticks until the next bomb.
  int respawn = 0;               ///< Ticks until a dead hero returns.
  double step_microseconds = 0;  ///< Smoothed. Only shown.

 private:
  // game.cpp
  void spawn_enemy(std::size_t index);
  void steer_hero(const Input& input);
  void steer_horde();
  void step();
  void react(const hs::Event& event);

  // weapons.cpp
  void fire_weapons(const Input& input);
  void launch(Weapon weapon, hs::ModelId model, hs::Fixed angle, hs::Fixed speed);
  void fly(Shot& shot);
  void react_to_shot(const hs::Event& event);
  void explode(Weapon shell, hs::Vec at);
  void end_blast(Blast& blast);
  void strike_lightning();
  void dig(hs::Vec at, hs::Fixed radius);

  hs::ModelId imp_ = *world.add(enemy_model(imp_radius, 1, 1));
  hs::ModelId ogre_ = *world.add(enemy_model(ogre_radius, 4, 5));
  hs::ModelId lance_ = *world.add(lance_model());
  hs::ModelId disc_ = *world.add(disc_model());
  hs::ModelId missile_ = *world.add(shell_model(Weapon::missile));
  hs::ModelId bomb_ = *world.add(shell_model(Weapon::bomb));
  hs::ModelId missile_blast_ = *world.add(blast_model(missile_blast_radius, 6));
  hs::ModelId bomb_blast_ = *world.add(blast_model(bomb_blast_radius, 60));
  Routes routes_{level.grid()};
  Input wander_{};
  common::Dice dice_;
  common::Totals totals_;
};

}  // namespace survivors
