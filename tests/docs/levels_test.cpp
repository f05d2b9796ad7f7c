// The snippets of docs/levels.md.

#include "world/arena.hpp"

namespace hs = hitspark;

TEST(LevelsPage, Rows) {
  // [snippet level-rows]
  const hs::Level yard = *hs::Level::from_rows({"#.....#",  //
                                                "#..#..#",  //
                                                "#######"},
                                               32, 32);
  // [end]
  EXPECT_EQ(yard.tile(3, 1), 1);
}

TEST(LevelsPage, Definition) {
  // [snippet level-def]
  const hs::Point slope[] = {{0, 16}, {16, 0}, {16, 16}};
  const hs::TileKind block{{{.shape = hs::Box{0, 0, 16, 16}}}};
  const hs::TileKind ramp{{{.shape = *hs::Polygon::create(slope)}}};
  const hs::Solid ledge{.shape = hs::Box{0, -40, 48, -36}, .one_way = true};
  const hs::Level hill = *hs::Level::create({
      .grid = {.columns = 3, .rows = 1, .tile_width = 16, .tile_height = 16},
      .tiles = {0, 2, 1},  // Nothing, a ramp, a block.
      .kinds = {block, ramp},
      .solids = {ledge},
  });
  // [end]
  EXPECT_EQ(hill.kinds()[hill.tile(1, 0) - 1], ramp);
}
// A wall from x = 96 to 128 and from y = 32 down, on a floor at y = 64.
class LevelsInAWorld : public testing::Test {
 protected:
  void SetUp() override {
    const hs::Level yard = *hs::Level::from_rows({"#.....#", "#..#..#", "#######"}, 32, 32);
    // [snippet level-set]
    world.set_level(yard);
    // [end]
    arena.add('t', hs::test::still({hs::test::body()}), {.team = 2, .position = {150, 48}});
  }

  hs::EntityId add(const hs::Zone& zone, const hs::Attack& attack, hs::Vec at) {
    return arena.add('a', hs::test::still({zone}, attack),
                     {.team = 1, .position = at, .swept = true});
  }

  hs::test::Arena arena;
  hs::World& world = arena.world;
  const hs::Zone pellet{hs::Role::attack, hs::Circle{0, 0, 2}};
};

TEST_F(LevelsInAWorld, StopABullet) {
  // [snippet level-stop]
  const hs::Attack bullet{.damage = 5, .self_destruct = true, .solids = hs::Solids::stop};
  // [end]
  world.move(add(pellet, bullet, {50, 48}), {170, 48});
  EXPECT_EQ(arena.step(), "solid a>, kill a>a");
}

TEST_F(LevelsInAWorld, BounceAShot) {
  const hs::EntityId shot = add(pellet, {.solids = hs::Solids::stop}, {50, 48});
  hs::Vec velocity{120, 0};
  world.move(shot, {170, 48});
  // [snippet level-bounce]
  for (const hs::Event& event : world.step()) {
    if (event.kind != hs::EventKind::solid || event.attacker != shot) continue;
    velocity = event.normal.reflect(velocity);
    world.teleport(shot, event.point + event.normal * 3);  // Its radius is 2.
  }
  // [end]
  EXPECT_EQ(velocity, (hs::Vec{-120, 0}));
  EXPECT_EQ(arena.info('a').position, (hs::Vec{93, 48}));
}

TEST_F(LevelsInAWorld, GiveCoverUntilTheyAreDug) {
  // [snippet level-sight]
  const hs::Attack blast{.damage = 30, .needs_sight = true};
  // [end]
  add({hs::Role::attack, hs::Circle{0, 0, 100}}, blast, {70, 48});
  EXPECT_EQ(arena.step(), "");
  // [snippet level-dig]
  world.set_tile(0, 1, 0);  // Opens a door at column 0, row 1.
  const hs::Collider crater = *hs::place(hs::Circle{0, 0, 12}, {.position = {112, 48}});
  const std::size_t cells_dug = *world.carve(crater);
  // [end]
  EXPECT_EQ(cells_dug, 1U);
  EXPECT_EQ(world.tile(0, 1), 0);
  EXPECT_EQ(arena.step(), "hit a>t");
}

TEST_F(LevelsInAWorld, HoldAWalker) {
  const hs::EntityId hero = add({hs::Role::push, hs::Box{-6, -20, 6, 0}}, {}, {50, 60});
  hs::Vec velocity{10, 8};
  // [snippet level-slide]
  world.move(hero, world.get(hero)->position + velocity);
  bool on_ground = false;
  for (const hs::Event& event : world.step()) {
    if (event.kind != hs::EventKind::solid || event.attacker != hero) continue;
    if (event.normal.y() < -0.7) on_ground = true;  // It faces up: a floor, or a gentle slope.
  }
  if (on_ground) velocity.y = 0;
  // [end]
  EXPECT_EQ(velocity.y, 0);
  EXPECT_EQ(arena.info('a').position, (hs::Vec{60, 64}));
}

TEST_F(LevelsInAWorld, EndARay) {
  const hs::Vec eye{50, 48};
  const hs::Vec player{150, 48};
  // [snippet level-ray]
  const hs::Filter walls{.teams = 0, .solids = hs::all_categories};
  const std::optional<hs::Found> in_the_way = *world.find_first({eye, player}, walls);
  // [end]
  EXPECT_EQ(in_the_way.value_or(hs::Found{}).point, (hs::Vec{96, 48}));
}
