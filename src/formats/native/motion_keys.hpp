// The keys of a native model that no World reads: motion, unknowns and properties.
#pragma once

#include <hitspark/model.hpp>

#include "formats/native/fields.hpp"

namespace hitspark::formats {

NamedNumbers read_properties(StrictJson& json, const Json& value);
std::string write_properties(const NamedNumbers& properties);

/// Reads a frame's `motion`. `def` already has its projectiles.
FrameMotion read_motion(StrictJson& json, const Json& value, const ModelDef& def);
std::string write_motion(const FrameMotion& motion);

/// Reads `floats`, `drop_frame`, `land_frame` and `unknown`, after the frames and the attacks.
void read_motion_keys(StrictJson& json, const Json& entry, const ModelDef& def,
                      Animation& animation);
void write_motion_keys(Members& members, const Animation& animation);

}  // namespace hitspark::formats
