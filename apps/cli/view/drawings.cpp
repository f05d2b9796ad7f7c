#include "view/drawings.hpp"

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "formats/native/attack_keys.hpp"

namespace hitspark::cli::viewer {
namespace {

using formats::to_text;
using formats::image::Stencil;

constexpr std::size_t max_shape_bytes = 8 * formats::mebibyte;

/// Adds what a shape needs besides its size, measured from the corner of its bounds.
struct ShapeWriter {
  JsonObject& json;
  Box bounds;

  void add_points(std::span<const Point> points) const {
    JsonList list;
    for (const Point point : points)
      list.add(to_text(point.x - bounds.left)).add(to_text(point.y - bounds.top));
    json.raw("points", list.str());
  }

  void operator()(const Box& /*box*/) const { json.text("kind", "box"); }
  void operator()(const Circle& /*circle*/) const { json.text("kind", "circle"); }
  void operator()(const Capsule& capsule) const {
    json.text("kind", "capsule").raw("radius", to_text(capsule.radius));
    add_points(std::array{Point{capsule.x1, capsule.y1}, Point{capsule.x2, capsule.y2}});
  }
  void operator()(const Polygon& polygon) const {
    json.text("kind", "polygon");
    add_points(polygon.corners());
  }
  void operator()(const Mask& mask) const {
    Stencil stencil{{0, 0, mask.width(), mask.height()}};
    for (int y = 0; y < mask.height(); ++y) {
      for (int x = 0; x < mask.width(); ++x)
        stencil.painted.push_back(mask.solid(mask.left() + x, mask.top() + y) ? 1 : 0);
    }
    json.text("kind", "mask").raw("points", rectangles_of(stencil).str());
  }
};

std::string plain_text(const formats::Json& value) {
  if (value.kind == formats::Json::Kind::boolean) return value.truth ? "yes" : "no";
  std::vector<std::string> items;
  for (const formats::Json& item : value.items) items.push_back(plain_text(item));
  return value.is_array() ? joined(items, ", ") : value.text;
}

}  // namespace

JsonList rectangles_of(const Stencil& stencil) {
  JsonList list;
  std::map<std::pair<int, int>, int> open;  // A run's ends, and the row in which it first stood.
  for (int y = stencil.rect.y; y <= stencil.rect.bottom(); ++y) {
    std::map<std::pair<int, int>, int> continued;
    for (int x = stencil.rect.x; y < stencil.rect.bottom() && x < stencil.rect.right(); ++x) {
      const int left = x;
      while (x < stencil.rect.right() && *stencil.at(x, y) != 0) ++x;
      if (x == left) continue;
      const auto above = open.extract({left, x});
      continued[{left, x}] = above ? above.mapped() : y;
    }
    for (const auto& [run, top] : open)
      list.add(run.first).add(top).add(run.second - run.first).add(y - top);
    open = std::move(continued);
  }
  return list;
}

int Drawings::add_shape(const Collider& placed) {
  const Box bounds = placed.bounds();
  JsonObject size;
  size.raw("width", to_text(bounds.right - bounds.left))
      .raw("height", to_text(bounds.bottom - bounds.top));
  JsonObject shape = size;
  const bool is_mask = std::holds_alternative<Mask>(placed.shape());
  if (!is_mask || shapes_.list().bytes() <= max_shape_bytes) {
    std::visit(ShapeWriter{shape, bounds}, placed.shape());
    if (const std::string json = shape.str(); json.size() <= max_shape_bytes)
      return shapes_.index_of(json);
  }
  remark("Some masks are too intricate for one page, and are drawn as their bounding boxes.");
  return shapes_.index_of(size.text("kind", "box").str());
}

// As text, since a page's numbers cannot hold every `user` value.
int Drawings::add_attack(const Attack& attack) {
  const auto [entry, is_new] = attack_indices_.try_emplace(&attack);
  if (!is_new) return entry->second;
  JsonObject facts;
  if (attack.damage == 0) facts.text("damage", attack.damage_unknown ? "unknown" : "0");
  for (const formats::Json& member :
       (*formats::parse_json(formats::write_attack(attack), "")).items) {
    if (member.key == "damage_unknown") continue;
    if (!member.is_object()) facts.text(member.key, plain_text(member));
    for (const formats::Json& inner : member.items) {
      if (member.is_object()) facts.text(inner.key, plain_text(inner));
    }
  }
  return entry->second = attacks_.index_of(
             JsonObject().text("name", attack.name).raw("facts", facts.str()).str());
}

int Drawings::add_zone(const Model& model, const Zone& zone, Facing facing, const Collider& placed,
                       Vec origin) {
  int shape = 0;
  if (std::holds_alternative<Mask>(placed.shape())) {
    const auto [entry, is_new] = mask_shapes_.try_emplace({&zone, facing});
    shape = is_new ? entry->second = add_shape(placed) : entry->second;
  } else {
    shape = add_shape(placed);
  }
  JsonObject json;
  json.text("role", formats::word_of(zone.role))
      .number("shape", shape)
      .raw("x", to_text(placed.bounds().left - origin.x))
      .raw("y", to_text(placed.bounds().top - origin.y))
      .raw("back", to_text(placed.depth().back - origin.z))
      .raw("front", to_text(placed.depth().front - origin.z));
  if (const Attack* attack = model.attack_of(zone)) json.number("attack", add_attack(*attack));
  return zones_.index_of(json.str());
}

int Drawings::add_pose(const JsonList& zones, const formats::FrameSource* source, Facing facing,
                       std::string_view label, const formats::Transform& shaping) {
  JsonObject pose;
  pose.raw("zones", zones.str())
      .raw("sprite", source != nullptr && source->sprite
                         ? gallery_.place(*source->sprite, facing, shaping)
                         : "null");
  if (!label.empty()) pose.text("label", label);
  return poses_.index_of(pose.str());
}

int Drawings::add_frame(const formats::Loaded& loaded, int animation, int frame, Facing facing) {
  JsonList zones;
  for (const Zone& zone : loaded.model.def().animations[animation].frames[frame].zones) {
    // One that meets nothing only holds a swing open.
    const Attack* attack = loaded.model.attack_of(zone);
    if (attack != nullptr && attack->categories == 0) continue;
    zones.add(add_zone(loaded.model, zone, facing,
                       *place(zone.shape, {.facing = facing, .depth = zone.depth}), {}));
  }
  return add_pose(zones, &loaded.sources[animation].frames[frame], facing);
}

std::set<std::string> Drawings::remarks() const {
  std::set<std::string> all = remarks_;
  all.insert(gallery_.problems().begin(), gallery_.problems().end());
  return all;
}

std::size_t Drawings::bytes() const {
  return shapes_.list().bytes() + attacks_.list().bytes() + zones_.list().bytes() +
         poses_.list().bytes();
}

void Drawings::write(JsonObject& page) const {
  page.raw("shapes", shapes_.list().str())
      .raw("attacks", attacks_.list().str())
      .raw("zones", zones_.list().str())
      .raw("poses", poses_.list().str())
      .raw("images", gallery_.images().str());
}

}  // namespace hitspark::cli::viewer
