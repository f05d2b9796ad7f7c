#include "world/reshaping.hpp"

#include "geometry/placement.hpp"

namespace hitspark::world {
namespace {

using detect::Reshaping;

// Nearly always a bound on the whole model settles it.
bool is_surely_within_reach(const model::Rect& own, const Reshaping& reshaping) {
  const std::int64_t length = std::max(reshaping.length.raw(), 0);
  const std::int64_t radius = std::max({-own.left, -own.top, own.right, own.bottom}) + length;
  return (radius + Fixed::one) * std::max(reshaping.scale.raw(), Fixed::one) / Fixed::one <
         max_reach.raw();
}

}  // namespace

Status check_reach(std::span<const Zone> zones, const Reshaping& reshaping) {
  if (reshaping == Reshaping{}) return {};
  for (const Zone& zone : zones) {
    if (geometry::can_place(zone.shape,
                            detect::placement_of({.pose = 0, .reshaping = reshaping}, zone)))
      continue;
    return Error{ErrorCode::out_of_range, "a zone would reach over 32000 px from its entity"};
  }
  return {};
}

Status check_reshaping(const detail::ModelData& model, std::span<const Zone> own,
                       const Reshaping& reshaping) {
  if (reshaping == Reshaping{}) return {};
  const bool stretched = reshaping.length != detect::own_length;
  const auto is_size = [](Fixed size) { return size >= 0 && size <= geometry::max_number; };
  if (!geometry::within(reshaping.angle, geometry::max_number)) {
    return Error{ErrorCode::out_of_range, "an angle must be a number within 4000000 degrees"};
  }
  if (!is_size(reshaping.scale) || (stretched && !is_size(reshaping.length))) {
    return Error{ErrorCode::out_of_range, "a scale or length must be a number from 0 to 4000000"};
  }
  if (model.has_mask && (reshaping.angle != 0 || reshaping.scale != 1)) {
    return Error{ErrorCode::unsupported, "the model has a mask, which cannot be turned or scaled"};
  }
  if (!is_surely_within_reach(model.all_zones.reach.rect, reshaping)) {
    for (const Animation& animation : model.def.animations) {
      for (const Frame& frame : animation.frames) {
        if (Status status = check_reach(frame.zones, reshaping); !status) return status;
      }
    }
  }
  return check_reach(own, reshaping);
}

}  // namespace hitspark::world
