#include "formats/image/reader.hpp"

#include "formats/common/limits.hpp"
#include "formats/common/ticks.hpp"
#include "formats/image/anchor.hpp"
#include "formats/image/decode.hpp"

namespace hitspark::formats::image {
namespace {

constexpr Topic unread_pixels{"unread-pixels"};
constexpr Topic opaque_image{"opaque-image", Note::Level::note};

LoadOptions with_image_defaults(LoadOptions options) {
  if (options.pixel_zones == PixelZones::automatic) options.pixel_zones = PixelZones::mask;
  return options;
}

std::string size_text(int width, int height) {
  return std::to_string(width) + " by " + std::to_string(height) + " px";
}

class ImageReader {
 public:
  ImageReader(Context& context, Outline outline)
      : context_(context),
        options_(with_image_defaults(context.options())),
        outline_(std::move(outline)),
        width_(options_.frame_width != 0 ? options_.frame_width : outline_.width),
        height_(options_.frame_height != 0 ? options_.frame_height : outline_.height),
        clock_(1000, tick_rate_for(options_)) {
    result_.def.tick_rate = tick_rate_for(options_);
  }

  Result<Imported> read(ByteView bytes) {
    if (Status status = check_grid(); !status) return status.error();
    const bool is_strip = outline_.width / width_ > 1 || outline_.height / height_ > 1;
    result_.def.animations.push_back(
        {.name = std::string(only_animation), .loop = is_strip || outline_.loops});
    result_.sources.emplace_back();
    const bool openbor = options_.rules.value_or(Rules::standard) != Rules::standard;
    const Status status =
        decode_frames(bytes, openbor ? Transparency::first_entry : Transparency::stated,
                      [&](const Picture& picture) { return add_picture(picture); });
    if (!status) return context_.error({}, status.error().message, status.error().code);
    report_stepped_over(result_.def.animations[0], result_.sources[0], context_);
    if (outline_.animated_png)
      context_.report(unread_pixels, {}, "only the first frame of an animated PNG is read");
    if (!has_empty_pixel_ && options_.pixel_zones != PixelZones::rectangle) {
      context_.report(opaque_image, {},
                      "no pixel is transparent, so the zone is the whole frame; with OpenBOR's "
                      "rules, palette entry 0 is transparent");
    }
    return std::move(result_);
  }

 private:
  Status check_grid() {
    const std::string frame = size_text(width_, height_);
    const std::string whole = size_text(outline_.width, outline_.height);
    if (width_ < 0 || height_ < 0 || width_ > outline_.width || height_ > outline_.height) {
      return context_.error({}, "frames of " + frame + " do not fit an image of " + whole,
                            ErrorCode::invalid_argument);
    }
    const Rect grid{0, 0, outline_.width / width_, outline_.height / height_};
    if (grid.area() * static_cast<std::int64_t>(outline_.milliseconds.size()) > max_frames) {
      return context_.error(
          {},
          "frames of " + frame + " come to more than the limit of " + std::to_string(max_frames),
          ErrorCode::out_of_range);
    }
    if (options_.pixel_zones == PixelZones::mask && std::max(width_, height_) > Mask::max_side) {
      return context_.error({},
                            "a frame is " + frame + ", and a mask's limit is " +
                                std::to_string(Mask::max_side) +
                                " a side; give a frame size, or ask for boxes",
                            ErrorCode::out_of_range);
    }
    if (outline_.width % width_ != 0 || outline_.height % height_ != 0) {
      context_.report(unread_pixels, {},
                      "frames of " + frame + " do not fill an image of " + whole +
                          "; what is left over is not read");
    }
    return {};
  }

  Status add_picture(const Picture& picture) {
    const Anchor anchor(options_, std::nullopt, width_, height_);
    const int milliseconds = outline_.milliseconds[pictures_seen_++];
    Sprite sprite = anchor.sprite({0, 0, width_, height_});
    if (context_.purpose() == Purpose::view) sprite.pixels = std::make_shared<Picture>(picture);
    // A native model can name a file, and not one frame of a GIF.
    if (context_.purpose() == Purpose::convert && outline_.milliseconds.size() == 1)
      sprite.file = context_.path();
    Animation& animation = result_.def.animations.back();
    for (int y = 0; y + height_ <= picture.height; y += height_) {
      for (int x = 0; x + width_ <= picture.width; x += width_) {
        const Result<std::vector<Shape>> shapes =
            shapes_of(picture, {x, y, width_, height_}, anchor);
        if (!shapes) return shapes.error();
        zones_ += shapes->size();
        if (zones_ > max_model_zones) {
          return Error{ErrorCode::out_of_range,
                       "there are more zones than the limit of " + std::to_string(max_model_zones)};
        }
        Frame frame{.ticks = clock_.next(milliseconds)};
        for (const Shape& shape : *shapes)
          frame.zones.push_back({.role = options_.image_role, .shape = shape});
        animation.frames.push_back(std::move(frame));
        sprite.source = {x, y, width_, height_};
        const bool shown = sprite.pixels || !sprite.file.empty();
        result_.sources.back().frames.push_back(
            {.sprite = shown ? std::optional(sprite) : std::nullopt});
      }
    }
    return {};
  }

  Result<std::vector<Shape>> shapes_of(const Picture& picture, Rect cell, const Anchor& anchor) {
    std::vector<Shape> shapes;
    if (options_.pixel_zones == PixelZones::rectangle) {
      shapes.emplace_back(anchor.box({0, 0, width_, height_}, context_, {}));
      return shapes;
    }
    Stencil stencil = stencil_of(picture, cell, options_.alpha_threshold);
    has_empty_pixel_ = has_empty_pixel_ || stencil.holds(0);
    if (options_.pixel_zones == PixelZones::boxes) {
      for (const Rect rect : fit_rectangles(stencil))
        shapes.emplace_back(anchor.box(rect, context_, {}));
    } else if (stencil.holds(1)) {
      const Result<Mask> mask = anchor.mask(std::move(stencil));
      if (!mask) return mask.error();
      shapes.emplace_back(*mask);
    }
    return shapes;
  }

  Context& context_;
  LoadOptions options_;
  Outline outline_;
  int width_;  ///< Of a frame.
  int height_;
  FrameClock clock_;
  Imported result_{.format = Format::image};
  std::size_t pictures_seen_ = 0;
  std::size_t zones_ = 0;
  bool has_empty_pixel_ = false;
};

}  // namespace

Result<Imported> read_image(ByteView bytes, Context& context) {
  if (const Status status = check_origin(context); !status) return status.error();
  Result<Outline> outline = inspect(bytes);
  if (!outline) return context.error({}, outline.error().message, outline.error().code);
  return ImageReader(context, std::move(*outline)).read(bytes);
}

}  // namespace hitspark::formats::image
