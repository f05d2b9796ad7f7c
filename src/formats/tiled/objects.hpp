// Objects, with their templates applied, and the properties that matter to a level.
#pragma once

#include <hitspark/level.hpp>
#include <map>
#include <optional>

#include "formats/tiled/documents.hpp"

namespace hitspark::formats::tiled {

/// What the properties of a layer, a tile or an object say.
struct Marks {
  bool solid = false;
  std::optional<bool> one_way{};
  std::optional<Categories> categories{};
  std::optional<std::uint64_t> user{};

  /// With the values of `outer` where these say nothing.
  [[nodiscard]] Marks within(const Marks& outer) const {
    return {solid || outer.solid, one_way ? one_way : outer.one_way,
            categories ? categories : outer.categories, user ? user : outer.user};
  }
};

/// `properties` is a list, or in older files an object.
Marks read_marks(Node properties);

struct Object {
  enum class Form : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, label };

  Node node{};
  Xy position{0, 0};
  Xy size{0, 0};
  std::int64_t rotation = 0;
  Form form = Form::rectangle;
  Node points{};
  std::uint32_t gid = 0;
  Node own_tileset{};  ///< The entry that `gid` counts in, if it came from a template.
  Marks marks{};
};

class ObjectReader {
 public:
  explicit ObjectReader(Documents& in) : in_(in) {}

  Object read(Node node);

 private:
  void apply(Node node, bool is_instance, Object& object);

  Documents& in_;
  std::map<const Json*, Object> templates_;
};

}  // namespace hitspark::formats::tiled
