#include "detect/grid_search.hpp"

#include <algorithm>

namespace hitspark::detect {
namespace {

// A few zones from all through a side, to shape the grid by.
class Sample {
 public:
  Sample(const Side& side, Chunk& chunk, const Kernels& kernels) {
    std::uint32_t members[most];
    const std::size_t count = std::min(most, side.count);
    // The added n keeps the picks off any round-numbered pattern in the crowd.
    for (std::size_t n = 0; n < count; ++n) {
      members[n] = side.member((n * (side.count / count) + n * n) % side.count);
    }
    for_each_extent(kernels, side.only({members, count}), 0, count, chunk,
                    [this](ZoneId, const Extent& extent) { extents_[seen_++ % most] = extent; });
  }

  [[nodiscard]] std::span<const Extent> extents() const {
    return {extents_, std::min(seen_, most)};
  }

  /// A little over the largest on each axis, leaving out one or two that dwarf the rest.
  [[nodiscard]] Size usual(Plane plane) const {
    std::int32_t widths[3] = {};
    std::int32_t heights[3] = {};
    for (const Extent& extent : extents()) {
      Size size = size_of(extent, plane);
      for (int rank = 0; rank < 3; ++rank) {
        if (size.width > widths[rank]) std::swap(size.width, widths[rank]);
        if (size.height > heights[rank]) std::swap(size.height, heights[rank]);
      }
    }
    const auto ordinary = [&](const std::int32_t(&lengths)[3]) {
      std::size_t rank = 0;
      while (extents().size() == most && lengths[rank] / 3 > lengths[2]) ++rank;
      return lengths[rank] + lengths[rank] / 8;
    };
    return {ordinary(widths), ordinary(heights)};
  }

  static Size size_of(const Extent& extent, Plane plane) {
    const Rect rect = projected(extent, plane);
    return {rect.right - rect.left, rect.bottom - rect.top};
  }

 private:
  static constexpr std::size_t most = 16;
  Extent extents_[most];
  std::size_t seen_ = 0;
};

// Leaves out the axis that tells the fewest zones apart. In a belt-scroller that is y.
Plane best_plane(const Sample& attackers, const Sample& targets) {
  int x = 0;
  int y = 0;
  int z = 0;
  for (const Extent& a : attackers.extents()) {
    for (const Extent& b : targets.extents()) {
      x += a.rect.left <= b.rect.right && b.rect.left <= a.rect.right ? 1 : 0;
      y += a.rect.top <= b.rect.bottom && b.rect.top <= a.rect.bottom ? 1 : 0;
      z += a.back <= b.front && b.back <= a.front ? 1 : 0;
    }
  }
  if (z >= x && z >= y) return Plane::xy;
  return y >= x ? Plane::xz : Plane::zy;
}

SizeGuess guess_sizes(const Kernels& kernels, const Side& side, const Sample& sample, Plane plane,
                      Chunk& chunk) {
  const Size largest = side.plain && plane == Plane::xy
                           ? Size{side.table->widest, side.table->tallest}
                           : Sample::size_of(reach_of(kernels, side, chunk), plane);
  const Size usual = sample.usual(plane);
  return {{std::min(usual.width, largest.width), std::min(usual.height, largest.height)}, largest};
}

}  // namespace

void GridSearch::run(const Kernels& kernels, const Side& attackers, const Side& targets,
                     Chunk& chunk, Buffer<Pair>& pairs) {
  const Sample attack_sample(attackers, chunk, kernels);
  const Sample target_sample(targets, chunk, kernels);
  const Plane plane = attackers.has_depth() || targets.has_depth()
                          ? best_plane(attack_sample, target_sample)
                          : Plane::xy;
  attacks_.reset(attackers, plane);
  attacks_.add(kernels, 0, attackers.count, chunk);
  if (attacks_.rects().empty()) return;
  const SizeGuess sizes = guess_sizes(kernels, attackers, attack_sample, plane, chunk);
  const SizeGuess query_sizes = guess_sizes(kernels, targets, target_sample, plane, chunk);
  grid_.build(kernels, attacks_.rects(), sizes, query_sizes);
  find_matches(kernels, targets, plane, chunk);
  write_in_order(kernels, pairs);
}

void GridSearch::find_matches(const Kernels& kernels, const Side& targets, Plane plane,
                              Chunk& chunk) {
  matches_.clear();
  for (std::size_t first = 0; first < targets.count; first += chunk_size) {
    queries_.reset(targets, plane);
    queries_.add(kernels, first, std::min(chunk_size, targets.count - first), chunk);
    const std::span<const Rect> rects = queries_.rects();
    for (std::size_t batch = 0; batch < rects.size(); batch += batch_size) {
      const std::size_t earlier = matches_.size();
      grid_.search(kernels, rects.subspan(batch, std::min(batch_size, rects.size() - batch)),
                   matches_);
      queries_.with_ids([&](auto id_of) {
        for (Match& match : std::span(matches_.begin() + earlier, matches_.end())) {
          match.query = id_of(batch + match.query).bits;
        }
      });
    }
  }
}

void GridSearch::write_in_order(const Kernels& kernels, Buffer<Pair>& pairs) {
  if (matches_.empty()) return;
  const std::span<std::uint32_t> cursors(grid_.recycle(), attacks_.rects().size());
  std::fill(cursors.begin(), cursors.end(), 0);
  for (const Match& match : matches_) ++cursors[match.rect];
  kernels.sum_before(cursors);

  Pair* out = pairs.resize(matches_.size());
  attacks_.with_ids([&](auto id_of) {
    const auto write = [&](Match match) {
      const ZoneId attack = id_of(match.rect);
      const ZoneId target{match.query};
      out[cursors[match.rect]++] = {attack.member(), target.member(), attack.zone(), target.zone()};
    };
    // While the places are scattered over more memory than the cache holds, they are fetched ahead.
    constexpr std::ptrdiff_t fits_in_cache = 16384;
    const Match* match = matches_.begin();
    const Match* end = matches_.end();
    if (end - match > fits_in_cache) {
      for (constexpr std::ptrdiff_t ahead = 16; match + ahead != end; ++match) {
        base::prefetch(out + cursors[match[ahead].rect]);
        write(*match);
      }
    }
    std::for_each(match, end, write);
  });
}

}  // namespace hitspark::detect
