#include "formats/aseprite/playback.hpp"

#include <algorithm>
#include <span>

#include "formats/aseprite/topics.hpp"
#include "formats/image/reader.hpp"

namespace hitspark::formats::aseprite {
namespace {

bool bounces(const Tag& tag, std::int64_t length) {
  return length > 1 &&
         (tag.direction == Direction::pingpong || tag.direction == Direction::pingpong_reverse);
}

/// A bounce does not show the frame at which it turns twice, and a loop of them is one round trip.
std::int64_t steps_of(const Tag& tag, std::int64_t length) {
  if (!bounces(tag, length)) return length * std::max(tag.repeat, 1);
  return tag.repeat == 0 ? 2 * (length - 1) : tag.repeat * (length - 1) + 1;
}

std::vector<int> play(const Tag& tag, std::span<const int> frames) {
  const auto length = static_cast<std::int64_t>(frames.size());
  const bool backward =
      tag.direction == Direction::reverse || tag.direction == Direction::pingpong_reverse;
  const std::int64_t period = bounces(tag, length) ? 2 * (length - 1) : length;
  std::vector<int> played;
  for (std::int64_t step = 0; step < steps_of(tag, length); ++step) {
    const std::int64_t phase = step % period;
    const std::int64_t index = phase < length ? phase : period - phase;
    played.push_back(frames[static_cast<std::size_t>(backward ? length - 1 - index : index)]);
  }
  return played;
}

}  // namespace

Result<std::vector<Sequence>> sequences_of(const Document& document, Context& context) {
  std::vector<int> present;
  for (std::size_t frame = 0; frame < document.frames.size(); ++frame) {
    if (document.frames[frame].present) present.push_back(static_cast<int>(frame));
  }
  std::vector<Sequence> sequences;
  UniqueNames names;
  std::int64_t total = 0;
  for (const Tag& tag : document.tags) {
    const auto begin = std::lower_bound(present.begin(), present.end(), tag.from);
    const auto length = std::upper_bound(begin, present.end(), tag.to) - begin;
    // An export of one tag lists the others too.
    if (length == 0 && document.is_sheet) continue;
    if (length == 0 || length != tag.length()) {
      context.report(topics::stray_tag, {tag.line},
                     "tag " + in_quotes(tag.name) + " runs from frame " + std::to_string(tag.from) +
                         " to " + std::to_string(tag.to) + ", and the file has " +
                         std::to_string(length) + " of those");
    }
    if (length == 0) continue;
    total += steps_of(tag, length);
    if (total > max_frames)
      return too_many(context, "frames in its tags and their repeats", max_frames, tag.line);
    const std::string name = tag.name.empty() ? std::string(image::only_animation) : tag.name;
    sequences.push_back({names.claim(name), &tag,
                         play(tag, {&*begin, static_cast<std::size_t>(length)}), tag.repeat == 0});
    if (sequences.back().name != name) {
      context.report(topics::renamed_tag, {tag.line},
                     "an earlier tag is also called " + in_quotes(name) + "; this one is read as " +
                         in_quotes(sequences.back().name));
    }
  }
  if (sequences.empty() && document.is_sheet && !document.tags.empty()) {
    context.report(topics::stray_tag, {document.tags.front().line},
                   "the sheet is read as frames " + std::to_string(present.front()) + " to " +
                       std::to_string(present.back()) +
                       ", where there is no tag; --first-frame says where it starts");
  }
  if (sequences.empty())
    sequences.push_back({std::string(image::only_animation), nullptr, present});
  return sequences;
}

}  // namespace hitspark::formats::aseprite
