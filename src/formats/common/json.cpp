#include "formats/common/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

void append_escaped_control(std::string& out, char c) {
  constexpr std::string_view hex = "0123456789abcdef";
  out += "\\u00";
  out += hex[c >> 4];
  out += hex[c & 15];
}

bool is_control(char c) { return static_cast<unsigned char>(c) < 0x20; }

// Turns hand-edited JSON into strict JSON, and notes the line of each token. It checks the limits
// too, so that a file beyond them is refused before anything is built from it.
class Tidier {
 public:
  struct Token {
    int line;
    std::uint32_t items;  // For an array or object: how many it holds.
  };
  struct Mark {
    std::uint32_t offset;  // In `strict`.
    int line;
  };

  std::string strict;
  std::vector<Token> starts;  // One for each key and value.
  std::vector<Mark> marks;    // One for each line that has any token.

  Tidier(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

  Status run() {
    strict.reserve(rest_.size());
    for (;;) {
      if (!skip_blanks()) return fail("this comment is never closed");
      if (rest_.empty()) return {};
      if (marks.empty() || marks.back().line != line_)
        marks.push_back({static_cast<std::uint32_t>(strict.size()), line_});
      if (Status status = take_token(); !status) return status;
    }
  }

 private:
  [[nodiscard]] Error fail(std::string cause, ErrorCode code = ErrorCode::bad_file) const {
    return {code, std::move(cause), file_, line_};
  }
  [[nodiscard]] Error fail(const Error& limit) const { return fail(limit.message, limit.code); }

  void skip(std::size_t count) {
    line_ += static_cast<int>(std::count(rest_.data(), rest_.data() + count, '\n'));
    rest_.remove_prefix(count);
  }

  bool skip_blanks() {
    while (!rest_.empty()) {
      if (is_space(rest_[0])) {
        line_ += rest_[0] == '\n' ? 1 : 0;
        rest_.remove_prefix(1);
      } else if (rest_.starts_with("//")) {
        skip(std::min(rest_.find('\n'), rest_.size()));
      } else if (rest_.starts_with("/*")) {
        const std::size_t end = rest_.find("*/", 2);
        if (end == std::string_view::npos) return false;
        skip(end + 2);
      } else {
        break;
      }
    }
    return true;
  }

  Status take_token() {
    const char c = rest_[0];
    const bool closes = c == ']' || c == '}';
    if (closes && trailing_comma_) strict.back() = ' ';
    trailing_comma_ = c == ',' && after_value_;
    after_value_ = c != ',' && c != ':' && c != '[' && c != '{';
    if (closes && !open_.empty()) open_.pop_back();
    if (!closes && c != ',' && c != ':') {
      if (Status status = start_token(c == '[' || c == '{'); !status) return status;
    }
    after_colon_ = c == ':';
    if (c == '"') return take_string();
    std::size_t length = 1;
    while (is_in_word(c) && length < rest_.size() && is_in_word(rest_[length])) ++length;
    // Two words with only a blank between them must not run together.
    if (is_in_word(c) && !strict.empty() && is_in_word(strict.back())) strict += ' ';
    strict += rest_.substr(0, length);
    rest_.remove_prefix(length);
    return {};
  }

  // A member is counted at its key.
  Status start_token(bool opens) {
    if (!after_colon_ && !open_.empty()) {
      if (++values_ > max_json_values) return fail(too_many("JSON values", max_json_values));
      if (++starts[open_.back()].items > max_json_items) {
        return fail(too_many("values in one list or object", max_json_items));
      }
    }
    if (opens) open_.push_back(starts.size());
    starts.push_back({line_, 0});
    if (open_.size() <= max_json_depth) return {};
    return fail("the JSON nests deeper than the limit of " + std::to_string(max_json_depth),
                ErrorCode::out_of_range);
  }

  static bool is_in_word(char c) {
    return is_digit(c) || (lowered(c) >= 'a' && lowered(c) <= 'z') || c == '.' || c == '-' ||
           c == '+';
  }

  Status take_string() {
    strict += '"';
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      const char c = rest_[at];
      if (is_control(c)) {
        append_escaped_control(strict, c);
        if (strict.size() > max_text_bytes) return fail(too_large("the text", max_text_bytes));
        continue;
      }
      strict += c;
      if (c == '\\' && at + 1 < rest_.size()) strict += rest_[++at];
      if (c != '"') continue;
      const int first_line = line_;
      skip(at + 1);
      if (line_ == first_line || ends_well()) return {};
      line_ = first_line;
      break;
    }
    return fail("this string has no closing quote");
  }

  // A string that spans lines has more likely lost its quote, unless punctuation follows it.
  [[nodiscard]] bool ends_well() const {
    const std::size_t next = rest_.find_first_not_of(" \t\n");
    return next == std::string_view::npos ||
           std::string_view(",:]}/").find(rest_[next]) != std::string_view::npos;
  }

