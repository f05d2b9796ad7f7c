#include "formats/aseprite/combined.hpp"

#include <algorithm>
#include <map>

#include "formats/aseprite/topics.hpp"
#include "formats/common/limits.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// Finds a run by a name that its entries bear.
class Owners {
 public:
  Owners(const std::vector<Entry>& entries, const std::vector<Run>& runs) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      for (int i = runs[run].begin; i < runs[run].end; ++i) {
        for (const std::string* name : {&entries[i].title, &entries[i].tag}) {
          if (name->empty()) continue;
          std::vector<int>& bearers = bearers_[*name];
          if (bearers.empty() || bearers.back() != static_cast<int>(run))
            bearers.push_back(static_cast<int>(run));
        }
      }
    }
  }

  /// The only run of this name, or of the longest start of it: `knight` for `knight-hurtbox`.
  [[nodiscard]] int of(std::string_view name) const {
    name = name.substr(0, max_name_bytes);
    for (;;) {
      if (const auto found = bearers_.find(name); found != bearers_.end()) {
        return found->second.size() == 1 ? found->second.front() : none;
      }
      const std::size_t cut = name.find_last_of(" _-./:");
      if (cut == std::string_view::npos) return none;
      name = name.substr(0, cut);
    }
  }

  /// The same for tags, which are listed in the order of the entries that mention them.
  int of_next_tag(std::string_view name) {
    const auto found = bearers_.find(name);
    if (found == bearers_.end()) return of(name);
    return found->second[std::min(tags_seen_[found->first]++, found->second.size() - 1)];
  }

 private:
  std::map<std::string_view, std::vector<int>> bearers_;
  std::map<std::string_view, std::size_t> tags_seen_;
};

/// Tags are listed sprite by sprite, so each return to frame 0 begins the next. Empty if that does
/// not come to the number of sprites.
std::vector<int> owners_by_order(const std::vector<Tag>& tags, std::size_t sprites) {
  std::vector<int> owners;
  int sprite = none;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    if (i == 0 || tags[i].from == 0 || tags[i].from < tags[i - 1].from) ++sprite;
    owners.push_back(sprite);
  }
  return sprite + 1 == static_cast<int>(sprites) ? owners : std::vector<int>{};
}

}  // namespace

std::vector<Run> runs_of(const std::vector<Entry>& entries) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Entry& entry = entries[i];
    const bool retitled = i > 0 && entry.names_sprite_file && entry.title != entries[i - 1].title;
    const bool restarts = i == 0 || (entry.number != none && entry.number <= entries[i - 1].number);
    if (retitled || restarts) runs.push_back({static_cast<int>(i), static_cast<int>(i)});
    ++runs.back().end;
  }
  return runs;
}

void join_sprites(const std::vector<Entry>& entries, Document& document, Context& context) {
  const std::vector<Run> runs = runs_of(entries);
  Owners owners(entries, runs);
  const std::vector<int> by_order = owners_by_order(document.tags, runs.size());
  std::vector<int> shifts(runs.size(), none);  // What each run's first entry is in its own sprite.
  std::vector<Tag> tags;
  for (std::size_t i = 0; i < document.tags.size(); ++i) {
    Tag tag = document.tags[i];
    const int owner = by_order.empty() ? owners.of_next_tag(tag.name) : by_order[i];
    const Run run = owner == none ? Run{} : runs[owner];
    const int shift = tag.length() == run.end - run.begin ? tag.from : 0;
    if (tag.to - shift >= run.end - run.begin) {
      context.report(topics::stray_tag, {tag.line},
                     "the sheet holds several sprites, and does not say which has tag " +
                         in_quotes(tag.name) + "; left out");
      continue;
    }
    shifts[owner] = shift;
    tag.from += run.begin - shift;
    tag.to += run.begin - shift;
    const Entry& first = entries[tag.from];
    if (!tag.name.starts_with(first.title)) tag.name = first.title + "/" + tag.name;
    tags.push_back(std::move(tag));
  }
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (shifts[run] != none) continue;
    const Entry& first = entries[runs[run].begin];
    tags.push_back({.name = first.title,
                    .from = runs[run].begin,
                    .to = runs[run].end - 1,
                    .line = first.frame.line});
    shifts[run] = 0;
  }
  document.tags = std::move(tags);

  for (Slice& slice : document.slices) {
    const int owner = owners.of(slice.name);
    slice.begin = owner == none ? 0 : runs[owner].begin;
    slice.end = owner == none ? 0 : runs[owner].end;
    for (SliceKey& key : slice.keys) key.frame += owner == none ? 0 : slice.begin - shifts[owner];
  }
}

}  // namespace hitspark::formats::aseprite
