// An extent as its two corners, with x, y and z worked on at once. Every x86-64 has the
// instructions for this, so it needs no choice at run time, and can be inlined where a kernel could
// not.
#pragma once

#include <algorithm>

#include "base/hints.hpp"
#include "model/extent.hpp"

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(HITSPARK_NO_EXTENSIONS)
#include <emmintrin.h>
#define HITSPARK_VECTOR_CORNERS
#endif

namespace hitspark::detect {

/// The plain twin.
class PlainCorners {
 public:
  using Offset = Vec;
  static Offset offset_of(const Vec& position) { return position; }

  PlainCorners(const model::Extent& own, Offset at) : extent_(moved(own, at)) {}

  [[nodiscard]] bool overlaps(const PlainCorners& other) const {
    return overlap(extent_, other.extent_);
  }

  /// The centre of the overlap, cut toward zero.
  void write_centre(const PlainCorners& other, Vec& centre) const {
    const auto middle = [](std::int32_t a_low, std::int32_t b_low, std::int32_t a_high,
                           std::int32_t b_high) {
      return Fixed::from_raw((std::max(a_low, b_low) + std::min(a_high, b_high)) / 2);
    };
    const model::Extent& p = extent_;
    const model::Extent& q = other.extent_;
    centre = {middle(p.rect.left, q.rect.left, p.rect.right, q.rect.right),
              middle(p.rect.top, q.rect.top, p.rect.bottom, q.rect.bottom),
              middle(p.back, q.back, p.front, q.front)};
  }

 private:
  model::Extent extent_;
};

#ifdef HITSPARK_VECTOR_CORNERS

class Corners {
 public:
  struct Offset {
    __m128i lanes;
  };

  /// The lanes are x, y, z and z again.
  static HITSPARK_INLINE Offset offset_of(const Vec& position) {
    const __m128i xy = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&position));
    return {_mm_unpacklo_epi64(xy, _mm_set1_epi32(position.z.raw()))};
  }

  HITSPARK_INLINE Corners(const model::Extent& own, Offset at) {
    const __m128i rect = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&own.rect));
    const __m128i depth = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&own.back));
    const __m128i depth_twice = _mm_unpacklo_epi32(depth, depth);
    low_ = _mm_add_epi32(_mm_unpacklo_epi64(rect, depth_twice), at.lanes);
    high_ = _mm_add_epi32(_mm_unpackhi_epi64(rect, depth_twice), at.lanes);
  }

  [[nodiscard]] HITSPARK_INLINE bool overlaps(const Corners& other) const {
    const __m128i apart =
        _mm_or_si128(_mm_cmpgt_epi32(low_, other.high_), _mm_cmpgt_epi32(other.low_, high_));
    return _mm_movemask_epi8(apart) == 0;
  }

  HITSPARK_INLINE void write_centre(const Corners& other, Vec& centre) const {
    const auto greater_by = [](__m128i a, __m128i b) {
      return _mm_and_si128(_mm_cmpgt_epi32(a, b), _mm_sub_epi32(a, b));
    };
    const __m128i sum = _mm_add_epi32(_mm_add_epi32(low_, greater_by(other.low_, low_)),
                                      _mm_sub_epi32(high_, greater_by(high_, other.high_)));
    const __m128i half = _mm_srai_epi32(_mm_add_epi32(sum, _mm_srli_epi32(sum, 31)), 1);
    _mm_storel_epi64(reinterpret_cast<__m128i*>(&centre), half);
    centre.z = Fixed::from_raw(_mm_cvtsi128_si32(_mm_unpackhi_epi64(half, half)));
  }

 private:
  __m128i low_;
  __m128i high_;
};

#else
using Corners = PlainCorners;
#endif

}  // namespace hitspark::detect
