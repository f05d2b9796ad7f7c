// What the names of a sheet's entries tell. They come from a template that the user chose.
#pragma once

#include <string_view>
#include <vector>

#include "formats/aseprite/sheet.hpp"

namespace hitspark::formats::aseprite {

/// Reads one name as the usual template would have made it. The entry has no frame yet.
Entry entry_named(std::string_view name);

/// Other templates leave a tag in each title, or the title's last digits in each number. Only all
/// the names together, and the sprite's tags, can show that.
void reread_names(std::vector<Entry>& entries, const Document& document, Context& context);

/// The last frame that the sprite is known to have.
int last_mentioned_frame(const Document& document);

}  // namespace hitspark::formats::aseprite
