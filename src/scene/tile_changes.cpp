#include "scene/tile_changes.hpp"

#include <iterator>

#include "formats/common/text.hpp"
#include "formats/native/fields.hpp"

namespace hitspark::scene {
namespace {

using formats::Json;

std::function<Status(World&)> read_set_tile(Values& in, const Json& value, const Level& level) {
  if (!value.is_array() || value.items.size() != 3) {
    in.fail(value, R"("set_tile" is [column, row, tile])");
    return {};
  }
  const auto column = static_cast<int>(in.integer(value.items[0], 0, Level::max_side, "column"));
  const auto row = static_cast<int>(in.integer(value.items[1], 0, Level::max_side, "row"));
  const auto tile =
      static_cast<Tile>(in.integer(value.items[2], 0, std::ssize(level.kinds()), "tile"));
  return [=](World& world) { return world.set_tile(column, row, tile); };
}

std::function<Status(World&)> read_carve(Values& in, const Json& value) {
  in.object(value, R"("carve")", {"box", "circle", "capsule", "polygon", "mask", "at", "solids"});
  const Json* at = value.find("at");
  const Placement placement{.position = at != nullptr ? in.vec(*at) : Vec{}};
  Categories solids = all_categories;
  std::vector<Collider> pieces;
  for (const Json& member : in.members(value)) {
    if (member.key == "solids")
      solids = static_cast<Categories>(formats::read_bits(in, member, 32));
    for (const Shape& shape : in.shapes(member)) {
      const Result<Collider> piece = place(shape, placement);
      if (piece) {
        pieces.push_back(*piece);
      } else {
        in.fail(member, piece.error().message, piece.error().code);
      }
    }
  }
  if (pieces.empty())
    in.fail(value, R"("carve" needs a shape: box, circle, capsule, polygon or mask)");
  return [pieces, solids](World& world) -> Status {
    for (const Collider& piece : pieces) {
      if (const auto emptied = world.carve(piece, solids); !emptied) return emptied.error();
    }
    return {};
  };
}

}  // namespace

void read_tile_changes(Values& in, const Json& line, int tick, Scene& scene) {
  for (const std::string_view key : {"set_tile", "carve"}) {
    const Json* value = line.find(key);
    if (value == nullptr) continue;
    if (!scene.level)
      return in.fail(*value, formats::in_quotes(key) + R"( needs the scene to have a "level")");
    scene.tile_changes.push_back(
        {tick, value->line,
         key == "carve" ? read_carve(in, *value) : read_set_tile(in, *value, scene.level->level)});
  }
}

}  // namespace hitspark::scene
