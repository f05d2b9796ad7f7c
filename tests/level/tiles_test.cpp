// Changing tiles, and saving the changes.
#include <gtest/gtest.h>

#include "level/random_level.hpp"

namespace hitspark::test {
namespace {

using level::View;
using Bytes = std::vector<std::byte>;

Bytes saved(const View& view) {
  Bytes bytes(view.changes().saved_size());
  view.changes().save(bytes.data());
  return bytes;
}

std::vector<Tile> tiles_of(const View& view) {
  std::vector<Tile> tiles;
  const TileGrid grid = view.level().grid();
  for (int i = 0; i < grid.columns * grid.rows; ++i) {
    const int x = i % grid.columns;
    const int y = i / grid.columns;
    tiles.push_back(view.tile(x, y));
    const Xy middle = xy(x + 0.5, y + 0.5);
    EXPECT_EQ(view.surely_clear({middle, middle}), tiles.back() == 0);
  }
  return tiles;
}

Level speckled(Random& random) {
  LevelDef def{.grid = {70, 40}, .kinds = std::vector<TileKind>(200, {{{Box{0, 0, 1, 1}}}})};
  for (int i = 0; i < 70 * 40; ++i) def.tiles.push_back(random.pick<Tile>({0, 1, 1, 200}));
  return *Level::create(def);
}

void edit(View& view, Random& random) {
  for (int count = random.between(0, 3); count > 0; --count) {
    view.carve(*place(Circle{random.between(0, 70), random.between(0, 40), random.between(0, 9)}),
               1);
    ASSERT_TRUE(succeeds(view.set_tile(random.between(0, 69), random.between(0, 39),
                                       random.pick<Tile>({0, 1, 150}))));
  }
}

TEST(Tiles, AreCarvedByWhatOverlapsThem) {
  View view(*Level::create(
      {.grid = {4, 2, 8, 8},
       .tiles = {1, 1, 1, 1, 1, 2, 1, 1},
       .kinds = {{{{Box{0, 0, 8, 8}}}}, {{{.shape = Box{0, 0, 8, 8}, .categories = 2}}}}}));
  EXPECT_EQ(view.carve(*place(Box{8, 0, 16, 16}), 1), 1U);
  EXPECT_EQ(view.tile(1, 0), 0);
  EXPECT_EQ(view.tile(1, 1), 2);
  EXPECT_EQ(view.carve(*place(Circle{32, 4}), 1), 1U);
  EXPECT_EQ(view.level().tile(1, 0), 1);
  EXPECT_TRUE(view.sees(xy(12, -5), xy(12, 7), 3));
}

TEST(Tiles, RefuseACellOrAKindThatIsNotThere) {
  View view(*Level::from_rows({"#."}, 8, 8));
  EXPECT_TRUE(fails(view.set_tile(2, 0, 1), ErrorCode::out_of_range, "column 2 of row 0"));
  EXPECT_TRUE(fails(view.set_tile(1, 0, 2), ErrorCode::not_found, "no tile 2"));
  EXPECT_EQ(view.changes().saved_size(), 0U);
}

TEST(Changes, HaveOneFormWhateverTheirHistory) {
  Random random(1);
  const Level level = speckled(random);
  View view(level);
  View other(level);
  for (int round = 0; round < rounds(12); ++round) {
    edit(view, random);
    edit(other, random);
    if (round % 2 == 0) {
      ASSERT_TRUE(other.changes().can_restore(saved(view)));
      other.restore(saved(view));
    } else {
      for (int i = 0; i < 70 * 40; ++i)
        ASSERT_TRUE(other.set_tile(i % 70, i / 70, view.tile(i % 70, i / 70)).ok());
    }
    ASSERT_EQ(tiles_of(other), tiles_of(view));
    ASSERT_EQ(saved(other), saved(view));
    ASSERT_EQ(other.changes().hash(), view.changes().hash());
  }
  EXPECT_NE(view.changes().hash(), 0U);
  view.restore({});
  EXPECT_EQ(tiles_of(view), tiles_of(View(level)));
  EXPECT_EQ(view.changes().hash() + view.changes().saved_size(), 0U);
}

TEST(Changes, ThatAreDamagedAreRefusedOrAreTheOneFormOfOtherTiles) {
  Random random(2);
  const Level level = speckled(random);
  int refused = 0;
  for (int round = 0; round < rounds(200); ++round) {
    View view(level);
    view.carve(*place(Circle{random.between(60, 70), random.between(28, 40), 4}), 1);
    Bytes bytes = saved(view);
    bytes[random.between(0, int(bytes.size()) - 1)] =
        std::byte(random.pick({0, 1, 2, 9, 128, 255}));
    if (random.one_in(5)) bytes.pop_back();
    if (!view.changes().can_restore(bytes)) {
      ++refused;
      continue;
    }
    view.restore(bytes);
    ASSERT_EQ(saved(view), bytes);
  }
  EXPECT_GT(refused, 80);
}

TEST(Changes, KeepTheirStoredForm) {
  View view(*Level::from_rows({std::string(40, '#'), std::string(40, '#')}, 1, 1));
  view.carve(*place(Box{30, 1, 35, 2}), 1);
  Bytes expected;
  for (const int byte : {0, 1, 62, 2, 0, 1, 1, 32, 3, 0}) expected.push_back(std::byte(byte));
  EXPECT_EQ(saved(view), expected);
}

}  // namespace
}  // namespace hitspark::test
