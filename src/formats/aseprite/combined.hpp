// Sheets that hold several sprites, each counting its frames from 0.
#pragma once

#include <vector>

#include "formats/aseprite/sheet.hpp"

namespace hitspark::formats::aseprite {

/// The entries [begin, end).
struct Run {
  int begin = 0;
  int end = 0;
};

/// Cuts the entries wherever their numbers start again.
std::vector<Run> runs_of(const std::vector<Entry>& entries);

/// Finds the sprite of each tag and slice, and renumbers them to count the sheet's entries. A
/// sprite with no tag is given one of its title.
void join_sprites(const std::vector<Entry>& entries, Document& document, Context& context);

}  // namespace hitspark::formats::aseprite
