// The five shapes as JSON.
#pragma once

#include <hitspark/shapes.hpp>

#include "formats/native/fields.hpp"

namespace hitspark::formats {

/// Adds the one member that names the shape.
void write_shape(const Shape& shape, Members& members);

}  // namespace hitspark::formats
