#include "shooter/game.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace shooter {
namespace {

constexpr int friends = 0;
constexpr int enemies = 1;
constexpr int lives = 5;
constexpr hs::Vec start{field_width / 2, field_height - 50};

// Bhaskara's formula. Unlike std::sin, it is the same on every machine.
hs::Fixed sine(int degrees) {
  const int turn = (degrees % 360 + 360) % 360;
  const int arc = turn % 180 * (180 - turn % 180);
  const hs::Fixed height = hs::Fixed(4 * arc) / (40500 - arc);
  return turn < 180 ? height : -height;
}

hs::Vec heading(int degrees, hs::Fixed speed) {
  return {sine(degrees + 90) * speed, sine(degrees) * speed};
}

bool in_field(hs::Fixed x, hs::Fixed y, int margin) {
  return x > -margin && x < field_width + margin && y > -margin && y < field_height + margin;
}

void move_bullets(std::vector<Bullet>& bullets) {
  for (Bullet& bullet : bullets) {
    bullet.x += bullet.velocity_x;
    bullet.y += bullet.velocity_y;
    if (bullet.pellet == Pellet::dust) {
      if (bullet.x < 0 || bullet.x > field_width) bullet.velocity_x = -bullet.velocity_x;
      if (bullet.y < 0 || bullet.y > field_height) bullet.velocity_y = -bullet.velocity_y;
    }
  }
  std::erase_if(bullets, [](const Bullet& one) { return one.spent || !in_field(one.x, one.y, 8); });
}

hs::Crowd crowd_of(const std::vector<Bullet>& bullets) {
  return {.count = bullets.size(),
          .x = hs::field(bullets, &Bullet::x),
          .y = hs::field(bullets, &Bullet::y),
          .key = hs::field(bullets, &Bullet::key)};
}

}  // namespace

Game::Game() {
  const auto add = [&](const hs::Model& model) { return *world.add(model); };
  player = *world.spawn(
      {.model = add(player_model()), .team = friends, .position = start, .health = lives});
  shot_crowd_ = *world.spawn({.model = add(shot_model()), .team = friends, .crowd = true});
  bullet_crowd_ = *world.spawn({.model = add(bullet_model()), .team = enemies, .crowd = true});
  defs_ = {{.model = add(crab_model()), .team = enemies, .health = 14},
           {.model = add(dart_model()), .team = enemies, .health = 3},
           {.model = add(boss_model()), .team = enemies, .health = 700},
           {.model = add(missile_model()), .team = friends},
           {.model = add(rail_model()), .team = friends, .swept = true}};
}

void Game::tick(const Input& input) {
  common::age_sparks(sparks, spark_ticks);
  if (input.toggle_stress) toggle_stress();
  move_bullets(shots);
  move_bullets(bullets);
  steer_player(input);
  send_wave();
  for (Craft& craft : crafts) fly(craft);
  step();
  std::erase_if(crafts, [&](const Craft& craft) { return !world.alive(craft.id); });
}

void Game::step() {
  const auto began = std::chrono::steady_clock::now();
  hs::Crowd pellets = crowd_of(bullets);
  pellets.frame = hs::field(bullets, &Bullet::pellet);
  world.set_crowd(bullet_crowd_, pellets);
  world.set_crowd(shot_crowd_, crowd_of(shots));
  const std::span<const hs::Event> events = world.step();
  const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - began;
  step_microseconds += (took.count() - step_microseconds) / 16;

  for (const hs::Event& event : events) react(event);
}

void Game::react(const hs::Event& event) {
  if (event.kind == hs::EventKind::touch) {
    ++grazes;
    if (stress) return;
    score += 10;
    sparks.push_back({event.point, 1});
  } else if (event.kind == hs::EventKind::hit) {
    ++totals_.hits;
    sparks.push_back({event.point, event.target == player || event.damage > 10 ? 2 : 0});
    if (event.attacker == shot_crowd_) shots[event.attacker_member].spent = true;
    if (event.attacker == bullet_crowd_) bullets[event.attacker_member].spent = true;
  } else if (event.kind == hs::EventKind::kill && event.target == player) {
    respawn = 150;
  } else if (event.kind == hs::EventKind::kill && event.target != event.attacker) {
    const hs::EntityInfo victim = *world.get(event.target);
    ++totals_.kills;
    score += 20 * victim.full_health;
    sparks.push_back({victim.position, 2});
    for (int i = 0; event.target == boss && i < 40; ++i) {
      const hs::Vec offset{dice_.between(-80, 80), dice_.between(-40, 50)};
      sparks.push_back({victim.position + offset, 2, -i});
    }
    world.remove(event.target);
  }
}

void Game::steer_player(const Input& input) {
  if (respawn > 0) {
    if (--respawn > 0) return;
    score = grazes = 0;
    world.teleport(player, start);
    world.set_health(player, lives);
    world.set_immunity(player, 120);
  }
  const hs::Fixed speed = input.slow ? 1.25 : 3;
  hs::Vec at = world.get(player)->position;
  at.x = std::clamp<hs::Fixed>(at.x + speed * input.x, 12, field_width - 12);
  at.y = std::clamp<hs::Fixed>(at.y + speed * input.y, 20, field_height - 16);
  world.move(player, at);

  for (const int side : {-1, 1}) {
    if (input.fire && world.tick() % 5 == 0) {
      fire(shots, Pellet::shot, at + hs::Vec{6 * side, -10}, {0, -9});
    }
    if (input.fire && world.tick() % 30 == 0) {
      world.set_angle(launch(Kind::missile, at + hs::Vec{14 * side, 4}), -90 + 70 * side);
    }
  }
  if (reload > 0) --reload;
  if (input.rail && reload == 0) {
    reload = rail_reload;
    launch(Kind::rail, at, {0, -80});
  }
}

