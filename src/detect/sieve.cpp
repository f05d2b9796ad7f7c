#include "detect/sieve.hpp"

#include <algorithm>
#include <bit>

namespace hitspark::detect {
namespace {

// A window a few units wide is tight, and yet a small part of the 256 after which bytes repeat.
int shift_for(std::span<const Rect> rects, const Rect& reach) {
  std::uint64_t sides = 0;
  for (const Rect& rect : rects) sides += rect.right - rect.left + rect.bottom - rect.top;
  const std::uint64_t mean_side =
      (sides / rects.size() + (reach.right - reach.left + reach.bottom - reach.top)) / 2;
  return std::clamp(64 - std::countl_zero(mean_side) - 3, 8, 16);
}

ByteWindow in_bytes(const Rect& window, int shift) {
  const auto first = [shift](std::int32_t low) { return static_cast<std::uint8_t>(low >> shift); };
  const auto span = [shift](std::int32_t low, std::int32_t high) {
    return static_cast<std::uint8_t>(std::min((high >> shift) - (low >> shift), 255));
  };
  return {first(window.left), span(window.left, window.right), first(window.top),
          span(window.top, window.bottom)};
}

}  // namespace

Side Sieve::thin_out(const Kernels& kernels, const Side& many, const Side& few, Chunk& chunk) {
  few_.reset(few, Plane::xy);
  few_.add(kernels, 0, few.count, chunk);
  return thin_out(kernels, many, few_.rects(), Plane::xy, chunk);
}

Side Sieve::thin_out(const Kernels& kernels, const Side& many, std::span<const Rect> rects,
                     Plane plane, Chunk& chunk) {
  if (rects.size() > most_byte_windows) return many;
  if (rects.empty()) return many.only({});

  const Extent reach{projected(reach_of(kernels, many, chunk), plane)};
  const int shift = shift_for(rects, reach.rect);
  windows_.clear();
  for (const Rect& rect : rects) {
    windows_.push_back(in_bytes(window_onto({rect}, reach).rect, shift));
  }

  const Crowd& crowd = *many.crowd;
  const Crowd flat{crowd.count, plane == Plane::zy ? crowd.z : crowd.x,
                   plane == Plane::xz ? crowd.z : crowd.y};
  Side positions = many;
  positions.crowd = &flat;
  const std::size_t step = positions_load_in_place(positions) ? 16 * chunk_size : chunk_size;
  kept_.clear();
  for (std::size_t first = 0; first < many.count; first += step) {
    const std::size_t count = std::min(step, many.count - first);
    const Positions at =
        load_xy(kernels, positions, first, count, chunk.scratch[0], chunk.scratch[1]);
    kept_.end_at(kernels.sieve(windows_.view(), shift, at, static_cast<std::uint32_t>(first),
                               kept_.room_for(count)));
  }
  for (std::uint32_t& kept : kept_) kept = many.member(kept);
  return many.only(kept_.view());
}

}  // namespace hitspark::detect
