// Random levels, and the plain twin of the walk through their cells.
#pragma once

#include <hitspark/level.hpp>
#include <hitspark/model.hpp>

#include "base/access.hpp"
#include "geometry/drawing.hpp"
#include "level/view.hpp"

namespace hitspark {

inline std::ostream& operator<<(std::ostream& out, const SolidHit& hit) {
  return out << "time " << hit.time << " at " << hit.point << " normal " << hit.normal << " cell "
             << hit.column << ", " << hit.row << " solid " << hit.solid;
}

namespace test {

using geometry::xy;
using geometry::Xy;

inline constexpr Normal upward = Normal::from_raw(0, -Normal::one);
inline constexpr Normal leftward = Normal::from_raw(-Normal::one, 0);

inline Vec vec_of(Xy point) { return {geometry::fixed(point.x), geometry::fixed(point.y)}; }

/// Offers every solid to every search.
class EverySolid {
 public:
  EverySolid(const level::View& view, Categories meets) {
    const detail::LevelData& data = detail::Access::data(view.level());
    const TileGrid grid = data.grid;
    for (const level::Part& part : data.free.parts()) parts_.push_back({&part});
    for (int row = 0; row < grid.rows; ++row) {
      for (int column = 0; column < grid.columns; ++column) {
        const Tile tile = view.tile(column, row);
        if (tile == 0) continue;
        const Xy corner =
            xy(grid.origin.x + column * grid.tile_width, grid.origin.y + row * grid.tile_height);
        for (const level::Part& part : data.parts_of(tile))
          parts_.push_back({&part, corner, column, row, tile});
      }
    }
    std::erase_if(parts_, [&](const level::PlacedPart& placed) {
      return (placed.part->categories & meets) == 0;
    });
  }

  template <typename Use>
  void for_each(const level::Mover& /*mover*/, Xy /*motion*/, geometry::Instant /*until*/,
                const Use& use) const {
    for (const level::PlacedPart& placed : parts_) use(placed);
  }

  static bool find_simply(const level::Mover& /*mover*/, Xy /*motion*/, level::Hit& /*hit*/) {
    return false;
  }

 private:
  std::vector<level::PlacedPart> parts_;
};

/// Each solid that stops from every side, as a Collider.
inline std::vector<Collider> colliders_of(const LevelDef& def) {
  std::vector<Collider> all;
  const auto add = [&](const std::vector<Solid>& solids, Vec corner) {
    for (const Solid& solid : solids) {
      if (solid.one_way) continue;
      all.push_back(
          *place(solid.shape, {.position = corner + Vec{solid.position.x, solid.position.y}}));
    }
  };
  add(def.solids, {});
  const TileGrid& grid = def.grid;
  for (int i = 0; i < grid.columns * grid.rows; ++i) {
    if (def.tiles[i] == 0) continue;
    add(def.kinds[def.tiles[i] - 1].solids, {grid.origin.x + i % grid.columns * grid.tile_width,
                                             grid.origin.y + i / grid.columns * grid.tile_height});
  }
  return all;
}

/// About 50 px across, around the origin: whole tiles, slopes, discs, platforms and free solids.
inline LevelDef random_level(Random& random, bool one_way = true) {
  const int w = random.pick({4, 6, 8});
  const int h = random.pick({4, 6});
  LevelDef def{.grid = {48 / w, 42 / h, w, h, {-24, random.pick({Fixed(-20), Fixed(-20.25)})}}};
  def.kinds = {{{{.shape = Box{0, 0, w, h}, .user = 1}}},
               {{{.shape = *polygon_of({{0, h}, {w, 0}, {w, h}}), .user = 2}}},
               {{{.shape = *polygon_of({{0, 0}, {w, h}, {0, h}}), .categories = 2}}},
               {{{.shape = Circle{2, 2, 2}}, {.shape = Box{0, h - 1, w, h}}}},
               {{{.shape = Box{0, 0, w, 1}, .one_way = one_way}}}};
  const int sparse = random.pick({3, 8});
  for (int i = 0; i < def.grid.columns * def.grid.rows; ++i) {
    def.tiles.push_back(random.one_in(sparse) ? random.pick<Tile>({1, 1, 1, 1, 2, 3, 4, 5})
                                              : Tile{0});
  }
  for (int count = random.between(0, 4); count > 0; --count) {
    def.solids.push_back({random_shape(random, random.between(0, 4), 8),
                          {random.between(-60, 60), random.between(-30, 30)}});
  }
  return def;
}

inline LevelDef mirrored(LevelDef def) {
  const auto mirror = [](std::vector<Solid>& solids, Fixed width) {
    for (Solid& solid : solids) {
      solid.shape = place(solid.shape, {.facing = Facing::left})->shape();
      solid.position.x = width - solid.position.x;
    }
  };
  mirror(def.solids, 0);
  for (TileKind& kind : def.kinds) mirror(kind.solids, def.grid.tile_width);
  for (auto row = def.tiles.begin(); row != def.tiles.end(); row += def.grid.columns)
    std::reverse(row, row + def.grid.columns);
  def.grid.origin.x = -def.grid.origin.x - def.grid.columns * def.grid.tile_width;
  return def;
}

inline SolidHit mirrored(SolidHit hit, const TileGrid& grid) {
  hit.point = mirrored(hit.point);
  hit.normal = mirrored(hit.normal);
  if (hit.tile != 0) hit.column = grid.columns - 1 - hit.column;
  return hit;
}

/// A shape on a path through such a level. Half are on whole pixels, where seams and ties are
/// common.
struct Traveller {
  Shape shape;
  Placement at;

  explicit Traveller(Random& random) {
    const bool whole = random.one_in(2);
    const auto number = [&](int size) {
      return whole ? Fixed(random.between(-size, size)) : random.fixed(-size, size);
    };
    const std::vector<Shape> simple{Circle{}, Box{-2, -2, 2, 2}, Circle{0, 0, 2}, Box{0, -2, 0, 2}};
    shape = whole ? simple[random.between(0, 3)]
                  : random_shape(random, random.between(0, 4), random.pick({2, 9}));
    const int speed = random.pick({0, 3, 3, 12, 60});
    at = {.position = {number(28), number(24)},
          .facing = random.pick({Facing::left, Facing::right}),
          .motion = {random.one_in(5) ? 0 : number(speed), random.one_in(5) ? 0 : number(speed)}};
  }

  [[nodiscard]] Collider placed() const { return *place(shape, at); }
};

}  // namespace test
}  // namespace hitspark
