// What `info` and `convert` do with a level.
#pragma once

#include <string>

#include "command.hpp"
#include "convert.hpp"
#include "info.hpp"

namespace hitspark::cli {

/// Whether the file is a Tiled map or a native level.
bool names_level(const std::string& file);

Exit level_info(const InfoOptions& options, const CommonOptions& common);
Exit convert_level(const ConvertOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
