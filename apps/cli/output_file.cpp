#include "output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include "formats/common/files.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace hitspark::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

bool fill(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

// A fresh file must not exist yet, and is on the disk when this returns.
std::error_code write_bytes(const fs::path& path, std::string_view bytes, bool fresh) {
#ifdef _WIN32
  std::FILE* file = _wfopen(path.c_str(), L"wb");
#else
  std::FILE* file = std::fopen(path.c_str(), fresh ? "wbx" : "wb");
#endif
  if (file == nullptr) return last_error();
  const bool written = fill(file, bytes) && (!fresh || sync_to_disk(file));
  const std::error_code cause = last_error();
  if (std::fclose(file) == 0 && written) return {};
  return written ? last_error() : cause;
}

// Linux can write a file that has no name until it is whole, so that even SIGKILL leaves nothing.
bool write_then_name([[maybe_unused]] const fs::path& path,
                     [[maybe_unused]] std::string_view bytes) {
#ifdef O_TMPFILE
  const int descriptor =
      open((path.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  std::FILE* file = descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
  if (file == nullptr) return false;
  const std::string self = "/proc/self/fd/" + std::to_string(descriptor);
  const bool named = fill(file, bytes) && sync_to_disk(file) &&
                     linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  std::fclose(file);
  return named;
#else
  return false;
#endif
}

// While it lives, Ctrl-C and the like wait until the draft is in place or removed.
class HeldSignals {
#ifndef _WIN32
 public:
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

 private:
  sigset_t before_{};
#endif
};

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
  [[maybe_unused]] const HeldSignals held;
  if (!write_then_name(draft, bytes)) problem = write_bytes(draft, bytes, true);
  if (!problem && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!problem) fs::rename(draft, target, problem);
  if (problem) fs::remove(draft, ignored);
  return problem;
}

}  // namespace

Status check_not_input(const fs::path& path, std::span<const fs::path> inputs) {
  for (const fs::path& input : inputs) {
    if (std::error_code absent; fs::equivalent(input, path, absent)) {
      return Error{ErrorCode::invalid_argument, "this is an input, and is never overwritten",
                   formats::display_name(path)};
    }
  }
  return {};
}

Status write_output(const fs::path& path, std::string_view bytes,
                    std::span<const fs::path> inputs) {
  if (Status status = check_not_input(path, inputs); !status) return status;
  const std::error_code problem = replace_file(path, bytes);
  if (!problem) return {};
  return Error{ErrorCode::bad_file, "cannot write the file: " + problem.message(),
               formats::display_name(path)};
}

}  // namespace hitspark::cli
