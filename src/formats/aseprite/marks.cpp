#include "formats/aseprite/marks.hpp"

#include <algorithm>
#include <set>

#include "formats/aseprite/roles.hpp"
#include "formats/common/limits.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// The pivot of its first key; a slice named for the origin may do without, and gives its centre.
std::optional<Point> pivot_of(const Slice& slice) {
  const auto key = std::find_if(slice.keys.begin(), slice.keys.end(),
                                [](const SliceKey& k) { return !k.rect.empty(); });
  if (key == slice.keys.end() || (!key->pivot && !is_origin(slice))) return std::nullopt;
  const Rect rect = key->rect;
  const Pivot pivot = key->pivot.value_or(Pivot{rect.width / 2, rect.height / 2});
  const auto cut = [](int offset) { return std::clamp(offset, -far_away, far_away); };
  return Point{rect.x + cut(pivot.x), rect.y + cut(pivot.y)};
}

}  // namespace

Marks::Marks(const Document& document, std::span<const Sequence> sequences, Context& context)
    : document_(document),
      context_(context),
      uses_(document.frames.size()),
      pivots_(document.frames.size()),
      marks_(document.frames.size()) {
  for (const Sequence& sequence : sequences) {
    for (const int frame : sequence.frames) ++uses_[frame];
  }
  for (std::size_t frame = 0; frame < uses_.size(); ++frame) {
    if (uses_[frame] > 0) used_frames_.push_back(static_cast<int>(frame));
  }
  find_pivots();
}

void Marks::find_pivots() {
  // The pivot of an attack is more likely the point that a weapon turns about.
  const auto rank = [&](const Slice& slice) {
    if (is_origin(slice)) return 0;
    return role_of(slice, context_.options()).value_or(Role::body) == Role::body ? 1 : 2;
  };
  std::set<int> settled;  // Sprites, by their first frame.
  for (const int wanted : {0, 1}) {
    for (const Slice& slice : document_.slices) {
      const std::optional<Point> pivot = pivot_of(slice);
      if (!pivot || slice.begin == slice.end || rank(slice) != wanted ||
          !settled.insert(slice.begin).second)
        continue;
      for (const int frame : used_frames(slice.begin, slice.end)) pivots_[frame] = pivot;
    }
  }
}

std::span<const int> Marks::used_frames(int begin, int end) const {
  const auto first = std::lower_bound(used_frames_.begin(), used_frames_.end(), begin);
  const auto last = std::lower_bound(first, used_frames_.end(), end);
  return std::span(used_frames_).subspan(first - used_frames_.begin(), last - first);
}

image::Anchor Marks::anchor(int frame) const {
  const SpriteFrame& canvas = document_.frames[frame];
  return {context_.options(), pivots_[frame], canvas.width, canvas.height};
}

int Marks::add_marker(const Marker& marker) {
  markers_.push_back(marker);
  return static_cast<int>(markers_.size()) - 1;
}

Status Marks::add(int frame, const Mark& mark, int line) {
  zones_ += uses_[frame];
  if (zones_ > max_model_zones) return too_many(context_, "zones", max_model_zones, line);
  if (marks_[frame].size() == max_zones)
    return too_many(context_, "zones on frame " + std::to_string(frame), max_zones, line);
  marks_[frame].push_back(mark);
  return {};
}

}  // namespace hitspark::formats::aseprite
