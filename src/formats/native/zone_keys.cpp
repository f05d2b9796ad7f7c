#include "formats/native/zone_keys.hpp"

#include <array>
#include <hitspark/collider.hpp>

#include "formats/common/text.hpp"
#include "formats/common/words.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/shape_writer.hpp"
#include "model/roles.hpp"

namespace hitspark::formats {
namespace {

void read_zone_key(StrictJson& json, const Json& value, const AttackNames& attacks, Zone& zone) {
  const std::string_view key = value.key;
  if (key == "categories") zone.meets = static_cast<Categories>(read_bits(json, value, 32));
  if (key == "weight") zone.weight = static_cast<int>(json.integer(value, 0, max_factor));
  if (key == "stretches") zone.stretches = json.boolean(value);
  if (key == "senses_bodies") zone.senses_bodies = json.boolean(value);
  if (key == "trail") zone.trail = json.boolean(value);
  if (key == "reports_leaving") zone.reports_leaving = json.boolean(value);
  if (key == "user") zone.user = json.integer(value, INT64_MIN, INT64_MAX);
  if (key == "axes") zone.axes = static_cast<Axes>(json.choice(value, axes_words));
  if (key == "meets_solids")
    zone.meets_solids = static_cast<Categories>(read_bits(json, value, 32));
  if (key == "depth") {
    std::array<Fixed, 2> ends;
    json.numbers(value, ends, 2, max_reach, "[back, front]");
    zone.depth = {ends[0], ends[1]};
    if (ends[0] > ends[1]) json.fail(value, "\"depth\" is [back, front], with back <= front");
  }
  if (key == "attack") {
    zone.attack = json.string(value);
    if (zone.attack.empty() || zone.role != Role::attack || !json.ok()) return;
    if (attacks.contains(zone.attack)) return;
    const std::vector<std::string_view> known(attacks.begin(), attacks.end());
    json.fail(value,
              "\"attacks\" has no " + in_quotes(zone.attack) + suggestion(zone.attack, known),
              ErrorCode::not_found);
  }
}

// A key that did nothing would pass for one that works.
void check_role_keys(StrictJson& json, const Json& entry, const Zone& zone) {
  const auto allow = [&](std::string_view key, bool allowed, const char* cause) {
    const Json* value = entry.find(key);
    if (value != nullptr && !allowed) json.fail(*value, cause);
  };
  allow("attack", zone.role == Role::attack, "only an attack zone can name an attack");
  allow("senses_bodies", zone.role == Role::sensor, R"("senses_bodies" belongs on a sensor)");
  allow("weight", zone.role == Role::push, R"("weight" belongs on a push zone)");
  allow("categories", zone.role != Role::attack,
        R"(an attack zone's "categories" belong on its attack, in "attacks")");
  allow("categories", model::meets_attacks(zone),
        R"("categories" belongs on a body, a guard or a sensor of attacks)");
  allow("axes", zone.role == Role::push, R"("axes" belongs on a push zone)");
  allow("meets_solids", zone.role == Role::attack || zone.role == Role::push,
        R"("meets_solids" belongs on an attack zone or a push zone)");
  allow("trail", zone.role == Role::attack || zone.senses_bodies,
        R"("trail" belongs on an attack zone or a sensor of bodies)");
  allow("trail", !zone.trail || entry.find("mask") == nullptr, "a mask cannot have a trail");
  allow("reports_leaving", zone.senses_bodies,
        R"("reports_leaving" belongs on a sensor of bodies)");
}

void read_zone(StrictJson& json, ShapeReader& shapes, const Json& entry, const AttackNames& attacks,
               std::vector<Zone>& zones) {
  Zone zone;
  std::vector<Shape> pieces;
  if (const Json* role = json.required(entry, "a zone", "role")) {
    zone.role = static_cast<Role>(json.choice(*role, role_words));
  }
  const Json* shaped = nullptr;
  for (const Json& member : entry.items) {
    std::vector<Shape> found = shapes.read(member);
    if (found.empty()) {
      read_zone_key(json, member, attacks, zone);
      continue;
    }
    if (shaped != nullptr) json.fail(member, "a zone has one shape; give the other its own zone");
    shaped = &member;
    pieces = std::move(found);
    if (const auto placed = place(pieces[0]); !placed) {
      json.fail(member, placed.error().message, placed.error().code);
    }
  }
  check_role_keys(json, entry, zone);
  if (shaped == nullptr) {
    json.fail(entry, "a zone needs a shape: box, circle, capsule, polygon or mask");
  } else if (zone.stretches && shaped->key != "box" && shaped->key != "capsule") {
    json.fail(*entry.find("stretches"), "only a box or a capsule can stretch");
  }
  for (const Shape& piece : pieces) zones.emplace_back(zone).shape = piece;
}

}  // namespace

std::vector<Zone> read_zones(StrictJson& json, ShapeReader& shapes, const Json& list,
                             const AttackNames& attacks) {
  std::vector<Zone> zones;
  for (const Json& entry : json.elements(list)) {
    if (!json.object(entry, "a zone",
                     {"role", "attack", "box", "circle", "capsule", "polygon", "mask", "depth",
                      "categories", "senses_bodies", "weight", "stretches", "trail",
                      "reports_leaving", "user", "axes", "meets_solids"})) {
      break;
    }
    read_zone(json, shapes, entry, attacks, zones);
  }
  return zones;
}

std::string write_zone(const Zone& zone) {
  Members members;
  members.string("role", word_of(zone.role));
  members.string("attack", zone.attack);
  write_shape(zone.shape, members);
  if (zone.depth != Depth{}) {
    members.add("depth", write_numbers({zone.depth.back, zone.depth.front}));
  }
  if (zone.meets != all_categories) members.add("categories", write_bits(zone.meets));
  members.flag("senses_bodies", zone.senses_bodies);
  if (zone.weight != Zone{}.weight) members.add("weight", std::to_string(zone.weight));
  members.flag("stretches", zone.stretches);
  members.flag("trail", zone.trail);
  members.flag("reports_leaving", zone.reports_leaving);
  if (zone.axes != Axes::x) members.string("axes", word_of(zone.axes));
  if (zone.meets_solids != all_categories)
    members.add("meets_solids", write_bits(zone.meets_solids));
  members.integer("user", zone.user);
  return members.object();
}

}  // namespace hitspark::formats
