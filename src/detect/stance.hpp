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

/// `find_impact` for two still, upright boxes, each given around its own position.
inline bool boxes_meet(const Extent& a, Vec a_at, const Extent& b, Vec b_at, Impact& impact) {
  const auto meet = [](std::int32_t a_low, std::int32_t a_high, Fixed a_origin, std::int32_t b_low,
                       std::int32_t b_high, Fixed b_origin, Fixed& middle) {
    const std::int32_t low = std::max(a_low + a_origin.raw(), b_low + b_origin.raw());
    const std::int32_t high = std::min(a_high + a_origin.raw(), b_high + b_origin.raw());
    middle = Fixed::from_raw((low + high) / 2);
    return low <= high;
  };
  impact.time = end_of_tick;
  Vec& point = impact.point;
  return meet(a.rect.left, a.rect.right, a_at.x, b.rect.left, b.rect.right, b_at.x, point.x) &&
         meet(a.rect.top, a.rect.bottom, a_at.y, b.rect.top, b.rect.bottom, b_at.y, point.y) &&
         meet(a.back, a.front, a_at.z, b.back, b.front, b_at.z, point.z);
}

}  // namespace hitspark::detect
