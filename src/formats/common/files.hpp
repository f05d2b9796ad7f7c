// Reading files, and finding the ones that a model names without leaving its game's folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <hitspark/result.hpp>
#include <map>
#include <string>
#include <string_view>

namespace hitspark::formats {

/// For messages: valid UTF-8 on every platform.
std::string display_name(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// All of its bytes, up to `max_file_bytes`.
Result<std::string> read_file(const std::filesystem::path& path);

/// Fails if a game's folder was chosen, and is no folder.
Status check_game_folder(const std::filesystem::path& chosen);

/// Where a path that a file gives starts from.
enum class Base : std::uint8_t { model_folder, game_folder };

class GameFolder {
 public:
  /// The game of this model file: `chosen` if that is not empty, or else the folder above a
  /// `.def`'s `chars` or above the nearest `data` that holds the model, or else the model's own
  /// folder.
  GameFolder(const std::filesystem::path& model, const std::filesystem::path& chosen);

  /// The real path of a regular file, given in any letter case and with either slash. Fails with
  /// `not_found`, or with `bad_file` if it lies outside the game's folder, even by a link.
  Result<std::filesystem::path> locate(std::string_view written, Base base);
  /// Where the path points, wherever that is and whether or not a file is there.
  [[nodiscard]] std::filesystem::path as_written(std::string_view written, Base base) const;

 private:
  /// A folder's entries by their names in lower case.
  using Listing = std::multimap<std::string, std::filesystem::path>;

  const Listing& listing(const std::filesystem::path& folder);
  std::filesystem::path entry(const std::filesystem::path& folder, std::string_view name);

  std::filesystem::path model_folder_;
  std::filesystem::path root_;
  std::filesystem::path fence_;
  std::map<std::filesystem::path::string_type, Listing> listings_;
};

}  // namespace hitspark::formats
