#include "formats/aseprite/properties.hpp"

#include <cmath>
#include <cstring>

namespace hitspark::formats::aseprite {
namespace {

enum class Type : std::uint16_t {
  mixed,
  boolean,
  i8,
  u8,
  i16,
  u16,
  i32,
  u32,
  i64,
  u64,
  fixed,
  f32,
  f64,
  string,
  point,
  size,
  rectangle,
  vector,
  map,
  uuid,
};

template <typename Whole>
Json whole_number(Whole value) {
  return {.kind = Json::Kind::number,
          .real = static_cast<double>(value),
          .text = std::to_string(value)};
}

Json real_number(double value) {
  if (!std::isfinite(value)) return {};
  return {.kind = Json::Kind::number, .real = value, .text = json_number(value)};
}

template <typename Real, typename Bits>
Json real_from(Bits bits) {
  Real value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return real_number(value);
}

class PropertyReader {
 public:
  PropertyReader(Cursor& cursor, std::int64_t& values_left)
      : in_(cursor), values_left_(values_left) {}

  Json value(Type type, int depth) {
    if (--values_left_ < 0 || depth > max_property_depth) return refuse();
    switch (type) {
      case Type::boolean:
        return {.kind = Json::Kind::boolean, .truth = in_.u8() != 0};
      case Type::i8:
        return whole_number(static_cast<std::int8_t>(in_.u8()));
      case Type::u8:
        return whole_number(in_.u8());
      case Type::i16:
        return whole_number(in_.i16());
      case Type::u16:
        return whole_number(in_.u16());
      case Type::i32:
        return whole_number(in_.i32());
      case Type::u32:
        return whole_number(in_.u32());
      case Type::i64:
        return whole_number(static_cast<std::int64_t>(in_.bits(8)));
      case Type::u64:
        return whole_number(in_.bits(8));
      case Type::fixed:
        return real_number(in_.i32() / 65536.0);
      case Type::f32:
        return real_from<float>(in_.u32());
      case Type::f64:
        return real_from<double>(in_.bits(8));
      case Type::string:
        return {.kind = Json::Kind::string, .text = in_.text()};
      case Type::point:
      case Type::size:
        return list(2, Type::i32, depth);
      case Type::rectangle:
        return list(4, Type::i32, depth);
      case Type::vector: {
        const std::uint32_t count = in_.u32();
        return list(count, next_type(), depth);
      }
      case Type::map:
        return members(depth);
      case Type::uuid:
        in_.skip(16);
        return {};
      default:
        return refuse();
    }
  }

 private:
  Json refuse() {
    in_.fail();
    return {};
  }

  Type next_type() { return static_cast<Type>(in_.u16()); }

  Json list(std::uint32_t count, Type type, int depth) {
    Json array{.kind = Json::Kind::array};
    for (std::uint32_t i = 0; i < count && in_.ok(); ++i) {
      array.items.push_back(value(type == Type::mixed ? next_type() : type, depth + 1));
    }
    return array;
  }

  Json members(int depth) {
    Json object{.kind = Json::Kind::object};
    for (std::uint32_t left = in_.u32(); left > 0 && in_.ok(); --left) {
      std::string name = in_.text();
      object.items.push_back(value(next_type(), depth + 1));
      object.items.back().key = std::move(name);
    }
    return object;
  }

  Cursor& in_;
  std::int64_t& values_left_;
};

}  // namespace

std::vector<Json> read_properties(Cursor& cursor, std::int64_t& values_left) {
  cursor.skip(4);  // The block's size.
  for (std::uint32_t maps = cursor.u32(); maps > 0 && cursor.ok(); --maps) {
    const bool users_own = cursor.u32() == 0;
    Json map = PropertyReader(cursor, values_left).value(Type::map, 0);
    if (users_own) return std::move(map.items);
  }
  return {};
}

}  // namespace hitspark::formats::aseprite
