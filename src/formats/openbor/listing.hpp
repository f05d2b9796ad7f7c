// A model file as a flat list of commands: includes are opened, and scripts are skipped.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/openbor/game.hpp"

namespace hitspark::formats::openbor {

class Listing {
 public:
  /// `game` is null for a model that lies in none.
  Listing(Context& context, Game* game) : context_(context), game_(game) {}

  /// The commands refer to `text`, and to this object. `file` is the text's number for a Place.
  Status read(std::string_view text, int file = 0);

  [[nodiscard]] const std::vector<Command>& commands() const { return commands_; }
  /// The first command that 3.0 does not have.
  [[nodiscard]] const std::optional<Command>& first_of_4() const { return first_of_4_; }

 private:
  struct File {
    int number = 0;
    std::string text{};
    bool open = false;
  };

  Status read_lines(std::string_view text, int file, int depth);
  Status include(std::string_view written, Place place, int depth);
  Result<File*> open(std::string_view written, Place place);
  Result<File*> open_packed(std::string_view written, Place place);
  void add(const Command& command);
  void report_unknown(std::string_view word, Place place);

  Context& context_;
  Game* game_;
  std::vector<Command> commands_;
  std::optional<Command> first_of_4_;
  std::map<std::filesystem::path, File> files_;
  std::size_t bytes_ = 0;
  std::size_t lines_ = 0;
  int includes_ = 0;
  bool has_scripts_ = false;
  bool ended_ = false;
};

}  // namespace hitspark::formats::openbor
