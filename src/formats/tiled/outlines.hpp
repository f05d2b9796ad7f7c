// From objects and tiles to solids.
#pragma once

#include <vector>

#include "formats/tiled/tilesets.hpp"
#include "geometry/outline.hpp"

namespace hitspark::formats::tiled {

/// Turns clockwise about the origin, and then moves.
class Pose {
 public:
  Pose(Xy position, std::int64_t rotation);
  Xy operator()(Xy point) const;

 private:
  Xy position_;
  Xy direction_;
};

/// Where the points of a tile's image land. By default it leaves them where they are.
struct Stamp {
  Xy tile{unit, unit};  ///< The size of the image.
  Xy box{unit, unit};   ///< The size that it is stretched to.
  bool keeps_aspect = false;
  std::uint32_t flips = 0;
  Xy offset{0, 0};  ///< The tileset's, which is stretched too.
  Xy corner{0, 0};  ///< The top left of the box, before `pose`.
  Pose pose{{0, 0}, 0};

  Xy operator()(Xy point) const;
  /// The size of the image once it is stretched.
  [[nodiscard]] Xy stretched() const;
};

/// From the top left of its cell.
Stamp stamp_in_cell(const TileInfo& tile, std::uint32_t gid, Xy cell);
/// `shift` is its layer's total offset.
Stamp stamp_of_object(const TileInfo& tile, const Object& object, Xy shift);

/// To the nearest step, or beyond every limit.
Point point_of(Xy units);

class SolidMaker {
 public:
  explicit SolidMaker(Documents& in) : in_(in) {}

  /// Appends the solids of one object. `outer` are the marks of its tile and layer.
  void add(const Object& object, const Stamp& stamp, const Marks& outer,
           std::vector<Solid>& solids);

 private:
  std::vector<Xy> outline_of(const Object& object);
  std::vector<Shape> filled(Node at, const std::vector<Point>& corners);

  Documents& in_;
  geometry::OutlineBudget budget_;
  std::size_t corners_ = 0;
};

}  // namespace hitspark::formats::tiled
