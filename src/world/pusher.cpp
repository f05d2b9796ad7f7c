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
    if (zone.weight != 0) bodies_.movable_axes |= 1U << static_cast<int>(zone.axes);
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

HITSPARK_INLINE void Pusher::shift(const PushBody& body, const Vec& by) {
  const auto moved = [](Fixed at, Fixed step) {
    return geometry::fixed(std::clamp<std::int64_t>(std::int64_t{at.raw()} + step.raw(),
                                                    -max_position.raw(), max_position.raw()));
  };
  Vec& position = world_.entities[body.slot].position;
  position.x = moved(body.position.x, by.x);
  position.y = moved(body.position.y, by.y);
  position.z = moved(body.position.z, by.z);
}

// Tuned: `place` and `slide` for one upright zone with weight, that comes near no solid. Returns
// false, having done nothing, for any other.
HITSPARK_INLINE bool Pusher::place_plainly(const Entity& entity, PushBody& body) {
  const std::span<const PosedZone> zones =
      world_.rules.models[entity.model]->table(Role::push).of(entity.pose());
  const model::Extent path = entity.path();
  if (zones.size() != 1 || entity.reshaped || entity.has_own_zones || entity.dead ||
      length_of(path) > max_reach.raw())
    return false;
  const PosedZone& posed = zones[0];
  const Zone& zone = *posed.zone;
  const model::Rect swept = spread(posed.extent, path).rect;
  if (!(posed.is_box || posed.is_circle) || zone.weight == 0 || swept.left < world_.walls.left ||
      swept.right > world_.walls.right ||
      (world_.level && !world_.level->surely_clear({{swept.left - 1, swept.top - 1},
                                                    {swept.right + 1, swept.bottom + 1}}))) {
    return false;
  }
  const auto less = [](Fixed a, Fixed b) { return Fixed::from_raw(a.raw() - b.raw()); };
  body.first.extent = model::moved(posed.extent, entity.position);
  body.first.weight = zone.weight;
  body.first.axes = zone.axes;
  body.first.is_box = posed.is_box;
  body.first.is_circle = posed.is_circle;
  body.first.zone = &zone;
  body.count = 1;
  body.has_fixed = false;
  body.swept = entity.is(State::swept);
  body.position = entity.position;
  body.motion.x = less(entity.position.x, entity.start.x);
  body.motion.y = less(entity.position.y, entity.start.y);
  body.motion.z = less(entity.position.z, entity.start.z);
  body.shift = {};
  bodies_.movable_axes |= 1U << static_cast<int>(zone.axes);
  return true;
}

// Stops it at solids, which hold the dead too, and brings it between the walls. Returns whether it
// is to push.
HITSPARK_NOINLINE bool Pusher::place_and_hold(PushBody& body) {
  body.others = static_cast<std::uint32_t>(bodies_.other_zones.size());
  place(body);
  if (body.count == 0) return false;
  const auto correct = [&](Vec by) {
    if (is_zero(by)) return;
    shift(body, by);
    place(body);
  };
  if (world_.level) correct(slide(body, Vec{} - body.motion, body.motion) - body.motion);
  if (world_.entities[body.slot].dead) return false;
  const Vec inside{geometry::fixed(bodies_.room_between(world_.walls, body).allowed(0))};
  if (inside.x == 0) return true;
  correct(geometry::within(inside, max_reach) ? slide(body, {}, inside) : inside);
  bodies_.any_outside_walls |= bodies_.room_between(world_.walls, body).allowed(0) != 0;
  return true;
}

void Pusher::list_bodies() {
  constexpr std::size_t ahead = 8;
  bodies_.list.clear();
  bodies_.other_zones.clear();
  bodies_.movable_axes = 0;
  bodies_.any_swept = bodies_.any_outside_walls = false;
  const std::span<const std::uint32_t> slots = world_.entities.by_key();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (i + ahead < slots.size()) base::prefetch(&world_.entities[slots[i + ahead]]);
    const Entity& entity = world_.entities[slots[i]];
    if ((entity.uses & model::uses::pushing) == 0 || (entity.dead && !world_.level)) continue;
    PushBody& body = *bodies_.list.room_for(1);
    body.slot = slots[i];
    if (!place_plainly(entity, body) && !place_and_hold(body)) continue;
    bodies_.any_swept |= entity.is(State::swept);
    bodies_.list.end_at(&body + 1);
  }
}

HITSPARK_NOINLINE void Pusher::shift_within_bounds(const PushBody& body) {
  Vec by = body.shift;
  by.x = geometry::fixed(bodies_.room_between(world_.walls, body).allowed(by.x.raw()));
  if (world_.level)
    by = slide(
        body, {},
        {std::clamp(by.x, -max_reach, max_reach), std::clamp(by.y, -max_reach, max_reach), by.z});
  shift(body, by);
}

void Pusher::apply_shifts() {
  for (const PushBody& body : bodies_.list) {
    // Tuned: most have nothing near that could stop them, and moving by nothing does no harm.
    const std::int64_t x = body.shift.x.raw();
    const std::int64_t y = body.shift.y.raw();
    const model::Rect& rect = body.first.extent.rect;
    const geometry::Area swept{
        {rect.left + std::min<std::int64_t>(x, 0) - 1, rect.top + std::min<std::int64_t>(y, 0) - 1},
        {rect.right + std::max<std::int64_t>(x, 0) + 1,
         rect.bottom + std::max<std::int64_t>(y, 0) + 1}};
    if (body.count == 1 && swept.low.x >= world_.walls.left && swept.high.x <= world_.walls.right &&
        (!world_.level || (geometry::within(body.shift, max_reach) &&
                           world_.level->surely_clear(swept)))) [[likely]] {
      shift(body, body.shift);
    } else if (!is_zero(body.shift)) {
      shift_within_bounds(body);
    }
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
    if (list[i].count == 1 && !bodies_.any_swept) [[likely]] {
      rects[i] = projected(list[i].first.extent, plane);
    } else {
      rects[i] = projected(
          model::with_path(bodies_.extent_of(list[i]), bodies_.any_swept ? list[i].motion : Vec{}),
          plane);
    }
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
  const std::uint32_t axes = bodies_.movable_axes;
  if (axes > 1) plane_.add_shifts();
  if ((axes & 1) != 0 || std::popcount(axes) > 1 || bodies_.any_outside_walls) line_.add_shifts();
  apply_shifts();
  report_touches();
}

}  // namespace hitspark::world
