// The files that a character's `.def` names.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "formats/common/context.hpp"
#include "formats/mugen/sections.hpp"

namespace hitspark::formats::mugen {

inline constexpr Topic missing_file{"missing-file"};
inline constexpr Topic no_break_space{"no-break-space"};

/// Code that is pasted from a web page often has them, and they hide the word that they touch.
void warn_of_no_break_spaces(std::string_view text, int file, Context& context);

/// Holds their text, which all that is read from them refers to.
class CharacterFiles {
 public:
  struct Text {
    std::string text{};
    int file = 0;  ///< For a Place.
    bool is_zss = false;
  };

  explicit CharacterFiles(Context& context) : context_(context) {}

  /// Looks in the character's folder, then the game's, then the game's `data`.
  Result<std::filesystem::path> find(const Setting& named);
  /// A file that is named twice is read once.
  Result<Text*> read(const std::filesystem::path& path, const Setting& named);
  /// For messages: from where the `.def` was given.
  [[nodiscard]] std::string name_for(const std::filesystem::path& path) const;

 private:
  Context& context_;
  std::map<std::filesystem::path, Text> texts_;
  std::size_t bytes_ = 0;
};

}  // namespace hitspark::formats::mugen
