// The brawler's picture and keys. Its rules are in game.cpp.
#include <algorithm>
#include <string>

#include "brawler/game.hpp"
#include "common/run.hpp"

namespace brawler {
namespace {

using namespace common;

class View {
 public:
  static constexpr const char* title = "hitspark brawler";
  static constexpr int width = 640;
  static constexpr int height = 360;

  explicit View(Window& window) : window_(window) {
    // A sheet's cells are its model's frames, in order.
    for (const std::string name : cast) {
      sheets_.push_back(window.load("brawler/assets/" + name + ".png", {112, 104}, {52, 98}));
    }
  }

  [[nodiscard]] Game::Input read_keys() const {
    return {.x = window_.axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
            .z = window_.axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN),
            .attack = window_.pressed(SDL_SCANCODE_Z),
            .jump = window_.pressed(SDL_SCANCODE_X),
            .block = window_.held(SDL_SCANCODE_C),
            .counter = window_.pressed(SDL_SCANCODE_V),
            .rewind = window_.held(SDL_SCANCODE_R)};
  }

  void draw(const Game& game, bool overlay) {
    const hs::EntityInfo hero = *game.world.get(game.state.fighters[0].id);
    const int x = hero.position.x.to_int();
    camera_ = std::clamp(std::clamp(camera_, x - width / 2 - 40, x - width / 2 + 40), 0,
                         street_length - width);
    draw_layer(skyline_, camera_ / 4);
    draw_layer(street_, camera_);
    draw_fighters(game);
    for (const Spark& spark : game.state.sparks) {
      window_.draw(sparks_, spark.row * Spark::frames + spark.age / spark_ticks,
                   pixel(spark.point));
    }
    if (overlay) window_.zones(game.world.zones(), camera_);
    draw_status(game, hero);
  }

 private:
  [[nodiscard]] SDL_Point pixel(hs::Vec at) const {
    return {at.x.to_int() - camera_, at.y.to_int() + at.z.to_int()};
  }

  void draw_layer(const Sheet& layer, int scroll) {
    for (int x = -scroll % layer.cell.x; x < width; x += layer.cell.x)
      window_.draw(layer, 0, {x, 0});
  }

  void draw_fighters(const Game& game) {
    std::vector<std::pair<hs::EntityInfo, const Fighter*>> back_to_front;
    for (const Fighter& fighter : game.state.fighters) {
      const hs::EntityInfo info = *game.world.get(fighter.id);
      window_.draw(shadow_, 0, pixel({info.position.x, 0, info.position.z}));
      back_to_front.emplace_back(info, &fighter);
    }
    std::stable_sort(back_to_front.begin(), back_to_front.end(), [](const auto& a, const auto& b) {
      return a.first.position.z < b.first.position.z;
    });

    const bool blink = game.world.tick() / 10 % 2 == 0;
    for (const auto& [info, fighter] : back_to_front) {
      SDL_Point at = pixel(info.position);
      Look look{.mirrored = info.facing == hs::Facing::left};
      if (fighter->move == Move::pain && info.pause > 0) at.x += info.pause / 3 % 2 * 2 - 1;
      if (blink && (info.immunity > 0 || (info.dead && fighter->move == Move::lie)))
        look.tint.a = 110;
      window_.draw(sheets_[fighter->part], fighter->frame, at, look);
      if (fighter->part != 0 && fighter->move == Move::pain) {
        window_.meter({at.x - 12, at.y - 84, 24, 2}, info.health, info.full_health, red);
      }
    }
  }

  void draw_status(const Game& game, const hs::EntityInfo& hero) {
    window_.text("HITSPARK", {8, 7}, gold);
    window_.text("BRAWLER", {62, 7});
    window_.meter({8, 18, 160, 7}, hero.health, hero.full_health, gold);
    const std::string kills = "K.O. " + std::to_string(game.state.totals.kills);
    window_.text(kills, {width - 6 - 2 * Window::letter_width * static_cast<int>(kills.size()), 8},
                 white, 2);
    if (game.state.combo > 1) {
      window_.text(std::to_string(game.state.combo) + " HITS!", {180, 11}, gold, 2);
    }
    if (game.rewinding) {
      window_.fill({0, 0, width, height}, {60, 120, 255, 50});
      window_.text("<< REWIND", {width / 2 - 54, 64}, cyan, 2);
    }

    window_.fill({0, height - 13, width, 13}, ink);
    int x = 8;
    for (const auto& [key, action] : {std::pair<std::string, std::string>{"ARROWS", "WALK"},
                                      {"Z", "ATTACK"},
                                      {"X", "JUMP"},
                                      {"C", "BLOCK"},
                                      {"V", "COUNTER"},
                                      {"R", "REWIND"},
                                      {"H", "HIT ZONES"},
                                      {"P", "PAUSE"},
                                      {"N", "NEXT TICK"}}) {
      window_.text(key, {x, height - 10}, gold);
      x += Window::letter_width * static_cast<int>(key.size() + 1);
      window_.text(action, {x, height - 10}, grey);
      x += Window::letter_width * static_cast<int>(action.size()) + 15;
    }
  }

  Window& window_;
  Sheet skyline_ = window_.load("brawler/assets/skyline.png");
  Sheet street_ = window_.load("brawler/assets/street.png");
  Sheet shadow_ = window_.load("brawler/assets/shadow.png", {}, {20, 5});
  Sheet sparks_ = window_.load("brawler/assets/sparks.png", {48, 48}, {24, 24});
  std::vector<Sheet> sheets_;
  int camera_ = 0;
};

}  // namespace
}  // namespace brawler

int main(int argc, char** argv) { return common::run<brawler::Game, brawler::View>(argc, argv); }
