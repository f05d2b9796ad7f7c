// The entries of a JSON sheet, and which frames of which sprite they show.
#pragma once

#include <string>
#include <vector>

#include "formats/aseprite/document.hpp"

namespace hitspark::formats::aseprite {

/// One item of `frames`, with what its name tells. The usual name is `title (layer) #tag 3.ase`.
struct Entry {
  std::string title{};
  std::string layer{};
  std::string tag{};
  int number = none;
  bool number_stands_apart = false;  ///< A space comes before it, as in the usual name.
  bool names_sprite_file = false;    ///< It ends in .ase or .aseprite.
  SpriteFrame frame{};
};

/// Tags and keys count the frames of their own sprite, whatever the sheet holds. This returns each
/// entry's index among the document's frames; for a sheet of several sprites, it also renumbers the
/// tags and keys to match. No two entries may show layers of the same frame.
Result<std::vector<int>> number_entries(const std::vector<Entry>& entries, Document& document,
                                        Context& context);

}  // namespace hitspark::formats::aseprite
