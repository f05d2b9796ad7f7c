// Highway compiles this file once for each instruction set, and picks one at run time.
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

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int32_t, padding>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Halves = hn::Repartition<std::int16_t, Words>;
using Longs = hn::Repartition<std::uint64_t, Words>;
using Floats = hn::Repartition<float, Words>;
constexpr Words words;
constexpr Bytes bytes;
constexpr Halves halves;
constexpr Longs longs;
constexpr std::size_t lanes = hn::MaxLanes(Words());

// For each byte, the places of its set bits. Highway's CompressStore does the same job, but GCC 12
// copies its table to the stack at every call.
struct SetBits {
  std::uint8_t places[256][8] = {};

  constexpr SetBits() {
    for (int byte = 0; byte < 256; ++byte) {
      for (int bit = 0, count = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1) != 0) places[byte][count++] = static_cast<std::uint8_t>(bit);
      }
    }
  }
  constexpr const std::uint8_t* operator[](std::uint8_t byte) const { return places[byte]; }
};
constexpr SetBits set_bits;

template <typename Tag, typename Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::uint8_t stored[8] = {};
  hn::StoreMaskBits(tag, mask, stored);
  std::uint64_t bits = 0;
  std::memcpy(&bits, stored, (hn::MaxLanes(Tag()) + 7) / 8);
  return bits;
}

void round_floats(const std::int32_t* bits, std::size_t count, std::int32_t* out) {
  // Scaling by a power of two and cutting are exact, whatever the rounding mode.
  const auto limit = hn::BitCast(words, hn::Set(Floats(), max_position.to_float()));
  std::size_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto value = hn::LoadU(words, bits + i);
    const auto magnitude = hn::And(value, hn::Set(words, INT32_MAX));
    const auto bounded = hn::BitCast(Floats(), hn::Min(magnitude, limit));
    const auto doubled = hn::ConvertTo(words, hn::Mul(bounded, hn::Set(Floats(), 2 * Fixed::one)));
    const auto rounded = hn::ShiftRight<1>(hn::Add(doubled, hn::Set(words, 1)));
    const auto sign = hn::ShiftRight<31>(value);
    const auto steps = hn::Sub(hn::Xor(rounded, sign), sign);
    hn::StoreU(hn::IfThenElse(hn::Gt(magnitude, limit), hn::Set(words, INT32_MAX), steps), words,
               out + i);
  }
  portable_kernels.round_floats(bits + i, count - i, out + i);
}

std::int32_t largest(const std::int32_t* values, std::size_t count, std::int32_t limit) {
  auto most = hn::Zero(words);
  std::size_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto magnitude = hn::Abs(hn::LoadU(words, values + i));
    most = hn::Max(most, hn::IfThenZeroElse(hn::Gt(magnitude, hn::Set(words, limit)), magnitude));
  }
  return std::max(hn::GetLane(hn::MaxOfLanes(words, most)),
                  portable_kernels.largest(values + i, count - i, limit));
}

Nearby* near(std::span<const Extent> windows, Positions at, Nearby* out) {
  // Shifted so that `low` becomes the lowest int32, a range needs only one comparison.
  struct Range {
    hn::Vec<Words> shift;
    hn::Vec<Words> last;
  };
  const auto range = [](std::int32_t low, std::int32_t high) HWY_ATTR {
    const auto shift = hn::Sub(hn::Set(words, INT32_MIN), hn::Set(words, low));
    return Range{shift, hn::Add(hn::Set(words, high), shift)};
  };
  const auto beyond = [](const Range& limits, const std::int32_t* values) HWY_ATTR {
    return hn::Gt(hn::Add(hn::LoadU(words, values), limits.shift), limits.last);
  };
  for (std::size_t w = 0; w < windows.size(); ++w) {
    const Range x = range(windows[w].rect.left, windows[w].rect.right);
    const Range y = range(windows[w].rect.top, windows[w].rect.bottom);
    const Range z = range(windows[w].back, windows[w].front);
    for (std::size_t first = 0; first < at.count; first += 64) {
      const std::size_t count = std::min<std::size_t>(64, at.count - first);
      std::uint64_t outside = 0;
      for (std::size_t i = 0; i < count; i += lanes) {
        const auto off_plane = hn::Or(beyond(x, at.x + first + i), beyond(y, at.y + first + i));
        outside |= bits_of(words, hn::Or(off_plane, beyond(z, at.z + first + i))) << i;
      }
      std::uint64_t inside = ~outside & ~0ULL >> (64 - count);
      // Two at a time, written always and kept sometimes: most windows then need no branch.
      do {
        for (int twice = 0; twice < 2; ++twice) {
          *out = {static_cast<std::uint16_t>(w),
                  static_cast<std::uint16_t>(first + std::countr_zero(inside))};
          out += inside != 0 ? 1 : 0;
          inside &= inside - 1;
        }
      } while (inside != 0);
    }
  }
  return out;
}

