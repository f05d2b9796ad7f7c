// The command line and the main loop of every game, with pause, single step and the overlay.
#pragma once

#include <algorithm>
#include <charconv>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/window.hpp"

namespace common {

struct Options {
  bool autoplay = false;
  bool headless = false;
  std::optional<long> ticks{};
};

/// A number that one game takes from the command line.
struct Setting {
  const char* flag;
  int least;
  int most;
  const char* meaning;
  std::optional<int> value{};
};

template <typename Number>
bool read_number(std::string_view text, Number least, Number most, std::optional<Number>& number) {
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, number.emplace());
  return read.ec == std::errc{} && read.ptr == end && number >= least && number <= most;
}

inline std::optional<Options> read_options(int argc, char** argv,
                                           const std::vector<Setting*>& settings) {
  Options options;
  for (int i = 1; i < argc; ++i) {
    const std::string_view word = argv[i];
    const auto setting = std::ranges::find(settings, word, &Setting::flag);
    if (word == "--autoplay") {
      options.autoplay = true;
    } else if (word == "--headless") {
      options.headless = true;
    } else if (word == "--ticks" && i + 1 < argc) {
      if (!read_number(argv[++i], 0L, LONG_MAX, options.ticks)) return std::nullopt;
    } else if (setting != settings.end() && i + 1 < argc) {
      Setting& own = **setting;
      if (!read_number(argv[++i], own.least, own.most, own.value)) return std::nullopt;
    } else {
      return std::nullopt;
    }
  }
  if (options.headless && !options.ticks) return std::nullopt;
  return options;
}

inline void print_usage(std::FILE* out, const char* program,
                        const std::vector<Setting*>& settings) {
  std::fprintf(out,
               "Usage: %s [OPTIONS]\n"
               "  --autoplay   The game plays itself\n"
               "  --ticks N    Stop after N ticks, and print the hits, kills and state hash\n"
               "  --headless   Open no window; needs --ticks\n",
               program);
  for (const Setting* setting : settings) {
    std::fprintf(out, "  %-12s %s (%d to %d)\n", (std::string(setting->flag) + " N").c_str(),
                 setting->meaning, setting->least, setting->most);
  }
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

/// A Game plays and knows nothing of SDL; its View draws it and reads the keys. The values of the
/// settings go to the Game's constructor.
template <typename Game, typename View, typename... Settings>
int run(int argc, char** argv, Settings... settings) {
  const std::optional<Options> options = read_options(argc, argv, {&settings...});
  if (!options) {
    const bool asked = std::string_view(argv[1]) == "--help";
    print_usage(asked ? stdout : stderr, argv[0], {&settings...});
    return asked ? 0 : 2;
  }
  try {
    Game game{settings.value...};
    if (!options->headless) play_in_window<Game, View>(game, *options);
    for (long tick = 0; options->headless && tick < options->ticks; ++tick) {
      game.tick(options->autoplay ? game.autoplay() : typename Game::Input{});
    }
    if (options->ticks) {
      std::string more;
      if constexpr (requires { game.finish(); }) more = game.finish();
      std::printf("hits: %d\nkills: %d\nhash: %016" PRIx64 "\n%s", game.totals().hits,
                  game.totals().kills, game.world.hash(), more.c_str());
    }
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace common
