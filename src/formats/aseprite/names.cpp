#include "formats/aseprite/names.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "formats/aseprite/topics.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"

namespace hitspark::formats::aseprite {
namespace {

constexpr std::string_view separators = " _-./";

/// Cuts `title` at a mark, if there is one, and returns what followed it.
std::string cut_at(std::string_view& title, std::size_t mark) {
  if (mark == std::string_view::npos) return {};
  const std::string_view rest = title.substr(mark + 1);
  title = trimmed(title.substr(0, mark));
  return std::string(rest);
}

/// Where the last `(layer)` of the name opens; `npos` if it does not end in one. A layer's own name
/// may have brackets, paired or not.
std::size_t layer_start(std::string_view name, const KnownNames& known) {
  if (!name.ends_with(')')) return std::string_view::npos;
  for (std::size_t at = name.find('('); at != std::string_view::npos; at = name.find('(', at + 1)) {
    if (known.layers.count(name.substr(at + 1, name.size() - at - 2)) != 0) return at;
  }
  int depth = 0;
  for (std::size_t at = name.size(); at-- > 0;) {
    depth += name[at] == ')' ? 1 : name[at] == '(' ? -1 : 0;
    if (depth == 0) return at;
  }
  return name.rfind('(');
}

/// Where the `#` is, if the name ends in a tag that the sprite has.
std::size_t known_tag_start(std::string_view name, const KnownNames& known) {
  std::size_t at = name.find('#');
  while (at != std::string_view::npos && known.tag_lengths.count(name.substr(at + 1)) == 0)
    at = name.find('#', at + 1);
  return at;
}

/// A tag of one frame gets no number, so the 1 of `hero #attack1` is the tag's, unless it counts on
/// from `hero #attack0`.
bool ends_in_lone_tag(std::string_view name, std::size_t digits_at, const KnownNames& known,
                      const Entry* previous) {
  const std::size_t at = known_tag_start(name, known);
  if (at == std::string_view::npos || known.tag_lengths.find(name.substr(at + 1))->second != 1)
    return false;
  const std::string_view stem = trimmed(name.substr(at + 1, digits_at - at - 1));
  const auto shorter = known.tag_lengths.find(stem);
  const int number = leading_integer(name.substr(digits_at));
  return previous == nullptr || shorter == known.tag_lengths.end() || previous->tag != stem ||
         previous->number + 1 != number || number >= shorter->second;
}

std::string_view without_separators(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  return text.substr(0, text.find_last_not_of(separators) + 1);
}

/// What is left of the text if it starts or ends with the part.
std::optional<std::string_view> beside(std::string_view text, std::string_view part) {
  if (text.starts_with(part)) return without_separators(text.substr(part.size()));
  if (text.ends_with(part)) return without_separators(text.substr(0, text.size() - part.size()));
  return std::nullopt;
}

bool numbers_rise(const std::vector<Entry>& entries) {
  const auto falls = [](const Entry& a, const Entry& b) { return b.number <= a.number; };
  return entries.front().number != none &&
         std::adjacent_find(entries.begin(), entries.end(), falls) == entries.end();
}

/// Makes `hero-idle` into `hero #idle`, if every entry is of this sprite and one of its tags.
bool part_tags_from(const std::string& title, std::vector<Entry>& entries,
                    const Document& document) {
  std::map<std::string_view, const Tag*> tag_named;
  for (const Tag& tag : document.tags) tag_named.emplace(tag.name, &tag);
  std::vector<std::string> tags;
  bool in_place = true;
  bool untagged = false;
  for (const Entry& entry : entries) {
    const std::optional<std::string_view> name = beside(entry.title, title);
    if (!name || !entry.tag.empty()) return false;
    const auto position = static_cast<int>(tags.size());
    tags.emplace_back(*name);
    untagged |= name->empty();
    if (name->empty()) continue;
    const auto found = tag_named.find(*name);
    if (found == tag_named.end()) return false;
    in_place &= position >= found->second->from && position <= found->second->to;
  }
  // Frames outside the tags are exported only with the whole sprite.
  if (untagged && !in_place) return false;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    entries[i].title = title;
    entries[i].tag = std::move(tags[i]);
  }
  return true;
}

void part_tags_from_titles(std::vector<Entry>& entries, const Document& document) {
  // Files called `hero-idle` and `hero-run` give such names too, and each counts from 0.
  const auto starts_sprite = [](const Tag& tag) { return tag.from == 0; };
  if (std::count_if(document.tags.begin(), document.tags.end(), starts_sprite) > 1 &&
      !numbers_rise(entries)) {
    return;
  }
  const std::string first = entries.front().title;
  std::string_view title = first;
  for (const Tag& tag : document.tags) {
    const std::optional<std::string_view> rest = beside(first, tag.name);
    if (rest && rest->size() < title.size()) title = *rest;
  }
  if (title.empty() || part_tags_from(std::string(title), entries, document)) return;
  part_tags_from(first, entries, document);
}

/// `hero20` to `hero25` are frames 0 to 5 of `hero2`, if that is where its tags and keys lie.
void part_digits_from_numbers(std::vector<Entry>& entries, const Document& document,
                              Context& context) {
  const Entry& first = entries.front();
  const int stated = first.number;
  const int last = last_mentioned_frame(document);
  if (entries.size() < 2 || first.number_stands_apart || !numbers_rise(entries) ||
      (document.tags.empty() && last == 0) ||
      last >= std::max(stated, static_cast<int>(entries.size()))) {
    return;
  }
  std::string shared = std::to_string(stated);
  shared.pop_back();
  for (const Entry& entry : entries) {
    if (entry.title != first.title || entry.tag != first.tag) return;
    while (!std::to_string(entry.number).starts_with(shared)) shared.pop_back();
  }
  const auto own = [&](int number) {
    return leading_integer(std::to_string(number).substr(shared.size()));
  };
  if (shared.empty() || own(stated) > std::max(last, 1)) return;
  for (Entry& entry : entries) entry.number = own(entry.number);
  context.report(
      topics::partial_sheet, {first.frame.line},
      "the " + shared +
          " that starts each number is read as part of the title; if the sheet starts on frame " +
          std::to_string(stated) + ", say so with --first-frame");
}

}  // namespace

