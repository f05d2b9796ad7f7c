// Highway compiles this file, and the kernels that it includes, once for each instruction set, and
// picks one at run time.
#include <algorithm>
#include <bit>
#include <cstring>

#include "detect/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "detect/kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hitspark::detect::HWY_NAMESPACE {

// The portable kernels beat emulated vectors. Those here need vectors of a known size, and
// little-endian lanes.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE || \
    HWY_TARGET == HWY_SVE_256 || HWY_TARGET == HWY_SVE2_128 || HWY_IS_BIG_ENDIAN

const Kernels* kernels() { return &portable_kernels; }

#else

// clang-format off
#include "detect/simd/vectors.inc"
#include "detect/simd/members.inc"
#include "detect/simd/direct.inc"
#include "detect/simd/sieve.inc"
#include "detect/simd/index.inc"
#include "detect/simd/probe.inc"
#include "detect/simd/scan.inc"
// clang-format on

const Kernels* kernels() {
  static const Kernels table{hwy::TargetName(HWY_TARGET),
                             split,
                             round_floats,
                             largest,
                             pose,
                             place,
                             direct,
                             sieve,
                             sum_before,
                             largest_size,
                             index,
                             probe,
                             scan};
  return &table;
}

#endif

}  // namespace hitspark::detect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hitspark::detect {

HWY_EXPORT(kernels);

const Kernels& best_kernels() { return *HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace hitspark::detect
#endif
