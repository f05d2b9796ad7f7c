// How a target stands when it is given nothing to do.
#pragma once

#include <hitspark/model.hpp>
#include <optional>

#include "formats/common/frames.hpp"

namespace hitspark::cli {

/// An animation, and the frame of it to hold if it must not play.
struct Pose {
  int animation = 0;
  std::optional<int> frame{};
};

/// Its idle animation, or else the first frame in which it can be hit.
inline Pose idle_pose(const Model& model) {
  for (const char* name : {"idle", "stand", "0"}) {  // M.U.G.E.N stands in action 0.
    if (const Result<int> animation = model.find_animation(name)) return {*animation};
  }
  const std::vector<Animation>& animations = model.def().animations;
  for (std::size_t a = 0; a < animations.size(); ++a) {
    for (std::size_t f = 0; f < animations[a].frames.size(); ++f) {
      if (!formats::has_zone(animations[a].frames[f], Role::body)) continue;
      return {static_cast<int>(a), static_cast<int>(f)};
    }
  }
  return {0, 0};
}

}  // namespace hitspark::cli
