#include "formats/tiled/tilesets.hpp"

#include "formats/common/numbers.hpp"

namespace hitspark::formats::tiled {
namespace {

constexpr Topic unknown_tile_size{"unknown-tile-size"};

Xy anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 2};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 2
                                         : 1,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 2
                                            : 1};
}

}  // namespace

Tilesets::Tilesets(Documents& in, ObjectReader& objects, Node map) : in_(in), objects_(objects) {
  for (const Node entry : map["tilesets"].items()) {
    by_first_gid_[in_.required(entry, "firstgid", 1, gid_bits)] = &open(entry);
  }
}

Tilesets::Tileset& Tilesets::open(Node entry) {
  const Node root = entry["source"] ? in_.open(entry["source"], "tileset") : entry;
  const auto [known, fresh] = tilesets_.try_emplace(root.json);
  Tileset& tileset = known->second;
  if (!fresh || !root) return tileset;
  tileset.root = root;
  // An empty collection of images has a size of 0.
  const auto side = [&](std::string_view key) {
    return unit * std::max<std::int64_t>(in_.required(root, key, 0, max_reach.to_int()), 1);
  };
  tileset.plain = {.size = {side("tilewidth"), side("tileheight")},
                   .offset = in_.pair(root["tileoffset"], "x", "y"),
                   .anchor = anchor_of(root["objectalignment"].text()),
                   .fills_cell = root["tilerendersize"].text() == "grid",
                   .keeps_aspect = root["fillmode"].text() == "preserve-aspect-fit"};
  const bool keyed_by_id = root["tiles"] && root["tiles"].json->is_object();
  for (const Node tile : root["tiles"].items()) {
    tileset.listed[keyed_by_id ? leading_integer(tile.json->key)
                               : in_.required(tile, "id", 0, gid_bits)] = tile;
  }
  for (const Node properties : root["tileproperties"].items()) {
    tileset.old_properties[leading_integer(properties.json->key)] = properties;
  }
  return tileset;
}

const TileInfo& Tilesets::tile(std::uint32_t gid, Node user, Node own_tileset) {
  gid &= gid_bits;
  std::int64_t first = 0;
  Tileset* tileset = nullptr;
  if (own_tileset) {
    first = in_.required(own_tileset, "firstgid", 1, gid_bits);
    tileset = &open(own_tileset);
  } else if (const auto after = by_first_gid_.upper_bound(gid); after != by_first_gid_.begin()) {
    std::tie(first, tileset) = *std::prev(after);
  }
  if (tileset == nullptr || gid < first)
    in_.fail(user, "tile " + std::to_string(gid) + " belongs to no tileset");
  if (tileset == nullptr || !in_.ok()) return none_;

  const std::int64_t id = gid - first;
  const auto find = [&](const std::map<std::int64_t, Node>& nodes) {
    return nodes.contains(id) ? nodes.at(id) : Node{};
  };
  if (!find(tileset->listed) && !find(tileset->old_properties)) return tileset->plain;
  const auto [known, fresh] = tileset->known.try_emplace(id);
  if (fresh)
    known->second = read_tile(*tileset, find(tileset->listed), find(tileset->old_properties));
  return known->second;
}

TileInfo Tilesets::read_tile(const Tileset& tileset, Node tile, Node old_properties) {
  TileInfo info = tileset.plain;
  info.marks = read_marks(tile["properties"]).within(read_marks(old_properties));
  for (const Node object : tile["objectgroup"]["objects"].items())
    info.objects.push_back(objects_.read(object));
  if (!info.objects.empty() && tileset.root["grid"]["orientation"].text() == "isometric") {
    in_.fail(tile,
             "this tile's collision objects are on an isometric grid, and only orthogonal ones can "
             "be read",
             ErrorCode::unsupported);
  }
  if (!tile["image"]) return info;

  const auto size_by = [&](std::string_view width, std::string_view height) {
    return Xy{in_.integer(tile[width], 0, max_reach.to_int()),
              in_.integer(tile[height], 0, max_reach.to_int())} *
           unit;
  };
  for (const Xy size : {size_by("width", "height"), size_by("imagewidth", "imageheight")}) {
    if (size.x == 0 || size.y == 0) continue;
    info.size = size;
    return info;
  }
  in_.context().report(unknown_tile_size, tile.place(),
                       "this tile's image has no stated size, so the tileset's is used; save the "
                       "tileset again in Tiled");
  return info;
}

}  // namespace hitspark::formats::tiled
