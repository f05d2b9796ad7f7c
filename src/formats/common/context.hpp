// What a reader is given besides its bytes: a name, options, somewhere to put what it notices, and
// a safe way to its neighbouring files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <hitspark/formats.hpp>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/files.hpp"
#include "formats/common/imported.hpp"

namespace hitspark::formats {

/// Why a file is read. It never changes the model.
enum class Purpose : std::uint8_t {
  load,     ///< No sprite is sought or decoded.
  convert,  ///< Sprite files are sought only to be listed among the inputs.
  view,     ///< Sprite files are sought, and sprites inside the file are decoded.
  check,    ///< Sprite files are sought, and likely mistakes are reported too.
};

/// A kind of finding. `check` folds the repeats of each. Readers define theirs as constants.
struct Topic {
  std::string_view id;  ///< Such as "missing-sprite"; listed in docs/check.md.
  Note::Level level = Note::Level::warning;
  bool check_only = false;  ///< Dropped unless the purpose is `check`.
};

struct Finding {
  std::string_view topic{};
  Note note{};
  int more = 0;  ///< Later ones of its topic that were counted and not kept.
};

/// The bytes of text files, by their real paths.
using HeldFiles = std::map<std::filesystem::path, std::shared_ptr<const std::string>>;

class Context {
 public:
  /// `path` is the file being read; empty for one in memory, which has no neighbours.
  Context(std::string name, LoadOptions options, Purpose purpose = Purpose::load,
          std::filesystem::path path = {});

  [[nodiscard]] const std::string& name(int file = 0) const { return names_[file]; }
  [[nodiscard]] const LoadOptions& options() const { return options_; }
  [[nodiscard]] Purpose purpose() const { return purpose_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// The rate of a world that will convert the model as it plays it, if there is one.
  [[nodiscard]] std::optional<int> play_rate() const { return play_rate_; }
  void set_play_rate(int rate) { play_rate_ = rate; }

  /// Names an included file, and returns its number for a Place.
  int add_file(std::string name);

  /// For the editor: these stand in for the files on disk, and others join them as they are read.
  void hold(HeldFiles& files) { held_ = &files; }
  /// The bytes of a file that an edit may change, which has the number `file`.
  Result<std::string> read_editable(const std::filesystem::path& path, int file);
  /// Those that were read so, by their numbers.
  [[nodiscard]] const std::map<int, std::filesystem::path>& editable() const { return editable_; }

  [[nodiscard]] Error error(Place place, std::string cause,
                            ErrorCode code = ErrorCode::bad_file) const;

  /// The same error, at this place.
  [[nodiscard]] Error error(Place place, const Error& cause) const {
    return error(place, cause.message, cause.code);
  }

  /// A finding that repeats an earlier one, place and all, is dropped.
  void report(const Topic& topic, Place place, std::string message);
  /// The same, calling `describe()` only if its message would be kept.
  template <typename Describe>
  void report_lazily(const Topic& topic, Place place, const Describe& describe) {
    if (admit(topic)) keep(topic, place, describe());
  }
  std::vector<Finding> take_findings();

  /// See `GameFolder::locate`. An error is placed at `place`.
  Result<std::filesystem::path> locate(std::string_view written, Place place,
                                       Base base = Base::model_folder);
  /// A file that was found by other means.
  void add_input(std::filesystem::path path) { located_.insert(std::move(path)); }
  /// Its own file, those added, and each that `locate` was asked for.
  [[nodiscard]] std::vector<std::filesystem::path> inputs() const;
  /// The bytes of the file that `locate` finds.
  Result<std::string> read_neighbour(std::string_view written, Place place,
                                     Base base = Base::model_folder);
  /// Sets `sprite.file` from `sprite.written`, or reports it as missing. Does nothing on `load`.
  void find_sprite(Sprite& sprite, Place place, Base base = Base::model_folder);

 private:
  bool admit(const Topic& topic);
  void keep(const Topic& topic, Place place, std::string message);

  std::vector<std::string> names_;
  LoadOptions options_;
  Purpose purpose_;
  std::filesystem::path path_;
  std::optional<int> play_rate_;
  std::optional<GameFolder> game_;
  std::set<std::filesystem::path> located_;
  HeldFiles* held_ = nullptr;
  std::map<int, std::filesystem::path> editable_;
  std::vector<Finding> findings_;
  std::map<std::string_view, std::vector<std::size_t>> kept_;  ///< Indices into `findings_`.
  std::map<std::string, std::filesystem::path> sprites_;
};

}  // namespace hitspark::formats
