// How long the editor takes to answer an edit.
#pragma once

#include <string>

namespace hitspark::bench {

/// Moves a box in each of a model's first moves, in memory, and returns a line about the times.
/// Throws `std::runtime_error` for a model that cannot be read, or that has no box to move.
std::string time_edits(const std::string& path);

}  // namespace hitspark::bench
