// One member as it stands, and the exact test of two of their zones.
#pragma once

#include <hitspark/collider.hpp>
#include <optional>

#include "detect/side.hpp"
#include "geometry/limits.hpp"

namespace hitspark::detect {

using model::PosedZone;

struct Stance {
  Vec position{};
  std::uint32_t pose = no_pose;
  Vec motion{};
  Fixed angle{};
  Fixed scale = 1;
  Fixed length = own_length;
  bool reshaped = false;  ///< It is turned, scaled or given a length.

  [[nodiscard]] Facing facing() const { return static_cast<Facing>(pose & 1); }
};

/// Adds the columns that a plain side lacks.
void read_motion_and_shape(const Crowd& crowd, std::uint32_t member, Stance& stance);

/// The member at an index of the crowd. Its pose is `no_pose` if it touches nothing.
inline Stance stance_of(const Side& side, std::uint32_t member) {
  const Crowd& crowd = *side.crowd;
  Stance stance;
  stance.position = {read(crowd.x, member), read(crowd.y, member), read(crowd.z, member)};
  const std::uint32_t frame = read(crowd.frame, member);
  if (frame < side.table->frame_count() && geometry::within(stance.position, max_position)) {
    stance.pose =
        model::pose_of(frame, read(crowd.facing, member) != 0 ? Facing::left : Facing::right);
  }
  if (!side.plain) read_motion_and_shape(crowd, member, stance);
  return stance;
}

/// A zone of a member, by its index in the frame.
inline const PosedZone& zone_of(const Side& side, const Stance& stance, std::size_t index) {
  return side.all_zones->at(stance.pose, index);
}

/// The extent of a zone that is neither reshaped nor moving.
inline Extent extent_at(const PosedZone& zone, Vec at) {
  return model::moved(zone.extent, at.x.raw(), at.y.raw(), at.z.raw());
}

/// Where the rules put a zone.
Placement placement_of(const Stance& stance, const PosedZone& zone, Rules rules);

/// Around a zone and all of its path, or nothing if it is beyond the limits.
std::optional<Extent> extent_of(const Stance& stance, const PosedZone& zone, Rules rules);

/// A zone that `extent_of` accepts, of a member.
struct StandingZone {
  const Stance& stance;
  const PosedZone& zone;

  [[nodiscard]] bool is_upright_box() const { return zone.is_box && !stance.reshaped; }
  [[nodiscard]] Extent box() const { return extent_at(zone, stance.position); }
};

Collider collider_of(StandingZone standing, Rules rules);

/// When the two first touch. If not `swept`, only the end of the tick is tested.
std::optional<std::uint32_t> touch_time(StandingZone a, StandingZone b, bool swept);

/// When and where, under any rules.
std::optional<Impact> find_impact(StandingZone a, StandingZone b, bool swept, Rules rules);

/// The contact point of two boxes that overlap.
inline Vec centre_of_overlap(const Extent& p, const Extent& q) {
  const auto middle = [](std::int32_t low_p, std::int32_t low_q, std::int32_t high_p,
                         std::int32_t high_q) {
    return Fixed::from_raw((std::max(low_p, low_q) + std::min(high_p, high_q)) / 2);
  };
  return {middle(p.rect.left, q.rect.left, p.rect.right, q.rect.right),
          middle(p.rect.top, q.rect.top, p.rect.bottom, q.rect.bottom),
          middle(p.back, q.back, p.front, q.front)};
}

}  // namespace hitspark::detect
