#include "formats/openbor/game.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/openbor/listing.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr std::size_t max_listed = 100'000;

std::optional<GameFile> find_list(GameFiles& files) {
  std::string name = "models.txt";
  for_each_command(text_if_any(files, "data/video.txt"),
                   [&](const std::string& word, std::string_view rest, int /*line*/) {
                     if (word == "models") name = take_token(rest);
                   });
  return files.find("data/" + name);
}

bool is_named_data(const std::filesystem::path& real) {
  return same_word(display_name(real.filename()), "data");
}

/// `real`, written the way that the user wrote `given`, which lies in it.
std::filesystem::path as_given(const std::filesystem::path& real,
                               const std::filesystem::path& given) {
  std::error_code unknown;
  return given.is_absolute() ? real : std::filesystem::proximate(real, unknown);
}

std::optional<GameFiles> folder_with_list(const std::filesystem::path& path) {
  std::error_code unknown;
  if (!std::filesystem::is_directory(path, unknown)) return std::nullopt;
  if (GameFiles files = GameFiles::of_folder(path); find_list(files)) return files;
  const std::filesystem::path real = std::filesystem::canonical(path, unknown);
  if (!is_named_data(real)) return std::nullopt;
  GameFiles above = GameFiles::of_folder(as_given(real.parent_path(), path));
  return find_list(above) ? std::optional(std::move(above)) : std::nullopt;
}

/// Empty unless there is exactly one.
std::filesystem::path only_pack_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> packs;
  std::error_code problem;
  for (std::filesystem::directory_iterator it(folder / "Paks", problem), end; !problem && it != end;
       it.increment(problem)) {
    if (starts_as_pack(it->path())) packs.push_back(it->path());
  }
  return packs.size() == 1 ? packs[0] : std::filesystem::path();
}

}  // namespace

std::string text_if_any(GameFiles& files, std::string_view written) {
  const std::optional<GameFile> file = files.find(written);
  if (!file) return {};
  Result<std::string> text = files.read_text(*file);
  return text ? *std::move(text) : std::string();
}

bool Game::is_at(const std::filesystem::path& path) {
  return looks_like_pack(path) || folder_with_list(path).has_value();
}

Result<Game> Game::open(const std::filesystem::path& path) {
  if (std::optional<GameFiles> files = folder_with_list(path)) return read(*std::move(files));
  const std::filesystem::path pack = looks_like_pack(path) ? path : only_pack_in(path);
  if (pack.empty()) {
    return Error{ErrorCode::not_found, "this is no OpenBOR game: it has no data/models.txt",
                 display_name(path)};
  }
  Result<GameFiles> files = GameFiles::of_pack(pack);
  if (!files) return files.error();
  return read(*std::move(files));
}

std::optional<Game> Game::around(const std::filesystem::path& path,
                                 const std::filesystem::path& chosen) {
  std::error_code unknown;
  std::filesystem::path root = pack_around(path);
  if (root.empty() && !path.empty()) {
    const std::filesystem::path fence =
        chosen.empty() ? chosen : std::filesystem::canonical(chosen, unknown);
    const std::filesystem::path folder =
        std::filesystem::is_directory(path, unknown) ? path : path.parent_path();
    std::filesystem::path at = std::filesystem::canonical(folder.empty() ? "." : folder, unknown);
    while (at.has_relative_path() && at != fence && !is_named_data(at)) at = at.parent_path();
    root = at.has_relative_path() && at != fence ? as_given(at.parent_path(), path) : chosen;
  }
  if (root.empty() || !is_at(root)) return std::nullopt;
  Result<Game> game = open(root);
  return game ? std::optional(*std::move(game)) : std::nullopt;
}

Result<Game> Game::read(GameFiles files) {
  const std::optional<GameFile> list = find_list(files);
  if (!list) {
    return Error{
        ErrorCode::not_found,
        "the pack holds " + counted(files.packed().size(), "file") + ", and no data/models.txt",
        display_name(files.root())};
  }
  const Result<std::string> text = files.read_text(*list);
  if (!text) return text.error();
  Game game(std::move(files), *list);
  Context context(display_name(game.files_.path_of(*list)), {});
  for_each_command(*text, [&](const std::string& word, std::string_view rest, int line) {
    const Verb verb{word};
    const Command command{&verb, rest, {line}};
    if (game.listed_.size() <= max_listed) game.read_line({command, context});
  });
  if (game.listed_.size() > max_listed) return context.error({}, too_many("models", max_listed));
  for_each_command(text_if_any(game.files_, "data/levels.txt"),
                   [&](const std::string& word, std::string_view /*rest*/, int /*line*/) {
                     game.settings_.other_gravity |=
                         word == "gravity" || word == "maxfallspeed" || word == "maxtossspeed";
                   });
  return game;
}

