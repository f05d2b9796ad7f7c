// What a sheet's entries leave unsaid about their pixels and their layers.
#include <algorithm>
#include <array>
#include <map>

#include "formats/aseprite/sheet.hpp"
#include "formats/aseprite/topics.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// Nothing unless it is the same on every side.
std::optional<int> padding_of(const Entry& entry) {
  const int spare = entry.padded.width - entry.frame.on_canvas.width;
  const bool even = spare == entry.padded.height - entry.frame.on_canvas.height && spare % 2 == 0;
  return even && spare >= 0 ? std::optional(spare / 2) : std::nullopt;
}

std::string size_of(Rect rect) {
  return std::to_string(rect.width) + " by " + std::to_string(rect.height);
}

}  // namespace

void remove_padding(std::vector<Entry>& entries, Context& context) {
  std::map<std::array<int, 4>, const Entry*> originals;
  for (Entry& entry : entries) {
    const Rect padded = entry.padded;
    Rect& canvas = entry.frame.on_canvas;
    const Entry*& original = originals[{padded.x, padded.y, padded.width, padded.height}];
    // Equal pixels are stored once wherever they belong, but they have one size.
    if (original != nullptr && size_of(original->frame.on_canvas) != size_of(canvas))
      canvas = original->frame.on_canvas;
    if (padding_of(entry)) {
      original = &entry;
    } else {
      context.report(topics::sizes_disagree, {entry.frame.line},
                     "the sizes of this entry disagree: its \"frame\" is " + size_of(padded) +
                         " px, and its \"spriteSourceSize\" " + size_of(canvas) +
                         "; its pixels may be out of place");
      canvas = {canvas.x, canvas.y, padded.width, padded.height};
    }
    const int padding = *padding_of(entry);
    entry.frame.in_sheet = {padded.x + padding, padded.y + padding, canvas.width, canvas.height};
  }
}

std::vector<int> layers_of(const std::vector<Entry>& entries, const Document& document,
                           Context& context) {
  std::map<std::string_view, std::vector<int>> bearers;
  for (int i = 0; i < std::ssize(document.layers); ++i) {
    if (!document.layers[i].group) bearers[document.layers[i].name].push_back(i);
  }
  // An entry may also be a whole group, merged.
  for (int i = 0; i < std::ssize(document.layers); ++i)
    bearers.try_emplace(document.layers[i].name, 1, i);

  // The entries of each layer's name, title and tag, by their numbers.
  std::map<std::array<std::string_view, 3>, std::map<int, std::vector<std::size_t>>> shown;
  for (std::size_t i = 0; i < entries.size(); ++i)
    shown[{entries[i].layer, entries[i].title, entries[i].tag}][entries[i].number].push_back(i);

  std::vector<int> layers(entries.size(), none);
  for (const auto& [names, frames] : shown) {
    const auto found = bearers.find(names[0]);
    if (found == bearers.end()) continue;
    const std::vector<int>& candidates = found->second;
    // A frame that only some of them paint goes by where it stands: each layer's frames are
    // together.
    std::map<std::size_t, int> in_order;
    for (const auto& [number, places] : frames) {
      for (const std::size_t place : places) in_order[place] = number;
    }
    std::size_t run = 0;
    std::optional<int> previous;
    for (const auto& [place, number] : in_order) {
      run += previous >= number ? 1 : 0;
      previous = number;
      const std::vector<std::size_t>& places = frames.at(number);
      const std::size_t rank =
          std::lower_bound(places.begin(), places.end(), place) - places.begin();
      layers[place] = candidates[std::min(places.size() == candidates.size() ? rank : run,
                                          candidates.size() - 1)];
    }
    if (run + 1 >= candidates.size()) continue;
    context.report(
        topics::unread_zones, {document.layers[candidates[1]].line},
        "several layers are called " + in_quotes(names[0]) +
            ", and the sheet does not show which has each cel; give them different names");
  }
  return layers;
}

}  // namespace hitspark::formats::aseprite
