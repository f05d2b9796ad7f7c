// Tiled's XML, turned into the shape of its JSON, so that one reader serves both.
#pragma once

#include "formats/common/json.hpp"

namespace hitspark::formats::tiled {

/// Attributes become strings, and the root's name its "type". Cells that are listed one by one
/// become CSV.
Result<Json> parse_xml(std::string_view text, const std::string& file);

}  // namespace hitspark::formats::tiled
