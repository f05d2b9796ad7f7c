// The inner loops. Each has a vector form (kernels_simd.cpp) and a plain twin
// (kernels_portable.cpp) that finds the same things.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/detector.hpp>
#include <span>

#include "base/buffer.hpp"
#include "detect/cells.hpp"
#include "detect/column.hpp"
#include "model/zone_table.hpp"

namespace hitspark::detect {

using base::Buffer;
using model::Extent;

/// `probe` reads whole blocks, so a layer's entries are followed by this many readable ones.
inline constexpr std::size_t padding = 8;

/// The first float past `max_position`.
inline constexpr Fixed just_beyond = 4'000'000.25;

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

/// Rectangles sorted by cell.
struct Layer {
  Cells cells;
  const std::uint32_t* starts = nullptr;  ///< The first entry of each cell, and then the end.
  const Packed* entries = nullptr;
  int packing_shift = 0;                 ///< Entries are in units of 2 to this power.
  const std::uint32_t* order = nullptr;  ///< The rectangle of each entry.
  const Rect* rects = nullptr;
};

/// The most rectangles that `index` and `probe` take at once.
inline constexpr std::size_t batch_size = 256;

/// A rectangle that overlaps a query.
struct Match {
  std::uint32_t rect;
  std::uint32_t query;
};

/// Sixteen entries that were tested against a query: eight from each of two places.
struct Block {
  std::uint32_t first[2];
  std::uint16_t query;
  std::uint16_t passed;  ///< A bit for each.
};

/// The pose of a member that touches nothing.
inline constexpr std::uint32_t no_pose = UINT32_MAX;

/// A member's index in its crowd and a zone's index in its frame.
struct ZoneId {
  static_assert(max_members <= 1 << 24 && max_zones <= 1 << 8);
  std::uint32_t bits;

  static ZoneId of(std::uint32_t member, std::uint32_t zone) { return {member << 8 | zone}; }
  [[nodiscard]] std::uint32_t member() const { return bits >> 8; }
  [[nodiscard]] std::uint16_t zone() const { return bits & 0xFF; }
};

struct PlacedExtent {
  Extent extent;
  ZoneId id;
};

/// The targets of a direct search.
struct FewTargets {
  static constexpr std::size_t most = 64;
  Positions at;
  const std::uint32_t* poses;
  const std::uint32_t* members;  ///< Their indices, or null for 0, 1, 2 and so on.
  const model::ZoneTable& table;
};

struct Kernels {
  const char* name;

  /// Copies the two words at the start of each of `count` structs into two arrays. The `ahead`
  /// structs that follow will be wanted next.
  void (*split)(Column structs, std::size_t count, std::size_t ahead, std::int32_t* x,
                std::int32_t* y);

  /// Rounds floats, given by their bits, as Fixed does. One beyond `max_position`, or NaN, becomes
  /// `just_beyond`, with its sign. `out` may be `bits`.
  void (*round_floats)(const std::int32_t* bits, std::size_t count, std::int32_t* out);

  /// The greatest magnitude among the values within `limit`.
  std::int32_t (*largest)(const std::int32_t* values, std::size_t count, std::int32_t limit);

  /// The pose of each member, from columns with no gaps, or `no_pose` if it is beyond the limits.
  /// Returns whether none is.
  bool (*pose)(const Positions& positions, Column frames, Column facings, std::uint32_t frame_count,
               std::uint32_t* poses);

  /// Moves the rectangle of each member's pose to its position, in x and y.
  void (*place)(const Positions& positions, const std::uint32_t* poses, Column rects, Rect* out);

  /// Appends, in order, the pairs whose extents overlap.
  void (*direct)(std::span<const PlacedExtent> attacks, const FewTargets& targets,
                 Buffer<Pair>& pairs);

  /// Lists, in order and counted from `base`, the positions that lie in any window, where a byte is
  /// bits `shift` (8 to 16) and up. Ignores z. Returns the end of the list.
  std::uint32_t* (*sieve)(std::span<const ByteWindow> windows, int shift, Positions positions,
                          std::uint32_t base, std::uint32_t* out);

  /// Replaces each number by the sum of those before it.
  void (*sum_before)(std::span<std::uint32_t> numbers);

  /// The greatest width and the greatest height.
  Size (*largest_size)(std::span<const Rect> rects);

  /// The cell of each rectangle and, unless `entries` is null, its packed form. Both arrays have
  /// room for a whole batch.
  void (*index)(const Layer& layer, std::span<const Rect> rects, std::uint32_t* cells,
                Packed* entries);

  /// Appends the matches of each query, in the order of the queries.
  void (*probe)(const Layer& layer, std::span<const Rect> queries, Buffer<Block>& scratch,
                Buffer<Match>& matches);

  /// Tests every query against every rectangle, and appends the matches in any order. It is
  /// quickest with few queries.
  void (*scan)(std::span<const Rect> rects, std::span<const Rect> queries, Buffer<Match>& matches);
};

extern const Kernels portable_kernels;

/// The best for this processor.
const Kernels& best_kernels();

}  // namespace hitspark::detect
