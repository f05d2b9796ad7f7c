// What a file may ask for. Each is far above real use; docs/formats/README.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/result.hpp>
#include <string>

namespace hitspark::formats {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Any one file.
inline constexpr std::size_t max_file_bytes = 64 * mebibyte;
/// A text file, counting all that it includes each time that it includes it.
inline constexpr std::size_t max_text_bytes = 32 * mebibyte;
/// Arrays and objects inside one another.
inline constexpr std::size_t max_json_depth = 64;
/// Values in one JSON file.
inline constexpr std::size_t max_json_values = 3'000'000;
/// Values in one array or object.
inline constexpr std::size_t max_json_items = 250'000;
/// Commands in one OpenBOR model.
inline constexpr std::size_t max_commands = 2'000'000;
/// Includes inside one another.
inline constexpr int max_include_depth = 16;
/// Includes in one model.
inline constexpr int max_includes = 1000;
/// Zones in one model, summed over its frames.
inline constexpr std::size_t max_model_zones = 250'000;
/// Attacks in one model.
inline constexpr std::size_t max_attacks = 65'535;
/// Kinds of projectile in one model.
inline constexpr std::size_t max_projectiles = 256;
/// Pixels unpacked for one model.
inline constexpr std::int64_t max_unpacked_pixels = std::int64_t{1} << 26;
/// A name or a path that a file gives.
inline constexpr std::size_t max_name_bytes = 1024;
/// Findings of one topic that are kept for one model. The rest are only counted.
inline constexpr int max_findings_per_topic = 100;

inline Error too_many(const std::string& things, std::size_t limit) {
  return {ErrorCode::out_of_range,
          "there are more " + things + " than the limit of " + std::to_string(limit)};
}

inline Error too_large(const std::string& thing, std::size_t limit, std::string file = {}) {
  return {ErrorCode::out_of_range,
          thing + " is larger than the limit of " + std::to_string(limit / mebibyte) + " MiB",
          std::move(file)};
}

}  // namespace hitspark::formats
