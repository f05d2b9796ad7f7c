// A mask against a mask. Rows whose solid spans miss each other are passed over many at a time,
// and only the rest have their bits read.
#include <bit>

#include "geometry/mask_runs.hpp"
#include "geometry/masks.hpp"

// Every x86-64 processor has SSE2, and choosing wider vectors at run time would cost more than it
// saves in so short a call.
#if defined(__SSE2__) || defined(_M_X64)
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
// A bit for each of the `rows_at_once` rows from this one, set if its spans meet.
unsigned rows_that_may_touch(const Shared& pair, int row) {
  const __m128i shift = _mm_set1_epi16(static_cast<std::int16_t>(pair.b.left - pair.a.left));
  const auto apart = [&](int from) {
    const auto load = [&](const MaskView& mask, const std::vector<std::int16_t>& columns) {
      return _mm_loadu_si128(reinterpret_cast<const __m128i*>(columns.data() + (from - mask.top)));
    };
    const __m128i first = _mm_add_epi16(load(pair.b, pair.b.bits->firsts), shift);
    const __m128i last = _mm_add_epi16(load(pair.b, pair.b.bits->lasts), shift);
    return _mm_cmpgt_epi16(_mm_max_epi16(first, load(pair.a, pair.a.bits->firsts)),
                           _mm_min_epi16(last, load(pair.a, pair.a.bits->lasts)));
  };
  return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(apart(row), apart(row + 8)))) ^
         0xFFFF;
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
  if (b.left - a.left >= a.bits->width || a.left - b.left >= b.bits->width) return false;
#ifdef HITSPARK_MASK_SSE2
  const Shared pair{a, b};
  const Span rows = pair.rows();
  for (int row = rows.first; row <= rows.last; row += MaskBits::rows_at_once) {
    for (unsigned left = rows_that_may_touch(pair, row); left != 0; left &= left - 1) {
      if (pair.any_in(row + std::countr_zero(left))) return true;
    }
  }
  return false;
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
