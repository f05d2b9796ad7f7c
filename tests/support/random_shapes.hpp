// Random shapes of every kind, for the tests of crowds and worlds.
#pragma once

#include <hitspark/shapes.hpp>
#include <vector>

#include "support/random.hpp"

namespace hitspark::test {

/// Mostly on whole pixels, so that edges often touch exactly.
inline Fixed random_length(Random& random, int low, int high) {
  return random.one_in(3) ? random.fixed(low, high) : Fixed(random.between(low, high));
}

inline Box random_box(Random& random, int size) {
  const Fixed left = random_length(random, -size, size / 2);
  const Fixed top = random_length(random, -size, size / 2);
  const Fixed width = random_length(random, 0, size);
  return {left, top, left + width, top + random_length(random, 0, size)};
}

/// Within 1.5 `size` of the origin.
inline Shape random_shape(Random& random, int size, bool masks) {
  const Box box = random_box(random, size);
  switch (random.between(0, masks ? 4 : 3)) {
    case 0:
      return box;
    case 1:
      return Circle{box.left / 2, box.top / 2, (box.right - box.left) / 2};
    case 2:
      return Capsule{box.left / 2, box.bottom / 2, box.right / 2, box.top / 2,
                     random_length(random, 0, size / 4)};
    case 3: {
      const Point corners[] = {{box.left, box.top}, {box.right, box.top}, {0, box.bottom}};
      return *Polygon::create(corners);
    }
    default: {
      const int side = random.between(1, std::min(size, 12));
      std::vector<std::uint8_t> alpha(side * side);
      for (std::uint8_t& pixel : alpha) pixel = random.one_in(2) ? 255 : 0;
      return *Mask::create({alpha.data(), side, side}, box.left.to_int(), box.top.to_int());
    }
  }
}

}  // namespace hitspark::test
