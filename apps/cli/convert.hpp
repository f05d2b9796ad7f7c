// `hitspark convert`: any format in, a native model out.
#pragma once

#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct ConvertOptions {
  std::string file;
  std::string output;  ///< `-` for standard output.
};

Exit convert(const ConvertOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
