#include "level/part.hpp"

#include <hitspark/collider.hpp>

#include "geometry/mask_runs.hpp"

namespace hitspark::level {
namespace {

// A box for each run of pixels, which takes in equal runs of the rows below it.
void add_mask(std::vector<Part>& parts, Part part, const geometry::MaskView& mask) {
  std::vector<std::size_t> above;
  std::vector<std::size_t> here;
  for (int row = mask.rows().first; row <= mask.rows().last; ++row) {
    auto next = above.begin();
    geometry::any_run(mask, row, mask.columns(row), [&](const Area& run) {
      while (next != above.end() && parts[*next].core.low.x < run.low.x) ++next;
      if (next != above.end() && parts[*next].core.low.x == run.low.x &&
          parts[*next].core.high.x == run.high.x) {
        parts[*next].core.high = run.high;
        here.push_back(*next);
      } else {
        part.core = run;
        here.push_back(parts.size());
        parts.push_back(part);
      }
      return parts.size() > Level::max_solids;
    });
    above.swap(here);
    here.clear();
  }
}

}  // namespace

Hull Part::hull(Xy offset) const {
  Hull hull = geometry::hull_of(core.moved(offset));
  hull.radius = radius;
  if (!upright()) {
    hull.upright = false;
    hull.count = 0;
    for (const Xy corner : corners) hull.add(corner + offset);
  }
  return hull;
}

Status add_parts(std::vector<Part>& parts, const Solid& solid, std::uint32_t index) {
  const Result<Collider> placed =
      place(solid.shape, {.position = {solid.position.x, solid.position.y}});
  if (!placed) return placed.error();
  Part part{{}, 0, solid.categories, solid.one_way, index, solid.user};
  if (const auto* mask = std::get_if<Mask>(&placed->shape())) {
    add_mask(parts, part, geometry::view_of(*mask));
    return {};
  }
  const Hull hull = geometry::hull_of(placed->shape());
  part.core = hull.core_bounds();
  part.radius = hull.radius;
  if (!hull.upright) part.corners.assign(hull.points().begin(), hull.points().end());
  parts.push_back(std::move(part));
  return {};
}

}  // namespace hitspark::level
