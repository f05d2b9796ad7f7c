// Between text as people save it and the UTF-8 that the readers work on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/result.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitspark::formats {

using ByteView = std::span<const std::byte>;

inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::byte*>(text.data()), text.size()};
}

/// `latin1` stands for any bytes that are not UTF-8, Shift-JIS included.
enum class Encoding : std::uint8_t { utf8, latin1, utf16_little, utf16_big };

/// How a file was saved. To change a line and keep every other byte, replace the bytes from its
/// start to the next line's with `encode_text` of the new line.
struct SavedForm {
  Encoding encoding = Encoding::utf8;
  std::string_view line_end = "\n";  ///< That of its first line.
  /// Where each line starts in the file, the first after any BOM; then where the text ends.
  std::vector<std::size_t> line_starts{};
};

/// Valid UTF-8 with no BOM, whose lines end in LF alone. Takes UTF-8, UTF-16 with or without a BOM,
/// and any single-byte or Shift-JIS text. Fails, naming `file`, for what is not text or too long.
Result<std::string> decode_text(ByteView bytes, const std::string& file, SavedForm* form = nullptr);

/// UTF-8 with LF line ends, in the form's encoding and line ends, with no BOM. In a `latin1` file,
/// a character beyond Latin-1 stays UTF-8, which reads back the same.
std::string encode_text(std::string_view text, const SavedForm& form);

/// Keeps valid sequences, and reads every other byte as Latin-1.
std::string valid_utf8(std::string_view bytes);

}  // namespace hitspark::formats
