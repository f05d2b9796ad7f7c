#include "formats/openbor/tokens.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr std::size_t line_bytes = 511;

bool separates(char c) { return c == ' ' || c == '\t'; }

// To the engine, `.5` is no number.
bool starts_as_number(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && is_digit(word[0]);
}

}  // namespace

std::string_view readable_part(std::string_view line) {
  if (line.size() <= line_bytes) return line;
  const std::size_t end = line.find_last_of(" \t#", line_bytes);
  return line.substr(0, end == std::string_view::npos ? 0 : end);
}

std::string_view take_token(std::string_view& line) {
  while (!line.empty() && separates(line[0])) line.remove_prefix(1);
  std::size_t end = 0;
  if (line.starts_with('"') || line.starts_with('\'')) {
    end = 1;
    while (end < line.size() && (line[end] != line[0] || line[end - 1] == '\\')) ++end;
  }
  while (end < line.size() && !separates(line[end]) && line[end] != '#') ++end;
  const std::string_view token = line.substr(0, end);
  line.remove_prefix(end);
  return token;
}

bool opens_script(const Verb* verb, std::string_view rest) {
  if (verb == nullptr || verb->op != Op::script || verb->name == "@cmd") return false;
  return verb->name == "@script" || same_word(take_token(rest), "@script");
}

bool skip_script(std::string_view& text, int& line) {
  std::size_t at = 0;
  while (at < text.size() &&
         (text[at] != '@' || !starts_with_word(text.substr(at), "@end_script"))) {
    ++at;
  }
  if (at == text.size()) return false;
  line += static_cast<int>(std::count(text.data(), text.data() + at, '\n'));
  text.remove_prefix(at);
  take_line(text);
  return true;
}

Arguments::Arguments(const Command& command, Context& context)
    : command_(command), context_(context) {
  for (std::string_view rest = command.rest; size_ < words_.size(); ++size_) {
    words_[size_] = take_token(rest);
    if (words_[size_].empty()) break;
  }
}

std::string Arguments::name(std::size_t i) const {
  return same_word(word(i), "none") ? "" : std::string(word(i));
}

void Arguments::warn(std::size_t i, const std::string& value) const {
  context_.report_lazily(bad_number, place(), [&] {
    const bool commas = word(i).find(',') != std::string_view::npos;
    return in_quotes(word(i)) + " is read as " + value + " in " + in_quotes(verb().name) +
           (commas ? "; only spaces and tabs part numbers" : "");
  });
}

int Arguments::integer(std::size_t i) const {
  const std::string_view text = word(i);
  const int value = leading_integer(text);
  const bool plain =
      starts_as_number(text) && text.find_first_not_of(".0123456789", 1) == text.npos;
  if (!plain && !text.empty() && !same_word(text, "none")) warn(i, std::to_string(value));
  return value;
}

int Arguments::integer(std::size_t i, int low, int high) const {
  return importable(context_, place(), "a value", integer(i), low, high);
}

std::int64_t Arguments::millionths(std::size_t i, int limit) const {
  const std::string_view text = word(i);
  const Decimal number = starts_as_number(text) ? parse_decimal(text) : Decimal{};
  const bool percent = text.ends_with('%');
  const std::int64_t value = number.scaled(percent ? million / 100 : million);
  if (number.length + (percent ? 1 : 0) != text.size()) warn(i, to_text(number.fixed()));
  const std::int64_t whole = value / million;
  if (importable(context_, place(), "a value", whole, -limit, limit) == whole) {
    return std::clamp(value, -limit * million, limit * million);
  }
  return value < 0 ? -limit * million : limit * million;
}

Fixed Arguments::fixed(std::size_t i, int limit) const {
  return from_millionths(millionths(i, limit));
}

Fixed from_millionths(std::int64_t millionths) {
  const std::int64_t value = millionths * Fixed::one;
  return Fixed::from_raw(
      static_cast<int>((value + (value < 0 ? -million : million) / 2) / million));
}

}  // namespace hitspark::formats::openbor
