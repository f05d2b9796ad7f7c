#include "formats/document.hpp"

#include <algorithm>
#include <array>

#include "formats/common/limits.hpp"
#include "formats/image/decode.hpp"
#include "formats/level_file.hpp"
#include "formats/mugen/character.hpp"
#include "formats/openbor/openbor.hpp"

namespace hitspark::formats {
namespace {

bool has_ending(std::string_view name, std::string_view ending) {
  return name.size() >= ending.size() &&
         same_word(name.substr(name.size() - ending.size()), ending);
}

std::optional<Format> format_by_name(std::string_view name) {
  if (has_ending(name, ".hitspark.json")) return Format::native;
  if (has_ending(name, ".air")) return Format::mugen;
  if (has_ending(name, ".aseprite") || has_ending(name, ".ase")) return Format::aseprite;
  if (has_ending(name, ".png") || has_ending(name, ".gif")) return Format::image;
  return std::nullopt;
}

std::optional<Format> format_by_magic(ByteView bytes) {
  if (image::is_image(bytes)) return Format::image;
  // Shift-JIS text can hold the magic number, but not the NUL in the bits per pixel.
  const std::string_view head = as_text(bytes);
  if (head.size() >= 14 && head.substr(4, 2) == "\xE0\xA5" && head[13] == 0)
    return Format::aseprite;
  return std::nullopt;
}

bool opens_an_object(std::string_view text) {
  for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*");) {
    const std::string_view closer = text[1] == '/' ? "\n" : "*/";
    const std::size_t end = text.find(closer, 2);
    if (end == std::string_view::npos) return false;
    text = trimmed(text.substr(end + closer.size()));
  }
  return text.starts_with('{');
}

// Other programs' files have "models" and "entities" too, so one with no version must show more.
bool has_entities_of_models(const Json& root) {
  const Json* entities = root.find("entities");
  if (entities == nullptr || !entities->is_array() || !root.find("models")->is_object())
    return false;
  return std::any_of(entities->items.begin(), entities->items.end(),
                     [](const Json& entity) { return entity.find("model") != nullptr; });
}

void open_json(Document& document, const std::string& name) {
  auto parsed = parse_json(document.text, name);
  const bool broken = !parsed;
  if (broken) {
    document.problem = parsed.error();
  } else {
    document.json = *std::move(parsed);
  }
  const auto has = [&](const std::string& key) {
    return broken ? document.text.find('"' + key + '"') != std::string::npos
                  : document.json.find(key) != nullptr;
  };
  const Json* meta = document.json.find("meta");
  const Json* app = meta != nullptr ? meta->find("app") : nullptr;
  // TexturePacker and others write sheets of the same shape, whose frames have no duration.
  const bool timed = document.text.find("\"duration\"") != std::string::npos ||
                     (app != nullptr && app->text.find("aseprite") != std::string::npos);
  const bool scene = has("hitspark")
                         ? has("models") || has("entities")
                         : has("models") && (broken ? has("entities") && has("model")
                                                    : has_entities_of_models(document.json));
  if (scene && document.json.find("animations") == nullptr) {
    document.is_scene = true;
  } else if (has("hitspark") ||
             (has("animations") && document.text.find("\"zones\"") != std::string::npos)) {
    document.format = Format::native;
  } else if (has("frames") && timed) {
    document.format = Format::aseprite_json;
  }
}

void open_text(Document& document, ByteView bytes, const std::string& name) {
  auto text = decode_text(bytes, name);
  if (!text) {
    // Its start may still show what it was meant to be, so that `check` does not pass over it.
    const std::string_view head = as_text(bytes).substr(0, 1 << 16);
    const std::size_t length = std::min(head.find('\0'), head.size());
    if (length < bytes.size()) open_text(document, bytes.first(length), name);
    document.problem = text.error();
    return;
  }
  document.text = *std::move(text);
  const bool json = opens_an_object(document.text);
  if (!json && (mugen::is_character(document.text) || mugen::is_air(document.text))) {
    document.format = Format::mugen;
  } else if (!json && is_openbor(document.text)) {
    document.format = Format::openbor;
  } else if (json || format_by_name(name) == Format::native) {
    open_json(document, name);
  }
}

std::string why_no_model(const Document& document, ByteView bytes) {
  if (bytes.empty()) return "the file is empty";
  if (document.is_scene) return "this is a scene, not a model";
  if (document.json.is_object()) {
    return R"(this JSON is no model: it has neither "hitspark": 1 nor the frames of an Aseprite sheet)";
  }
  return "this is no model: not hitspark JSON, OpenBOR, M.U.G.E.N .def or .air, Aseprite, PNG or "
         "GIF";
}

}  // namespace

std::string_view name_of(Format format) {
  constexpr std::array<std::string_view, 6> names = {"hitspark", "OpenBOR",       "M.U.G.E.N",
                                                     "Aseprite", "Aseprite JSON", "image"};
  return names[static_cast<std::size_t>(format)];
}

std::string_view id_of(Format format) {
  constexpr std::array<std::string_view, 6> ids = {"native",   "openbor",       "mugen",
                                                   "aseprite", "aseprite_json", "image"};
  return ids[static_cast<std::size_t>(format)];
}

Document open_document(ByteView bytes, const std::string& name) {
  Document document{.format = format_by_magic(bytes)};
  if (bytes.size() > max_file_bytes) {
    document.problem = too_large("the file", max_file_bytes, name);
  } else if (as_text(bytes).starts_with("ElecbyteSpr")) {
    document.problem =
        Error{ErrorCode::bad_file, "this file holds only sprites; give the character's .def", name};
  } else if (!document.format) {
    open_text(document, bytes, name);
  }
  if (!document.format && !document.is_scene) {
    document.format = format_by_name(name);
    // The reader of a binary format says best what is wrong with it.
    const bool binary = document.format == Format::aseprite || document.format == Format::image;
    if (binary && bytes.size() <= max_file_bytes) document.problem.reset();
  }
  if (!document.format && !document.problem) {
    document.problem = Error{ErrorCode::bad_file,
                             looks_like_level(bytes, name) ? "this is a level, not a model"
                                                           : why_no_model(document, bytes),
                             name, 1};
  }
  return document;
}

}  // namespace hitspark::formats
