#include "scene/scene.hpp"

#include <algorithm>
#include <array>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "scene/changes.hpp"
#include "scene/level_key.hpp"
#include "scene/tile_changes.hpp"

namespace hitspark::scene {
namespace {

namespace fs = std::filesystem;
using formats::in_quotes;
using formats::Json;

std::vector<std::string_view> with_change_keys(std::vector<std::string_view> keys) {
  for (const ChangeKey& key : change_keys()) keys.push_back(key.name);
  return keys;
}

bool is_for_the_world_alone(const Json& line) {
  return line.items.size() > 1 &&
         std::all_of(line.items.begin(), line.items.end(), [](const Json& member) {
           return member.key == "tick" || member.key == "replace" || member.key == "set_tile" ||
                  member.key == "carve";
         });
}

template <typename Item>
void sort_by_tick(std::vector<Item>& items) {
  std::stable_sort(items.begin(), items.end(),
                   [](const Item& a, const Item& b) { return a.tick < b.tick; });
}

class SceneReader {
 public:
  explicit SceneReader(const fs::path& path)
      : path_(path), scene_{.file = formats::display_name(path)}, in_(path) {}

  Result<Scene> read(const Json& root, const LoadOptions& options, formats::Purpose purpose) {
    read_header(root, options, purpose);
    if (!in_.ok()) return in_.error();
    if (const Status status = read_models(*root.find("models")); !status) return status.error();
    if (const Json* value = root.find("level")) {
      Result<formats::LoadedLevel> level = read_level_key(*value, path_, options);
      if (!level) return level.error();
      scene_.level = *std::move(level);
    }

    // Replacements come first, since they decide which animations an entity has on each tick.
    const std::span<const Json> script = list(root, "script");
    for (const Json& line : script) read_replacements(line);
    sort_by_tick(scene_.replacements);

    const std::span<const Json> entities = in_.elements(*root.find("entities"));
    for (const Json& entity : entities) read_entity(entity);
    // Only now are all the names known that `owner` may use.
    for (std::size_t i = 0; i < entities.size() && in_.ok(); ++i) {
      read_changes(entities[i], i, std::nullopt);
    }
    for (const Json& line : script) read_script_line(line);
    for (const Json& edit : list(root, "edits"))
      scene_.edits.push_back(read_edit(in_, edit, scene_));
    if (!in_.ok()) return in_.error();
    sort_by_tick(scene_.changes);
    sort_by_tick(scene_.tile_changes);
    return std::move(scene_);
  }

 private:
  std::span<const Json> list(const Json& root, std::string_view key) {
    const Json* value = root.find(key);
    return value != nullptr ? in_.elements(*value) : std::span<const Json>();
  }

  void read_header(const Json& root, LoadOptions options, formats::Purpose purpose) {
    // A newer file's unknown keys are not its fault, so the version comes first.
    if (const Json* version = root.find("hitspark")) in_.version(*version);
    if (root.find("animations") != nullptr) in_.fail(root, "this is a model, not a scene");
    if (!in_.object(root, "a scene",
                    {"hitspark", "rules", "tick_rate", "ticks", "teams", "walls", "level", "models",
                     "entities", "script", "edits", "$schema"})) {
      return;
    }
    for (const char* key : {"hitspark", "models", "entities"}) in_.required(root, "a scene", key);

    if (const Json* value = root.find("$schema")) in_.string(*value);
    if (const Json* value = root.find("rules")) {
      const auto rules = static_cast<Rules>(in_.choice(*value, formats::rules_words));
      options.rules = options.rules.value_or(rules);
    }
    if (const Json* value = root.find("tick_rate")) {
      options.tick_rate = options.tick_rate.value_or(in_.whole(*value, 1, max_tick_rate));
    }
    scene_.cast = Cast(std::move(options), purpose);
    scene_.cast.keep_model_rates();
    if (const Json* value = root.find("ticks")) scene_.ticks = in_.tick(*value);
    if (const Json* value = root.find("teams")) read_teams(*value);
    if (const Json* value = root.find("walls")) read_walls(*value);
  }

