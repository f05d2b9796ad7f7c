#include "formats/tiled/map.hpp"

#include <algorithm>
#include <unordered_map>

#include "formats/common/limits.hpp"
#include "formats/tiled/builder.hpp"
#include "formats/tiled/cells.hpp"
#include "formats/tiled/outlines.hpp"

namespace hitspark::formats::tiled {
namespace {

constexpr Topic no_solids{"no-solids"};
constexpr Topic unknown_layer{"unknown-layer"};

// A layer's cells, or a chunk of them.
struct Block {
  Node holder;
  Xy first;
  Xy count;
};

struct Layer {
  Node node;
  Xy offset;  // With that of its groups.
  Marks marks;
  LayerSummary summary;
  bool has_tiles = false;
  std::vector<Block> blocks{};
};

bool says_wall(std::string_view name) {
  const std::string text = lowered(name);
  const auto words = {"collision", "collider", "solid", "wall"};
  return std::any_of(words.begin(), words.end(),
                     [&](const char* word) { return text.find(word) != std::string::npos; });
}

class MapReader {
 public:
  MapReader(Documents& in, Node map) : in_(in), map_(map) {}

  Result<LoadedLevel> read() {
    cell_ = Xy{in_.required(map_, "tilewidth", 1, max_reach.to_int()),
               in_.required(map_, "tileheight", 1, max_reach.to_int())} *
            unit;
    find_layers(map_, {0, 0});
    const TileGrid grid = fit_grid();
    if (!in_.ok()) return in_.error();
    LevelBuilder builder(in_, grid);
    std::vector<LayerSummary> summaries;
    for (Layer& layer : layers_) {
      layer.has_tiles ? read_tiles(layer, builder) : read_objects(layer, builder);
      summaries.push_back(layer.summary);
    }
    if (!in_.ok()) return in_.error();
    const Result<Level> level = Level::create(builder.def());
    if (!level) return in_.context().error(map_.place(), level.error());
    report_layers();
    return LoadedLevel{*level, "tiled", summaries};
  }

 private:
  void find_layers(Node group, Xy outer_offset) {
    for (const Node node : group["layers"].items()) {
      const Xy offset = outer_offset + in_.pair(node, "offsetx", "offsety");
      const std::string_view type = node["type"].text();
      if (type == "group") find_layers(node, offset);
      if (type != "tilelayer" && type != "objectgroup") continue;
      Layer layer{node,
                  offset,
                  read_marks(node["properties"]),
                  {std::string(node["name"].text())},
                  type == "tilelayer"};
      const std::vector<std::string>& named = in_.context().options().solid_layers;
      if (std::find(named.begin(), named.end(), layer.summary.name) != named.end())
        layer.summary.marked_by = "option";
      if (says_wall(node["class"].text())) layer.summary.marked_by = "class";
      if (says_wall(layer.summary.name)) layer.summary.marked_by = "name";
      if (layer.marks.solid) layer.summary.marked_by = "property";
      layer.marks.solid = !layer.summary.marked_by.empty();
      if (layer.has_tiles) find_blocks(layer);
      layers_.push_back(std::move(layer));
    }
  }

  void find_blocks(Layer& layer) {
    const auto first_of = [&](Node node) {
      return Xy{in_.integer(node["x"], -max_position.to_int(), max_position.to_int()),
                in_.integer(node["y"], -max_position.to_int(), max_position.to_int())};
    };
    const auto add = [&](Node holder, Xy first) {
      const Xy count{in_.required(holder, "width", 0, Level::max_side),
                     in_.required(holder, "height", 0, Level::max_side)};
      layer.blocks.push_back({holder, first, count});
      cells_ += static_cast<std::uint64_t>(count.x * count.y);
      if (cells_ > max_map_cells)
        in_.fail(holder, too_many("cells in the map's layers", max_map_cells).message,
                 ErrorCode::out_of_range);
    };
    const bool infinite = map_["infinite"].is_true() || map_["infinite"].text() == "1";
    const bool chunked =
        layer.node["chunks"] || (infinite && trimmed(layer.node["data"].text()).empty());
    if (!chunked) add(layer.node, first_of(layer.node));
    for (const Node chunk : layer.node["chunks"].items())
      add(chunk, first_of(layer.node) + first_of(chunk));
  }

