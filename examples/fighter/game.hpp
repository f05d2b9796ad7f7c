// Two peers, each with a world of its own, and a slow line between them.
#pragma once

#include <deque>
#include <string>

#include "fighter/computer.hpp"
#include "fighter/peer.hpp"

namespace fighter {

class Game {
 public:
  static constexpr int tick_rate = 60;

  struct Input {
    std::array<Pad, 2> pads{};
  };

  /// With one player, the computer takes the second side. `lag` is in ticks, up to `max_lag`.
  explicit Game(std::optional<int> player_count = {}, std::optional<int> lag_ticks = {});
  /// Throws std::runtime_error if the worlds disagree on a tick whose inputs both have.
  void tick(Input input);
  Input autoplay();
  [[nodiscard]] common::Totals totals() const { return peers[0].match.state.totals; }
  /// Delivers the inputs that are on their way, and returns the second world's hash as text.
  std::string finish();

  const int players;
  const int lag;
  std::array<Peer, 2> peers{Peer(0), Peer(1)};
  hs::World& world = peers[0].match.world;  ///< The one that is shown.

 private:
  void deliver();

  std::array<Computer, 2> computers_{Computer(0), Computer(1)};
  std::deque<Input> line_;
};

}  // namespace fighter
