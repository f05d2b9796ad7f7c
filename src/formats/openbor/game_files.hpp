// The files of a game, alike for a folder and a pack. Names are compared as the engine does: with
// ASCII case folded, and both slashes as one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/common/files.hpp"
#include "formats/openbor/pack.hpp"

namespace hitspark::formats::openbor {

struct GameFile {
  std::string name{};  ///< From the game's folder, with forward slashes, in its own case.
  std::optional<PackEntry> entry{};
};

class GameFiles {
 public:
  static GameFiles of_folder(const std::filesystem::path& folder);
  static Result<GameFiles> of_pack(const std::filesystem::path& pack);

  /// The folder or the pack, as it was given.
  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  [[nodiscard]] bool is_pack() const { return !folder_; }

  /// Nothing if it is absent, or lies outside the game.
  std::optional<GameFile> find(std::string_view written);
  /// The same answer, but quick when it is asked for every sprite.
  bool has(std::string_view written);
  /// A pack's files, in its order.
  [[nodiscard]] std::vector<GameFile> packed() const;

  /// How a user names it. In a pack, that is `game.pak/data/hero.txt`.
  [[nodiscard]] std::filesystem::path path_of(const GameFile& file) const;
  /// The file on disk that holds it.
  [[nodiscard]] std::filesystem::path source_of(const GameFile& file) const;
  [[nodiscard]] Result<std::string> read(const GameFile& file) const;
  [[nodiscard]] Result<std::string> read_text(const GameFile& file) const;

 private:
  explicit GameFiles(std::filesystem::path root) : root_(std::move(root)) {}

  std::filesystem::path root_;
  std::filesystem::path real_root_;
  std::optional<GameFolder> folder_;
  std::vector<PackEntry> entries_;
  /// By folded name: an index into `entries_`, or 0 for a folder's file.
  std::unordered_map<std::string, std::size_t> index_;
  bool walked_ = false;
};

/// The pack that a path such as `game.pak/data/hero.txt` leads into; empty for any other path.
std::filesystem::path pack_around(const std::filesystem::path& path);

}  // namespace hitspark::formats::openbor
