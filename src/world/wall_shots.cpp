#include "world/wall_shots.hpp"

#include <algorithm>
#include <bit>

#include "geometry/limits.hpp"

namespace hitspark::world {
namespace {

constexpr auto is_flat_and_valid = [](const Ray& ray) {
  const auto is_fine = [](Fixed from, Fixed to) {
    return geometry::within(from, max_position) && geometry::within(to, max_position) &&
           geometry::within(to.raw() - from.raw(), max_reach);
  };
  return is_fine(ray.from.x, ray.to.x) && is_fine(ray.from.y, ray.to.y) && ray.from.z == ray.to.z &&
         geometry::within(ray.to.z, max_position) && ray.depth == Depth{} &&
         static_cast<std::uint32_t>(ray.radius.raw()) <=
             static_cast<std::uint32_t>(max_reach.raw());
};

HITSPARK_INLINE level::Mover tip_of(const Ray& ray) {
  return {geometry::Disc{geometry::xy(ray.to), ray.radius.raw()}, Facing::right};
}

HITSPARK_INLINE geometry::Xy motion_of(const Ray& ray) {
  return geometry::xy(ray.to) - geometry::xy(ray.from);
}

// A bit for each. Which are near is as good as random, so this takes no branch on it.
HITSPARK_NOINLINE std::uint64_t near_solids(const level::View& level, std::span<const Ray> rays) {
  std::uint64_t near = 0;
  for (std::size_t i = rays.size(); i-- > 0;) {
    near = 2 * near + (level.path_is_surely_clear(tip_of(rays[i]), motion_of(rays[i])) ? 0 : 1);
  }
  return near;
}

}  // namespace

bool find_first_solids(const level::View& level, std::span<const Ray> rays, Categories meets,
                       std::vector<Found>& found) {
  if (!std::all_of(rays.begin(), rays.end(), is_flat_and_valid)) return false;
  found.clear();
  static constexpr Found blank{.solid = SolidHit{}};
  for (std::size_t first = 0; first < rays.size(); first += 64) {
    const std::span<const Ray> some =
        rays.subspan(first, std::min<std::size_t>(64, rays.size() - first));
    for (std::uint64_t near = near_solids(level, some); near != 0; near &= near - 1) {
      const std::size_t query = first + std::countr_zero(near);
      const Ray& ray = rays[query];
      base::prefetch_stream(found.data() + found.size());
      SolidHit hit;
      if (!level.find_hit(tip_of(ray), motion_of(ray), meets, hit)) continue;
      Found& met = found.emplace_back(blank);
      met.point = {hit.point.x, hit.point.y, ray.to.z};
      met.time = hit.time;
      met.query = static_cast<std::uint32_t>(query);
      met.normal = hit.normal;
      *met.solid = hit;
      met.solid->point.z = ray.to.z;
    }
  }
  return true;
}

}  // namespace hitspark::world
