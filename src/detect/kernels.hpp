// The inner loops. Each has a vector form (kernels_simd.cpp) and a plain twin
// (kernels_portable.cpp) that writes exactly the same output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "model/zone_table.hpp"

namespace hitspark::detect {

using model::Extent;
using model::Rect;

/// `near` and `scan` read whole vectors: their arrays need this many readable items past the end.
inline constexpr std::size_t padding = 16;

/// Positions as separate arrays, in 1/256 px.
struct Positions {
  const std::int32_t* x = nullptr;
  const std::int32_t* y = nullptr;
  const std::int32_t* z = nullptr;
  std::size_t count = 0;
};

/// A range of positions, each axis cut down to a byte that wraps around. A position is inside if
/// byte - first <= span on both axes, in unsigned bytes.
struct ByteWindow {
  std::uint8_t first_x = 0;
  std::uint8_t span_x = 0;
  std::uint8_t first_y = 0;
  std::uint8_t span_y = 0;
};

inline constexpr std::size_t most_byte_windows = 128;

/// A rectangle as four 16-bit numbers that wrap around. An entry is (left, top, ~right, ~bottom)
/// and a query (right, bottom, ~left, ~top), so they overlap only if no part of query - entry is
/// negative.
struct Packed {
  alignas(8) std::uint16_t parts[4];
};

/// Entries that one query must be tested against.
struct Run {
  std::uint32_t begin;
  std::uint32_t end;
  std::uint32_t query;
};

inline constexpr std::uint32_t block_size = 8;

/// Bit i of `hits` says that entry `first + i` passed.
struct Block {
  std::uint32_t first;
  std::uint16_t query;
  std::uint16_t hits;
};

struct Kernels {
  const char* name;

  /// Rounds floats, given by their bits, as Fixed does. One beyond `max_position`, or NaN, becomes
  /// a value beyond it. `out` may be `bits`.
  void (*round_floats)(const std::int32_t* bits, std::size_t count, std::int32_t* out);

  /// The greatest magnitude among the values within `limit`.
  std::int32_t (*largest)(const std::int32_t* values, std::size_t count, std::int32_t limit);

  /// Bit i of `inside[w]` says that position i lies in window w. At most 64 positions.
  void (*near)(std::span<const Extent> windows, Positions positions, std::uint64_t* inside);

  /// Lists, in order and counted from `base`, the positions that lie in any window, where a byte is
  /// bits `shift` (8 to 16) and up. Ignores z. Returns the end of the list.
  std::uint32_t* (*sieve)(std::span<const ByteWindow> windows, int shift, Positions positions,
                          std::uint32_t base, std::uint32_t* out);

  /// Packs rectangles, in units of 2^`shift`, as entries or as queries.
  void (*pack)(std::span<const Rect> rects, int shift, bool as_queries, Packed* out);

  /// Lists the blocks of each run in which an entry passed. No run is empty. `out` needs room for
  /// every block. Returns the end of the list.
  Block* (*scan)(std::span<const Run> runs, const Packed* queries, const Packed* entries,
                 Block* out);
};

extern const Kernels portable_kernels;

/// The best for this processor.
const Kernels& best_kernels();

}  // namespace hitspark::detect