// Byte k of each word comes from vector k. That order needs no shuffle, and only the rare survivor
// pays to undo it.
HWY_INLINE hn::Vec<Bytes> narrowed(const std::int32_t* values, int shift) {
  const auto load = [&](std::size_t k) HWY_ATTR { return hn::LoadU(words, values + k * lanes); };
  const auto pair = [](auto low, auto high) HWY_ATTR {
    return hn::BitCast(words, hn::OddEven(hn::BitCast(halves, high), hn::BitCast(halves, low)));
  };
  const auto even =
      pair(hn::ShiftRightSame(load(0), shift), hn::ShiftLeftSame(load(2), 16 - shift));
  const auto odd =
      pair(hn::ShiftRightSame(load(1), shift - 8), hn::ShiftLeftSame(load(3), 24 - shift));
  return hn::OddEven(hn::BitCast(bytes, odd), hn::BitCast(bytes, even));
}

std::uint32_t* sieve(std::span<const ByteWindow> windows, int shift, Positions at,
                     std::uint32_t base, std::uint32_t* out) {
  constexpr std::size_t group = 4 * lanes;
  // Each byte fills a word, because a word can be broadcast straight from memory.
  std::int32_t spread[most_byte_windows][4];
  for (std::size_t w = 0; w < windows.size(); ++w) {
    const auto& [first_x, span_x, first_y, span_y] = windows[w];
    int part = 0;
    for (const std::uint32_t byte : {first_x, span_x, first_y, span_y}) {
      spread[w][part++] = static_cast<std::int32_t>(byte * 0x01010101U);
    }
  }
  const auto beyond = [](auto value, const std::int32_t* range) HWY_ATTR {
    return hn::SaturatedSub(hn::Sub(value, hn::BitCast(bytes, hn::Set(words, range[0]))),
                            hn::BitCast(bytes, hn::Set(words, range[1])));
  };

  std::size_t i = 0;
  for (; i + group <= at.count; i += group) {
    const auto x = narrowed(at.x + i, shift);
    const auto y = narrowed(at.y + i, shift);
    auto least = hn::Set(bytes, 0xFF);
    for (std::size_t w = 0; w < windows.size(); ++w) {
      least = hn::Min(least, hn::Or(beyond(x, spread[w]), beyond(y, spread[w] + 2)));
    }
    const auto inside = hn::Eq(least, hn::Zero(bytes));
    if (HWY_LIKELY(hn::AllFalse(bytes, inside))) continue;

    std::uint64_t in_order = 0;
    for (std::uint64_t bits = bits_of(bytes, inside); bits != 0; bits &= bits - 1) {
      const auto byte = static_cast<std::size_t>(std::countr_zero(bits));
      in_order |= 1ULL << (byte % 4 * lanes + byte / 4);
    }
    for (; in_order != 0; in_order &= in_order - 1) {
      *out++ = base + static_cast<std::uint32_t>(i + std::countr_zero(in_order));
    }
  }
  return portable_kernels.sieve(windows, shift, {at.x + i, at.y + i, nullptr, at.count - i},
                                base + static_cast<std::uint32_t>(i), out);
}

