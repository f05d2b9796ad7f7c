// Aseprite sprites: the editor's own files, and its JSON sheets.
#pragma once

#include "formats/common/context.hpp"
#include "formats/common/imported.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::aseprite {

Result<Imported> read_binary(ByteView bytes, Context& context);
Result<Imported> read_sheet(const Json& root, Context& context);

}  // namespace hitspark::formats::aseprite
