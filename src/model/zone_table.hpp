// The bounds of every frame's zones, laid out for detection.
#pragma once

#include <algorithm>
#include <cstdint>
#include <hitspark/model.hpp>
#include <span>
#include <vector>

#include "model/posed_zone.hpp"

namespace hitspark::model {

/// Some of the zones of a model, which must outlive it.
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
