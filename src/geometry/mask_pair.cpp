// A mask against a mask. Narrow ones are compared outright. In wide ones, rows whose solid spans
// miss each other are passed over many at a time, and only the rest have their bits read.
#include <array>
#include <bit>
#include <cstdlib>

#include "geometry/mask_runs.hpp"
#include "geometry/masks.hpp"

// Every x86-64 processor has SSE2, and choosing wider vectors at run time would cost more than it
// saves in so short a call.
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(HITSPARK_NO_EXTENSIONS)
#include <emmintrin.h>
#define HITSPARK_MASK_SSE2
#endif

namespace hitspark {
namespace geometry {
namespace {

using detail::MaskBits;

// The pixels that two masks share.
struct Shared {
  MaskView a;
  MaskView b;

  [[nodiscard]] Span rows() const { return shared(a.rows(), b.rows()); }
  [[nodiscard]] Span columns(int row) const { return shared(a.columns(row), b.columns(row)); }
  [[nodiscard]] std::uint64_t word_at(int column, int row) const {
    return a.word_at(column, row) & b.word_at(column, row);
  }

  [[nodiscard]] bool any_in(int row) const {
    const Span span = columns(row);
    for (int column = span.first; column <= span.last; column += 64) {
      if (word_at(column, row) != 0) return true;
    }
    return false;
  }
};

#ifdef HITSPARK_MASK_SSE2
// A bit for each of `rows_at_once` rows, set if its spans meet. `b` starts `dx` right of `a`.
std::uint64_t rows_that_may_touch(const MaskBits& a, int row_a, const MaskBits& b, int row_b,
                                  int dx) {
  const __m128i shift = _mm_set1_epi16(static_cast<std::int16_t>(dx));
  const auto load = [](const std::vector<std::int16_t>& columns, int row) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(columns.data() + row));
  };
  const auto miss = [&](int i) {
    const __m128i a_first = _mm_sub_epi16(load(a.firsts, row_a + i), load(b.lasts, row_b + i));
    const __m128i a_last = _mm_sub_epi16(load(a.lasts, row_a + i), load(b.firsts, row_b + i));
    return _mm_or_si128(_mm_cmpgt_epi16(a_first, shift), _mm_cmpgt_epi16(shift, a_last));
  };
  std::uint64_t apart = 0;
  for (int i = 0; i < MaskBits::rows_at_once; i += 16) {
    apart |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_packs_epi16(miss(i), miss(i + 8))))
             << i;
  }
  return ~apart & (~std::uint64_t{0} >> (64 - MaskBits::rows_at_once));
}

bool apart_on_a_slant(const MaskBits& a, const MaskBits& b, int dx, int dy) {
  int signs = 0;
  for (std::size_t i = 0; i < MaskBits::slants.size(); ++i) {
    const int shift = MaskBits::slants[i][0] * dx + MaskBits::slants[i][1] * dy;
    signs |=
        (a.extents[i][1] - b.extents[i][0] - shift) | (b.extents[i][1] + shift - a.extents[i][0]);
  }
  return signs < 0;
}

bool wide_masks_touch(const MaskBits& a, const MaskBits& b, int dx, int dy) {
  const Shared pair{{&a, 0, 0}, {&b, dx, dy}};
  const auto [top, bottom] = pair.rows();
  if (top > bottom) return false;
  // A deep overlap shows at its centre.
  const int left = std::max(dx, 0);
  const int centre = (left + std::min(a.width, b.width + dx)) / 2;
  if (pair.word_at(std::max(left, centre - 32), (top + bottom) / 2) != 0) return true;
  for (int block = top; block <= bottom; block += MaskBits::rows_at_once) {
    for (auto rows = rows_that_may_touch(a, block, b, block - dy, dx); rows != 0;
         rows &= rows - 1) {
      if (pair.any_in(block + std::countr_zero(rows))) return true;
    }
  }
  return false;
}

// With a word to a row, reading every row costs less than the branches that would pass over some.
inline bool narrow_masks_touch(const MaskBits& a, const MaskBits& b, int dx, int dy) {
  const int top = std::max(dy, 0);
  const int rows = std::min(a.height, b.height + dy) - top;
  if (rows <= 0) return false;
  const std::array words{a.words.data() + top, b.words.data() + (top - dy)};
  const auto* left = reinterpret_cast<const __m128i*>(words[dx < 0 ? 1 : 0]);
  const auto* right = reinterpret_cast<const __m128i*>(words[dx < 0 ? 0 : 1]);
  const __m128i shift = _mm_cvtsi32_si128(std::abs(dx));
  __m128i both = _mm_setzero_si128();
  for (int row = 0; row < rows; row += 16) {
    for (int i = 0; i < 8; ++i) {
      const __m128i shifted = _mm_srl_epi64(_mm_loadu_si128(left++), shift);
      both = _mm_or_si128(both, _mm_and_si128(shifted, _mm_loadu_si128(right++)));
    }
  }
  return _mm_movemask_epi8(_mm_cmpeq_epi8(both, _mm_setzero_si128())) != 0xFFFF;
}

