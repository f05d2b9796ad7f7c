// Laying out text: columns and lists for people.
#pragma once

#include <hitspark/fixed.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/json_writer.hpp"

namespace hitspark::cli {

using formats::JsonObject;

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// Separated by commas, in indented lines that fit a terminal.
std::string wrapped(const std::vector<std::string>& parts);
/// The first row is the heading. The first `names` columns and the last are set left, the rest
/// right.
std::string table(const std::vector<std::vector<std::string>>& rows, std::size_t names = 1);

/// `135, -65, 0`, exactly.
std::string coordinates(Vec point);

}  // namespace hitspark::cli
