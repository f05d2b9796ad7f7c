#include "fighter/game.hpp"

#include <cinttypes>
#include <cstdio>
#include <utility>

namespace fighter {

// Two people at one screen both see the first world, so lag would slow only the second of them.
Game::Game(std::optional<int> player_count, std::optional<int> lag_ticks)
    : players(player_count.value_or(1)), lag(lag_ticks.value_or(players == 1 ? 3 : 0)) {}

void Game::tick(Input input) {
  if (players == 1) input.pads[1] = computers_[1].play(peers[1].match);
  line_.push_back(input);
  if (std::ssize(line_) > lag) deliver();
  for (const int side : {0, 1}) peers[side].advance(input.pads[side]);

  if (std::cmp_less_equal(world.tick(), lag)) return;
  const std::uint64_t agreed = world.tick() - lag - 1;
  const Peer::Saved& first = peers[0].saved(agreed);
  const Peer::Saved& second = peers[1].saved(agreed);
  if (first.hash != second.hash || first.state.fighters != second.state.fighters) {
    throw std::runtime_error("the two worlds differ at tick " + std::to_string(agreed));
  }
}

Game::Input Game::autoplay() {
  Input input{{computers_[0].play(peers[0].match)}};
  if (players == 2) input.pads[1] = computers_[1].play(peers[1].match);
  return input;
}

void Game::deliver() {
  for (const int side : {0, 1}) peers[side].receive(line_.front().pads[1 - side]);
  line_.pop_front();
}

std::string Game::finish() {
  while (!line_.empty()) deliver();
  std::array<char, 80> text{};
  std::snprintf(text.data(), text.size(), "second world's hash: %016" PRIx64 "\nrollbacks: %d\n",
                peers[1].match.world.hash(), peers[0].rollbacks + peers[1].rollbacks);
  return text.data();
}

}  // namespace fighter