  void read_teams(const Json& table) {
    for (const Json& row : in_.members(table)) {
      const int team = formats::leading_integer(row.key);
      if (team_bit(team) == 0 || row.key != std::to_string(team)) {
        in_.fail(row, "the keys of \"teams\" are numbers from 0 to " +
                          std::to_string(team_count - 1) + ", not " + in_quotes(row.key));
      }
      scene_.teams.push_back({team, in_.teams(row)});
    }
  }

  void read_walls(const Json& value) {
    std::array<Fixed, 2> x{};
    in_.numbers(value, x, 2, max_position, "[left, right]");
    if (x[0] > x[1]) in_.fail(value, "the left wall is to the right of the right wall");
    scene_.walls = Walls{x[0], x[1]};
  }

  Status read_models(const Json& models) {
    for (const Json& model : in_.members(models)) {
      models_.emplace(model.key, models_.size());
      if (Status status = read_model(model); !status) return status;
    }
    return scene_.cast.settle();
  }

  Status read_model(const Json& model) {
    const auto error = [&](ErrorCode code, const std::string& cause) {
      return Error{code, "model " + in_quotes(model.key) + cause, scene_.file, model.line};
    };
    if (model.is_object()) return scene_.cast.add_inline(model, path_);
    if (!model.is_string()) return error(ErrorCode::bad_file, " must be a path or an object");
    std::string written = model.text;
    std::replace(written.begin(), written.end(), '\\', '/');  // It may come from Windows.
    Status status =
        scene_.cast.add_file(model.key, path_.parent_path() / formats::path_from_utf8(written));
    if (status || status.error().line > 0) return status;
    return error(status.error().code, ": " + status.error().text());
  }

  void read_replacements(const Json& line) {
    const Json* pairs = line.find("replace");
    const Json* when = line.find("tick");
    if (pairs == nullptr || when == nullptr) return;
    for (const Json& pair : in_.members(*pairs)) {
      const Json name{.kind = Json::Kind::string, .line = pair.key_line, .text = pair.key};
      scene_.replacements.push_back({in_.tick(*when), pair.line, in_.named(name, models_, "model"),
                                     in_.named(pair, models_, "model")});
    }
  }

  // The projectiles in flight, and the move under way, would belong to the old model.
  void check_motion(const Json& value, const Entity& entity) {
    if (entity.def.crowd) in_.fail(value, "a crowd cannot play motion");
    for (const Replacement& replacement : scene_.replacements) {
      if (replacement.model != entity.model) continue;
      in_.fail(value, "it cannot play motion, as its model is replaced on line " +
                          std::to_string(replacement.line));
    }
  }

  void read_entity(const Json& json) {
    if (!in_.object(json, "an entity", entity_keys_)) return;
    const std::size_t index = scene_.entities.size();
    Entity entity{.name = "#" + std::to_string(index), .line = json.line};
    const Json* name = json.find("name");
    if (name != nullptr) entity.name = in_.string(*name);
    if (const auto [first, fresh] = in_.entities.emplace(entity.name, index); !fresh) {
      in_.fail(name != nullptr ? *name : json,
               "two entities are named " + in_quotes(entity.name) + "; the first is on line " +
                   std::to_string(scene_.entities[first->second].line));
    }
    if (const Json* model = in_.required(json, "an entity", "model")) {
      entity.model = in_.named(*model, models_, "model");
    }
    if (!in_.ok()) return;
    if (const Json* value = json.find("spawn")) entity.spawn_tick = in_.tick(*value);
    read_definition(json, entity);
    if (const Json* crowd = json.find("crowd")) {
      entity.def.crowd = true;
      for (const Json& row : in_.elements(*crowd)) read_members(row, entity.members);
    }
    if (const Json* value = json.find("motion")) {
      entity.motion = in_.boolean(*value);
      if (entity.motion) check_motion(*value, entity);
    }
    scene_.entities.push_back(std::move(entity));
  }

