// A view of the game's own arrays. Nothing is copied, and nothing is called per member.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <iterator>
#include <type_traits>

namespace hitspark {

namespace detail {
struct Access;

enum class Element : std::uint8_t { fixed, float32, float64, uint8, uint16, uint32 };

struct Column {
  const void* first = nullptr;
  std::uint32_t stride = 0;
  Element element = Element::fixed;
};
}  // namespace detail

/// One field of every struct in an array; made by `field()`.
template <typename T>
struct Strided {
  const T* first = nullptr;
  std::uint32_t stride = sizeof(T);  ///< Bytes from one member's value to the next.
};

/// One field of an array of the game's own structs: `field(bullets, &Bullet::x)`.
template <typename Array, typename Struct, typename T>
Strided<T> field(const Array& structs, T Struct::*member) {
  return {std::size(structs) == 0 ? nullptr : &(std::data(structs)->*member),
          sizeof(*std::data(structs))};
}

/// A number for each member: a pointer to, or a `field()` of, `Fixed`, `float` or `double`.
/// Floats are rounded as `Fixed` rounds them.
class NumberColumn {
 public:
  NumberColumn() = default;
  template <typename T>
  NumberColumn(const T* values) : NumberColumn(Strided<T>{values}) {}
  NumberColumn(Strided<Fixed> in) : column_{in.first, in.stride, detail::Element::fixed} {}
  NumberColumn(Strided<float> in) : column_{in.first, in.stride, detail::Element::float32} {}
  NumberColumn(Strided<double> in) : column_{in.first, in.stride, detail::Element::float64} {}

 private:
  friend struct detail::Access;
  detail::Column column_;
};

/// A whole number for each member: a pointer to, or a `field()` of, any integer, `bool` or enum of
/// up to 32 bits. Values are read as unsigned.
class IntegerColumn {
 public:
  IntegerColumn() = default;
  template <typename T>
  IntegerColumn(const T* values) : IntegerColumn(Strided<T>{values}) {}
  template <typename T>
  IntegerColumn(Strided<T> in) : column_{in.first, in.stride, element_of_size(sizeof(T))} {
    static_assert(sizeof(T) <= 4 && (std::is_integral_v<T> || std::is_enum_v<T>));
  }

 private:
  friend struct detail::Access;

  static constexpr detail::Element element_of_size(std::size_t bytes) {
    if (bytes == 1) return detail::Element::uint8;
    return bytes == 2 ? detail::Element::uint16 : detail::Element::uint32;
  }

  detail::Column column_;
};

/// The most members in a crowd, and the most entities in a world.
inline constexpr std::size_t max_members = 16'000'000;

/// Many things of one model. Each column holds `count` values or is left out; `x` and `y` are
/// required. The fields mean what they mean in a Placement.
///
/// A member with a NaN, a value beyond the limits or a frame that the model lacks touches nothing,
/// so a pool can park its unused slots. Nor does a zone that is scaled or stretched past
/// `max_reach`.
struct Crowd {
  std::size_t count = 0;
  NumberColumn x{};
  NumberColumn y{};
  NumberColumn z{};
  IntegerColumn frame{};   ///< Numbered through the whole model: see `Model::first_frame`.
  IntegerColumn facing{};  ///< 0 is right, anything else left.

  /// How far each member travelled in this tick to reach its position. Giving any of the three
  /// makes the crowd swept.
  NumberColumn motion_x{};
  NumberColumn motion_y{};
  NumberColumn motion_z{};

  NumberColumn angle{};   ///< Refused for a model with a mask.
  NumberColumn scale{};   ///< Refused for a model with a mask.
  NumberColumn length{};  ///< For the zones that stretch.

  /// For a World: a number that stays with each member as the arrays are reordered, so that hits
  /// and touches are remembered. Unique in the crowd; a new member must not take a key that the
  /// previous step saw. With no keys, every tick is a new swing.
  IntegerColumn key{};
};

}  // namespace hitspark
