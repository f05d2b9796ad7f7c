// The examples of docs/posing.md, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::body;
using hs::test::fist;
using hs::test::still;

namespace {

TEST(PosingPage, ABladeFollowsItsBones) {
  Arena arena;
  hs::World& world = arena.world;
  const hs::EntityId knight = arena.add('k', still({body()}, {.name = "slash", .damage = 9}), 1, 0);
  arena.add('t', still({body()}), 2, 60);
  const hs::Vec hilt{10, 0};
  const hs::Vec tip{55, 0};
  // [snippet posing-zones]
  const hs::Zone blade[] = {{.role = hs::Role::attack,
                             .shape = hs::Capsule{hilt.x, hilt.y, tip.x, tip.y, 3},
                             .attack = "slash"}};
  world.set_zones(knight, blade);
  // [end]
  ASSERT_EQ(arena.step(), "hit k>t");
  EXPECT_EQ(arena.events[0].attack_zone, 1);
  world.set_zones(knight, blade);
  EXPECT_EQ(arena.step(), "");
}

TEST(PosingPage, ATrailFillsTheArc) {
  // [snippet posing-trail]
  const hs::Zone sword{
      .role = hs::Role::attack, .shape = hs::Capsule{0, 0, 80, 0, 2}, .trail = true};
  // [end]
  Arena arena;
  const hs::EntityId knight = arena.add('k', still({sword}), 1, 0);
  arena.add('t', still({body()}), 2, 70);
  arena.world.set_angle(knight, -60);
  EXPECT_EQ(arena.step(), "");
  arena.world.set_angle(knight, 60);
  EXPECT_EQ(arena.step(), "hit k>t");
}

TEST(PosingPage, TheGameTakesTheClock) {
  Arena arena;
  hs::World& world = arena.world;
  const hs::EntityId hero =
      arena.add('h', hs::test::moving({{5, {}}, {5, {}}, {1, {fist()}}, {5, {}}}), 1, 0);
  arena.add('t', still({body()}), 2, 30);
  // [snippet posing-clock]
  world.seek(hero, 2);       // Skips the wind-up,
  world.set_pause(hero, 4);  // and holds that frame for 4 steps more.
  // [end]
  EXPECT_EQ(arena.run(4), "0: hit h>t");
  EXPECT_EQ(arena.info('h').frame, 2);
  world.new_swing(hero);
  EXPECT_EQ(arena.step(), "hit h>t");
  EXPECT_EQ(arena.info('h').frame, 3);
}

TEST(PosingPage, AModelIsReloaded) {
  Arena arena;
  hs::World& world = arena.world;
  arena.add('h', still({fist(0, 5)}), 1, 0);
  arena.add('t', still({body()}), 2, 30);
  EXPECT_EQ(arena.step(), "");
  const hs::ModelId hero_model = arena.info('h').model;
  const hs::Model edited = *hs::Model::create(still({fist()}));
  const auto show = [](const std::string& text) { ADD_FAILURE() << text; };
  // [snippet posing-replace]
  if (const hs::Status status = world.replace(hero_model, edited); !status) {
    show(status.error().text());  // The game goes on with the old model.
  }
  // [end]
  EXPECT_EQ(arena.step(), "hit h>t");
}

}  // namespace