  void read_definition(const Json& json, Entity& entity) {
    EntityDef& def = entity.def;
    def.model = model_id(entity.model);
    if (const Json* value = json.find("team")) def.team = in_.team(*value);
    if (const Json* value = json.find("key")) def.key = in_.key(*value);
    if (const Json* value = json.find("at")) def.position = in_.vec(*value);
    if (const Json* value = json.find("facing")) def.facing = in_.facing(*value);
    if (const Json* value = json.find("health")) def.health = in_.health(*value);
    if (const Json* value = json.find("animation")) {
      entity.animation = in_.animation(*value, scene_.model_at(entity.model, entity.spawn_tick));
    }
  }

  void read_members(const Json& row, std::vector<Member>& members) {
    if (!in_.object(row, "a crowd's member", {"at", "velocity", "count", "spacing", "spread"})) {
      return;
    }
    const auto vec = [&](std::string_view key) {
      const Json* value = row.find(key);
      return value != nullptr ? in_.vec(*value) : Vec{};
    };
    const Json* given = row.find("count");
    const int count = given != nullptr ? in_.whole(*given, 0, max_scene_members) : 1;
    member_count_ += count;
    if (member_count_ > max_scene_members) {
      in_.fail(
          row,
          "the crowds have more members than the limit of " + std::to_string(max_scene_members),
          ErrorCode::out_of_range);
    }
    Member member{vec("at"), vec("velocity")};
    const Member step{vec("spacing"), vec("spread")};
    for (int i = 0; i < count && in_.ok(); ++i) {
      members.push_back(member);
      member = {member.offset + step.offset, member.velocity + step.velocity};
    }
  }

  void read_script_line(const Json& line) {
    if (!in_.object(line, "a script line", script_keys_)) return;
    const Json* when = in_.required(line, "a script line", "tick");
    if (!in_.ok()) return;
    const int at = in_.tick(*when);
    read_tile_changes(in_, line, at, scene_);
    if (is_for_the_world_alone(line)) return;
    const Json* who = in_.required(line, "a script line", "entity");
    if (!in_.ok()) return;
    const std::size_t index = in_.named(*who, in_.entities, "entity");
    if (!in_.ok()) return;
    const Entity& entity = scene_.entities[index];
    if (at < entity.spawn_tick) {
      in_.fail(*when, in_quotes(entity.name) + " does not spawn until tick " +
                          std::to_string(entity.spawn_tick));
    }
    read_changes(line, index, at);
  }

  void read_changes(const Json& json, std::size_t index, std::optional<int> script_tick) {
    const Entity& entity = scene_.entities[index];
    const int tick = script_tick.value_or(entity.spawn_tick);
    const Model& model = scene_.model_at(entity.model, tick);
    for (const ChangeKey& key : change_keys()) {
      const Json* value = json.find(key.name);
      if (value == nullptr || (key.in_definition && !script_tick)) continue;
      scene_.changes.push_back({tick, value->line, index, key.read(in_, *value, model)});
    }
  }

  const fs::path& path_;
  Scene scene_;
  Values in_;
  Values::Names models_;
  int member_count_ = 0;
  std::vector<std::string_view> entity_keys_ =
      with_change_keys({"name", "model", "spawn", "crowd", "motion"});
  std::vector<std::string_view> script_keys_ =
      with_change_keys({"tick", "entity", "replace", "set_tile", "carve"});
};

}  // namespace

std::size_t Scene::member_at(std::size_t model, int tick) const {
  std::size_t member = model;
  for (const Replacement& replacement : replacements) {
    if (replacement.model == model && replacement.tick <= tick) member = replacement.by;
  }
  return member;
}

Result<Scene> load_scene(const fs::path& path, const LoadOptions& options,
                         formats::Purpose purpose) {
  const Result<std::string> bytes = formats::read_file(path);
  if (!bytes) return bytes.error();
  return read_scene(formats::as_bytes(*bytes), path, options, purpose);
}

Result<Scene> read_scene(formats::ByteView bytes, const fs::path& path, const LoadOptions& options,
                         formats::Purpose purpose) {
  const std::string name = formats::display_name(path);
  const Result<std::string> text = formats::decode_text(bytes, name);
  if (!text) return text.error();
  const Result<Json> root = formats::parse_json(*text, name);
  if (!root) return root.error();
  return SceneReader(path).read(*root, options, purpose);
}

}  // namespace hitspark::scene
