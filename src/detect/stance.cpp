#include "detect/stance.hpp"

#include "detect/snapping.hpp"
#include "geometry/placement.hpp"

namespace hitspark::detect {

HITSPARK_FLATTEN void read_motion_and_shape(const Crowd& crowd, std::uint32_t member,
                                            Stance& stance) {
  stance.motion = {read(crowd.motion_x, member), read(crowd.motion_y, member),
                   read(crowd.motion_z, member)};
  const bool reshaped = is_reshaped(crowd);
  if (reshaped) {
    stance.reshaping = {read(crowd.angle, member), read(crowd.scale, member, 1),
                        read(crowd.length, member, own_length)};
  }
  check_limits(stance, reshaped);
}

void Stances::load(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count,
                   Chunk& chunk) {
  chunk.load(kernels, side, first, count);
  chunk_ = &chunk;
  const Crowd& crowd = *side.crowd;
  reshaped_ = is_reshaped(crowd);
  std::size_t n = 0;
  const auto take = [&](const NumberColumn& numbers, Fixed absent) {
    columns_[n] = detect::load(kernels, side, numbers, first, count, scratch_[n]);
    if (!given(numbers) && absent != 0) {
      columns_[n] = scratch_[n];
      std::fill_n(scratch_[n], count, absent.raw());
    }
    ++n;
  };
  for (const NumberColumn* motion : {&crowd.motion_x, &crowd.motion_y, &crowd.motion_z}) {
    take(*motion, 0);
  }
  if (!reshaped_) return;
  take(crowd.angle, 0);
  take(crowd.scale, 1);
  take(crowd.length, own_length);
}

std::optional<Extent> extent_of(const Stance& stance, const PosedZone& zone) {
  Extent end = extent_at(zone, stance.position);
  if (stance.reshaped && !std::holds_alternative<Mask>(zone.zone->shape)) {
    const std::optional<Box> box =
        geometry::placed_bounds(zone.zone->shape, placement_of(stance, *zone.zone));
    if (!box) return std::nullopt;
    end.rect = model::rect_of(*box);
  }
  return model::with_path(end, stance.motion);
}

bool settle(Placement& placement, const Zone& zone, bool reshaped, Rules rules) {
  // The limit of reach comes before the turn, so only a change of size can break it.
  const bool resized = reshaped && (placement.scale.raw() != Fixed::one || placement.length);
  return (rules == Rules::standard || snap(placement, rules)) &&
         (!resized || geometry::can_place(zone.shape, placement));
}

std::optional<Collider> collider_of(const Stance& stance, const Zone& zone, Rules rules) {
  Placement placement = placement_of(stance, zone);
  if (!settle(placement, zone, stance.reshaped, rules)) return std::nullopt;
  return geometry::place_unchecked(zone.shape, placement);
}

}  // namespace hitspark::detect
