#include "scene/crowding.hpp"

#include <algorithm>
#include <hitspark/collider.hpp>
#include <map>
#include <random>

namespace hitspark::scene {
namespace {

/// Fewer cannot make a million pairs.
constexpr std::size_t least_cast = 1000;

/// All of a model's frames together.
struct Outline {
  Fixed radius{};
  bool seeks = false;  ///< It has an attack or a sensor.
  bool pushes = false;
};

struct Spot {
  Vec at;
  Outline outline;
  Teams team;
  Teams hits;
};

Fixed size_of(Fixed number) { return std::max(number, -number); }

Outline outline_of(const ModelDef& def) {
  Outline outline;
  for (const Animation& animation : def.animations) {
    for (const Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) {
        const Box box = place(zone.shape)->bounds();
        outline.radius = std::max({outline.radius, -box.left, -box.top, box.right, box.bottom});
        outline.seeks |= zone.role == Role::attack || zone.role == Role::sensor;
        outline.pushes |= zone.role == Role::push;
      }
    }
  }
  return outline;
}

bool may_meet(const Spot& a, const Spot& b) {
  const Fixed near = a.outline.radius + b.outline.radius;
  return size_of(a.at.x - b.at.x) <= near && size_of(a.at.y - b.at.y) <= near &&
         ((a.outline.seeks && (a.hits & b.team) != 0) || (a.outline.pushes && b.outline.pushes));
}

}  // namespace

std::int64_t estimate_pairs(const Scene& scene, Player& player) {
  World& world = player.world();
  std::size_t count = 0;
  for (const EntityId id : world.entities())
    count += std::max<std::size_t>(player.members_of(id).size(), 1);
  if (count < least_cast) return 0;

  std::map<const ModelDef*, Outline> outlines;
  std::vector<Spot> spots;
  for (const EntityId id : world.entities()) {
    const EntityInfo info = *world.get(id);
    const ModelDef& def = world.model(info.model)->def();
    const auto [known, is_new] = outlines.try_emplace(&def);
    if (is_new) known->second = outline_of(def);
    Teams hits = ~team_bit(info.team) | def.allegiance.hits.value_or(0);
    for (const TeamRow& row : scene.teams) hits |= row.team == info.team ? row.hits : 0;
    const auto add = [&, outline = known->second](Vec at, Fixed scale, Fixed length) {
      if (size_of(at.x) > max_position) return;
      spots.push_back({at, outline, team_bit(info.team), hits});
      spots.back().outline.radius = (outline.radius + length) * scale;
    };
    if (!info.crowd) add(info.position, info.scale, 0);
    for (const Player::Row& member : player.members_of(id))
      add(member.position, member.scale, member.length);
  }
  std::minstd_rand random(
      1);  // NOLINT(cert-msc51-cpp): a check must give the same answer each time.
  std::int64_t met = 0;
  for (const Spot& spot : spots) {
    const Spot& other = spots[random() % spots.size()];
    met += &other != &spot && may_meet(spot, other) ? 1 : 0;
  }
  return met * std::ssize(spots);
}

}  // namespace hitspark::scene
