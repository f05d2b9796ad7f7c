#include "formats/common/base64.hpp"

#include <cstddef>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace hitspark::formats {

std::string to_base64(ByteView bytes) {
  base64_encodestate state;
  base64_init_encodestate(&state);
  std::string text(bytes.size() / 2 * 3 + 8, '\0');
  auto length = base64_encode_block(as_text(bytes).data(), static_cast<int>(bytes.size()),
                                    text.data(), &state);
  length += base64_encode_blockend(text.data() + length, &state);
  text.resize(static_cast<std::size_t>(length));
  std::erase(text, '\n');
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  // The library would pass over a stray character in silence.
  constexpr std::string_view allowed =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n";
  if (text.find_first_not_of(allowed) != std::string_view::npos) return std::nullopt;
  base64_decodestate state;
  base64_init_decodestate(&state);
  std::string bytes(text.size() + 1, '\0');
  bytes.resize(static_cast<std::size_t>(
      base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
  return bytes;
}

}  // namespace hitspark::formats