void sum_before(std::span<std::uint32_t> numbers) {
  constexpr hn::Full128<std::uint32_t> four;
  auto totals = hn::Zero(four);
  std::size_t i = 0;
  for (; i + 4 <= numbers.size(); i += 4) {
    const auto values = hn::LoadU(four, &numbers[i]);
    auto sums = hn::Add(values, hn::ShiftLeftLanes<1>(four, values));
    sums = hn::Add(sums, hn::ShiftLeftLanes<2>(four, sums));
    hn::StoreU(hn::Add(hn::Sub(sums, values), totals), four, &numbers[i]);
    totals = hn::Add(totals, hn::Broadcast<3>(sums));
  }
  for (std::uint32_t total = hn::GetLane(totals); i < numbers.size(); ++i) {
    total += std::exchange(numbers[i], total);
  }
}

// A vector's worth of rectangles, side by side.
struct Rects {
  hn::Vec<Words> left;
  hn::Vec<Words> top;
  hn::Vec<Words> right;
  hn::Vec<Words> bottom;
};

// Calls `use(i, rects, source)` for each vector's worth. The last is filled up with blanks.
template <typename Use>
HWY_INLINE void for_each_vector(std::span<const Rect> rects, Use use) {
  Rect last[lanes];
  for (std::size_t i = 0; i < rects.size(); i += lanes) {
    const Rect* source = &rects[i];
    if (HWY_UNLIKELY(i + lanes > rects.size())) {
      std::copy(source, rects.data() + rects.size(), last);
      source = last;
    }
    const auto* numbers = reinterpret_cast<const std::int32_t*>(source);
    Rects apart;
    hn::LoadInterleaved4(words, numbers, apart.left, apart.top, apart.right, apart.bottom);
    use(i, apart, numbers);
  }
}

template <bool as_queries>
HWY_INLINE void pack(const std::int32_t* rects, int shift, Packed* out) {
  alignas(16) static constexpr std::int32_t last_two[4] = {0, 0, -1, -1};
  const auto parts = [&](std::size_t vector) HWY_ATTR {
    auto value = hn::LoadU(words, rects + vector * lanes);
    if (as_queries) value = hn::Shuffle1032(value);
    value = hn::Xor(value, hn::LoadDup128(words, last_two));
    return hn::BitCast(halves, hn::ShiftRightSame(value, shift));
  };
  for (std::size_t half = 0; half < 2; ++half) {
    hn::StoreU(hn::ConcatEven(halves, parts(2 * half + 1), parts(2 * half)), halves,
               reinterpret_cast<std::int16_t*>(out + half * lanes / 2));
  }
}

// The vector forms of the functions of Cells.
HWY_INLINE hn::Vec<Words> rows_at(const Cells& cells, hn::Vec<Words> y) {
  return hn::ShiftRight<8>(
      hn::Mul(hn::ShiftRightSame(y, cells.row_shift), hn::Set(words, cells.row_scale)));
}

HWY_INLINE hn::Vec<Words> cells_at(const Cells& cells, hn::Vec<Words> column, hn::Vec<Words> row) {
  const auto offset = hn::Mul(row, hn::Set(words, static_cast<std::int32_t>(row_step)));
  return hn::And(hn::Add(hn::ShiftRightSame(offset, 32 - cells.table_bits), column),
                 hn::Set(words, static_cast<std::int32_t>(cells.count() - 1)));
}

HWY_INLINE void store(hn::Vec<Words> values, std::uint32_t* out) {
  hn::StoreU(values, words, reinterpret_cast<std::int32_t*>(out));
}

void index(const Layer& layer, std::span<const Rect> rects, std::uint32_t* cells, Packed* entries) {
  const Cells shape = layer.cells;
  const int shift = layer.packing_shift;
  for_each_vector(rects, [&](std::size_t i, const Rects& r, const std::int32_t* numbers) HWY_ATTR {
    store(cells_at(shape, hn::ShiftRightSame(r.left, shape.column_shift), rows_at(shape, r.top)),
          cells + i);
    if (entries != nullptr) pack<false>(numbers, shift, entries + i);
  });
}

