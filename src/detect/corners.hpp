// An extent as its two corners, with x, y and z worked on at once. Every x86-64 has the
// instructions for this, so it needs no choice at run time, and can be inlined where a kernel could
// not.
#pragma once

#include <algorithm>
#include <span>

#include "base/bit_cast.hpp"
#include "base/hints.hpp"
#include "detect/projection.hpp"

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
  /// Around two positions.
  PlainCorners(Offset a, Offset b)
      : extent_(united(moved(model::Extent{}, a), moved(model::Extent{}, b))) {}

  /// Around an extent, wherever in these corners it stands.
  [[nodiscard]] PlainCorners spreading(const model::Extent& own) const {
    return {spread(own, extent_), Offset{}};
  }

  [[nodiscard]] bool is_longer_than(Fixed length) const {
    return length_of(extent_) > length.raw();
  }
  [[nodiscard]] model::Rect rect(Plane plane) const { return projected(extent_, plane); }

  /// A bit for each zone whose extent it overlaps, when they stand at `at`.
  template <typename Zone>
  [[nodiscard]] unsigned overlapped(std::span<const Zone> zones, Offset at) const {
    unsigned bits = 0;
    for (std::size_t i = 0; i < zones.size(); ++i)
      bits |= unsigned{overlaps({zones[i].extent, at})} << i;
    return bits;
  }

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
    const __m128i rect = rect_of(own);
    const __m128i depth_twice = _mm_unpacklo_epi32(depth_of(own), depth_of(own));
    low_ = _mm_add_epi32(_mm_unpacklo_epi64(rect, depth_twice), at.lanes);
    high_ = _mm_add_epi32(_mm_unpackhi_epi64(rect, depth_twice), at.lanes);
  }

  HITSPARK_INLINE Corners(Offset a, Offset b) {
    const __m128i excess = greater_by(a.lanes, b.lanes);
    low_ = _mm_sub_epi32(a.lanes, excess);
    high_ = _mm_add_epi32(b.lanes, excess);
  }

  [[nodiscard]] HITSPARK_INLINE Corners spreading(const model::Extent& own) const {
    Corners around(own, {_mm_setzero_si128()});
    around.low_ = _mm_add_epi32(around.low_, low_);
    around.high_ = _mm_add_epi32(around.high_, high_);
    return around;
  }

  [[nodiscard]] HITSPARK_INLINE bool is_longer_than(Fixed length) const {
    const __m128i sides = _mm_sub_epi32(high_, low_);
    return _mm_movemask_epi8(_mm_cmpgt_epi32(sides, _mm_set1_epi32(length.raw()))) != 0;
  }

  [[nodiscard]] HITSPARK_INLINE model::Rect rect(Plane plane) const {
    const __m128 low = _mm_castsi128_ps(low_);
    const __m128 high = _mm_castsi128_ps(high_);
    return base::bit_cast<model::Rect>(
        plane == Plane::xy   ? _mm_shuffle_ps(low, high, _MM_SHUFFLE(1, 0, 1, 0))
        : plane == Plane::xz ? _mm_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0))
                             : _mm_shuffle_ps(low, high, _MM_SHUFFLE(1, 2, 1, 2)));
  }

  /// For at least one zone. Their extents are compared as they lie in memory: each near side must
  /// not be past this one's far side, and each far side must be past the step before its near side.
  template <typename Zone>
  [[nodiscard]] HITSPARK_INLINE unsigned overlapped(std::span<const Zone> zones, Offset at) const {
    const __m128i last = _mm_sub_epi32(high_, at.lanes);
    const __m128i before = _mm_add_epi32(_mm_sub_epi32(low_, at.lanes), _mm_set1_epi32(-1));
    const __m128i rect = _mm_unpacklo_epi64(last, before);
    const __m128i depth = _mm_unpackhi_epi32(last, before);
    unsigned bits = 0;
    const Zone* zone = zones.data() + zones.size();
    do {
      const model::Extent& own = (--zone)->extent;
      const __m128i past = _mm_packs_epi32(_mm_cmpgt_epi32(rect_of(own), rect),
                                           _mm_cmpgt_epi32(depth_of(own), depth));
      bits = 2 * bits + ((_mm_movemask_epi8(past) & 0xFFF) == 0xCF0 ? 1 : 0);
    } while (zone != zones.data());
    return bits;
  }

  [[nodiscard]] HITSPARK_INLINE bool overlaps(const Corners& other) const {
    const __m128i apart =
        _mm_or_si128(_mm_cmpgt_epi32(low_, other.high_), _mm_cmpgt_epi32(other.low_, high_));
    return _mm_movemask_epi8(apart) == 0;
  }

  HITSPARK_INLINE void write_centre(const Corners& other, Vec& centre) const {
    const __m128i sum = _mm_add_epi32(_mm_add_epi32(low_, greater_by(other.low_, low_)),
                                      _mm_sub_epi32(high_, greater_by(high_, other.high_)));
    const __m128i half = _mm_srai_epi32(_mm_add_epi32(sum, _mm_srli_epi32(sum, 31)), 1);
    _mm_storel_epi64(reinterpret_cast<__m128i*>(&centre), half);
    centre.z = Fixed::from_raw(_mm_cvtsi128_si32(_mm_unpackhi_epi64(half, half)));
  }

 private:
  static HITSPARK_INLINE __m128i rect_of(const model::Extent& extent) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(&extent.rect));
  }
  static HITSPARK_INLINE __m128i depth_of(const model::Extent& extent) {
    return _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&extent.back));
  }
  static HITSPARK_INLINE __m128i greater_by(__m128i a, __m128i b) {
    return _mm_and_si128(_mm_cmpgt_epi32(a, b), _mm_sub_epi32(a, b));
  }

  __m128i low_;
  __m128i high_;
};

#else
using Corners = PlainCorners;
#endif

}  // namespace hitspark::detect
