// The examples of docs/pushing.md, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::still;

namespace {

TEST(PushingPage, AlongX) {
  Arena arena;
  hs::World& world = arena.world;
  // [snippet pushing-line]
  const hs::Zone bulk{.role = hs::Role::push, .shape = hs::Box{-12, -70, 12, 0}, .weight = 3};
  world.set_walls(0, 640);  // The edges of the stage.
  // [end]
  arena.add('a', still({bulk}), 1, 0);
  arena.add('b', still({bulk}), 2, 20);
  arena.step();
  EXPECT_EQ(arena.info('a').position.x, 12);
  EXPECT_EQ(arena.info('b').position.x, 36);
}

TEST(PushingPage, InAPlane) {
  // [snippet pushing-plane]
  const hs::Zone girth{.role = hs::Role::push, .shape = hs::Circle{0, 0, 8}, .axes = hs::Axes::xy};
  // [end]
  Arena arena;
  arena.add('a', still({girth}), {.position = {0, 0}});
  arena.add('b', still({girth}), {.position = {0, 10}});
  arena.step();
  EXPECT_EQ(arena.info('a').position, (hs::Vec{0, -3}));
  EXPECT_EQ(arena.info('b').position, (hs::Vec{0, 13}));
}

}  // namespace
