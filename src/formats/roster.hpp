// The models of a whole game, loaded one at a time so that a large game needs little memory.
#pragma once

#include <memory>

#include "formats/load.hpp"

namespace hitspark::formats {

class Roster {
 public:
  struct Member {
    std::string file{};            ///< From the game's folder, with forward slashes.
    std::filesystem::path path{};  ///< For `load_file`.
    std::size_t listed = 0;        ///< An index into an OpenBOR game's list.
  };

  /// Whether the path is a folder or a pack, and so no single model.
  static bool is_at(const std::filesystem::path& path);
  /// An OpenBOR game, or a folder of M.U.G.E.N characters.
  static Result<Roster> open(const std::filesystem::path& path);

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  /// One for each model that is listed, and whose file is missing.
  [[nodiscard]] const std::vector<Note>& missing() const { return missing_; }

  [[nodiscard]] Result<Loaded> load(const Member& member, const LoadOptions& options) const;
  /// By its name, or its file; null if none.
  [[nodiscard]] const Member* find(std::string_view name) const;

 private:
  std::shared_ptr<openbor::Game> game_;
  std::vector<Member> members_;
  std::vector<Note> missing_;
};

}  // namespace hitspark::formats
