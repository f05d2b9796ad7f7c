#include <hitspark/collider.hpp>
#include <sstream>

#include "formats/level_file.hpp"
#include "formats/reading.hpp"
#include "level/view.hpp"
#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

const std::string plain_tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16"/>)";

std::string tmx(const std::string& body, const std::string& more = "") {
  return R"(<?xml version="1.0"?><map orientation="orthogonal" tilewidth="16" tileheight="16" )" +
         more + ">\n" + body + "</map>";
}

std::string walls(const std::string& data, const std::string& size = R"(width="3" height="2")") {
  return plain_tileset + R"(<layer name="Walls" )" + size + ">\n" + data + "</layer>";
}

std::string objects(const std::string& list) {
  return R"(<objectgroup name="collision">)" + list + "</objectgroup>";
}

Result<Level> level_of(const std::string& text, const LoadOptions& options = {},
                       std::vector<Note>* notes = nullptr) {
  return read_level(formats::as_bytes(text), "map", options, notes);
}

bool solid_at(const Level& level, Fixed x, Fixed y) {
  std::vector<SolidHit> found;
  level::View(level).find_touching(*place(Circle{x, y}), all_categories, found);
  return !found.empty();
}

Box bounds_of(const Solid& solid) {
  return place(solid.shape, {.position = {solid.position.x, solid.position.y}})->bounds();
}

// A tile of 32 by 48 whose one shape is a tiny square around its point (4, 8).
std::string marked_tile(const std::string& attributes = "") {
  return R"(<tileset firstgid="1" tilewidth="32" tileheight="48" )" + attributes +
         R"(><tileoffset x="2" y="-3"/>
    <tile id="0"><objectgroup><object x="3.75" y="7.75" width="0.5" height="0.5"/></objectgroup></tile></tileset>)";
}

TEST(Tiled, ReadsEveryEncodingAlike) {
  const std::uint64_t expected = Level::from_rows({"#..", ".##"}, 16, 16)->fingerprint();
  for (
      const char* data :
      {R"(<data><tile gid="1"/><tile/><tile/><tile/><tile gid="2147483649"/><tile gid="1"/></data>)",
       "<data encoding=\"csv\">\n1,0,0,\n0,2147483649,1\n</data>",
       R"(<data encoding="base64"> AQAAAAAAAAAAAAAAAAAAAAEAAIABAAAA </data>)",
       R"(<data encoding="base64" compression="zlib">eJxjZEAFjAwMDUDMAAACvACE</data>)",
       R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkQAWMDAwNQMwAAG54FOcYAAAA</data>)",
       R"(<data encoding="base64" compression="zstd">KLUv/SAYwQAAAQAAAAAAAAAAAAAAAAAAAAEAAIABAAAA</data>)"}) {
    EXPECT_EQ(level_of(tmx(walls(data)))->fingerprint(), expected) << data;
  }
  EXPECT_EQ(
      level_of(
          R"({"layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 2, "properties": {"solid": "true"},
    "data": [1, 0, 0, 0, 2147483649, 1]}], "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
    "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}]})")
          ->fingerprint(),
      expected);
}

