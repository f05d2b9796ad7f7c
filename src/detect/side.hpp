// One of the two crowds in a search, and how its arrays are read.
#pragma once

#include <cstdint>
#include <cstring>
#include <hitspark/crowd.hpp>
#include <hitspark/model.hpp>

#include "detect/kernels.hpp"
#include "geometry/access.hpp"
#include "model/model_data.hpp"

namespace hitspark::detect {

using detail::Column;
using detail::Element;

/// In a length column: the zone keeps its own length. No number converts to it.
inline constexpr Fixed own_length = Fixed::from_raw(INT32_MIN);

/// The pose of a member that touches nothing.
inline constexpr std::uint32_t no_pose = UINT32_MAX;

template <typename Wrapper>
const Column& column_of(const Wrapper& wrapper) {
  return detail::Access::column(wrapper);
}

template <typename Wrapper>
bool given(const Wrapper& wrapper) {
  return column_of(wrapper).first != nullptr;
}

inline bool is_swept(const Crowd& crowd) {
  return given(crowd.motion_x) || given(crowd.motion_y) || given(crowd.motion_z);
}

inline bool is_reshaped(const Crowd& crowd) {
  return given(crowd.angle) || given(crowd.scale) || given(crowd.length);
}

/// The faults of a crowd as a whole. A single member has none: it just touches nothing.
Status check_crowd(const Crowd& crowd, const detail::ModelData& model);

struct Side {
  const Crowd* crowd = nullptr;
  const model::ZoneTable* table = nullptr;      ///< The zones that take part.
  const model::ZoneTable* all_zones = nullptr;  ///< Every zone of the same frames.
  std::size_t count = 0;                        ///< Of the members that take part.
  const std::uint32_t* chosen = nullptr;        ///< Their indices, or null for 0, 1, 2 and so on.
  Rules rules = Rules::standard;
  bool plain = true;  ///< Each zone's extent is the table's, moved to its member's position.

  Side() = default;
  /// Every member, for reading columns alone.
  explicit Side(const Crowd& members) : crowd(&members), count(members.count) {}
  Side(const Crowd& members, const model::ZoneTable& zones, const model::ZoneTable& every_zone,
       Rules rule_set = Rules::standard)
      : crowd(&members),
        table(&zones),
        all_zones(&every_zone),
        count(members.count),
        rules(rule_set),
        plain(rule_set == Rules::standard && !is_swept(members) && !is_reshaped(members)) {}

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

template <typename T>
T element_at(const Column& column, std::size_t index) {
  T value;
  std::memcpy(&value, static_cast<const char*>(column.first) + index * column.stride, sizeof value);
  return value;
}

inline Fixed read(const NumberColumn& numbers, std::size_t index, Fixed absent = {}) {
  const Column& column = column_of(numbers);
  if (column.first == nullptr) return absent;
  if (column.element == Element::fixed) {
    return Fixed::from_raw(element_at<std::int32_t>(column, index));
  }
  if (column.element == Element::float32) return element_at<float>(column, index);
  return element_at<double>(column, index);
}

inline std::uint32_t read(const IntegerColumn& integers, std::size_t index,
                          std::uint32_t absent = 0) {
  const Column& column = column_of(integers);
  if (column.first == nullptr) return absent;
  if (column.element == Element::uint8) return element_at<std::uint8_t>(column, index);
  if (column.element == Element::uint16) return element_at<std::uint16_t>(column, index);
  return element_at<std::uint32_t>(column, index);
}

/// Members are read this many at a time, so that the working arrays stay in the first-level cache.
inline constexpr std::size_t chunk_size = 256;

/// One column of members `first` to `first + count` of those that take part, in 1/256 px. Returns
/// the caller's own array where that will do, and else `scratch`.
const std::int32_t* load(const Kernels& kernels, const Side& side, const NumberColumn& numbers,
                         std::size_t first, std::size_t count, std::int32_t* scratch);

/// The same for whole numbers, which are always copied. The column must be given.
void load(const Side& side, const IntegerColumn& integers, std::size_t first, std::size_t count,
          std::uint32_t* out);

/// Whether `load` would return the caller's own array.
inline bool loads_in_place(const Side& side, const NumberColumn& numbers) {
  const Column& column = column_of(numbers);
  return column.element == Element::fixed && column.stride == sizeof(Fixed) &&
         column.first != nullptr && side.chosen == nullptr;
}

/// The positions and poses of up to `chunk_size` members.
struct Chunk {
  Positions at;
  std::uint32_t poses[chunk_size] = {};  ///< `no_pose` for a member beyond the limits.
  std::int32_t scratch[3][chunk_size + padding] = {};

  void load(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count);
  /// Makes it safe to read `padding` positions past the end.
  void pad();
};

}  // namespace hitspark::detect
