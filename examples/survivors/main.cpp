// The survivors' picture and keys. Its rules are in game.cpp and weapons.cpp.
#include <cmath>
#include <string>

#include "common/run.hpp"
#include "survivors/game.hpp"

namespace survivors {
namespace {

using namespace common;

class View {
 public:
  static constexpr const char* title = "hitspark survivors";
  static constexpr int width = 640;
  static constexpr int height = 360;

  explicit View(Window& window) : window_(window) {}

  [[nodiscard]] Game::Input read_keys() const {
    return {.x = window_.axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
            .y = window_.axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN),
            .dig = window_.held(SDL_SCANCODE_Z),
            .bomb = window_.held(SDL_SCANCODE_X)};
  }

  void draw(const Game& game, bool overlay) {
    const hs::TileGrid grid = game.level.grid();
    const hs::Vec hero = game.hero_position();
    camera_ = {std::clamp(hero.x.to_int() - width / 2, 0, grid.columns * tile - width),
               std::clamp(hero.y.to_int() - height / 2, 0, grid.rows * tile - height)};
    beat_ = static_cast<int>(game.world.tick() % 360);
    draw_map(game);
    draw_enemies(game);
    for (const Blast& blast : game.blasts) draw_blast(blast);
    for (const Spark& spark : game.sparks) {
      window_.draw(sparks_, spark.row * Spark::frames + spark.age / spark_ticks,
                   pixel(spark.point));
    }
    for (const Shot& shot : game.shots) draw_shot(shot, game.world.get(shot.id)->position);
    for (const Bolt& bolt : game.bolts) draw_bolt(bolt);
    draw_hero(game);
    if (overlay) draw_zones(game);
    draw_overview(game);
    draw_panel(game);
  }

 private:
  static constexpr int tile = 16;
  // Cells of tiles.png. A wall's own is its `user` in the map, and the one below shows its face.
  static constexpr int face = 8;
  static constexpr int floor = 16;
  static constexpr int rubble = 22;
  static constexpr int shadow = 23;
  // Cells of figures.png, each with a second step beside it, and in white below.
  enum : int { imp = 0, ogre = 6, wizard = 8, flashing = 10 };

  [[nodiscard]] SDL_Point pixel(hs::Vec at) const {
    return {at.x.to_int() - camera_.x, at.y.to_int() - camera_.y};
  }

  [[nodiscard]] SDL_FPoint point(hs::Vec at) const {
    return {(at.x - camera_.x).to_float(), (at.y - camera_.y).to_float()};
  }

  static bool on_screen(SDL_Point at) {
    return at.x > -tile && at.x < width + tile && at.y > -tile && at.y < height + tile;
  }

  void draw_map(const Game& game) {
    for (int row = camera_.y / tile; row <= (camera_.y + height) / tile; ++row) {
      for (int column = camera_.x / tile; column <= (camera_.x + width) / tile; ++column) {
        const SDL_Point at{column * tile - camera_.x, row * tile - camera_.y};
        const hs::Tile now = game.world.tile(column, row);
        const bool dug = now != game.level.tile(column, row);
        window_.draw(tiles_,
                     dug ? rubble : floor + (column * 37 + row * 101 + column * row * 7) % 23 % 6,
                     at);
        if (now != 0) {
          window_.draw(tiles_,
                       picture_of(game, now) + (game.world.tile(column, row + 1) == 0 ? face : 0),
                       at);
        } else if (const hs::Tile above = game.world.tile(column, row - 1);
                   above != 0 && picture_of(game, above) < 2) {
          window_.draw(tiles_, shadow, at);
        }
      }
    }
  }

  static int picture_of(const Game& game, hs::Tile wall) {
    return static_cast<int>(game.level.kinds()[wall - 1].solids[0].user);
  }

  void draw_enemies(const Game& game) {
    for (const bool ogres : {false, true}) {
      for (int index = 0; index < std::ssize(game.enemies); ++index) {
        const Enemy& enemy = game.enemies[index];
        const SDL_Point at = pixel({enemy.x, enemy.y});
        if (enemy.ogre != ogres || !on_screen(at)) continue;
        const int cell = (ogres ? ogre : imp + index % 3 * 2) + (beat_ + index) / 9 % 2;
        window_.draw(figures_, cell + (enemy.flash > 0 ? flashing : 0), at);
      }
    }
  }

  void draw_hero(const Game& game) {
    const hs::EntityInfo hero = *game.world.get(game.hero);
    if (hero.dead) return window_.text("OVERRUN", {width / 2 - 84, 120}, red, 4);
    const SDL_FPoint centre = point(hero.position);
    window_.stroke(centre, centre, aura_radius, aura_radius, {255, 220, 120, 44});
    for (int angle = 0; angle < 360; angle += 15) {
      const SDL_Point mote = pixel(hero.position + heading(angle + beat_, aura_radius));
      window_.fill({mote.x - 1, mote.y - 1, 2, 2}, gold);
    }
    const SDL_FPoint pointer = point(hero.position + heading(game.aim, 14));
    window_.stroke(pointer, point(hero.position + heading(game.aim, 19)), 2, 0.5F, white);
    const int cell = wizard + beat_ / 9 % 2 + (hero.immunity % 12 > 8 ? flashing : 0);
    window_.draw(figures_, cell, pixel(hero.position));
  }

