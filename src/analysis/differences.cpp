// Models are compared as the native format writes them, so no field can be forgotten here.
#include <algorithm>
#include <map>

#include "analysis/moves.hpp"
#include "formats/common/json.hpp"
#include "formats/common/json_writer.hpp"
#include "formats/common/numbers.hpp"

namespace hitspark::analysis {
namespace {

using formats::Json;

/// Names, each with a value as JSON, in the order that they are shown.
using Facts = std::vector<std::pair<std::string, std::string>>;

std::string json_of(const Json& value) {
  if (value.is_string()) return formats::json_string(value.text);
  if (value.is_number()) return value.text;
  if (value.kind == Json::Kind::boolean) return formats::json_bool(value.truth);
  std::string text;
  for (const Json& item : value.items) {
    text.append(text.empty() ? "" : ", ");
    text.append(value.is_object() ? formats::json_string(item.key) + ": " : "")
        .append(json_of(item));
  }
  return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

std::string json_of(Ticks number) { return number ? std::to_string(*number) : "null"; }
std::string json_of(std::optional<Fixed> pixels) {
  return pixels ? formats::to_text(*pixels) : "null";
}

/// The native format leaves out what is 0, false or empty.
std::string left_out(const std::string& other) {
  if (other == "true" || other == "false") return "false";
  return other[0] == '"'                                           ? R"("")"
         : other[0] == '-' || (other[0] >= '0' && other[0] <= '9') ? "0"
                                                                   : "null";
}

void add_members(Facts& facts, const std::string& prefix, const Json& object,
                 std::initializer_list<std::string_view> but = {}) {
  for (const Json& member : object.items) {
    if (std::find(but.begin(), but.end(), member.key) != but.end()) continue;
    if (member.key == "properties") {
      add_members(facts, prefix, member);
    } else {
      facts.emplace_back(prefix + member.key, json_of(member));
    }
  }
}

/// One side of the comparison.
struct Version {
  const Model& model;
  Json written;
  std::map<std::string_view, const Json*> attacks{};

  [[nodiscard]] Facts own_facts() const {
    Facts facts;
    add_members(facts, "", written, {"attacks", "animations", "projectiles"});
    return facts;
  }

  [[nodiscard]] Facts frame_data_facts(int animation) const {
    const FrameData move = *frame_data(model, animation);
    const Advantage lead = advantage(model, move, model);
    formats::JsonList shots;
    for (const FrameData::Shot& shot : move.shots) {
      shots.add(formats::JsonObject()
                    .text("name", shot.projectile->name)
                    .number("start", shot.start)
                    .number("damage", shot.damage)
                    .str());
    }
    return {{"ticks", json_of(move.ticks)},
            {"startup", json_of(move.startup)},
            {"active", json_of(move.active)},
            {"recovery", json_of(move.recovery)},
            {"damage", json_of(move.damage)},
            {"reach", json_of(move.reach)},
            {"range", json_of(move.range)},
            {"on_hit", json_of(lead.on_hit)},
            {"on_block", json_of(lead.on_block)},
            {"swings", std::to_string(move.swings.size())},
            {"projectiles", shots.str()},
            {"frames", std::to_string(model.def().animations[animation].frames.size())}};
  }

  /// Attacks are told apart by their order in the move, since a reader may number their names.
  [[nodiscard]] Facts move_facts(int animation, bool with_frames) const {
    Facts facts = frame_data_facts(animation);
    const Json& entry = written.find("animations")->items[animation];
    add_members(facts, "", entry, {"frames"});
    std::vector<std::string> used;
    const auto number_of = [&](const std::string& name) {
      const std::size_t index = std::find(used.begin(), used.end(), name) - used.begin();
      if (index == used.size()) used.push_back(name);
      return std::to_string(index + 1);
    };
    Facts frames;
    int index = 0;
    for (const Json& frame : entry.find("frames")->items) {
      const std::string prefix = "frame " + std::to_string(index++) + " ";
      add_members(frames, prefix, frame, {"zones"});
      std::map<std::string, Json> by_role;
      for (Json zone : frame.find("zones")->items) {
        const std::string role = zone.find("role")->text;
        const Json* name = zone.find("attack");
        const std::string number =
            role == "attack" ? number_of(name != nullptr ? name->text : "") : "1";
        std::erase_if(zone.items,
                      [](const Json& key) { return key.key == "role" || key.key == "attack"; });
        if (number != "1")
          zone.items.push_back({.kind = Json::Kind::number, .key = "attack", .text = number});
        by_role[role].items.push_back(std::move(zone));
      }
      for (const auto& [role, zones] : by_role)
        frames.emplace_back(prefix + role + " zones", json_of(zones));
    }
    for (const std::string& name : model.def().animations[animation].unknown.attacks)
      number_of(name);
    for (const std::string& name : used) {
      const auto attack = attacks.find(name);
      if (attack != attacks.end())
        add_members(facts, "attack " + number_of(name) + " ", *attack->second);
    }
    if (with_frames) facts.insert(facts.end(), frames.begin(), frames.end());
    return facts;
  }
};

Result<Version> version_of(const Model& model) {
  Result<Json> written = formats::parse_json(write_model(model), "");
  if (!written) return Error{written.error().code, "the model is too large to compare"};
  Version version{model, *std::move(written)};
  for (const Json& attack : version.written.find("attacks")->items)
    version.attacks[attack.key] = &attack;
  return version;
}

class Comparer {
 public:
  std::vector<Difference> found;

  /// `prefix` goes before the name of each move.
  Status compare(const Model& before, const Model& after,
                 const std::optional<std::string>& prefix) {
    if (before.def() == after.def()) return {};
    const Result<Version> old = version_of(before);
    const Result<Version> now = version_of(after);
    if (!old || !now) return (old ? now : old).error();
    compare(old->own_facts(), now->own_facts(), prefix);
    compare_moves(*old, *now, prefix ? *prefix + " " : "");
    for (const ModelDef& was : before.def().projectiles) {
      for (const ModelDef& is : after.def().projectiles) {
        if (was.name != is.name) continue;
        Status status = compare(*Model::create(was), *Model::create(is), "projectile " + is.name);
        if (!status) return status;
      }
    }
    return {};
  }

 private:
  void compare_moves(const Version& old, const Version& now, const std::string& prefix) {
    const std::vector<Animation>& before = old.model.def().animations;
    const std::vector<Animation>& after = now.model.def().animations;
    std::vector<bool> kept(before.size());
    for (int i = 0; i < std::ssize(after); ++i) {
      const std::string name = prefix + after[i].name;
      const Result<int> was = old.model.find_animation(after[i].name);
      const Result<int> back = was ? now.model.find_animation(before[*was].name) : was;
      if (!back || *back != i) {
        found.push_back({Difference::Kind::added, name});
        continue;
      }
      kept[*was] = true;
      // One frame more or fewer would make every later one differ.
      const bool aligned = before[*was].frames.size() == after[i].frames.size();
      compare(old.move_facts(*was, aligned), now.move_facts(i, aligned), name);
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!kept[i]) found.push_back({Difference::Kind::removed, prefix + before[i].name});
    }
  }

  void compare(const Facts& before, const Facts& after, const std::optional<std::string>& move) {
    std::map<std::string, std::string> unmatched(before.begin(), before.end());
    const auto add = [&](const std::string& what, const std::string& was, const std::string& is) {
      if (was != is) found.push_back({Difference::Kind::changed, move, what, was, is});
    };
    for (const auto& [what, value] : after) {
      const auto was = unmatched.extract(what);
      add(what, was ? was.mapped() : left_out(value), value);
    }
    for (const auto& [what, value] : before) {
      if (unmatched.contains(what)) add(what, value, left_out(value));
    }
  }
};

}  // namespace

Result<std::vector<Difference>> differences(const Model& before, const Model& after) {
  Comparer comparer;
  if (const Status status = comparer.compare(before, after, std::nullopt); !status)
    return status.error();
  return std::move(comparer.found);
}

}  // namespace hitspark::analysis
