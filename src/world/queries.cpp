// The queries of a World: their arguments, and their single and batched forms.
#include <algorithm>

#include "geometry/placement.hpp"
#include "world/finder.hpp"
#include "world/wall_shots.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::Finder;

Status check_query(Vec point) {
  if (geometry::within(point, max_position)) return {};
  return world::position_beyond_limit();
}

Status check_query(const Collider& /*always_valid*/) { return {}; }

Placement placement_of(const Ray& ray) {
  return {.position = ray.to, .depth = ray.depth, .motion = ray.to - ray.from};
}

Status check_query(const Ray& ray) {
  if (Status status = check_query(ray.from); !status) return status;
  if (!geometry::within(ray.to - ray.from, max_reach)) {
    return Error{ErrorCode::out_of_range, "a ray runs at most 32000 px along each axis"};
  }
  const auto is_size = [](Fixed size) { return size >= 0 && size <= max_reach; };
  if (is_size(ray.radius) && ray.depth == Depth{} && geometry::within(ray.to, max_position))
    return {};
  const Result<Collider> probe = place(Circle{.radius = ray.radius}, placement_of(ray));
  return probe ? Status{} : probe.error();
}

Status check_within(const Filter& filter) {
  if (!filter.within || (*filter.within >= 0 && *filter.within <= max_position)) return {};
  return Error{ErrorCode::out_of_range, "within must be a number from 0 to 4000000"};
}

Collider probe_of(Vec point) { return geometry::place_unchecked(Box{}, {.position = point}); }

Collider probe_of(const Ray& ray) {
  return geometry::place_unchecked(Circle{.radius = ray.radius}, placement_of(ray));
}

// Checks every query before it runs any. `answer(finder, query)` appends to `found`.
template <typename Query, typename Answer>
Status run_batch(WorldData& world, const char* call, std::span<const Query> queries,
                 const Filter& filter, std::vector<Found>& found, Answer answer) {
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const Status status = check_query(queries[i]);
    if (status) continue;
    Error error = status.error();
    if (queries.size() > 1) error.message = "query " + std::to_string(i) + ": " + error.message;
    return world.fail(call, error);
  }
  if (const Status status = check_within(filter); !status) return world.fail(call, status.error());
  // The filter's exceptions may be the list that is about to be cleared.
  Filter own = filter;
  if (!filter.except.empty()) {
    world.excepted.assign(filter.except.begin(), filter.except.end());
    own.except = world.excepted;
  }
  found.clear();
  Finder finder(world, world.index, own);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const std::size_t earlier = found.size();
    answer(finder, queries[i]);
    for (Found& each : std::span(found).subspan(earlier))
      each.query = static_cast<std::uint32_t>(i);
  }
  return {};
}

Result<std::span<const Found>> listed(const WorldData& world, const Status& status) {
  if (!status) return status.error();
  return std::span<const Found>(world.found);
}

}  // namespace

Status World::find_at(OneOrMany<Vec> points, const Filter& filter, std::vector<Found>& found) {
  return run_batch<Vec>(*data_, "find_at", points, filter, found, [&](Finder& finder, Vec point) {
    finder.find_all(probe_of(point), false, found);
  });
}

Status World::find_in(OneOrMany<Collider> colliders, const Filter& filter,
                      std::vector<Found>& found) {
  Filter unlimited = filter;  // The single form cannot fail.
  unlimited.within.reset();
  return run_batch<Collider>(*data_, "find_in", colliders, unlimited, found,
                             [&](Finder& finder, const Collider& probe) {
                               finder.find_all(probe, probe.motion() != Vec{}, found);
                             });
}

Status World::find_along(OneOrMany<Ray> rays, const Filter& filter, std::vector<Found>& found) {
  return run_batch<Ray>(
      *data_, "find_along", rays, filter, found,
      [&](Finder& finder, const Ray& ray) { finder.find_all(probe_of(ray), true, found); });
}

Status World::find_first(OneOrMany<Ray> rays, const Filter& filter, std::vector<Found>& found) {
  if (filter.teams == 0 && !filter.within && data_->level &&
      world::find_first_solids(*data_->level, rays, filter.solids, found)) {
    return {};
  }
  return run_batch<Ray>(*data_, "find_first", rays, filter, found,
                        [&](Finder& finder, const Ray& ray) {
                          if (const std::optional<Found> first = finder.find_first(probe_of(ray)))
                            found.push_back(*first);
                        });
}

Status World::find_nearest(OneOrMany<Vec> points, const Filter& filter, std::vector<Found>& found) {
  return run_batch<Vec>(*data_, "find_nearest", points, filter, found,
                        [&](Finder& finder, Vec point) {
                          if (const std::optional<Found> nearest = finder.find_nearest(point))
                            found.push_back(*nearest);
                        });
}

Result<std::span<const Found>> World::find_at(Vec point, const Filter& filter) {
  return listed(*data_, find_at(point, filter, data_->found));
}

std::span<const Found> World::find_in(const Collider& collider, const Filter& filter) {
  find_in(collider, filter, data_->found);
  return data_->found;
}

Result<std::span<const Found>> World::find_along(const Ray& ray, const Filter& filter) {
  return listed(*data_, find_along(ray, filter, data_->found));
}

Result<std::optional<Found>> World::find_first(const Ray& ray, const Filter& filter) {
  if (const Status status = check_query(ray); !status) return status.error();
  return Finder(*data_, data_->index, filter).find_first(probe_of(ray));
}

Result<std::optional<Found>> World::find_nearest(Vec point, const Filter& filter) {
  if (const Status status = check_query(point); !status) return status.error();
  if (const Status status = check_within(filter); !status) return status.error();
  return Finder(*data_, data_->index, filter).find_nearest(point);
}

}  // namespace hitspark