  // The grid follows the layer that is likeliest to hold the walls: a marked one, or else one that
  // is not moved. Layers that are moved from it by whole cells share it.
  TileGrid fit_grid() {
    const auto rank = [](const Layer& layer) {
      return std::tuple(!layer.has_tiles, !layer.marks.solid, layer.offset != Xy{0, 0});
    };
    const auto leader =
        std::min_element(layers_.begin(), layers_.end(),
                         [&](const Layer& a, const Layer& b) { return rank(a) < rank(b); });
    const Xy shift = leader != layers_.end() && leader->has_tiles ? leader->offset : Xy{0, 0};
    geometry::Area extent = geometry::nowhere;
    for (Layer& layer : layers_) {
      if (!layer.has_tiles) continue;
      const Xy moved = layer.offset - shift;
      layer.offset = {moved.x % cell_.x, moved.y % cell_.y};
      for (Block& block : layer.blocks) {
        block.first = block.first + Xy{moved.x / cell_.x, moved.y / cell_.y};
        extent.include(block.first);
        extent.include(block.first + block.count);
      }
    }
    if (extent.empty()) extent = {{0, 0}, {0, 0}};
    first_cell_ = extent.low;
    const Xy size = extent.high - extent.low;
    if (std::max(size.x, size.y) > Level::max_side ||
        size.x * size.y > std::int64_t{Level::max_cells}) {
      in_.fail(map_,
               "the map spans " + std::to_string(size.x) + " by " + std::to_string(size.y) +
                   " cells, which is over the limit of " + std::to_string(Level::max_side) +
                   " on a side and " + std::to_string(Level::max_cells) + " in all",
               ErrorCode::out_of_range);
    }
    return {static_cast<int>(size.x), static_cast<int>(size.y), static_cast<int>(cell_.x / unit),
            static_cast<int>(cell_.y / unit),
            point_of(shift + Xy{first_cell_.x * cell_.x, first_cell_.y * cell_.y})};
  }

  // `whole` is the rectangle that stands for a tile with no collision objects, if it is marked.
  std::vector<Solid> solids_of(const TileInfo& tile, const Stamp& stamp, const Object& whole,
                               const Stamp& whole_stamp, const Marks& marks) {
    std::vector<Solid> solids;
    if (tile.objects.empty() && marks.solid) maker_.add(whole, whole_stamp, marks, solids);
    for (const Object& object : tile.objects) maker_.add(object, stamp, marks, solids);
    return solids;
  }

  CellContents contents_of(std::uint32_t gid, const Layer& layer, LevelBuilder& builder) {
    const TileInfo& tile = tilesets_.tile(gid, layer.node);
    const Stamp moved{.pose = Pose(layer.offset, 0)};
    Stamp stamp = stamp_in_cell(tile, gid, cell_);
    stamp.pose = moved.pose;
    return builder.sort(layer.node, solids_of(tile, stamp, {.node = layer.node, .size = cell_},
                                              moved, tile.marks.within(layer.marks)));
  }

  void read_tiles(Layer& layer, LevelBuilder& builder) {
    std::unordered_map<std::uint32_t, CellContents> known;
    for (const Block& block : layer.blocks) {
      if (!in_.ok()) return;
      const Xy first = block.first - first_cell_;
      const auto gids = read_cells(in_, layer.node, block.holder,
                                   static_cast<std::size_t>(block.count.x * block.count.y));
      for (std::int64_t i = 0; i < std::ssize(gids) && in_.ok(); ++i) {
        const std::uint32_t gid = gids[static_cast<std::size_t>(i)];
        if ((gid & gid_bits) == 0) continue;
        const auto [entry, fresh] = known.try_emplace(gid);
        if (fresh && ++different_gids_ > max_map_gids) {
          return in_.fail(layer.node,
                          too_many("different tiles in the map's layers", max_map_gids).message,
                          ErrorCode::out_of_range);
        }
        if (fresh) entry->second = contents_of(gid, layer, builder);
        const CellContents& contents = entry->second;
        if (contents.tile == 0 && contents.overhanging.empty()) continue;
        ++layer.summary.tiles;
        builder.put(layer.node, static_cast<int>(first.x + i % block.count.x),
                    static_cast<int>(first.y + i / block.count.x), contents);
      }
    }
  }

