// A sprite as either kind of file describes it, before anything is made of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"
#include "formats/image/picture.hpp"

namespace hitspark::formats::aseprite {

using image::Picture;
using image::Rect;

/// Layers, slices, tags and cels: each of them in one file.
inline constexpr std::size_t max_layers = 10'000;
inline constexpr std::size_t max_slices = 65'535;
inline constexpr std::size_t max_tags = 65'535;
inline constexpr std::size_t max_cels = 1'000'000;
/// Coordinates are cut to this as they are read. It is far beyond any zone, and sums stay in range.
inline constexpr int far_away = 1'000'000;

inline constexpr int none = -1;

struct UserData {
  std::string text{};
  std::vector<Json> properties{};  ///< The user's own, not an extension's.
};

struct SpriteFrame {
  bool present = false;  ///< False for one that a sheet leaves out.
  int milliseconds = 0;
  int width = 0;  ///< Of the canvas. The sprites of a combined sheet differ.
  int height = 0;
  Rect in_sheet{};   ///< Sheets that are not split by layer: its pixels,
  Rect on_canvas{};  ///< and where they belong.
  int line = 0;
};

enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

struct Tag {
  std::string name{};
  int from = 0;
  int to = 0;  ///< Included.
  Direction direction = Direction::forward;
  int repeat = 0;  ///< One-way passes; 0 to loop.
  UserData data{};
  int line = 0;

  [[nodiscard]] int length() const { return to - from + 1; }
};

struct Pivot {
  int x = 0;
  int y = 0;
};

struct SliceKey {
  int frame = 0;
  Rect rect{};                   ///< Empty if the key hides the slice.
  std::optional<Pivot> pivot{};  ///< From the rectangle's corner.
};

struct Slice {
  std::string name{};
  std::vector<SliceKey> keys{};  ///< By frame, and one for each.
  UserData data{};
  int line = 0;
  /// Its sprite's frames are [begin, end). That is none, if a combined sheet hides which it is.
  int begin = 0;
  int end = 0;
};

struct Layer {
  std::string name{};
  int parent = none;  ///< An earlier layer.
  bool group = false;
  bool shown = true;
  bool background = false;
  int opacity = 255;
  UserData data{};
  int line = 0;
};

struct Cel {
  enum class Kind : std::uint8_t { raw, compressed, tilemap, in_sheet };

  int layer = 0;
  int frame = 0;
  Rect rect{};  ///< On the canvas.
  int opacity = 255;
  int z_index = 0;
  int original = 0;  ///< The cel that has its pixels and user data: itself, unless it is linked.
  Kind kind = Kind::raw;
  ByteView bytes{};  ///< Part of the file.
  Rect in_sheet{};
  UserData data{};
};

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
};

struct Document {
  std::vector<SpriteFrame> frames{};
  std::vector<Tag> tags{};
  std::vector<Slice> slices{};
  std::vector<Layer> layers{};
  std::vector<Cel> cels{};
  UserData data{};

  // Binary files.
  int bytes_per_pixel = 4;
  int transparent_index = 0;
  std::vector<Colour> palette = std::vector<Colour>(256);

  // Sheets.
  bool is_sheet = false;
  std::string image{};  ///< As written; may be empty.
  int image_line = 0;
};

/// The document refers to `bytes`.
Result<Document> parse_binary(ByteView bytes, Context& context);
Result<Document> parse_sheet(const Json& root, Context& context);

/// A rectangle from a file's numbers, cut to `far_away`; all zeroes if it has no area.
Rect rect_from(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height);
/// Sorts the keys, keeps the last of each frame, and drops those that no sprite could have.
void tidy_keys(Slice& slice, Context& context);
/// `what` is such as "layers".
Error too_many(const Context& context, const std::string& what, std::int64_t limit, int line = 0);

}  // namespace hitspark::formats::aseprite
