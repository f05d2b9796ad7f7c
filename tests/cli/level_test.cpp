#include "support/program.hpp"

namespace hitspark::test {
namespace {

class LevelFiles : public ProgramTest {
 protected:
  LevelFiles() {
    write("maps/set.tsx", R"(<tileset tilewidth="8" tileheight="8"/>)");
    write(
        "maps/yard.tmx",
        R"(<map orientation="orthogonal" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
      <layer name="Ground" width="3" height="1"><data encoding="csv">1,0,1</data></layer></map>)");
  }
};

TEST_F(LevelFiles, InfoSaysWhatEachLayerGave) {
  EXPECT_TRUE(contains(run({"info", "maps/yard.tmx"}).err, "the map has no solid"));
  EXPECT_TRUE(contains(run({"info", "--solid-layer", "Ground", "maps/yard.tmx"}).out,
                       "2 solid tiles of 1 kind"));
  EXPECT_TRUE(contains(run({"info", "maps/yard.tmx", "--json", "--solid-layer", "Ground"}).out,
                       R"({"name": "Ground", "marked_by": "option", "tiles": 2, "objects": 0})"));
}

TEST_F(LevelFiles, CheckCountsThemAndFindsAMissingTileset) {
  EXPECT_TRUE(contains(run({"check", "maps"}).out, "[no-solids]"));
  EXPECT_EQ(run({"check", "--strict", "maps/yard.tmx", "--solid-layer", "Ground"}).status, 0);
  std::filesystem::remove(folder / "maps/set.tsx");
  const Outcome outcome = run({"check", "maps"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err,
                       R"(yard.tmx:1: error: the tileset cannot be read: cannot find "set.tsx")"));
}

TEST_F(LevelFiles, ConvertWritesTheNativeFormAndSparesItsInputs) {
  EXPECT_EQ(run({"convert", "maps/yard.tmx", "--solid-layer", "Ground", "-o", "yard.json"}).status,
            0);
  EXPECT_TRUE(contains(read("yard.json"), R"("#.#")"));
  EXPECT_EQ(run({"convert", "yard.json", "-o", "-"}).out, read("yard.json"));
  EXPECT_EQ(run({"convert", "maps/yard.tmx", "-o", "maps/set.tsx"}).status, 1);
  EXPECT_TRUE(
      contains(run({"duel", "yard.json", "yard.json", "--move", "a", "--distance", "1"}).err,
               "a level, not a model"));
}

TEST_F(LevelFiles, AScenesLevelIsAPathOrStandsInline) {
  const auto run_with = [&](const std::string& level) {
    write("scene.json", R"({"hitspark": 1, "models": {}, "entities": [],)"
                        "\n\"level\": " +
                            level + "}");
    return run({"run", "scene.json"});
  };
  EXPECT_TRUE(contains(run_with(R"("maps/yard.tmx")").err, "the map has no solid"));
  EXPECT_EQ(run_with(R"({"file": "maps/yard.tmx", "solid_layers": ["Ground"]})").err, "");
  EXPECT_EQ(
      run_with(
          R"({"tile_size": [32, 32], "rows": ["..#"], "solids": [{"polygon": [[0, 32], [32, 0], [32, 32]]}]})")
          .status,
      0);
  EXPECT_TRUE(
      contains(run_with(R"("gone.tmx")").err, "scene.json:2: the level: gone.tmx: no such file"));
  EXPECT_TRUE(
      contains(run_with(R"({"rows": ["#"]})").err, "scene.json:2: a level with tiles needs"));
}

TEST_F(LevelFiles, AScenesLevelStopsItsPushZones) {
  write("scene.json",
        R"({"hitspark": 1, "ticks": 9, "level": {"tile_size": [32, 32], "rows": ["..#"]},
    "models": {"m": {"animations": {"idle": {"frames": [{"zones": [{"role": "push", "box": [-4, -4, 4, 4]}]}]}}}},
    "entities": [{"name": "a", "model": "m", "at": [10, 16], "velocity": [20, 0]}]})");
  EXPECT_TRUE(
      contains(run({"run", "scene.json", "--state", "--json"}).out, R"("at": [60, 16, 0])"));
}

}  // namespace
}  // namespace hitspark::test
