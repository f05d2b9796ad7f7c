#include "survivors/game.hpp"

#include <cmath>
#include <numbers>

namespace hitspark::bench::survivors {
namespace {

// On the usual map.
constexpr int enemy_count = 10'000;
constexpr int deaths_a_tick = 300;
constexpr int bullet_count = 500;
constexpr int missile_count = 200;
constexpr int lightning_hops = 40;
constexpr int lines_of_sight = 200;

constexpr float enemy_speed = 1.5F;
constexpr float bullet_speed = 20;
constexpr float missile_speed = 6;
constexpr float sight_range = 600;

// The way from one spot toward another, and no further than `most`.
Spot stride(Spot from, Spot to, float most) {
  const float part = most / std::max(std::sqrt(squared_distance(from, to)), most);
  return {(to.x - from.x) * part, (to.y - from.y) * part};
}

}  // namespace

// Everything starts anywhere on the map, as do newcomers, so the work is steady from the first
// tick.
Game::Game(Map map)
    : map_(map),
      walls_(map),
      hero_{map.side() / 2, map.side() / 2},
      enemies_(map.share_of(enemy_count)),
      bullets_(map.share_of(bullet_count)),
      missiles_(map.share_of(missile_count)) {
  for (Enemy& enemy : enemies_) enemy = new_enemy();
  for (Shot& shot : bullets_) shot = new_shot(bullet_speed);
  for (Shot& shot : missiles_) shot = new_shot(missile_speed);
}

// With room for an enemy between it and any wall.
Spot Game::anywhere() {
  while (true) {
    const Spot spot{draw_.real(0, map_.side()), draw_.real(0, map_.side())};
    const auto wall_at = [&](float dx, float dy) {
      return walls_.solid(Walls::tile_of(spot.x + dx), Walls::tile_of(spot.y + dy));
    };
    constexpr float r = enemy_radius;
    if (!map_.walls || !(wall_at(-r, -r) || wall_at(r, -r) || wall_at(-r, r) || wall_at(r, r)))
      return spot;
  }
}

Enemy Game::new_enemy() { return {anywhere(), ++serial_}; }

Shot Game::new_shot(float speed) {
  const float angle = draw_.real(0, 2 * std::numbers::pi_v<float>);
  return {anywhere(), speed * std::cos(angle), speed * std::sin(angle), ++serial_};
}

void Game::advance() {
  for (Enemy& enemy : enemies_) {
    const Spot step = stride(enemy, hero_, enemy_speed);
    enemy.x += step.x;
    enemy.y += step.y;
  }
  for (std::vector<Shot>* shots : {&bullets_, &missiles_}) {
    for (Shot& shot : *shots) {
      shot.x += shot.vx;
      shot.y += shot.vy;
    }
  }
}

void Game::run() {
  ++tick_;
  hits_ = 0;
  collide();
  bounce_bullets();
  steer_missiles();
  strike_lightning();
  look_for_the_hero();
  replace_enemies();
  replace_shots();
}

void Game::fell(int enemy) {
  if (!enemies_[enemy].dead) fallen_.push_back(enemy);
  enemies_[enemy].dead = true;
}

// Half of them stop. The others go on from a little short of the wall, as new bullets.
void Game::bounce_bullets() {
  for (const auto& [index, time, normal] : strikes_) {
    Shot& shot = bullets_[index];
    shot.spent = shot.serial % 2 == 0;
    if (shot.spent) continue;
    const float into = shot.vx * normal.x + shot.vy * normal.y;
    shot = {{shot.x - shot.vx * (1 - time) + normal.x / 2,
             shot.y - shot.vy * (1 - time) + normal.y / 2},
            shot.vx - 2 * into * normal.x,
            shot.vy - 2 * into * normal.y,
            ++serial_};
  }
  strikes_.clear();
}

void Game::steer_missiles() {
  for (Shot& shot : missiles_) {
    const int prey = nearest_enemy(shot);
    if (prey == nobody) continue;
    const Spot velocity = stride(shot, enemies_[prey], missile_speed);
    shot.vx = velocity.x;
    shot.vy = velocity.y;
  }
}

// Each hop goes to the nearest enemy in reach that it has not struck yet. With none, it starts
// anew.
void Game::strike_lightning() {
  Spot from = anywhere();
  for (int hop = map_.share_of(lightning_hops); hop > 0; --hop) {
    in_reach_.clear();
    list_enemies_within(from, lightning.radius, in_reach_);
    std::erase_if(in_reach_, [&](int enemy) { return enemies_[enemy].shocked; });
    if (in_reach_.empty()) {
      from = anywhere();
      continue;
    }
    const int next = *std::min_element(in_reach_.begin(), in_reach_.end(), [&](int a, int b) {
      return squared_distance(from, enemies_[a]) < squared_distance(from, enemies_[b]);
    });
    from = {enemies_[next].x, enemies_[next].y};
    enemies_[next].shocked = true;
    shocked_.push_back(next);
    hurt(next, lightning.damage);
  }
  for (const int enemy : shocked_) enemies_[enemy].shocked = false;
  shocked_.clear();
}

// The enemies take turns to look.
void Game::look_for_the_hero() {
  for (int line = map_.share_of(lines_of_sight); line > 0; --line) {
    const int looker = next_to_look_++ % static_cast<int>(enemies_.size());
    const Enemy& enemy = enemies_[looker];
    const Spot way = stride(enemy, hero_, sight_range);
    if (first_in_the_way(looker, {enemy.x + way.x, enemy.y + way.y}) == nobody) ++clear_lines_;
  }
}

// Where the weapons have killed too few, others expire in turn.
void Game::replace_enemies() {
  while (static_cast<int>(fallen_.size()) < map_.share_of(deaths_a_tick)) {
    fell(next_to_expire_++ % static_cast<int>(enemies_.size()));
  }
  for (const int index : fallen_) {
    enemies_[index] = new_enemy();
    enemy_replaced(index);
  }
  fallen_.clear();
}

void Game::replace_shots() {
  for (Shot& shot : bullets_) {
    const bool is_off_the_map =
        std::min(shot.x, shot.y) < 0 || std::max(shot.x, shot.y) > map_.side();
    if (shot.spent || is_off_the_map) shot = new_shot(bullet_speed);
  }
  blasts_.clear();
  for (int i = 0; i < static_cast<int>(missiles_.size()); ++i) {
    if (!missiles_[i].spent) continue;
    blasts_.push_back({missiles_[i].x, missiles_[i].y});
    missiles_[i] = new_shot(missile_speed);
    missile_replaced(i);
  }
}

}  // namespace hitspark::bench::survivors
