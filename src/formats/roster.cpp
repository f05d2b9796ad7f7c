#include "formats/roster.hpp"

#include "formats/mugen/character.hpp"
#include "formats/openbor/game.hpp"

namespace hitspark::formats {

bool Roster::is_at(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::is_directory(path, unknown) || openbor::looks_like_pack(path);
}

Result<Roster> Roster::open(const std::filesystem::path& path) {
  Roster roster;
  Result<openbor::Game> game = openbor::Game::open(path);
  if (std::error_code unknown; !game && game.error().code == ErrorCode::not_found &&
                               std::filesystem::is_directory(path, unknown)) {
    for (const std::filesystem::path& file : mugen::characters_in(path)) {
      roster.members_.push_back(
          {display_name(file.lexically_relative(path).generic_u8string()), file});
    }
    if (!roster.members_.empty()) return roster;
    return Error{ErrorCode::bad_file,
                 "this is a folder, and no game: it has no data/models.txt and no character's .def",
                 display_name(path)};
  }
  if (!game) return game.error();

  roster.game_ = std::make_shared<openbor::Game>(*std::move(game));
  const openbor::GameFiles& files = roster.game_->files();
  const std::vector<openbor::Listed>& listed = roster.game_->listed();
  for (std::size_t i = 0; i < listed.size(); ++i) {
    if (listed[i].file) {
      roster.members_.push_back({listed[i].file->name, files.path_of(*listed[i].file), i});
    } else {
      roster.missing_.push_back({Note::Level::warning,
                                 display_name(files.path_of(roster.game_->list_file())),
                                 listed[i].line, "cannot find " + in_quotes(listed[i].written)});
    }
  }
  return roster;
}

Result<Loaded> Roster::load(const Member& member, const LoadOptions& options) const {
  if (game_ == nullptr) return load_file(member.path, options);
  return load_from_game(*game_, *game_->listed()[member.listed].file, options, Purpose::load);
}

const Roster::Member* Roster::find(std::string_view name) const {
  const openbor::Listed* listed = game_ != nullptr ? game_->find(name) : nullptr;
  for (const Member& member : members_) {
    const bool named = game_ != nullptr ? &game_->listed()[member.listed] == listed
                                        : same_word(display_name(member.path.stem()), name);
    if (named || same_word(member.file, name)) return &member;
  }
  return nullptr;
}

}  // namespace hitspark::formats
