// For many against a few: a screen of bullets and two ships. It reads only the positions of the
// many, at close to the speed of memory, and keeps the handful that are near one of the few.
#pragma once

#include "detect/placing.hpp"

namespace hitspark::detect {

/// Whether the sieve would pay.
constexpr bool worth_sieving(std::size_t many, std::size_t few) {
  return many > 2 * FewTargets::most && few <= most_byte_windows && many >= 8 * few;
}

class Sieve {
 public:
  /// `many`, without members that cannot touch `few`; all of it if `few` has too many zones. The
  /// result lives until the next call.
  Side thin_out(const Kernels& kernels, const Side& many, const Side& few, Chunk& chunk);
  /// The same, for the few as rectangles in a plane.
  Side thin_out(const Kernels& kernels, const Side& many, std::span<const Rect> rects, Plane plane,
                Chunk& chunk);

 private:
  PlacedRects few_;
  Buffer<ByteWindow> windows_;
  Buffer<std::uint32_t> kept_;
};

}  // namespace hitspark::detect
