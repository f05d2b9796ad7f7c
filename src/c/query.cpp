#include "c/world.hpp"

namespace hitspark::c {
namespace {

Found exception_from_c(const hitspark_found& in) {
  return {.entity = id_of(in.entity),
          .member = in.member < 0 ? no_member : static_cast<std::uint32_t>(in.member)};
}

Filter filter_of(Call& call, hitspark_world* world, const hitspark_filter* filter) {
  const hitspark_filter& in = call.read_or_default(filter, "hitspark_filter");
  std::vector<Found>& excepted = world->excepted;
  excepted.clear();
  for (const hitspark_found& each : call.array(in.except, in.except_count, "except")) {
    excepted.push_back(exception_from_c(each));
  }
  return {.teams = given(in.teams, in.has_teams).value_or(all_teams),
          .role = role_of(call, in.role),
          .ignore = id_of(in.ignore),
          .include_dead = in.include_dead,
          .within = given(in.within, in.has_within),
          .except = excepted,
          .solids = in.solids};
}

Ray ray_of(Call& call, const hitspark_ray* ray) {
  const hitspark_ray& in = call.read(ray, "hitspark_ray");
  return {from_c(in.from), from_c(in.to), in.radius, from_c(in.depth)};
}

hitspark_surface surface_of(const Found& found) {
  const SolidHit hit = found.solid.value_or(SolidHit{});
  return {to_c(found.normal), hit.column,     hit.row,  hit.tile,
          hit.solid,          hit.categories, hit.user, {}};
}

hitspark_found_list keep_in(hitspark_finds& finds, std::span<const Found> all) {
  finds.items.clear();
  finds.surfaces.clear();
  finds.surfaces.reserve(all.size());
  for (const Found& found : all) {
    finds.items.push_back({.entity = to_c(found.entity),
                           .point = to_c(found.point),
                           .member = member_to_c(found.member),
                           .time = found.time,
                           .zone = found.zone,
                           .query = found.query,
                           .surface = &finds.surfaces.emplace_back(surface_of(found)),
                           .reserved = {}});
  }
  return list_of<hitspark_found_list>(finds.items);
}

// A call that fails leaves the last list as it was.
hitspark_found_list keep_all(Call& call, hitspark_world* world, std::span<const Found> all) {
  return call.ok() ? keep_in(world->list, all) : hitspark_found_list{};
}

const hitspark_found* keep_one(Call& call, hitspark_world* world,
                               const std::optional<Found>& found) {
  return call.ok() && found ? keep_in(world->single, {&*found, 1}).items : nullptr;
}

const std::vector<Vec>& queries_of(Call& call, hitspark_world& world, const hitspark_vec* points,
                                   std::size_t count) {
  call.convert_into(world.points, points, count, "points",
                    [](Call&, hitspark_vec point) { return from_c(point); });
  return world.points;
}

const std::vector<Collider>& queries_of(Call& call, hitspark_world& world,
                                        const hitspark_collider* colliders, std::size_t count) {
  call.convert_into(world.colliders, colliders, count, "colliders",
                    [&](Call&, const hitspark_collider& each) { return collider_of(call, &each); });
  return world.colliders;
}

const std::vector<Ray>& queries_of(Call& call, hitspark_world& world, const hitspark_ray* rays,
                                   std::size_t count) {
  call.convert_into(world.rays, rays, count, "rays",
                    [&](Call&, const hitspark_ray& each) { return ray_of(call, &each); });
  return world.rays;
}

template <typename Query>
using Batch = Status (World::*)(OneOrMany<Query>, const Filter&, std::vector<Found>&);

template <typename Query, typename In>
hitspark_found_list find_each(Call& call, Batch<Query> find, hitspark_world* world,
                              const In* queries, std::size_t count, const hitspark_filter* filter,
                              hitspark_finds* into) {
  const Filter wanted = filter_of(call, world, filter);
  const std::vector<Query>& batch = queries_of(call, *world, queries, count);
  if (!call.has(into, "into")) return {};
  const Status status = (world->world.*find)(batch, wanted, world->found);
  return call.accept(status) ? keep_in(*into, world->found) : hitspark_found_list{};
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_found_list hitspark_world_find_at(hitspark_world* world, double x, double y, double z,
                                           const hitspark_filter* filter) {
  return guarded({world, __func__}, [&](Call& call) {
    return keep_all(call, world,
                    call.take(world->world.find_at({x, y, z}, filter_of(call, world, filter))));
  });
}

hitspark_found_list hitspark_world_find_in(hitspark_world* world, const hitspark_collider* collider,
                                           const hitspark_filter* filter) {
  return guarded({world, __func__}, [&](Call& call) {
    return keep_all(
        call, world,
        world->world.find_in(collider_of(call, collider), filter_of(call, world, filter)));
  });
}

hitspark_found_list hitspark_world_find_along(hitspark_world* world, const hitspark_ray* ray,
                                              const hitspark_filter* filter) {
  return guarded({world, __func__}, [&](Call& call) {
    return keep_all(
        call, world,
        call.take(world->world.find_along(ray_of(call, ray), filter_of(call, world, filter))));
  });
}

const hitspark_found* hitspark_world_find_first(hitspark_world* world, const hitspark_ray* ray,
                                                const hitspark_filter* filter) {
  return guarded({world, __func__}, [&](Call& call) {
    return keep_one(
        call, world,
        call.take(world->world.find_first(ray_of(call, ray), filter_of(call, world, filter))));
  });
}

const hitspark_found* hitspark_world_find_nearest(hitspark_world* world, double x, double y,
                                                  double z, const hitspark_filter* filter) {
  return guarded({world, __func__}, [&](Call& call) {
    return keep_one(
        call, world,
        call.take(world->world.find_nearest({x, y, z}, filter_of(call, world, filter))));
  });
}

hitspark_finds* hitspark_finds_create(void) {
  return guarded([] { return new hitspark_finds; });
}

void hitspark_finds_destroy(hitspark_finds* finds) { delete finds; }

hitspark_found_list hitspark_world_find_at_each(hitspark_world* world, const hitspark_vec* points,
                                                size_t count, const hitspark_filter* filter,
                                                hitspark_finds* into) {
  return guarded({world, __func__}, [&](Call& call) {
    return find_each<Vec>(call, &World::find_at, world, points, count, filter, into);
  });
}

hitspark_found_list hitspark_world_find_in_each(hitspark_world* world,
                                                const hitspark_collider* colliders, size_t count,
                                                const hitspark_filter* filter,
                                                hitspark_finds* into) {
  return guarded({world, __func__}, [&](Call& call) {
    return find_each<Collider>(call, &World::find_in, world, colliders, count, filter, into);
  });
}

hitspark_found_list hitspark_world_find_along_each(hitspark_world* world, const hitspark_ray* rays,
                                                   size_t count, const hitspark_filter* filter,
                                                   hitspark_finds* into) {
  return guarded({world, __func__}, [&](Call& call) {
    return find_each<Ray>(call, &World::find_along, world, rays, count, filter, into);
  });
}

hitspark_found_list hitspark_world_find_first_each(hitspark_world* world, const hitspark_ray* rays,
                                                   size_t count, const hitspark_filter* filter,
                                                   hitspark_finds* into) {
  return guarded({world, __func__}, [&](Call& call) {
    return find_each<Ray>(call, &World::find_first, world, rays, count, filter, into);
  });
}

hitspark_found_list hitspark_world_find_nearest_each(hitspark_world* world,
                                                     const hitspark_vec* points, size_t count,
                                                     const hitspark_filter* filter,
                                                     hitspark_finds* into) {
  return guarded({world, __func__}, [&](Call& call) {
    return find_each<Vec>(call, &World::find_nearest, world, points, count, filter, into);
  });
}

hitspark_status hitspark_world_record_zones(hitspark_world* world, bool on) {
  return status_of({world, __func__}, [&] { world->world.record_zones(on); });
}

hitspark_placed_zone_list hitspark_world_zones(hitspark_world* world) {
  return guarded({world, __func__}, [&] {
    hitspark_world& self = *world;
    self.zones.clear();
    self.zone_shapes.clear();
    for (const PlacedZone& placed : self.world.zones()) {
      self.zones.push_back({.entity = to_c(placed.entity),
                            .member = member_to_c(placed.member),
                            .role = to_c(placed.role),
                            .shape = self.zone_shapes.keep(placed.collider.shape()),
                            .depth = to_c(placed.collider.depth()),
                            .motion = to_c(placed.collider.motion()),
                            .zone = placed.zone,
                            .reserved = {}});
    }
    return list_of<hitspark_placed_zone_list>(self.zones);
  });
}
