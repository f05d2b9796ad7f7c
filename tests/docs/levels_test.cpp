// The snippets of docs/levels.md.
#include <gtest/gtest.h>

#include <hitspark/hitspark.hpp>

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
