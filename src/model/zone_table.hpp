// The bounds of every frame's zones, laid out for detection.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/model.hpp>
#include <span>
#include <vector>

namespace hitspark::model {

/// A frame and a facing in one number. Both facings are baked in, so mirroring costs an index.
constexpr std::uint32_t pose_of(std::uint32_t frame, Facing facing) {
  return 2 * frame + static_cast<std::uint32_t>(facing);
}

/// A closed rectangle in 1/256 px.
struct Rect {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

/// A closed rectangle and range of z, in 1/256 px.
struct Extent {
  Rect rect{};
  std::int32_t back = 0;
  std::int32_t front = 0;
};

constexpr bool overlap(const Rect& a, const Rect& b) {
  // One branch in place of four. Coordinates stay within 2^30, so the differences fit.
  return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}

constexpr bool overlap(const Extent& a, const Extent& b) {
  return (static_cast<int>(overlap(a.rect, b.rect)) &
          static_cast<int>(((b.front - a.back) | (a.front - b.back)) >= 0)) != 0;
}

constexpr Rect moved(const Rect& rect, std::int32_t x, std::int32_t y) {
  return {rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

constexpr Extent moved(const Extent& extent, std::int32_t x, std::int32_t y, std::int32_t z) {
  return {moved(extent.rect, x, y), extent.back + z, extent.front + z};
}

/// The smallest extent around both.
constexpr Extent united(const Extent& a, const Extent& b) {
  return {{std::min(a.rect.left, b.rect.left), std::min(a.rect.top, b.rect.top),
           std::max(a.rect.right, b.rect.right), std::max(a.rect.bottom, b.rect.bottom)},
          std::min(a.back, b.back),
          std::max(a.front, b.front)};
}

/// The positions from which something of that reach can touch the extent.
constexpr Extent window_onto(const Extent& extent, const Extent& reach) {
  return {{extent.rect.left - reach.rect.right, extent.rect.top - reach.rect.bottom,
           extent.rect.right - reach.rect.left, extent.rect.bottom - reach.rect.top},
          extent.back - reach.front,
          extent.front - reach.back};
}

/// One zone of one pose.
struct PosedZone {
  Extent extent;
  std::uint16_t index = 0;  ///< In its frame.
  Role role = Role::body;
  bool is_box = false;  ///< Its extent is its shape.
  Categories meets = all_categories;
  const Zone* zone = nullptr;
  const Attack* attack = nullptr;  ///< Null unless it is an attack zone.
};

/// A choice of zones from one or more models. The models must outlive it.
struct ZoneTable {
  /// Pose p has the zones from `starts[p]` up to `starts[p + 1]`.
  std::vector<std::uint32_t> starts{0};
  std::vector<PosedZone> zones;

  Extent reach;             ///< Around every zone; valid if there is one.
  std::int32_t widest = 0;  ///< Of any one zone.
  std::int32_t tallest = 0;
  std::uint32_t most_zones = 0;  ///< In one pose.
  /// Every pose has one zone, at the same index in its frame: a pose is an index into `zones`.
  bool uniform = true;
  bool only_boxes = true;
  bool has_depth = false;

  [[nodiscard]] std::uint32_t frame_count() const {
    return static_cast<std::uint32_t>(starts.size() / 2);
  }

  [[nodiscard]] std::span<const PosedZone> of(std::uint32_t pose) const {
    return {zones.data() + starts[pose], zones.data() + starts[pose + 1]};
  }

  /// The nth zone of a pose.
  [[nodiscard]] const PosedZone& at(std::uint32_t pose, std::size_t n) const {
    return zones[starts[pose] + n];
  }

  /// Appends a frame's two poses, given its zones as they stand facing right.
  void add_frame(std::span<const PosedZone> facing_right);

  /// Appends every frame of `source`, with the zones that `keep` accepts.
  template <typename Keep>
  void add_frames(const ZoneTable& source, Keep keep) {
    std::vector<PosedZone> kept;
    for (std::uint32_t frame = 0; frame < source.frame_count(); ++frame) {
      kept.clear();
      for (const PosedZone& posed : source.of(pose_of(frame, Facing::right))) {
        if (keep(posed)) kept.push_back(posed);
      }
      add_frame(kept);
    }
  }
};

}  // namespace hitspark::model
