// hitspark info: a model's frame data.
#pragma once

#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct InfoOptions {
  std::string file{};
};

Exit info(const InfoOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
