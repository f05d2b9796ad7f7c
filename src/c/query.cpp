#include "c/world.hpp"

namespace hitspark::c {
namespace {

Filter filter_of(const hitspark_filter* filter) {
  const hitspark_filter in = checked_or_default(filter, "hitspark_filter");
  return {.teams = given(in.teams, in.has_teams).value_or(all_teams),
          .role = role_of(in.role),
          .ignore = id_of(in.ignore),
          .include_dead = in.include_dead};
}

Ray ray_of(const hitspark_ray* ray) {
  const hitspark_ray& in = checked(ray, "hitspark_ray");
  return {from_c(in.from), from_c(in.to), in.radius, from_c(in.depth)};
}

hitspark_found_list keep_all(hitspark_world* world, std::span<const Found> all) {
  world->found.clear();
  for (const Found& found : all) {
    world->found.push_back({to_c(found.entity),
                            to_c(found.point),
                            member_to_c(found.member),
                            found.time,
                            found.zone,
                            {}});
  }
  return list_of<hitspark_found_list>(world->found);
}

const hitspark_found* keep_one(hitspark_world* world, const std::optional<Found>& found) {
  return found ? keep_all(world, {&*found, 1}).items : nullptr;
}

// Makes the C form of a shape, and keeps in the world whatever that points to.
struct ShapeKeeper {
  hitspark_world& world;

  hitspark_shape operator()(const Box& box) const {
    return hitspark_box(box.left.to_double(), box.top.to_double(), box.right.to_double(),
                        box.bottom.to_double());
  }
  hitspark_shape operator()(const Circle& circle) const {
    return hitspark_circle(circle.x.to_double(), circle.y.to_double(), circle.radius.to_double());
  }
  hitspark_shape operator()(const Capsule& capsule) const {
    return hitspark_capsule(capsule.x1.to_double(), capsule.y1.to_double(), capsule.x2.to_double(),
                            capsule.y2.to_double(), capsule.radius.to_double());
  }
  hitspark_shape operator()(const Polygon& polygon) const {
    auto& corners = world.zone_corners.emplace_back();
    std::size_t count = 0;
    for (const Point& corner : polygon.corners())
      corners[count++] = {corner.x.to_double(), corner.y.to_double()};
    return hitspark_polygon(corners.data(), count);
  }
  hitspark_shape operator()(const Mask& mask) const {
    return hitspark_pixels(&world.zone_masks.emplace_back(hitspark_mask{mask}));
  }
};

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_found_list hitspark_world_find_at(hitspark_world* world, double x, double y, double z,
                                           const hitspark_filter* filter) {
  return guarded([&] {
    return keep_all(world, take(world_of(world).find_at({x, y, z}, filter_of(filter))));
  });
}

hitspark_found_list hitspark_world_find_in(hitspark_world* world, const hitspark_collider* collider,
                                           const hitspark_filter* filter) {
  return guarded([&] {
    return keep_all(world, world_of(world).find_in(collider_of(collider), filter_of(filter)));
  });
}

hitspark_found_list hitspark_world_find_along(hitspark_world* world, const hitspark_ray* ray,
                                              const hitspark_filter* filter) {
  return guarded([&] {
    return keep_all(world, take(world_of(world).find_along(ray_of(ray), filter_of(filter))));
  });
}

const hitspark_found* hitspark_world_find_first(hitspark_world* world, const hitspark_ray* ray,
                                                const hitspark_filter* filter) {
  return guarded([&] {
    return keep_one(world, take(world_of(world).find_first(ray_of(ray), filter_of(filter))));
  });
}

const hitspark_found* hitspark_world_find_nearest(hitspark_world* world, double x, double y,
                                                  double z, const hitspark_filter* filter) {
  return guarded([&] {
    return keep_one(world, take(world_of(world).find_nearest({x, y, z}, filter_of(filter))));
  });
}

hitspark_status hitspark_world_record_zones(hitspark_world* world, bool on) {
  return status_of([&] {
    world_of(world).record_zones(on);
    return Status();
  });
}

hitspark_placed_zone_list hitspark_world_zones(hitspark_world* world) {
  return guarded([&] {
    hitspark_world& self = required(world, "world");
    self.zones.clear();
    self.zone_corners.clear();
    self.zone_masks.clear();
    for (const PlacedZone& placed : self.world.zones()) {
      self.zones.push_back({.entity = to_c(placed.entity),
                            .member = member_to_c(placed.member),
                            .role = to_c(placed.role),
                            .shape = std::visit(ShapeKeeper{self}, placed.collider.shape()),
                            .depth = to_c(placed.collider.depth()),
                            .motion = to_c(placed.collider.motion()),
                            .zone = placed.zone,
                            .reserved = {}});
    }
    return list_of<hitspark_placed_zone_list>(self.zones);
  });
}
