// A scene's "level".
#pragma once

#include <filesystem>

#include "formats/common/json.hpp"
#include "formats/level_file.hpp"

namespace hitspark::scene {

/// A path from the scene's folder, an object with such a "file", or a native level.
Result<formats::LoadedLevel> read_level_key(const formats::Json& value,
                                            const std::filesystem::path& scene,
                                            LoadOptions options);

}  // namespace hitspark::scene
