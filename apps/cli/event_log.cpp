#include "event_log.hpp"

#include <algorithm>
#include <array>

#include "console.hpp"
#include "formats/common/text.hpp"
#include "layout.hpp"

namespace hitspark::cli {
namespace {

struct KindWords {
  std::string_view one;
  std::string_view many;
};

constexpr auto kind_words = std::to_array<KindWords>({{"hit", "hits"},
                                                      {"block", "blocks"},
                                                      {"clash", "clashes"},
                                                      {"touch", "touches"},
                                                      {"kill", "kills"},
                                                      {"leave", "leaves"},
                                                      {"hurt", "hurts"},
                                                      {"solid", "solids"}});

bool is_contact(const Event& event) { return event.kind <= EventKind::touch; }

std::string direction(Normal normal) {
  using formats::json_number;
  return json_number(normal.x()) + ", " + json_number(normal.y()) + ", " + json_number(normal.z());
}

void add_frame(JsonObject& json, const std::string& side, Party who, std::size_t animation,
               int frame) {
  if (who.model == nullptr) return;
  json.text(side + "_animation", who.model->animations[animation].name)
      .number(side + "_frame", frame);
}

std::string party(Party who, std::uint32_t member) {
  if (!who.projectile.empty()) return std::string(who.name) + "'s " + std::string(who.projectile);
  return std::string(who.name) + (member == no_member ? "" : "[" + std::to_string(member) + "]");
}

bool is_damage_unknown(const Event& event) {
  const bool struck = event.kind == EventKind::hit || event.kind == EventKind::block;
  return struck && event.attack != nullptr && event.attack->damage_unknown;
}

std::string toll(const Event& event) {
  if (is_damage_unknown(event))
    return event.knockdown ? "unknown damage, knocked down" : "unknown damage";
  std::string text = event.damage < 0 ? "heals " + std::to_string(-std::int64_t{event.damage})
                                      : std::to_string(event.damage) + " damage";
  if (event.health != no_health) text += ", " + std::to_string(event.health) + " health left";
  return event.knockdown ? text + ", knocked down" : text;
}

}  // namespace

std::string_view word_of(EventKind kind) { return kind_words[static_cast<std::size_t>(kind)].one; }

Party party_of(const scene::Scene& scene, const scene::Player& player, EntityId id) {
  if (!id) return {};
  const ModelDef* projectile = player.projectile_of(id);
  return {scene.entities[player.index_of(id)].name,
          projectile != nullptr ? std::string_view(projectile->name) : "",
          projectile != nullptr ? projectile : &player.cast_member_of(id).loaded.model.def()};
}

std::string event_sentence(const Event& event, Party attacker, Party target) {
  const std::string who = party(attacker, event.attacker_member);
  const std::string whom = party(target, event.target_member);
  const std::string where = " at (" + coordinates(event.point) + ")";
  switch (event.kind) {
    case EventKind::hit:
      return who + " hits " + whom + where + ": " + toll(event);
    case EventKind::block:
      return whom + " blocks " + who + where + (event.damage != 0 ? ": " + toll(event) : "");
    case EventKind::clash:
      return who + " clashes with " + whom + where;
    case EventKind::touch:
      return whom + " senses " + who + where;
    case EventKind::leave:
      return whom + " no longer senses " + who;
    case EventKind::hurt:
      return (event.attacker ? who + " hurts " + whom : whom + " is hurt") + ": " + toll(event);
    case EventKind::solid:
      return who + " meets a solid" + where;
    case EventKind::kill:
      break;
  }
  if (!event.attacker) return whom + " dies";
  return who == whom ? whom + " is spent" : who + " kills " + whom;
}

std::string event_json(int tick, const Event& event, Party attacker, Party target) {
  JsonObject json;
  const auto text_if_any = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) json.text(key, value);
  };
  json.number("tick", tick).text("event", word_of(event.kind));
  if (event.attacker) {
    json.text("attacker", attacker.name);
  } else {
    json.raw("attacker", "null");
  }
  const bool is_solid = event.kind == EventKind::solid;
  const bool known = !is_damage_unknown(event);
  if (event.target) {
    json.text("target", target.name);
  } else {
    json.raw("target", "null");
  }
  if (event.kind == EventKind::leave) {
    json.raw("at", "null");
  } else {
    json.vec("at", event.point);
  }
  json.raw("damage", known ? std::to_string(event.damage) : "null");
  json.raw("health", known && event.health != no_health ? std::to_string(event.health) : "null");

  text_if_any("attacker_projectile", attacker.projectile);
  text_if_any("target_projectile", target.projectile);
  if (event.attacker_member != no_member) json.number("attacker_member", event.attacker_member);
  if (event.target_member != no_member) json.number("target_member", event.target_member);
  if (event.attack != nullptr) text_if_any("attack", event.attack->name);
  if (is_contact(event) || is_solid) json.number("attack_zone", event.attack_zone);
  if (is_contact(event)) json.number("target_zone", event.target_zone);
  if (event.time != end_of_tick || is_solid) json.number("time", event.time);
  if (event.knockdown) json.raw("knockdown", "true").vec("launch", event.launch());
  text_if_any("flash", event.flash);
  text_if_any("sound", event.sound);
  if (event.attack != nullptr) {
    if (event.attack->user != 0) json.number("user", event.attack->user);
    text_if_any("user_text", event.attack->user_text);
  }
  if (event.user != 0) json.number("event_user", event.user);
  if (is_contact(event) || is_solid) {
    add_frame(json, "attacker", attacker, event.attacker_animation, event.attacker_frame);
    add_frame(json, "target", target, event.target_animation, event.target_frame);
  }
  if (event.normal != Normal{} || is_solid) json.raw("normal", "[" + direction(event.normal) + "]");
  if (is_solid) json.number("tile", event.tile);
  if (event.tile != 0) json.number("column", event.column).number("row", event.row);
  return json.str();
}

void EventLog::add(int tick, const Event& event, Party attacker, Party target) {
  ++counts_[event.kind];
  if (json_) {
    print(event_json(tick, event, attacker, target) + "\n");
    return;
  }
  const std::string number = std::to_string(tick);
  const std::string padding(tick_digits_ - std::min(tick_digits_, number.size()), ' ');
  print("  tick " + padding + number + "  " + event_sentence(event, attacker, target) + "\n");
}

void EventLog::remark(std::string_view text) const { (json_ ? print_error : print)(text); }

std::string EventLog::summary() const {
  std::vector<std::string> parts;
  for (const auto& [kind, count] : counts_) {
    const KindWords& words = kind_words[static_cast<std::size_t>(kind)];
    parts.push_back(formats::counted(count, words.one, words.many));
  }
  return parts.empty() ? "no events" : joined(parts, ", ");
}

}  // namespace hitspark::cli
