// The fighter's picture and keys. Its rules are in match.cpp and hits.cpp.
#include <string>

#include "common/run.hpp"
#include "fighter/figure.hpp"
#include "fighter/game.hpp"

namespace fighter {
namespace {

using namespace common;

// clang-format off
constexpr Costume costumes[] = {
  {{226, 62, 66, 255}, {62, 58, 96, 255}, gold, {250, 196, 150, 255}, {58, 42, 56, 255}},
  {{70, 170, 235, 255}, {222, 222, 236, 255}, {150, 80, 220, 255}, {196, 136, 98, 255}, white}};
// clang-format on

class View {
 public:
  static constexpr const char* title = "hitspark fighter";
  static constexpr int width = 640;
  static constexpr int height = 360;

  explicit View(Window& window) : window_(window) {}

  [[nodiscard]] Game::Input read_keys() const {
    Pad first{
        window_.axis(SDL_SCANCODE_A, SDL_SCANCODE_D), window_.axis(SDL_SCANCODE_W, SDL_SCANCODE_S),
        button({SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_C, SDL_SCANCODE_V, SDL_SCANCODE_B})};
    const Pad second{
        window_.axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
        window_.axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN),
        button({SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_O})};
    if (alone_ && first.x == 0 && first.y == 0) first = {second.x, second.y, first.pressed};
    return {{first, second}};
  }

  void draw(const Game& game, bool overlay) {
    alone_ = game.players == 1;
    const Match& match = game.peers[0].match;
    const auto& fighters = match.state.fighters;
    window_.draw(stage_, 0, {0, 0});
    for (const Fighter& fighter : fighters) {
      const float x = on_screen(match.info(fighter).position).x;
      window_.stroke({x - 28, floor_y + 1}, {x + 28, floor_y + 1}, 4, 4, {20, 8, 30, 110});
    }
    const int front = def_of(fighters[1].move).rank > def_of(fighters[0].move).rank ? 1 : 0;
    for (const int side : {1 - front, front}) draw_fighter(match, side);
    for (const hs::EntityId id : match.state.fireballs) draw_fireball(*match.world.get(id), match);
    for (const Spark& spark : match.state.sparks) {
      const SDL_FPoint at = on_screen(spark.point);
      window_.draw(sparks_, spark.row * Spark::frames + spark.age / spark_ticks,
                   {static_cast<int>(at.x), static_cast<int>(at.y)});
    }
    if (overlay) window_.zones(match.world.zones(), -width / 2, -floor_y);
    for (const int side : {0, 1}) draw_status(match, side);
    if (match.state.round_ends_in > 0) centred("K.O.", 110, gold, 7);
    draw_legend(game);
  }

 private:
  static constexpr int floor_y = 310;

  static SDL_FPoint on_screen(hs::Vec at) {
    return {(at.x + width / 2).to_float(), (at.y + floor_y).to_float()};
  }

  // The keys are in the order of Button.
  [[nodiscard]] Button button(const std::array<SDL_Scancode, 5>& keys) const {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (window_.pressed(keys[i])) return static_cast<Button>(i + 1);
    }
    return Button::none;
  }

  void draw_fighter(const Match& match, int side) {
    const Fighter& me = match.state.fighters[side];
    const hs::EntityInfo info = match.info(me);
    const Phase phase = key_of(info.animation, info.frame).phase;
    const auto tick = static_cast<int>(match.world.tick() % 360);
    SDL_FPoint feet = on_screen(info.position);
    if (info.pause > 0 && me.move >= Move::block_high) feet.x += tick / 2 % 2 == 0 ? 2 : -2;

    Costume costume = costumes[side];
    if (phase == Phase::armoured && me.has_armour && tick / 3 % 2 == 0) costume.coat = gold;
    if (phase == Phase::parry) costume.coat = {240, 170, 255, 255};
    Figure figure(window_, me.pose, feet, info.facing, tick + 17 * side);
    if (phase == Phase::cut) figure.smear(def_of(me.move).keys[0].pose);
    figure.draw(costume);
    if (phase == Phase::mirror) {
      const float x = feet.x + static_cast<float>(50 * sign_of(info.facing));
      window_.stroke({x, feet.y - 118}, {x, feet.y - 14}, 8, 8, {95, 225, 255, 110});
      window_.stroke({x, feet.y - 118}, {x, feet.y - 14}, 2, 2, white);
    }
  }

