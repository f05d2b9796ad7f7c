// Loading models from files: native JSON, OpenBOR, M.U.G.E.N, Aseprite, PNG and GIF.
// Loading levels: native JSON, Tiled, PNG and GIF.
// Link hitspark::formats. Every function here may be called from any thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <hitspark/level.hpp>
#include <hitspark/model.hpp>
#include <hitspark/result.hpp>
#include <hitspark/shapes.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitspark {

/// Something worth knowing about a file that did load.
struct Note {
  enum class Level : std::uint8_t { note = 0, warning = 1 };

  Level level = Level::note;
  std::string file{};
  int line = 0;           ///< Counted from 1; 0 if no line is at fault.
  std::string message{};  ///< UTF-8, for people. Its wording may change.
};

/// How long a key of an Aseprite slice lasts.
enum class SliceKeys : std::uint8_t {
  automatic = 0,  ///< `exact` or `hold`, by the slice's role and keys.
  exact = 1,      ///< On its own frame only.
  hold = 2,       ///< Until the next key, as in the editor.
};

/// What painted pixels become.
enum class PixelZones : std::uint8_t {
  automatic = 0,  ///< `boxes` for an Aseprite layer, `mask` for an image.
  rectangle = 1,  ///< One box: a layer's tight bounds, or an image's whole frame.
  boxes = 2,      ///< A few boxes fitted to the pixels.
  mask = 3,       ///< A pixel mask.
};

/// Gives a role to the Aseprite slices and layers of a name, ignoring case.
struct NamedRole {
  std::string name{};
  Role role = Role::body;
};

/// Choices that a file does not make itself.
struct LoadOptions {
  /// Converts the model to this rate. If left out: 200 for OpenBOR, a native file's own, else 60.
  std::optional<int> tick_rate{};
  /// How an OpenBOR file is read. If left out, as 4.0 if it uses a 4.0-only command, else as 3.0.
  std::optional<Rules> rules{};

  /// Aseprite and images: the pixel that sits at the entity's position. If left out, a pivot in
  /// the file, or else the middle of the bottom edge.
  std::optional<Point> origin{};
  Facing drawn_facing = Facing::right;  ///< Aseprite and images: the way that the art faces.
  /// Aseprite JSON: the sprite's frame at which a partial sheet starts.
  std::optional<int> first_frame{};
  std::vector<NamedRole> roles{};  ///< Aseprite: tried before the usual names.
  SliceKeys slice_keys = SliceKeys::automatic;
  PixelZones pixel_zones = PixelZones::automatic;

  Role image_role = Role::body;  ///< Images: the role of their zones.
  int frame_width = 0;           ///< Images: cuts a strip or sheet into frames; 0 for the whole.
  int frame_height = 0;

  /// Includes and images are read only from inside this folder. If empty: the folder above the
  /// nearest `data` folder that holds the model, or else the model's own folder.
  std::filesystem::path game_folder{};

  /// Aseprite, images and masks from images: a pixel is solid from this opacity up, 1 to 255.
  int alpha_threshold = 1;

  /// Tiled maps: layers that are solid, besides those that the map marks itself.
  std::vector<std::string> solid_layers{};
};

/// Reads a model of any format, known by its content and its extension. Notes are appended to
/// `notes`, if given. An error names the file, the line and the cause.
Result<Model> load_model(const std::filesystem::path& path, const LoadOptions& options = {},
                         std::vector<Note>* notes = nullptr);

/// The same, from memory. `name` appears in messages, and its extension is a hint. It opens no
/// file, so a model that needs another file is an error.
Result<Model> read_model(std::span<const std::byte> bytes, const std::string& name,
                         const LoadOptions& options = {}, std::vector<Note>* notes = nullptr);

/// The text of a native model file, one zone a line. It reads back equal.
std::string write_model(const Model& model);

/// Reads a Tiled map, a native level, or a picture whose pixels become tiles. Of the options it
/// uses `solid_layers`, `game_folder` and `alpha_threshold`.
Result<Level> load_level(const std::filesystem::path& path, const LoadOptions& options = {},
                         std::vector<Note>* notes = nullptr);

/// The same, from memory. It opens no file, so a map's tilesets must stand inside it.
Result<Level> read_level(std::span<const std::byte> bytes, const std::string& name,
                         const LoadOptions& options = {}, std::vector<Note>* notes = nullptr);

/// The text of a native level file.
std::string write_level(const Level& level);

}  // namespace hitspark
