// The order of the referee's pushing, and what walls and solids do to push zones.
#include <algorithm>

#include "world/referee/pushers.hpp"

namespace hitspark::test::referee {
namespace {

/// The `solid` events of each entity, by its key and slot.
using Touched = std::map<Order, std::vector<Event>>;

Pusher pusher_of(const Referee& referee, Entity& entity) {
  const Party party = place_entity(referee, entity, View{});
  Pusher pusher{&entity, party, {}, {}};
  pusher.motion = party.placement.motion;
  for (const StandingZone& zone : party.zones) {
    const Mask* mask = std::get_if<Mask>(&zone.zone->shape);
    if (zone.zone->role != Role::push || (mask != nullptr && mask->width() == 0)) continue;
    const Box bounds = zone.collider.bounds();
    const Depth depth = zone.collider.depth();
    const PushBox box{bounds.left.raw(),   bounds.right.raw(), bounds.top.raw(),
                      bounds.bottom.raw(), depth.back.raw(),   depth.front.raw(),
                      zone.zone->weight,   zone.zone->axes,    zone};
    pusher.boxes.push_back(box);
    if (box.weight == 0) continue;
    pusher.room.left = std::min(pusher.room.left, box.left - referee.left_wall.raw());
    pusher.room.right = std::min(pusher.room.right, referee.right_wall.raw() - box.right);
  }
  return pusher;
}

bool is_held_by_solids(const Referee& referee, const Pusher& pusher) {
  return referee.level && std::none_of(pusher.boxes.begin(), pusher.boxes.end(),
                                       [](const PushBox& box) { return box.weight == 0; });
}

level::Mover box_around(const Pusher& pusher) {
  geometry::Area area = geometry::nowhere;
  for (const PushBox& box : pusher.boxes) {
    area.include({box.left, box.top});
    area.include({box.right, box.bottom});
  }
  return {area, pusher.entity->info.facing};
}

// Goes back by `from`, and then as far along `way` as the solids allow.
void travel(Referee& referee, const Pusher& pusher, Vec from, Vec way, Touched& touched) {
  Vec& position = pusher.entity->info.position;
  if (is_held_by_solids(referee, pusher)) {
    const StandingZone& first = pusher.boxes.front().standing;
    const level::Mover mover =
        pusher.boxes.size() == 1 ? level::Mover(first.collider) : box_around(pusher);
    level::Touches touches;
    const geometry::Xy slid =
        referee.level->slide(mover.moved(geometry::xy(from.x, from.y)), geometry::xy(way.x, way.y),
                             first.zone->meets_solids, &touches);
    way = {steps(slid.x), steps(slid.y), way.z};
    std::vector<Event>& events = touched[pusher.party.order()];
    for (SolidHit hit : touches.view()) {
      hit.point.z = position.z;
      if (std::any_of(events.begin(), events.end(),
                      [&](const Event& event) { return event.normal == hit.normal; }))
        continue;
      events.push_back(solid_event(pusher.party, first.index, hit));
      referee.count("slide");
    }
  }
  position += from + way;
  position.x = std::clamp(position.x, -max_position, max_position);
}

// An upright face of a solid that it touches is a wall too.
void lean_on_solids(const Referee& referee, Pusher& pusher) {
  if (!is_held_by_solids(referee, pusher)) return;
  for (const int way : {-1, 1}) {
    const std::optional<SolidHit> hit =
        referee.level->first_hit(box_around(pusher).moved({way, 0}), {way, 0},
                                 pusher.boxes.front().standing.zone->meets_solids);
    std::int64_t& room = way < 0 ? pusher.room.left : pusher.room.right;
    if (hit && hit->normal.x() == -way) room = std::min<std::int64_t>(room, 0);
  }
}

}  // namespace

std::vector<Event> push(Referee& referee) {
  Touched touched;
  std::vector<Pusher> pushers;
  for (Entity* entity : referee.by_key()) {
    if (entity->info.crowd) continue;
    Pusher pusher = pusher_of(referee, *entity);
    if (pusher.boxes.empty()) continue;
    travel(referee, pusher, Vec{} - pusher.motion, pusher.motion, touched);
    if (entity->info.dead) continue;
    pusher = pusher_of(referee, *entity);
    if (const Fixed inside = allowed(pusher.room, 0); inside != 0) {
      referee.count("push by a wall");
      travel(referee, pusher, {}, {inside}, touched);
      pusher = pusher_of(referee, *entity);
    }
    lean_on_solids(referee, pusher);
    pushers.push_back(pusher);
  }
  part_in_planes(referee, pushers);
  part_along_x(referee, pushers);
  for (const Pusher& pusher : pushers) {
    if (pusher.shift == Vec{}) continue;
    const Fixed x = allowed(pusher_of(referee, *pusher.entity).room, pusher.shift.x.raw());
    travel(referee, pusher, {}, {x, pusher.shift.y, pusher.shift.z}, touched);
    referee.count("push");
  }
  std::vector<Event> events;
  for (const auto& [order, own] : touched) events.insert(events.end(), own.begin(), own.end());
  return events;
}

}  // namespace hitspark::test::referee