  void draw_fireball(const hs::EntityInfo& info, const Match& match) {
    const auto tick = static_cast<int>(match.world.tick() % 360);
    const Colour flame = info.team == 0 ? Colour{255, 130, 40, 170} : Colour{70, 170, 255, 170};
    const SDL_FPoint at = on_screen(info.position);
    const int back = -sign_of(info.facing);
    for (const int tongue : {-1, 0, 1}) {
      const hs::Vec tail{back * (38 + hs::sin(tick * 47 + tongue * 120, 9)), 11 * tongue};
      window_.stroke(at, on_screen(info.position + tail), 15, 1, flame);
    }
    window_.stroke(at, on_screen(info.position + hs::Vec{back * 20, 0}), 10, 2, white);
  }

  void draw_status(const Match& match, int side) {
    const Fighter& me = match.state.fighters[side];
    const int health = match.info(me).health;
    int& shown = recent_health_[side];
    if (me.combo == 0 || shown < health) shown = std::max(health, shown - 6);

    constexpr int bar = 270;
    const auto from_middle = [&](int length, int y, int thickness) {
      return SDL_Rect{side == 0 ? 20 + bar - length : width - 20 - bar, y, length, thickness};
    };
    window_.meter(from_middle(bar, 14, 12), 0, 1, ink);
    window_.fill(from_middle(bar * shown / full_health, 14, 12), red);
    window_.fill(from_middle(bar * health / full_health, 14, 12), gold);
    window_.fill(from_middle(bar * health / full_health, 15, 2), {255, 255, 255, 150});

    const auto label = [&](const std::string& text, int y, Colour colour, int scale) {
      window_.text(text, {side == 0 ? 20 : width - 20 - width_of(text, scale), y}, colour, scale);
    };
    label(side == 0 ? "EMBER" : "FROST", 31, white, 1);
    const int combo = match.state.fighters[1 - side].combo;
    if (combo > 1) label(std::to_string(combo) + " HITS", 52, gold, 3);
    if (me.call_ticks > 0) label(feat_names[static_cast<std::size_t>(me.call)], 82, white, 2);
    const std::string wins = std::to_string(me.wins % 100);
    window_.text(wins, {width / 2 + (side == 0 ? -14 : 15) - width_of(wins, 2) / 2, 13}, white, 2);
  }

  void draw_legend(const Game& game) {
    centred("LAG " + std::to_string(game.lag) + "   ROLLBACKS " +
                std::to_string(game.peers[0].rollbacks),
            31, cyan, 1);
    window_.fill({0, height - 26, width, 26}, ink);
    window_.legend({{alone_ ? "ARROWS" : "WASD/ARROWS", "MOVE"},
                    {alone_ ? "Z" : "Z/J", "JAB"},
                    {alone_ ? "X" : "X/K", "SLASH"},
                    {alone_ ? "C" : "C/L", "FIREBALL"},
                    {alone_ ? "V" : "V/I", "THROW, ESCAPE"},
                    {alone_ ? "B" : "B/O", "PARRY"},
                    {"H", "ZONES"}},
                   {8, height - 22});
    window_.legend({{"BACK", "BLOCK"},
                    {"DOWN+Z", "LOW KICK"},
                    {"DOWN+X", "LAUNCHER"},
                    {"FORWARD+X", "ARMOURED SMASH"},
                    {"DOWN+C", "REFLECT"}},
                   {8, height - 11});
  }

  static int width_of(const std::string& text, int scale) {
    return static_cast<int>(text.size()) * Window::letter_width * scale;
  }

  void centred(const std::string& text, int y, Colour colour, int scale) {
    window_.text(text, {(width - width_of(text, scale)) / 2, y}, colour, scale);
  }

  Window& window_;
  Sheet stage_ = window_.load("fighter/assets/stage.png");
  Sheet sparks_ = window_.load("brawler/assets/sparks.png", {48, 48}, {24, 24});
  std::array<int, 2> recent_health_{};  ///< The red part of a bar, which drains after a combo.
  bool alone_ = true;
};

}  // namespace
}  // namespace fighter

int main(int argc, char** argv) {
  return common::run<fighter::Game, fighter::View>(
      argc, argv, common::Setting{"--players", 1, 2, "People; the computer plays against one"},
      common::Setting{"--lag", 0, fighter::max_lag,
                      "Ticks until an input reaches the other world"});
}
