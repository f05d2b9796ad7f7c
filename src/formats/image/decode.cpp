#include <cstring>
#include <string>
#include <string_view>

#include "formats/common/limits.hpp"
#include "formats/image/codecs.hpp"

namespace hitspark::formats::image {
namespace {

bool begins_with(std::span<const std::byte> bytes, std::string_view signature) {
  return bytes.size() >= signature.size() &&
         std::memcmp(bytes.data(), signature.data(), signature.size()) == 0;
}

// Only the start of the signature, so that a file whose line ends were changed is named as damaged.
bool is_png(std::span<const std::byte> bytes) { return begins_with(bytes, "\x89PNG"); }

bool is_gif(std::span<const std::byte> bytes) {
  return begins_with(bytes, "GIF87a") || begins_with(bytes, "GIF89a");
}

Error not_an_image() { return {ErrorCode::bad_file, "this is neither a PNG nor a GIF image"}; }

}  // namespace

Status check_size(std::int64_t width, std::int64_t height, std::int64_t pixels) {
  if (width > max_side || height > max_side) {
    return Error{ErrorCode::out_of_range, "the image is " + std::to_string(width) + " by " +
                                              std::to_string(height) + " px, and the limit is " +
                                              std::to_string(max_side) + " a side"};
  }
  if (pixels > max_unpacked_pixels) {
    return Error{ErrorCode::out_of_range, "the image unpacks to more than the limit of " +
                                              std::to_string(max_unpacked_pixels) + " pixels"};
  }
  return {};
}

bool is_image(std::span<const std::byte> bytes) { return is_png(bytes) || is_gif(bytes); }

Result<Outline> inspect(std::span<const std::byte> bytes) {
  if (!is_image(bytes)) return not_an_image();
  return is_png(bytes) ? inspect_png(bytes) : inspect_gif(bytes);
}

Result<Picture> decode(std::span<const std::byte> bytes, Transparency transparency) {
  if (!is_image(bytes)) return not_an_image();
  if (is_png(bytes)) return decode_png(bytes, transparency);
  Picture first;
  const Status status = decode_gif(bytes, transparency, 1, [&](const Picture& picture) {
    first = picture;
    return Status{};
  });
  if (!status) return status.error();
  return first;
}

Status decode_frames(std::span<const std::byte> bytes, Transparency transparency,
                     const FrameVisitor& visit) {
  if (is_gif(bytes)) return decode_gif(bytes, transparency, SIZE_MAX, visit);
  const Result<Picture> picture = decode(bytes, transparency);
  return picture ? visit(*picture) : picture.error();
}

}  // namespace hitspark::formats::image
