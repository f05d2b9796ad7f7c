// A model's files at one moment of editing. An edit gives new files, and nothing here writes any.
#pragma once

#include "formats/edit/source.hpp"

namespace hitspark::formats::edit {

/// Cheap to copy. Copies share their data, and are for one thread at a time.
class Revision {
 public:
  /// A native, M.U.G.E.N or OpenBOR model, by its real path. `held` stands in for files on disk.
  static Result<Revision> open(const std::filesystem::path& path, const LoadOptions& options = {},
                               HeldFiles held = {}, Purpose purpose = Purpose::check);

  [[nodiscard]] const Loaded& loaded() const { return reading_->loaded; }
  /// Those that were held, and all that an edit may change.
  [[nodiscard]] const HeldFiles& files() const { return reading_->files; }
  [[nodiscard]] const std::filesystem::path& path(int file = 0) const {
    return reading_->paths.at(file);
  }

  [[nodiscard]] Abilities abilities() const { return source_->abilities(); }
  /// `index` is one of the model's animations.
  [[nodiscard]] WrittenAnimation animation(int index) const { return source_->animation(index); }

  /// Fails for what the format cannot hold, and unless the new files read back as the edit asks.
  [[nodiscard]] Result<Revision> apply(const Edit& edit) const;

 private:
  LoadOptions options_;
  Purpose purpose_ = Purpose::check;
  std::shared_ptr<const Reading> reading_;
  std::shared_ptr<Source> source_;
};

}  // namespace hitspark::formats::edit
