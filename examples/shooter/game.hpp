// The shooter's rules. It moves things, and hitspark says what hit what.
#pragma once

#include <hitspark/hitspark.hpp>
#include <vector>

#include "common/play.hpp"
#include "shooter/models.hpp"

namespace shooter {

inline constexpr int field_width = 384;
inline constexpr int field_height = 400;
inline constexpr int rail_reload = 45;
inline constexpr int spark_ticks = 3;

/// The World reads these where they lie. They are never entities.
struct Bullet {
  hs::Fixed x, y;
  hs::Fixed velocity_x, velocity_y;
  std::uint32_t key;  ///< Lets the World remember a graze while the array is compacted.
  Pellet pellet;
  bool spent = false;
};

enum class Kind : std::uint8_t { crab, dart, boss, missile, rail };

/// An entity that the game flies. Its position, angle and health are in the World.
struct Craft {
  hs::EntityId id;
  Kind kind;
  hs::Vec velocity{};
  int age = 0;
};

class Game {
 public:
  static constexpr int tick_rate = 60;

  struct Input {
    int x = 0;
    int y = 0;
    bool slow = false;
    bool fire = false;
    bool rail = false;
    bool toggle_stress = false;
  };

  Game();
  void tick(const Input& input);
  Input autoplay();
  [[nodiscard]] common::Totals totals() const { return totals_; }

  hs::World world;
  hs::EntityId player;
  hs::EntityId boss;  ///< None or stale between its visits.
  std::vector<Craft> crafts;
  std::vector<Bullet> shots;    ///< The player's.
  std::vector<Bullet> bullets;  ///< The enemy's.
  std::vector<common::Spark> sparks;
  int score = 0;
  int grazes = 0;
  int reload = 0;   ///< Ticks until the rail gun is ready.
  int respawn = 0;  ///< Ticks until a dead player returns.
  bool stress = false;
  double step_microseconds = 0;  ///< Smoothed. Only shown.

 private:
  void steer_player(const Input& input);
  void send_wave();
  void fly(Craft& craft);
  void fly_boss(Craft& craft, hs::Vec at);
  void home(Craft& missile, const hs::EntityInfo& info);
  void toggle_stress();
  void step();
  void react(const hs::Event& event);

  hs::EntityId launch(Kind kind, hs::Vec at, hs::Vec velocity = {});
  void fire(std::vector<Bullet>& into, Pellet pellet, hs::Vec at, hs::Vec velocity);
  [[nodiscard]] hs::Vec at_player(hs::Vec from, hs::Fixed speed) const;

  std::vector<hs::EntityDef> defs_;  ///< By Kind.
  hs::EntityId shot_crowd_;
  hs::EntityId bullet_crowd_;
  std::uint32_t next_key_ = 0;
  common::Dice dice_;
  common::Totals totals_;
};

}  // namespace shooter
