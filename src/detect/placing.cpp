#include "detect/placing.hpp"

#include <algorithm>
#include <cstdlib>

namespace hitspark::detect {
namespace {

std::int32_t largest(const Kernels& kernels, const Side& side, const NumberColumn& numbers,
                     Fixed limit, Chunk& chunk) {
  if (!given(numbers)) return 0;
  const std::size_t step = loads_in_place(side, numbers) ? side.count : chunk_size;
  std::int32_t most = 0;
  for (std::size_t first = 0; first < side.count; first += step) {
    const std::size_t count = std::min(step, side.count - first);
    const std::int32_t* values = load(kernels, side, numbers, first, count, chunk.scratch[0]);
    most = std::max(most, kernels.largest(values, count, limit.raw()));
  }
  return most;
}

// How far any zone can reach on x or y, however it is stretched, scaled and turned.
std::int32_t reshaped_radius(const Kernels& kernels, const Side& side, Chunk& chunk) {
  const Crowd& crowd = *side.crowd;
  const Rect& own = side.table->reach.rect;
  std::int64_t radius = std::max({-own.left, -own.top, own.right, own.bottom});
  radius += largest(kernels, side, crowd.length, geometry::max_number, chunk) + Fixed::one;
  const std::int32_t scale = largest(kernels, side, crowd.scale, geometry::max_number, chunk);
  radius =
      std::min<std::int64_t>(radius * std::max(scale, Fixed::one) / Fixed::one, max_reach.raw());
  // A corner turns out to the square root of 2; the pixel covers rounding.
  return static_cast<std::int32_t>(radius * 3 / 2 + Fixed::one);
}

}  // namespace

void PlacedRects::reset(const Side& side, Plane plane) {
  side_ = side;
  plane_ = plane;
  rects_.clear();
  ids_.clear();
  implied_ids_ = side.plain && side.table->uniform && plane == Plane::xy;
  if (implied_ids_) only_zone_ = side.table->zones[0].index;
}

void PlacedRects::add(const Kernels& kernels, std::size_t first, std::size_t count, Chunk& chunk) {
  if (rects_.empty()) first_ = first;
  if (first != first_ + rects_.size()) spell_out_ids();
  rects_.room_for(count);
  for (const std::size_t end = first + count; first < end; first += chunk_size) {
    const std::size_t members = std::min(chunk_size, end - first);
    if (implied_ids_) {
      chunk.load(kernels, side_, first, members);
      if (chunk.all_posed) {
        kernels.place(chunk.at, chunk.poses,
                      {&side_.table->zones[0].extent.rect, sizeof(PosedZone)}, rects_.end());
        rects_.end_at(rects_.end() + members);
        continue;
      }
      spell_out_ids();
    }
    Rect* rect = rects_.room_for(members * side_.table->most_zones);
    ZoneId* id = ids_.room_for(members * side_.table->most_zones);
    for_each_extent(kernels, side_, first, members, chunk,
                    [&, plane = plane_](ZoneId zone, const Extent& extent) {
                      *rect++ = projected(extent, plane);
                      *id++ = zone;
                    });
    rects_.end_at(rect);
    ids_.end_at(id);
  }
}

void PlacedRects::spell_out_ids() {
  if (!implied_ids_) return;
  ZoneId* ids = ids_.resize(rects_.size());
  for (std::size_t i = 0; i < rects_.size(); ++i)
    ids[i] = ZoneId::of(side_.member(first_ + i), only_zone_);
  implied_ids_ = false;
}

Extent reach_of(const Kernels& kernels, const Side& side, Chunk& chunk) {
  Extent reach = side.table->reach;
  if (side.plain) return reach;
  const Crowd& crowd = *side.crowd;
  if (is_reshaped(crowd)) {
    const std::int32_t radius = reshaped_radius(kernels, side, chunk);
    reach.rect = {-radius, -radius, radius, radius};
  }
  const std::int32_t x = largest(kernels, side, crowd.motion_x, max_reach, chunk);
  const std::int32_t y = largest(kernels, side, crowd.motion_y, max_reach, chunk);
  const std::int32_t z = largest(kernels, side, crowd.motion_z, max_reach, chunk);
  return window_onto(reach, {{-x, -y, x, y}, -z, z});
}

}  // namespace hitspark::detect
