// The recipes of docs/recipes.md for weapons, bosses and walls, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::body;
using hs::test::fist;
using hs::test::still;

namespace {

class ActionRecipe : public testing::Test {
 protected:
  hs::EntityId add_enemy(char name, hs::Vec at, const hs::ModelDef& model = still({body()})) {
    return arena.add(name, model, {.team = enemies, .position = at, .health = 100});
  }

  static constexpr int enemies = 2;
  Arena arena;
  hs::World& world = arena.world;
};

TEST_F(ActionRecipe, DamageUpgrades) {
  const hs::EntityId hero = arena.add('h', still({body()}), 1, -100);
  arena.add('s', still({fist()}), {.team = 1, .owner = hero});
  arena.add('t', still({fist()}), {.team = 1});
  add_enemy('e', {30, 0});
  const int upgrades = 2;
  // [snippet recipe-upgrades]
  for (hs::Proposal& hit : world.begin_step()) {
    if (hit.attacker == hero || world.get(hit.attacker)->owner == hero) {
      hit.damage = hit.damage * (100 + 25 * upgrades) / 100;
    }
  }
  // [end]
  world.finish_step();
  EXPECT_EQ(arena.info('e').health, 100 - 15 - 10);
}

TEST_F(ActionRecipe, Poison) {
  hs::ModelDef rat = still({body()});
  rat.defense = {{.type = "poison", .factor = 10}};
  const hs::EntityId victim = add_enemy('v', {}, rat);
  const hs::EntityId poisoner = arena.add('p', still({body()}), 1, 100);
  int poison_ticks = 150;
  std::string seen;
  for (int tick = 0; tick < 200; ++tick) {
    // [snippet recipe-poison]
    if (poison_ticks > 0 && --poison_ticks % 30 == 0) {
      world.hurt(victim, {.damage = 3, .type = "poison", .attacker = poisoner});
    }
    // [end]
    for (const hs::Event& event : world.step()) {
      EXPECT_EQ(event.attacker, poisoner);
      seen += event.kind == hs::EventKind::kill ? "kill" : std::to_string(event.health) + " ";
    }
  }
  EXPECT_EQ(seen, "70 40 10 0 kill");
}

TEST_F(ActionRecipe, ChainLightning) {
  const hs::EntityId hero = arena.add('h', still({body()}), 1, 0);
  add_enemy('a', {60, 0});
  add_enemy('b', {90, 0});
  add_enemy('c', {90, 70});
  add_enemy('d', {200, 70});
  // [snippet recipe-lightning]
  std::vector<hs::Found> struck;
  hs::Vec from = world.get(hero)->position;
  while (struck.size() < 5) {
    const hs::Filter next{.teams = hs::team_bit(enemies), .within = 80, .except = struck};
    const std::optional<hs::Found> found = *world.find_nearest(from, next);
    if (!found) break;
    world.hurt(found->entity, {.damage = 20, .attacker = hero});
    from = found->point;
    struck.push_back(*found);
  }
  // [end]
  for (const char name : {'a', 'b', 'c'}) EXPECT_EQ(arena.info(name).health, 80) << name;
  EXPECT_EQ(arena.info('d').health, 100);
}

TEST_F(ActionRecipe, Whip) {
  const hs::EntityId hero = arena.add('h', still({body()}, {.name = "lash", .damage = 7}), 1, 0);
  add_enemy('e', {60, 0}, still({body(-40, 40)}));
  const auto crack = [&] {
    world.new_swing(hero);
    for (int tick = 0; tick < 8; ++tick) {
      std::vector<hs::Point> joints(8);
      for (int i = 0; i < 8; ++i) joints[i] = {15 * i, hs::sin(40 * (i - tick), 3 * i)};
      // [snippet recipe-whip]
      std::vector<hs::Zone> links;
      for (std::size_t i = 1; i < joints.size(); ++i) {
        const hs::Capsule link{joints[i - 1].x, joints[i - 1].y, joints[i].x, joints[i].y, 2};
        links.push_back({.role = hs::Role::attack, .shape = link, .attack = "lash", .trail = true});
      }
      world.set_zones(hero, links);
      // [end]
      world.step();
    }
    return arena.info('e').health;
  };
  EXPECT_EQ(crack(), 93);
  EXPECT_EQ(crack(), 86);
}

TEST_F(ActionRecipe, BossOfManyParts) {
  // [snippet recipe-boss]
  const std::vector<hs::Attack> attacks{{.name = "claw", .damage = 20},
                                        {.name = "spikes", .damage = 2, .repeat = 30, .group = 1}};
  // Move these as you like, and hand them to set_zones. `user` is the damage taken, in percent.
  const std::vector<hs::Zone> parts{
      {.shape = hs::Circle{0, -100, 15}, .user = 300},  // The eye.
      {.shape = hs::Circle{0, -40, 45}, .user = 50},    // The shell.
      {.role = hs::Role::attack, .shape = hs::Circle{0, -40, 45}, .attack = "spikes"},
      {.role = hs::Role::attack, .shape = hs::Circle{70, -20, 18}, .attack = "claw"}};
  // [end]
  hs::ModelDef model = still({});
  model.attacks = attacks;
  const hs::EntityId boss = add_enemy('B', {}, model);
  world.set_zones(boss, parts);
  arena.add('e', still({fist(-5, 5)}), {.team = 1, .position = {0, -90}});
  arena.add('s', still({fist(-5, 5)}), {.team = 1, .position = {0, -40}});
  arena.add('h', still({body()}), {.team = 1, .position = {45, -20}, .health = 100});
  // [snippet recipe-boss-hit]
  for (hs::Proposal& hit : world.begin_step()) {
    if (hit.target != boss) continue;
    hit.damage = hit.damage * static_cast<int>(parts[hit.target_zone].user) / 100;
  }
  // [end]
  world.finish_step();
  EXPECT_EQ(arena.info('B').health, 100 - 30 - 5);
  EXPECT_EQ(arena.info('h').health, 100 - 20 - 2);
}

TEST_F(ActionRecipe, Bounce) {
  world.set_level(*hs::Level::from_rows({"...#", "...#", "...#"}, 32, 32));
  // [snippet recipe-bounce-attack]
  const hs::Attack ricochet{.damage = 5, .solids = hs::Solids::stop};
  const hs::Zone disc{.role = hs::Role::attack, .shape = hs::Circle{.radius = 4}};
  // [end]
  const hs::EntityId shot =
      arena.add('s', still({disc}, ricochet), {.team = 1, .position = {52, 10}, .swept = true});
  add_enemy('e', {140, 28});
  hs::Vec velocity{100, 20};
  world.move(shot, arena.info('s').position + velocity);
  for (const hs::Event& event : world.step()) {
    // [snippet recipe-bounce]
    if (event.kind == hs::EventKind::solid && event.attacker == shot) {
      if (event.normal.dot(velocity) < 0) velocity = event.normal.reflect(velocity);
      world.teleport(shot, event.point + event.normal * 4.125);  // Just over its radius.
      world.new_swing(shot);
    }
    // [end]
  }
  EXPECT_EQ(velocity, (hs::Vec{-100, 20}));
  EXPECT_EQ(arena.info('s').position, (hs::Vec{91.875, 18}));
  EXPECT_EQ(arena.info('e').health, 100);
  world.move(shot, arena.info('s').position + velocity);
  EXPECT_TRUE(world.step().empty());
}

TEST_F(ActionRecipe, BlastBehindCover) {
  world.set_level(*hs::Level::from_rows({"...#", "...#", "...#"}, 32, 32));
  add_enemy('o', {10, 48});
  add_enemy('c', {145, 48});
  const hs::Vec at{80, 48};
  // [snippet recipe-blast]
  const hs::Zone reach{.role = hs::Role::attack, .shape = hs::Circle{.radius = 80}};
  const hs::ModelId blast =
      *world.add(*hs::Model::from_zones({reach}, {{.damage = 40, .needs_sight = true}}));

  const hs::EntityId bang = *world.spawn({.model = blast, .team = 1, .position = at});
  world.step();
  world.remove(bang);
  const std::size_t dug = *world.carve(*hs::place(hs::Circle{at.x, at.y, 20}));  // The crater.
  // [end]
  EXPECT_EQ(arena.info('o').health, 60);
  EXPECT_EQ(arena.info('c').health, 100);
  EXPECT_EQ(dug, 1U);
  EXPECT_EQ(world.tile(3, 1), 0);
}

}  // namespace