// Where each query of a batch looks. A usual one reads a range of cells in each of two rows.
struct Plan {
  static constexpr std::uint32_t unusual = UINT32_MAX;
  std::uint32_t first[2][batch_size];
  std::uint32_t end[2][batch_size];
  Packed packed[batch_size];
};

HWY_INLINE void make_plan(const Layer& layer, std::span<const Rect> queries, Plan& plan) {
  const Cells cells = layer.cells;
  const int shift = layer.packing_shift;
  const auto count = static_cast<std::int32_t>(cells.count());
  const auto one = hn::Set(words, 1);
  for_each_vector(
      queries, [&](std::size_t i, const Rects& q, const std::int32_t* numbers) HWY_ATTR {
        const auto column = hn::ShiftRightSame(hn::Sub(q.left, hn::Set(words, cells.largest.width)),
                                               cells.column_shift);
        const auto columns =
            hn::Add(hn::Sub(hn::ShiftRightSame(q.right, cells.column_shift), column), one);
        const auto row = rows_at(cells, hn::Sub(q.top, hn::Set(words, cells.largest.height)));
        const auto last_row = rows_at(cells, q.bottom);
        const auto upper = cells_at(cells, column, row);
        const auto lower = cells_at(cells, column, last_row);
        const auto wraps = hn::Gt(hn::Add(hn::Max(upper, lower), columns), hn::Set(words, count));
        const auto too_wide = hn::Gt(columns, hn::Set(words, count / (2 * row_spacing) - 1));
        const auto unusual = hn::Or(hn::Or(wraps, too_wide), hn::Gt(hn::Sub(last_row, row), one));
        store(hn::Or(upper, hn::VecFromMask(words, unusual)), plan.first[0] + i);
        store(hn::Add(upper, columns), plan.end[0] + i);
        store(lower, plan.first[1] + i);
        store(hn::Add(lower, hn::IfThenZeroElse(hn::Eq(row, last_row), columns)), plan.end[1] + i);
        pack<true>(numbers, shift, plan.packed + i);
      });
}

// Which of the first `count` of eight entries pass.
HWY_INLINE std::uint32_t passing(hn::Vec<Halves> query, const Packed* entries,
                                 std::uint32_t count) {
  const auto signs = hn::Set(longs, 0x8000'8000'8000'8000);
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 8; i += lanes / 2) {
    const auto entry = hn::LoadU(halves, reinterpret_cast<const std::int16_t*>(entries + i));
    const auto difference = hn::BitCast(longs, hn::Sub(query, entry));
    bits |= bits_of(longs, hn::Eq(hn::And(difference, signs), hn::Zero(longs))) << i;
  }
  return static_cast<std::uint32_t>(bits) & ((1U << count) - 1);
}

// Lists the blocks in which an entry passed.
HWY_INLINE void scan(const Layer& layer, std::span<const Rect> queries, const Plan& plan,
                     Buffer<Block>& blocks) {
  const std::uint32_t* starts = layer.starts;
  const Packed* entries = layer.entries;
  blocks.clear();
  Block* out = blocks.room_for(queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    std::uint64_t query_bits = 0;
    std::memcpy(&query_bits, &plan.packed[i], sizeof query_bits);
    const auto query = hn::BitCast(halves, hn::Set(longs, query_bits));
    const auto test = [&](std::uint32_t a, std::uint32_t a_count, std::uint32_t b,
                          std::uint32_t b_count) HWY_ATTR {
      const std::uint32_t passed =
          passing(query, entries + a, a_count) | passing(query, entries + b, b_count) << 8;
      // Written always and kept sometimes: a branch here could not be predicted.
      *out = {{a, b}, static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(passed)};
      out += passed != 0 ? 1 : 0;
    };
    const auto test_all = [&](std::uint32_t a, std::uint32_t a_end, std::uint32_t b,
                              std::uint32_t b_end) HWY_ATTR {
      blocks.end_at(out);
      out = blocks.room_for(std::max(a_end - a, b_end - b) / 8 + 1 + queries.size());
      do {
        const std::uint32_t a_count = std::min(a_end - a, 8U);
        const std::uint32_t b_count = std::min(b_end - b, 8U);
        test(a, a_count, b, b_count);
        a += a_count;
        b += b_count;
      } while (((a_end - a) | (b_end - b)) != 0);
    };

    if (HWY_UNLIKELY(plan.first[0][i] == Plan::unusual)) {
      layer.cells.for_each_range(queries[i], [&](std::uint32_t first, std::uint32_t end) HWY_ATTR {
        const std::uint32_t middle = starts[first] + (starts[end] - starts[first]) / 2;
        test_all(starts[first], middle, middle, starts[end]);
      });
      continue;
    }
    const std::uint32_t a = starts[plan.first[0][i]];
    const std::uint32_t a_count = starts[plan.end[0][i]] - a;
    const std::uint32_t b = starts[plan.first[1][i]];
    const std::uint32_t b_count = starts[plan.end[1][i]] - b;
    if (HWY_LIKELY(std::max(a_count, b_count) <= 8)) {
      test(a, a_count, b, b_count);
    } else {
      test_all(a, a + a_count, b, b + b_count);
    }
  }
  blocks.end_at(out);
}

