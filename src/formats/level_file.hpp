// Loading a level, with all that the program wants to know besides.
#pragma once

#include <filesystem>
#include <hitspark/formats.hpp>
#include <string>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {

/// What one layer of a Tiled map gave.
struct LayerSummary {
  std::string name{};
  std::string marked_by{};  ///< "name", "class", "property" or "option"; empty if it is unmarked.
  std::size_t tiles = 0;    ///< Its tiles that gave a solid.
  std::size_t objects = 0;
};

struct LoadedLevel {
  Level level;
  std::string_view format{};  ///< "native", "tiled" or "image".
  std::vector<LayerSummary> layers{};
  std::vector<Finding> findings{};
  std::vector<std::filesystem::path> inputs{};
};

/// Whether the file tries to be a Tiled map or a native level, however damaged it is.
bool looks_like_level(ByteView bytes, std::string_view name);

Result<LoadedLevel> load_level_bytes(ByteView bytes, Context& context);
Result<LoadedLevel> load_level_file(const std::filesystem::path& path, const LoadOptions& options);

}  // namespace hitspark::formats
