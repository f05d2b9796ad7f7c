// Reading the caller's pixels.
#pragma once

#include <hitspark/shapes.hpp>
#include <string>

namespace hitspark::geometry {

inline bool is_solid(const AlphaImage& image, std::int64_t column, std::int64_t row) {
  const std::size_t row_stride = image.row_stride != 0
                                     ? image.row_stride
                                     : static_cast<std::size_t>(image.width) * image.pixel_stride;
  return image.alpha[static_cast<std::size_t>(row) * row_stride +
                     static_cast<std::size_t>(column) * image.pixel_stride] >= image.threshold;
}

/// Checks its size, pointer and strides. A message starts with `what`.
Status check_image(const AlphaImage& image, int max_side, const std::string& what);

}  // namespace hitspark::geometry
