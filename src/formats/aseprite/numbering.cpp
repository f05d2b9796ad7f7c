// Works out which frames a sheet's entries show, when an export has left some out, put them in
// another order, or joined several sprites.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "formats/aseprite/combined.hpp"
#include "formats/aseprite/names.hpp"
#include "formats/aseprite/roles.hpp"
#include "formats/aseprite/sheet.hpp"
#include "formats/aseprite/topics.hpp"

namespace hitspark::formats::aseprite {
namespace {

using Numbers = std::vector<int>;

Numbers counting_from(int first, std::size_t count) {
  Numbers numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

class Numbering {
 public:
  Numbering(const std::vector<Entry>& entries, Document& document, Context& context)
      : entries_(entries),
        count_(static_cast<int>(entries.size())),
        document_(document),
        context_(context),
        last_mentioned_(last_mentioned_frame(document)) {
    for (const Tag& tag : document.tags) tag_named_.emplace(tag.name, &tag);
  }

  Result<Numbers> solve() {
    if (const std::optional<int> first = context_.options().first_frame) {
      if (*first >= 0 && *first <= max_frames - count_) return counting_from(*first, count_);
      return context_.error(
          {}, "the first frame must be from 0 to " + std::to_string(max_frames - count_),
          ErrorCode::out_of_range);
    }
    const std::optional<Numbers> by_tag = from_tag_names();
    if (is_combined(by_tag)) {
      join_sprites(entries_, document_, context_);
      return counting_from(0, count_);
    }
    if (by_tag && !in_place_within_tags()) return *by_tag;
    if (const std::optional<Numbers> stated = from_frame_numbers()) return *stated;
    if (last_mentioned_ < count_) return counting_from(0, count_);
    return document_.tags.empty() ? despite_stray_keys() : as_one_tag();
  }

 private:
  /// The tag that an entry's name mentions, with a `#` or as its whole title.
  [[nodiscard]] const Tag* tag_of(const Entry& entry) const {
    const auto found = tag_named_.find(entry.tag.empty() ? entry.title : entry.tag);
    return found == tag_named_.end() ? nullptr : found->second;
  }

  [[nodiscard]] bool in_place_within_tags() const {
    for (int i = 0; i < count_; ++i) {
      const Tag& tag = *tag_of(entries_[i]);
      if (i < tag.from || i > tag.to) return false;
    }
    return true;
  }

  /// For a sheet split by tag. Its numbers count from the sprite's start, or from the tag's.
  [[nodiscard]] std::optional<Numbers> from_tag_names() const {
    Numbers numbers;
    for (int begin = 0, end = 0; begin < count_; begin = end) {
      const Entry& first = entries_[begin];
      const Tag* tag = tag_of(first);
      if (tag == nullptr) return std::nullopt;
      while (end < count_ && entries_[end].title == first.title && entries_[end].tag == first.tag)
        ++end;
      const bool absolute = first.number >= tag->from && entries_[end - 1].number <= tag->to;
      for (int i = begin; i < end; ++i) {
        int frame = entries_[i].number + (absolute ? 0 : tag->from);
        if (end - begin == tag->length()) frame = tag->from + i - begin;
        if (frame < tag->from || frame > tag->to) return std::nullopt;
        numbers.push_back(frame);
      }
    }
    return numbers;
  }

  [[nodiscard]] bool is_combined(const std::optional<Numbers>& by_tag) const {
    const auto same_title = [&](const Entry& entry) {
      return entry.title == entries_.front().title;
    };
    if (std::all_of(entries_.begin(), entries_.end(), same_title)) return false;
    // Where the titles are tags, one sprite has no two entries for a frame.
    if (by_tag && entries_.front().tag.empty()) {
      return std::set<int>(by_tag->begin(), by_tag->end()).size() < by_tag->size();
    }
    const std::vector<Run> runs = runs_of(entries_);
    const auto holds_all = [&](Run run) { return last_mentioned_ < run.end - run.begin; };
    const bool sprite_files = entries_.front().names_sprite_file;
    return runs.size() > 1 && (sprite_files || std::any_of(runs.begin(), runs.end(), holds_all));
  }

  /// For a sheet whose names show that it starts late, or skips frames.
  [[nodiscard]] std::optional<Numbers> from_frame_numbers() const {
    Numbers numbers;
    for (const Entry& entry : entries_) {
      const bool rises = entry.number > (numbers.empty() ? none : numbers.back());
      if (!rises || entry.title != entries_.front().title) return std::nullopt;
      numbers.push_back(entry.number);
    }
    if (numbers != counting_from(numbers.front(), count_)) return numbers;
    // Some people count from 1, and a lone entry's number may belong to its title.
    const bool doubtful = numbers.front() == 1 || count_ == 1;
    if (numbers.front() == 0 || (doubtful && last_mentioned_ < count_)) return std::nullopt;
    return numbers;
  }

  [[nodiscard]] Error unknown_start(int line, const std::string& evidence) const {
    return context_.error({line}, evidence + ", but the sheet has " + counted(count_, "frame") +
                                      ", so it seems to be part of a sprite; export all of it, or "
                                      "give the number of its first frame (--first-frame)");
  }

  /// A stray key is common. A slice with nothing but stray keys is the sign of a partial export.
  Result<Numbers> despite_stray_keys() const {
    for (const Slice& slice : document_.slices) {
      if (slice.keys.empty() || slice.keys.front().frame < count_ ||
          !role_of(slice, context_.options()))
        continue;
      return unknown_start(slice.line, "slice " + in_quotes(slice.name) + " starts on frame " +
                                           std::to_string(slice.keys.front().frame));
    }
    return counting_from(0, count_);
  }

  /// Exporting one tag lists them all, but perhaps only one has the sheet's length.
  Result<Numbers> as_one_tag() {
    const Tag* match = nullptr;
    std::set<int> starts;
    for (const Tag& tag : document_.tags) {
      if (tag.length() != count_) continue;
      match = &tag;
      starts.insert(tag.from);
    }
    if (starts.size() == 1) {
      context_.report(topics::partial_sheet, {match->line},
                      "the sheet holds only part of its sprite, and is read as tag " +
                          in_quotes(match->name) + ", which has its length");
      return counting_from(match->from, count_);
    }
    const Tag& beyond = *std::find_if(document_.tags.begin(), document_.tags.end(),
                                      [&](const Tag& tag) { return tag.to >= count_; });
    return unknown_start(beyond.line, "tag " + in_quotes(beyond.name) + " ends on frame " +
                                          std::to_string(beyond.to));
  }

  const std::vector<Entry>& entries_;
  int count_;
  Document& document_;
  Context& context_;
  int last_mentioned_;
  std::map<std::string_view, const Tag*> tag_named_;
};

}  // namespace

Result<std::vector<int>> number_entries(const std::vector<Entry>& entries, Document& document,
                                        Context& context) {
  return Numbering(entries, document, context).solve();
}

}  // namespace hitspark::formats::aseprite
