#include "world/reshaping.hpp"

#include "geometry/placement.hpp"

namespace hitspark::world {
namespace {

bool stays_within_reach(const ZoneTable& zones, const Reshaping& reshaping) {
  // Nearly always a bound on the whole model settles it.
  const model::Rect& own = zones.reach.rect;
  const std::int64_t length = std::max(reshaping.length.raw(), 0);
  const std::int64_t radius = std::max({-own.left, -own.top, own.right, own.bottom}) + length;
  if ((radius + Fixed::one) * std::max(reshaping.scale.raw(), Fixed::one) / Fixed::one <
      max_reach.raw()) {
    return true;
  }
  const detect::Stance stance{
      .pose = 0, .angle = reshaping.angle, .scale = reshaping.scale, .length = reshaping.length};
  return std::all_of(zones.zones.begin(), zones.zones.end(), [&](const model::PosedZone& zone) {
    return geometry::placed_bounds(zone.zone->shape, placement_of(stance, zone, Rules::standard))
        .has_value();
  });
}

}  // namespace

Status check_reshaping(const CatalogModel& model, const Reshaping& reshaping) {
  if (reshaping == Reshaping{}) return {};
  const bool stretched = reshaping.length != detect::own_length;
  const auto is_size = [](Fixed size) { return size >= 0 && size <= geometry::max_number; };
  if (!geometry::within(reshaping.angle, geometry::max_number)) {
    return Error{ErrorCode::out_of_range, "an angle must be a number within 4000000 degrees"};
  }
  if (!is_size(reshaping.scale) || (stretched && !is_size(reshaping.length))) {
    return Error{ErrorCode::out_of_range, "a scale or length must be a number from 0 to 4000000"};
  }
  if (model.data->has_mask && (reshaping.angle != 0 || reshaping.scale != 1)) {
    return Error{ErrorCode::unsupported, "the model has a mask, which cannot be turned or scaled"};
  }
  if (stretched && !model.data->stretches) {
    return Error{ErrorCode::invalid_argument, "the model has no zone that stretches"};
  }
  if (!stays_within_reach(model.data->all_zones, reshaping)) {
    return Error{ErrorCode::out_of_range, "a zone would reach over 32000 px from its entity"};
  }
  return {};
}

}  // namespace hitspark::world
