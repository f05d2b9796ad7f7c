// Making levels.
#include <gtest/gtest.h>

#include <set>

#include "level/random_level.hpp"

namespace hitspark::test {
namespace {

TEST(Levels, AreTheSameFromRowsAnImageOrADefinition) {
  const std::vector<std::uint8_t> alpha{9, 0, 200, 255, 0, 0};
  const Level image =
      *Level::from_image({.alpha = alpha.data(), .width = 3, .height = 2, .threshold = 128});
  EXPECT_EQ(image.tile(2, 0), 1);
  EXPECT_EQ(image.tile(0, 0) + image.tile(3, 0) + image.tile(-1, 1), 0);
  EXPECT_EQ(image.fingerprint(), Level::from_rows({"..#", "#"}, 1, 1)->fingerprint());
  EXPECT_EQ(image.fingerprint(),
            Level::create({.grid = {3, 2}, .tiles = {0, 0, 1, 1, 0, 0}})->fingerprint());
}

TEST(Levels, ThatDifferHaveDifferentFingerprints) {
  const Box box{0, 0, 1, 1};
  const std::vector<LevelDef> defs{{},
                                   {.grid = {1, 1}},
                                   {.grid = {1, 1, 2, 1}},
                                   {.grid = {1, 1, 1, 1, {0, 1}}},
                                   {.grid = {1, 1}, .tiles = {1}},
                                   {.kinds = {{{{box}, {box}}}}},
                                   {.solids = {{box}}},
                                   {.solids = {{box, {1, 0}}}},
                                   {.solids = {{.shape = box, .categories = 2}}},
                                   {.solids = {{.shape = box, .user = 2}}},
                                   {.solids = {{.shape = box, .one_way = true}}},
                                   {.solids = {{Capsule{0, 0, 1, 1}}}}};
  std::set<std::uint64_t> prints;
  for (const LevelDef& def : defs) prints.insert(Level::create(def)->fingerprint());
  EXPECT_EQ(prints.size(), defs.size());
}

TEST(Levels, AreRefusedWithTheCause) {
  constexpr ErrorCode invalid = ErrorCode::invalid_argument;
  constexpr ErrorCode too_far = ErrorCode::out_of_range;
  EXPECT_TRUE(fails(Level::create({.grid = {-1, 1}}), invalid, "negative"));
  EXPECT_TRUE(fails(Level::create({.grid = {8193, 8192}}), too_far, "8193 by 8192"));
  EXPECT_TRUE(fails(Level::create({.grid = {1, 1, 0, 1}}), too_far, "side of a tile"));
  EXPECT_TRUE(fails(Level::create({.grid = {200, 1, 32000, 1}}), too_far, "4000000"));
  EXPECT_TRUE(fails(Level::create({.grid = {2, 2}, .tiles = {1}}), invalid, "4 cells"));
  EXPECT_TRUE(
      fails(Level::create({.grid = {2, 1}, .tiles = {0, 2}}), invalid, "column 1 of row 0"));
  EXPECT_TRUE(fails(Level::create({.kinds = {{{{Box{0, 0, 2, 1}}}}}}), invalid,
                    "solid 0 of tile 1 leaves"));
  EXPECT_TRUE(
      fails(Level::create({.solids = {{}, {Circle{0, 0, -1}}}}), invalid, "solid 1: a radius"));
  EXPECT_TRUE(fails(Level::from_rows({"#", "#x"}, 8, 8), invalid, "row 1"));
  EXPECT_TRUE(fails(Level::from_image({nullptr, 2, 2}), invalid, "null"));
}

TEST(Levels, ReachTheEdgesOfTheWorld) {
  const level::View view(*Level::create(
      {.grid = {250, 1, 32000, 32000, {-4'000'000, 0}},
       .tiles = std::vector<Tile>(250, 1),
       .solids = {{Circle{0, 0, 32000}, {-4'000'000, -4'000'000}},
                  {Capsule{-32000, 32000, 32000, -32000}, {4'000'000, 4'000'000}}}}));
  const auto drop = [&](Vec to) {
    return view.first_hit(*place(Box{-9, -9, 9, 0}, {.position = to, .motion = {0, 32000}}), 1)
        .value();
  };
  EXPECT_EQ(drop({3'999'000, 16000}).column, 249);
  EXPECT_EQ(drop({3'999'000, 16000}).time, end_of_tick / 2);
  EXPECT_EQ(drop({3'999'991, 4'000'000}).solid, 1U);
}

}  // namespace
}  // namespace hitspark::test
