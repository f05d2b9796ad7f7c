// `hitspark check`: finds mistakes in files, or in a whole game's folder.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace hitspark::cli {

struct CheckOptions {
  std::vector<std::string> paths;
  bool all = false;     ///< Fold nothing.
  bool strict = false;  ///< A warning fails the check.
};

Exit check(const CheckOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
