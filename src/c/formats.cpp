#include <cstring>
#include <memory>

#include "c/values.hpp"

#ifdef HITSPARK_WITH_FORMATS
#include <hitspark/formats.hpp>
#endif

namespace hitspark::c {
namespace {

#ifdef HITSPARK_WITH_FORMATS

std::filesystem::path path_from_utf8(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

LoadOptions options_from_c(Call& call, const hitspark_load_options* given_options) {
  const hitspark_load_options& in = call.read_or_default(given_options, "hitspark_load_options");
  LoadOptions options;
  options.tick_rate = given(in.tick_rate);
  options.rules = given(rules_of(call, in.rules));
  if (in.has_origin || in.origin.x != 0 || in.origin.y != 0)
    options.origin = Point{in.origin.x, in.origin.y};
  options.drawn_facing = facing_of(call, in.drawn_facing);
  options.first_frame = given(in.first_frame, in.has_first_frame);
  for (const hitspark_named_role& named : call.array(in.roles, in.role_count, "roles")) {
    options.roles.push_back({text(named.name), role_of(call, named.role)});
  }
  options.slice_keys = call.choice(in.slice_keys, SliceKeys::hold, "slice_keys");
  options.pixel_zones = call.choice(in.pixel_zones, PixelZones::mask, "pixel_zones");
  options.image_role = role_of(call, in.image_role);
  options.frame_width = in.frame_width;
  options.frame_height = in.frame_height;
  options.game_folder = path_from_utf8(text(in.game_folder));
  if (in.alpha_threshold < 0 || in.alpha_threshold > 255) {
    call.fail({ErrorCode::out_of_range, "alpha_threshold must be from 1 to 255"});
  }
  options.alpha_threshold = static_cast<int>(given(in.alpha_threshold).value_or(1));
  options.solid_layers = call.texts(in.solid_layers, in.solid_layer_count, "solid_layers");
  return options;
}

template <typename Handle, typename Loaded>
Handle* with_notes(Call& call, Result<Loaded>&& loaded, const std::vector<Note>& notes) {
  std::unique_ptr<Handle> made(call.make<Handle>(std::move(loaded)));
  if (made == nullptr) return nullptr;
  std::vector<std::string>& kept = made->notes.texts;
  kept.reserve(2 * notes.size());
  for (const Note& note : notes) {
    made->notes.items.push_back({.file = kept.emplace_back(note.file).c_str(),
                                 .message = kept.emplace_back(note.message).c_str(),
                                 .line = note.line,
                                 .warning = note.level == Note::Level::warning,
                                 .reserved = {}});
  }
  return made.release();
}

template <typename Handle>
Handle* load_path(Call& call, const char* path, const hitspark_load_options* given_options) {
  const LoadOptions options = options_from_c(call, given_options);
  if (!call.ok()) return nullptr;
  std::vector<Note> notes;
  if constexpr (std::is_same_v<Handle, hitspark_level>) {
    return with_notes<Handle>(call, load_level(path_from_utf8(path), options, &notes), notes);
  } else {
    return with_notes<Handle>(call, load_model(path_from_utf8(path), options, &notes), notes);
  }
}

template <typename Handle>
Handle* load_bytes(Call& call, std::span<const std::byte> bytes, const char* name,
                   const hitspark_load_options* given_options) {
  const LoadOptions options = options_from_c(call, given_options);
  if (!call.ok()) return nullptr;
  std::vector<Note> notes;
  if constexpr (std::is_same_v<Handle, hitspark_level>) {
    return with_notes<Handle>(call, read_level(bytes, name, options, &notes), notes);
  } else {
    return with_notes<Handle>(call, read_model(bytes, name, options, &notes), notes);
  }
}

Result<std::string> native_text(const Model& model) { return write_model(model); }

Result<std::string> native_text(const Level& level) { return write_level(level); }

#else

Error no_formats() {
  return {ErrorCode::unsupported, "this hitspark was built without HITSPARK_BUILD_FORMATS"};
}

template <typename Handle>
Handle* load_path(Call& call, const char*, const hitspark_load_options*) {
  call.fail(no_formats());
  return nullptr;
}

template <typename Handle>
Handle* load_bytes(Call& call, std::span<const std::byte>, const char*,
                   const hitspark_load_options*) {
  call.fail(no_formats());
  return nullptr;
}

template <typename Written>
Result<std::string> native_text(const Written&) {
  return no_formats();
}

#endif

template <typename Written>
std::size_t write_text(Call& call, const Written& written, const char* what, char* buffer,
                       std::size_t size) {
  const std::string file = call.take(native_text(written));
  const std::size_t needed = file.size() + 1;
  if (buffer == nullptr) return needed;
  if (call.size(size, PTRDIFF_MAX, "the size of buffer") < needed) {
    call.fail(
        {ErrorCode::buffer_too_small, what + (" needs " + std::to_string(needed)) + " bytes"});
  }
  if (call.ok()) std::memcpy(buffer, file.c_str(), needed);
  return needed;
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_model* hitspark_model_load(const char* path, const hitspark_load_options* options) {
  return guarded([&](Call& call) {
    return call.has(path, "path") ? load_path<hitspark_model>(call, path, options) : nullptr;
  });
}

hitspark_model* hitspark_model_read(const void* bytes, size_t size, const char* name,
                                    const hitspark_load_options* options) {
  return guarded([&](Call& call) {
    return load_bytes<hitspark_model>(call, call.bytes(bytes, size, "bytes"), text(name), options);
  });
}

size_t hitspark_model_write(const hitspark_model* model, char* buffer, size_t size) {
  return guarded(
      model, [&](Call& call) { return write_text(call, model->model, "the model", buffer, size); });
}

hitspark_note_list hitspark_model_notes(const hitspark_model* model) {
  return guarded(model, [&] { return list_of<hitspark_note_list>(model->notes.items); });
}

hitspark_level* hitspark_level_load(const char* path, const hitspark_load_options* options) {
  return guarded([&](Call& call) {
    return call.has(path, "path") ? load_path<hitspark_level>(call, path, options) : nullptr;
  });
}

hitspark_level* hitspark_level_read(const void* bytes, size_t size, const char* name,
                                    const hitspark_load_options* options) {
  return guarded([&](Call& call) {
    return load_bytes<hitspark_level>(call, call.bytes(bytes, size, "bytes"), text(name), options);
  });
}

size_t hitspark_level_write(const hitspark_level* level, char* buffer, size_t size) {
  return guarded(
      level, [&](Call& call) { return write_text(call, level->level, "the level", buffer, size); });
}

hitspark_note_list hitspark_level_notes(const hitspark_level* level) {
  return guarded(level, [&] { return list_of<hitspark_note_list>(level->notes.items); });
}
