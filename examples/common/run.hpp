// The command line and the main loop of both games, with pause, single step and the overlay.
#pragma once

#include <algorithm>
#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "common/window.hpp"

namespace common {

struct Options {
  bool autoplay = false;
  bool headless = false;
  std::optional<long> ticks{};
};

inline std::optional<Options> read_options(int argc, char** argv) {
  Options options;
  for (int i = 1; i < argc; ++i) {
    const std::string_view word = argv[i];
    if (word == "--autoplay") {
      options.autoplay = true;
    } else if (word == "--headless") {
      options.headless = true;
    } else if (word == "--ticks" && i + 1 < argc) {
      const std::string_view number = argv[++i];
      const char* end = number.data() + number.size();
      const auto read = std::from_chars(number.data(), end, options.ticks.emplace());
      if (read.ec != std::errc{} || read.ptr != end || options.ticks < 0) return std::nullopt;
    } else {
      return std::nullopt;
    }
  }
  if (options.headless && !options.ticks) return std::nullopt;
  return options;
}

template <typename Game, typename View>
void play_in_window(Game& game, const Options& options) {
  Window window(View::title, View::width, View::height);
  View view(window);
  bool overlay = false;
  bool paused = false;
  double due = 0;  // Ticks owed to the clock.
  long ticks = 0;
  for (Uint64 before = SDL_GetTicks64(); window.poll() && ticks != options.ticks;) {
    const Uint64 now = SDL_GetTicks64();
    // After a stall the game slows down, and does not race to catch up.
    if (!paused)
      due += static_cast<double>(std::min<Uint64>(now - before, 100)) * Game::tick_rate / 1000;
    before = now;

    if (window.pressed(SDL_SCANCODE_H)) overlay = !overlay;
    if (window.pressed(SDL_SCANCODE_P) || window.pressed(SDL_SCANCODE_N)) {
      paused = !paused || window.pressed(SDL_SCANCODE_N);
      due = 1;  // Pausing also takes a last step, to record its zones.
    }
    for (const auto key : {SDL_SCANCODE_H, SDL_SCANCODE_P, SDL_SCANCODE_N})
      window.forget_press(key);

    game.world.record_zones(overlay || paused);
    for (; due >= 1 && ticks != options.ticks; due -= 1, ++ticks) {
      game.tick(options.autoplay ? game.autoplay() : view.read_keys());
      window.forget_presses();
    }

    view.draw(game, overlay);
    if (paused) {
      const std::string label = "PAUSED AT TICK " + std::to_string(game.world.tick());
      window.fill({7, 31, Window::letter_width * static_cast<int>(label.size()) + 5, 13}, ink);
      window.text(label, {10, 34}, gold);
    }
    window.present();
    if (SDL_GetTicks64() - now < 6) SDL_Delay(6);  // In case the display does not set the pace.
  }
}

/// A Game plays and knows nothing of SDL; its View draws it and reads the keys.
template <typename Game, typename View>
int run(int argc, char** argv) {
  const std::optional<Options> options = read_options(argc, argv);
  if (!options) {
    const bool asked = std::string_view(argv[1]) == "--help";
    std::fprintf(asked ? stdout : stderr,
                 "Usage: %s [--autoplay] [--ticks N [--headless]]\n"
                 "  --autoplay  The game plays itself\n"
                 "  --ticks N   Stop after N ticks, and print the hits, kills and state hash\n"
                 "  --headless  Open no window\n",
                 argv[0]);
    return asked ? 0 : 2;
  }
  try {
    Game game;
    if (!options->headless) play_in_window<Game, View>(game, *options);
    for (long tick = 0; options->headless && tick < options->ticks; ++tick) {
      game.tick(options->autoplay ? game.autoplay() : typename Game::Input{});
    }
    if (options->ticks) {
      std::printf("hits: %d\nkills: %d\nhash: %016" PRIx64 "\n", game.totals().hits,
                  game.totals().kills, game.world.hash());
    }
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace common
