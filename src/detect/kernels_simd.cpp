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

void near(std::span<const Extent> windows, Positions at, std::uint64_t* inside) {
  const std::uint64_t present = at.count == 64 ? ~0ULL : (1ULL << at.count) - 1;
  for (const Extent& window : windows) {
    const auto left = hn::Set(words, window.rect.left);
    const auto right = hn::Set(words, window.rect.right);
    const auto top = hn::Set(words, window.rect.top);
    const auto bottom = hn::Set(words, window.rect.bottom);
    const auto back = hn::Set(words, window.back);
    const auto front = hn::Set(words, window.front);
    std::uint64_t outside = 0;
    for (std::size_t i = 0; i < at.count; i += lanes) {
      const auto x = hn::LoadU(words, at.x + i);
      const auto y = hn::LoadU(words, at.y + i);
      const auto z = hn::LoadU(words, at.z + i);
      const auto off_x = hn::Or(hn::Gt(left, x), hn::Gt(x, right));
      const auto off_y = hn::Or(hn::Gt(top, y), hn::Gt(y, bottom));
      const auto off_z = hn::Or(hn::Gt(back, z), hn::Gt(z, front));
      outside |= bits_of(words, hn::Or(hn::Or(off_x, off_y), off_z)) << i;
    }
    *inside++ = ~outside & present;
  }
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

void pack(std::span<const Rect> rects, int shift, bool as_queries, Packed* out) {
  constexpr std::size_t per_vector = lanes / 4;
  alignas(16) static constexpr std::int32_t last_two[4] = {0, 0, -1, -1};
  const auto invert = hn::LoadDup128(words, last_two);
  const auto load = [&](std::size_t index) HWY_ATTR {
    auto value = hn::LoadU(words, reinterpret_cast<const std::int32_t*>(&rects[index]));
    if (as_queries) value = hn::Shuffle1032(value);
    return hn::BitCast(halves, hn::ShiftRightSame(hn::Xor(value, invert), shift));
  };
  std::size_t i = 0;
  for (; i + 2 * per_vector <= rects.size(); i += 2 * per_vector) {
    hn::StoreU(hn::ConcatEven(halves, load(i + per_vector), load(i)), halves,
               reinterpret_cast<std::int16_t*>(out + i));
  }
  portable_kernels.pack(rects.subspan(i), shift, as_queries, out + i);
}

Block* scan(std::span<const Run> runs, const Packed* queries, const Packed* entries, Block* out) {
  constexpr std::size_t per_vector = lanes / 2;
  const auto signs = hn::Set(longs, 0x8000'8000'8000'8000);
  for (const Run run : runs) {
    std::uint64_t query_bits = 0;
    std::memcpy(&query_bits, queries + run.query, sizeof query_bits);
    const auto query = hn::BitCast(halves, hn::Set(longs, query_bits));
    std::uint32_t first = run.begin;
    do {
      std::uint64_t hits = 0;
      for (std::size_t i = 0; i < block_size; i += per_vector) {
        const auto* parts = reinterpret_cast<const std::int16_t*>(entries + first + i);
        const auto difference = hn::BitCast(longs, hn::Sub(query, hn::LoadU(halves, parts)));
        hits |= bits_of(longs, hn::Eq(hn::And(difference, signs), hn::Zero(longs))) << i;
      }
      hits &= (1U << std::min(block_size, run.end - first)) - 1;
      // Written always and kept sometimes: a branch here could not be predicted.
      *out = {first, static_cast<std::uint16_t>(run.query), static_cast<std::uint16_t>(hits)};
      out += hits != 0 ? 1 : 0;
      first += block_size;
    } while (first < run.end);
  }
  return out;
}

const Kernels* kernels() {
  static const Kernels table{
      hwy::TargetName(HWY_TARGET), round_floats, largest, near, sieve, pack, scan};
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
