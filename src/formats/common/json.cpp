#include "formats/common/json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

// RapidJSON dictates the names of a stream's and a handler's functions.
// NOLINTBEGIN(readability-identifier-naming)

namespace hitspark::formats {
namespace {

// Aseprite writes raw tabs and line ends in strings. The parser judges a character by `Peek` and
// copies it by `Take`, so it keeps them if they look like spaces.
struct LenientStream : rapidjson::InsituStringStream {
  using rapidjson::InsituStringStream::InsituStringStream;
  [[nodiscard]] char Peek() const { return *src_ > '\0' && *src_ < ' ' ? ' ' : *src_; }
};

}  // namespace
}  // namespace hitspark::formats

// Parsing in place needs this, to find the start of a number.
template <>
struct rapidjson::StreamTraits<hitspark::formats::LenientStream> {
  enum { copyOptimization = 1 };
};

namespace hitspark::formats {
namespace {

double nearest_double(const std::string& digits) {
  if (const auto whole = parse_decimal(digits).integer()) return static_cast<double>(*whole);
  std::istringstream stream(digits);
  stream.imbue(std::locale::classic());
  double value = 0;
  stream >> value;
  return value;
}

std::string cause_of(rapidjson::ParseErrorCode code, bool at_end) {
  if (code == rapidjson::kParseErrorDocumentEmpty) return "there is no JSON value";
  if (code == rapidjson::kParseErrorStringMissQuotationMark)
    return "this string has no closing quote";
  if (at_end) return "the JSON ends too soon: a bracket is missing, or the file was cut short";
  if (code == rapidjson::kParseErrorValueInvalid || code == rapidjson::kParseErrorObjectMissName) {
    return "bad JSON: a value or a key is missing, or needs double quotes; the only bare words are "
           "true, false and null";
  }
  std::string cause = rapidjson::GetParseError_En(code);
  cause[0] = lowered(cause[0]);
  cause.pop_back();
  return "bad JSON: " + cause;
}

// Builds the tree from the parser's events, and stops it at the first limit that is passed.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  Builder(std::string_view text, const std::string& file, std::string_view long_list)
      : text_(text), file_(file), long_list_(long_list), scratch_(text), stream_(scratch_.data()) {}

  Result<Json> run() {
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseCommentsFlag |
                               rapidjson::kParseTrailingCommasFlag |
                               rapidjson::kParseNumbersAsStringsFlag;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream_, *this);
    if (result.IsError()) return explain(result);
    return std::move(root_);
  }

