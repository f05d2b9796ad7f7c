#include "convert.hpp"

#include <algorithm>
#include <map>

#include "console.hpp"
#include "formats/load.hpp"
#include "formats/native/native.hpp"
#include "layout.hpp"
#include "level_commands.hpp"
#include "loading.hpp"
#include "output_file.hpp"

namespace hitspark::cli {
namespace {

namespace fs = std::filesystem;

/// Gives each sprite the path by which a model at `output` finds it, and takes away those that it
/// cannot name. Returns whether there were any of those.
bool point_sprites_from(const fs::path& output, const LoadOptions& options,
                        const formats::Loaded& loaded,
                        std::vector<formats::AnimationSource>& sources) {
  formats::GameFolder game(output, options.game_folder);
  std::error_code unknown;
  const fs::path folder = fs::canonical(output.parent_path() / ".", unknown);
  std::map<fs::path, std::string> ways;
  const auto way_to = [&](const fs::path& file) -> const std::string& {
    const auto [way, is_new] = ways.try_emplace(file);
    if (!is_new) return way->second;
    std::string written =
        formats::display_name(fs::canonical(file, unknown).lexically_relative(folder));
    std::replace(written.begin(), written.end(), '\\', '/');
    return way->second = game.locate(written, formats::Base::model_folder) ? written : "";
  };
  const bool native = loaded.format == formats::Format::native;
  bool any_sprite = native || loaded.format == formats::Format::openbor;
  bool any_lost = false;
  for (formats::AnimationSource& animation : sources) {
    for (formats::FrameSource& frame : animation.frames) {
      if (!frame.sprite) continue;
      formats::Sprite& sprite = *frame.sprite;
      any_sprite = true;
      if (native && sprite.file.empty()) continue;
      const std::string way = sprite.file.empty() || sprite.mirrored ? "" : way_to(sprite.file);
      any_lost |= way.empty() && !sprite.file.empty();
      if (!way.empty()) sprite.written = way;
      if (way.empty() && !native) frame.sprite.reset();
    }
  }
  // Other sprites are inside the file that was read, or in an `.sff`.
  return any_lost ||
         (!any_sprite && (loaded.format != formats::Format::mugen || loaded.sprite_count));
}

// A huge mask can be within the limits as an image, and beyond them as text.
Status check_reads_back(const std::string& text, const Model& model, const std::string& file) {
  const auto copy = read_model(formats::as_bytes(text), file);
  if (copy && copy->def() == model.def()) return {};
  return Error{ErrorCode::unsupported,
               "as a native model, this would not read back equal" +
                   (copy ? "" : ": " + copy.error().message),
               file};
}

}  // namespace

// Only hitspark would know what such a file is, and it may be another model that is lost.
Status check_output_name(const fs::path& output) {
  const std::string extension = formats::lowered(formats::display_name(output.extension()));
  for (const char* other :
       {".air", ".def", ".cns", ".zss", ".sff", ".txt", ".pak", ".ase", ".aseprite", ".png", ".gif",
        ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".html"}) {
    if (extension != other) continue;
    return Error{ErrorCode::invalid_argument,
                 "convert writes only hitspark's JSON, and not " + extension +
                     " files; give a name that ends in .hitspark.json",
                 formats::display_name(output)};
  }
  return {};
}

Exit convert(const ConvertOptions& options, const CommonOptions& common) {
  if (names_level(options.file)) return convert_level(options, common);
  const auto loaded =
      formats::load_file(to_path(options.file), common.load, formats::Purpose::convert);
  if (!loaded) return fail(loaded.error());
  const bool to_console = options.output == "-";
  report_loading(*loaded, options.file, common.json || to_console);

  // Printed text has no folder for paths to start from, so it keeps only a native model's own.
  std::vector<formats::AnimationSource> sources;
  if (!to_console || loaded->format == formats::Format::native) sources = loaded->sources;
  const fs::path output = to_path(options.output);
  const bool loses_sprites =
      !to_console && point_sprites_from(output, common.load, *loaded, sources);
  const ModelDef& def = loaded->model.def();
  const std::string text = formats::write_native(def, sources);
  if (const Status status = check_reads_back(text, loaded->model, options.file); !status) {
    return fail(status.error());
  }
  if (to_console) {
    print(text);
    return Exit::done;
  }
  Status status = check_not_input(output, loaded->inputs);
  if (status) status = check_output_name(output);
  if (status) status = write_output(output, text, loaded->inputs);
  if (!status) return fail(status.error());
  if (loses_sprites) {
    print_notes(std::vector<Note>{
        {.file = options.output,
         .message = "some sprites will not show: a native model can name only an unmirrored part "
                    "of a PNG or GIF file inside its game's folder"}});
  }

  const auto frames = static_cast<std::size_t>(loaded->model.frame_count());
  if (common.json) {
    JsonObject summary;
    summary.text("output", options.output).number("animations", def.animations.size());
    print(summary.number("frames", frames).str() + "\n");
  } else {
    print("Wrote " + options.output + ": " + formats::counted(def.animations.size(), "animation") +
          ", " + formats::counted(frames, "frame") + ".\n");
  }
  return Exit::done;
}

}  // namespace hitspark::cli
