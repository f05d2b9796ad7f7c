// The typed properties of a binary file's user data.
#pragma once

#include <vector>

#include "formats/common/cursor.hpp"
#include "formats/common/json.hpp"

namespace hitspark::formats::aseprite {

/// Values in all of one file's properties, and how deeply Aseprite lets them nest.
inline constexpr std::int64_t max_property_values = 1'000'000;
inline constexpr int max_property_depth = 128;

/// The user's own properties, as JSON members. Points, sizes and rectangles become arrays. Each
/// value is counted off `values_left`; damage, or running out, fails the cursor.
std::vector<Json> read_properties(Cursor& cursor, std::int64_t& values_left);

}  // namespace hitspark::formats::aseprite
