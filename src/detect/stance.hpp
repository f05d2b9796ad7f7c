// One entity or member as it stands, and where that puts its zones.
#pragma once

#include <hitspark/collider.hpp>
#include <optional>

#include "detect/side.hpp"
#include "geometry/limits.hpp"

namespace hitspark::detect {

using model::PosedZone;

/// How something is turned, scaled and stretched.
struct Reshaping {
  Fixed angle{};
  Fixed scale = 1;
  Fixed length = own_length;
  friend bool operator==(const Reshaping&, const Reshaping&) = default;
};

/// Where and how an entity or a member of a crowd stands.
struct Stance {
  Vec position{};
  std::uint32_t pose = no_pose;
  Vec motion{};
  Reshaping reshaping{};
  bool reshaped = false;  ///< Its `reshaping` changes something.

  [[nodiscard]] Facing facing() const { return static_cast<Facing>(pose & 1); }
};

/// Takes its pose away if its motion, or its reshaping if it was given one, is beyond the limits.
HITSPARK_INLINE void check_limits(Stance& stance, bool given_reshaping) {
  if (!geometry::within(stance.motion, max_reach)) stance.pose = no_pose;
  if (!given_reshaping) return;
  stance.reshaped = stance.reshaping != Reshaping{};
  const auto [angle, scale, length] = stance.reshaping;
  const auto is_size = [](Fixed size) { return size.raw() >= 0 && size <= geometry::max_number; };
  if (!geometry::within(angle, geometry::max_number) || !is_size(scale) ||
      !(length == own_length || is_size(length))) {
    stance.pose = no_pose;
  }
}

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

/// The stances of up to `chunk_size` members, read a column at a time.
class Stances {
 public:
  void load(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count,
            Chunk& chunk);

  /// As `stance_of` gives it.
  [[nodiscard]] HITSPARK_INLINE Stance operator[](std::size_t i) const {
    const auto at = [i](const std::int32_t* column) { return Fixed::from_raw(column[i]); };
    Stance stance{{at(chunk_->at.x), at(chunk_->at.y), at(chunk_->at.z)},
                  chunk_->poses[i],
                  {at(columns_[0]), at(columns_[1]), at(columns_[2])}};
    if (reshaped_) stance.reshaping = {at(columns_[3]), at(columns_[4]), at(columns_[5])};
    check_limits(stance, reshaped_);
    return stance;
  }

  /// For a crowd that `is_reshaped`.
  [[nodiscard]] const std::int32_t* angles() const { return columns_[3]; }
  [[nodiscard]] const std::int32_t* scales() const { return columns_[4]; }

 private:
  const Chunk* chunk_ = nullptr;
  bool reshaped_ = false;
  const std::int32_t* columns_[6] = {};  ///< The motion, and then the reshaping.
  std::int32_t scratch_[6][chunk_size];
};

/// A zone of a member, by its index in the frame.
inline const PosedZone& zone_of(const Side& side, const Stance& stance, std::size_t index) {
  return side.all_zones->at(stance.pose, index);
}

/// The extent of a zone that is neither reshaped nor moving.
inline Extent extent_at(const PosedZone& zone, Vec at) { return model::moved(zone.extent, at); }

inline Placement placement_of(const Stance& stance, const Zone& zone) {
  const auto [angle, scale, length] = stance.reshaping;
  return {.position = stance.position,
          .facing = stance.facing(),
          .depth = zone.depth,
          .angle = angle,
          .scale = scale,
          .length = zone.stretches && length != own_length ? std::optional(length) : std::nullopt,
          .motion = stance.motion};
}

/// Around a zone and all of its path, or nothing if it is beyond the limits.
std::optional<Extent> extent_of(const Stance& stance, const PosedZone& zone);

/// Moves a zone's placement to where the rules test it. False if it is beyond the limits.
bool settle(Placement& placement, const Zone& zone, bool reshaped, Rules rules);

/// A zone as the rules place it, or nothing if it is beyond the limits.
std::optional<Collider> collider_of(const Stance& stance, const Zone& zone,
                                    Rules rules = Rules::standard);

}  // namespace hitspark::detect
