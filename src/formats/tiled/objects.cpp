#include "formats/tiled/objects.hpp"

#include "formats/common/numbers.hpp"

namespace hitspark::formats::tiled {

// Games use these names for their own ends too, so a value of another type is passed over.
Marks read_marks(Node properties) {
  Marks marks;
  for (const Node property : properties.items()) {
    const bool listed = properties.json->is_array();
    const std::string_view name = listed ? property["name"].text() : property.json->key;
    const Node value = listed ? property["value"] : property;
    if (name == "collides" || name == "collision" || name == "solid")
      marks.solid |= value.is_true();
    if (name == "one_way") marks.one_way = value.is_true();
    const Decimal number = parse_decimal(value.text());
    if (number.length == 0 || number.length != value.text().size() || !number.integer()) continue;
    if (name == "categories") marks.categories = static_cast<Categories>(*number.integer());
    if (name == "user") marks.user = static_cast<std::uint64_t>(*number.integer());
  }
  return marks;
}

Object ObjectReader::read(Node node) {
  Object object;
  const Node path = node["template"];
  if (const Node root = path ? in_.open(path, "template") : Node{}) {
    const auto [known, fresh] = templates_.try_emplace(root.json);
    if (fresh) {
      if (!root["object"]) in_.fail(root, "the template holds no object");
      apply(root["object"], false, known->second);
      known->second.own_tileset = root["tileset"];
      if (known->second.gid != 0 && !root["tileset"])
        in_.fail(root, "the template of a tile names no tileset");
    }
    object = known->second;
  }
  apply(node, static_cast<bool>(path), object);
  return object;
}

void ObjectReader::apply(Node node, bool is_instance, Object& object) {
  using Form = Object::Form;
  object.node = node;
  object.position = in_.pair(node, "x", "y");
  const Xy size = in_.pair(node, "width", "height");
  if (!is_instance || (size.x > 0 && size.y > 0)) object.size = size;
  if (node["rotation"]) object.rotation = in_.number(node["rotation"]);
  if (node["gid"]) {
    object.gid = static_cast<std::uint32_t>(in_.integer(node["gid"], INT32_MIN, UINT32_MAX));
    object.own_tileset = {};
  }
  if (node["ellipse"].is_true()) object.form = Form::ellipse;
  if (node["capsule"].is_true()) object.form = Form::capsule;
  if (node["point"].is_true() || node["text"]) object.form = Form::label;
  for (const auto& [key, form] :
       {std::pair("polygon", Form::polygon), {"polyline", Form::polyline}}) {
    if (!node[key]) continue;
    object.form = form;
    object.points = node[key];
  }
  object.marks = read_marks(node["properties"]).within(object.marks);
}

}  // namespace hitspark::formats::tiled
