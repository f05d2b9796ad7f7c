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
  Rect padded{};  ///< Its place in the sheet, as written.
};

/// Sets each entry's `in_sheet` to its pixels without their padding. Aseprite gives a linked cel
/// the pixels of its original, and sometimes the bounds of its whole frame; those are put right.
void remove_padding(std::vector<Entry>& entries, Context& context);

/// The layer of each entry of a sheet that is split by layer; `none` for a name that the document
/// lacks. Layers of one name are told apart by their order.
std::vector<int> layers_of(const std::vector<Entry>& entries, const Document& document,
                           Context& context);

/// Tags and keys count the frames of their own sprite, whatever the sheet holds. This returns each
/// entry's index among the document's frames; for a sheet of several sprites, it also renumbers the
/// tags and keys to match. No two entries may show layers of the same frame.
Result<std::vector<int>> number_entries(const std::vector<Entry>& entries, Document& document,
                                        Context& context);

}  // namespace hitspark::formats::aseprite
