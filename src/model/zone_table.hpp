// The bounds of every frame's zones, laid out for detection.
#pragma once

#include <cstdint>
#include <hitspark/model.hpp>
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
  Rect rect;
  std::int32_t back = 0;
  std::int32_t front = 0;
};

/// One zone of one pose.
struct PosedZone {
  Extent extent;
  std::uint16_t index = 0;  ///< In its frame.
  Role role = Role::body;
  bool is_box = false;  ///< Its extent is its shape.
  const Zone* zone = nullptr;
  const Attack* attack = nullptr;  ///< Null unless it is an attack zone.
};

/// A choice of zones from one or more models. The models must outlive it.
struct ZoneTable {
  /// Pose p has the zones from `starts[p]` up to `starts[p + 1]`.
  std::vector<std::uint32_t> starts{0};
  std::vector<PosedZone> zones;

  Extent reach;                  ///< Around every zone; valid if there is one.
  std::uint32_t most_zones = 0;  ///< In one pose.
  bool one_zone_each = true;     ///< So a pose is also an index into `zones`.
  bool only_boxes = true;
  bool has_mask = false;
  bool has_depth = false;

  [[nodiscard]] std::uint32_t frame_count() const {
    return static_cast<std::uint32_t>(starts.size() / 2);
  }

  /// Appends a frame's two poses, given its chosen zones as they stand facing right.
  void add_frame(const std::vector<PosedZone>& facing_right);
};

}  // namespace hitspark::model
