// The ground that a zone passed over in a tick, as it moved, turned and changed shape.
#pragma once

#include <array>
#include <hitspark/collider.hpp>
#include <optional>

#include "geometry/hull.hpp"
#include "geometry/turn.hpp"
#include "model/extent.hpp"

namespace hitspark::detect {

class Trail {
 public:
  /// A shape facing right, with its length applied, and how it is turned and scaled.
  struct End {
    const Shape& shape;
    Fixed angle;
    Fixed scale;
  };

  /// From the placement it takes the position, motion, facing and depth. Neither shape is a mask.
  Trail(const End& before, const End& now, const Placement& placement);

  [[nodiscard]] model::Extent extent() const;

  /// The first touch of a zone that stands still, if the trail has any length.
  [[nodiscard]] std::optional<Impact> first_touch(const Collider& target) const;

 private:
  using Corners = std::array<geometry::Xy, Polygon::max_corners>;

  /// Holds all that the zone passes over within `half` of a time.
  [[nodiscard]] geometry::Hull around(std::int64_t time, std::int64_t half) const;
  [[nodiscard]] Depth depth_around(std::int64_t time, std::int64_t half) const;
  [[nodiscard]] std::optional<Impact> first_touch(const Collider& target, std::int64_t time,
                                                  std::int64_t half) const;

  // Each pair is the value before and the value now.
  Corners corners_[2];
  std::size_t corner_count_ = 0;
  std::int64_t radii_[2]{};
  std::int64_t angles_[2]{};
  geometry::Xy half_swing_{geometry::unit_length, 0};  ///< Of the shape's own turn, as a direction.
  Placement placement_;
  std::int64_t longest_way_ = 0;  ///< No point of the zone travels further.
};

}  // namespace hitspark::detect