inline bool bits_touch(const MaskBits& a, const MaskBits& b, int dx, int dy) {
  if (a.narrow() && b.narrow()) return narrow_masks_touch(a, b, dx, dy);
  return dx < a.width && -dx < b.width && !apart_on_a_slant(a, b, dx, dy) &&
         wide_masks_touch(a, b, dx, dy);
}
#endif

// The whole pixels that the offset rounds to during a window, with one to spare at each end, in
// the order of the motion.
struct Walk {
  std::int64_t pixel;
  std::int64_t stop;
  std::int64_t step;

  Walk(std::int64_t motion, const Window& window) : step(motion < 0 ? -1 : 1) {
    pixel = divide_rounded(offset_at(motion, window.begin.floor()), Fixed::one) - step;
    stop = divide_rounded(offset_at(motion, window.end.floor()), Fixed::one) + 2 * step;
  }
};

bool keep_pixel(Window& window, std::int64_t motion, std::int64_t pixel) {
  constexpr std::int64_t half = Fixed::one / 2;
  return window.keep_offset(motion, pixel * Fixed::one - half, pixel * Fixed::one + half);
}

// The mask whose facing settles a tie, chosen by what neither mirroring nor swapping changes. Only
// twins that face each other are left to the order of the arguments.
const MaskView& leader(const MaskView& a, const MaskView& b) {
  const auto rank = [](const MaskView& mask) {
    const MaskBits& bits = mask.bits->mirrored ? *mask.bits->mirror : *mask.bits;
    return std::tie(mask.top, bits.width, bits.words);
  };
  return a.bits->mirrored != b.bits->mirrored && rank(b) < rank(a) ? b : a;
}

}  // namespace

bool touches_row_by_row(const MaskView& a, const MaskView& b) {
  const Shared pair{a, b};
  const Span rows = pair.rows();
  for (int row = rows.first; row <= rows.last; ++row) {
    if (pair.any_in(row)) return true;
  }
  return false;
}

bool touches(const MaskView& a, const MaskView& b) {
#ifdef HITSPARK_MASK_SSE2
  return bits_touch(*a.bits, *b.bits, b.left - a.left, b.top - a.top);
#else
  return touches_row_by_row(a, b);
#endif
}

Touch first_touch(const MaskView& a, const MaskView& b, Xy motion, Window window) {
  for (Walk x(motion.x, window); x.pixel != x.stop; x.pixel += x.step) {
    Window column = window;
    if (!keep_pixel(column, motion.x, x.pixel)) continue;
    for (Walk y(motion.y, column); y.pixel != y.stop; y.pixel += y.step) {
      Window cell = column;
      const MaskView moved{a.bits, a.left + static_cast<int>(x.pixel),
                           a.top + static_cast<int>(y.pixel)};
      if (keep_pixel(cell, motion.y, y.pixel) && touches(moved, b)) {
        return {cell.begin.floor(), {x.pixel, y.pixel}};
      }
    }
  }
  return {};
}

Xy meeting_point(const MaskView& a, const MaskView& b) {
  const Shared pair{a, b};
  const Aim aim(a.bounds(), b.bounds(), leader(a, b).bits->mirrored);
  const auto run = nearest_run(pair, pair.rows(), aim, [](const Area& /*run*/) { return true; });
  return run && run->squared_distance(aim.point) > 0 ? run->centre() : aim.point;
}

}  // namespace geometry

bool overlaps(const Mask& a, const Mask& b, int dx, int dy) {
  // No two masks are this far apart, even placed ones, and nearer offsets cannot overflow.
  constexpr int beyond_reach = 1 << 24;
  geometry::MaskView moved = geometry::view_of(b);
  moved.left += std::clamp(dx, -beyond_reach, beyond_reach);
  moved.top += std::clamp(dy, -beyond_reach, beyond_reach);
  return geometry::touches(geometry::view_of(a), moved);
}

}  // namespace hitspark
