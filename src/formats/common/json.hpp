// JSON as people edit it, with a line on every value.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/json_writer.hpp"

namespace hitspark::formats {

struct Json {
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  Kind kind = Kind::null;
  bool truth = false;         ///< A boolean's value.
  int line = 0;               ///< Where the value starts, from 1.
  int key_line = 0;           ///< Where its key stands, if it is a member.
  std::uint32_t offset = 0;   ///< Where the value starts in the parsed text, in bytes.
  double real = 0;            ///< A number's nearest double.
  std::string key{};          ///< Its name, if it is a member of an object.
  std::string text{};         ///< A string's UTF-8, or a number's digits.
  std::vector<Json> items{};  ///< Elements or members, in the file's order, repeats and all.

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_string() const { return kind == Kind::string; }
  [[nodiscard]] bool is_array() const { return kind == Kind::array; }
  [[nodiscard]] bool is_object() const { return kind == Kind::object; }

  /// The first member of that name, by a linear search. Null if none, or if this is no object.
  [[nodiscard]] const Json* find(std::string_view name) const;
  /// The first member whose name an earlier one has; null if none.
  [[nodiscard]] const Json* duplicate() const;

  /// Nothing unless it is a whole number within 64 bits. `3.0` and `1e3` are whole.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
  /// Nothing unless it is a number. Rounded exactly to 1/256; saturates beyond every limit.
  [[nodiscard]] std::optional<Fixed> fixed() const;
};

/// Parses the output of `decode_text`. Allows comments, trailing commas, and raw control characters
/// in strings. Errors name `file` and the line. The numbers of an array with the key `long_list`
/// go into its `text`, each with a comma after it, and count toward no limit.
Result<Json> parse_json(std::string_view text, const std::string& file,
                        std::string_view long_list = {});

}  // namespace hitspark::formats
