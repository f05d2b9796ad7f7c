#include "formats/common/files.hpp"

#include <algorithm>
#include <fstream>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

namespace fs = std::filesystem;

fs::path real_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::canonical(folder.empty() ? "." : folder, ignored);
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
             folder.end();
}

}  // namespace

std::string display_name(const fs::path& path) {
  const std::u8string text = path.u8string();
  return valid_utf8({reinterpret_cast<const char*>(text.data()), text.size()});
}

fs::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Result<std::string> read_file(const fs::path& path) {
  const auto fail = [&](ErrorCode code, std::string cause) {
    return Error{code, std::move(cause), display_name(path)};
  };
  std::error_code problem;
  const fs::file_status status = fs::status(path, problem);
  if (status.type() == fs::file_type::not_found) return fail(ErrorCode::not_found, "no such file");
  if (fs::is_directory(status)) return fail(ErrorCode::bad_file, "this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return fail(ErrorCode::bad_file, "the file cannot be opened for reading");

  // A pipe has no size, so the limit is also checked while reading.
  std::uintmax_t size = fs::file_size(path, problem);
  if (problem) size = 0;
  std::string bytes;
  while (stream && size <= max_file_bytes) {
    const std::size_t had = bytes.size();
    bytes.resize(had == 0 ? static_cast<std::size_t>(size) + 1 : had + mebibyte);
    stream.read(bytes.data() + had, static_cast<std::streamsize>(bytes.size() - had));
    bytes.resize(had + static_cast<std::size_t>(stream.gcount()));
    size = bytes.size();
  }
  if (size > max_file_bytes) return too_large("the file", max_file_bytes, display_name(path));
  if (stream.bad()) return fail(ErrorCode::bad_file, "the file cannot be read to its end");
  return bytes;
}

Status check_game_folder(const fs::path& chosen) {
  std::error_code unknown;
  if (chosen.empty() || fs::is_directory(chosen, unknown)) return {};
  const char* cause = fs::exists(chosen, unknown) ? "is not a folder" : "does not exist";
  return Error{ErrorCode::not_found, std::string("this game folder ") + cause,
               display_name(chosen)};
}

GameFolder::GameFolder(const fs::path& model, const fs::path& chosen)
    : model_folder_(real_folder(model.parent_path())), root_(model_folder_), fence_(root_) {
  if (!chosen.empty()) {
    fence_ = root_ = real_folder(chosen);
    return;
  }
  // A M.U.G.E.N game keeps `data` beside `chars`, which has a folder for each character.
  const fs::path chars = model_folder_.parent_path();
  if (same_word(display_name(model.extension()), ".def") &&
      same_word(display_name(chars.filename()), "chars") &&
      chars.parent_path().has_relative_path()) {
    fence_ = root_ = chars.parent_path();
    return;
  }
  for (fs::path at = model_folder_; at.has_relative_path(); at = at.parent_path()) {
    if (!same_word(display_name(at.filename()), "data")) continue;
    root_ = at.parent_path();
    // A `data` at the top of a disk does not make the whole disk a game.
    fence_ = root_.has_relative_path() ? root_ : at;
    return;
  }
}

const GameFolder::Listing& GameFolder::listing(const fs::path& folder) {
  const auto [found, fresh] = listings_.try_emplace(folder.native());
  if (!fresh) return found->second;
  std::error_code problem;
  for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
       it.increment(problem)) {
    found->second.emplace(lowered(display_name(it->path().filename())), it->path().filename());
  }
  return found->second;
}

// Of names that differ only in case, the exact one wins, and then the first in sorted order.
fs::path GameFolder::entry(const fs::path& folder, std::string_view name) {
  fs::path best;
  const auto [first, last] = listing(folder).equal_range(lowered(name));
  for (auto it = first; it != last; ++it) {
    if (display_name(it->second) == name) return it->second;
    if (best.empty() || it->second < best) best = it->second;
  }
  return best;
}

fs::path GameFolder::as_written(std::string_view written, Base base) const {
  std::string text = valid_utf8(written.substr(0, max_name_bytes));
  std::replace(text.begin(), text.end(), '\\', '/');
  return (base == Base::game_folder ? root_ : model_folder_) / path_from_utf8(text);
}

Result<fs::path> GameFolder::locate(std::string_view written, Base base) {
  const auto missing = [&] {
    return Error{ErrorCode::not_found, "cannot find " + in_quotes(written)};
  };
  const auto outside = [&] {
    return Error{ErrorCode::bad_file, in_quotes(written) +
                                          " is outside the game's folder; --game-folder or "
                                          "LoadOptions::game_folder can name a wider one"};
  };
  if (written.size() > max_name_bytes) return missing();
  if (written.find_first_of("/\\") == 0 || (written.size() > 1 && written[1] == ':')) {
    return Error{ErrorCode::bad_file,
                 in_quotes(written) + " is an absolute path; give one inside the game's folder"};
  }

  // `at` is always a real path, so that `..` means what it seems to.
  fs::path at = base == Base::game_folder ? root_ : model_folder_;
  std::error_code problem;
  for (std::string_view rest = written; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (part.empty() || part == ".") continue;
    if (part == "..") {
      at = at.parent_path();
    } else {
      const fs::path name = entry(at, part);
      if (name.empty()) return missing();
      at /= name;
      if (fs::is_symlink(at, problem)) at = fs::canonical(at, problem);
      if (problem) return missing();
    }
    if (!is_inside(at, fence_)) return outside();
  }
  if (!fs::is_regular_file(at, problem)) return missing();
  return at;
}

}  // namespace hitspark::formats
