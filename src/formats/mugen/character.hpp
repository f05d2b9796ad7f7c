// M.U.G.E.N and Ikemen characters: a whole one from its `.def`, or the actions of an `.air` alone.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "formats/common/context.hpp"

namespace hitspark::formats::mugen {

/// Whether it is a character's `.def`, and not a stage's, a storyboard's or a lifebar's.
bool is_character(std::string_view text);
/// Whether it has actions, and is not a page or a letter that quotes some.
bool is_air(std::string_view text);

/// Either kind of file.
Result<Imported> read(std::string_view text, Context& context);

/// The `.def` files, in order, of a character's folder, of a folder of those, or of a game with a
/// `chars` folder. A folder with a character of its own name has only that one.
std::vector<std::filesystem::path> characters_in(const std::filesystem::path& folder);

}  // namespace hitspark::formats::mugen
