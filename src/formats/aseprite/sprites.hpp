// The picture of each frame, for the viewer.
#pragma once

#include <optional>
#include <vector>

#include "formats/aseprite/marks.hpp"

namespace hitspark::formats::aseprite {

/// One for each of the document's frames, and all are empty unless the purpose is `view`. A picture
/// that cannot be had is reported, and is no error.
std::vector<std::optional<Sprite>> sprites_of(const Gathering& gathering, CelReader& cels);

}  // namespace hitspark::formats::aseprite
