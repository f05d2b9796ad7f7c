// hitspark edit: the editor, served to a browser on this machine.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace hitspark::cli {

struct EditOptions {
  std::string file{};
  std::string against{};  ///< Empty for the model itself.
  int port = 0;           ///< 0 for any that is free.
  bool no_browser = false;
  std::vector<std::string> arguments{};  ///< All that the program was given.
};

/// In `hitspark`, launcher/ hands over to `hitspark-edit`. In that program, edit.cpp serves.
Exit edit(const EditOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
