// Edits that are not saved yet, kept in a hidden file beside their model.
#pragma once

#include "formats/common/context.hpp"

namespace hitspark::cli::editor {

using formats::HeldFiles;
/// Null for a file that is not there.
using Bytes = HeldFiles::mapped_type;

struct Unsaved {
  HeldFiles edited{};
  HeldFiles on_disk{};  ///< The same files, as they were when they were edited.
};

std::filesystem::path unsaved_path(const std::filesystem::path& model);

/// Empty if there are none.
Result<Unsaved> read_unsaved(const std::filesystem::path& model);
/// With no edits, removes the file.
Status write_unsaved(const std::filesystem::path& model, const Unsaved& unsaved);

/// In one step. It refuses a link, which could lead out of the game.
Status write_own_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hitspark::cli::editor
