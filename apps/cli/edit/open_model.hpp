// One model that is being edited: its history, and how it stands to the files on disk.
#pragma once

#include <set>

#include "edit/unsaved.hpp"
#include "formats/edit/revision.hpp"

namespace hitspark::cli::editor {

using formats::edit::Revision;

/// Whatever fails leaves it as it was.
class OpenModel {
 public:
  /// `path` is real. If no file is there, it starts from `first`, which may be empty.
  static Result<OpenModel> open(const std::filesystem::path& path, const LoadOptions& options,
                                const HeldFiles& first = {});

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Nothing until there is a model.
  [[nodiscard]] const std::optional<Revision>& now() const { return now_; }
  /// As it is on disk, or was first made. There is one whenever there is a `now`.
  [[nodiscard]] const std::optional<Revision>& saved() const { return saved_; }
  /// With sprites, which no edit changes.
  Result<Revision> pictured();

  /// Grows with every change.
  [[nodiscard]] int version() const { return version_; }
  /// Grows when the model is read anew, and so may have other frames.
  [[nodiscard]] int loads() const { return loads_; }
  [[nodiscard]] Unsaved unsaved() const;
  [[nodiscard]] bool can_undo() const { return at_ > 0; }
  [[nodiscard]] bool can_redo() const { return at_ + 1 < steps_.size(); }
  /// Files with unsaved edits that have also changed on disk.
  [[nodiscard]] const std::set<std::filesystem::path>& conflicts() const { return conflicts_; }
  /// Something that the user must know; empty for nothing.
  [[nodiscard]] const std::string& problem() const {
    return unreadable_.empty() ? unkept_ : unreadable_;
  }

  /// Of edits in a row with one `gesture` other than 0, each replaces the one before.
  Status edit(const formats::edit::Edit& edit, std::int64_t gesture);
  /// The bytes of the model that it is to start from.
  Status create(std::string bytes);
  /// Undoes or redoes a step, and returns the name of the animation that the step changed.
  Result<std::string> travel(bool forward);
  /// Takes the files on disk, as a step that can be undone.
  Status revert();
  /// Settles the conflicts so that saving overwrites the files on disk.
  void keep_mine();
  Status save();
  /// Follows what other programs have done to the files.
  void look_at_disk();

 private:
  struct Step {
    HeldFiles files{};
    std::string animation{};
  };

  [[nodiscard]] Result<std::optional<Revision>> read(const HeldFiles& files) const;
  [[nodiscard]] HeldFiles files_on_disk() const;
  [[nodiscard]] Status check_settled() const;
  Status restore_unsaved();
  void push(std::optional<Revision> revision, std::string animation);
  void note_new_load();
  void note_change();

  std::filesystem::path path_;
  LoadOptions options_;
  HeldFiles disk_;  ///< As last seen.
  std::vector<Step> steps_;
  std::size_t at_ = 0;
  std::optional<Revision> now_;
  std::optional<Revision> saved_;
  std::optional<Revision> pictured_;
  std::optional<Revision> before_gesture_;
  std::int64_t gesture_ = 0;
  int version_ = 0;
  int loads_ = 0;
  std::set<std::filesystem::path> conflicts_;
  std::string unreadable_;
  std::string unkept_;
};

}  // namespace hitspark::cli::editor
