// hitspark's own model format.
#pragma once

#include <span>
#include <string>

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"

namespace hitspark::formats {

/// `needs_version` is false for a model that stands inside another file.
Result<Imported> read_native(const Json& root, Context& context, bool needs_version);

/// `sources`, if given, has one entry for each animation; the sprites that they name are written.
std::string write_native(const ModelDef& def, std::span<const AnimationSource> sources = {});

}  // namespace hitspark::formats
