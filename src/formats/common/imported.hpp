// What every reader returns: a model, and where its parts came from.
#pragma once

#include <cstdint>
#include <filesystem>
#include <hitspark/model.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/transform.hpp"
#include "formats/image/picture.hpp"

namespace hitspark::formats {

enum class Format : std::uint8_t { native, openbor, mugen, aseprite, aseprite_json, image };

/// For people: "OpenBOR", "M.U.G.E.N".
std::string_view name_of(Format format);
/// For programs, and never changed: "openbor", "mugen".
std::string_view id_of(Format format);

/// A line of the model's own file, or of one that it includes.
struct Place {
  int line = 0;  ///< From 1; 0 in a binary file.
  int file = 0;  ///< From `Context::add_file`; 0 for the model's own.
};

using PixelRect = image::Rect;

/// The picture of one frame, facing right. It has `pixels`, or a `file`, or is missing.
struct Sprite {
  std::string written{};         ///< The path as the model gives it.
  std::filesystem::path file{};  ///< The file that it leads to, if that was sought and found.
  std::shared_ptr<const image::Picture> pixels{};
  std::optional<PixelRect> source{};  ///< The part to draw; all of it if left out.
  Point offset{};                     ///< Of that part's top left corner, from the entity.
  int frame = 0;                      ///< In a file that holds several.
  bool mirrored = false;            ///< The part is drawn flipped left to right, in the same place.
  bool first_colour_clear = false;  ///< Palette entry 0 is transparent, as in OpenBOR.
  Transform transform{};            ///< About the entity, after all the above.
  bool glows = false;               ///< Its colours are added to those behind it.
};

struct FrameSource {
  Place place{};
  std::optional<Sprite> sprite{};
};

struct AnimationSource {
  Place place{};
  std::vector<FrameSource> frames{};  ///< One for each frame.
};

struct Imported {
  Format format = Format::native;
  ModelDef def{};
  std::vector<AnimationSource> sources{};  ///< One for each of `def.animations`.
  std::vector<Place> attack_places{};      ///< One for each of `def.attacks`, or none at all.
  bool rules_guessed = false;              ///< An OpenBOR file was read with no rules given.
  std::optional<int> sprite_count{};       ///< The records in a M.U.G.E.N sprite file.
  Transform box_scale{};                   ///< From a M.U.G.E.N character's pixels to the model's.
};

}  // namespace hitspark::formats