  void draw_shot(const Shot& shot, hs::Vec at) {
    const SDL_FPoint head = point(at);
    const auto tail = [&](int ticks) {
      return point(at - scaled(shot.velocity, std::min(ticks, shot.age)));
    };
    if (shot.weapon == Weapon::lance) {
      window_.stroke(head, tail(2), 2.5F, 1, {95, 225, 255, 140});
      window_.stroke(head, tail(1), 1.25F, 0.5F, white);
    } else if (shot.weapon == Weapon::disc) {
      window_.stroke(head, tail(3), 3, 1, {255, 120, 230, 110});
      window_.stroke(head, head, 4, 4, {255, 120, 230, 255});
      window_.stroke(head, head, 2, 2, white);
    } else if (shot.weapon == Weapon::missile) {
      window_.stroke(tail(1), tail(5), 2.5F, 0.5F, {255, 150, 50, 220});
      window_.stroke(head, tail(2), 1.5F, 2, white);
    } else {
      window_.stroke(head, head, 6, 6, beat_ / 3 % 2 == 0 ? red : white);
      window_.stroke(head, head, 4.5F, 4.5F, ink);
    }
  }

  // Its light stops at the walls, as its damage did.
  void draw_blast(const Blast& blast) {
    if (blast.outline.empty()) return;
    const auto opacity = static_cast<Uint8>(190 * (blast_ticks - blast.age) / blast_ticks);
    for (const int part : {1, 2}) {
      std::vector<SDL_FPoint> fan{point(blast.at)};
      for (const hs::Vec corner : blast.outline)
        fan.push_back(point(blast.at + scaled(corner - blast.at, hs::Fixed(1) / part)));
      fan.push_back(fan[1]);
      window_.polygon(fan,
                      part == 1 ? Colour{255, 140, 40, opacity} : Colour{255, 240, 190, opacity});
    }
  }

  void draw_bolt(const Bolt& bolt) {
    for (std::size_t i = 1; i < bolt.points.size(); ++i) {
      const hs::Vec from = bolt.points[i - 1];
      const hs::Vec to = bolt.points[i];
      const hs::Vec kink = from + scaled(to - from, 0.5) + heading(beat_ / 2 * 97 + 140 * i, 4);
      for (const hs::Vec end : {from, to}) {
        window_.stroke(point(end), point(kink), 2.5F, 2.5F, {130, 150, 255, 130});
        window_.stroke(point(end), point(kink), 0.8F, 0.8F, white);
      }
    }
  }

  void draw_zones(const Game& game) {
    std::vector<hs::PlacedZone> shown;
    for (const hs::PlacedZone& zone : game.world.zones()) {
      const hs::Box box = zone.collider.bounds();
      if (on_screen(pixel({(box.left + box.right) / 2, (box.top + box.bottom) / 2})))
        shown.push_back(zone);
    }
    window_.zones(shown, camera_.x, camera_.y);
  }

  // The whole map, a pixel for each cell.
  void draw_overview(const Game& game) {
    const hs::TileGrid grid = game.level.grid();
    const SDL_Point corner{width - grid.columns - 4, 4};
    const auto dot = [&](hs::Fixed x, hs::Fixed y) {
      return SDL_Point{corner.x + x.to_int() / tile, corner.y + y.to_int() / tile};
    };
    window_.fill({corner.x - 1, corner.y - 1, grid.columns + 2, grid.rows + 2}, ink);
    std::vector<SDL_Point> dots;
    for (int row = 0; row < grid.rows; ++row) {
      for (int column = 0; column < grid.columns; ++column) {
        if (game.world.tile(column, row) != 0) dots.push_back({corner.x + column, corner.y + row});
      }
    }
    window_.dots(dots, {90, 90, 130, 255});
    dots.clear();
    for (const Enemy& enemy : game.enemies) dots.push_back(dot(enemy.x, enemy.y));
    window_.dots(dots, {130, 230, 90, 90});
    const SDL_Point hero = dot(game.hero_position().x, game.hero_position().y);
    window_.fill({hero.x - 1, hero.y - 1, 3, 3}, gold);
  }

  void draw_panel(const Game& game) {
    window_.fill({3, 3, 124, 62}, {14, 12, 30, 210});
    window_.text("LIFE", {8, 8}, grey);
    window_.meter({40, 9, 82, 5}, game.world.get(game.hero)->health, hero_health, red);
    window_.text("BOMB", {8, 19}, grey);
    window_.meter({40, 20, 82, 5}, bomb_reload - game.reload, bomb_reload, gold);
    window_.legend({{"KILLS  ", std::to_string(game.totals().kills)}}, {8, 31});
    window_.legend({{"ENEMIES", std::to_string(game.enemies.size())}}, {8, 42});
    window_.legend({{"STEP   ", std::to_string(std::lround(game.step_microseconds)) + " US"}},
                   {8, 53});
    window_.fill({0, height - 13, width, 13}, ink);
    window_.legend({{"ARROWS", "WALK"},
                    {"Z", "DIG BRICK"},
                    {"X", "BOMB"},
                    {"H", "HIT ZONES"},
                    {"P", "PAUSE"},
                    {"N", "NEXT TICK"}},
                   {8, height - 10});
  }

  Window& window_;
  Sheet tiles_ = window_.load("survivors/assets/tiles.png", {tile, tile});
  Sheet figures_ = window_.load("survivors/assets/figures.png", {18, 22}, {9, 13});
  Sheet sparks_ = window_.load("shooter/assets/sparks.png", {48, 48}, {24, 24});
  SDL_Point camera_{};
  int beat_ = 0;
};

}  // namespace
}  // namespace survivors

int main(int argc, char** argv) {
  return common::run<survivors::Game, survivors::View>(
      argc, argv,
      common::Setting{"--enemies", 0, 50'000, "The size of the horde, in place of 10,000"});
}
