// What a slice or a layer is for, judged by its name and its user data.
#pragma once

#include <optional>

#include "formats/aseprite/document.hpp"

namespace hitspark::formats::aseprite {

std::optional<Role> role_of(const Slice& slice, const LoadOptions& options);

/// `group_role` is that of its parent. Layers of art are often called "body" or "shield", so
/// outside a group that has a role, fewer names count.
std::optional<Role> role_of(const Layer& layer, std::optional<Role> group_role,
                            const LoadOptions& options);

/// Its pixels are taken out of the body layers.
bool is_cut_out(const Layer& layer);

/// It marks the entity's position, and is no zone.
bool is_origin(const Slice& slice);

}  // namespace hitspark::formats::aseprite
