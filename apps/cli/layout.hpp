// Laying out text: columns for people, and JSON objects for programs.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitspark::cli {

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// Separated by commas, in indented lines that fit a terminal.
std::string wrapped(const std::vector<std::string>& parts);
/// The first row is the heading. The first and last columns are set left, and the rest right.
std::string table(const std::vector<std::vector<std::string>>& rows);

/// `135, -65, 0`, exactly.
std::string coordinates(Vec point);

/// One JSON object on one line, its keys in the order that they are added.
class JsonObject {
 public:
  JsonObject& text(std::string_view key, std::string_view value);
  /// Null for nothing.
  JsonObject& number(std::string_view key, std::optional<std::int64_t> value);
  JsonObject& vec(std::string_view key, Vec value);
  /// `json` is already JSON.
  JsonObject& raw(std::string_view key, std::string_view json);

  [[nodiscard]] std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace hitspark::cli
