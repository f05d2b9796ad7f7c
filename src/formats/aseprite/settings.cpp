#include "formats/aseprite/settings.hpp"

#include <algorithm>
#include <array>

#include "formats/aseprite/topics.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/strict_json.hpp"
#include "formats/common/words.hpp"
#include "formats/native/attack_keys.hpp"
#include "formats/native/fields.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// Longer text is somebody's essay, or another tool's data.
constexpr std::size_t max_text_read = 4096;
constexpr std::array<std::string_view, 6> own_keys = {"role",   "keys",          "depth",
                                                      "weight", "senses_bodies", "health"};
constexpr std::array<std::string_view, 3> rule_words = {"auto", "exact", "hold"};

bool is_known(std::string_view key) {
  const auto among = [&](const auto& keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
  };
  return among(own_keys) || among(attack_keys());
}

bool is_separator(char c) { return is_space(c) || c == ',' || c == ';'; }

/// Removes and returns all up to the first character for which `stop` holds.
template <typename Stop>
std::string_view take_until(std::string_view& text, Stop stop) {
  const std::string_view taken =
      text.substr(0, std::find_if(text.begin(), text.end(), stop) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

Json take_value(std::string_view& text) {
  std::string_view written;
  if (text.starts_with('"') || text.starts_with('[')) {
    const std::size_t close = text.find(text.front() == '[' ? ']' : '"', 1);
    written = close == std::string_view::npos ? text : text.substr(0, close + 1);
    text.remove_prefix(written.size());
  } else {
    written = take_until(text, is_separator);
  }
  Result<Json> value = parse_json(written, "");
  return value ? std::move(*value) : Json{.kind = Json::Kind::string, .text = std::string(written)};
}

/// Reads `key=value`, `key: value` and, for a key of ours, `key 8`.
void read_text(std::string_view text, Statements& statements) {
  const auto skip_spaces = [](std::string_view& rest) {
    take_until(rest, [](char c) { return !is_space(c); });
  };
  while (!text.empty()) {
    const std::string_view start = text;
    std::string key =
        lowered(take_until(text, [](char c) { return is_separator(c) || c == '=' || c == ':'; }));
    std::string_view rest = text;
    skip_spaces(rest);
    const bool marked = rest.starts_with('=') || rest.starts_with(':');
    const bool numbered = !rest.empty() && is_digit(rest.front());
    if (marked) rest.remove_prefix(1);
    skip_spaces(rest);
    const bool stated = !key.empty() && !rest.empty() && (marked || numbered);
    if (stated && (marked || is_known(key))) {
      statements.members.push_back(take_value(rest));
      statements.members.back().key = key;
    }
    const bool ours = stated && is_known(key);
    if (ours || marked) text = rest;
    take_until(text, [](char c) { return !is_separator(c); });
    if (!ours) statements.prose += start.substr(0, start.size() - text.size());
  }
}

void read_key(StrictJson& json, const Json& member, Attack& attack) {
  read_attack_key(json, member, attack);
}

void read_key(StrictJson& json, const Json& member, Zone& zone) {
  if (member.key == "depth") {
    std::array<Fixed, 2> range;
    json.numbers(member, range, 2, max_reach, "[back, front]");
    zone.depth = {std::min(range[0], range[1]), std::max(range[0], range[1])};
  } else if (member.key == "categories" && zone.role != Role::attack) {
    zone.meets = static_cast<Categories>(read_bits(json, member, 32));
  } else if (member.key == "weight" && zone.role == Role::push) {
    zone.weight = static_cast<int>(json.integer(member, 0, max_factor));
  } else if (member.key == "senses_bodies" && zone.role == Role::sensor) {
    zone.senses_bodies = json.boolean(member);
  }
}

void read_key(StrictJson& json, const Json& member, ModelDef& model) {
  if (member.key == "health") model.health = static_cast<int>(json.integer(member, 0, max_health));
}

void read_key(StrictJson& json, const Json& member, SliceKeys& rule) {
  if (member.key == "keys") rule = static_cast<SliceKeys>(json.choice(member, rule_words));
}

template <typename Target>
void try_key(StrictJson& json, const Json& member, Target target) {
  read_key(json, member, target);
}

/// Why the member cannot be used; empty if it can.
std::string fault_of(const Json& member) {
  if (member.text.size() > max_name_bytes || member.items.size() > 32)
    return in_quotes(member.key) + " is too long";
  StrictJson json("");
  if (member.key == "role") json.choice(member, role_words);
  try_key(json, member, Attack{});
  try_key(json, member, Zone{.role = Role::push});
  try_key(json, member, Zone{.role = Role::sensor});
  try_key(json, member, ModelDef{});
  try_key(json, member, SliceKeys{});
  return json.ok() ? "" : json.error().message;
}

std::string spelling_of(const Json& value) {
  std::string text = json_string(value.key) + std::to_string(static_cast<int>(value.kind)) +
                     (value.truth ? "+" : "-") + json_string(value.text);
  for (const Json& item : value.items) text += spelling_of(item);
  return text + ";";
}

}  // namespace

const Json* Statements::find(std::string_view key) const {
  const auto found = std::find_if(members.rbegin(), members.rend(),
                                  [&](const Json& member) { return member.key == key; });
  return found == members.rend() ? nullptr : &*found;
}

Statements statements_of(const UserData& data) {
  Statements statements;
  const std::string_view text = trimmed(data.text);
  if (text.size() <= max_text_read) {
    Result<Json> object = text.starts_with('{') ? parse_json(text, "") : Error{};
    if (object) {
      statements.members = std::move(object->items);
    } else {
      read_text(text, statements);
    }
  }
  statements.members.insert(statements.members.end(), data.properties.begin(),
                            data.properties.end());
  for (Json& member : statements.members) {
    member.key = lowered(member.key);
    member.key_line = 1;  // Messages name only a value that has one.
  }
  statements.prose = std::string(trimmed(statements.prose));
  return statements;
}

SettingsId SettingsTable::add(const UserData& data, const std::string& what, int line,
                              bool with_prose) {
  Statements statements = statements_of(data);
  std::map<std::string, Json> valid;
  if (with_prose && !statements.prose.empty() && statements.prose.size() <= max_name_bytes) {
    valid["user_text"] = {.kind = Json::Kind::string, .key = "user_text", .text = statements.prose};
  }
  for (Json& member : statements.members) {
    const bool known = is_known(member.key);
    // Other keys are the game's own, unless they look like a slip for one of ours.
    const std::string fault = known ? fault_of(member) : suggestion(member.key, attack_keys());
    if (!fault.empty()) {
      context_.report_lazily(topics::bad_user_data, {line}, [&] {
        return what + ": " +
               (known ? fault + "; ignored" : in_quotes(member.key) + " is not read" + fault);
      });
    } else if (known) {
      const std::string key = member.key;
      valid[key] = std::move(member);
    }
  }
  std::string spelling;
  for (const auto& [key, member] : valid) spelling += spelling_of(member);
  const auto [entry, is_new] =
      ids_.try_emplace(std::move(spelling), static_cast<SettingsId>(sets_.size()));
  if (is_new) {
    sets_.emplace_back();
    for (auto& [key, member] : valid) sets_.back().push_back(std::move(member));
  }
  return entry->second;
}

template <typename Target>
void SettingsTable::apply_each(SettingsId id, Target& target) const {
  StrictJson json("");
  for (const Json& member : sets_[id]) read_key(json, member, target);
}

void SettingsTable::apply(SettingsId id, Attack& attack) const { apply_each(id, attack); }
void SettingsTable::apply(SettingsId id, Zone& zone) const { apply_each(id, zone); }
void SettingsTable::apply(SettingsId id, ModelDef& model) const { apply_each(id, model); }
void SettingsTable::apply(SettingsId id, SliceKeys& rule) const { apply_each(id, rule); }

}  // namespace hitspark::formats::aseprite
