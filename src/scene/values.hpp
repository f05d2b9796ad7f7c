// The values that scenes are made of, read from JSON.
#pragma once

#include <map>
#include <string_view>

#include "formats/common/strict_json.hpp"
#include "formats/native/shape_reader.hpp"
#include "scene/scene.hpp"

namespace hitspark::scene {

class Values : public formats::StrictJson {
 public:
  using Json = formats::Json;
  using Names = std::map<std::string, std::size_t>;

  explicit Values(const std::filesystem::path& scene);
  Values(const Values&) = delete;
  Values& operator=(const Values&) = delete;

  int whole(const Json& value, int low, int high);
  int tick(const Json& value) { return whole(value, 0, max_scene_ticks); }
  Vec vec(const Json& value);
  Facing facing(const Json& value);
  int team(const Json& value);
  Teams teams(const Json& list);
  int health(const Json& value);
  std::uint32_t key(const Json& value);
  std::int64_t user(const Json& value) { return integer(value, INT64_MIN, INT64_MAX); }
  /// An index into the model's animations.
  int animation(const Json& value, const Model& model);
  /// The index that the name has in `names`. `what` is such as "model".
  std::size_t named(const Json& value, const Names& names, std::string_view what);
  /// Zones that name the model's attacks.
  std::vector<Zone> zones(const Json& list, const Model& model);
  /// One shape, or the convex pieces of a polygon. None if the member's key names no shape.
  std::vector<Shape> shapes(const Json& member) { return shapes_.read(member); }

  Names entities;

 private:
  formats::Context context_;
  formats::ShapeReader shapes_;
};

}  // namespace hitspark::scene
