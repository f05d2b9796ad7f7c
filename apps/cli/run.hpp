// hitspark run: plays a scene.
#pragma once

#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct RunOptions {
  std::string scene{};
  bool sync_test = false;
  bool hash = false;
  bool state = false;
};

Exit run(const RunOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
