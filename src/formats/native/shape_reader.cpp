#include "formats/native/shape_reader.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/image/decode.hpp"

namespace hitspark::formats {

PixelRect read_pixel_rect(StrictJson& json, const Json& value) {
  if (!value.is_array() || value.items.size() != 4) {
    json.fail(value, in_quotes(value.key) + " must be [x, y, width, height]");
    return {};
  }
  const auto part = [&](int i) {
    return static_cast<int>(json.integer(value.items[i], 0, image::max_side, value.key));
  };
  return {part(0), part(1), part(2), part(3)};
}

std::vector<Shape> ShapeReader::read(const Json& member) {
  std::array<Fixed, 5> n;
  const auto fill = [&](std::size_t count, std::string_view form) {
    json_.numbers(member, std::span(n).first(count), count, max_reach, form);
  };
  if (member.key == "box") {
    fill(4, "[left, top, right, bottom]");
    return {Box{n[0], n[1], n[2], n[3]}};
  }
  if (member.key == "circle") {
    fill(3, "[x, y, radius]");
    return {Circle{n[0], n[1], n[2]}};
  }
  if (member.key == "capsule") {
    fill(5, "[x1, y1, x2, y2, radius]");
    return {Capsule{n[0], n[1], n[2], n[3], n[4]}};
  }
  if (member.key == "polygon") return polygon(member);
  if (member.key == "mask") return {mask(member)};
  return {};
}

template <typename Made>
Shape ShapeReader::checked(const Json& at, Result<Made> made) {
  if (made) return *std::move(made);
  json_.fail(at, made.error().message, made.error().code);
  return {};
}

bool ShapeReader::spend(const Json& at, std::int64_t& spent, std::int64_t pixels) {
  spent += pixels;
  if (spent > max_unpacked_pixels) {
    json_.fail(
        at, "the masks need more pixels than the limit of " + std::to_string(max_unpacked_pixels),
        ErrorCode::out_of_range);
  }
  return json_.ok();
}

std::vector<Shape> ShapeReader::polygon(const Json& value) {
  std::vector<Point> corners;
  for (const Json& corner : json_.elements(value)) {
    if (!corner.is_array() || corner.items.size() != 2) {
      json_.fail(corner, "a corner of a polygon must be [x, y]");
      return {Shape{}};
    }
    corners.push_back({json_.fixed(corner.items[0], -max_reach, max_reach, value.key),
                       json_.fixed(corner.items[1], -max_reach, max_reach, value.key)});
  }
  const auto pieces = geometry::split_outline(corners, geometry::Crossing::refuse, outlines_);
  if (!pieces) json_.fail(value, pieces.error().message, pieces.error().code);
  if (pieces && pieces->empty()) json_.fail(value, "the polygon encloses nothing");
  if (!json_.ok()) return {Shape{}};
  return {pieces->begin(), pieces->end()};
}

Shape ShapeReader::mask(const Json& value) {
  if (!json_.object(value, "a mask", {"at", "rows", "image", "source"})) return {};
  std::array<Fixed, 2> at;
  if (const Json* given = value.find("at")) {
    json_.numbers(*given, at, 2, max_reach, "[left, top]");
    if (at[0] != at[0].to_int() || at[1] != at[1].to_int()) {
      json_.fail(*given, "a mask's \"at\" must be whole pixels");
    }
  }
  const Json* rows = value.find("rows");
  const Json* path = value.find("image");
  const Json* source = value.find("source");
  if ((rows == nullptr) == (path == nullptr)) {
    json_.fail(value, R"(a mask needs either "rows" or "image")");
    return {};
  }
  if (path != nullptr) return mask_of_image(*path, source, at[0].to_int(), at[1].to_int());
  if (source != nullptr) json_.fail(*source, R"("source" goes with "image", not with "rows")");
  return mask_of_rows(*rows, at[0].to_int(), at[1].to_int());
}

Shape ShapeReader::mask_of_rows(const Json& rows, int left, int top) {
  std::size_t width = 0;
  for (const Json& row : json_.elements(rows)) {
    if (!row.is_string() || row.text.find_first_not_of("#. ") != std::string::npos) {
      json_.fail(row, R"(a mask's row must be a string of "#" for solid and "." for empty)");
    }
    width = std::max(width, row.text.size());
  }
  const std::size_t height = rows.items.size();
  const std::int64_t pixels = static_cast<std::int64_t>(width) * static_cast<std::int64_t>(height);
  if (!spend(rows, mask_pixels_, pixels)) return {};
  std::vector<std::uint8_t> alpha(width * height);
  for (std::size_t y = 0; y < height; ++y) {
    const std::string& row = rows.items[y].text;
    std::transform(row.begin(), row.end(), alpha.data() + y * width,
                   [](char c) { return c == '#'; });
  }
  const AlphaImage grid{alpha.data(), static_cast<int>(width), static_cast<int>(height)};
  return checked(rows, Mask::create(grid, left, top));
}

Shape ShapeReader::mask_of_image(const Json& path, const Json* source, int left, int top) {
  const image::Picture* whole = picture(path);
  if (whole == nullptr) return {};
  PixelRect part{0, 0, whole->width, whole->height};
  if (source != nullptr) {
    part = read_pixel_rect(json_, *source);
    if (part.x + part.width > whole->width || part.y + part.height > whole->height) {
      json_.fail(*source, "\"source\" leaves the image, which is " + std::to_string(whole->width) +
                              " by " + std::to_string(whole->height));
    }
  }
  const std::int64_t pixels = std::int64_t{part.width} * part.height;
  if (!spend(path, mask_pixels_, pixels)) return {};
  if (pixels == 0) return checked(path, Mask::create({}));
  constexpr std::size_t channels = image::Picture::channels;
  const AlphaImage grid{whole->pixel(part.x, part.y) + 3,
                        part.width,
                        part.height,
                        channels,
                        channels * whole->width,
                        static_cast<std::uint8_t>(context_.options().alpha_threshold)};
  return checked(path, Mask::create(grid, left, top));
}

const image::Picture* ShapeReader::picture(const Json& path) {
  const std::string written = json_.string(path);
  if (!json_.ok()) return nullptr;
  const auto fail = [&](const std::string& prefix, const Error& error) {
    json_.fail(path, prefix + error.message, error.code);
    return nullptr;
  };
  const auto file = context_.locate(written, {path.line});
  if (!file) return fail("", file.error());
  if (const auto known = pictures_.find(*file); known != pictures_.end()) return &known->second;

  const std::string prefix = in_quotes(written) + ": ";
  const auto bytes = read_file(*file);
  if (!bytes) return fail(prefix, bytes.error());
  image_bytes_ += bytes->size();
  if (image_bytes_ > max_file_bytes) {
    return fail("", too_large("the sum of the masks' images", max_file_bytes));
  }
  const auto outline = image::inspect(as_bytes(*bytes));
  if (!outline) return fail(prefix, outline.error());
  if (!spend(path, decoded_pixels_, std::int64_t{outline->width} * outline->height)) return nullptr;
  auto decoded = image::decode(as_bytes(*bytes));
  if (!decoded) return fail(prefix, decoded.error());
  return &(pictures_[*file] = *std::move(decoded));
}

}  // namespace hitspark::formats
