// Loading with all that the program wants to know besides the model.
#pragma once

#include <filesystem>
#include <hitspark/formats.hpp>
#include <string>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/imported.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"
#include "formats/document.hpp"
#include "formats/openbor/openbor.hpp"

namespace hitspark::formats {

struct Loaded {
  Model model;
  Format format = Format::native;
  bool rules_guessed = false;              ///< An OpenBOR file was read with no rules given.
  std::vector<AnimationSource> sources{};  ///< One for each of the model's animations.
  std::vector<Finding> findings{};
  std::vector<std::filesystem::path> inputs{};  ///< Its own file, and those that it led to.
  std::optional<int> sprite_count{};            ///< As in `Imported`.
  std::vector<Place> attack_places{};           ///< Likewise.
  Transform box_scale{};                        ///< Likewise.
};

/// Its note, which also says how many more were left out.
Note note_of(const Finding& finding);

/// As `read_file`, but the path may lead into an OpenBOR pack: `game.pak/data/hero.txt`.
Result<std::string> read_model_file(const std::filesystem::path& path);

Result<Loaded> load_file(const std::filesystem::path& path, const LoadOptions& options = {},
                         Purpose purpose = Purpose::load);

/// Reads one of a game's files as an OpenBOR model, whatever it looks like.
Result<Loaded> load_from_game(openbor::Game& game, const openbor::GameFile& file,
                              const LoadOptions& options, Purpose purpose);

/// Reads a model of any format.
Result<Loaded> load_bytes(ByteView bytes, Context& context);

/// The same, for bytes that are already open.
Result<Loaded> load_document(const Document& document, ByteView bytes, Context& context);

/// Reads a native model that stands inside another JSON file, and so needs no `hitspark` key. The
/// context is that of the outer file.
Result<Loaded> load_inline(const Json& model, Context& context);

}  // namespace hitspark::formats
