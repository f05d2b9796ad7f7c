// Shortening text without breaking a character.
#pragma once

#include <cstddef>
#include <string_view>

namespace hitspark {

/// The longest start of the text that has at most so many bytes, and ends between two characters.
constexpr std::string_view cut_utf8(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  while (most_bytes > 0 && (text[most_bytes] & 0xC0) == 0x80) --most_bytes;
  return text.substr(0, most_bytes);
}

}  // namespace hitspark
