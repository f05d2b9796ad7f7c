// hitspark diff: what an edit changed, move by move.
#pragma once

#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct DiffOptions {
  std::string before{};
  std::string after{};
};

Exit diff(const DiffOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
