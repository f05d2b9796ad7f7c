// From a gid to all that its tile says about solids.
#pragma once

#include <map>
#include <vector>

#include "formats/tiled/objects.hpp"

namespace hitspark::formats::tiled {

inline constexpr std::uint32_t flipped_horizontally = 0x8000'0000;
inline constexpr std::uint32_t flipped_vertically = 0x4000'0000;
inline constexpr std::uint32_t flipped_diagonally = 0x2000'0000;
/// The bits of a gid that are no flag.
inline constexpr std::uint32_t gid_bits = 0x0FFF'FFFF;

struct TileInfo {
  Xy size{unit, unit};
  Xy offset{0, 0};
  Xy anchor{0, 2};  ///< Of a tile object, in halves of its size.
  bool fills_cell = false;
  bool keeps_aspect = false;
  Marks marks{};
  std::vector<Object> objects{};
};

class Tilesets {
 public:
  /// Opens each of the map's, so that a missing one is an error even if no tile of it is placed.
  Tilesets(Documents& in, ObjectReader& objects, Node map);

  /// For a gid other than 0. `own_tileset` is that of a template; errors are placed at `user`.
  const TileInfo& tile(std::uint32_t gid, Node user, Node own_tileset = {});

 private:
  struct Tileset {
    Node root;
    TileInfo plain;  // A tile that it does not list.
    std::map<std::int64_t, Node> listed;
    std::map<std::int64_t, Node> old_properties;
    std::map<std::int64_t, TileInfo> known;
  };

  Tileset& open(Node entry);
  TileInfo read_tile(const Tileset& tileset, Node tile, Node old_properties);

  Documents& in_;
  ObjectReader& objects_;
  std::map<const Json*, Tileset> tilesets_;
  std::map<std::int64_t, Tileset*> by_first_gid_;
  TileInfo none_;
};

}  // namespace hitspark::formats::tiled
