// PNG and GIF, from memory. Sizes are checked before anything is unpacked. Errors name no file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <hitspark/result.hpp>
#include <span>
#include <vector>

#include "formats/image/picture.hpp"

namespace hitspark::formats::image {

/// The widest and the tallest image.
inline constexpr int max_side = 65'535;

/// Which pixels are empty.
enum class Transparency : std::uint8_t {
  stated,       ///< Those that the file says are.
  first_entry,  ///< In an indexed image, those of palette entry 0, as in OpenBOR.
};

/// What can be known of an image without unpacking it.
struct Outline {
  int width = 0;
  int height = 0;
  std::vector<int> milliseconds{};  ///< For each frame; there is at least one.
  bool loops = false;
  bool animated_png = false;  ///< It has further frames, which are not read.
};

/// Receives each frame whole, as it would be shown. A failure ends the decoding.
using FrameVisitor = std::function<Status(const Picture&)>;

/// Whether the bytes begin as a PNG or a GIF does.
bool is_image(std::span<const std::byte> bytes);

/// Fails for an image beyond `max_side`, `max_unpacked_pixels` or `max_frames`.
Result<Outline> inspect(std::span<const std::byte> bytes);

/// The first frame.
Result<Picture> decode(std::span<const std::byte> bytes,
                       Transparency transparency = Transparency::stated);

/// Every frame, with one in memory at a time.
Status decode_frames(std::span<const std::byte> bytes, Transparency transparency,
                     const FrameVisitor& visit);

/// The bytes of a PNG file.
Result<std::vector<std::byte>> encode_png(const Picture& picture);

}  // namespace hitspark::formats::image
