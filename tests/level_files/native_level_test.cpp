#include "formats/reading.hpp"

namespace hitspark::test {
namespace {

Result<Level> native_level(const std::string& text) {
  return read_level(formats::as_bytes(text), "map");
}

TEST(Pictures, BecomeLevelsOfSinglePixels) {
  const Level level = *load_level(HITSPARK_SOURCE_DIR "/fuzz/seeds/image/rgba.png");
  const Model model =
      *load_model(HITSPARK_SOURCE_DIR "/fuzz/seeds/image/rgba.png", {.origin = Point{}});
  const Mask& mask = std::get<Mask>(model.def().animations[0].frames[0].zones[0].shape);
  ASSERT_GE(level.grid().columns, mask.width());
  for (int i = 0; i < level.grid().columns * level.grid().rows; ++i) {
    const int x = i % level.grid().columns;
    ASSERT_EQ(level.tile(x, i / level.grid().columns) == 1,
              mask.solid(x, i / level.grid().columns));
  }
}

TEST(NativeLevels, ReadBackEqual) {
  const std::uint8_t pixels[] = {1, 0, 1, 1};
  LevelDef def{.grid = {70, 2, 8, 4, {-3.5, 9}},
               .solids = {{*Mask::create({pixels, 2, 2}), {90'000, 4}},
                          {Capsule{0, 1, 2, 3, 4}, {}, 0x8000'0001, ~0ULL, true}}};
  for (int i = 0; i < 140; ++i) {
    def.kinds.push_back({{{.shape = Circle{2, 2, 1}, .user = std::uint64_t(i)}}});
    def.tiles.push_back(static_cast<Tile>(i < 70 ? i % 62 : i));
  }
  const Level level = *Level::create(def);
  EXPECT_EQ(native_level(write_level(level))->fingerprint(), level.fingerprint());
}

TEST(NativeLevels, OfVersion1KeepTheirMeaning) {
  const Level level = *load_level(HITSPARK_SOURCE_DIR "/tests/fixtures/level1/yard.level.json");
  EXPECT_EQ(level.grid(), (TileGrid{5, 3, 16, 8, {-16, 0}}));
  EXPECT_EQ(level.tile(2, 1), 2);
  EXPECT_EQ(level.kinds()[2].solids[0], (Solid{Box{0, 0, 16, 2}, {}, 5, 7, true}));
  EXPECT_EQ(level.solids().size(), 5U);
  EXPECT_EQ(level.fingerprint(), 6451845943494552581U);
}

TEST(NativeLevels, AreRefusedWithTheLineAndTheCause) {
  const auto with = [](const std::string& keys) {
    return native_level("{\"hitspark_level\": 1,\n" + keys + "}");
  };
  constexpr ErrorCode bad = ErrorCode::bad_file;
  EXPECT_TRUE(fails(native_level(R"({"hitspark_level": 2})"), ErrorCode::unsupported, "newer"));
  EXPECT_TRUE(fails(with(R"("rows": ["#"])"), bad, "tile_size"));
  EXPECT_TRUE(
      fails(with(R"("tile_size": [8, 8], "rows": ["#2"])"), bad, R"(map:2: "2" is no tile)"));
  EXPECT_TRUE(fails(with(R"("tile_size": [8, 8], "kinds": [[{"box": [0, 0, 9, 8]}]])"), bad,
                    "map:2: this solid leaves"));
  EXPECT_TRUE(fails(with(R"("solids": [{"oneway": true}])"), bad, "one_way"));
  EXPECT_TRUE(fails(with(R"("solids": [{"user": 1}])"), bad, "needs a shape"));
}

}  // namespace
}  // namespace hitspark::test
