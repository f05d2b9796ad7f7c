// Normals of a mask, which has no single edge to take one from.
#include "geometry/entry.hpp"
#include "geometry/mask_runs.hpp"
#include "geometry/masks.hpp"
#include "geometry/penetration.hpp"

namespace hitspark::geometry {
namespace {

// Points from the middle of the pixels under an area to the bulk of the solid ones among them.
// Against a flat wall it points straight in.
Xy bulk_under(const Area& area, const MaskView& mask) {
  const Span columns = pixels_touching(area.low.x, area.high.x);
  const Span rows = pixels_touching(area.low.y, area.high.y);
  const Xy twice_middle{columns.first + columns.last + 1, rows.first + rows.last + 1};
  Xy bulk{0, 0};
  for_each_run(mask, area, [&](const Area& run) {
    const Xy twice{(run.low.x + run.high.x) / Fixed::one, (run.low.y + run.high.y) / Fixed::one};
    bulk = bulk + (twice - twice_middle) * ((run.high.x - run.low.x) / Fixed::one);
  });
  return bulk;
}

std::int64_t size_of(const Area& area) {
  return (area.high.x - area.low.x) * (area.high.y - area.low.y);
}

// Where the pixels are balanced, as deep inside a mask, only the bounds are left to go by.
Xy or_by_bounds(Xy way, const Area& a, const Area& b, const Preference& prefer) {
  return way != Xy{0, 0} ? shortened(way) : way_out(touching_offsets(a, b), prefer);
}

}  // namespace

Xy estimated_way_out(const Hull& hull, const MaskView& mask, const Preference& prefer) {
  // To a sprite, a much larger shape is a wall, and has the surface that counts.
  if (size_of(hull.bounds()) > 4 * size_of(mask.bounds())) {
    return penetration(touching_offsets(hull, hull_of(mask.bounds())), prefer).outward;
  }
  return or_by_bounds(-bulk_under(hull.bounds().grown(Fixed::one), mask), hull.bounds(),
                      mask.bounds(), prefer);
}

Xy estimated_way_out(const MaskView& a, const MaskView& b, const Preference& prefer) {
  const Area both = shared(a.bounds(), b.bounds());
  return or_by_bounds(bulk_under(both, a) - bulk_under(both, b), a.bounds(), b.bounds(), prefer);
}

Xy outward_at(const Hull& hull, const MaskView& mask, Xy motion, Instant instant, Facing facing) {
  const Area near = hull.bounds().moved(offset_at(motion, instant)).grown(3);
  Entry first{never, Feature::face, -motion};
  Junction junction(motion, instant);
  for_each_run(mask, near, [&](const Area& run) {
    const Hull offsets = touching_offsets(hull, hull_of(run));
    const Entry entry = entry_into(offsets, motion, facing);
    if (entry.instant != instant) return;
    if (compare(entry, first, {-motion, facing}) < 0) first = entry;
    junction.add(offsets);
  });
  if (first.feature != Feature::sharp_corner) return first.outward;
  return junction.outward(facing).value_or(first.outward);
}

}  // namespace hitspark::geometry
