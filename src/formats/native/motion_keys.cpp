#include "formats/native/motion_keys.hpp"

#include <algorithm>
#include <array>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

Vec read_vec(StrictJson& json, const Json* value) {
  std::array<Fixed, 3> parts;
  if (value != nullptr) json.numbers(*value, parts, 2, max_reach, "[x, y] or [x, y, z]");
  return {parts[0], parts[1], parts[2]};
}

std::string write_vec(Vec value) { return write_numbers({value.x, value.y, value.z}); }

bool read_flag(StrictJson& json, const Json* value) {
  return value != nullptr && json.boolean(*value);
}

/// The item that the string names. `list` is the key under which the items stand.
template <typename Item>
const Item* read_name(StrictJson& json, const Json& value, const std::vector<Item>& items,
                      std::string_view list) {
  const std::string name = json.string(value);
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
  if (found != items.end()) return &*found;
  json.fail(value, in_quotes(list) + " has no " + in_quotes(name), ErrorCode::not_found);
  return nullptr;
}

FrameMotion::Shot read_shot(StrictJson& json, const Json& entry, const ModelDef& def) {
  json.object(entry, "a shot", {"projectile", "at", "velocity", "expires", "on_landing", "on_hit"});
  const Json* name = json.ok() ? json.required(entry, "a shot", "projectile") : nullptr;
  if (name == nullptr) return {};
  const ModelDef* projectile = read_name(json, *name, def.projectiles, "projectiles");
  if (projectile == nullptr) return {};
  const auto animation = [&](std::string_view key) {
    const Json* value = entry.find(key);
    const bool known = value != nullptr &&
                       read_name(json, *value, projectile->animations, "animations") != nullptr;
    return known ? value->text : "";
  };
  return {.projectile = projectile->name,
          .at = read_vec(json, entry.find("at")),
          .velocity = read_vec(json, entry.find("velocity")),
          .expires = read_flag(json, entry.find("expires")),
          .on_landing = animation("on_landing"),
          .on_hit = animation("on_hit")};
}

std::string write_shot(const FrameMotion::Shot& shot) {
  Members members;
  members.add("projectile", json_string(shot.projectile));
  members.add("at", write_vec(shot.at)).add("velocity", write_vec(shot.velocity));
  members.flag("expires", shot.expires);
  members.string("on_landing", shot.on_landing);
  members.string("on_hit", shot.on_hit);
  return members.object();
}

Animation::Unknowns read_unknowns(StrictJson& json, const Json& value, const ModelDef& def) {
  if (!json.object(value, R"("unknown")", {"timing", "range", "attacks", "remarks"})) return {};
  Animation::Unknowns unknown{read_flag(json, value.find("timing")),
                              read_flag(json, value.find("range"))};
  if (const Json* list = value.find("attacks")) {
    for (const Json& name : json.elements(*list)) {
      if (!json.ok() || read_name(json, name, def.attacks, "attacks") == nullptr) break;
      unknown.attacks.push_back(name.text);
    }
  }
  if (const Json* list = value.find("remarks")) {
    for (const Json& remark : json.elements(*list)) unknown.remarks.push_back(json.string(remark));
  }
  return unknown;
}

void add_strings(Members& members, std::string_view key, const std::vector<std::string>& strings) {
  std::string list;
  for (const std::string& string : strings) append_item(list, json_string(string));
  if (!list.empty()) members.add(key, "[" + list + "]");
}

}  // namespace

NamedNumbers read_properties(StrictJson& json, const Json& value) {
  NamedNumbers properties;
  for (const Json& member : json.members(value)) {
    if (!member.is_number() || member.real < -max_health || member.real > max_health) {
      json.fail(member, in_quotes(member.key) + " must be a number within " +
                            std::to_string(max_health) + " of zero");
    }
    properties[member.key] = member.real;
  }
  return properties;
}

std::string write_properties(const NamedNumbers& properties) {
  Members members;
  for (const auto& [name, value] : properties) members.add(name, json_number(value));
  return members.object();
}

FrameMotion read_motion(StrictJson& json, const Json& value, const ModelDef& def) {
  if (!json.object(value, R"("motion")", {"step", "velocity", "floor", "shots"})) return {};
  FrameMotion motion{.step = read_vec(json, value.find("step"))};
  if (const Json* velocity = value.find("velocity")) motion.velocity = read_vec(json, velocity);
  if (const Json* floor = value.find("floor"))
    motion.floor = json.fixed(*floor, -max_reach, max_reach);
  const Json* shots = value.find("shots");
  if (shots == nullptr) return motion;
  if (shots->items.size() > max_zones) {
    json.fail(*shots, too_many("shots in a frame", max_zones).message, ErrorCode::out_of_range);
  }
  for (const Json& shot : json.elements(*shots)) motion.shots.push_back(read_shot(json, shot, def));
  return motion;
}

std::string write_motion(const FrameMotion& motion) {
  Members members;
  if (motion.step != Vec{}) members.add("step", write_vec(motion.step));
  if (motion.velocity) members.add("velocity", write_vec(*motion.velocity));
  members.fixed("floor", motion.floor);
  std::string shots;
  for (const FrameMotion::Shot& shot : motion.shots) append_item(shots, write_shot(shot));
  if (!shots.empty()) members.add("shots", "[" + shots + "]");
  return members.object();
}

void read_motion_keys(StrictJson& json, const Json& entry, const ModelDef& def,
                      Animation& animation) {
  const auto frame = [&](std::string_view key) -> std::optional<int> {
    const Json* value = entry.find(key);
    if (value == nullptr) return std::nullopt;
    return static_cast<int>(json.integer(*value, 0, std::ssize(animation.frames) - 1));
  };
  animation.floats = read_flag(json, entry.find("floats"));
  animation.drop_frame = frame("drop_frame");
  animation.land_frame = frame("land_frame");
  if (const Json* value = entry.find("unknown"))
    animation.unknown = read_unknowns(json, *value, def);
}

void write_motion_keys(Members& members, const Animation& animation) {
  members.flag("floats", animation.floats);
  if (animation.drop_frame) members.add("drop_frame", std::to_string(*animation.drop_frame));
  if (animation.land_frame) members.add("land_frame", std::to_string(*animation.land_frame));
  Members unknown;
  unknown.flag("timing", animation.unknown.timing);
  unknown.flag("range", animation.unknown.range);
  add_strings(unknown, "attacks", animation.unknown.attacks);
  add_strings(unknown, "remarks", animation.unknown.remarks);
  if (!unknown.text().empty()) members.add("unknown", unknown.object());
}

}  // namespace hitspark::formats
