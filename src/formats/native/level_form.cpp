#include "formats/native/level_form.hpp"

#include <algorithm>
#include <hitspark/collider.hpp>

#include "formats/common/text.hpp"
#include "formats/native/shape_reader.hpp"
#include "formats/native/shape_writer.hpp"

namespace hitspark::formats {
namespace {

// How a row of text writes each tile, from 0 on.
constexpr std::string_view tile_letters =
    ".#23456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

class NativeLevelReader {
 public:
  explicit NativeLevelReader(Context& context)
      : context_(context), json_(context.name()), shapes_(json_, context) {}

  Result<Level> read(const Json& root, bool needs_version) {
    if (const Json* version = root.find(level_version_key)) json_.version(*version);
    if (json_.object(root, "a level",
                     {level_version_key, "tile_size", "origin", "kinds", "rows", "solids"})) {
      if (needs_version) json_.required(root, "a level", level_version_key);
      read_members(root);
    }
    if (!json_.ok()) return json_.error();
    Result<Level> level = Level::create(def_);
    if (!level) return context_.error({root.line}, level.error());
    return level;
  }

 private:
  void read_members(const Json& root) {
    if (const Json* origin = root.find("origin")) def_.grid.origin = read_point(*origin);
    if (root.find("rows") != nullptr || root.find("kinds") != nullptr ||
        root.find("tile_size") != nullptr) {
      if (const Json* size = json_.required(root, "a level with tiles", "tile_size"))
        read_tile_size(*size);
    }
    if (const Json* kinds = root.find("kinds")) {
      for (const Json& kind : json_.elements(*kinds))
        def_.kinds.push_back({read_solids(kind, true)});
    }
    if (const Json* rows = root.find("rows")) read_rows(*rows);
    if (const Json* solids = root.find("solids")) def_.solids = read_solids(*solids, false);
  }

  Point read_point(const Json& value) {
    std::array<Fixed, 2> point;
    json_.numbers(value, point, 2, max_position, "[x, y]");
    return {point[0], point[1]};
  }

  void read_tile_size(const Json& size) {
    if (!size.is_array() || size.items.size() != 2)
      return json_.fail(size, R"("tile_size" must be [width, height])");
    const auto side = [&](int i) {
      return static_cast<int>(json_.integer(size.items[i], 1, max_reach.to_int(), size.key));
    };
    def_.grid.tile_width = side(0);
    def_.grid.tile_height = side(1);
  }

  void read_rows(const Json& rows) {
    std::size_t columns = 0;
    for (const Json& row : json_.elements(rows)) {
      if (!row.is_string() && !row.is_array())
        json_.fail(row, "a row must be a string, or a list of numbers");
      columns = std::max({columns, row.text.size(), row.items.size()});
    }
    if (std::max(columns, rows.items.size()) > Level::max_side ||
        columns * rows.items.size() > Level::max_cells) {
      json_.fail(rows,
                 "the grid is over the limit of " + std::to_string(Level::max_side) +
                     " cells on a side and " + std::to_string(Level::max_cells) + " in all",
                 ErrorCode::out_of_range);
    }
    if (!json_.ok()) return;
    def_.grid.columns = static_cast<int>(columns);
    def_.grid.rows = static_cast<int>(rows.items.size());
    def_.tiles.resize(columns * rows.items.size());
    for (std::size_t i = 0; i < rows.items.size() && json_.ok(); ++i)
      read_row(rows.items[i], def_.tiles.data() + i * columns);
  }

  void read_row(const Json& row, Tile* tiles) {
    const std::size_t last = std::clamp<std::size_t>(def_.kinds.size(), 1, Level::max_kinds);
    for (const Json& tile : row.items) {
      *tiles++ =
          static_cast<Tile>(json_.integer(tile, 0, static_cast<std::int64_t>(last), "a tile"));
    }
    for (const char letter : row.text) {
      const std::size_t tile = letter == ' ' ? 0 : letter == '1' ? 1 : tile_letters.find(letter);
      if (tile > last) {
        return json_.fail(row, in_quotes(valid_utf8({&letter, 1})) +
                                   " is no tile of this level, whose rows may hold " +
                                   in_quotes(tile_letters.substr(0, last + 1)));
      }
      *tiles++ = static_cast<Tile>(tile);
    }
  }

