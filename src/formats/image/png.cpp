#include <spng.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>

#include "formats/image/codecs.hpp"

namespace hitspark::formats::image {
namespace {

using Codec = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Error damaged(int code) {
  return {ErrorCode::bad_file, std::string("the PNG image is damaged: ") + spng_strerror(code)};
}

std::size_t chunk_length(std::span<const std::byte> chunk) {
  std::size_t length = 0;
  for (const std::byte part : chunk.first(4)) length = length * 256 + std::to_integer<int>(part);
  return length;
}

/// The file with only the chunks that hold pixels. Text and colour profiles are compressed too, and
/// the decoder would unpack them for nothing.
struct Essentials {
  std::vector<std::byte> bytes{};
  bool animated = false;
};

Essentials essentials_of(std::span<const std::byte> file) {
  constexpr std::size_t signature_size = 8;
  constexpr std::size_t framing_size = 12;  // Length, type and checksum.
  Essentials kept;
  const auto take = [&](std::size_t size, bool keep) {
    const auto part = file.first(std::min(size, file.size()));
    if (keep) kept.bytes.insert(kept.bytes.end(), part.begin(), part.end());
    file = file.subspan(part.size());
  };
  take(signature_size, true);
  while (file.size() >= framing_size) {
    const auto is = [&](const char* type) { return std::memcmp(&file[4], type, 4) == 0; };
    const bool critical = (std::to_integer<int>(file[4]) & 0x20) == 0;
    kept.animated = kept.animated || is("acTL");
    take(std::min(chunk_length(file), file.size()) + framing_size, critical || is("tRNS"));
  }
  return kept;
}

/// `bytes` must outlive the codec.
Result<Codec> open_png(std::span<const std::byte> bytes, spng_ihdr& header) {
  Codec codec(spng_ctx_new(0), spng_ctx_free);
  int code = spng_set_png_buffer(codec.get(), bytes.data(), bytes.size());
  if (code == 0) code = spng_get_ihdr(codec.get(), &header);
  if (code == SPNG_EOVERFLOW) return check_size(0, 0, INT64_MAX).error();
  if (code != 0) return damaged(code);
  const Status size =
      check_size(header.width, header.height, std::int64_t{header.width} * header.height);
  if (!size) return size.error();
  return codec;
}

}  // namespace

Result<Outline> inspect_png(std::span<const std::byte> bytes) {
  const Essentials file = essentials_of(bytes);
  spng_ihdr header{};
  if (const Result<Codec> codec = open_png(file.bytes, header); !codec) return codec.error();
  return Outline{.width = static_cast<int>(header.width),
                 .height = static_cast<int>(header.height),
                 .milliseconds = {default_milliseconds},
                 .animated_png = file.animated};
}

Result<Picture> decode_png(std::span<const std::byte> bytes, Transparency transparency) {
  const Essentials file = essentials_of(bytes);
  spng_ihdr header{};
  const Result<Codec> codec = open_png(file.bytes, header);
  if (!codec) return codec.error();
  if (transparency == Transparency::first_entry && header.color_type == SPNG_COLOR_TYPE_INDEXED) {
    spng_trns first_entry{};
    first_entry.n_type3_entries = 1;
    if (const int code = spng_set_trns(codec->get(), &first_entry); code != 0) return damaged(code);
  }
  Picture picture = Picture::blank(static_cast<int>(header.width), static_cast<int>(header.height));
  const int code = spng_decode_image(codec->get(), picture.rgba.data(), picture.rgba.size(),
                                     SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
  if (code != 0) return damaged(code);
  return picture;
}

Result<Indices> decode_png_indices(std::span<const std::byte> bytes) {
  const Essentials file = essentials_of(bytes);
  spng_ihdr header{};
  const Result<Codec> codec = open_png(file.bytes, header);
  if (!codec) return codec.error();
  const std::size_t bits = header.bit_depth;
  const bool grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && bits <= 8;
  if (header.color_type != SPNG_COLOR_TYPE_INDEXED && !grey)
    return Error{ErrorCode::bad_file, "the PNG image is not indexed"};
  const std::size_t row_bytes = (header.width * bits + 7) / 8;
  std::vector<std::uint8_t> packed(row_bytes * header.height);
  const int code = spng_decode_image(codec->get(), packed.data(), packed.size(), SPNG_FMT_PNG, 0);
  if (code != 0) return damaged(code);
  Indices image{static_cast<int>(header.width), static_cast<int>(header.height)};
  for (std::size_t y = 0; bits < 8 && y < header.height; ++y) {
    for (std::size_t bit = 0; bit < header.width * bits; bit += bits) {
      const int byte = packed[y * row_bytes + bit / 8];
      image.indices.push_back(
          static_cast<std::uint8_t>(byte >> (8 - bits - bit % 8) & ((1 << bits) - 1)));
    }
  }
  if (bits == 8) image.indices = std::move(packed);
  return image;
}

Result<std::vector<std::byte>> encode_png(const Picture& picture) {
  const Codec codec(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_ihdr header{};
  header.width = picture.width;
  header.height = picture.height;
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  spng_set_option(codec.get(), SPNG_ENCODE_TO_BUFFER, 1);
  // Sprites have few colours, and pack smaller and sooner unfiltered.
  spng_set_option(codec.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
  int code = spng_set_ihdr(codec.get(), &header);
  if (code == 0) {
    code = spng_encode_image(codec.get(), picture.rgba.data(), picture.rgba.size(), SPNG_FMT_PNG,
                             SPNG_ENCODE_FINALIZE);
  }
  std::size_t size = 0;
  const std::unique_ptr<void, void (*)(void*)> buffer(
      code == 0 ? spng_get_png_buffer(codec.get(), &size, &code) : nullptr, std::free);
  if (code != 0) {
    return Error{ErrorCode::invalid_argument,
                 std::string("cannot write a PNG image: ") + spng_strerror(code)};
  }
  const auto* first = static_cast<const std::byte*>(buffer.get());
  return std::vector<std::byte>(first, first + size);
}

}  // namespace hitspark::formats::image
