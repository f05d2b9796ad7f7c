// A few extents that together hold some zones and their paths. Long, slanted ones are cut into
// pieces, so that a search does not pay for the empty corners of their bounds.
#pragma once

#include <span>

#include "base/buffer.hpp"
#include "detect/stance.hpp"

namespace hitspark::detect {

class Cover {
 public:
  /// For the chosen zones, which `outline` is around. The span lives until the next call.
  std::span<const Extent> of(const Stance& stance, std::span<const PosedZone> zones,
                             model::Choice choice, const model::Outline& outline, Rules rules);

 private:
  void add_path(const Extent& end, Vec motion);
  void add_collider(const Collider& collider);

  Buffer<Extent> extents_;
};

}  // namespace hitspark::detect
