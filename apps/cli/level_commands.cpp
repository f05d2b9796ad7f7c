#include "level_commands.hpp"

#include "formats/common/numbers.hpp"
#include "formats/level_file.hpp"
#include "layout.hpp"
#include "loading.hpp"
#include "output_file.hpp"

namespace hitspark::cli {
namespace {

Result<formats::LoadedLevel> open_level(const std::string& file, const LoadOptions& options) {
  Result<formats::LoadedLevel> loaded = formats::load_level_file(to_path(file), options);
  if (loaded) report_loading(*loaded);
  return loaded;
}

std::size_t solid_tiles_of(const Level& level) {
  const TileGrid grid = level.grid();
  std::size_t count = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column)
      count += level.tile(column, row) != 0 ? 1 : 0;
  }
  return count;
}

std::string contents_of(const Level& level) {
  return formats::counted(solid_tiles_of(level), "solid tile") + " of " +
         formats::counted(level.kinds().size(), "kind") + ", and " +
         formats::counted(level.solids().size(), "free solid");
}

std::string level_json(const formats::LoadedLevel& loaded, const std::string& file) {
  const TileGrid grid = loaded.level.grid();
  formats::JsonList layers;
  for (const formats::LayerSummary& layer : loaded.layers) {
    JsonObject entry;
    entry.text("name", layer.name)
        .raw("marked_by", layer.marked_by.empty() ? "null" : formats::json_string(layer.marked_by));
    layers.add(entry.number("tiles", layer.tiles).number("objects", layer.objects).str());
  }
  JsonObject json;
  json.text("file", file)
      .text("format", loaded.format)
      .number("columns", grid.columns)
      .number("rows", grid.rows);
  json.raw("tile_size", formats::JsonList().add(grid.tile_width).add(grid.tile_height).str());
  json.raw("origin", formats::JsonList()
                         .add(formats::to_text(grid.origin.x))
                         .add(formats::to_text(grid.origin.y))
                         .str());
  json.number("tiles", solid_tiles_of(loaded.level)).number("kinds", loaded.level.kinds().size());
  return json.number("solids", loaded.level.solids().size()).raw("layers", layers.str()).str() +
         "\n";
}

std::string why_solid(const formats::LayerSummary& layer) {
  if (layer.marked_by == "option") return "--solid-layer";
  if (!layer.marked_by.empty()) return "its " + layer.marked_by;
  return layer.tiles + layer.objects > 0 ? "its tiles" : "";
}

}  // namespace

bool names_level(const std::string& file) {
  // A pipe can be read only once, and is left for the reader of models.
  if (std::error_code unknown; !std::filesystem::is_regular_file(to_path(file), unknown))
    return false;
  const Result<std::string> bytes = formats::read_file(to_path(file));
  return formats::looks_like_level(bytes ? formats::as_bytes(*bytes) : formats::ByteView{}, file);
}

Exit level_info(const InfoOptions& options, const CommonOptions& common) {
  if (options.csv || options.sort || !options.against.empty())
    return fail_usage("--csv, --sort and --against are for models, and this is a level");
  const Result<formats::LoadedLevel> loaded = open_level(options.file, common.load);
  if (!loaded) return fail(loaded.error());
  if (common.json) {
    print(level_json(*loaded, options.file));
    return Exit::done;
  }
  using std::to_string;
  const TileGrid grid = loaded->level.grid();
  print(options.file + ": a level of " + to_string(grid.columns) + " by " + to_string(grid.rows) +
        " cells, each " + to_string(grid.tile_width) + " by " + to_string(grid.tile_height) +
        " px, from (" + formats::to_text(grid.origin.x) + ", " + formats::to_text(grid.origin.y) +
        ")\n" + contents_of(loaded->level) + "\n");
  std::vector<std::vector<std::string>> rows{{"layer", "solid tiles", "solid objects", "solid by"}};
  for (const formats::LayerSummary& layer : loaded->layers) {
    rows.push_back(
        {layer.name, to_string(layer.tiles), to_string(layer.objects), why_solid(layer)});
  }
  if (rows.size() > 1) print("\n" + table(rows));
  return Exit::done;
}

Exit convert_level(const ConvertOptions& options, const CommonOptions& common) {
  const Result<formats::LoadedLevel> loaded = open_level(options.file, common.load);
  if (!loaded) return fail(loaded.error());
  const Level& level = loaded->level;
  const std::string text = write_level(level);
  // A huge map can be within the limits when it is compressed, and beyond them as text.
  const Result<Level> copy = read_level(formats::as_bytes(text), options.file);
  if (!copy) {
    return fail({ErrorCode::unsupported,
                 "as a native level, this would not read back: " + copy.error().message,
                 options.file});
  }
  if (options.output == "-") {
    print(text);
    return Exit::done;
  }
  const std::filesystem::path output = to_path(options.output);
  Status status = check_not_input(output, loaded->inputs);
  if (status) status = check_output_name(output);
  if (status) status = write_output(output, text, loaded->inputs);
  if (!status) return fail(status.error());
  JsonObject summary;
  summary.text("output", options.output)
      .number("tiles", solid_tiles_of(level))
      .number("solids", level.solids().size());
  print(common.json ? summary.str() + "\n"
                    : "Wrote " + options.output + ": " + contents_of(level) + ".\n");
  return Exit::done;
}

}  // namespace hitspark::cli
