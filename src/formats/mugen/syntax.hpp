// The kinds of line in an `.air` file. Each function takes a line from `take_air_line`.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::air {

/// The next line, without its comment and its outer blanks.
inline std::string_view take_air_line(std::string_view& text) {
  const std::string_view line = take_line(text);
  return trimmed(line.substr(0, line.find(';')));
}

/// Removes the word and the blanks after it, if the text starts with it.
inline bool take_word(std::string_view& text, std::string_view word) {
  if (!starts_with_word(text, word)) return false;
  text = trimmed(text.substr(word.size()));
  return true;
}

/// `[Begin Action N]`: N.
inline std::optional<std::string_view> action_number(std::string_view line) {
  if (!line.ends_with(']') || !take_word(line, "[") || !take_word(line, "begin") ||
      !take_word(line, "action")) {
    return std::nullopt;
  }
  return trimmed(line.substr(0, line.size() - 1));
}

/// `Copy Action N`: N.
inline std::optional<std::string_view> copied_number(std::string_view line) {
  if (!take_word(line, "copy") || !take_word(line, "action")) return std::nullopt;
  return line;
}

template <std::size_t count>
std::optional<std::array<std::string_view, count>> leading_fields(std::string_view text) {
  std::array<std::string_view, count> fields{};
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t comma = text.find(',');
    fields[i] = trimmed(text.substr(0, comma));
    if (comma == std::string_view::npos && i + 1 < count) return std::nullopt;
    text.remove_prefix(comma + 1);
  }
  return fields;
}

/// `group, image, x, y, time`: the time.
inline std::optional<std::string_view> element_time(std::string_view line) {
  if (!is_digit(line[0]) && line[0] != '-') return std::nullopt;
  const auto fields = leading_fields<5>(line);
  return fields ? std::optional((*fields)[4]) : std::nullopt;
}

struct ListHeader {
  int kind = 0;  ///< 0 for Clsn1, 1 for Clsn2.
  bool is_default = false;
  std::string_view word{};  ///< All that is before the colon.
  std::string_view count{};
};

/// `Clsn1: N` or `Clsn2Default: N`
inline std::optional<ListHeader> list_header(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || !starts_with_word(line, "clsn")) return std::nullopt;
  const std::string_view count = trimmed(line.substr(colon + 1));
  if ((line[4] != '1' && line[4] != '2') || leading_integer(count) < 0) return std::nullopt;
  return ListHeader{line[4] - '1', starts_with_word(line.substr(5), "default"),
                    trimmed(line.substr(0, colon)), count};
}

/// `ClsnK[i] = x1, y1, x2, y2`
inline std::optional<std::array<std::string_view, 4>> box_corners(std::string_view line) {
  if (!starts_with_word(line, "clsn")) return std::nullopt;
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  return leading_fields<4>(line.substr(equals + 1));
}

/// A sign and digits, and nothing that the engine would drop: `3.0` is, and `3.9` is not.
inline bool is_integer(std::string_view field) {
  if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
  const std::size_t end = std::min(field.find_first_not_of("0123456789"), field.size());
  if (end == 0 || end == field.size()) return end > 0;
  return field[end] == '.' && field.find_first_not_of('0', end + 1) == std::string_view::npos;
}

/// The field with digits for the letters that look like them; empty if that makes no integer.
inline std::string likely_integer(std::string_view field) {
  std::string digits(field);
  for (char& c : digits) {
    if (c == 'O' || c == 'o') c = '0';
    if (c == 'I' || c == 'l') c = '1';
  }
  return is_integer(digits) ? digits : "";
}

}  // namespace hitspark::formats::air
