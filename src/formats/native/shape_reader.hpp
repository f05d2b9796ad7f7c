// The five shapes as JSON.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/strict_json.hpp"
#include "formats/image/picture.hpp"
#include "geometry/outline.hpp"

namespace hitspark::formats {

/// `[x, y, width, height]` in an image.
PixelRect read_pixel_rect(StrictJson& json, const Json& value);

/// Serves one model, whose masks share their images and one budget of pixels.
class ShapeReader {
 public:
  ShapeReader(StrictJson& json, Context& context) : json_(json), context_(context) {}

  /// One shape, or the convex pieces of a polygon. None if the member's key names no shape.
  std::vector<Shape> read(const Json& member);

 private:
  template <typename Made>
  Shape checked(const Json& at, Result<Made> made);
  bool spend(const Json& at, std::int64_t& spent, std::int64_t pixels);

  std::vector<Shape> polygon(const Json& value);
  Shape mask(const Json& value);
  Shape mask_of_rows(const Json& rows, int left, int top);
  Shape mask_of_image(const Json& path, const Json* source, int left, int top);
  const image::Picture* picture(const Json& path);

  StrictJson& json_;
  Context& context_;
  std::map<std::filesystem::path, image::Picture> pictures_;
  std::int64_t decoded_pixels_ = 0;
  std::int64_t mask_pixels_ = 0;
  std::size_t image_bytes_ = 0;
  geometry::OutlineBudget outlines_;
};

}  // namespace hitspark::formats