Entry entry_named(std::string_view name, const KnownNames& known, const Entry* previous) {
  Entry entry;
  if (name.size() > max_name_bytes) return entry;
  for (const std::string_view extension : {".aseprite", ".ase", ".png", ".gif"}) {
    if (name.size() < extension.size() ||
        !same_word(name.substr(name.size() - extension.size()), extension))
      continue;
    name.remove_suffix(extension.size());
    entry.names_sprite_file = extension[1] == 'a';
    break;
  }
  const std::size_t digits_at = name.find_last_not_of("0123456789") + 1;
  if (digits_at < name.size() && leading_integer(name.substr(digits_at)) < max_frames &&
      !ends_in_lone_tag(name, digits_at, known, previous)) {
    entry.number = leading_integer(name.substr(digits_at));
    name = name.substr(0, digits_at);
    entry.number_stands_apart = name.ends_with(' ');
    name = name.substr(0, name.find_last_not_of(separators) + 1);
  }
  std::size_t tag_at = known_tag_start(name, known);
  if (tag_at == std::string_view::npos) {
    // A `#` inside the last brackets is the layer's, unless they follow a tag.
    tag_at = name.rfind('#');
    if (tag_at > layer_start(name, known)) tag_at = std::string_view::npos;
  }
  entry.tag = cut_at(name, tag_at);
  entry.layer = cut_at(name, layer_start(name, known));
  if (!entry.layer.empty()) entry.layer.pop_back();
  entry.title = name;
  return entry;
}

void restore_order(std::vector<Entry>& entries, bool names_are_sorted) {
  // Where numbers run on from tag to tag, they order the whole sprite. Otherwise they order a tag.
  for (const bool by_tag : {false, true}) {
    std::map<std::array<std::string, 3>, std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Entry& entry = entries[i];
      // With no space before it, a number may start with the last digits of another title.
      if (entry.number != none && (entry.number_stands_apart || names_are_sorted))
        groups[{entry.title, entry.layer, by_tag ? entry.tag : ""}].push_back(i);
    }
    for (const auto& [names, places] : groups) {
      std::map<int, Entry> by_number;
      for (const std::size_t place : places)
        by_number.emplace(entries[place].number, entries[place]);
      const bool has_gaps =
          by_number.rbegin()->first - by_number.begin()->first >= std::ssize(places);
      if (by_number.size() < places.size() || (has_gaps && !names_are_sorted)) continue;
      auto place = places.begin();
      for (auto& [number, entry] : by_number) entries[*place++] = std::move(entry);
    }
  }
}

void reread_names(std::vector<Entry>& entries, const Document& document, Context& context) {
  part_tags_from_titles(entries, document);
  part_digits_from_numbers(entries, document, context);
}

int last_mentioned_frame(const Document& document) {
  int last = 0;
  for (const Tag& tag : document.tags) last = std::max(last, tag.to);
  // Keys are often left behind past a sprite's end, and tags are not.
  if (!document.tags.empty()) return last;
  for (const Slice& slice : document.slices) {
    if (!slice.keys.empty()) last = std::max(last, slice.keys.back().frame);
  }
  return last;
}

}  // namespace hitspark::formats::aseprite
