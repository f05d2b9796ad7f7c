#include "view/view.hpp"

#include "loading.hpp"
#include "output_file.hpp"
#include "view/pages.hpp"

namespace hitspark::cli {
namespace {

constexpr std::size_t max_notes_shown = 50;

/// In a script element, only a `<` can end the text or change how it is read. JSON has none
/// outside its strings, where an escape means the same.
std::string page_with(std::string_view json) {
  constexpr std::string_view slot = "{{data}}";
  const std::string_view page = viewer::page_template();
  const std::size_t at = page.find(slot);
  std::string text(page.substr(0, at));
  for (const char c : json) c == '<' ? text.append("\\u003c") : text.append(1, c);
  return text.append(page.substr(at + slot.size()));
}

/// A page is passed around, so it names files without their folders.
std::string bare_name(const std::string& file) {
  return formats::display_name(to_path(file).filename());
}

std::string notes_of(const scene::Cast& cast) {
  viewer::Table notes;
  for (const scene::CastMember& member : cast.members()) {
    for (const formats::Finding& finding : member.loaded.findings) {
      if (static_cast<std::size_t>(notes.list().count()) == max_notes_shown) break;
      const Note note = formats::note_of(finding);
      const std::string line = note.line > 0 ? ":" + std::to_string(note.line) : "";
      notes.index_of(formats::json_string(bare_name(note.file) + line + ": " + note.message));
    }
  }
  return notes.list().str();
}

/// `kind` is "model" or "scene", and `data` is what that kind of page shows.
Exit publish(const char* kind, const Result<std::string>& data, const scene::Cast& cast,
             const viewer::Drawings& drawings, const ViewOptions& options, bool json,
             const std::optional<formats::LoadedLevel>& level = {}) {
  if (!data) return fail(data.error());
  if (level) report_loading(*level);
  const bool to_console = options.output == "-";
  report_loading(cast, json || to_console);
  viewer::JsonList remarks;
  for (const std::string& remark : drawings.remarks()) {
    remarks.add(formats::json_string(remark));
    print_error(options.file + ": note: " + remark + "\n");
  }
  const bool is_model = std::string_view(kind) == "model";
  const std::string format(is_model ? name_of(cast.members().front().loaded.format) : "hitspark");
  JsonObject page;
  page.text("title", bare_name(options.file))
      .text("about", level && cast.members().empty()
                         ? "level"
                         : format + " " + kind + ", " + describe(cast.world_options()))
      .number("tickRate", cast.world_options().tick_rate)
      .raw("remarks", remarks.str())
      .raw("notes", notes_of(cast))
      .raw(kind, *data);
  drawings.write(page);
  const std::string html = page_with(page.str());
  if (to_console) {
    print(html);
    return Exit::done;
  }

  std::vector<std::filesystem::path> inputs(drawings.gallery().files_read().begin(),
                                            drawings.gallery().files_read().end());
  inputs.push_back(to_path(options.file));
  if (level) inputs.insert(inputs.end(), level->inputs.begin(), level->inputs.end());
  for (const scene::CastMember& member : cast.members())
    inputs.insert(inputs.end(), member.loaded.inputs.begin(), member.loaded.inputs.end());
  if (const Status status = write_output(to_path(options.output), html, inputs); !status)
    return fail(status.error());

  const auto sprites = static_cast<std::size_t>(drawings.gallery().images().count());
  print(json ? JsonObject()
                       .text("output", options.output)
                       .text("kind", kind)
                       .number("sprites", sprites)
                       .number("bytes", html.size())
                       .str() +
                   "\n"
             : "Wrote " + options.output + ": " + formats::counted(sprites, "sprite") + ", " +
                   std::to_string(html.size() / 1024) + " KiB. Open it in a browser.\n");
  return Exit::done;
}

Exit view_scene(formats::ByteView bytes, const ViewOptions& options, const CommonOptions& common) {
  if (!options.against.empty())
    return fail_usage("--against is for a model, and " + options.file + " is a scene");
  const Result<scene::Scene> scene =
      scene::read_scene(bytes, to_path(options.file), common.load, formats::Purpose::view);
  if (!scene) return fail(scene.error());
  viewer::Drawings drawings;
  return publish("scene", viewer::scene_data(*scene, options.from_tick, drawings), scene->cast,
                 drawings, options, common.json, scene->level);
}

// A level alone is shown as a scene with nobody in it.
Exit view_level(formats::ByteView bytes, const ViewOptions& options, const CommonOptions& common) {
  if (!options.against.empty() || options.from_tick != 0)
    return fail_usage("--against and --from-tick are not for a level, which " + options.file +
                      " is");
  formats::Context context(options.file, common.load, formats::Purpose::view,
                           to_path(options.file));
  const Result<formats::LoadedLevel> level = formats::load_level_bytes(bytes, context);
  if (!level) return fail(level.error());
  const scene::Scene scene{.file = options.file, .ticks = 1, .level = *level};
  viewer::Drawings drawings;
  return publish("scene", viewer::scene_data(scene, 0, drawings), scene.cast, drawings, options,
                 common.json, scene.level);
}

Exit view_model(std::string bytes, const ViewOptions& options, const CommonOptions& common) {
  scene::Cast cast(common.load, formats::Purpose::view);
  Status status = cast.add_file(bare_name(options.file), to_path(options.file), std::move(bytes));
  if (status && !options.against.empty())
    status = cast.add_file(bare_name(options.against), to_path(options.against));
  if (status) status = cast.settle();
  if (!status) return fail(status.error());
  if (options.from_tick != 0)
    return fail_usage("--from-tick is for a scene, and " + options.file + " is a model");
  viewer::Drawings drawings;
  return publish("model", viewer::model_data(cast, drawings), cast, drawings, options, common.json);
}

}  // namespace

Exit view(const ViewOptions& options, const CommonOptions& common) {
  Result<std::string> bytes = formats::read_model_file(to_path(options.file));
  if (!bytes) return fail(bytes.error());
  if (formats::looks_like_level(formats::as_bytes(*bytes), options.file))
    return view_level(formats::as_bytes(*bytes), options, common);
  const bool is_scene = formats::open_document(formats::as_bytes(*bytes), options.file).is_scene;
  return is_scene ? view_scene(formats::as_bytes(*bytes), options, common)
                  : view_model(*std::move(bytes), options, common);
}

}  // namespace hitspark::cli
