#include "model/zone_table.hpp"

#include <algorithm>

namespace hitspark::model {
namespace {

Extent united(const Extent& a, const Extent& b) {
  return {{std::min(a.rect.left, b.rect.left), std::min(a.rect.top, b.rect.top),
           std::max(a.rect.right, b.rect.right), std::max(a.rect.bottom, b.rect.bottom)},
          std::min(a.back, b.back),
          std::max(a.front, b.front)};
}

}  // namespace

void ZoneTable::add_frame(const std::vector<PosedZone>& facing_right) {
  for (const Facing facing : {Facing::right, Facing::left}) {
    for (PosedZone posed : facing_right) {
      Rect& rect = posed.extent.rect;
      if (facing == Facing::left) rect = {-rect.right, rect.top, -rect.left, rect.bottom};
      reach = zones.empty() ? posed.extent : united(reach, posed.extent);
      only_boxes = only_boxes && posed.is_box;
      has_mask = has_mask || std::holds_alternative<Mask>(posed.zone->shape);
      has_depth = has_depth || posed.extent.back != 0 || posed.extent.front != 0;
      zones.push_back(posed);
    }
    starts.push_back(static_cast<std::uint32_t>(zones.size()));
  }
  most_zones = std::max(most_zones, static_cast<std::uint32_t>(facing_right.size()));
  one_zone_each = one_zone_each && facing_right.size() == 1;
}

}  // namespace hitspark::model
