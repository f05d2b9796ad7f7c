#include "scene/level_key.hpp"

#include <algorithm>

#include "formats/common/strict_json.hpp"
#include "formats/native/level_form.hpp"

namespace hitspark::scene {

Result<formats::LoadedLevel> read_level_key(const formats::Json& value,
                                            const std::filesystem::path& scene,
                                            LoadOptions options) {
  const std::string name = formats::display_name(scene);
  const formats::Json* file = value.is_string() ? &value : value.find("file");
  if (file == nullptr) {
    formats::Context context(name, std::move(options), formats::Purpose::load, scene);
    const Result<Level> level = formats::read_native_level(value, context, false);
    if (!level) return level.error();
    return formats::LoadedLevel{.level = *level, .format = "native", .inputs = context.inputs()};
  }

  formats::StrictJson json(name);
  if (value.is_object()) json.object(value, "a level from a file", {"file", "solid_layers"});
  if (const formats::Json* layers = value.find("solid_layers")) {
    for (const formats::Json& layer : json.elements(*layers))
      options.solid_layers.push_back(json.string(layer));
  }
  std::string written = json.string(*file);
  if (!json.ok()) return json.error();
  std::replace(written.begin(), written.end(), '\\', '/');  // It may come from Windows.
  Result<formats::LoadedLevel> loaded =
      formats::load_level_file(scene.parent_path() / formats::path_from_utf8(written), options);
  if (loaded || loaded.error().line > 0) return loaded;
  return Error{loaded.error().code, "the level: " + loaded.error().text(), name, file->line};
}

}  // namespace hitspark::scene
