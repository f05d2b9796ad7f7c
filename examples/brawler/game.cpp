#include "brawler/game.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace brawler {
namespace {

using common::magnitude;
using common::toward;

constexpr int heroes = 0;
constexpr int enemies = 1;
constexpr std::size_t gang_size = 30;
constexpr std::size_t engaged_enemies = 4;
constexpr std::size_t history_ticks = 10 * Game::tick_rate;
constexpr int back_edge = 212;
constexpr int front_edge = 338;
constexpr hs::Fixed gravity = 0.0234375;
constexpr std::array move_names{"idle", "walk",      "block",   "jab",     "cross",
                                "kick", "pain",      "fall",    "lie",     "rise",
                                "jump", "jump_kick", "counter", "uppercut"};

// Walks to a place `way` off, looking toward `foe`.
Game::Input walk(hs::Vec way, hs::Vec foe) {
  return {.x = toward(way.x, 3), .z = toward(way.z, 2), .face = toward(foe.x)};
}

// Walks to within a punch of a foe `way` off.
Game::Input close_in(hs::Vec way) { return walk(way - hs::Vec{34 * toward(way.x)}, way); }

bool within_a_punch(hs::Vec way) { return magnitude(way.x) < 44 && magnitude(way.z) < 8; }

}  // namespace

Game::Game() : world(*hs::World::create({.tick_rate = tick_rate})) {
  for (const std::string name : cast) {
    models_.push_back(*world.add(common::load("brawler/assets/" + name + ".hitspark.json")));
  }
  world.set_walls(0, street_length);
  spawn(0, {400, 0, 280});
  while (state.fighters.size() <= gang_size) call_enemy(110, 380);
}

void Game::pick_up_saved_models(const std::filesystem::path& folder) {
  for (std::size_t part = 0; part < cast.size(); ++part) {
    const std::filesystem::path path = folder / (std::string(cast[part]) + ".hitspark.json");
    std::error_code absent;
    const auto written = std::filesystem::last_write_time(path, absent);
    if (absent || std::exchange(written_[part], written) == written) continue;
    const hs::Result<hs::Model> model = hs::load_model(path);
    if (model && model->def() == world.model(models_[part])->def()) continue;
    const hs::Status status = model ? world.replace(models_[part], *model) : model.error();
    if (!status) std::fprintf(stderr, "%s\n", status.error().text().c_str());
    if (status) history_.clear();  // Its snapshots are of the old model.
  }
}

void Game::tick(const Input& input) {
  if (world.tick() % (tick_rate / 4) == 0) pick_up_saved_models();
  rewinding = input.rewind;
  if (rewinding) return rewind();
  history_.push_back({state, std::vector<std::byte>(world.snapshot_size()), input});
  history_.back().snapshot.resize(*world.save(history_.back().snapshot));
  if (history_.size() > history_ticks) history_.pop_front();
  simulate(input);
}

// Goes back three ticks and plays one again, as rollback netcode does. It comes out the same.
void Game::rewind() {
  for (int i = 0; i < 2 && history_.size() > 1; ++i) history_.pop_back();
  if (history_.empty() || !world.restore(history_.back().snapshot)) return;
  state = history_.back().state;
  simulate(history_.back().input);
}

void Game::simulate(const Input& input) {
  common::age_sparks(state.sparks, spark_ticks);
  if (state.combo > 0 && --state.combo_ticks == 0) state.combo = 0;
  if (state.fighters.size() <= gang_size && state.dice.one_in(100)) call_enemy(360, 420);

  for (std::size_t i = 0; i < state.fighters.size(); ++i) {
    Fighter& fighter = state.fighters[i];
    act(fighter, i == 0 ? input : think(fighter, i <= engaged_enemies));
    const hs::EntityInfo info = *world.get(fighter.id);
    fighter.frame = world.model(info.model)->first_frame(info.animation) + info.frame;
  }
  std::erase_if(state.fighters, [&](const Fighter& one) { return world.get(one.id)->removed; });

  for (const hs::Event& event : world.step()) react(event);
}

