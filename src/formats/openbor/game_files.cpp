#include "formats/openbor/game_files.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::openbor {
namespace {

namespace fs = std::filesystem;

/// With forward slashes and no `.` or `..`. Empty for a path that is absolute, or leaves the game.
std::string plain_path(std::string_view written) {
  if (written.find_first_of("/\\") == 0 || (written.size() > 1 && written[1] == ':')) return {};
  std::string path;
  while (!written.empty()) {
    const auto end =
        std::find_if(written.begin(), written.end(), [](char c) { return c == '/' || c == '\\'; });
    const std::string_view part = written.substr(0, end - written.begin());
    written.remove_prefix(std::min(part.size() + 1, written.size()));
    if (part == "..") {
      if (path.empty()) return {};
      const std::size_t last = path.rfind('/');
      path.resize(last == std::string::npos ? 0 : last);
    } else if (!part.empty() && part != ".") {
      path.append(path.empty() ? "" : "/").append(part);
    }
  }
  return path;
}

}  // namespace

GameFiles GameFiles::of_folder(const fs::path& folder) {
  GameFiles files(folder.empty() ? "." : folder);
  std::error_code unknown;
  files.real_root_ = fs::canonical(files.root_, unknown);
  files.folder_.emplace(files.root_ / "models.txt", files.root_);
  return files;
}

Result<GameFiles> GameFiles::of_pack(const fs::path& pack) {
  Result<std::vector<PackEntry>> entries = read_pack_directory(pack);
  if (!entries) return entries.error();
  GameFiles files(pack);
  for (PackEntry& entry : *entries) {
    entry.name = plain_path(entry.name);
    if (entry.name.empty() ||
        !files.index_.emplace(lowered(entry.name), files.entries_.size()).second)
      continue;
    files.entries_.push_back(std::move(entry));
  }
  return files;
}

std::optional<GameFile> GameFiles::find(std::string_view written) {
  if (folder_) {
    const Result<fs::path> path = folder_->locate(written, Base::game_folder);
    if (!path) return std::nullopt;
    return GameFile{plain_path(display_name(path->lexically_relative(real_root_)))};
  }
  const auto found = index_.find(lowered(plain_path(written)));
  if (found == index_.end()) return std::nullopt;
  return GameFile{entries_[found->second].name, entries_[found->second]};
}

bool GameFiles::has(std::string_view written) {
  if (folder_ && !std::exchange(walked_, true)) {
    const std::size_t prefix = display_name(real_root_).size() + 1;
    std::error_code problem;
    fs::recursive_directory_iterator it(real_root_, fs::directory_options::skip_permission_denied,
                                        problem);
    for (const fs::recursive_directory_iterator end; !problem && it != end; it.increment(problem)) {
      // Whatever else there is, `find` follows.
      if (it.depth() == 0 && !same_word(display_name(it->path().filename()), "data"))
        it.disable_recursion_pending();
      if (it->is_symlink(problem) || !it->is_regular_file(problem)) continue;
      index_.emplace(lowered(plain_path(display_name(it->path()).substr(prefix))), 0);
    }
  }
  return index_.contains(lowered(plain_path(written))) || (folder_ && find(written));
}

std::vector<GameFile> GameFiles::packed() const {
  std::vector<GameFile> files;
  files.reserve(entries_.size());
  for (const PackEntry& entry : entries_) files.push_back({entry.name, entry});
  return files;
}

fs::path GameFiles::path_of(const GameFile& file) const {
  return root_ == "." ? path_from_utf8(file.name) : root_ / path_from_utf8(file.name);
}

fs::path GameFiles::source_of(const GameFile& file) const {
  return file.entry ? root_ : real_root_ / path_from_utf8(file.name);
}

Result<std::string> GameFiles::read(const GameFile& file) const {
  if (!file.entry) return read_file(path_of(file));
  const std::string name = display_name(path_of(file));
  if (file.entry->size > max_file_bytes) return too_large("the file", max_file_bytes, name);
  std::string bytes = read_part(root_, file.entry->offset, file.entry->size);
  if (bytes.size() == file.entry->size) return bytes;
  return Error{ErrorCode::bad_file, "the file cannot be read to its end", name};
}

Result<std::string> GameFiles::read_text(const GameFile& file) const {
  const Result<std::string> bytes = read(file);
  if (!bytes) return bytes.error();
  return decode_text(as_bytes(*bytes), display_name(path_of(file)));
}

fs::path pack_around(const fs::path& path) {
  std::error_code unknown;
  for (fs::path at = path; at.has_relative_path(); at = at.parent_path()) {
    if (fs::exists(at, unknown)) return at != path && looks_like_pack(at) ? at : fs::path();
  }
  return {};
}

}  // namespace hitspark::formats::openbor
