#pragma once

#include <string>
#include <vector>

#include "console.hpp"

namespace hitspark::cli {

/// Runs the command that the arguments name. They are UTF-8, without the program's own name.
Exit run_command(std::vector<std::string> arguments);

}  // namespace hitspark::cli
