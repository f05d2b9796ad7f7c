// The keys that entities and script lines share: how each is read, and what it does.
#pragma once

#include <map>
#include <span>
#include <string_view>

#include "formats/common/strict_json.hpp"
#include "scene/scene.hpp"

namespace hitspark::scene {

/// Reads the values that scenes are made of.
class Values : public formats::StrictJson {
 public:
  using Json = formats::Json;
  using Names = std::map<std::string, std::size_t>;
  using StrictJson::StrictJson;

  int whole(const Json& value, int low, int high);
  Vec vec(const Json& value);
  Facing facing(const Json& value);
  int team(const Json& value);
  Teams teams(const Json& list);
  int health(const Json& value);
  std::uint32_t key(const Json& value);
  /// An index into the model's animations.
  int animation(const Json& value, const Model& model);
  /// The index that the name has in `names`. `what` is such as "model".
  std::size_t named(const Json& value, const Names& names, std::string_view what);

  Names entities;
};

struct ChangeKey {
  std::string_view name;
  /// An entity's own is part of its EntityDef, so that it never exists without it.
  bool in_definition;
  Effect (*read)(Values& values, const formats::Json& value, const Model& model);
};

/// In the order that those of one line apply.
std::span<const ChangeKey> change_keys();

}  // namespace hitspark::scene
