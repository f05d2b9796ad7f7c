#include "survivors/game.hpp"

#include <chrono>

namespace survivors {
namespace {

constexpr hs::Vec start{1032, 776};
// Enemies appear at least this many cells' walk from the hero.
constexpr int spawn_distance = 32;

hs::Level load_map() {
  const std::string path = EXAMPLES_DIR "survivors/assets/keep.tmx";
  const hs::Result<hs::Level> level = hs::load_level(path);
  if (!level) throw std::runtime_error(level.error().text());
  if (!encloses(*level, start)) {
    throw std::runtime_error(
        path + ": the map needs whole stone tiles all round its edge, and the hero's start within");
  }
  return *level;
}

template <typename Effect>
void age(std::vector<Effect>& effects, int ticks) {
  for (Effect& effect : effects) ++effect.age;
  std::erase_if(effects, [&](const Effect& effect) { return effect.age >= ticks; });
}

}  // namespace

bool encloses(const hs::Level& level, hs::Vec point) {
  const hs::TileGrid grid = level.grid();
  const auto is_stone = [&](int column, int row) {
    const hs::Tile tile = level.tile(column, row);
    if (tile == 0) return false;
    const hs::Solid& solid = level.kinds()[tile - 1].solids.at(0);
    return solid.categories == stone &&
           solid.shape == hs::Shape{hs::Box{0, 0, grid.tile_width, grid.tile_height}};
  };
  for (int column = 0; column < grid.columns; ++column) {
    if (!is_stone(column, 0) || !is_stone(column, grid.rows - 1)) return false;
  }
  for (int row = 0; row < grid.rows; ++row) {
    if (!is_stone(0, row) || !is_stone(grid.columns - 1, row)) return false;
  }
  return grid.origin == hs::Point{} && point.x >= grid.tile_width && point.y >= grid.tile_height &&
         point.x < (grid.columns - 1) * grid.tile_width &&
         point.y < (grid.rows - 1) * grid.tile_height;
}

Game::Game(std::optional<int> enemy_count)
    : level(load_map()), enemy_ids(enemy_count.value_or(10'000)), enemies(enemy_ids.size()) {
  world.set_level(level);
  hero = *world.spawn({.model = *world.add(hero_model()),
                       .team = friends,
                       .position = start,
                       .health = hero_health});
  routes_.lead_to(start, world);
  for (std::size_t index = 0; index < enemies.size(); ++index) spawn_enemy(index);
}

void Game::spawn_enemy(std::size_t index) {
  const std::vector<int>& cells = routes_.reached();
  const auto far = std::ranges::partition_point(
      cells, [&](int cell) { return routes_.distance(routes_.centre_of(cell)) < spawn_distance; });
  const int last = static_cast<int>(cells.size()) - 1;
  const int cell =
      cells[dice_.between(std::min(static_cast<int>(far - cells.begin()), last), last)];
  const bool ogre = dice_.one_in(60);
  const int room = level.grid().tile_width / 2 - (ogre ? ogre_radius : imp_radius);
  const hs::Vec at =
      routes_.centre_of(cell) + hs::Vec{dice_.between(-room, room), dice_.between(-room, room)};
  enemies[index] = {.x = at.x, .y = at.y, .ogre = ogre};
  enemy_ids[index] = *world.spawn({.model = ogre ? ogre_ : imp_,
                                   .team = horde,
                                   .position = at,
                                   .health = ogre ? 150 : 6,
                                   .user = index});
}

void Game::tick(const Input& input) {
  common::age_sparks(sparks, spark_ticks);
  age(blasts, blast_ticks);
  age(bolts, bolt_ticks);
  if (respawn > 0 && --respawn == 0) {
    world.set_health(hero, hero_health);
    world.set_immunity(hero, 180);
    explode(Weapon::bomb, hero_position());
  }
  if (world.tick() % 12 == 0) routes_.lead_to(hero_position(), world);
  if (world.alive(hero)) fire_weapons(input);
  for (Shot& shot : shots) fly(shot);
  if (world.alive(hero)) steer_hero(input);
  steer_horde();
  step();
}

void Game::steer_hero(const Input& input) {
  if (world.tick() % 30 == 0) world.hurt(hero, {.damage = -1});
  if (input.x == 0 && input.y == 0) return;
  aim = hs::atan2(input.y, input.x);
  world.move(hero, hero_position() + common::heading(aim, 1.5));
}

void Game::steer_horde() {
  const hs::Vec goal = hero_position();
  for (Enemy& enemy : enemies) {
    const hs::Vec at{enemy.x, enemy.y};
    const hs::Fixed speed = enemy.jostled ? 0.25 : enemy.ogre ? 0.5 : 0.75;
    enemy.step = routes_.distance(at) <= 2 ? common::heading(common::angle_of(goal - at), speed)
                                           : routes_.step(at, speed);
    enemy.x += enemy.step.x;
    enemy.y += enemy.step.y;
    if (enemy.flash > 0) --enemy.flash;
  }
  world.update(enemy_ids, {.count = enemies.size(),
                           .x = hs::field(enemies, &Enemy::x),
                           .y = hs::field(enemies, &Enemy::y)});
}

void Game::step() {
  const auto began = std::chrono::steady_clock::now();
  const std::span<const hs::Event> events = world.step();
  const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - began;
  step_microseconds += (took.count() - step_microseconds) / 16;

  // The step has pushed them apart, and stopped them at the walls.
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    const hs::Vec at = world.get(enemy_ids[index])->position;
    Enemy& enemy = enemies[index];
    enemy.jostled = (at.x - enemy.x) * enemy.step.x + (at.y - enemy.y) * enemy.step.y < 0;
    enemy.x = at.x;
    enemy.y = at.y;
  }
  for (Blast& blast : blasts) {
    if (world.alive(blast.id)) end_blast(blast);
  }
  for (const hs::Event& event : events) react(event);
  std::erase_if(shots, [&](const Shot& shot) { return !world.alive(shot.id); });
}

void Game::react(const hs::Event& event) {
  using enum hs::EventKind;
  if (event.kind == solid) {
    if (event.attack != nullptr) react_to_shot(event);
  } else if (event.target == hero) {
    if (event.kind == kill) respawn = 150;
  } else if (event.kind == hit || event.kind == hurt) {
    ++totals_.hits;
    ++counts.hits[event.kind == hit ? event.attack->user : event.user];
    enemies[world.user(event.target)].flash = flash_ticks;
    if (event.kind == hit) react_to_shot(event);
  } else if (event.kind == kill && event.target != event.attacker) {
    const std::size_t index = world.user(event.target);
    ++totals_.kills;
    sparks.push_back({{enemies[index].x, enemies[index].y}});
    world.remove(event.target);
    spawn_enemy(index);
  }
}

// It wanders near where it began, and digs through what is in its way.
Game::Input Game::autoplay() {
  if (world.tick() % 50 == 0) {
    const hs::Vec goal = start + hs::Vec{dice_.between(-260, 260), dice_.between(-200, 200)};
    const hs::Vec way = goal - hero_position();
    wander_ = {.x = common::toward(way.x, 50), .y = common::toward(way.y, 50)};
  }
  return {.x = wander_.x, .y = wander_.y, .dig = true, .bomb = world.tick() % 200 == 199};
}

}  // namespace survivors
