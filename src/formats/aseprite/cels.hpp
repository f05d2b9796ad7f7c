// The pixels of cels. Callers count them against the limit first.
#pragma once

#include <optional>
#include <span>

#include "formats/aseprite/document.hpp"

namespace hitspark::formats::aseprite {

class CelReader {
 public:
  CelReader(const Document& document, Context& context) : document_(document), context_(context) {}

  /// As large as the cel's rectangle. Not for tilemaps.
  Result<Picture> pixels(const Cel& cel);

  /// This part of the canvas, with the cels laid over one another in the normal blend mode.
  Result<Picture> composite(std::span<const Cel* const> cels, Rect part);

 private:
  Result<Picture> cut_from_sheet(const Cel& cel);
  Result<Picture> unpack(const Cel& cel);
  void convert_row(const std::uint8_t* stored, const Cel& cel, std::uint8_t* rgba) const;

  const Document& document_;
  Context& context_;
  std::optional<Result<Picture>> sheet_;
};

}  // namespace hitspark::formats::aseprite
