// A whole game: what `data/models.txt` lists and sets.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/common/text.hpp"
#include "formats/openbor/game_files.hpp"
#include "formats/openbor/tokens.hpp"

namespace hitspark::formats::openbor {

struct ReadModel;

/// The settings that bear on hits. Floats are in millionths.
struct Settings {
  std::int64_t grabdistance = 36 * million;
  std::int64_t jumpheight = 4 * million;
  Vec launch{1.2, -3, 0};
  bool versusdamage = true;
  bool blockratio = false;
  bool nochipdeath = false;
  bool other_gravity = false;  ///< `levels.txt` sets it.
  /// The highest number of each family of animations.
  std::map<std::string, int, std::less<>> limits{
      {"maxattacks", 4}, {"maxfollows", 4}, {"maxfreespecials", 8}, {"maxattacktypes", 10}};
};

/// A `load` or a `know` line.
struct Listed {
  std::string name{};
  std::string written{};
  int line = 0;
  bool at_start = false;           ///< It is a `load`.
  std::optional<GameFile> file{};  ///< Nothing if that is missing.
};

class Game {
 public:
  /// Whether the path is a pack, a game's folder or its `data` folder.
  static bool is_at(const std::filesystem::path& path);
  /// Also takes a folder whose `Paks` holds one pack. A pack with no list of models is `not_found`.
  static Result<Game> open(const std::filesystem::path& path);
  /// The game that holds this file or folder, if any does. `chosen` is `LoadOptions::game_folder`.
  static std::optional<Game> around(const std::filesystem::path& path,
                                    const std::filesystem::path& chosen);

  [[nodiscard]] GameFiles& files() { return files_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const GameFile& list_file() const { return list_file_; }
  /// In the order of their lines, each file once.
  [[nodiscard]] const std::vector<Listed>& listed() const { return listed_; }

  /// The model that a command means by this name; null if none.
  const Listed* find(std::string_view name);
  /// The one that is read from this file; null if none.
  [[nodiscard]] const Listed* listed_at(const std::filesystem::path& path) const;
  /// Its `name` line, or else the name that it is listed by.
  const std::string& name_of(const Listed& model);
  /// The names of its `load` lines.
  const std::vector<std::string>& loads_of(const Listed& model);
  /// The name on its `subclass` line; empty if it has none.
  const std::string& parent_of(const Listed& model);

  /// Projectiles that have been read, by file and rules, since many models fire the same.
  std::map<std::pair<std::string, Rules>, std::shared_ptr<const ReadModel>> projectiles;
  /// The files that models have included: real paths, or those of `GameFiles::path_of` in a pack.
  std::set<std::filesystem::path> included;

 private:
  struct Summary {
    std::string name{};
    std::string parent{};
    std::vector<std::string> loads{};
  };

  Game(GameFiles files, GameFile list) : files_(std::move(files)), list_file_(std::move(list)) {}
  static Result<Game> read(GameFiles files);
  void read_line(const Arguments& arguments);
  const Summary& summary_of(const Listed& model);

  GameFiles files_;
  GameFile list_file_;
  Settings settings_;
  std::vector<Listed> listed_;
  std::multimap<std::string, std::size_t> by_name_;  ///< In lower case, as listed.
  std::map<std::string, std::size_t> by_file_;
  std::optional<std::map<std::string, std::size_t>> by_own_name_;
  std::map<const Listed*, Summary> summaries_;
};

/// Calls `visit(word, rest, line)` for each line of a game's text file that has a command.
template <typename Visit>
void for_each_command(std::string_view text, const Visit& visit) {
  for (int line = 1; !text.empty(); ++line) {
    std::string_view rest = readable_part(take_line(text));
    const std::string_view word = take_token(rest);
    if (!word.empty()) visit(lowered(word), rest, line);
  }
}

/// The text of a file that the game may lack; empty if it does, or if that cannot be read.
std::string text_if_any(GameFiles& files, std::string_view written);

}  // namespace hitspark::formats::openbor
