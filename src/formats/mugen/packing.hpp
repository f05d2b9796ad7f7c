// The ways in which a sprite file packs pixels. Errors name neither the file nor the sprite.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/result.hpp>
#include <string_view>
#include <vector>

namespace hitspark::formats::mugen {

/// As a version 2 record numbers them.
enum class Scheme : std::uint8_t {
  raw = 0,
  rle8 = 2,
  rle5 = 3,
  lz5 = 4,
  png_indexed = 10,
  png_rgb = 11,
  png_rgba = 12,
};

struct Packing {
  Scheme scheme = Scheme::raw;
  int bits = 8;
  int width = 0;
  int height = 0;
};

/// In rows from the top, with no padding.
struct Pixels {
  int width = 0;
  int height = 0;
  std::size_t channels = 1;  ///< An index; or red, green and blue, and perhaps alpha.
  std::vector<std::uint8_t> bytes{};
};

/// Fails for a scheme that does not exist, or a size beyond the limits.
Status check_packing(const Packing& packing);

Result<Pixels> unpack(std::string_view data, const Packing& packing);
/// A PCX image, without its palette.
Result<Pixels> unpack_pcx(std::string_view data);

}  // namespace hitspark::formats::mugen
