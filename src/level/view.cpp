#include "level/view.hpp"

#include <algorithm>
#include <string>

#include "base/access.hpp"

namespace hitspark::level {
namespace {

bool touches_hull(const Mover& mover, const Hull& other) {
  bool found = false;
  if (shared(mover.bounds(), other.bounds()).empty()) return false;
  mover.for_each_hull(other.bounds(),
                      [&](const Hull& hull) { found = found || touches(hull, other); });
  return found;
}

}  // namespace

// The `Solids` of the searches: those in the cells along a path.
struct View::Nearby {
  const View& view;
  Categories meets;
  bool tries_blocks = true;

  HITSPARK_INLINE Verdict among_blocks(const Mover& mover, Xy motion, Hit& found) const {
    if (view.has_free_solids_ &&
        !view.data_->free.cells().surely_clear(swept(mover.bounds(), motion)))
      return Verdict::unsure;
    return BlockSearch(*view.data_, view.tiles_, meets).find(mover, motion, found);
  }

  bool find_simply(const Mover& mover, Xy motion, Hit& hit) const {
    return tries_blocks && among_blocks(mover, motion, hit) != Verdict::unsure;
  }

  template <typename Use>
  void for_each(const Mover& mover, Xy motion, const Instant& until, const Use& use) const {
    const CellMap& cells = view.tiles_.cells();
    cells.walk(mover, motion, until, [&](int column, int row) {
      const Tile tile = view.tiles_.at(column, row);
      for (const Part& part : view.data_->parts_of(tile)) {
        if ((part.categories & meets) == 0) continue;
        use(PlacedPart{&part, cells.area_of(column, row).low, column, row, tile});
      }
    });
    if (!view.has_free_solids_) return;
    const FreeSolids& free = view.data_->free;
    free.cells().walk(mover, motion, until, [&](int column, int row) {
      for (const std::uint32_t index : free.in_cell(column, row)) {
        const Part& part = free.parts()[index];
        if ((part.categories & meets) != 0) use(PlacedPart{&part});
      }
    });
  }
};

View::View(const Level& level)
    : level_(level),
      data_(&detail::Access::data(level_)),
      tiles_(*data_),
      has_free_solids_(!data_->free.parts().empty()) {}

Status View::set_tile(int column, int row, Tile tile) {
  using std::to_string;
  if (!data_->has_cell(column, row)) {
    return Error{ErrorCode::out_of_range, "column " + to_string(column) + " of row " +
                                              to_string(row) + " is outside the grid of " +
                                              to_string(data_->grid.columns) + " by " +
                                              to_string(data_->grid.rows) + " cells"};
  }
  if (tile > data_->kinds.size()) {
    return Error{ErrorCode::not_found, "there is no tile " + to_string(tile) +
                                           ": the last kind is " + to_string(data_->kinds.size())};
  }
  tiles_.set(column, row, tile);
  tiles_.commit();
  return {};
}

std::size_t View::carve(const Mover& shape, Categories meets) {
  const std::int64_t margin = shape.has_area() ? -1 : 0;
  std::size_t count = 0;
  tiles_.cells().walk(shape, {0, 0}, geometry::never, [&](int column, int row) {
    const std::span<const Part> parts = data_->parts_of(tiles_.at(column, row));
    if (std::any_of(parts.begin(), parts.end(),
                    [&](const Part& part) { return (part.categories & meets) != 0; }) &&
        touches_hull(shape, geometry::hull_of(tiles_.cells().area_of(column, row).grown(margin)))) {
      tiles_.set(column, row, 0);
      ++count;
    }
  });
  tiles_.commit();
  return count;
}

HITSPARK_INLINE bool View::conclude(Verdict verdict, const Hit& hit, const Mover& mover,
                                    const Xy& motion, Categories meets, SolidHit& found) const {
  if (verdict == Verdict::hit) hit.describe(found);
  if (verdict != Verdict::unsure) return verdict == Verdict::hit;
  const std::optional<SolidHit> searched = search(mover, motion, meets, nullptr);
  if (searched) found = *searched;
  return searched.has_value();
}

bool View::find_hit_of_shape(const Mover& mover, const Xy& motion, Categories meets,
                             SolidHit& found) const {
  Hit hit;
  return conclude(Nearby{*this, meets}.among_blocks(mover, motion, hit), hit, mover, motion, meets,
                  found);
}

// The same, compiled for a mover that is known to be a point.
HITSPARK_FLATTEN bool View::find_hit_of_ray(const Mover& mover, const Xy& motion, Categories meets,
                                            SolidHit& found) const {
  const Mover point(Area{mover.core.low, mover.core.low}, mover.facing);
  Hit hit;
  return conclude(Nearby{*this, meets}.among_blocks(point, motion, hit), hit, mover, motion, meets,
                  found);
}

HITSPARK_NOINLINE std::optional<SolidHit> View::search(const Mover& mover, Xy motion,
                                                       Categories meets, Xy* travel) const {
  const Nearby solids{*this, meets, travel != nullptr};
  const Hit hit = level::first_hit(solids, mover, motion);
  if (!hit) return std::nullopt;
  if (travel != nullptr) *travel = travel_until(solids, mover.moved(-motion), motion, hit.entry);
  return hit.described();
}

std::optional<SolidHit> View::first_hit(const Collider& collider, Categories meets,
                                        Vec* travel) const {
  const Xy motion = geometry::motion_of(collider);
  if (travel != nullptr) *travel = collider.motion();
  if (surely_clear(swept(geometry::area_of(collider.bounds()), motion))) return std::nullopt;
  Xy reached = motion;
  std::optional<SolidHit> hit = travel != nullptr ? search(collider, motion, meets, &reached)
                                                  : first_hit(Mover(collider), motion, meets);
  if (!hit) return hit;
  const Instant instant = Instant{hit->time} * (geometry::last_instant / end_of_tick);
  const std::int64_t z_left = geometry::offset_at(collider.motion().z.raw(), instant);
  hit->point.z = geometry::fixed(
      (std::int64_t{collider.depth().back.raw()} + collider.depth().front.raw()) / 2 + z_left);
  if (travel != nullptr) {
    *travel = {geometry::fixed(reached.x), geometry::fixed(reached.y),
               collider.motion().z + geometry::fixed(z_left)};
  }
  return hit;
}

bool View::sees(Xy from, Xy to, Categories meets) const {
  const Nearby solids{*this, meets, false};
  Xy at = from;
  bool clear = true;
  for_each_leg(to - from, [&](Xy leg) {
    at = at + leg;
    const Mover ray(Area{at, at}, Facing::right);
    Hit hit;
    if (solids.among_blocks(ray, leg, hit) == Verdict::unsure)
      hit = HitSearch<Nearby>(solids, ray, leg).find();
    const Instant instant = hit.entry.instant;
    clear = instant == geometry::never || (instant == geometry::last_instant && at == to);
    return clear;
  });
  return clear;
}

void View::find_touching(const Mover& mover, Categories meets, std::vector<SolidHit>& found) const {
  const Nearby solids{*this, meets};
  const auto first = static_cast<std::ptrdiff_t>(found.size());
  solids.for_each(mover, {0, 0}, geometry::never, [&](const PlacedPart& placed) {
    if (!touches_hull(mover, placed.hull())) return;
    found.push_back(Hit{{geometry::last_instant}, point_of(mover, placed), placed}.described());
  });
  if (found.begin() + first == found.end()) return;

  const auto name = [](const SolidHit& hit) {
    return std::tuple(hit.tile == 0, hit.row, hit.column, hit.solid);
  };
  // A mask offers a point for each of its boxes, and the one that is kept must mirror.
  const std::int64_t side = Preference{{0, 0}, mover.facing}.side();
  std::sort(found.begin() + first, found.end(), [&](const SolidHit& a, const SolidHit& b) {
    return std::tuple(name(a), a.point.y.raw(), side * a.point.x.raw()) <
           std::tuple(name(b), b.point.y.raw(), side * b.point.x.raw());
  });
  found.erase(std::unique(found.begin() + first, found.end(),
                          [&](const SolidHit& a, const SolidHit& b) { return name(a) == name(b); }),
              found.end());

  Mover larger = mover;
  ++larger.radius;
  const Normal normal = geometry::unit_normal(way_out_of(solids, larger).outward);
  for (auto hit = found.begin() + first; hit != found.end(); ++hit) hit->normal = normal;
}

Xy View::slide_nearby(const Mover& mover, Xy displacement, Categories meets,
                      Touches* touches) const {
  const Nearby solids{*this, meets};
  Hit hit;
  // Most that are near a wall do not reach it.
  if (std::max(std::abs(displacement.x), std::abs(displacement.y)) < max_reach.raw() &&
      mover.has_area() &&
      solids.among_blocks(mover.moved(displacement), displacement, hit) == Verdict::clear) {
    return displacement;
  }
  return level::slide(solids, mover, displacement, touches);
}

}  // namespace hitspark::level
