// Solids in the form that searches read.
#pragma once

#include <hitspark/level.hpp>
#include <vector>

#include "geometry/hull.hpp"

namespace hitspark::level {

using geometry::Area;
using geometry::Hull;
using geometry::Xy;

/// A convex part of a solid, which is all of it unless it is a mask.
struct Part {
  Area core;
  std::int64_t radius = 0;
  Categories categories = 0;
  bool one_way = false;
  std::uint32_t solid = 0;  ///< The index of its solid.
  std::uint64_t user = 0;
  std::vector<Xy> corners{};  ///< None where the core fills its bounds.

  [[nodiscard]] bool upright() const { return corners.empty(); }
  [[nodiscard]] Area bounds() const { return core.grown(radius); }
  [[nodiscard]] Hull hull(Xy offset) const;
};

/// Fails, with a message that names no solid, for one that cannot be placed.
Status add_parts(std::vector<Part>& parts, const Solid& solid, std::uint32_t index);

/// A part where it stands: in a cell, or free.
struct PlacedPart {
  const Part* part = nullptr;
  Xy offset{0, 0};
  int column = 0;
  int row = 0;
  Tile tile = 0;

  [[nodiscard]] Area core() const { return part->core.moved(offset); }
  [[nodiscard]] Area bounds() const { return part->bounds().moved(offset); }
  [[nodiscard]] Hull hull() const { return part->hull(offset); }
};

}  // namespace hitspark::level
