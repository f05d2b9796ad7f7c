// One player's machine. It guesses the other player's input, and rolls back when it was wrong.
#pragma once

#include <cstddef>
#include <stdexcept>

#include "fighter/match.hpp"

namespace fighter {

inline constexpr int max_lag = 30;

class Peer {
 public:
  /// A tick as it began, and the inputs that it was played with.
  struct Saved {
    std::vector<std::byte> snapshot;
    std::uint64_t hash = 0;
    State state;
    std::array<Pad, 2> pads{};
  };

  explicit Peer(int side) : side_(side) {}

  /// The other player's next input. They come in order, at most `max_lag` ticks late.
  void receive(Pad pad) {
    const std::uint64_t tick = received_++;
    const std::uint64_t now = match.world.tick();
    const bool guessed_wrong = tick < now && slot(tick).pads[1 - side_] != pad;
    slot(tick).pads[1 - side_] = pad;
    guess_ = {pad.x, pad.y};
    if (!guessed_wrong) return;

    ++rollbacks;
    const hs::Status restored = match.world.restore(slot(tick).snapshot);
    if (!restored) throw std::runtime_error(restored.error().text());
    match.state = slot(tick).state;
    while (match.world.tick() < now) simulate();
  }

  /// Plays the next tick.
  void advance(Pad own) {
    slot(match.world.tick()).pads[side_] = own;
    simulate();
  }

  [[nodiscard]] const Saved& saved(std::uint64_t tick) const { return ring_[tick % ring_.size()]; }

  Match match;
  int rollbacks = 0;

 private:
  Saved& slot(std::uint64_t tick) { return ring_[tick % ring_.size()]; }

  void simulate() {
    Saved& now = slot(match.world.tick());
    now.snapshot.resize(match.world.snapshot_size());
    now.snapshot.resize(*match.world.save(now.snapshot));
    now.hash = match.world.hash();
    now.state = match.state;
    if (match.world.tick() >= received_) now.pads[1 - side_] = guess_;
    match.tick(now.pads);
  }

  int side_;
  std::uint64_t received_ = 0;
  Pad guess_{};  ///< The stick stays where it was, and nothing is pressed.
  std::array<Saved, max_lag + 2> ring_;
};

}  // namespace fighter
