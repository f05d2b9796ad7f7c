#include <algorithm>
#include <fstream>
#include <hitspark/analysis.hpp>
#include <set>
#include <tuple>

#include "formats/common/limits.hpp"
#include "formats/lint.hpp"
#include "formats/load.hpp"
#include "scene/player.hpp"

namespace hitspark::analysis {
namespace {

namespace fs = std::filesystem;
using formats::display_name;

constexpr formats::Topic partly_played{"partly-played", Note::Level::note};
/// For one scene: its entities, crowd members and events, summed over the ticks played.
constexpr std::size_t max_work_played = 1'000'000;

std::string head_of(const fs::path& path, std::size_t size) {
  std::string head(size, '\0');
  std::ifstream stream(path, std::ios::binary);
  stream.read(head.data(), static_cast<std::streamsize>(head.size()));
  head.resize(static_cast<std::size_t>(stream.gcount()));
  return head;
}

// A game's folder is mostly pictures and sound, which are told by their first bytes.
bool is_media(const fs::path& path) {
  const std::string head = head_of(path, 1024);
  const formats::ByteView bytes = formats::as_bytes(head);
  const auto format = formats::open_document(bytes, display_name(path)).format;
  return format ? format == formats::Format::image : !formats::decode_text(bytes, "");
}

// For a file that is too large to read, such as a log.
bool starts_as_no_model(const fs::path& path) {
  if (std::error_code unknown; !fs::is_regular_file(path, unknown)) return false;
  const std::string head = head_of(path, formats::mebibyte);
  const formats::Document document =
      formats::open_document(formats::as_bytes(head), display_name(path));
  return !document.format && !document.is_scene;
}

class Checker {
 public:
  explicit Checker(const LoadOptions& options) : options_(options) {}

  CheckReport run(std::span<const fs::path> paths) {
    for (const fs::path& path : paths) {
      if (std::error_code unknown; fs::is_directory(path, unknown)) {
        check_folder(path);
      } else {
        check_file(path, true);
      }
    }
    // `check *` passes over a README, but `check README` alone has checked nothing.
    if (report_.models + report_.scenes + report_.errors.size() == 0) {
      for (const Error& error : named_non_models_) add_error(error);
    }
    return std::move(report_);
  }

 private:
  // A file that many models include is at fault only once, by whatever path they reach it.
  bool is_new(const std::string& file, int line, const std::string& message) {
    std::error_code unknown;
    const fs::path whole = fs::absolute(formats::path_from_utf8(file), unknown);
    return seen_.emplace(unknown ? file : display_name(whole.lexically_normal()), line, message)
        .second;
  }

  void add_error(const Error& error) {
    if (is_new(error.file, error.line, error.message)) report_.errors.push_back(error);
  }

  void add_findings(std::vector<formats::Finding> findings) {
    std::stable_sort(findings.begin(), findings.end(), [](const auto& a, const auto& b) {
      return std::tie(a.note.file, a.note.line) < std::tie(b.note.file, b.note.line);
    });
    for (auto& [topic, note, more] : findings) {
      if (!is_new(note.file, note.line, note.message)) continue;
      report_.findings.push_back({std::string(topic), std::move(note), more});
    }
  }

  void add_model(const formats::Loaded& loaded) {
    ++report_.models;
    const bool newer = loaded.model.def().rules == Rules::openbor4;
    if (loaded.rules_guessed) ++(newer ? report_.guessed_openbor4 : report_.guessed_openbor3);
    add_findings(loaded.findings);
  }

  // Links to folders are not followed, so the walk ends.
  void check_folder(const fs::path& folder) {
    std::error_code problem;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
         it.increment(problem)) {
      if (!display_name(it->path().filename()).starts_with('.')) entries.push_back(*it);
    }
    if (problem) {
      add_error({ErrorCode::bad_file, "cannot list the folder: " + problem.message(),
                 display_name(folder)});
    }
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      if (entry.is_directory(problem)) {
        if (!entry.is_symlink(problem)) check_folder(entry.path());
      } else if (entry.is_regular_file(problem) && !is_media(entry.path())) {
        check_file(entry.path(), false);
      } else {
        ++report_.passed_over;
      }
    }
  }

  void check_file(const fs::path& path, bool named) {
    std::error_code unknown;
    const fs::path real = fs::canonical(path, unknown);
    if (!unknown && !checked_.insert(real).second) return;
    const auto bytes = formats::read_file(path);
    if (!bytes) {
      const bool other = bytes.error().code == ErrorCode::out_of_range && starts_as_no_model(path);
      other ? pass_over(bytes.error(), named) : add_error(bytes.error());
      return;
    }
    formats::Context context(display_name(path), options_, formats::Purpose::check, path);
    const formats::Document document =
        formats::open_document(formats::as_bytes(*bytes), context.name());
    if (document.is_scene) {
      check_scene(formats::as_bytes(*bytes), path);
    } else if (document.format) {
      const auto loaded = formats::load_document(document, formats::as_bytes(*bytes), context);
      loaded ? add_model(*loaded) : add_error(loaded.error());
    } else {
      pass_over(*document.problem, named);
    }
  }

  void pass_over(const Error& reason, bool named) {
    ++report_.passed_over;
    if (named) named_non_models_.push_back(reason);
  }

  void check_scene(formats::ByteView bytes, const fs::path& path) {
    const auto read = scene::read_scene(bytes, path, options_, formats::Purpose::check);
    if (!read) {
      add_error(read.error());
      return;
    }
    for (const scene::CastMember& member : read->cast.members()) {
      add_findings(member.loaded.findings);
    }
    const Status status = play(*read);
    if (!status) return add_error(status.error());
    ++report_.scenes;
  }

  // Some mistakes show only when the world refuses them.
  Status play(const scene::Scene& scene) {
    Result<scene::Player> player = scene::Player::create(scene);
    if (!player) return player.error();
    std::size_t work_per_tick = 1;
    for (const scene::Entity& entity : scene.entities) work_per_tick += 1 + entity.members.size();
    for (std::size_t work = 0; !player->finished() && work < max_work_played;) {
      const auto events = player->step();
      if (!events) return events.error();
      work += work_per_tick + events->size();
    }
    if (player->finished()) return {};
    const std::string message = "the check played " + std::to_string(player->tick()) + " of its " +
                                formats::counted(scene.ticks, "tick") +
                                "; `hitspark run` plays them all";
    add_findings({{partly_played.id, {partly_played.level, scene.file, 0, message}}});
    return {};
  }

  const LoadOptions& options_;
  CheckReport report_;
  std::set<fs::path> checked_;
  std::set<std::tuple<std::string, int, std::string>> seen_;
  std::vector<Error> named_non_models_;
};

}  // namespace

CheckReport check(std::span<const fs::path> paths, const LoadOptions& options) {
  return Checker(options).run(paths);
}

std::vector<Finding> check(const Model& model) {
  formats::Imported imported{.def = model.def()};
  if (imported.def.rules != Rules::standard) imported.format = formats::Format::openbor;
  for (const Animation& animation : imported.def.animations) {
    imported.sources.push_back({{}, std::vector<formats::FrameSource>(animation.frames.size())});
  }
  formats::Context context("", {}, formats::Purpose::check);
  formats::lint(imported, context);
  std::vector<Finding> findings;
  for (auto& [topic, note, more] : context.take_findings()) {
    findings.push_back({std::string(topic), std::move(note), more});
  }
  return findings;
}

}  // namespace hitspark::analysis