void Game::react(const hs::Event& event) {
  Fighter& target = fighter_of(event.target);
  const hs::Vec shove{event.facing == hs::Facing::left ? -0.75 : 0.75, -0.75};
  if (event.kind == hs::EventKind::block) state.sparks.push_back({event.point, 1});
  if (event.kind == hs::EventKind::kill) {
    if (target.part != 0) ++state.totals.kills;
    if (target.move != Move::fall) fell(target, shove);
  }
  if (event.kind != hs::EventKind::hit) return;

  Fighter& attacker = fighter_of(event.attacker);
  attacker.landed = true;
  ++state.totals.hits;
  state.sparks.push_back({event.point, event.attack->counter ? 2 : 0});
  state.combo = target.part == 0 ? 0 : state.combo + 1;
  state.combo_ticks = tick_rate;

  if (event.knockdown || position(target).y < 0) {
    fell(target, event.knockdown ? event.launch() : shove);
  } else if (target.move != Move::fall) {
    target.velocity = {};
    start(target, Move::pain);
  }
}

// It flies head first.
void Game::fell(Fighter& fighter, hs::Vec velocity) {
  fighter.velocity = velocity;
  world.set_facing(fighter.id, velocity.x < 0 ? hs::Facing::right : hs::Facing::left);
  start(fighter, Move::fall);
}

void Game::act(Fighter& fighter, const Input& input) {
  const hs::EntityInfo info = *world.get(fighter.id);
  fighter.follows = fighter.follows || input.attack;
  if (info.pause > 0) return;

  const bool chains = fighter.landed && fighter.follows && info.frame == 2;
  if (fighter.move == Move::idle || fighter.move == Move::walk || fighter.move == Move::block) {
    stand(fighter, input);
  } else if (fighter.move == Move::jab && chains) {
    start(fighter, Move::cross);
  } else if (fighter.move == Move::cross && chains) {
    start(fighter, Move::kick);
  } else if (fighter.move == Move::counter && fighter.landed) {
    start(fighter, Move::uppercut);
  } else if (fighter.move == Move::jump && input.attack) {
    start(fighter, Move::jump_kick);
  } else if (fighter.move == Move::lie && info.finished) {
    if (info.dead && fighter.part != 0) {
      world.remove(fighter.id);
      return;
    }
    if (info.dead) world.set_health(fighter.id, info.full_health);
    if (fighter.part == 0) world.set_immunity(fighter.id, tick_rate);
    start(fighter, Move::rise);
  } else if (info.finished && info.position.y == 0 && fighter.velocity.y == 0) {
    start(fighter, Move::idle);
  }
  travel(fighter, info.position);
}

void Game::stand(Fighter& fighter, const Input& input) {
  const int face = input.face != 0 ? input.face : input.x;
  if (face != 0) world.set_facing(fighter.id, face < 0 ? hs::Facing::left : hs::Facing::right);

  Move move = input.x != 0 || input.z != 0 ? Move::walk : Move::idle;
  if (input.block) move = Move::block;
  if (input.attack) move = Move::jab;
  if (input.counter) move = Move::counter;
  if (input.jump) move = Move::jump;
  if (move != fighter.move) start(fighter, move);

  const hs::Fixed speed = fighter.part == 0 ? 0.625 : 0.3125;
  fighter.velocity = {};
  if (move == Move::walk) fighter.velocity = {speed * input.x, 0, speed * input.z * 0.625};
  if (move == Move::jump) fighter.velocity = {speed * input.x * 1.25, -1.5};
}

