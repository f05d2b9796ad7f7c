// Reads our own JSON formats, in which an unknown key or a wrong value is an error.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/common/json.hpp"

namespace hitspark::formats {

/// The version of the model and scene formats that this release reads and writes.
inline constexpr int format_version = 1;

/// Keeps the first error. A call that fails returns a harmless value, so that a reader can carry on
/// and ask once, at the end. Messages name a value by its key.
class StrictJson {
 public:
  using Words = std::span<const std::string_view>;

  explicit StrictJson(std::string file) : file_(std::move(file)) {}

  [[nodiscard]] bool ok() const { return !error_; }
  /// Call only if not `ok()`.
  [[nodiscard]] const Error& error() const { return *error_; }

  void fail(const Json& at, std::string cause, ErrorCode code = ErrorCode::bad_file);

  /// Fails unless this member, `"hitspark"`, names a version that can be read.
  void version(const Json& value);

  /// Whether it is an object with no key twice and none but these. `what` is such as "a zone".
  bool object(const Json& value, std::string_view what, Words keys);
  bool object(const Json& value, std::string_view what,
              std::initializer_list<std::string_view> keys) {
    return object(value, what, Words(keys.begin(), keys.size()));
  }
  /// The member, or null and a failure.
  const Json* required(const Json& object, std::string_view what, std::string_view key);
  /// The members of an object whose keys are names that the user chose, none twice.
  std::span<const Json> members(const Json& value);
  /// The elements of an array.
  std::span<const Json> elements(const Json& value);

  bool boolean(const Json& value);
  std::string string(const Json& value);
  /// The index of the word that it equals.
  std::size_t choice(const Json& value, Words words);
  /// `name` stands in for the key of an array's element.
  std::int64_t integer(const Json& value, std::int64_t low, std::int64_t high,
                       std::string_view name = {});
  Fixed fixed(const Json& value, Fixed low, Fixed high, std::string_view name = {});
  /// Fills `out` from an array of `least` to `out.size()` numbers, each within `limit` of 0. `form`
  /// is such as "[x, y, z]".
  void numbers(const Json& value, std::span<Fixed> out, std::size_t least, Fixed limit,
               std::string_view form);

 private:
  void wrong_kind(const Json& value, std::string_view wanted, std::string_view name = {});
  void out_of_range(const Json& value, std::string_view name, const std::string& low,
                    const std::string& high);

  std::string file_;
  std::optional<Error> error_;
};

}  // namespace hitspark::formats
