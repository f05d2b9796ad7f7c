// hitspark view: a model or a scene as one self-contained page.
#pragma once

#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct ViewOptions {
  std::string file{};
  std::string output{};
  std::string against{};  ///< Models: empty for no opponent.
  int from_tick = 0;      ///< Scenes.
};

Exit view(const ViewOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