// Packed rectangles are rounded and wrap around, so what passed is tested again, exactly.
HWY_INLINE void confirm(const Layer& layer, const Rect* queries, std::span<const Block> blocks,
                        Buffer<Match>& matches) {
  constexpr std::size_t blocks_at_once = 64;
  constexpr hn::CappedTag<std::int32_t, 8> eight;
  constexpr hn::Rebind<std::uint8_t, decltype(eight)> eight_bytes;
  constexpr hn::Full128<std::int32_t> four;
  alignas(16) static constexpr std::int32_t last_two[4] = {0, 0, -1, -1};
  const auto invert = hn::Load(four, last_two);
  const std::uint32_t* order = layer.order;
  const Rect* rects = layer.rects;

  for (; !blocks.empty(); blocks = blocks.subspan(std::min(blocks_at_once, blocks.size()))) {
    std::int32_t entries[16 * blocks_at_once];
    std::int32_t askers[16 * blocks_at_once];
    std::size_t count = 0;
    for (const Block& block : blocks.first(std::min(blocks_at_once, blocks.size()))) {
      const auto query = hn::Set(eight, block.query);
      for (int half = 0; half < 2; ++half) {
        const auto passed = static_cast<std::uint8_t>(block.passed >> 8 * half);
        const auto first = hn::Set(eight, static_cast<std::int32_t>(block.first[half]));
        for (std::size_t i = 0; i < 8; i += hn::MaxLanes(eight)) {
          const auto places = hn::PromoteTo(eight, hn::LoadU(eight_bytes, set_bits[passed] + i));
          hn::StoreU(hn::Add(first, places), eight, entries + count + i);
          hn::StoreU(query, eight, askers + count + i);
        }
        count += std::popcount(passed);
      }
    }
    Match* out = matches.room_for(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Match match{order[entries[i]], static_cast<std::uint32_t>(askers[i])};
      const auto rect = hn::LoadU(four, reinterpret_cast<const std::int32_t*>(rects + match.rect));
      const auto query =
          hn::LoadU(four, reinterpret_cast<const std::int32_t*>(queries + match.query));
      const auto apart = hn::Gt(hn::Xor(rect, invert), hn::Xor(hn::Shuffle1032(query), invert));
      *out = match;
      out += hn::AllFalse(four, apart) ? 1 : 0;
    }
    matches.end_at(out);
  }
}

void probe(const Layer& layer, std::span<const Rect> queries, Buffer<Block>& scratch,
           Buffer<Match>& matches) {
  Plan plan;
  make_plan(layer, queries, plan);
  scan(layer, queries, plan, scratch);
  confirm(layer, queries.data(), scratch.view(), matches);
}

const Kernels* kernels() {
  static const Kernels table{
      hwy::TargetName(HWY_TARGET), round_floats, largest, near, sieve, sum_before, index, probe};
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
