// hitspark's own level format.
#pragma once

#include <hitspark/level.hpp>
#include <string>
#include <string_view>

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"

namespace hitspark::formats {

/// The key that holds the format's version.
inline constexpr std::string_view level_version_key = "hitspark_level";

/// `needs_version` is false for a level that stands inside another file.
Result<Level> read_native_level(const Json& root, Context& context, bool needs_version);

/// A JSON array on one line.
std::string write_solids(std::span<const Solid> solids);

}  // namespace hitspark::formats
