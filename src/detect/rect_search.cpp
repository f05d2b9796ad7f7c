#include "detect/rect_search.hpp"

#include "detect/sample.hpp"

namespace hitspark::detect {
namespace {

Sample sample_of(std::span<const Rect> rects) {
  Sample sample;
  for (std::size_t n = 0; n < std::min(Sample::most, rects.size()); ++n) {
    sample.add({rects[Sample::pick(n, rects.size())]});
  }
  return sample;
}

SizeGuess sizes_of(const Kernels& kernels, std::span<const Rect> rects, Size usual) {
  const Size largest = kernels.largest_size(rects);
  return {{std::min(usual.width, largest.width), std::min(usual.height, largest.height)}, largest};
}

}  // namespace

bool RectSearch::prepare(std::span<const Rect> rects, std::span<const Rect> queries) {
  const std::uint64_t tests = std::uint64_t{rects.size()} * queries.size();
  if (tests <= 20 * (rects.size() + queries.size()) + 8000) return false;
  const Sample indexed = sample_of(rects);
  const Sample asking = sample_of(queries);
  grid_.build(kernels_, rects, sizes_of(kernels_, rects, usual_size(indexed, asking, Plane::xy)),
              sizes_of(kernels_, queries, usual_size(asking, indexed, Plane::xy)));
  return true;
}

void RectSearch::search(bool indexed, std::span<const Rect> rects, std::span<const Rect> queries) {
  matches_.clear();
  if (indexed) return grid_.search(kernels_, queries, matches_);
  if (queries.size() <= rects.size()) return kernels_.scan(rects, queries, matches_);
  // The longer list goes in the vectors.
  kernels_.scan(queries, rects, matches_);
  for (Match& match : matches_) std::swap(match.rect, match.query);
}

}  // namespace hitspark::detect