void Game::read_line(const Arguments& arguments) {
  const std::string& word = arguments.verb().name;
  if (word == "load" || word == "know") {
    Listed model{std::string(arguments.word(0)), std::string(arguments.word(1)),
                 arguments.place().line, word == "load", files_.find(arguments.word(1))};
    if (model.name.empty()) return;
    const std::size_t index =
        model.file ? by_file_.try_emplace(model.file->name, listed_.size()).first->second
                   : listed_.size();
    by_name_.emplace(lowered(model.name), index);
    if (index == listed_.size()) listed_.push_back(model);
    listed_[index].at_start |= model.at_start;
    return;
  }
  const auto speed = [&](std::size_t i) { return arguments.fixed(i, max_reach.to_int()); };
  if (word == "grabdistance")
    settings_.grabdistance = arguments.millionths(0, max_position.to_int());
  if (word == "jumpheight") settings_.jumpheight = arguments.millionths(0, max_speed);
  if (word == "dropv") settings_.launch = {speed(1), -speed(0), speed(2)};
  if (word == "versusdamage") settings_.versusdamage = arguments.integer(0) != 0;
  if (word == "blockratio") settings_.blockratio = arguments.integer(0) != 0;
  if (word == "nochipdeath") settings_.nochipdeath = arguments.integer(0) != 0;
  if (const auto limit = settings_.limits.find(word); limit != settings_.limits.end()) {
    limit->second = std::max(arguments.integer(0), Settings().limits.at(word));
  }
}

const Game::Summary& Game::summary_of(const Listed& model) {
  const auto [entry, fresh] = summaries_.try_emplace(&model, Summary{model.name});
  Summary& summary = entry->second;
  if (!fresh || !model.file) return summary;
  const Result<std::string> text = files_.read_text(*model.file);
  if (!text) return summary;
  Context context("", {}, Purpose::load, files_.path_of(*model.file));
  Listing listing(context, this);
  // What is wrong with the file is reported when it is loaded.
  listing.read(*text);
  for (const Command& command : listing.commands()) {
    std::string_view rest = command.rest;
    if (command.verb->op == Op::name) summary.name = take_token(rest);
    if (command.verb->op == Op::subclass) summary.parent = take_token(rest);
    if (command.verb->name == "load") summary.loads.emplace_back(take_token(rest));
  }
  return summary;
}

const std::string& Game::name_of(const Listed& model) { return summary_of(model).name; }

const std::vector<std::string>& Game::loads_of(const Listed& model) {
  return summary_of(model).loads;
}

const std::string& Game::parent_of(const Listed& model) { return summary_of(model).parent; }

const Listed* Game::find(std::string_view name) {
  // A `name` line replaces the listed name, but only once the file has been read.
  const std::string key = lowered(name);
  const auto [first, last] = by_name_.equal_range(key);
  for (auto it = first; it != last; ++it) {
    const Listed& model = listed_[it->second];
    if (!model.at_start || same_word(name_of(model), name)) return &model;
  }
  if (!by_own_name_) {
    by_own_name_.emplace();
    for (std::size_t i = 0; i < listed_.size(); ++i)
      by_own_name_->emplace(lowered(name_of(listed_[i])), i);
  }
  const auto found = by_own_name_->find(key);
  return found == by_own_name_->end() ? nullptr : &listed_[found->second];
}

const Listed* Game::listed_at(const std::filesystem::path& path) const {
  std::error_code unknown;
  const std::filesystem::path inside =
      files_.is_pack() ? path.lexically_relative(files_.root())
                       : std::filesystem::relative(path, files_.root(), unknown);
  const auto found = by_file_.find(display_name(inside.generic_u8string()));
  return found == by_file_.end() ? nullptr : &listed_[found->second];
}

}  // namespace hitspark::formats::openbor
