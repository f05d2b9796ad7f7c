// The small values that both the native reader and the native writer handle.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/numbers.hpp"
#include "formats/common/strict_json.hpp"

namespace hitspark::formats {

/// A set of `count` bits, given as one number or as a list of bit numbers.
inline std::uint64_t read_bits(StrictJson& json, const Json& value, int count) {
  if (value.is_number() && count < 64) {
    return static_cast<std::uint64_t>(json.integer(value, 0, (std::int64_t{1} << count) - 1));
  }
  std::uint64_t bits = 0;
  for (const Json& bit : json.elements(value)) {
    bits |= std::uint64_t{1} << json.integer(bit, 0, count - 1, value.key);
  }
  return bits;
}

inline void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

inline std::string write_bits(std::uint64_t bits) {
  std::string list;
  for (int bit = 0; bit < 64; ++bit) {
    if ((bits >> bit & 1) != 0) append_item(list, std::to_string(bit));
  }
  return "[" + list + "]";
}

inline std::string write_numbers(std::initializer_list<Fixed> numbers) {
  std::string list;
  for (const Fixed number : numbers) append_item(list, to_text(number));
  return "[" + list + "]";
}

/// One item a line, between brackets whose closing one is indented by `depth` steps.
inline std::string write_block(std::string_view brackets, const std::vector<std::string>& items,
                               std::size_t depth) {
  std::string text(1, brackets[0]);
  for (const std::string& item : items) {
    text.append(&item == items.data() ? "\n" : ",\n").append(2 * depth + 2, ' ').append(item);
  }
  if (!items.empty()) text.append("\n").append(2 * depth, ' ');
  return text + brackets[1];
}

/// The members of a JSON object. Each typed call leaves out a value that is 0, false or empty.
class Members {
 public:
  explicit Members(std::string_view separator = ", ") : object_(separator) {}

  Members& add(std::string_view key, std::string_view json) {
    object_.raw(key, json);
    return *this;
  }
  void flag(std::string_view key, bool value) {
    if (value) add(key, "true");
  }
  void integer(std::string_view key, std::int64_t value) {
    if (value != 0) add(key, std::to_string(value));
  }
  void fixed(std::string_view key, Fixed value) {
    if (value != 0) add(key, to_text(value));
  }
  void string(std::string_view key, std::string_view value) {
    if (!value.empty()) add(key, json_string(value));
  }

  [[nodiscard]] const std::string& text() const { return object_.members(); }
  [[nodiscard]] std::string object() const { return object_.str(); }

 private:
  JsonObject object_;
};

}  // namespace hitspark::formats
