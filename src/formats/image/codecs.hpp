// The two formats behind decode.hpp.
#pragma once

#include "formats/image/decode.hpp"

namespace hitspark::formats::image {

/// How long a still image lasts as a frame: Aseprite's default, and browsers' for a GIF.
inline constexpr int default_milliseconds = 100;

/// `pixels` is all that would be unpacked.
Status check_size(std::int64_t width, std::int64_t height, std::int64_t pixels);

Result<Outline> inspect_png(std::span<const std::byte> bytes);
Result<Picture> decode_png(std::span<const std::byte> bytes, Transparency transparency);

/// A byte for each pixel, in rows from the top.
struct Indices {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> indices{};
};

/// For an indexed or a grey PNG whose colours come from elsewhere.
Result<Indices> decode_png_indices(std::span<const std::byte> bytes);

Result<Outline> inspect_gif(std::span<const std::byte> bytes);
/// Visits the first `count` frames.
Status decode_gif(std::span<const std::byte> bytes, Transparency transparency, std::size_t count,
                  const FrameVisitor& visit);

}  // namespace hitspark::formats::image
