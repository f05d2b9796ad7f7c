// The survivors' game with a small horde: each weapon does its work, and the walls hold.
#include <gtest/gtest.h>

#include <algorithm>

#include "survivors/game.hpp"

namespace survivors {
namespace {

void place_tough_enemy(Game& game, hs::Vec at) {
  game.world.set_health(game.enemy_ids[0], 500);
  game.world.teleport(game.enemy_ids[0], at);
  game.enemies[0].x = at.x;
  game.enemies[0].y = at.y;
}

int enemies_in_walls(Game& game) {
  return static_cast<int>(std::ranges::count_if(game.enemies, [&](const Enemy& enemy) {
    // A step smaller, because touching a wall is allowed.
    const hs::Fixed radius = (enemy.ogre ? ogre_radius : imp_radius) - hs::Fixed::from_raw(1);
    const hs::Collider body = *hs::place(hs::Circle{enemy.x, enemy.y, radius});
    return !game.world.find_in(body, {.teams = 0, .solids = hs::all_categories}).empty();
  }));
}

// Those whom a blast of the last step reached, and did not hit.
int enemies_in_cover(Game& game) {
  int count = 0;
  for (const Blast& blast : game.blasts) {
    if (!game.world.get(blast.id) || blast.outline.empty()) continue;
    const hs::Collider reach = *hs::place(hs::Circle{blast.at.x, blast.at.y, blast.radius});
    for (const hs::Found& found : game.world.find_in(reach, {.teams = hs::team_bit(Game::horde)})) {
      if (game.enemies[game.world.user(found.entity)].flash != flash_ticks) ++count;
    }
  }
  return count;
}

TEST(Survivors, AutoplayUsesEveryWeaponAndNoEnemyEntersAWall) {
  Game game(300);
  place_tough_enemy(game, game.hero_position() + hs::Vec{60, 0});  // Else none gets to the aura.
  int in_cover = 0;
  for (int tick = 0; tick < 800; ++tick) {
    game.tick(game.autoplay());
    in_cover += enemies_in_cover(game);
    if (tick % 20 == 0) {
      ASSERT_EQ(enemies_in_walls(game), 0) << "at tick " << tick;
    }
  }
  using enum Weapon;
  for (const Weapon weapon : {aura, lance, disc, missile, blast, lightning}) {
    EXPECT_GT(game.counts.hits[static_cast<int>(weapon)], 0) << static_cast<int>(weapon);
  }
  EXPECT_GT(game.counts.pierced, 0);
  EXPECT_GT(game.counts.bounces, 0);
  EXPECT_GT(game.counts.longest_chain, 2);
  EXPECT_GT(game.counts.cells_dug, 0);
  EXPECT_GT(in_cover, 0);
  EXPECT_GT(game.totals().kills, 0);
  EXPECT_FALSE(game.world.first_error());
}

// The hero starts in a hall that spans columns 54 to 74 and rows 41 to 55, with a door in each
// wall.
TEST(Survivors, ACrowdSqueezesThroughADoorway) {
  Game game(80);
  for (int index = 0; index < 80; ++index) {
    Enemy& enemy = game.enemies[index];
    enemy.x = 800 + index % 5 * 9;
    enemy.y = 706 + index / 5 * 9;
    game.world.teleport(game.enemy_ids[index], {enemy.x, enemy.y});
  }
  for (int tick = 0; tick < 400; ++tick) {
    game.world.kill(game.hero);  // So that no weapon thins them.
    game.respawn = 0;
    game.tick({});
    if (tick % 5 == 0) {
      ASSERT_EQ(enemies_in_walls(game), 0) << "at tick " << tick;
    }
  }
  EXPECT_EQ(game.totals().kills, 0);
  EXPECT_TRUE(
      std::ranges::all_of(game.enemies, [](const Enemy& enemy) { return enemy.x > 55 * 16; }));
}

TEST(Survivors, AMissileTurnsTowardAnEnemy) {
  Game game(1);
  game.tick({});
  const Shot missile = *std::ranges::find(game.shots, Weapon::missile, &Shot::weapon);
  const hs::Vec aside =
      game.hero_position() + common::heading(common::angle_of(missile.velocity) + 90, 70);
  place_tough_enemy(game, aside);
  while (game.world.alive(missile.id)) game.tick({});
  const hs::Vec miss = game.blasts.back().at - hs::Vec{game.enemies[0].x, game.enemies[0].y};
  EXPECT_LT(common::magnitude(miss.x) + common::magnitude(miss.y), 12);
}

TEST(Survivors, AMapMustBeWalledIn) {
  const hs::Level closed = *hs::Level::from_rows({"###", "#.#", "###"}, 16, 16);
  EXPECT_TRUE(encloses(closed, {24, 24}));
  EXPECT_FALSE(encloses(closed, {100, 24}));
  EXPECT_FALSE(encloses(*hs::Level::from_rows({"###", "#..", "###"}, 16, 16), {24, 24}));
}

TEST(Survivors, BrickCanBeDugAndStoneCannot) {
  const auto walks_up_to = [](hs::Vec from, bool dig) {
    Game game(0);
    game.world.teleport(game.hero, from);
    for (int tick = 0; tick < 40; ++tick) game.tick({.y = -1, .dig = dig});
    return game.hero_position().y.to_int();
  };
  EXPECT_EQ(walks_up_to({59 * 16 + 8, 43 * 16}, false), 42 * 16 + 5);
  EXPECT_LT(walks_up_to({59 * 16 + 8, 43 * 16}, true), 41 * 16);
  EXPECT_EQ(walks_up_to({8 * 16 + 8, 2 * 16}, true), 16 + 5);
}

}  // namespace
}  // namespace survivors