  void read_objects(Layer& layer, LevelBuilder& builder) {
    for (const Node node : layer.node["objects"].items()) {
      if (!in_.ok()) return;
      const Object object = objects_.read(node);
      std::vector<Solid> solids;
      if ((object.gid & gid_bits) != 0) {
        const TileInfo& tile = tilesets_.tile(object.gid, node, object.own_tileset);
        const Stamp stamp = stamp_of_object(tile, object, layer.offset);
        Marks marks = object.marks.within(tile.marks).within(layer.marks);
        marks.solid = tile.marks.solid || layer.marks.solid;
        solids = solids_of(tile, stamp, {.node = node, .size = tile.size}, stamp, marks);
      } else if (layer.marks.solid) {
        maker_.add(object, {.pose = Pose(layer.offset, 0)}, layer.marks, solids);
      }
      layer.summary.objects += solids.empty() ? 0 : 1;
      for (const Solid& solid : solids) builder.add_free(node, solid);
    }
  }

  void report_layers() {
    std::vector<std::string_view> names;
    std::string list;
    bool any_solid = false;
    for (const Layer& layer : layers_) {
      names.push_back(layer.summary.name);
      if (names.size() <= 12)
        list += (list.empty() ? "; its layers are " : ", ") + in_quotes(names.back());
      any_solid = any_solid || layer.summary.tiles + layer.summary.objects > 0;
    }
    if (names.size() > 12) list += ", ...";
    Context& context = in_.context();
    for (const std::string& name : context.options().solid_layers) {
      if (std::find(names.begin(), names.end(), name) != names.end()) continue;
      context.report(unknown_layer, map_.place(),
                     "the map has no layer " + in_quotes(name) + " to make solid" + list);
    }
    if (any_solid) return;
    context.report(
        no_solids, map_.place(),
        R"(the map has no solid: draw collision shapes on its tiles, give a tile or a layer a true property "solid", )"
        R"(put "wall" or "collision" in a layer's name, or name one with --solid-layer)" +
            list);
  }

  Documents& in_;
  Node map_;
  ObjectReader objects_{in_};
  Tilesets tilesets_{in_, objects_, map_};
  SolidMaker maker_{in_};
  Xy cell_{unit, unit};
  Xy first_cell_{0, 0};
  std::vector<Layer> layers_;
  std::uint64_t cells_ = 0;
  std::size_t different_gids_ = 0;
};

}  // namespace

Result<LoadedLevel> read_map(const Json& root, Context& context) {
  const File file;
  const Node map{&root, &file};
  const std::string_view type = map["type"].text();
  if (type == "tileset" || type == "template") {
    return context.error(map.place(),
                         "this is a Tiled " + std::string(type) + "; give a map that uses it");
  }
  if (type != "map" && !(map["orientation"] && map["layers"])) {
    return context.error(map.place(),
                         R"(this is no level: not a Tiled map, and it has no "hitspark_level": 1)");
  }
  if (const Node orientation = map["orientation"]; orientation.text() != "orthogonal") {
    return context.error((orientation ? orientation : map).place(),
                         "the map's orientation is " + in_quotes(orientation.text()) +
                             ", and only orthogonal maps can be read",
                         ErrorCode::unsupported);
  }
  Documents in(context);
  return MapReader(in, map).read();
}

}  // namespace hitspark::formats::tiled
