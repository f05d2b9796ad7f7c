// For many against a few: a screen of bullets and two ships. It reads only the positions of the
// many, at close to the speed of memory, and keeps the handful that are near one of the few.
#pragma once

#include "detect/placing.hpp"

namespace hitspark::detect {

class Sieve {
 public:
  /// `many`, without members that cannot touch `few`; all of it if `few` has too many zones. The
  /// result lives until the next call.
  Side thin_out(const Kernels& kernels, const Side& many, const Side& few, Chunk& chunk);

 private:
  PlacedRects few_;
  Buffer<ByteWindow> windows_;
  Buffer<std::uint32_t> kept_;
};

}  // namespace hitspark::detect
