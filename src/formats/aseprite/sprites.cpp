#include "formats/aseprite/sprites.hpp"

#include <algorithm>
#include <tuple>

#include "formats/common/limits.hpp"
#include "formats/common/topics.hpp"

namespace hitspark::formats::aseprite {
namespace {

using Sprites = std::vector<std::optional<Sprite>>;

/// A sheet that names no image usually has one of its own name.
Sprite find_sheet_image(const Document& document, Context& context) {
  Sprite image{.written = document.image};
  if (!image.written.empty()) {
    context.find_sprite(image, {document.image_line});
  } else if (context.purpose() != Purpose::load) {
    const auto found = context.locate(display_name(context.path().stem()) + ".png", {});
    if (found) image.file = *found;
  }
  return image;
}

void cut_from_sheet(const Gathering& all, const Sprite& image, Sprites& sprites) {
  for (const int index : all.marks.used_frames(0, max_frames)) {
    const SpriteFrame& frame = all.document.frames[index];
    Sprite& sprite = sprites[index].emplace(all.marks.anchor(index).sprite(frame.on_canvas));
    sprite.written = image.written;
    sprite.file = image.file;
    sprite.source = frame.in_sheet;
  }
}

void draw_from_cels(const Gathering& all, CelReader& reader, Sprites& sprites) {
  std::vector<std::vector<const Cel*>> art(sprites.size());
  for (const Cel& cel : all.document.cels) {
    if (all.is_art[cel.layer] && cel.kind != Cel::Kind::tilemap) art[cel.frame].push_back(&cel);
  }
  std::int64_t unpacked = 0;
  std::int64_t drawn = 0;
  for (const int index : all.marks.used_frames(0, max_frames)) {
    std::vector<const Cel*>& cels = art[index];
    std::sort(cels.begin(), cels.end(), [](const Cel* a, const Cel* b) {
      return std::tuple(a->layer + a->z_index, a->z_index) <
             std::tuple(b->layer + b->z_index, b->z_index);
    });
    const Rect canvas{0, 0, all.document.frames[index].width, all.document.frames[index].height};
    Rect part;
    for (const Cel* cel : cels) {
      part = around(part, common(cel->rect, canvas));
      unpacked += cel->rect.area();
    }
    drawn += part.area();
    if (part.empty()) continue;
    Result<Picture> picture = std::max(unpacked, drawn) <= max_unpacked_pixels
                                  ? reader.composite(cels, part)
                                  : too_many(all.context, "pixels", max_unpacked_pixels);
    if (!picture) {
      all.context.report(
          undrawn_sprite, {},
          "frames from " + std::to_string(index) + " on are not drawn: " + picture.error().message);
      return;
    }
    sprites[index] = all.marks.anchor(index).sprite(part);
    sprites[index]->pixels = std::make_shared<Picture>(std::move(*picture));
  }
}

}  // namespace

Sprites sprites_of(const Gathering& gathering, CelReader& cels) {
  const Document& document = gathering.document;
  Sprites sprites(document.frames.size());
  const Sprite image = document.is_sheet ? find_sheet_image(document, gathering.context) : Sprite{};
  const Purpose purpose = gathering.context.purpose();
  if (document.is_sheet && document.cels.empty()) {
    if (purpose == Purpose::view || purpose == Purpose::convert)
      cut_from_sheet(gathering, image, sprites);
  } else if (purpose == Purpose::view) {
    draw_from_cels(gathering, cels, sprites);
  }
  return sprites;
}

}  // namespace hitspark::formats::aseprite
