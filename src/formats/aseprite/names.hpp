// What the names of a sheet's entries tell. They come from a template that the user chose.
#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "formats/aseprite/sheet.hpp"

namespace hitspark::formats::aseprite {

/// What the sheet's `meta` lists, which tells where a name's parts end.
struct KnownNames {
  std::set<std::string_view> layers{};
  std::map<std::string_view, int> tag_lengths{};
};

/// Reads one name as the usual template would have made it. The entry has no frame yet.
Entry entry_named(std::string_view name, const KnownNames& known, const Entry* previous);

/// Undoes the work of a tool that has sorted or shuffled the entries, and put frame 10 before 2.
void restore_order(std::vector<Entry>& entries, bool names_are_sorted);

/// Other templates leave a tag in each title, or the title's last digits in each number. Only all
/// the names together, and the sprite's tags, can show that.
void reread_names(std::vector<Entry>& entries, const Document& document, Context& context);

/// The last frame that the sprite is known to have.
int last_mentioned_frame(const Document& document);

}  // namespace hitspark::formats::aseprite
