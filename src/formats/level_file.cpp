#include "formats/level_file.hpp"

#include "formats/common/guarded.hpp"
#include "formats/common/limits.hpp"
#include "formats/image/decode.hpp"
#include "formats/load.hpp"
#include "formats/native/level_form.hpp"
#include "formats/tiled/documents.hpp"
#include "formats/tiled/map.hpp"

namespace hitspark::formats {
namespace {

Result<LoadedLevel> level_of_picture(ByteView bytes, Context& context) {
  const int threshold = context.options().alpha_threshold;
  if (threshold < 1 || threshold > 255)
    return Error{ErrorCode::out_of_range, "alpha_threshold must be from 1 to 255"};
  const Result<image::Picture> picture = image::decode(bytes);
  if (!picture) return context.error({}, picture.error());
  const Result<Level> level =
      Level::from_image({.alpha = picture->pixel(0, 0) + 3,
                         .width = picture->width,
                         .height = picture->height,
                         .pixel_stride = image::Picture::channels,
                         .threshold = static_cast<std::uint8_t>(threshold)});
  if (!level) return context.error({}, level.error());
  return LoadedLevel{*level, "image"};
}

Result<LoadedLevel> level_of_any_format(ByteView bytes, Context& context) {
  if (bytes.size() > max_file_bytes) return too_large("the file", max_file_bytes, context.name());
  if (image::is_image(bytes)) return level_of_picture(bytes, context);
  const Result<Json> root = tiled::parse_document(bytes, context.name());
  if (!root) return root.error();
  if (root->find(level_version_key) == nullptr) return tiled::read_map(*root, context);
  const Result<Level> level = read_native_level(*root, context, true);
  if (!level) return level.error();
  return LoadedLevel{*level, "native"};
}

Result<Level> level_with_notes(const Result<LoadedLevel>& loaded, std::vector<Note>* notes) {
  if (!loaded) return loaded.error();
  if (notes != nullptr) {
    for (const Finding& finding : loaded->findings) notes->push_back(note_of(finding));
  }
  return loaded->level;
}

}  // namespace

bool looks_like_level(ByteView bytes, std::string_view name) {
  const std::string ending = lowered(name.substr(std::min(name.rfind('.'), name.size())));
  if (ending == ".tmx" || ending == ".tmj") return true;
  const std::string_view text = as_text(bytes);
  const auto has = [&](std::string_view words) {
    return text.find(words) != std::string_view::npos;
  };
  if (has("<map ") && has(" tilewidth=") && has(" orientation="))
    return trimmed(text).find('<') <= 3;
  if (has(R"("orientation")") && has(R"("tilewidth")") && has(R"("layers")"))
    return !has(R"("hitspark":)");
  return has(json_string(level_version_key)) && !has(R"("entities")") && !has(R"("animations")");
}

Result<LoadedLevel> load_level_bytes(ByteView bytes, Context& context) {
  return guarded([&]() -> Result<LoadedLevel> {
    if (!context.path().empty()) {
      if (const Status folder = check_game_folder(context.options().game_folder); !folder)
        return folder.error();
    }
    Result<LoadedLevel> loaded = level_of_any_format(bytes, context);
    if (loaded) {
      loaded->findings = context.take_findings();
      loaded->inputs = context.inputs();
    }
    return loaded;
  });
}

Result<LoadedLevel> load_level_file(const std::filesystem::path& path, const LoadOptions& options) {
  return guarded([&]() -> Result<LoadedLevel> {
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return bytes.error();
    Context context(display_name(path), options, Purpose::load, path);
    return load_level_bytes(as_bytes(*bytes), context);
  });
}

}  // namespace hitspark::formats

namespace hitspark {

Result<Level> load_level(const std::filesystem::path& path, const LoadOptions& options,
                         std::vector<Note>* notes) {
  return formats::guarded(
      [&] { return formats::level_with_notes(formats::load_level_file(path, options), notes); });
}

Result<Level> read_level(std::span<const std::byte> bytes, const std::string& name,
                         const LoadOptions& options, std::vector<Note>* notes) {
  return formats::guarded([&] {
    formats::Context context(formats::valid_utf8(name), options);
    return formats::level_with_notes(formats::load_level_bytes(bytes, context), notes);
  });
}

}  // namespace hitspark
