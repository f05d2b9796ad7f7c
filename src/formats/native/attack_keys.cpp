#include "formats/native/attack_keys.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "formats/common/words.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/motion_keys.hpp"
#include "model/attack_fields.hpp"

namespace hitspark::formats {
namespace {

using model::attack_fields;
using model::AttackField;

constexpr auto attack_field_keys = [] {
  std::array<std::string_view, attack_fields.size()> keys;
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = attack_fields[i].key;
  return keys;
}();

struct FieldReader {
  StrictJson& json;
  const Json& value;
  const AttackField& field;
  Attack& attack;

  void operator()(int& out) const {
    out = static_cast<int>(json.integer(value, field.low, field.high));
  }
  void operator()(bool& out) const { out = json.boolean(value); }
  // Games often number their types, flashes and sounds.
  void operator()(std::string& out) const {
    out = value.kind == Json::Kind::number
              ? std::to_string(json.integer(value, INT64_MIN, INT64_MAX))
              : json.string(value);
  }
  void operator()(Fixed& out) const {
    out =
        value.kind == Json::Kind::boolean ? value.truth : json.fixed(value, field.low, field.high);
  }
  void operator()(Vec& out) const {
    std::array<Fixed, 3> parts;
    json.numbers(value, parts, 2, max_reach, "[x, y] or [x, y, z]");
    out = {parts[0], parts[1], parts[2]};
  }
  void operator()(Ground& out) const {
    out = static_cast<Ground>(json.choice(value, ground_words));
  }
  void operator()(Solids& out) const {
    out = static_cast<Solids>(json.choice(value, solids_words));
  }
  void operator()(Categories& out) const {
    out = static_cast<Categories>(read_bits(json, value, 32));
  }
  void operator()(NamedNumbers& out) const { out = read_properties(json, value); }
  void operator()(std::int64_t& out) const {
    if (value.is_string()) {
      attack.user_text = value.text;
    } else {
      out = json.integer(value, INT64_MIN, INT64_MAX);
    }
  }
};

struct FieldWriter {
  std::string operator()(int value) const { return std::to_string(value); }
  std::string operator()(std::int64_t value) const { return std::to_string(value); }
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(const std::string& value) const { return json_string(value); }
  std::string operator()(Fixed value) const { return to_text(value); }
  std::string operator()(Vec value) const { return write_numbers({value.x, value.y, value.z}); }
  std::string operator()(Ground value) const { return json_string(word_of(value)); }
  std::string operator()(Solids value) const { return json_string(word_of(value)); }
  std::string operator()(Categories value) const { return write_bits(value); }
  std::string operator()(const NamedNumbers& value) const { return write_properties(value); }
};

}  // namespace

std::span<const std::string_view> attack_keys() { return attack_field_keys; }

bool read_attack_key(StrictJson& json, const Json& member, Attack& attack) {
  for (const AttackField& field : attack_fields) {
    if (field.key != member.key) continue;
    const FieldReader read{json, member, field, attack};
    std::visit([&](auto pointer) { read(attack.*pointer); }, field.member);
    return true;
  }
  return false;
}

std::string write_attack(const Attack& attack) {
  const Attack usual;
  Members members;
  for (const AttackField& field : attack_fields) {
    const bool lone_text = field.key == "user_text" && attack.user == 0;
    const auto write = [&](auto pointer) {
      if (attack.*pointer == usual.*pointer) return;
      members.add(lone_text ? "user" : field.key, FieldWriter{}(attack.*pointer));
    };
    std::visit(write, field.member);
  }
  return members.object();
}

}  // namespace hitspark::formats