TEST(Tiled, ReadsAJsonLayerLongerThanAnyOtherList) {
  const Level level = *level_of(R"({"orientation": "orthogonal", "tilewidth": 1, "tileheight": 1,
    "tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1}],
    "layers": [{"type": "tilelayer", "name": "solid", "width": 501, "height": 500, "data": [)" +
                                repeated("0,", 250'499) + "1]}]}");
  EXPECT_EQ(level.tile(500, 499), 1);
}

TEST(Tiled, PlacesChunksAtNegativeCells) {
  const Level level = *level_of(
      tmx(walls(R"(<data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
    <chunk x="4" y="0" width="1" height="1">1</chunk></data>)"),
          R"(infinite="1")"));
  EXPECT_EQ(level.grid(), (TileGrid{7, 2, 16, 16, {-32, -16}}));
  EXPECT_TRUE(solid_at(level, -24, -8) && solid_at(level, 72, 8) && !solid_at(level, -8, -8));
}

TEST(Tiled, FlipsAndMovesATileInAGroup) {
  const auto with = [](std::uint32_t gid, const std::string& attributes = "") {
    return *level_of(tmx(
        marked_tile(attributes) +
        R"(<group offsety="7"><layer offsetx="10" x="2" y="5" width="1" height="1"><data encoding="csv">)" +
        std::to_string(gid) + "</data></layer></group>"));
  };
  EXPECT_TRUE(solid_at(with(1), 48, 60));
  EXPECT_FALSE(solid_at(with(1), 49, 60));
  EXPECT_TRUE(solid_at(with(0x8000'0001), 72, 60));
  EXPECT_TRUE(solid_at(with(0x4000'0001), 48, 92));
  EXPECT_TRUE(solid_at(with(0x2000'0001), 52, 72));
  EXPECT_TRUE(solid_at(with(0xA000'0001), 84, 72));
  EXPECT_TRUE(solid_at(with(1, R"(tilerendersize="grid")"), 42 + 3, 87 + 5 / 3.0));
  EXPECT_TRUE(solid_at(with(1, R"(tilerendersize="grid" fillmode="preserve-aspect-fit")"),
                       42 + 2 + 8 / 3.0, 87 + 5 / 3.0));
}

TEST(Tiled, StretchesFlipsAndTurnsATileObject) {
  const auto with = [](const std::string& attributes, const std::string& tileset = "") {
    return *level_of(tmx(marked_tile(tileset) +
                         R"(<objectgroup><object x="100" y="200" width="64" height="24" )" +
                         attributes + "/></objectgroup>"));
  };
  EXPECT_EQ(bounds_of(with(R"(gid="1")").solids()[0]), (Box{111.5, 178.375, 112.5, 178.625}));
  EXPECT_TRUE(solid_at(with(R"(gid="2147483649")"), 160, 178.5));
  EXPECT_TRUE(solid_at(with(R"(gid="2147483649" rotation="90")"), 121.5, 260));
  EXPECT_TRUE(solid_at(with(R"(gid="1")", R"(objectalignment="center")"), 80, 190.5));
}

TEST(Tiled, ReadsEveryFormOfObject) {
  const Level level = *level_of(tmx(objects(R"(<object x="10" width="4" height="2" rotation="90"/>
    <object x="20" width="10" height="10"><ellipse/></object>
    <object x="40" width="20" height="10"><capsule/></object>
    <object x="70"><polyline points="0,0 9,0 9,9"/></object>
    <object x="90"><polygon points="0,0 20,0 20,20 10,5 0,20"/></object>
    <object x="120" width="80" height="20"><ellipse/></object>
    <object x="1e5" y="5" width="10" height="10"/>
    <object x="0" y="50" width="9" height="9"><text>sign</text></object><object y="50" width="9"/><object y="50"><point/></object>)")));
  EXPECT_EQ(level.solids()[0].shape, Shape(Box{8, 0, 10, 4}));
  EXPECT_EQ(level.solids()[1].shape, Shape(Circle{25, 5, 5}));
  EXPECT_EQ(level.solids()[2].shape, Shape(Capsule{45, 5, 55, 5, 5}));
  EXPECT_TRUE(solid_at(level, 79, 4) && !solid_at(level, 77, 4));
  EXPECT_TRUE(solid_at(level, 100, 5) && !solid_at(level, 100, 5.01) && solid_at(level, 109, 15));
  EXPECT_TRUE(solid_at(level, 121, 10) && !solid_at(level, 125, 2));
  EXPECT_EQ(bounds_of(level.solids().back()), (Box{100'000, 5, 100'010, 15}));
  EXPECT_FALSE(solid_at(level, 0, 50));
}

TEST(Tiled, GivesSolidsThePropertiesOfTheirObjectTileAndLayer) {
  const Level level = *level_of(
      tmx(R"(<objectgroup class="Solid"><properties><property name="categories" value="6"/>
    <property name="user" value="1"/></properties><object width="4" height="4"><properties><property name="user" value="9"/>
    <property name="one_way" type="bool" value="true"/></properties></object></objectgroup>)"));
  EXPECT_EQ(level.solids()[0], (Solid{Box{0, 0, 4, 4}, {}, 6, 9, true}));
}

TEST(Tiled, FollowsTilesetsAndTemplatesFromTheirOwnFolders) {
  const Folder game;
  game.write("sets/a b.tsj",
             R"({"type": "tileset", "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 1,
    "objectgroup": {"objects": [{"template": "../parts/bar.tx", "x": 1, "y": 2}]}}]})");
  game.write("parts/bar.tx", R"(<template><object width="4" height="2" rotation="0"/></template>)");
  game.write(
      "parts/crate.tx",
      R"(<template><tileset firstgid="5" source="../sets/a b.tsj"/><object gid="6" rotation="90"/></template>)");
  const auto map = game.write(
      "maps/a.tmx",
      tmx(R"(<objectgroup><object template="../parts/crate.tx" x="100" y="100" rotation="0"/></objectgroup>)"));
  EXPECT_EQ(bounds_of(load_level(map, {.game_folder = game.path})->solids()[0]),
            (Box{101, 94, 105, 96}));
  EXPECT_TRUE(fails(load_level(map), ErrorCode::bad_file, "--game-folder"));
  EXPECT_TRUE(fails(
      load_level(game.write("b.tmx", tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)"))),
      ErrorCode::not_found, R"(b.tmx:2: the tileset cannot be read: cannot find "gone.tsx")"));
}

TEST(Tiled, SaysHowToMarkSolidsWhenThereAreNone) {
  const std::string map =
      tmx(plain_tileset +
          R"(<layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>)");
  std::vector<Note> notes;
  EXPECT_EQ(level_of(map, {.solid_layers = {"ground"}}, &notes)->tile(0, 0), 0);
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_EQ(notes[0].message,
            R"(the map has no layer "ground" to make solid; its layers are "Ground")");
  EXPECT_NE(notes[1].message.find("--solid-layer"), std::string::npos);
  EXPECT_EQ(level_of(map, {.solid_layers = {"Ground"}})->tile(0, 0), 1);
}

TEST(Tiled, RefusesWithTheFileTheLineAndTheCause) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {R"(<map orientation="isometric"/>)", R"(map:1: the map's orientation is "isometric")"},
      {"<map>\n<layer>", "map:2: bad XML"},
      {R"(<tileset name="a"/>)", "this is a Tiled tileset"},
      {tmx(walls(R"(<data encoding="csv">1,0</data>)")),
       R"(map:3: layer "Walls" has only 2 of its 6 cells)"},
      {tmx(walls(R"(<data encoding="csv">1,0,0,0,0,0,0</data>)")), "more than its 6 cells"},
      {tmx(walls(R"(<data encoding="csv">1,x</data>)")), R"("x", which is no tile)"},
      {tmx(walls(R"(<data encoding="base64" compression="lzma">AAAA</data>)")),
       R"(compression "lzma")"},
      {tmx(walls(R"(<data encoding="base64" compression="zlib">AAAA</data>)")), "damaged"},
      {tmx(walls(R"(<data encoding="base64" compression="zlib">eJxjZEAFjAwMDUDMAAACvACE</data>)",
                 R"(width="1" height="1")")),
       "more than its 1 cell"},
      {tmx(walls(
           R"(<data encoding="base64" compression="zstd">KLUv/SAYwQAAAQAAAAAAAAAAAAAAAAAAAAEAAIABAAAA</data>)",
           R"(width="1" height="1")")),
       "more than its 1 cell"},
      {tmx(walls("", R"(width="60000" height="60000")")), "limit of 67108864"},
      {tmx(R"(<layer width="1" height="1"><data encoding="csv">7</data></layer>)"),
       "tile 7 belongs to no tileset"},
      {tmx(objects(R"(<object x="1,5" width="1" height="1"/>)")), R"("x" must be a number)"},
      {tmx(objects(R"(<object width="70000" height="1"/>)")), "64000 px"},
      {tmx(repeated("<group>", 40) + repeated("</group>", 40)), "groups inside one another"}};
  for (const auto& [text, words] : cases) {
    const Result<Level> level = level_of(text);
    ASSERT_FALSE(level.ok()) << words;
    EXPECT_TRUE(fails(level, level.error().code, words));
  }
}

TEST(Tiled, RealMapsMeetTheExpectedRays) {
  SKIP_WITHOUT_CORPUS();
  const std::filesystem::path folder = corpus() / "../games/tiled";
  std::ifstream table(folder / "expected.tsv");
  std::string line;
  std::getline(table, line);
  std::string loaded;
  std::optional<level::View> view;
  int rays = 0;
  for (; std::getline(table, line); ++rays) {
    SCOPED_TRACE(line);
    std::vector<std::string> fields;
    for (std::istringstream row(line); std::getline(row, fields.emplace_back(), '\t');) {
    }
    if (fields[0] != std::exchange(loaded, fields[0])) {
      LoadOptions options{.game_folder = folder / fields[0].substr(0, fields[0].find('/'))};
      std::istringstream names(fields[1]);
      for (std::string name; std::getline(names, name, ',') && name != "-";)
        options.solid_layers.push_back(name);
      const Result<Level> level = load_level(folder / fields[0], options);
      ASSERT_TRUE(succeeds(level));
      ASSERT_EQ(level_of(write_level(*level))->fingerprint(), level->fingerprint());
      view.emplace(*level);
    }
    const Vec from{std::stod(fields[2]), std::stod(fields[3])};
    const Vec to{std::stod(fields[4]), std::stod(fields[5])};
    const auto hit =
        view->first_hit(*place(Circle{}, {.position = to, .motion = to - from}), all_categories);
    ASSERT_EQ(hit.has_value(), fields[6] != "none");
    if (!hit) continue;
    EXPECT_NEAR(hit->point.x.to_double(), std::stod(fields[6]), 0.05);
    EXPECT_NEAR(hit->point.y.to_double(), std::stod(fields[7]), 0.05);
  }
  EXPECT_GE(rays, 95);
}

}  // namespace
}  // namespace hitspark::test
