#include "output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include "formats/common/files.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hitspark::cli {
namespace {

namespace fs = std::filesystem;

// A fresh file must not exist yet, and is on the disk when this returns.
std::error_code write_bytes(const fs::path& path, std::string_view bytes, bool fresh) {
#ifdef _WIN32
  std::FILE* file = _wfopen(path.c_str(), L"wb");
  const auto sync = [&] { return _commit(_fileno(file)) == 0; };
#else
  std::FILE* file = std::fopen(path.c_str(), fresh ? "wbx" : "wb");
  const auto sync = [&] { return fsync(fileno(file)) == 0 || errno == EINVAL; };
#endif
  if (file == nullptr) return {errno, std::generic_category()};
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && (!fresh || sync());
  const int cause = errno;
  if (std::fclose(file) == 0 && written) return {};
  return {written ? errno : cause, std::generic_category()};
}

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
  // A device or a pipe cannot be replaced, only written to.
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_bytes(path, bytes, false);

  // A link stays a link.
  std::error_code problem;
  const fs::path target = fs::exists(old) ? fs::canonical(path, problem) : path;
  if (problem) return problem;
  const fs::path draft =
      target.parent_path() / (".hitspark-" + std::to_string(std::random_device{}()) + ".tmp");
  problem = write_bytes(draft, bytes, true);
  if (!problem && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!problem) fs::rename(draft, target, problem);
  if (problem) fs::remove(draft, ignored);
  return problem;
}

}  // namespace

Status write_output(const fs::path& path, std::string_view bytes,
                    std::span<const fs::path> inputs) {
  for (const fs::path& input : inputs) {
    if (std::error_code absent; fs::equivalent(input, path, absent)) {
      return Error{ErrorCode::invalid_argument, "this is an input, and is never overwritten",
                   formats::display_name(path)};
    }
  }
  const std::error_code problem = replace_file(path, bytes);
  if (!problem) return {};
  return Error{ErrorCode::bad_file, "cannot write the file: " + problem.message(),
               formats::display_name(path)};
}

}  // namespace hitspark::cli
