#include "formats/aseprite/names.hpp"

#include <algorithm>
#include <map>

#include "formats/aseprite/topics.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"

namespace hitspark::formats::aseprite {
namespace {

constexpr std::string_view separators = " _-./";

/// Cuts `title` at the last `mark`, and returns what followed it.
std::string cut_after(std::string_view& title, std::string_view mark) {
  const std::size_t at = title.rfind(mark);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = title.substr(at + mark.size());
  title = trimmed(title.substr(0, at));
  return std::string(rest);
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

Entry entry_named(std::string_view name) {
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
  if (digits_at < name.size() && leading_integer(name.substr(digits_at)) < max_frames) {
    entry.number = leading_integer(name.substr(digits_at));
    name = name.substr(0, digits_at);
    entry.number_stands_apart = name.ends_with(' ');
    name = name.substr(0, name.find_last_not_of(separators) + 1);
  }
  entry.tag = cut_after(name, "#");
  if (name.ends_with(')') && name.find('(') != std::string_view::npos) {
    name.remove_suffix(1);
    entry.layer = cut_after(name, "(");
  }
  entry.title = name;
  return entry;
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
