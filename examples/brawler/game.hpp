// The brawler's rules. It moves the fighters and picks their moves; what a move does when it lands
// is in the model files.
#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <hitspark/hitspark.hpp>
#include <vector>

#include "common/play.hpp"

namespace brawler {

inline constexpr int street_length = 1920;
inline constexpr int spark_ticks = 7;

/// The files in assets/: a model and a sprite sheet each. The hero is first.
inline constexpr std::array<const char*, 4> cast{"hero", "punk", "biker", "brute"};

/// Each is an animation of the same name. Only the hero has the last four.
enum class Move : std::uint8_t {
  idle,
  walk,
  block,
  jab,
  cross,
  kick,
  pain,
  fall,
  lie,
  rise,
  jump,
  jump_kick,
  counter,
  uppercut
};

struct Fighter {
  hs::EntityId id;
  std::size_t part = 0;  ///< An index into the cast.
  Move move = Move::idle;
  hs::Vec velocity{};
  bool landed = false;   ///< This move has hit, so the next of the combo may follow.
  bool follows = false;  ///< Attack was pressed during this move.
  int frame = 0;         ///< The one that the last step tested, numbered through the model.
  hs::Vec post{};        ///< Where an enemy waits its turn: x from the hero, and z.
  int blocks_for = 0;    ///< Ticks for which an enemy keeps its guard up.
};

/// All that the game knows and the World does not. A copy and a snapshot make a whole saved game.
struct State {
  std::vector<Fighter> fighters{};  ///< The hero is first.
  std::vector<common::Spark> sparks{};
  common::Dice dice{};
  common::Totals totals{};
  int combo = 0;        ///< The hero's hits in a row.
  int combo_ticks = 0;  ///< Until the count lapses.
};

class Game {
 public:
  static constexpr int tick_rate = 200;

  /// For the hero and the enemies alike.
  struct Input {
    int x = 0;
    int z = 0;
    int face = 0;  ///< -1 or 1 to turn; 0 to face the way it walks.
    bool attack = false;
    bool jump = false;
    bool block = false;
    bool counter = false;
    bool rewind = false;
  };

  Game();
  void tick(const Input& input);
  Input autoplay();
  /// Takes each model of the cast whose file in this folder has been written since the last look.
  void pick_up_saved_models(const std::filesystem::path& folder = EXAMPLES_DIR "brawler/assets");
  [[nodiscard]] common::Totals totals() const { return state.totals; }

  hs::World world;
  State state;
  bool rewinding = false;

 private:
  /// The start of a tick, and what the player did in it.
  struct Moment {
    State state;
    std::vector<std::byte> snapshot;
    Input input;
  };

  void rewind();
  void simulate(const Input& input);
  void spawn(std::size_t part, hs::Vec at);
  void call_enemy(int nearest, int farthest);
  Input think(Fighter& enemy, bool engaged);
  void act(Fighter& fighter, const Input& input);
  void stand(Fighter& fighter, const Input& input);
  void travel(Fighter& fighter, hs::Vec from);
  void start(Fighter& fighter, Move move);
  void fell(Fighter& fighter, hs::Vec velocity);
  void react(const hs::Event& event);
  Fighter& fighter_of(hs::EntityId id);
  [[nodiscard]] hs::Vec position(const Fighter& fighter) const {
    return world.get(fighter.id)->position;
  }

  std::vector<hs::ModelId> models_;  ///< By part.
  std::array<std::filesystem::file_time_type, cast.size()> written_{};
  std::deque<Moment> history_;
};

}  // namespace brawler
