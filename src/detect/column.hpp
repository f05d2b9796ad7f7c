// Reading one value from the game's arrays, whatever their type and alignment.
#pragma once

#include <cstdint>
#include <cstring>
#include <hitspark/crowd.hpp>

#include "base/access.hpp"

namespace hitspark::detect {

using detail::Column;
using detail::Element;

template <typename Wrapper>
const Column& column_of(const Wrapper& wrapper) {
  return detail::Access::column(wrapper);
}

template <typename Wrapper>
bool given(const Wrapper& wrapper) {
  return column_of(wrapper).first != nullptr;
}

constexpr std::uint32_t integer_size(Element element) {
  return 1U << (static_cast<int>(element) - static_cast<int>(Element::uint8));
}

/// As in most games' structs: y is the word after x.
inline bool side_by_side(const Column& x, const Column& y) {
  return x.stride >= 2 * sizeof(Fixed) && y.stride == x.stride && y.element == x.element &&
         x.element != Element::float64 &&
         y.first == static_cast<const char*>(x.first) + sizeof(Fixed);
}

template <typename T>
T element_at(const Column& column, std::size_t index) {
  T value;
  std::memcpy(&value, static_cast<const char*>(column.first) + index * column.stride, sizeof value);
  return value;
}

inline std::uint32_t integer_at(const Column& column, std::size_t index) {
  if (column.element == Element::uint8) return element_at<std::uint8_t>(column, index);
  if (column.element == Element::uint16) return element_at<std::uint16_t>(column, index);
  return element_at<std::uint32_t>(column, index);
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
  return column.first == nullptr ? absent : integer_at(column, index);
}

}  // namespace hitspark::detect
