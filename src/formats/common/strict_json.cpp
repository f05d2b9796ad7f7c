#include "formats/common/strict_json.hpp"

#include <algorithm>

#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

std::string name_of(const Json& value, std::string_view name) {
  if (!name.empty()) return in_quotes(name);
  return value.key_line > 0 ? in_quotes(value.key) : "this value";
}

std::string shown(const Json& value) {
  switch (value.kind) {
    case Json::Kind::null:
      return "null";
    case Json::Kind::boolean:
      return value.truth ? "true" : "false";
    case Json::Kind::number:
      return value.text.size() > 40 ? value.text.substr(0, 40) + "..." : value.text;
    case Json::Kind::string:
      return in_quotes(value.text);
    case Json::Kind::array:
      return "a list of " + std::to_string(value.items.size());
    case Json::Kind::object:
      break;
  }
  return "an object";
}

// The likely word, or failing that all of them.
std::string hint(std::string_view word, StrictJson::Words known) {
  std::string text = suggestion(word, known);
  if (!text.empty()) return text;
  for (const std::string_view candidate : known) {
    text += text.empty() ? "; the choices are " : ", ";
    text += candidate;
  }
  return text;
}

}  // namespace

void StrictJson::fail(const Json& at, std::string cause, ErrorCode code) {
  if (ok()) error_ = Error{code, std::move(cause), file_, at.line};
}

void StrictJson::wrong_kind(const Json& value, std::string_view wanted, std::string_view name) {
  if (!ok()) return;
  fail(value, name_of(value, name) + " must be " + std::string(wanted) + ", not " + shown(value));
}

void StrictJson::out_of_range(const Json& value, std::string_view name, const std::string& low,
                              const std::string& high) {
  fail(value,
       name_of(value, name) + " is out of range: " + shown(value) + " is not from " + low + " to " +
           high,
       ErrorCode::out_of_range);
}

void StrictJson::version(const Json& value) {
  if (value.integer() == format_version) return;
  if (value.is_number() && value.fixed() > Fixed(format_version)) {
    fail(value,
         "format version " + shown(value) + " is newer than this release, which reads version " +
             std::to_string(format_version),
         ErrorCode::unsupported);
  }
  wrong_kind(value, "the format version, " + std::to_string(format_version));
}

bool StrictJson::object(const Json& value, std::string_view what, Words keys) {
  if (!ok()) return false;
  if (!value.is_object()) {
    fail(value, std::string(what) + " must be an object, not " + shown(value));
    return false;
  }
  for (const Json& member : value.items) {
    const Json at_key{.line = member.key_line};
    if (std::find(keys.begin(), keys.end(), member.key) == keys.end()) {
      fail(at_key, "unknown key " + in_quotes(member.key) + " in " + std::string(what) +
                       hint(member.key, keys));
    } else if (value.find(member.key) != &member) {
      fail(at_key, in_quotes(member.key) + " is given twice in " + std::string(what));
    }
    if (!ok()) return false;
  }
  return true;
}

const Json* StrictJson::required(const Json& object, std::string_view what, std::string_view key) {
  const Json* member = object.find(key);
  if (member == nullptr) fail(object, std::string(what) + " needs " + in_quotes(key));
  return member;
}

std::span<const Json> StrictJson::members(const Json& value) {
  if (!value.is_object()) wrong_kind(value, "an object");
  if (!ok()) return {};
  if (const Json* twice = value.duplicate()) {
    fail({.line = twice->key_line}, in_quotes(twice->key) + " is defined twice in " +
                                        name_of(value, {}) + ", first on line " +
                                        std::to_string(value.find(twice->key)->key_line));
    return {};
  }
  return value.items;
}

std::span<const Json> StrictJson::elements(const Json& value) {
  if (!value.is_array()) wrong_kind(value, "a list");
  if (!ok()) return {};
  return value.items;
}

bool StrictJson::boolean(const Json& value) {
  if (value.kind != Json::Kind::boolean) wrong_kind(value, "true or false");
  return value.truth;
}

std::string StrictJson::string(const Json& value) {
  if (value.is_string()) return value.text;
  wrong_kind(value, "a string");
  return {};
}

std::size_t StrictJson::choice(const Json& value, Words words) {
  const auto found = std::find(words.begin(), words.end(), string(value));
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  if (ok())
    fail(value, name_of(value, {}) + " cannot be " + shown(value) + hint(value.text, words));
  return 0;
}

std::int64_t StrictJson::integer(const Json& value, std::int64_t low, std::int64_t high,
                                 std::string_view name) {
  const std::optional<std::int64_t> number = value.integer();
  if (number && *number >= low && *number <= high) return *number;
  if (!value.is_number() || parse_decimal(value.text).has_fraction) {
    wrong_kind(value, "a whole number", name);
  } else if (ok()) {
    out_of_range(value, name, std::to_string(low), std::to_string(high));
  }
  return std::clamp<std::int64_t>(0, low, std::max(low, high));
}

Fixed StrictJson::fixed(const Json& value, Fixed low, Fixed high, std::string_view name) {
  const std::optional<Fixed> number = value.fixed();
  if (number && *number >= low && *number <= high) return *number;
  if (!number) wrong_kind(value, "a number", name);
  if (ok()) out_of_range(value, name, to_text(low), to_text(high));
  return std::clamp(Fixed(), low, high);
}

void StrictJson::numbers(const Json& value, std::span<Fixed> out, std::size_t least, Fixed limit,
                         std::string_view form) {
  if (!value.is_array() || value.items.size() < least || value.items.size() > out.size()) {
    wrong_kind(value, form);
    return;
  }
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (!value.items[i].is_number()) {
      fail(value.items[i], name_of(value, {}) + " must hold numbers, not " + shown(value.items[i]));
    }
    out[i] = fixed(value.items[i], -limit, limit, value.key);
  }
}

}  // namespace hitspark::formats
