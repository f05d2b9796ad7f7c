// The pictures of a character's actions.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "formats/mugen/air.hpp"

namespace hitspark::formats::mugen {

/// An `.act` file that is shorter does not count.
inline constexpr std::size_t act_bytes = 768;

struct SpriteSource {
  std::filesystem::path file{};  ///< The `.sff`.
  std::string name{};            ///< Of that file, for messages.
  std::string act{};             ///< The bytes of the chosen palette, if there is one.
  double x_scale = 1;
  double y_scale = 1;
};

/// Returns how many sprites the file has. To view, gives each frame its sprite; to check, unpacks
/// them all. Fails for a damaged file.
Result<int> add_sprites(std::span<Action> actions, const SpriteSource& source, Context& context);

}  // namespace hitspark::formats::mugen
