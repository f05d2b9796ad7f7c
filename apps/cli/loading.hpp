// Telling the user how their files were read.
#pragma once

#include <hitspark/world.hpp>
#include <string>

#include "formats/level_file.hpp"
#include "formats/load.hpp"
#include "scene/cast.hpp"

namespace hitspark::cli {

/// Prints the first few of a model's findings on standard error. If OpenBOR's rules were guessed,
/// says which: on standard output, or with `json` on standard error.
void report_loading(const formats::Loaded& loaded, const std::string& file, bool json);
/// The same, once for each file.
void report_loading(const scene::Cast& cast, bool json);
/// Prints a level's findings on standard error.
void report_loading(const formats::LoadedLevel& level);

/// "200 ticks a second, openbor3 rules".
std::string describe(const WorldOptions& options);

}  // namespace hitspark::cli
