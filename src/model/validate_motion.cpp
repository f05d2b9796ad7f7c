#include <algorithm>
#include <set>

#include "geometry/limits.hpp"
#include "model/model_data.hpp"

namespace hitspark::model {
namespace {

using geometry::within;

Error inside(const char* kind, const std::string& name, const Status& failure) {
  return {failure.error().code, kind + (" \"" + name + "\": ") + failure.error().message};
}

Error missing(const char* kind, const std::string& name) {
  return {ErrorCode::not_found, std::string("there is no ") + kind + " \"" + name + "\""};
}

template <typename Item>
const Item* named(const std::vector<Item>& items, const std::string& name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

Status check_properties(const NamedNumbers& properties) {
  for (const auto& [name, value] : properties) {
    // Scaled down to where a Fixed can tell NaN, whatever the compiler's flags.
    if (within(Fixed(value / 1000), max_health / 1000)) continue;
    return Error{ErrorCode::out_of_range,
                 "property \"" + name + "\" must be within " + std::to_string(max_health)};
  }
  return {};
}

Status check_motion(const FrameMotion& motion, const ModelDef& def) {
  if (motion.shots.size() > max_zones) {
    return Error{ErrorCode::out_of_range,
                 "a frame has at most " + std::to_string(max_zones) + " shots"};
  }
  bool fits = within(motion.step, max_reach) && within(motion.floor, max_reach) &&
              within(motion.velocity.value_or(Vec{}), max_reach);
  for (const FrameMotion::Shot& shot : motion.shots) {
    fits = fits && within(shot.at, max_reach) && within(shot.velocity, max_reach);
    const ModelDef* projectile = named(def.projectiles, shot.projectile);
    if (projectile == nullptr) return missing("projectile", shot.projectile);
    for (const std::string* name : {&shot.on_landing, &shot.on_hit}) {
      if (name->empty() || named(projectile->animations, *name) != nullptr) continue;
      return inside("projectile", shot.projectile, missing("animation", *name));
    }
  }
  if (fits) return {};
  return Error{ErrorCode::out_of_range, "a frame's motion must be within 32000 px"};
}

Status check_animation(const Animation& animation, const ModelDef& def) {
  for (const std::optional<int> frame : {animation.drop_frame, animation.land_frame}) {
    if (!frame || static_cast<std::size_t>(*frame) < animation.frames.size()) continue;
    return Error{ErrorCode::out_of_range,
                 "it has no frame " + std::to_string(*frame) + " to enter when it drops or lands"};
  }
  for (const std::string& name : animation.unknown.attacks) {
    if (named(def.attacks, name) == nullptr) return missing("attack", name);
  }
  for (const Frame& frame : animation.frames) {
    if (Status status = check_motion(frame.motion, def); !status) return status;
  }
  return {};
}

Status check_projectile(const ModelDef& projectile, std::set<std::string_view>& seen) {
  const char* cause = !seen.insert(projectile.name).second ? "it is defined twice"
                      : projectile.animations.empty()      ? "it needs an animation"
                      : !projectile.projectiles.empty()    ? "it cannot have projectiles itself"
                                                           : nullptr;
  return cause == nullptr ? validate(projectile) : Error{ErrorCode::invalid_argument, cause};
}

}  // namespace

Status validate_motion(const ModelDef& def) {
  for (const Fixed amount : {def.gravity, def.max_fall_speed}) {
    if (amount >= 0 && amount <= max_factor) continue;
    return Error{ErrorCode::out_of_range,
                 "gravity and max_fall_speed must be from 0 to " + std::to_string(max_factor)};
  }
  if (Status status = check_properties(def.properties); !status) return status;
  for (const Attack& attack : def.attacks) {
    const Status status = check_properties(attack.properties);
    if (!status) return inside("attack", attack.name, status);
  }
  std::set<std::string_view> seen;
  for (const ModelDef& projectile : def.projectiles) {
    const Status status = check_projectile(projectile, seen);
    if (!status) return inside("projectile", projectile.name, status);
  }
  for (const Animation& animation : def.animations) {
    const Status status = check_animation(animation, def);
    if (!status) return inside("animation", animation.name, status);
  }
  return {};
}

}  // namespace hitspark::model
