// A PNG or GIF sprite, strip or animation as a model.
#pragma once

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::image {

/// The name of the one animation of an image, or of a sprite with no tags.
inline constexpr std::string_view only_animation = "default";

Result<Imported> read_image(ByteView bytes, Context& context);

}  // namespace hitspark::formats::image
