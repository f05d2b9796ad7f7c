#include "formats/tiled/xml.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::tiled {
namespace {

// The member that an element becomes, and whether that is a list of them. Empty for one to ignore.
std::pair<std::string_view, bool> member_for(std::string_view parent, std::string_view name) {
  if (parent == "map" || parent == "group") {
    if (name == "layer" || name == "objectgroup" || name == "group") return {"layers", true};
    if (name == "tileset") return {"tilesets", true};
  }
  if (parent == "objectgroup" && name == "object") return {"objects", true};
  if (parent == "tileset" && name == "tile") return {"tiles", true};
  for (const std::string_view single : {"tileset", "object", "objectgroup", "tileoffset", "grid"}) {
    if (name == single) return {single, false};
  }
  return {};
}

class XmlConverter {
 public:
  XmlConverter(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  Result<Json> run() {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
      return Error{ErrorCode::bad_file, "bad XML: " + lowered(parsed.description()), file_,
                   line_at(parsed.offset)};
    const pugi::xml_node root = document.document_element();
    Json json = value(Json::Kind::object, "");
    add_text(json, "type", root.name());
    convert(root, json, 0);
    if (refusal_) return *refusal_;
    return json;
  }

 private:
  // Elements are met in order, so each line is counted once.
  int line_at(std::ptrdiff_t offset) {
    const auto end =
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)));
    if (end <= counted_) return line_;
    line_ += static_cast<int>(std::count(text_.data() + counted_, text_.data() + end, '\n'));
    counted_ = end;
    return line_;
  }

  void refuse(const Error& limit) {
    if (!refusal_) refusal_ = Error{limit.code, limit.message, file_, line_};
  }

  Json value(Json::Kind kind, std::string_view key) {
    if (++values_ > max_json_values) refuse(too_many("XML values", max_json_values));
    return {.kind = kind, .line = line_, .key = std::string(key)};
  }

  void add_text(Json& owner, std::string_view key, std::string text) {
    if (refusal_) return;
    owner.items.push_back(value(Json::Kind::string, key));
    owner.items.back().text = std::move(text);
  }

  void add_attributes(pugi::xml_node node, Json& owner, const std::string& prefix = "") {
    for (const pugi::xml_attribute attribute : node.attributes())
      add_text(owner, prefix + attribute.name(), attribute.value());
  }

  void convert(pugi::xml_node node, Json& json, std::size_t depth) {
    json.line = line_at(node.offset_debug());
    if (depth > max_json_depth / 2)
      return refuse(too_many("groups inside one another", max_json_depth / 2));
    add_attributes(node, json);
    std::map<std::string_view, Json> lists;
    for (const pugi::xml_node child : node.children()) {
      if (refusal_) return;
      const std::string_view name = child.name();
      line_at(child.offset_debug());
      const auto [key, is_list] = member_for(node.name(), name);
      if (key.empty()) {
        convert_detail(child, json);
        continue;
      }
      Json member = value(Json::Kind::object, key);
      if (key == "layers") add_text(member, "type", name == "layer" ? "tilelayer" : child.name());
      convert(child, member, depth + 1);
      if (is_list && !lists.contains(key)) lists[key] = value(Json::Kind::array, key);
      (is_list ? lists[key] : json).items.push_back(std::move(member));
    }
    for (auto& [key, list] : lists) json.items.push_back(std::move(list));
  }

  void convert_detail(pugi::xml_node node, Json& owner) {
    const std::string_view name = node.name();
    if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
      add_text(owner, name, "true");
    } else if (name == "polygon" || name == "polyline") {
      owner.items.push_back(points_of(node));
    } else if (name == "image") {
      add_text(owner, "image", "");
      add_attributes(node, owner, "image");
    } else if (name == "properties") {
      Json list = value(Json::Kind::array, name);
      for (const pugi::xml_node property : node.children("property")) {
        if (refusal_) return;
        line_at(property.offset_debug());
        add_attributes(property, list.items.emplace_back(value(Json::Kind::object, "")));
      }
      owner.items.push_back(std::move(list));
    } else if (name == "data") {
      convert_data(node, owner);
    }
  }

  Json points_of(pugi::xml_node node) {
    Json list = value(Json::Kind::array, node.name());
    for (std::string_view rest = trimmed(node.attribute("points").value());
         !rest.empty() && !refusal_;) {
      const std::string_view pair = rest.substr(0, rest.find(' '));
      const std::size_t comma = std::min(pair.find(','), pair.size());
      Json& point = list.items.emplace_back(value(Json::Kind::object, ""));
      add_text(point, "x", std::string(pair.substr(0, comma)));
      add_text(point, "y", std::string(pair.substr(std::min(comma + 1, pair.size()))));
      rest = trimmed(rest.substr(pair.size()));
    }
    return list;
  }

  void convert_data(pugi::xml_node data, Json& layer) {
    const bool listed = *data.attribute("encoding").value() == 0;
    const auto add_cells = [&](pugi::xml_node node, Json& owner) {
      std::string cells;
      for (const pugi::xml_node child : node.children()) {
        if (!listed) cells += child.value();
        if (listed && std::string_view(child.name()) == "tile")
          cells.append(child.attribute("gid").as_string("0")).push_back(',');
      }
      add_text(owner, "data", std::move(cells));
    };
    add_attributes(data, layer);
    if (data.child("chunk").empty()) return add_cells(data, layer);
    Json chunks = value(Json::Kind::array, "chunks");
    for (const pugi::xml_node node : data.children("chunk")) {
      if (refusal_) return;
      line_at(node.offset_debug());
      Json& chunk = chunks.items.emplace_back(value(Json::Kind::object, ""));
      add_attributes(node, chunk);
      add_cells(node, chunk);
    }
    layer.items.push_back(std::move(chunks));
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t counted_ = 0;
  int line_ = 1;
  std::size_t values_ = 0;
  std::optional<Error> refusal_;
};

}  // namespace

Result<Json> parse_xml(std::string_view text, const std::string& file) {
  return XmlConverter(text, file).run();
}

}  // namespace hitspark::formats::tiled
