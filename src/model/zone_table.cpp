#include "model/zone_table.hpp"

#include <algorithm>

namespace hitspark::model {

void ZoneTable::add_frame(std::span<const PosedZone> facing_right) {
  for (const Facing facing : {Facing::right, Facing::left}) {
    for (PosedZone posed : facing_right) {
      if (facing == Facing::left) posed = mirrored(posed);
      const Rect& rect = posed.extent.rect;
      reach = zones.empty() ? posed.extent : united(reach, posed.extent);
      only_boxes = only_boxes && posed.is_box;
      widest = std::max(widest, rect.right - rect.left);
      tallest = std::max(tallest, rect.bottom - rect.top);
      has_depth = has_depth || posed.extent.back != 0 || posed.extent.front != 0;
      zones.push_back(posed);
    }
    starts.push_back(static_cast<std::uint32_t>(zones.size()));
  }
  most_zones = std::max(most_zones, static_cast<std::uint32_t>(facing_right.size()));
  uniform = uniform && facing_right.size() == 1 && facing_right[0].index == zones[0].index;
}

}  // namespace hitspark::model
