// The keys that entities and script lines share: how each is read, and what it does.
#pragma once

#include <span>
#include <string_view>

#include "scene/values.hpp"

namespace hitspark::scene {

struct ChangeKey {
  std::string_view name;
  /// An entity's own is part of its EntityDef, so that it never exists without it.
  bool in_definition;
  Effect (*read)(Values& values, const formats::Json& value, const Model& model);
};

/// In the order that those of one line apply.
std::span<const ChangeKey> change_keys();

}  // namespace hitspark::scene
