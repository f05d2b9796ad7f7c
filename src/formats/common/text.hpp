// Text as people save it, and the small string tools that every reader needs. Nothing here depends
// on the locale.
#pragma once

#include <cstddef>
#include <hitspark/result.hpp>
#include <span>
#include <string>
#include <string_view>

namespace hitspark::formats {

using ByteView = std::span<const std::byte>;

inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::byte*>(text.data()), text.size()};
}

/// Valid UTF-8 with no BOM, whose lines end in LF alone. Takes UTF-8, UTF-16 with or without a BOM,
/// and any single-byte or Shift-JIS text. Fails, naming `file`, for what is not text or too long.
Result<std::string> decode_text(ByteView bytes, const std::string& file);

/// Keeps valid sequences, and reads every other byte as Latin-1.
std::string valid_utf8(std::string_view bytes);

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

/// A file's own words for a message: in quotes, cut short, and with no control characters.
std::string in_quotes(std::string_view text);

/// "1 frame", "2 frames".
std::string counted(std::size_t count, std::string_view one, std::string_view many = {});

/// The known word that `word` is a likely slip for, ignoring case; empty if none is near.
std::string_view likely_word(std::string_view word, std::span<const std::string_view> known);

/// `; did you mean "WORD"?`, or nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace hitspark::formats
