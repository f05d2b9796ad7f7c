// The small string tools that every reader needs. Nothing here depends on the locale.
#pragma once

#include <string>
#include <string_view>

#include "formats/common/encoding.hpp"
#include "formats/common/wording.hpp"

namespace hitspark::formats {

/// Removes the first line from `text` and returns it, without its LF.
std::string_view take_line(std::string_view& text);

inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

/// These ignore, or change, the case of ASCII letters only.
std::string lowered(std::string_view text);
bool same_word(std::string_view a, std::string_view b);
bool starts_with_word(std::string_view text, std::string_view prefix);

std::string_view trimmed(std::string_view text);

}  // namespace hitspark::formats
