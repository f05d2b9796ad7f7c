// The hero's weapons. The aura needs no code: it is a zone of the hero's model.
#include <algorithm>

#include "survivors/game.hpp"

namespace survivors {
namespace {

constexpr hs::Filter walls{.teams = 0, .solids = hs::all_categories};

hs::Filter enemies_within(hs::Fixed distance, std::span<const hs::Found> except = {}) {
  return {.teams = hs::team_bit(Game::horde), .within = distance, .except = except};
}

}  // namespace

void Game::fire_weapons(const Input& input) {
  const std::uint64_t now = world.tick();
  const hs::Vec at = hero_position();
  if (now % 10 == 0) {
    if (const auto nearest = *world.find_nearest(at, enemies_within(240))) {
      const hs::Fixed angle = common::angle_of(nearest->point - at);
      for (const int spread : {-9, 0, 9}) launch(Weapon::lance, lance_, angle + spread, 12);
    }
  }
  if (now % 12 == 0) launch(Weapon::disc, disc_, dice_.between(0, 359), 4);
  if (now % 15 == 0) launch(Weapon::missile, missile_, dice_.between(0, 359), 3);
  if (now % 40 == 0) strike_lightning();
  if (input.dig && now % 8 == 0) dig(at + common::heading(aim, 8), 7);
  if (reload > 0) --reload;
  if (input.bomb && reload == 0) {
    launch(Weapon::bomb, bomb_, aim, 3);
    reload = bomb_reload;
  }
}

void Game::launch(Weapon weapon, hs::ModelId model, hs::Fixed angle, hs::Fixed speed) {
  const hs::EntityId id =
      *world.spawn({.model = model, .team = friends, .position = hero_position(), .swept = true});
  shots.push_back({id, weapon, common::heading(angle, speed)});
}

void Game::fly(Shot& shot) {
  const hs::Vec at = world.get(shot.id)->position;
  ++shot.age;
  if (shot.weapon == Weapon::missile && shot.age > 8) {
    if (const auto prey = *world.find_nearest(at, enemies_within(200))) {
      const hs::Vec pull = common::heading(common::angle_of(prey->point - at), 0.6);
      shot.velocity = common::heading(common::angle_of(shot.velocity + pull), 3);
    }
  }
  world.move(shot.id, at + shot.velocity);
  if (shot.age < (shot.weapon == Weapon::bomb ? 30 : 150)) return;
  if (shot.weapon == Weapon::bomb) explode(shot.weapon, at);
  world.remove(shot.id);
}

void Game::react_to_shot(const hs::Event& event) {
  const auto shot = std::ranges::find(shots, event.attacker, &Shot::id);
  if (shot == shots.end()) return;
  const bool wall = event.kind == hs::EventKind::solid;
  const hs::Vec clear_of_wall = event.point + event.normal * (shot_radius + hs::Fixed(0.125));
  if (shot->weapon == Weapon::missile || shot->weapon == Weapon::bomb) {
    explode(shot->weapon, clear_of_wall);
  } else if (shot->weapon == Weapon::disc && wall) {
    if (event.normal.dot(shot->velocity) < 0) shot->velocity = event.normal.reflect(shot->velocity);
    world.teleport(shot->id, clear_of_wall);
    world.new_swing(shot->id);
    ++counts.bounces;
  } else if (shot->weapon == Weapon::lance && !wall && ++shot->hits > 1) {
    ++counts.pierced;
  }
}

void Game::explode(Weapon shell, hs::Vec at) {
  const bool bomb = shell == Weapon::bomb;
  const hs::EntityId id =
      *world.spawn({.model = bomb ? bomb_blast_ : missile_blast_, .team = friends, .position = at});
  blasts.push_back({id, at, bomb ? bomb_blast_radius : missile_blast_radius});
}

// The crater comes after the step that dealt the damage, so that the wall gave cover before it
// fell.
void Game::end_blast(Blast& blast) {
  world.remove(blast.id);
  const bool bomb = blast.radius == bomb_blast_radius;
  for (int angle = 0; angle < 360; angle += bomb ? 2 : 15) {
    const hs::Ray ray{blast.at, blast.at + common::heading(angle, blast.radius)};
    const std::optional<hs::Found> wall = *world.find_first(ray, walls);
    blast.outline.push_back(wall ? wall->point : ray.to);
  }
  if (bomb) dig(blast.at, 24);
}

void Game::strike_lightning() {
  Bolt bolt{{hero_position()}};
  std::vector<hs::Found> tried;
  while (tried.size() < 40) {
    const hs::Vec from = bolt.points.back();
    const auto next = *world.find_nearest(from, enemies_within(tried.empty() ? 160 : 70, tried));
    if (!next) break;
    tried.push_back(*next);
    if (*world.find_first({from, next->point}, walls)) continue;
    world.hurt(
        next->entity,
        {.damage = 12, .attacker = hero, .user = static_cast<std::int64_t>(Weapon::lightning)});
    bolt.points.push_back(next->point);
  }
  counts.longest_chain = std::max(counts.longest_chain, static_cast<int>(bolt.points.size()) - 1);
  bolts.push_back(std::move(bolt));
}

void Game::dig(hs::Vec at, hs::Fixed radius) {
  const std::size_t cells = *world.carve(*hs::place(hs::Circle{at.x, at.y, radius}), brick);
  counts.cells_dug += static_cast<int>(cells);
  if (cells > 0) sparks.push_back({at, 2});
}

}  // namespace survivors