// `from` is where the last step's pushing left it.
void Game::travel(Fighter& fighter, hs::Vec from) {
  hs::Vec to = from + fighter.velocity;
  if (to.y < 0) {
    fighter.velocity.y += gravity;
  } else if (from.y < 0) {
    to.y = 0;
    fighter.velocity = {};
    start(fighter, fighter.move == Move::fall ? Move::lie : Move::idle);
  }
  to.x = std::clamp<hs::Fixed>(to.x, 0, street_length);
  to.z = std::clamp<hs::Fixed>(to.z, back_edge, front_edge);
  world.move(fighter.id, to);
}

// The World sets `blasted` on a knockdown, and leaves it to the game to clear.
void Game::start(Fighter& fighter, Move move) {
  fighter.move = move;
  fighter.landed = fighter.follows = false;
  world.play(fighter.id, move_names[static_cast<std::size_t>(move)]);
  world.set_state(fighter.id, hs::State::falling, move == Move::fall);
  world.set_state(fighter.id, hs::State::lying, move == Move::lie || move == Move::rise);
  if (move != Move::fall) world.set_state(fighter.id, hs::State::blasted, false);
}

void Game::spawn(std::size_t part, hs::Vec at) {
  const int team = part == 0 ? heroes : enemies;
  state.fighters.push_back(
      {*world.spawn({.model = models_[part], .team = team, .position = at}), part});
}

// It comes from either side of the hero, unless the street ends there.
void Game::call_enemy(int nearest, int farthest) {
  const hs::Fixed hero = position(state.fighters[0]).x;
  hs::Fixed offset = state.dice.between(nearest, farthest);
  if (hero + offset > street_length || (hero > offset && state.dice.one_in(2))) offset = -offset;
  const std::size_t part = state.dice.one_in(6) ? 3 : state.dice.one_in(2) ? 2 : 1;
  spawn(part, {hero + offset, 0, state.dice.between(back_edge, front_edge)});
}

Game::Input Game::think(Fighter& enemy, bool engaged) {
  common::Dice& dice = state.dice;
  const hs::Vec at = position(enemy);
  const hs::Vec way = position(state.fighters[0]) - at;
  if (!engaged) {
    if (enemy.post.x == 0 || dice.one_in(900)) {
      enemy.post = {dice.between(70, 310) * (way.x > 0 ? -1 : 1), 0,
                    dice.between(back_edge, front_edge)};
    }
    return walk({way.x + enemy.post.x, 0, enemy.post.z - at.z}, way);
  }
  Input input = close_in(way);
  if (within_a_punch(way) && dice.one_in(700)) enemy.blocks_for = 120;
  input.block = enemy.blocks_for > 0;
  if (input.block) --enemy.blocks_for;
  input.attack = !input.block && within_a_punch(way) && dice.one_in(enemy.landed ? 40 : 260);
  return input;
}

// It goes for the nearest enemy who is standing, and counters a punch that it sees coming.
Game::Input Game::autoplay() {
  const hs::Vec at = position(state.fighters[0]);
  std::optional<hs::Vec> nearest;
  Move their_move = Move::idle;
  const auto distance = [](hs::Vec way) { return magnitude(way.x) + 3 * magnitude(way.z); };
  for (const Fighter& enemy : std::span(state.fighters).subspan(1)) {
    const hs::Vec way = position(enemy) - at;
    const bool down = enemy.move == Move::fall || enemy.move == Move::lie;
    if (down || (nearest && distance(way) >= distance(*nearest))) continue;
    nearest = way;
    their_move = enemy.move;
  }
  if (!nearest) return {};
  Input input = close_in(*nearest);
  input.attack = within_a_punch(*nearest);
  input.counter = input.attack && their_move == Move::jab;
  input.jump = input.z == 0 && magnitude(nearest->x) > 80 && magnitude(nearest->x) < 100;
  return input;
}

Fighter& Game::fighter_of(hs::EntityId id) {
  return *std::find_if(state.fighters.begin(), state.fighters.end(),
                       [&](const Fighter& fighter) { return fighter.id == id; });
}

}  // namespace brawler