  std::vector<Solid> read_solids(const Json& list, bool in_cell) {
    std::vector<Solid> solids;
    for (const Json& entry : json_.elements(list)) {
      if (!json_.object(entry, "a solid",
                        {"box", "circle", "capsule", "polygon", "mask", "at", "categories", "user",
                         "one_way"}))
        break;
      Solid solid;
      if (const Json* at = entry.find("at")) solid.position = read_point(*at);
      if (const Json* bits = entry.find("categories"))
        solid.categories = static_cast<Categories>(read_bits(json_, *bits, 32));
      if (const Json* user = entry.find("user"))
        solid.user = static_cast<std::uint64_t>(json_.integer(*user, INT64_MIN, INT64_MAX));
      if (const Json* one_way = entry.find("one_way")) solid.one_way = json_.boolean(*one_way);
      for (const Shape& piece : read_pieces(entry)) {
        solid.shape = piece;
        check_solid(entry, solid, in_cell);
        solids.push_back(solid);
      }
    }
    return solids;
  }

  std::vector<Shape> read_pieces(const Json& entry) {
    std::vector<Shape> pieces;
    for (const Json& member : entry.items) {
      std::vector<Shape> more = shapes_.read(member);
      if (more.empty()) continue;
      if (!pieces.empty())
        json_.fail(member, "a solid has one shape; give the other its own solid");
      pieces = std::move(more);
    }
    if (pieces.empty())
      json_.fail(entry, "a solid needs a shape: box, circle, capsule, polygon or mask");
    return pieces;
  }

  // `Level::create` would refuse it too, but could not name the line.
  void check_solid(const Json& entry, const Solid& solid, bool in_cell) {
    const Result<Collider> placed =
        place(solid.shape, {.position = {solid.position.x, solid.position.y}});
    if (!placed) return json_.fail(entry, placed.error().message, placed.error().code);
    const Box box = placed->bounds();
    if (in_cell && (box.left < 0 || box.top < 0 || box.right > def_.grid.tile_width ||
                    box.bottom > def_.grid.tile_height)) {
      json_.fail(entry, R"(this solid leaves its cell; put it in "solids")");
    }
  }

  Context& context_;
  StrictJson json_;
  ShapeReader shapes_;
  LevelDef def_;
};

std::string write_solid(const Solid& solid) {
  Members members;
  write_shape(solid.shape, members);
  if (solid.position != Point{})
    members.add("at", write_numbers({solid.position.x, solid.position.y}));
  if (solid.categories != 1) members.add("categories", write_bits(solid.categories));
  members.integer("user", static_cast<std::int64_t>(solid.user));
  members.flag("one_way", solid.one_way);
  return members.object();
}

std::string write_row(const Level& level, int row) {
  const int columns = level.grid().columns;
  std::string text;
  for (int column = 0; column < columns && level.tile(column, row) < tile_letters.size();
       ++column) {
    text += tile_letters[level.tile(column, row)];
  }
  if (std::ssize(text) == columns) return '"' + text + '"';
  JsonList numbers;
  for (int column = 0; column < columns; ++column) numbers.add(level.tile(column, row));
  return numbers.str();
}

}  // namespace

Result<Level> read_native_level(const Json& root, Context& context, bool needs_version) {
  return NativeLevelReader(context).read(root, needs_version);
}

std::string write_solids(std::span<const Solid> solids) {
  JsonList list;
  for (const Solid& solid : solids) list.add(write_solid(solid));
  return list.str();
}

}  // namespace hitspark::formats

std::string hitspark::write_level(const Level& level) {
  using namespace formats;
  const TileGrid grid = level.grid();
  Members members(",\n  ");
  members.add(level_version_key, std::to_string(format_version));
  members.add("tile_size", write_numbers({grid.tile_width, grid.tile_height}));
  if (grid.origin != Point{}) members.add("origin", write_numbers({grid.origin.x, grid.origin.y}));
  const auto add_block = [&](std::string_view key, std::size_t count, const auto& write) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < count; ++i) lines.push_back(write(i));
    if (count > 0) members.add(key, write_block("[]", lines, 1));
  };
  add_block("kinds", level.kinds().size(),
            [&](std::size_t i) { return write_solids(level.kinds()[i].solids); });
  add_block("rows", grid.rows,
            [&](std::size_t i) { return write_row(level, static_cast<int>(i)); });
  add_block("solids", level.solids().size(),
            [&](std::size_t i) { return write_solid(level.solids()[i]); });
  return "{\n  " + members.text() + "\n}\n";
}
