// Which rectangles of one list overlap which of another.
#pragma once

#include <span>

#include "detect/grid.hpp"

namespace hitspark::detect {

class RectSearch {
 public:
  explicit RectSearch(const Kernels& kernels) : kernels_(kernels) {}

  /// Calls `use(matches)` for one batch after another. The matches come once
  /// each, in no promised order.
  template <typename Use>
  void run(std::span<const Rect> rects, std::span<const Rect> queries, Use use) {
    if (rects.empty() || queries.empty()) return;
    const bool indexed = prepare(rects, queries);
    const std::size_t step = indexed ? batch_size : 16 * batch_size;
    for (std::size_t first = 0; first < queries.size(); first += step) {
      search(indexed, rects, queries.subspan(first, std::min(step, queries.size() - first)));
      for (Match& match : matches_) match.query += static_cast<std::uint32_t>(first);
      use(std::span(matches_.begin(), matches_.end()));
    }
  }

  /// The same for the rectangles of one list among themselves. In each match, `rect < query`.
  template <typename Use>
  void run_within(std::span<const Rect> rects, Use use) {
    run(rects, rects, [&](std::span<Match> matches) {
      std::size_t kept = 0;
      for (const Match match : matches) {
        matches[kept] = match;
        kept += match.rect < match.query ? 1 : 0;
      }
      use(matches.first(kept));
    });
  }

 private:
  /// Builds the grid if it will pay, and returns whether it did.
  bool prepare(std::span<const Rect> rects, std::span<const Rect> queries);
  void search(bool indexed, std::span<const Rect> rects, std::span<const Rect> queries);

  const Kernels& kernels_;
  Grid grid_;
  Buffer<Match> matches_;
};

}  // namespace hitspark::detect
