// Writing JSON. Numbers stay exact, since they are put in as the text that their type prints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace hitspark::formats {

/// A JSON string, quotes included. Bytes that are not UTF-8 are read as Latin-1.
std::string json_string(std::string_view text);
/// The shortest JSON number that reads back as this finite double. For a Fixed, use `to_text`.
std::string json_number(double number);
inline const char* json_bool(bool value) { return value ? "true" : "false"; }

/// An object, with its keys in the order that they are added.
class JsonObject {
 public:
  explicit JsonObject(std::string_view separator = ", ") : separator_(separator) {}

  JsonObject& text(std::string_view key, std::string_view value);
  /// Null for nothing.
  JsonObject& number(std::string_view key, std::optional<std::int64_t> value);
  JsonObject& vec(std::string_view key, Vec value);
  /// `json` is already JSON.
  JsonObject& raw(std::string_view key, std::string_view json);

  /// Without the braces.
  [[nodiscard]] const std::string& members() const { return members_; }
  [[nodiscard]] std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string_view separator_;
  std::string members_;
};

/// An array, built an item at a time.
class JsonList {
 public:
  /// `json` is already JSON.
  JsonList& add(std::string_view json);
  JsonList& add(int number) { return add(std::to_string(number)); }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] std::size_t bytes() const { return items_.size(); }
  [[nodiscard]] std::string str() const { return "[" + items_ + "]"; }

 private:
  std::string items_;
  int count_ = 0;
};

}  // namespace hitspark::formats
