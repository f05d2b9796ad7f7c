#include "formats/openbor/references.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/image/decode.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

/// The engine takes an image's path without its extension.
std::vector<std::string> spellings_of(const std::string& written) {
  const std::size_t last = written.find_last_of("./\\");
  if (last != std::string::npos && written[last] == '.') return {written};
  return {written + ".png", written + ".gif", written};
}

enum class Named : std::uint8_t { nothing, model, models, sound, images, script };

Named named_by(const Verb& verb) {
  switch (verb.op) {
    case Op::hitflash:
    case Op::blockflash:
    case Op::flash:
    case Op::bflash:
    case Op::subentity:
    case Op::projectile:
    case Op::own_projectile:
      return Named::model;
    case Op::hitfx:
    case Op::blockfx:
      return Named::sound;
    case Op::script:
      return verb.name.starts_with('@') ? Named::nothing : Named::script;
    case Op::reference:
      if (verb.name.ends_with("sound")) return Named::sound;
      if (verb.name == "weapons" || verb.name == "dust") return Named::models;
      return verb.name == "load" || verb.name == "project" || verb.name == "rider" ? Named::model
                                                                                   : Named::images;
    default:
      return Named::nothing;
  }
}

}  // namespace

std::optional<std::string> References::image_in_game(const std::string& written) {
  for (std::string& spelling : spellings_of(written)) {
    if (game_->files().has(spelling)) return std::move(spelling);
  }
  return std::nullopt;
}

std::shared_ptr<const image::Picture> References::unpack(const std::string& written) {
  const auto [entry, fresh] = pictures_.try_emplace(written);
  if (!fresh || pixels_ > max_unpacked_pixels) return entry->second;
  const Result<std::string> bytes = game_->files().read(*game_->files().find(written));
  if (!bytes) return nullptr;
  Result<image::Picture> picture =
      image::decode(as_bytes(*bytes), image::Transparency::first_entry);
  if (!picture) return nullptr;
  pixels_ += picture->bounds().area();
  return entry->second = std::make_shared<const image::Picture>(*std::move(picture));
}

std::optional<Sprite> References::sprite_of(const Arguments& arguments, Point offset) {
  const Purpose purpose = context_.purpose();
  if (purpose == Purpose::load || arguments.name(0).empty()) return std::nullopt;
  Sprite sprite{.written = arguments.name(0), .offset = offset, .first_colour_clear = true};
  if (game_ == nullptr || (purpose != Purpose::check && !game_->files().is_pack())) {
    const std::vector<std::string> spellings = spellings_of(sprite.written);
    sprite.written = *std::find_if(
        spellings.begin(), spellings.end() - 1,
        [&](const std::string& one) { return context_.locate(one, {}, Base::game_folder).ok(); });
    context_.find_sprite(sprite, arguments.place(), Base::game_folder);
    return sprite;
  }
  const std::optional<std::string> found = image_in_game(sprite.written);
  if (found && purpose == Purpose::view) sprite.pixels = unpack(*found);
  if (!found && purpose != Purpose::convert && reported_.insert(sprite.written).second) {
    context_.report(missing_sprite, arguments.place(),
                    "missing sprite " + in_quotes(sprite.written));
  }
  return sprite;
}

void References::check_model(const Arguments& arguments, std::size_t index) {
  const std::string name = arguments.name(index);
  if (name.empty() || name == "0" || game_->find(name) != nullptr) return;
  context_.report_lazily(missing_model, arguments.place(), [&] {
    return arguments.verb().name + " names the model " + in_quotes(name) + ", which " +
           game_->list_file().name + " does not list";
  });
}

void References::check(const Arguments& arguments) {
  if (game_ == nullptr || context_.purpose() != Purpose::check) return;
  const Named named = named_by(arguments.verb());
  if (named == Named::nothing) return;
  const std::size_t count = named == Named::models             ? arguments.size()
                            : arguments.verb().name == "remap" ? 2
                                                               : 1;
  for (std::size_t i = 0; i < count; ++i) {
    if (named == Named::model || named == Named::models) {
      check_model(arguments, i);
      continue;
    }
    const std::string path = arguments.name(i);
    if (path.empty() || path == "0" || same_word(path, "@script")) continue;
    if (named == Named::images ? image_in_game(path).has_value() : game_->files().has(path))
      continue;
    if (!reported_.insert(path).second) continue;
    const bool sound = named == Named::sound;
    context_.report(sound ? missing_sound : missing_file, arguments.place(),
                    (sound ? "missing sound " : "missing file ") + in_quotes(path));
  }
}

}  // namespace hitspark::formats::openbor
