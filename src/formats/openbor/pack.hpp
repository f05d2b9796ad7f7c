// The directory of a .pak file. A pack can be huge, so nothing else of it is read until asked for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <hitspark/result.hpp>
#include <string>
#include <vector>

namespace hitspark::formats::openbor {

struct PackEntry {
  std::string name{};  ///< UTF-8. It is only ever compared and shown, and never used as a path.
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

/// Whether it is a regular file that is named, or that starts, as a pack.
bool looks_like_pack(const std::filesystem::path& path);
/// Whether it starts as one of OpenBOR's. Other engines use the same extension.
bool starts_as_pack(const std::filesystem::path& path);

/// In the pack's order. Every entry lies inside the file.
Result<std::vector<PackEntry>> read_pack_directory(const std::filesystem::path& path);

/// Up to `size` bytes; fewer if the file ends, or cannot be read.
std::string read_part(const std::filesystem::path& path, std::uint64_t offset, std::size_t size);

}  // namespace hitspark::formats::openbor