void Game::send_wave() {
  const auto clock = static_cast<int>(world.tick() % 1800);
  const bool boss_fight = world.alive(boss);
  if (clock == 720 && !boss_fight) boss = launch(Kind::boss, {field_width / 2, -60});
  if (clock % (boss_fight ? 150 : 60) == 0) {
    launch(Kind::crab, {dice_.between(30, field_width - 30), -24}, {0, 0.75});
  }
  if (clock % 240 < 84 && clock % 12 == 0 && !boss_fight) {
    const int side = clock / 240 % 2 == 0 ? 1 : -1;
    launch(Kind::dart, {field_width / 2 - 150 * side, -16}, {0.75 * side, 2});
  }
}

void Game::fly(Craft& craft) {
  const hs::EntityInfo info = *world.get(craft.id);
  ++craft.age;
  if (craft.kind == Kind::boss) fly_boss(craft, info.position);
  if (craft.kind == Kind::missile) home(craft, info);
  if (craft.kind == Kind::dart && craft.age == 40) {
    fire(bullets, Pellet::pink, info.position, at_player(info.position, 2));
  }
  for (int i = 0; craft.kind == Kind::crab && craft.age % 110 == 60 && i < 12; ++i) {
    fire(bullets, Pellet::violet, info.position, heading(craft.age + 30 * i, 1.25));
  }
  world.move(craft.id, info.position + craft.velocity);
  // Judged by where it was, so that a swept shot finishes its last stretch.
  if (craft.kind != Kind::boss && !in_field(info.position.x, info.position.y, 30)) {
    world.remove(craft.id);
  }
}

void Game::fly_boss(Craft& craft, hs::Vec at) {
  craft.velocity = {sine(craft.age + 90) * 1.25, at.y < 84 ? 1 : 0};
  if (at.y < 40) return;
  for (int arm = 0; craft.age % 6 == 0 && arm < 6; ++arm) {
    fire(bullets, Pellet::pink, at, heading(craft.age * 7 / 6 + 60 * arm, 1.5));
  }
  for (const int side : {-1, 1}) {
    const hs::Vec gun = at + hs::Vec{38 * side, 22};
    if (craft.age % 100 < 24 && craft.age % 8 == 0)
      fire(bullets, Pellet::orange, gun, at_player(gun, 2.25));
  }
}

void Game::home(Craft& missile, const hs::EntityInfo& info) {
  int angle = info.angle.to_int();
  const auto prey = *world.find_nearest(info.position, {.teams = hs::team_bit(enemies)});
  if (prey && missile.age > 6 && missile.age < 120) {
    const hs::Vec way = prey->point - info.position;
    angle =
        (angle + 6 * common::toward(missile.velocity.x * way.y - missile.velocity.y * way.x)) % 360;
    world.set_angle(missile.id, angle);
  }
  missile.velocity = heading(angle, std::min<hs::Fixed>(2 + hs::Fixed(missile.age) / 10, 5));
}

// The player cannot be hit meanwhile, and its ring still grazes.
void Game::toggle_stress() {
  stress = !stress;
  world.set_state(player, hs::State::invulnerable, stress);
  bullets.clear();
  for (int i = 0; stress && i < 50'000; ++i) {
    const hs::Vec at{dice_.between(1, field_width - 1), dice_.between(1, field_height - 1)};
    const hs::Fixed speed = hs::Fixed(dice_.between(20, 100)) / 100;
    fire(bullets, Pellet::dust, at, heading(dice_.between(0, 359), speed));
  }
}

hs::EntityId Game::launch(Kind kind, hs::Vec at, hs::Vec velocity) {
  hs::EntityDef def = defs_[static_cast<std::size_t>(kind)];
  def.position = at;
  crafts.push_back({*world.spawn(def), kind, velocity});
  return crafts.back().id;
}

void Game::fire(std::vector<Bullet>& into, Pellet pellet, hs::Vec at, hs::Vec velocity) {
  into.push_back({at.x, at.y, velocity.x, velocity.y, next_key_++, pellet});
}

hs::Vec Game::at_player(hs::Vec from, hs::Fixed speed) const {
  const hs::Vec way = world.get(player)->position - from;
  const hs::Fixed length = 1 + std::sqrt((way.x * way.x + way.y * way.y).to_double());
  return {way.x * speed / length, way.y * speed / length};
}

// It lines up on the nearest enemy, and dodges nothing.
Game::Input Game::autoplay() {
  const hs::Vec at = world.get(player)->position;
  Input input{.fire = true};
  if (const auto prey = *world.find_nearest(at, {.teams = hs::team_bit(enemies)})) {
    input.x = common::toward(prey->point.x - at.x, 4);
    input.rail = input.x == 0;
  }
  return input;
}

}  // namespace shooter
