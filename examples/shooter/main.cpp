// The shooter's picture and keys. Its rules are in game.cpp.
#include <cmath>
#include <string>

#include "common/run.hpp"
#include "shooter/game.hpp"

namespace shooter {
namespace {

using namespace common;

SDL_Point pixel(hs::Vec at) {
  return {static_cast<int>(std::lround(at.x.to_float())),
          static_cast<int>(std::lround(at.y.to_float()))};
}

class View {
 public:
  static constexpr const char* title = "hitspark shooter";
  static constexpr int width = field_width + 176;
  static constexpr int height = field_height;

  explicit View(Window& window) : window_(window) {}

  [[nodiscard]] Game::Input read_keys() const {
    return {.x = window_.axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
            .y = window_.axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN),
            .slow = window_.held(SDL_SCANCODE_LSHIFT) || window_.held(SDL_SCANCODE_RSHIFT),
            .fire = window_.held(SDL_SCANCODE_Z),
            .rail = window_.held(SDL_SCANCODE_X),
            .toggle_stress = window_.pressed(SDL_SCANCODE_S)};
  }

  void draw(const Game& game, bool overlay) {
    const auto scroll = static_cast<int>(game.world.tick() / 2 % height);
    for (const int y : {scroll - height, scroll}) window_.draw(space_, 0, {0, y});
    draw_dust(game.bullets);
    draw_bullets(game.shots);
    for (const Craft& craft : game.crafts) draw_craft(craft, *game.world.get(craft.id));
    draw_player(game);
    for (const Spark& spark : game.sparks) {
      if (spark.age < 0) continue;
      window_.draw(sparks_, spark.row * Spark::frames + spark.age / spark_ticks,
                   pixel(spark.point));
    }
    draw_bullets(game.bullets);
    if (overlay) window_.zones(game.world.zones());
    if (const auto boss = game.world.get(game.boss); boss && !boss->dead) {
      window_.meter({40, 8, field_width - 80, 4}, boss->health, boss->full_health, red);
    }
    if (game.respawn > 0) window_.text("GAME OVER", {field_width / 2 - 81, 190}, white, 3);
    draw_panel(game);
  }

 private:
  // As points, because there are too many for a sprite each.
  void draw_dust(const std::vector<Bullet>& bullets) {
    std::vector<SDL_Point> dust;
    for (const Bullet& bullet : bullets) {
      if (bullet.pellet == Pellet::dust) dust.push_back({bullet.x.to_int(), bullet.y.to_int()});
    }
    window_.dots(dust, {255, 110, 190, 150});
  }

  void draw_bullets(const std::vector<Bullet>& bullets) {
    for (const Bullet& bullet : bullets) {
      if (bullet.pellet == Pellet::dust) continue;
      window_.draw(bullets_, static_cast<int>(bullet.pellet), pixel({bullet.x, bullet.y}));
    }
  }

  void draw_craft(const Craft& craft, const hs::EntityInfo& info) {
    const SDL_Point at = pixel(info.position);
    if (craft.kind == Kind::boss) {
      window_.draw(boss_, 0, at);
    } else if (craft.kind == Kind::rail) {
      window_.fill({at.x - 3, at.y, 6, 80}, {95, 225, 255, 90});
      window_.fill({at.x - 1, at.y - 3, 2, 83}, white);
    } else {
      const int cell = craft.kind == Kind::crab ? 2 : craft.kind == Kind::dart ? 4 : 6;
      const int beat = craft.age / (craft.kind == Kind::crab ? 12 : 3) % 2;
      window_.draw(ships_, cell + beat, at, {.angle = info.angle.to_double()});
    }
  }

  void draw_player(const Game& game) {
    const hs::EntityInfo info = *game.world.get(game.player);
    if (info.dead) return;
    const SDL_Point at = pixel(info.position);
    const Uint8 opacity = info.immunity / 4 % 2 == 0 ? 255 : 90;
    window_.draw(ships_, 8, at);
    window_.draw(ships_, static_cast<int>(game.world.tick() / 3 % 2), at,
                 {.tint = {255, 255, 255, opacity}});
    window_.fill({at.x - 1, at.y - 1, 2, 2}, red);
  }

  void draw_panel(const Game& game) {
    constexpr int left = field_width + 16;
    window_.fill({field_width, 0, width, height}, {20, 18, 42, 255});
    window_.fill({field_width, 0, 1, height}, {70, 66, 120, 255});
    window_.text("HITSPARK", {left, 16}, gold, 3);
    window_.text("SHOOTER", {left, 44}, grey);

    int y = 72;
    const auto row = [&](const char* label, const std::string& value, Colour colour) {
      window_.text(label, {left, y}, grey);
      window_.text(value, {width - 16 - Window::letter_width * static_cast<int>(value.size()), y},
                   colour);
      y += 14;
    };
    const hs::EntityInfo player = *game.world.get(game.player);
    window_.meter({left + 48, y + 1, 96, 5}, player.health, player.full_health, red);
    row("HULL", "", white);
    window_.meter({left + 48, y + 1, 96, 5}, rail_reload - game.reload, rail_reload, cyan);
    row("RAIL", "", white);
    y += 10;
    row("SCORE", std::to_string(game.score), white);
    row("KILLS", std::to_string(game.totals().kills), white);
    row("GRAZES", std::to_string(game.grazes), white);
    y += 10;
    row("BULLETS", std::to_string(game.bullets.size() + game.shots.size()), cyan);
    row("STEP", std::to_string(std::lround(game.step_microseconds)) + " MICROSECONDS", cyan);
    y = height - 120;
    row("MOVE", "ARROWS", gold);
    row("CREEP", "SHIFT", gold);
    row("FIRE", "Z", gold);
    row("RAIL GUN", "X", gold);
    row("50,000 BULLETS", "S", gold);
    row("HIT ZONES", "H", gold);
    row("PAUSE", "P", gold);
    row("NEXT TICK", "N", gold);
  }

  Window& window_;
  Sheet space_ = window_.load("shooter/assets/space.png");
  Sheet ships_ = window_.load("shooter/assets/ships.png", {48, 48}, {24, 24});
  Sheet boss_ = window_.load("shooter/assets/boss.png", {}, {88, 48});
  Sheet bullets_ = window_.load("shooter/assets/bullets.png", {16, 16}, {8, 8});
  Sheet sparks_ = window_.load("shooter/assets/sparks.png", {48, 48}, {24, 24});
};

}  // namespace
}  // namespace shooter

int main(int argc, char** argv) { return common::run<shooter::Game, shooter::View>(argc, argv); }
