#include "world/pusher.hpp"

#include "detect/sample.hpp"
#include "detect/upright.hpp"

namespace hitspark::world {
namespace {

// A mask's extent allows for its rounding to a whole pixel; a push must not.
std::optional<model::Extent> exact_extent(const detect::Stance& stance, const Zone& zone) {
  const Mask* mask = std::get_if<Mask>(&zone.shape);
  if (mask != nullptr && mask->width() == 0) return std::nullopt;
  const std::optional<Collider> collider = collider_of(stance, zone);
  return collider ? std::optional(model::extent_of(*collider)) : std::nullopt;
}

bool is_zero(Vec way) { return (way.x.raw() | way.y.raw() | way.z.raw()) == 0; }

}  // namespace

HITSPARK_INLINE void Pusher::place(PushBody& body) {
  const Entity& entity = world_.entities[body.slot];
  bodies_.other_zones.end_at(bodies_.other_zones.begin() + body.others);
  body.count = 0;
  body.has_fixed = false;
  body.swept = entity.is(State::swept);
  body.position = entity.position;
  body.motion = entity.motion();
  body.shift = {};
  for (const PosedZone& posed : world_.zones_of(body.slot, entity.pose())) {
    if (posed.role != Role::push) continue;
    const bool upright = !entity.reshaped && (posed.is_box || posed.is_circle);
    model::Extent extent = model::moved(posed.extent, entity.position);
    if (!upright) [[unlikely]] {
      const auto exact = exact_extent(world_.entities.stance_of(body.slot), *posed.zone);
      if (!exact) continue;
      extent = *exact;
    }
    PushZone& zone = body.count++ == 0 ? body.first : bodies_.other_zones.push_back({});
    zone.extent = extent;
    zone.weight = posed.zone->weight;
    zone.axes = posed.zone->axes;
    zone.is_box = upright && posed.is_box;
    zone.is_circle = upright && posed.is_circle;
    zone.zone = posed.zone;
    body.has_fixed |= zone.weight == 0;
    if (zone.weight != 0)
      bodies_.movable_axes |= static_cast<std::uint8_t>(1 << static_cast<int>(zone.axes));
  }
}

// How much of a displacement the solids allow, to a body that stands `from` where it was placed.
// One push zone slides by its true shape, and several as the box around them.
HITSPARK_INLINE Vec Pusher::slide(const PushBody& body, Vec from, Vec displacement) {
  if (!world_.level || body.has_fixed) return displacement;
  const geometry::Xy start = geometry::xy(from.x, from.y);
  const geometry::Xy way = geometry::xy(displacement.x, displacement.y);
  const detect::Upright bounds{bodies_.extent_of(body), body.count == 1 && body.first.is_circle};
  if (world_.level->surely_clear(level::swept(bounds.area().moved(start).grown(1), -way)))
      [[likely]] {
    return displacement;
  }
  const Entity& entity = world_.entities[body.slot];
  std::optional<Collider> collider;
  if (body.count == 1 && !body.first.is_box && !body.first.is_circle) {
    collider = collider_of(world_.entities.stance_of(body.slot), *body.first.zone);
  }
  const level::Mover mover = collider           ? level::Mover(*collider)
                             : bounds.is_circle ? level::Mover(bounds.disc(), entity.facing)
                                                : level::Mover(bounds.area(), entity.facing);
  touched_.clear();
  const geometry::Xy allowed =
      world_.level->slide(mover.moved(start), way, body.first.zone->meets_solids, &touched_);
  for (SolidHit hit : touched_.view()) {
    const std::span<const PosedZone> zones = world_.zones_of(body.slot, entity.pose());
    const auto own = std::find_if(zones.begin(), zones.end(),
                                  [&](const PosedZone& z) { return z.zone == body.first.zone; });
    hit.point.z = body.position.z;
    touches_.push_back({world_.entities.order_of(body.slot),
                        static_cast<std::uint32_t>(touches_.size()), hit, own->index});
  }
  return {geometry::fixed(allowed.x), geometry::fixed(allowed.y), displacement.z};
}

HITSPARK_INLINE void Pusher::shift(const PushBody& body, Vec by) {
  const auto moved = [](Fixed at, Fixed step) {
    return geometry::fixed(std::clamp<std::int64_t>(std::int64_t{at.raw()} + step.raw(),
                                                    -max_position.raw(), max_position.raw()));
  };
  world_.entities[body.slot].position = {moved(body.position.x, by.x), moved(body.position.y, by.y),
                                         moved(body.position.z, by.z)};
}

// On the way, each is stopped by solids and brought between the walls. Solids hold the dead too.
void Pusher::list_bodies() {
  bodies_.list.clear();
  bodies_.other_zones.clear();
  bodies_.movable_axes = 0;
  bodies_.any_swept = false;
  const bool has_walls = world_.walls.left != Walls{}.left || world_.walls.right != Walls{}.right;
  for (const std::uint32_t slot : world_.entities.by_key()) {
    const Entity& entity = world_.entities[slot];
    if ((entity.uses & model::uses::pushing) == 0 || (entity.dead && !world_.level)) continue;
    PushBody& body = *bodies_.list.room_for(1);
    body.slot = slot;
    body.others = static_cast<std::uint32_t>(bodies_.other_zones.size());
    place(body);
    if (body.count == 0) continue;
    const auto correct = [&](Vec by) {
      if (is_zero(by)) return;
      shift(body, by);
      place(body);
    };
    if (world_.level) correct(slide(body, Vec{} - body.motion, body.motion) - body.motion);
    if (entity.dead) continue;
    if (has_walls) {
      const Vec inside{geometry::fixed(bodies_.room_between(world_.walls, body).allowed(0))};
      if (inside.x != 0)
        correct(geometry::within(inside, max_reach) ? slide(body, {}, inside) : inside);
    }
    bodies_.any_swept |= body.swept;
    bodies_.list.end_at(&body + 1);
  }
}

void Pusher::list_rects() {
  const std::span<const PushBody> list = bodies_.list.view();
  detect::Sample sample;
  for (std::size_t n = 0; list.size() > 64 && n < detect::Sample::most; ++n) {
    sample.add(list[detect::Sample::pick(n, list.size())].first.extent);
  }
  const detect::Plane plane = bodies_.plane = best_plane(sample, sample);
  model::Rect* rects = bodies_.rects.resize(list.size());
  bodies_.fixed_rects.clear();
  bodies_.fixed.clear();
  for (std::uint32_t i = 0; i < list.size(); ++i) {
    const model::Extent extent = bodies_.extent_of(list[i]);
    rects[i] =
        projected(bodies_.any_swept ? model::with_path(extent, list[i].motion) : extent, plane);
    if (!list[i].has_fixed) continue;
    bodies_.fixed.push_back(i);
    bodies_.fixed_rects.push_back(rects[i]);
  }
}

// An entity reports each normal once.
void Pusher::report_touches() {
  std::sort(touches_.begin(), touches_.end(), [](const Touch& a, const Touch& b) {
    return std::pair(a.order, a.sequence) < std::pair(b.order, b.sequence);
  });
  const Touch* own_first = touches_.begin();
  for (const Touch& touch : touches_) {
    if (touch.order != own_first->order) own_first = &touch;
    if (std::any_of(own_first, &touch,
                    [&](const Touch& t) { return t.hit.normal == touch.hit.normal; }))
      continue;
    const auto slot = static_cast<std::uint32_t>(touch.order & 0xFFFFFF);
    const Entity& entity = world_.entities[slot];
    const model::TimedFrame& frame = world_.model_of(slot).frames[entity.frame];
    Event event{.facing = entity.facing,
                .attack_zone = touch.zone,
                .attacker = world_.entities.id_of(slot),
                .point = touch.hit.point,
                .time = touch.hit.time,
                .attacker_animation = frame.animation,
                .attacker_frame = static_cast<std::uint16_t>(entity.frame - frame.first)};
    combat::describe_solid(touch.hit, event);
    events_.add_early(event);
  }
  touches_.clear();
}

void Pusher::push() {
  if (!world_.entities.any_uses(model::uses::pushing)) return;
  list_bodies();
  list_rects();
  const unsigned axes = bodies_.movable_axes;
  if (axes > 1) plane_.add_shifts();
  if ((axes & 1) != 0 || std::popcount(axes) > 1) line_.add_shifts();
  for (const PushBody& body : bodies_.list) {
    if (is_zero(body.shift)) continue;
    Vec by = body.shift;
    by.x = geometry::fixed(bodies_.room_between(world_.walls, body).allowed(by.x.raw()));
    if (world_.level)
      by = slide(
          body, {},
          {std::clamp(by.x, -max_reach, max_reach), std::clamp(by.y, -max_reach, max_reach), by.z});
    shift(body, by);
  }
  report_touches();
}

}  // namespace hitspark::world
