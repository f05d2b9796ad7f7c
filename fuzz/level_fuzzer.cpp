// Reads the input as a Tiled map or a native level, writes it back, and moves a shape through it.
#include "formats/level_file.hpp"
#include "level/view.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hitspark;
  static const fuzz::ScratchGame game;
  static const auto tileset = game.write("set.tsx", R"(<tileset tilewidth="8" tileheight="8">
    <tile id="0"><objectgroup><object template="part.tx" x="1" y="1"/></objectgroup></tile></tileset>)");
  static const auto part =
      game.write("part.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
    <object gid="1" width="4" height="4"/></template>)");
  formats::Context context("map", {}, formats::Purpose::check, tileset.parent_path() / "map");
  const auto loaded = formats::load_level_bytes(std::as_bytes(std::span(data, size)), context);
  if (!loaded) {
    fuzz::require(!loaded.error().file.empty(), "an error names a file");
    return 0;
  }
  const Level& level = loaded->level;
  if (level.grid().columns * level.grid().rows > 100'000 || level.solids().size() > 1000) return 0;
  const Result<Level> copy = read_level(formats::as_bytes(write_level(level)), "copy");
  fuzz::require(copy.ok(), "a written level reads back");
  fuzz::require(level.grid().rows == 0 || copy->fingerprint() == level.fingerprint(),
                "it reads back equal");

  const level::View view(level);
  const level::Mover ball(geometry::Disc{{0, 0}, 700}, Facing::right);
  const geometry::Xy moved = view.slide(ball, {9000, 5000}, all_categories);
  fuzz::require(!view.first_hit(ball.moved(moved), {0, 0}, all_categories), "a slide ends free");
  return 0;
}
