// Bytes as text, and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/common/encoding.hpp"

namespace hitspark::formats {

/// On one line.
std::string to_base64(ByteView bytes);

/// Skips white space. Nothing if the text has any other character that is not of base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace hitspark::formats
