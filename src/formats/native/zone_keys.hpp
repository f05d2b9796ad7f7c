// A zone as JSON, in native models and in scenes.
#pragma once

#include <hitspark/model.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/strict_json.hpp"
#include "formats/native/shape_reader.hpp"

namespace hitspark::formats {

using AttackNames = std::set<std::string_view>;

/// Reads a list of zones. A concave polygon becomes a zone for each of its convex pieces.
std::vector<Zone> read_zones(StrictJson& json, ShapeReader& shapes, const Json& list,
                             const AttackNames& attacks);

/// One object on one line, without the keys that have their default.
std::string write_zone(const Zone& zone);

}  // namespace hitspark::formats
