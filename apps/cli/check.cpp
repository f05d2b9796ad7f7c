#include "check.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "check_report.hpp"
#include "formats/load.hpp"
#include "scene/scene.hpp"

namespace hitspark::cli {
namespace {

namespace fs = std::filesystem;
using formats::display_name;

// A game's folder is mostly pictures and sound, which are told by their first bytes.
bool is_media(const fs::path& path) {
  std::string head(1024, '\0');
  std::ifstream stream(path, std::ios::binary);
  stream.read(head.data(), static_cast<std::streamsize>(head.size()));
  head.resize(static_cast<std::size_t>(stream.gcount()));
  const formats::ByteView bytes = formats::as_bytes(head);
  const auto format = formats::open_document(bytes, display_name(path)).format;
  return format ? format == formats::Format::image : !formats::decode_text(bytes, "");
}

class Checker {
 public:
  explicit Checker(const LoadOptions& options) : options_(options) {}

  CheckReport run(const std::vector<std::string>& paths) {
    for (const std::string& argument : paths) {
      const fs::path path = to_path(argument);
      if (std::error_code unknown; fs::is_directory(path, unknown)) {
        check_folder(path);
      } else {
        check_file(path, true);
      }
    }
    // `check *` passes over a README, but `check README` alone has checked nothing.
    if (!report_.has_checked_any()) {
      for (const Error& error : named_non_models_) report_.add_error(error);
    }
    return std::move(report_);
  }

 private:
  // Links to folders are not followed, so the walk ends.
  void check_folder(const fs::path& folder) {
    std::error_code problem;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
         it.increment(problem)) {
      if (!display_name(it->path().filename()).starts_with('.')) entries.push_back(*it);
    }
    if (problem) {
      report_.add_error({ErrorCode::bad_file, "cannot list the folder: " + problem.message(),
                         display_name(folder)});
    }
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      if (entry.is_directory(problem)) {
        if (!entry.is_symlink(problem)) check_folder(entry.path());
      } else if (entry.is_regular_file(problem) && !is_media(entry.path())) {
        check_file(entry.path(), false);
      } else {
        report_.pass_over();
      }
    }
  }

  void check_file(const fs::path& path, bool named) {
    std::error_code unknown;
    const fs::path real = fs::canonical(path, unknown);
    if (!unknown && !checked_.insert(real).second) return;
    const auto bytes = formats::read_file(path);
    if (!bytes) {
      report_.add_error(bytes.error());
      return;
    }
    formats::Context context(display_name(path), options_, formats::Purpose::check, path);
    const formats::Document document =
        formats::open_document(formats::as_bytes(*bytes), context.name());
    if (document.is_scene) {
      check_scene(path);
    } else if (document.format) {
      const auto loaded = formats::load_document(document, formats::as_bytes(*bytes), context);
      loaded ? report_.add_model(*loaded) : report_.add_error(loaded.error());
    } else {
      report_.pass_over();
      if (named) named_non_models_.push_back(*document.problem);
    }
  }

  void check_scene(const fs::path& path) {
    const auto read = scene::load_scene(path, options_);
    read ? report_.add_scene() : report_.add_error(read.error());
  }

  const LoadOptions& options_;
  CheckReport report_;
  std::set<fs::path> checked_;
  std::vector<Error> named_non_models_;
};

}  // namespace

Exit check(const CheckOptions& options, const CommonOptions& common) {
  const CheckReport report = Checker(common.load).run(options.paths);
  if (common.json) {
    report.print_json();
  } else {
    report.print_for_people(!options.all);
  }
  return report.failed(options.strict) ? Exit::failed : Exit::done;
}

}  // namespace hitspark::cli
