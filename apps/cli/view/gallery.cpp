#include "view/gallery.hpp"

#include <array>
#include <cmath>

#include "formats/common/base64.hpp"
#include "formats/common/files.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"
#include "formats/image/decode.hpp"
#include "formats/image/stencil.hpp"
#include "layout.hpp"

namespace hitspark::cli::viewer {
namespace {

namespace image = formats::image;

constexpr std::size_t max_image_bytes = 32 * formats::mebibyte;
constexpr std::int64_t max_pixels_handled = 8 * formats::max_unpacked_pixels;
constexpr std::size_t max_problems = 5;

// Adding 0 turns -0 into 0.
std::string rounded(double number) {
  return formats::json_number(std::round(number * 1e5) / 1e5 + 0);
}

Result<image::Picture> decode_sprite(const formats::Sprite& sprite) {
  const Result<std::string> file = formats::read_file(sprite.file);
  if (!file) return file.error();
  return image::decode(formats::as_bytes(*file), sprite.first_colour_clear
                                                     ? image::Transparency::first_entry
                                                     : image::Transparency::stated);
}

}  // namespace

std::string Gallery::place(const formats::Sprite& sprite, Facing facing, const Transform& entity) {
  const Rect source = sprite.source.value_or(Rect{0, 0, -1, -1});
  const auto [entry, is_new] = cuttings_.try_emplace({sprite.pixels.get(),
                                                      {sprite.file, sprite.first_colour_clear},
                                                      source.x,
                                                      source.y,
                                                      source.width,
                                                      source.height});
  if (is_new) entry->second = cut(sprite);
  if (!entry->second) return "null";

  const auto& [image, painted, part_width] = *entry->second;
  const Fixed left = sprite.offset.x + (sprite.mirrored ? part_width - painted.x : painted.x);
  const Transform whole = Transform{.xx = sprite.mirrored ? -1.0 : 1.0,
                                    .x = left.to_double(),
                                    .y = (sprite.offset.y + painted.y).to_double()}
                              .then(sprite.transform)
                              .then(entity)
                              .then(Transform::scaling(facing == Facing::left ? -1 : 1, 1));
  // What each side of the image adds to x and to y.
  const std::array across{whole.xx * painted.width, whole.xy * painted.height};
  const std::array down{whole.yx * painted.width, whole.yy * painted.height};
  const auto least = [](std::array<double, 2> sides) {
    return std::min(sides[0], 0.0) + std::min(sides[1], 0.0);
  };
  JsonList matrix;
  for (const double number : {whole.xx, whole.yx, whole.xy, whole.yy, whole.x, whole.y})
    matrix.add(rounded(number));
  JsonObject json;
  json.number("image", image)
      .raw("matrix", matrix.str())
      .raw("x", rounded(whole.x + least(across)))
      .raw("y", rounded(whole.y + least(down)))
      .raw("width", rounded(std::abs(across[0]) + std::abs(across[1])))
      .raw("height", rounded(std::abs(down[0]) + std::abs(down[1])));
  if (sprite.glows) json.raw("glows", "true");
  return json.str();
}

bool Gallery::spend(std::int64_t pixels) {
  pixels_handled_ += pixels;
  if (pixels_handled_ <= max_pixels_handled && images().bytes() <= max_image_bytes) return true;
  problems_.insert("There are too many sprites for one page, so the later ones are left out.");
  return false;
}

const Gallery::Picture* Gallery::picture_of(const formats::Sprite& sprite) {
  if (sprite.pixels || sprite.file.empty()) return sprite.pixels.get();
  files_read_.insert(sprite.file);
  if (!spend(0)) return nullptr;
  const FileKey key{sprite.file, sprite.first_colour_clear};
  if (decoded_.count(key) == 0) {
    if (pixels_held_ > formats::max_unpacked_pixels) {
      decoded_.clear();
      pixels_held_ = 0;
    }
    Result<Picture> picture = decode_sprite(sprite);
    std::optional<Picture>& kept = decoded_[key];
    if (picture) {
      pixels_held_ += picture->bounds().area();
      pixels_handled_ += picture->bounds().area();
      kept = std::move(*picture);
    } else if (problems_.size() < max_problems) {
      problems_.insert(formats::in_quotes(formats::display_name(sprite.file.filename())) +
                       " is not shown: " + picture.error().message + ".");
    }
  }
  const std::optional<Picture>& kept = decoded_[key];
  return kept ? &*kept : nullptr;
}

std::optional<Gallery::Cutting> Gallery::cut(const formats::Sprite& sprite) {
  const Picture* picture = picture_of(sprite);
  if (picture == nullptr) return std::nullopt;
  const Rect wanted = sprite.source.value_or(picture->bounds());
  const Rect part = common(wanted, picture->bounds());
  if (!spend(part.area())) return std::nullopt;
  const Rect painted = image::painted_bounds(image::stencil_of(*picture, part));
  if (painted.empty()) return std::nullopt;

  const Rect kept{part.x + painted.x, part.y + painted.y, painted.width, painted.height};
  const Result<std::vector<std::byte>> png = image::encode_png(picture->part(kept));
  if (!png) return std::nullopt;
  return Cutting{images_.index_of("\"data:image/png;base64," + formats::to_base64(*png) + "\""),
                 {kept.x - wanted.x, kept.y - wanted.y, kept.width, kept.height},
                 wanted.width};
}

}  // namespace hitspark::cli::viewer
