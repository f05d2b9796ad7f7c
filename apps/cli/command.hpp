// What every command is given. A command is a struct of options and a function, in files of its
// own; arguments.cpp lists the commands and their flags.
#pragma once

#include <filesystem>
#include <hitspark/formats.hpp>
#include <string_view>

#include "console.hpp"

namespace hitspark::cli {

/// The flags that all commands share.
struct CommonOptions {
  LoadOptions load{};
  bool json = false;
};

/// Arguments are UTF-8, which a path made from plain `char` is not on Windows.
inline std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace hitspark::cli
