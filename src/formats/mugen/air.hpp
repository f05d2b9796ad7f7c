// M.U.G.E.N and Ikemen `.air` files.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/common/context.hpp"

namespace hitspark::formats::mugen {

struct AirFile {
  std::string_view text{};
  int file = 0;  ///< For a Place.
  /// It is the game's `common.air`, which may copy actions that only some characters have.
  bool is_common = false;
};

/// An action as its file has it. Each `Clsn1` is an attack zone that names no attack.
struct Action {
  int number = 0;
  Animation animation{};
  AnimationSource source{};
  std::vector<std::string_view> lines{};  ///< Of its elements, in the file's text.
};

/// In the files' order. Of two with one number, the first is kept.
Result<std::vector<Action>> read_actions(std::span<const AirFile> files, Context& context);

}  // namespace hitspark::formats::mugen