  std::string_view rest_;
  const std::string& file_;
  int line_ = 1;
  std::vector<std::size_t> open_;  // Indices into `starts`.
  std::size_t values_ = 0;
  bool after_colon_ = false;
  bool after_value_ = false;
  bool trailing_comma_ = false;
};

// The parser's own words, without its position, which is one in the tidied text.
std::string cause_of(std::string_view what, const std::string& token) {
  if (what.find("number overflow") != std::string_view::npos) {
    return "the number " + in_quotes(token) + " is too large";
  }
  if (what.find("unexpected end of input") != std::string_view::npos) {
    return "the JSON ends too soon: a bracket is missing, or the file was cut short";
  }
  if (what.find("invalid literal") != std::string_view::npos) {
    return "bad JSON: text and keys need double quotes, and the only bare words are true, false "
           "and null";
  }
  what.remove_prefix(std::min(what.find(" - ") + 3, what.size()));
  what = what.substr(0, what.find("; last read"));
  const bool wants_comma = what.ends_with("expected '}'") || what.ends_with("expected ']'");
  return "bad JSON: " + valid_utf8(what) + (wants_comma ? " or a comma before it" : "");
}

// Receives nlohmann's SAX events, whose names it dictates.
class Builder {
 public:
  Json root;
  Error error{ErrorCode::bad_file};

  explicit Builder(const Tidier& tidy) : tidy_(tidy) {}

  bool null() {
    add(Json::Kind::null);
    return true;
  }
  bool boolean(bool value) {
    add(Json::Kind::boolean).truth = value;
    return true;
  }
  bool number_integer(std::int64_t value) {
    return number_float(static_cast<double>(value), std::to_string(value));
  }
  bool number_unsigned(std::uint64_t value) {
    return number_float(static_cast<double>(value), std::to_string(value));
  }
  bool number_float(double value, std::string digits) {
    // The parser writes the locale's decimal point.
    for (char& c : digits) {
      if (!is_digit(c) && c != '-' && c != '+' && lowered(c) != 'e') c = '.';
    }
    Json& number = add(Json::Kind::number);
    number.real = value;
    number.text = std::move(digits);
    return true;
  }
  bool string(std::string& text) {
    add(Json::Kind::string).text = text;
    return true;
  }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::Kind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    Json& member = open_.back()->items.emplace_back();
    member.key = name;
    member.key_line = next_token().line;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const std::exception& cause) {
    error.message = cause_of(cause.what(), token);
    error.line = 1;
    for (const Tidier::Mark& mark : tidy_.marks) {
      if (mark.offset < position) error.line = mark.line;
    }
    return false;
  }

 private:
  // One word, such as `1-2`, can be two tokens to the parser, which then fails on the second.
  Tidier::Token next_token() {
    return last_ = tidy_.starts[std::min(token_++, tidy_.starts.size() - 1)];
  }

  // A member has its place already, from its key.
  Json& add(Json::Kind kind) {
    if (!open_.empty() && open_.back()->is_array()) open_.back()->items.emplace_back();
    Json& value = open_.empty() ? root : open_.back()->items.back();
    value.kind = kind;
    value.line = next_token().line;
    return value;
  }

  bool open(Json::Kind kind) {
    open_.push_back(&add(kind));
    open_.back()->items.reserve(last_.items);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  const Tidier& tidy_;
  std::size_t token_ = 0;
  std::vector<Json*> open_;
  Tidier::Token last_{};
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  if (!is_object()) return nullptr;
  for (const Json& member : items) {
    if (member.key == name) return &member;
  }
  return nullptr;
}

const Json* Json::duplicate() const {
  if (!is_object()) return nullptr;
  std::set<std::string_view> seen;
  for (const Json& member : items) {
    if (!seen.insert(member.key).second) return &member;
  }
  return nullptr;
}

std::optional<std::int64_t> Json::integer() const {
  return is_number() ? parse_decimal(text).integer() : std::nullopt;
}

std::optional<Fixed> Json::fixed() const {
  return is_number() ? std::optional(parse_decimal(text).fixed()) : std::nullopt;
}

Result<Json> parse_json(std::string_view text, const std::string& file) {
  Tidier tidy(text, file);
  if (const Status status = tidy.run(); !status) return status.error();
  if (tidy.starts.empty()) return Error{ErrorCode::bad_file, "there is no JSON value", file, 1};
  Builder builder(tidy);
  if (nlohmann::json::sax_parse(tidy.strict, &builder)) return std::move(builder.root);
  builder.error.file = file;
  return builder.error;
}

std::string json_string(std::string_view text) {
  std::string out = "\"";
  for (const char c : valid_utf8(text)) {
    if (c == '\n') {
      out += "\\n";
    } else if (is_control(c)) {
      append_escaped_control(out, c);
    } else {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
  }
  return out + '"';
}

std::string json_number(double number) {
  std::string text = nlohmann::json(number).dump();
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

}  // namespace hitspark::formats