  bool Null() { return add_word(Json::Kind::null, "null") != nullptr; }
  bool Bool(bool truth) {
    Json* value = add_word(Json::Kind::boolean, truth ? "true" : "false");
    if (value != nullptr) value->truth = truth;
    return value != nullptr;
  }
  bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/) {
    if (!long_list_.empty() && !open_.empty() && open_.back()->is_array() &&
        open_.back()->key == long_list_) {
      open_.back()->text.append(digits, length).push_back(',');
      return true;
    }
    Json* value = add(Json::Kind::number, offset_of(digits));
    if (value == nullptr) return false;
    value->text.assign(digits, length);
    value->real = nearest_double(value->text);
    return true;
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    Json* value = add(Json::Kind::string, offset_of(text) - 1);
    if (value != nullptr) value->text = note_string({text, length});
    return value != nullptr;
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    const int line = line_at(offset_of(text));
    if (!add_item(line)) return false;
    open_.back()->items.back().key = note_string({text, length});
    open_.back()->items.back().key_line = line;
    return true;
  }
  bool StartObject() { return open(Json::Kind::object); }
  bool StartArray() { return open(Json::Kind::array); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

 private:
  [[nodiscard]] std::size_t offset_of(const char* token) const { return token - scratch_.data(); }

  // Offsets only grow, so each line is counted once.
  int line_at(std::size_t offset) {
    if (offset <= counted_) return line_;
    line_ += static_cast<int>(std::count(text_.data() + counted_, text_.data() + offset, '\n'));
    counted_ = offset;
    return line_;
  }

  // A lone half of a surrogate pair is let through by the parser, and is no UTF-8.
  std::string note_string(std::string_view text) {
    const std::size_t line_end = text.find('\n');
    runaway_line_ = line_end != std::string_view::npos ? line_ : 0;
    return valid_utf8(text);
  }

  bool refuse(int line, const Error& limit) {
    refusal_ = Error{limit.code, limit.message, file_, line};
    return false;
  }

  bool add_item(int line) {
    runaway_line_ = 0;
    if (++values_ > max_json_values) return refuse(line, too_many("JSON values", max_json_values));
    if (open_.back()->items.size() == max_json_items)
      return refuse(line, too_many("values in one list or object", max_json_items));
    open_.back()->items.emplace_back();
    return true;
  }

  // A member has its place already, from its key.
  Json* add(Json::Kind kind, std::size_t offset) {
    const int line = line_at(offset);
    if (!open_.empty() && open_.back()->is_array() && !add_item(line)) return nullptr;
    Json& value = open_.empty() ? root_ : open_.back()->items.back();
    value.kind = kind;
    value.line = line;
    value.offset = static_cast<std::uint32_t>(offset);
    return &value;
  }

  Json* add_word(Json::Kind kind, std::string_view word) {
    return add(kind, stream_.Tell() - word.size());
  }

  bool open(Json::Kind kind) {
    Json* value = add(kind, stream_.Tell() - 1);
    if (value == nullptr) return false;
    open_.push_back(value);
    if (open_.size() <= max_json_depth) return true;
    return refuse(line_, {ErrorCode::out_of_range, "the JSON nests deeper than the limit of " +
                                                       std::to_string(max_json_depth)});
  }

  bool close() {
    runaway_line_ = 0;
    open_.back()->items.shrink_to_fit();
    open_.pop_back();
    return true;
  }

  Error explain(const rapidjson::ParseResult& result) {
    if (refusal_) return *refusal_;
    const auto fail = [&](std::string cause, int line) {
      return Error{ErrorCode::bad_file, std::move(cause), file_, line};
    };
    // A string that lost its closing quote ends at the next string's opening one, so the parser
    // stops lines later, right after a quote.
    const std::size_t offset = result.Offset();
    if (runaway_line_ > 0 && text_[offset - 1] == '"' && offset < text_.size())
      return fail("this string has no closing quote", runaway_line_);
    if (result.Code() == rapidjson::kParseErrorStringMissQuotationMark)
      return fail(cause_of(result.Code(), true), line_at(text_.rfind('"')));
    if (result.Code() == rapidjson::kParseErrorUnspecificSyntaxError && offset == text_.size()) {
      return fail("this comment is never closed", line_at(text_.rfind('/')));
    }
    if (result.Code() == rapidjson::kParseErrorNumberTooBig) {
      const std::string_view rest = text_.substr(offset);
      const std::string_view digits = rest.substr(0, parse_decimal(rest).length);
      return fail("the number " + in_quotes(digits) + " is too large", line_at(offset));
    }
    const std::size_t last = text_.find_last_not_of(" \t\n") + 1;
    return fail(cause_of(result.Code(), offset >= last), line_at(std::min(offset, last)));
  }

  std::string_view text_;
  const std::string& file_;
  std::string_view long_list_;
  std::string scratch_;  // The parser unescapes strings in place.
  LenientStream stream_;

  Json root_;
  std::vector<Json*> open_;
  std::size_t values_ = 0;
  std::optional<Error> refusal_;

  std::size_t counted_ = 0;
  int line_ = 1;
  int runaway_line_ = 0;  // Where the last string began, if it spans lines.
};

// NOLINTEND(readability-identifier-naming)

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

Result<Json> parse_json(std::string_view text, const std::string& file,
                        std::string_view long_list) {
  return Builder(text, file, long_list).run();
}

}  // namespace hitspark::formats
