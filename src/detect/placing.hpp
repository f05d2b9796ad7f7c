// Turning members into the bounds of their zones.
#pragma once

#include <cstdint>

#include "base/buffer.hpp"
#include "detect/projection.hpp"
#include "detect/side.hpp"
#include "detect/stance.hpp"

namespace hitspark::detect {

/// Calls `use(id, extent)` for each zone of a member, in order.
template <typename Use>
HITSPARK_INLINE void for_each_extent_of(const Side& side, std::uint32_t member,
                                        const Stance& stance, Use& use) {
  if (stance.pose == no_pose) return;
  for (const PosedZone& zone : side.table->of(stance.pose)) {
    const ZoneId id = ZoneId::of(member, zone.index);
    if (side.plain) {
      use(id, extent_at(zone, stance.position));
    } else if (!stance.reshaped) {
      use(id, model::with_path(extent_at(zone, stance.position), stance.motion));
    } else if (const std::optional<Extent> extent = extent_of(stance, zone)) {
      use(id, *extent);
    }
  }
}

/// The same for members `first` to `first + count`.
template <typename Use>
void for_each_extent_singly(const Side& side, std::size_t first, std::size_t count, Use use) {
  for (std::size_t n = first; n < first + count; ++n) {
    for_each_extent_of(side, side.member(n), stance_of(side, side.member(n)), use);
  }
}

/// The same, reading a column at a time. `count` is at most `chunk_size`.
template <typename Use>
void for_each_extent(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count,
                     Chunk& chunk, Use use) {
  if (!side.plain) {
    Stances stances;
    stances.load(kernels, side, first, count, chunk);
    for (std::size_t i = 0; i < count; ++i)
      for_each_extent_of(side, side.member(first + i), stances[i], use);
    return;
  }
  chunk.load(kernels, side, first, count);
  // Copies, so that the compiler need not read them again after each call of `use`.
  const Side own = side;
  const Positions at = chunk.at;
  const std::uint32_t* starts = own.table->starts.data();
  const PosedZone* zones = own.table->zones.data();
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t pose = chunk.poses[i];
    if (pose == no_pose) continue;
    const std::uint32_t member = own.member(first + i);
    const std::int32_t x = at.x[i];
    const std::int32_t y = at.y[i];
    const std::int32_t z = at.z[i];
    for (const PosedZone& zone : std::span(zones + starts[pose], zones + starts[pose + 1])) {
      use(ZoneId::of(member, zone.index), model::moved(zone.extent, x, y, z));
    }
  }
}

/// The zones of some of a side's members, as rectangles.
class PlacedRects {
 public:
  /// Forgets what it holds. Until the next call, it takes members of this side only.
  void reset(const Side& side, Plane plane);
  /// Appends the zones of members `first` to `first + count`.
  void add(const Kernels& kernels, std::size_t first, std::size_t count, Chunk& chunk);

  [[nodiscard]] std::span<const Rect> rects() const { return rects_.view(); }

  /// Calls `use` with a function from a rectangle's index to its ZoneId.
  template <typename Use>
  void with_ids(Use use) const {
    if (!implied_ids_) {
      use([ids = ids_.begin()](std::size_t rect) { return ids[rect]; });
    } else if (side_.chosen != nullptr) {
      use([members = side_.chosen + first_, zone = only_zone_](std::size_t rect) {
        return ZoneId::of(members[rect], zone);
      });
    } else {
      use([first = first_, zone = only_zone_](std::size_t rect) {
        return ZoneId::of(static_cast<std::uint32_t>(first + rect), zone);
      });
    }
  }

 private:
  void spell_out_ids();

  Side side_;
  Plane plane_ = Plane::xy;
  Buffer<Rect> rects_;
  Buffer<ZoneId> ids_;
  // Most large crowds are bullets of one zone each. While rectangle n belongs to member
  // `first_ + n`, no ids are stored.
  bool implied_ids_ = false;
  std::size_t first_ = 0;
  std::uint16_t only_zone_ = 0;
};

/// Around every zone of the side, and its path, measured from its member's position.
Extent reach_of(const Kernels& kernels, const Side& side, Chunk& chunk);

}  // namespace hitspark::detect
