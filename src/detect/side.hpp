// One of the two crowds in a search, and how its arrays are read.
#pragma once

#include <cstdint>
#include <hitspark/crowd.hpp>
#include <hitspark/model.hpp>

#include "detect/kernels.hpp"
#include "model/model_data.hpp"

namespace hitspark::detect {

/// In a length column: the zone keeps its own length. No number converts to it.
inline constexpr Fixed own_length = Fixed::from_raw(INT32_MIN);

inline bool is_swept(const Crowd& crowd) {
  return given(crowd.motion_x) || given(crowd.motion_y) || given(crowd.motion_z);
}

inline bool is_reshaped(const Crowd& crowd) {
  return given(crowd.angle) || given(crowd.scale) || given(crowd.length);
}

/// Looks for the faults of a crowd as a whole. A single member has none: it just touches nothing.
inline bool is_usable(const Crowd& crowd, const detail::ModelData& model) {
  return crowd.count <= max_members && (crowd.count == 0 || (given(crowd.x) && given(crowd.y))) &&
         !(model.has_mask && (given(crowd.angle) || given(crowd.scale)));
}

/// Why `is_usable` refused it.
Error crowd_error(const Crowd& crowd);

struct Side {
  const Crowd* crowd = nullptr;
  const model::ZoneTable* table = nullptr;      ///< The zones that take part.
  const model::ZoneTable* all_zones = nullptr;  ///< Every zone of the same frames.
  std::size_t count = 0;                        ///< Of the members that take part.
  const std::uint32_t* chosen = nullptr;        ///< Their indices, or null for 0, 1, 2 and so on.
  bool plain = true;  ///< Each zone's extent is the table's, moved to its member's position.

  Side() = default;
  /// Every member, for reading columns alone.
  explicit Side(const Crowd& members) : crowd(&members), count(members.count) {}
  Side(const Crowd& members, const model::ZoneTable& zones, const model::ZoneTable& every_zone)
      : crowd(&members),
        table(&zones),
        all_zones(&every_zone),
        count(members.count),
        plain(!is_swept(members) && !is_reshaped(members)) {}

  /// The same crowd, with only these members taking part.
  [[nodiscard]] Side only(std::span<const std::uint32_t> members) const {
    Side side = *this;
    side.chosen = members.data();
    side.count = members.size();
    return side;
  }

  /// The index in the crowd of the `n`th member that takes part.
  [[nodiscard]] std::uint32_t member(std::size_t n) const {
    return chosen != nullptr ? chosen[n] : static_cast<std::uint32_t>(n);
  }

  /// Whether anything lies off the plane z = 0.
  [[nodiscard]] bool has_depth() const {
    return table->has_depth || given(crowd->z) || given(crowd->motion_z);
  }
};

/// Members are read this many at a time, so that the working arrays stay in the first-level cache.
inline constexpr std::size_t chunk_size = 256;

inline constexpr std::int32_t zeroes[chunk_size] = {};

/// Whether `load` would return the caller's own array.
inline bool loads_in_place(const Side& side, const NumberColumn& numbers) {
  const Column& column = column_of(numbers);
  return column.element == Element::fixed && column.stride == sizeof(Fixed) &&
         column.first != nullptr && side.chosen == nullptr;
}

/// The part of `load` that copies.
const std::int32_t* convert(const Kernels& kernels, const Side& side, const Column& column,
                            std::size_t first, std::size_t count, std::int32_t* scratch);

/// One column of members `first` to `first + count` of those that take part, in 1/256 px. Returns
/// the caller's own array where that will do, and else `scratch`.
inline const std::int32_t* load(const Kernels& kernels, const Side& side,
                                const NumberColumn& numbers, std::size_t first, std::size_t count,
                                std::int32_t* scratch) {
  const Column& column = column_of(numbers);
  if (column.first == nullptr) return zeroes;
  if (loads_in_place(side, numbers)) return static_cast<const std::int32_t*>(column.first) + first;
  return convert(kernels, side, column, first, count, scratch);
}

/// The same for whole numbers, which are always copied. The column must be given.
void load(const Side& side, const IntegerColumn& integers, std::size_t first, std::size_t count,
          std::uint32_t* out);

/// The part of `load_xy` that copies.
Positions convert_xy(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count,
                     std::int32_t* x, std::int32_t* y);

inline bool positions_load_in_place(const Side& side) {
  return loads_in_place(side, side.crowd->x) && loads_in_place(side, side.crowd->y);
}

/// `load` for x and y together, with scratch for each.
inline Positions load_xy(const Kernels& kernels, const Side& side, std::size_t first,
                         std::size_t count, std::int32_t* x, std::int32_t* y) {
  if (!positions_load_in_place(side)) return convert_xy(kernels, side, first, count, x, y);
  return {load(kernels, side, side.crowd->x, first, count, x),
          load(kernels, side, side.crowd->y, first, count, y), nullptr, count};
}

/// The positions and poses of up to `chunk_size` members.
struct Chunk {
  Positions at;
  bool all_posed = false;                ///< None has `no_pose`.
  std::uint32_t poses[chunk_size] = {};  ///< `no_pose` for a member beyond the limits.
  std::int32_t scratch[3][chunk_size] = {};
  std::uint32_t integers[2][chunk_size] = {};

  void load(const Kernels& kernels, const Side& side, std::uint32_t frame_count, std::size_t first,
            std::size_t count);
  void load(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count) {
    load(kernels, side, side.table->frame_count(), first, count);
  }
};

}  // namespace hitspark::detect
