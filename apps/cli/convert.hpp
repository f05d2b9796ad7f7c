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

/// Fails for a name with the ending of another format.
Status check_output_name(const std::filesystem::path& output);

}  // namespace hitspark::cli
