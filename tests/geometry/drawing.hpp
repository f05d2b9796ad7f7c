// Shapes for the tests, written out or drawn at random.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <hitspark/collider.hpp>
#include <string>
#include <vector>

#include "support/printing.hpp"
#include "support/random.hpp"

namespace hitspark::test {

inline constexpr Fixed step = Fixed::from_raw(1);

/// The rounds of a property test: `usual`, times HITSPARK_SOAK if that is set.
inline int rounds(int usual) {
  const char* factor = std::getenv("HITSPARK_SOAK");
  return factor == nullptr ? usual : usual * std::stoi(factor);
}

inline Mask mask_of(const std::vector<std::string>& rows, int left = 0, int top = 0) {
  std::vector<std::uint8_t> alpha;
  for (const std::string& row : rows) {
    for (const char pixel : row) alpha.push_back(pixel == '#' ? 255 : 0);
  }
  return *Mask::create({alpha.data(), int(rows[0].size()), int(rows.size())}, left, top);
}

inline Result<Polygon> polygon_of(const std::vector<Point>& corners) {
  return Polygon::create(corners);
}

/// Runs of solid and empty pixels, each ending with a chance of one in `run`.
inline Mask random_mask(Random& random, int width, int height, int run) {
  std::vector<std::string> rows(height);
  for (std::string& row : rows) {
    for (bool solid = random.one_in(3); int(row.size()) < width;
         solid ^= random.one_in(solid ? run : 2 * run)) {
      row += solid ? '#' : '.';
    }
  }
  return mask_of(rows, random.between(-width, 0), random.between(-height, 0));
}

/// Often 0 or an end of the range, where the degenerate cases are.
inline Fixed random_number(Random& random, Fixed size) {
  return random.one_in(4) ? random.pick({-size, Fixed(0), size}) : random.fixed(-size, size);
}

/// A shape of the kind with this index in Shape, which reaches no further than `size`.
inline Shape random_shape(Random& random, int kind, Fixed size) {
  const Fixed radius = std::max(random_number(random, size), Fixed(0));
  const auto any = [&] { return random_number(random, size); };
  const auto inner = [&] { return random_number(random, size - radius); };
  if (kind == 0) {
    const Box box{any(), any(), any(), any()};
    return Box{std::min(box.left, box.right), std::min(box.top, box.bottom),
               std::max(box.left, box.right), std::max(box.top, box.bottom)};
  }
  if (kind == 1) return Circle{inner(), inner(), radius};
  if (kind == 2) return Capsule{inner(), inner(), inner(), inner(), radius};
  if (kind == 4) {
    const int width = random.between(1, 5);
    return random_mask(random, width, random.between(1, 4), 2);
  }
  // Corners are put in wherever they keep the outline convex.
  std::vector<Point> corners{{any(), any()}};
  for (int tries = random.between(0, 15); tries > 0; --tries) {
    std::vector<Point> more = corners;
    more.insert(more.begin() + random.between(0, int(more.size())), {any(), any()});
    if (polygon_of(more)) corners = more;
  }
  return *polygon_of(corners);
}

inline Vec mirrored(Vec point) { return {-point.x, point.y, point.z}; }

inline Normal mirrored(Normal normal) {
  return Normal::from_raw(-normal.raw()[0], normal.raw()[1], normal.raw()[2]);
}

inline Placement mirrored(Placement at) {
  at.position = mirrored(at.position);
  at.motion = mirrored(at.motion);
  at.facing = opposite(at.facing);
  return at;
}

}  // namespace hitspark::test
