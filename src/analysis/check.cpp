#include <algorithm>
#include <array>

#include "analysis/report.hpp"
#include "formats/common/limits.hpp"
#include "formats/level_file.hpp"
#include "formats/openbor/game_check.hpp"
#include "scene/crowding.hpp"
#include "scene/player.hpp"

namespace hitspark::analysis {
namespace {

namespace fs = std::filesystem;
using formats::display_name;
using formats::openbor::Game;

constexpr formats::Topic partly_played{"partly-played", Note::Level::note};
/// For one scene: its entities, crowd members and events, summed over the ticks played.
constexpr std::size_t max_work_played = 1'000'000;

// A game's folder is mostly pictures and sound, which are told by their first bytes.
bool is_media(const fs::path& path) {
  const std::string head = formats::openbor::read_part(path, 0, 1024);
  const formats::ByteView bytes = formats::as_bytes(head);
  const auto format = formats::open_document(bytes, display_name(path)).format;
  return format ? format == formats::Format::image : !formats::decode_text(bytes, "");
}

// An OpenBOR game has too many to open each.
bool is_named_as_media(const fs::path& path) {
  constexpr std::array<std::string_view, 9> endings = {".gif", ".png", ".pcx", ".bmp", ".act",
                                                       ".wav", ".ogg", ".bor", ".webm"};
  const std::string ending = formats::lowered(display_name(path.extension()));
  return std::find(endings.begin(), endings.end(), ending) != endings.end();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

// For a file that is too large to read, such as a log.
bool starts_as_no_model(const fs::path& path) {
  if (std::error_code unknown; !fs::is_regular_file(path, unknown)) return false;
  const std::string head = formats::openbor::read_part(path, 0, formats::mebibyte);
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
        check_named_folder(path);
      } else if (formats::openbor::looks_like_pack(path)) {
        check_pack(path, true);
      } else {
        check_named_file(path);
      }
    }
    // `check *` passes over a README, but `check README` alone has checked nothing.
    if (report_.found.models + report_.found.levels + report_.found.scenes +
            report_.found.errors.size() ==
        0) {
      for (const Error& error : named_non_models_) report_.add_error(error);
    }
    return std::move(report_.found);
  }

 private:
  void check_named_folder(const fs::path& folder) {
    if (Game::is_at(folder)) return check_game(folder);
    std::optional<Game> game = Game::around(folder, options_.game_folder);
    std::error_code unknown;
    if (game) check_listed(*game, fs::canonical(folder, unknown));
    check_folder(folder, game ? &*game : nullptr);
  }

  // Many of one game may be named, which is then opened once.
  void check_named_file(const fs::path& path) {
    if (!last_game_ || last_game_->listed_at(path) == nullptr)
      last_game_ = Game::around(path, options_.game_folder);
    const formats::openbor::Listed* listed = last_game_ ? last_game_->listed_at(path) : nullptr;
    listed != nullptr ? check_model(*last_game_, *listed->file) : check_file(path, true, nullptr);
  }

  void check_game(const fs::path& folder) {
    Result<Game> game = Game::open(folder);
    if (!game) return report_.add_error(game.error());
    report_.add_findings(formats::openbor::check_list(*game));
    check_listed(*game, {});
    check_folder(folder, &*game);
  }

  void check_pack(const fs::path& path, bool named) {
    Result<Game> game = Game::open(path);
    if (std::error_code unknown; !game) {
      const bool other =
          game.error().code == ErrorCode::not_found || fs::file_size(path, unknown) == 0;
      return other ? pass_over(game.error(), named) : report_.add_error(game.error());
    }
    report_.add_findings(formats::openbor::check_list(*game));
    check_listed(*game, {});
    const formats::openbor::GameFiles& files = game->files();
    std::vector<formats::openbor::GameFile> packed = files.packed();
    std::sort(packed.begin(), packed.end(),
              [](const auto& a, const auto& b) { return a.name < b.name; });
    for (const formats::openbor::GameFile& file : packed) {
      const fs::path inner = files.path_of(file);
      const bool media = is_named_as_media(inner);
      if (!media && game->listed_at(inner) != nullptr) continue;
      ++report_.found.passed_over;
      if (media || game->included.contains(inner) || file.entry->size > formats::mebibyte) continue;
      const Result<std::string> text = files.read_text(file);
      if (text && formats::is_openbor(*text)) report_.add_unlisted(inner);
    }
  }

  /// Those that lie in the folder, or all of them if that is empty.
  void check_listed(Game& game, const fs::path& folder) {
    for (const formats::openbor::Listed& model : game.listed()) {
      if (model.file && lies_in(game.files().source_of(*model.file), folder))
        check_model(game, *model.file);
    }
  }

  void check_model(Game& game, const formats::openbor::GameFile& file) {
    if (!checked_.insert(file.entry ? game.files().path_of(file) : game.files().source_of(file))
             .second)
      return;
    report_.add_model(formats::load_from_game(game, file, options_, formats::Purpose::check));
  }

