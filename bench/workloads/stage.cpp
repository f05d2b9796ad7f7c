#include "workloads/stage.hpp"

#include <cmath>

namespace hitspark::bench {

Things scatter(Generator& draw, int count, float width, float height, float speed) {
  Things things(count);
  std::uint32_t key = 0;
  for (Thing& thing : things) {
    thing = {.x = draw.real(0, width),
             .y = draw.real(0, height),
             .vx = draw.real(-speed, speed),
             .vy = draw.real(-speed, speed),
             .angle = draw.real(0, 360),
             .key = key++};
  }
  return things;
}

float field_for(int count, float spacing) { return spacing * std::sqrt(static_cast<float>(count)); }

Crowd crowd_of(const Things& things) {
  return {things.size(), field(things, &Thing::x), field(things, &Thing::y)};
}

Crowd with_keys(Crowd crowd, const Things& things) {
  crowd.key = field(things, &Thing::key);
  return crowd;
}

Crowd with_motion(Crowd crowd, const Things& things) {
  crowd.motion_x = field(things, &Thing::vx);
  crowd.motion_y = field(things, &Thing::vy);
  return crowd;
}

Crowd with_angles(Crowd crowd, const Things& things) {
  crowd.angle = field(things, &Thing::angle);
  return crowd;
}

Zone small_zone(Role role) { return {role, Box{-8, -8, 8, 8}}; }

Model model_of(std::vector<Zone> zones, const Attack& attack) {
  return *Model::from_zones(std::move(zones), {attack});
}

std::vector<EntityId> spawn_each(World& world, const Model& model, const Things& things, int team) {
  const ModelId added = *world.add(model);
  std::vector<EntityId> ids;
  ids.reserve(things.size());
  for (const Thing& thing : things) {
    ids.push_back(*world.spawn({.model = added, .team = team, .position = {thing.x, thing.y}}));
  }
  return ids;
}

EntityId spawn_crowd(World& world, const Model& model, int team) {
  return *world.spawn({.model = *world.add(model), .team = team, .crowd = true});
}

}  // namespace hitspark::bench
