#include "formats/aseprite/document.hpp"

#include <algorithm>

#include "formats/aseprite/topics.hpp"

namespace hitspark::formats::aseprite {

Rect rect_from(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) return {};
  const auto cut = [](std::int64_t value, int high) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -far_away, high));
  };
  const int left = cut(x, far_away - 1);
  const int top = cut(y, far_away - 1);
  return {left, top, std::max(1, cut(x + width, far_away) - left),
          std::max(1, cut(y + height, far_away) - top)};
}

void tidy_keys(Slice& slice, Context& context) {
  std::vector<SliceKey>& keys = slice.keys;
  const std::size_t corrupt = std::erase_if(
      keys, [](const SliceKey& key) { return key.frame < 0 || key.frame >= max_frames; });
  if (corrupt > 0) {
    context.report(topics::stray_key, {slice.line},
                   "slice " + in_quotes(slice.name) + " has " + counted(corrupt, "key") +
                       " with an impossible frame number; ignored");
  }
  std::reverse(keys.begin(), keys.end());
  std::stable_sort(keys.begin(), keys.end(),
                   [](const SliceKey& a, const SliceKey& b) { return a.frame < b.frame; });
  keys.erase(std::unique(keys.begin(), keys.end(),
                         [](const SliceKey& a, const SliceKey& b) { return a.frame == b.frame; }),
             keys.end());
}

Error too_many(const Context& context, const std::string& what, std::int64_t limit, int line) {
  return context.error({line},
                       "there are more " + what + " than the limit of " + std::to_string(limit),
                       ErrorCode::out_of_range);
}

}  // namespace hitspark::formats::aseprite
