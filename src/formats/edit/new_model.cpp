#include "formats/edit/new_model.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/image/decode.hpp"
#include "formats/native/native.hpp"

namespace hitspark::formats::edit {
namespace {

// In rows, in the order that they come. Each picture is placed once.
class SheetPacker {
 public:
  Status add(Sprite& sprite) {
    if (!sprite.pixels) {
      std::shared_ptr<const image::Picture>& decoded = files_[sprite.file];
      if (!decoded) {
        const Result<std::string> bytes = read_file(sprite.file);
        Result<image::Picture> picture = bytes ? image::decode(as_bytes(*bytes)) : bytes.error();
        if (!picture) return picture.error();
        decoded = std::make_shared<const image::Picture>(*std::move(picture));
      }
      sprite.pixels = decoded;
    }
    const PixelRect all = sprite.pixels->bounds();
    const PixelRect part = common(sprite.source.value_or(all), all);
    const auto is_it = [&](const Cell& cell) {
      return cell.picture == sprite.pixels && cell.part == part && cell.mirrored == sprite.mirrored;
    };
    if (const auto known = std::find_if(cells_.begin(), cells_.end(), is_it);
        known != cells_.end()) {
      sprite.source = known->place;
      return {};
    }
    constexpr int row_width = 2048;
    const PixelRect last = cells_.empty() ? PixelRect{} : cells_.back().place;
    const bool fits = last.right() + part.width <= row_width;
    sprite.source = {fits ? last.right() : 0, fits ? last.y : bounds_.height, part.width,
                     part.height};
    bounds_ = around(bounds_, *sprite.source);
    cells_.push_back({sprite.pixels, part, sprite.mirrored, *sprite.source});
    if (bounds_.area() <= max_unpacked_pixels) return {};
    return too_many("pixels", max_unpacked_pixels);
  }

  [[nodiscard]] Result<std::vector<std::byte>> png() const {
    image::Picture sheet = image::Picture::blank(bounds_.width, bounds_.height);
    for (const auto& [picture, part, mirrored, place] : cells_) {
      for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
          std::copy_n(picture->pixel(mirrored ? part.right() - 1 - x : part.x + x, part.y + y),
                      image::Picture::channels, sheet.pixel(place.x + x, place.y + y));
        }
      }
    }
    return image::encode_png(sheet);
  }

 private:
  struct Cell {
    std::shared_ptr<const image::Picture> picture;
    PixelRect part;
    bool mirrored;
    PixelRect place;
  };

  std::map<std::filesystem::path, std::shared_ptr<const image::Picture>> files_;
  std::vector<Cell> cells_;
  PixelRect bounds_;
};

}  // namespace

Result<std::string> model_of_frames(const std::string& name,
                                    const std::vector<NewAnimation>& animations) {
  if (animations.empty()) return refusal("a model needs an animation");
  ModelDef def{.name = name};
  std::vector<AnimationSource> sources;
  for (const NewAnimation& animation : animations) {
    if (animation.name.empty()) return refusal("each animation needs a name");
    def.animations.push_back({animation.name,
                              std::vector(animation.frames.size(), Frame{animation.ticks}),
                              animation.loop});
    sources.emplace_back();
    for (const Sprite& sprite : animation.frames) sources.back().frames.push_back({{}, sprite});
  }
  if (const Result<Model> model = Model::create(def); !model) return model.error();
  return write_native(def, sources);
}

std::filesystem::path sheet_beside(const std::filesystem::path& path) {
  return std::filesystem::path(path).replace_extension(".png");
}

Result<HeldFiles> model_of_art(const Loaded& art, const std::filesystem::path& path) {
  std::vector<AnimationSource> sources = art.sources;
  std::vector<Sprite*> sprites;
  for (AnimationSource& animation : sources) {
    for (FrameSource& frame : animation.frames) {
      if (frame.sprite && !frame.sprite->pixels && frame.sprite->file.empty()) frame.sprite.reset();
      if (frame.sprite) sprites.push_back(&*frame.sprite);
    }
  }
  const bool needs_sheet = std::any_of(sprites.begin(), sprites.end(), [](const Sprite* sprite) {
    return sprite->file.empty() || sprite->mirrored;
  });
  SheetPacker packer;
  for (Sprite* sprite : sprites) {
    const std::filesystem::path file = needs_sheet ? sheet_beside(path) : sprite->file;
    sprite->written = display_name(file.lexically_relative(path.parent_path()));
    if (const Status status = needs_sheet ? packer.add(*sprite) : Status(); !status)
      return status.error();
  }
  HeldFiles files;
  files[path] = std::make_shared<const std::string>(write_native(art.model.def(), sources));
  if (!needs_sheet) return files;
  const Result<std::vector<std::byte>> png = packer.png();
  if (!png) return png.error();
  files[sheet_beside(path)] = std::make_shared<const std::string>(as_text(*png));
  return files;
}

}  // namespace hitspark::formats::edit