  // Links to folders are not followed, so the walk ends. `game` has had its listed models checked.
  void check_folder(const fs::path& folder, const Game* game) {
    std::error_code problem;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
         it.increment(problem)) {
      if (display_name(it->path().filename()).starts_with('.')) continue;
      if (game != nullptr && is_named_as_media(it->path())) {
        ++report_.found.passed_over;
      } else {
        entries.push_back(*it);
      }
    }
    if (problem) {
      report_.add_error({ErrorCode::bad_file, "cannot list the folder: " + problem.message(),
                         display_name(folder)});
    }
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      const fs::path& path = entry.path();
      if (entry.is_directory(problem)) {
        if (entry.is_symlink(problem)) continue;
        const bool own =
            game != nullptr && formats::same_word(display_name(path.filename()), "data");
        !own&& Game::is_at(path) ? check_game(path) : check_folder(path, game);
      } else if (formats::openbor::starts_as_pack(path)) {
        check_pack(path, false);
      } else if (entry.is_regular_file(problem) && !is_media(path)) {
        check_file(path, false, game);
      } else {
        ++report_.found.passed_over;
      }
    }
  }

  void check_file(const fs::path& path, bool named, const Game* game) {
    std::error_code unknown;
    const fs::path real = fs::canonical(path, unknown);
    if (!unknown && checked_.contains(real)) return;
    const auto bytes = formats::read_model_file(path);
    if (!bytes) {
      const bool other = bytes.error().code == ErrorCode::out_of_range && starts_as_no_model(path);
      return other ? pass_over(bytes.error(), named) : report_.add_error(bytes.error());
    }
    formats::Context context(display_name(path), options_, formats::Purpose::check, path);
    if (formats::looks_like_level(formats::as_bytes(*bytes), context.name())) {
      checked_.insert(real);
      return check_level(formats::as_bytes(*bytes), context);
    }
    const formats::Document document =
        formats::open_document(formats::as_bytes(*bytes), context.name());
    if (game != nullptr && document.format == formats::Format::openbor) {
      ++report_.found.passed_over;
      if (!game->included.contains(real)) report_.add_unlisted(path);
      return;
    }
    checked_.insert(real);
    if (document.is_scene) {
      check_scene(formats::as_bytes(*bytes), path);
    } else if (document.format) {
      report_.add_model(formats::load_document(document, formats::as_bytes(*bytes), context));
    } else {
      pass_over(*document.problem, named);
    }
  }

  void check_level(formats::ByteView bytes, formats::Context& context) {
    const Result<formats::LoadedLevel> loaded = formats::load_level_bytes(bytes, context);
    if (!loaded) return report_.add_error(loaded.error());
    report_.add_findings(loaded->findings);
    ++report_.found.levels;
  }

  void pass_over(const Error& reason, bool named) {
    ++report_.found.passed_over;
    if (named) named_non_models_.push_back(reason);
  }

  void check_scene(formats::ByteView bytes, const fs::path& path) {
    const auto read = scene::read_scene(bytes, path, options_, formats::Purpose::check);
    if (!read) {
      report_.add_error(read.error());
      return;
    }
    for (const scene::CastMember& member : read->cast.members()) {
      report_.add_findings(member.loaded.findings);
    }
    if (read->level) report_.add_findings(read->level->findings);
    const Status status = play(*read);
    if (!status) return report_.add_error(status.error());
    ++report_.found.scenes;
  }

  // Some mistakes show only when the world refuses them.
  Status play(const scene::Scene& scene) {
    Result<scene::Player> player = scene::Player::create(scene);
    if (!player) return player.error();
    std::size_t work_per_tick = 1;
    for (const scene::Entity& entity : scene.entities) work_per_tick += 1 + entity.members.size();
    for (std::size_t work = 0; !player->finished() && work < max_work_played;) {
      if (Status status = player->prepare(); !status) return status;
      if (std::cmp_greater(scene::estimate_pairs(scene, *player), max_work_played)) break;
      const auto events = player->step();
      if (!events) return events.error();
      work += work_per_tick + events->size();
    }
    if (player->finished()) return {};
    const std::string message = "the check played " + std::to_string(player->tick()) + " of its " +
                                formats::counted(scene.ticks, "tick") +
                                "; `hitspark run` plays them all";
    report_.add_findings({{partly_played.id, {partly_played.level, scene.file, 0, message}}});
    return {};
  }

  const LoadOptions& options_;
  Report report_;
  std::optional<Game> last_game_;
  std::set<fs::path> checked_;
  std::vector<Error> named_non_models_;
};

}  // namespace

CheckReport check(std::span<const fs::path> paths, const LoadOptions& options) {
  return Checker(options).run(paths);
}

}  // namespace hitspark::analysis
