#include "detect/grid_search.hpp"

#include <algorithm>

#include "detect/sample.hpp"

namespace hitspark::detect {
namespace {

Sample sample_of(const Kernels& kernels, const Side& side, Chunk& chunk) {
  std::uint32_t members[Sample::most];
  const std::size_t count = std::min(Sample::most, side.count);
  for (std::size_t n = 0; n < count; ++n) members[n] = side.member(Sample::pick(n, side.count));
  Sample sample;
  for_each_extent(kernels, side.only({members, count}), 0, count, chunk,
                  [&sample](ZoneId, const Extent& extent) { sample.add(extent); });
  return sample;
}

SizeGuess guess_sizes(const Kernels& kernels, const Side& side, Size usual, Plane plane,
                      Chunk& chunk) {
  const Size largest = side.plain && plane == Plane::xy
                           ? Size{side.table->widest, side.table->tallest}
                           : size_of(projected(reach_of(kernels, side, chunk), plane));
  return {{std::min(usual.width, largest.width), std::min(usual.height, largest.height)}, largest};
}

}  // namespace

void GridSearch::run(const Kernels& kernels, const Side& attackers, const Side& targets,
                     Chunk& chunk, Buffer<Pair>& pairs) {
  const Sample attack_sample = sample_of(kernels, attackers, chunk);
  const Sample target_sample = sample_of(kernels, targets, chunk);
  const Plane plane = attackers.has_depth() || targets.has_depth()
                          ? best_plane(attack_sample, target_sample)
                          : Plane::xy;
  attacks_.reset(attackers, plane);
  attacks_.add(kernels, 0, attackers.count, chunk);
  if (attacks_.rects().empty()) return;
  const SizeGuess sizes = guess_sizes(
      kernels, attackers, usual_size(attack_sample, target_sample, plane), plane, chunk);
  const SizeGuess query_sizes =
      guess_sizes(kernels, targets, usual_size(target_sample, attack_sample, plane), plane, chunk);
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
