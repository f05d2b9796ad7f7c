#include "detect/all_pairs.hpp"

#include <hitspark/collider.hpp>

#include "detect/side.hpp"
#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

struct Placed {
  std::uint32_t member;
  std::uint16_t zone;
  Collider collider;
};

const Frame* frame_numbered(const Model& model, std::uint32_t number) {
  for (const Animation& animation : model.def().animations) {
    if (number < animation.frames.size()) return &animation.frames[number];
    number -= static_cast<std::uint32_t>(animation.frames.size());
  }
  return nullptr;
}

std::vector<Placed> place_all(const Model& model, const Crowd& crowd, Role role) {
  std::vector<Placed> placed;
  for (std::uint32_t i = 0; i < crowd.count; ++i) {
    const Frame* frame = frame_numbered(model, read(crowd.frame, i));
    const Fixed length = read(crowd.length, i);
    if (frame == nullptr || length < 0 || length > geometry::max_number) continue;
    for (std::size_t z = 0; z < frame->zones.size(); ++z) {
      const Zone& zone = frame->zones[z];
      if (zone.role != role) continue;
      const Result<Collider> collider = place(
          zone.shape,
          {.position = {read(crowd.x, i), read(crowd.y, i), read(crowd.z, i)},
           .facing = read(crowd.facing, i) == 0 ? Facing::right : Facing::left,
           .depth = zone.depth,
           .angle = read(crowd.angle, i),
           .scale = read(crowd.scale, i, 1),
           .length = zone.stretches && given(crowd.length) ? std::optional(length) : std::nullopt,
           .motion = {read(crowd.motion_x, i), read(crowd.motion_y, i), read(crowd.motion_z, i)}});
      if (collider) placed.push_back({i, static_cast<std::uint16_t>(z), *collider});
    }
  }
  return placed;
}

}  // namespace

std::vector<Pair> all_pairs(const Model& attacker_model, const Crowd& attackers,
                            const Model& target_model, const Crowd& targets, Roles roles) {
  const bool swept = is_swept(attackers) || is_swept(targets);
  const std::vector<Placed> bodies = place_all(target_model, targets, roles.target);
  std::vector<Pair> pairs;
  for (const Placed& a : place_all(attacker_model, attackers, roles.attacker)) {
    for (const Placed& b : bodies) {
      if (!swept) {
        if (overlaps(a.collider, b.collider)) pairs.push_back({a.member, b.member, a.zone, b.zone});
      } else if (const std::optional<Impact> impact = sweep(a.collider, b.collider)) {
        pairs.push_back({a.member, b.member, a.zone, b.zone, impact->time});
      }
    }
  }
  return pairs;
}

}  // namespace hitspark::detect
