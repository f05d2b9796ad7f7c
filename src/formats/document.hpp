// Tells a file's format from its content, and from its extension where the content is too damaged.
#pragma once

#include <optional>
#include <string>

#include "formats/common/imported.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {

struct Document {
  std::optional<Format> format{};  ///< Nothing if it does not even try to be a model.
  bool is_scene = false;
  std::optional<Error> problem{};  ///< Why it cannot be read; always set if there is no format.
  std::string text{};              ///< Decoded, for the text formats.
  Json json{};                     ///< Parsed, for the JSON formats.
};

Document open_document(ByteView bytes, const std::string& name);

}  // namespace hitspark::formats
