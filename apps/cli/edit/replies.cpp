#include "edit/replies.hpp"

#include "formats/common/numbers.hpp"
#include "formats/common/topics.hpp"
#include "formats/common/words.hpp"
#include "formats/edit/new_model.hpp"
#include "formats/image/decode.hpp"
#include "move_text.hpp"
#include "view/drawings.hpp"

namespace hitspark::cli::editor {
namespace {

using formats::json_bool;
using formats::json_string;
using formats::JsonList;
using formats::JsonObject;

template <typename Items, typename Write>
std::string list_json(const Items& items, const Write& write) {
  JsonList list;
  for (const auto& item : items) list.add(write(item));
  return list.str();
}

std::string numbers_json(const std::vector<Fixed>& numbers) {
  return list_json(numbers, [](Fixed number) { return formats::to_text(number); });
}

std::string roles_json(const std::vector<Role>& roles) {
  return list_json(roles, [](Role role) { return json_string(formats::word_of(role)); });
}

std::string file_name(const std::filesystem::path& path) {
  return formats::display_name(path.filename());
}

std::string zone_json(const formats::edit::WrittenZone& zone) {
  return JsonObject()
      .text("role", formats::word_of(zone.role))
      .text("shape", zone.shape)
      .raw("numbers", numbers_json(zone.numbers))
      .raw("depth", numbers_json(zone.depth))
      .text("attack", zone.attack)
      .raw("rows", list_json(zone.rows, json_string))
      .text("otherKeys", zone.other_keys)
      .number("was", zone.was)
      .str();
}

std::string frame_json(const formats::edit::WrittenFrame& frame) {
  return JsonObject()
      .number("line", frame.line)
      .number("time", frame.time)
      .raw("origin", numbers_json({frame.origin.x, frame.origin.y}))
      .raw("zones", list_json(frame.zones, zone_json))
      .str();
}

std::string attack_json(const formats::edit::WrittenAttack& attack) {
  JsonObject settings;
  for (const auto& [key, value] : attack.settings) settings.text(key, value);
  return JsonObject().text("name", attack.name).raw("settings", settings.str()).str();
}

std::string abilities_json(const formats::edit::Abilities& can) {
  return JsonObject()
      .raw("roles", roles_json(can.roles))
      .raw("singleRoles", roles_json(can.single_roles))
      .raw("shapes", list_json(can.shapes, json_string))
      .raw("depth", json_bool(can.depth))
      .raw("fractions", json_bool(can.fractions))
      .raw("namedAttacks", json_bool(can.named_attacks))
      .str();
}

std::string consequences_json(const Model& model, const std::string& name,
                              const std::optional<Model>& opponent) {
  const Result<int> index = model.find_animation(name);
  if (!index) return "null";
  const analysis::FrameData move = *analysis::frame_data(model, *index);
  return figures_json(model, move, opponent.value_or(model))
      .text("notes", move_notes(model.def().animations[*index], move))
      .str();
}

std::string shown_move_json(const OpenModel& open_model, int index,
                            const std::optional<Model>& opponent) {
  const Revision& now = *open_model.now();
  const formats::edit::WrittenAnimation written = now.animation(index);
  const std::string& name = now.loaded().model.def().animations[index].name;
  return JsonObject()
      .text("name", name)
      .text("file", file_name(now.path(written.file)))
      .text("locked", written.locked)
      .raw("frames", list_json(written.frames, frame_json))
      .raw("attacks", list_json(written.attacks, attack_json))
      .raw("now", consequences_json(now.loaded().model, name, opponent))
      .raw("before", consequences_json(open_model.saved()->loaded().model, name, opponent))
      .str();
}

// An edit moves the lines after it, so findings are told apart by their words alone.
std::string findings_json(const OpenModel& open_model) {
  const auto words_of = [](const formats::Finding& finding) {
    std::string words = finding.note.message;
    std::erase_if(words, formats::is_digit);
    return words;
  };
  const bool own_sheet =
      open_model.now()->files().contains(formats::edit::sheet_beside(open_model.path()));
  JsonList list;
  const auto add = [&](const Revision& one, const Revision& other, const char* if_alone) {
    std::multiset<std::string> others;
    for (const formats::Finding& finding : other.loaded().findings)
      others.insert(words_of(finding));
    for (const formats::Finding& finding : one.loaded().findings) {
      const auto twin = others.find(words_of(finding));
      const bool alone = twin == others.end();
      if (!alone) others.erase(twin);
      if ((own_sheet && finding.topic == formats::missing_sprite.id) ||
          (!alone && &one != &*open_model.now())) {
        continue;
      }
      const Note note = formats::note_of(finding);
      const std::string line = note.line > 0 ? ":" + std::to_string(note.line) : "";
      list.add(JsonObject()
                   .text("change", alone ? if_alone : "")
                   .text("place", file_name(formats::path_from_utf8(note.file)) + line)
                   .text("message", note.message)
                   .str());
    }
  };
  add(*open_model.now(), *open_model.saved(), "new");
  add(*open_model.saved(), *open_model.now(), "gone");
  return list.str();
}

std::string listed_json(const Animation& animation) {
  const auto strikes = [](const Frame& frame) {
    return std::any_of(frame.zones.begin(), frame.zones.end(),
                       [](const Zone& zone) { return zone.role == Role::attack; });
  };
  return JsonObject()
      .text("name", animation.name)
      .raw("attacks",
           json_bool(std::any_of(animation.frames.begin(), animation.frames.end(), strikes)))
      .str();
}

}  // namespace

JsonObject figures_json(const Model& model, const analysis::FrameData& move, const Model& target) {
  const analysis::Advantage advantage = analysis::advantage(model, move, target);
  return JsonObject()
      .number("startup", move.startup)
      .number("active", move.active)
      .number("recovery", move.recovery)
      .number("damage", move.damage)
      .raw("reach", move.reach ? formats::to_text(*move.reach) : "null")
      .raw("range", move.range ? formats::to_text(*move.range) : "null")
      .number("onHit", advantage.on_hit)
      .number("onBlock", advantage.on_block);
}

std::string state_json(const OpenModel& open_model, const std::string& animation,
                       const std::optional<Model>& opponent) {
  const auto name_json = [](const auto& path) { return json_string(file_name(path)); };
  JsonObject json;
  json.number("version", open_model.version())
      .number("loads", open_model.loads())
      .text("title", file_name(open_model.path()))
      .raw("unsaved", json_bool(!open_model.unsaved().edited.empty()))
      .raw("canUndo", json_bool(open_model.can_undo()))
      .raw("canRedo", json_bool(open_model.can_redo()))
      .raw("conflicts", list_json(open_model.conflicts(), name_json))
      .text("problem", open_model.problem());
  if (!open_model.now()) return json.raw("model", "null").str();

  const formats::Loaded& loaded = open_model.now()->loaded();
  const ModelDef& def = loaded.model.def();
  const Result<int> index = loaded.model.find_animation(animation);
  JsonObject model;
  model.text("format", id_of(loaded.format))
      .text("about", std::string(name_of(loaded.format)) + " model" +
                         (def.rules == Rules::standard
                              ? ""
                              : ", " + std::string(formats::word_of(def.rules)) + " rules"))
      .number("tickRate", def.tick_rate)
      .raw("scale",
           list_json(std::array{loaded.box_scale.xx, loaded.box_scale.yy}, formats::json_number))
      .raw("can", abilities_json(open_model.now()->abilities()))
      .raw("animations", list_json(def.animations, listed_json))
      .raw("findings", findings_json(open_model))
      .raw("move", def.animations.empty()
                       ? "null"
                       : shown_move_json(open_model, index ? *index : 0, opponent));
  return json.raw("model", model.str()).str();
}

Result<std::string> sprites_json(OpenModel& open_model, const std::string& animation) {
  const Result<Revision> revision = open_model.pictured();
  if (!revision) return revision.error();
  const Result<int> index = revision->loaded().model.find_animation(animation);
  if (!index) return index.error();

  // A new model's sheet may not be on disk yet.
  const std::filesystem::path sheet_path = formats::edit::sheet_beside(open_model.path());
  std::shared_ptr<const formats::image::Picture> sheet;
  if (const auto held = revision->files().find(sheet_path); held != revision->files().end()) {
    Result<formats::image::Picture> picture =
        formats::image::decode(formats::as_bytes(*held->second));
    if (picture) sheet = std::make_shared<const formats::image::Picture>(*std::move(picture));
  }
  viewer::Gallery gallery;
  JsonList sprites;
  for (const formats::edit::WrittenFrame& frame : revision->animation(*index).frames) {
    std::optional<formats::Sprite> sprite;
    if (!frame.shown_as.empty())
      sprite = revision->loaded().sources[*index].frames[frame.shown_as[0]].sprite;
    if (sprite && sheet && sprite->written == file_name(sheet_path)) sprite->pixels = sheet;
    sprites.add(sprite ? gallery.place(*sprite, Facing::right) : "null");
  }
  return JsonObject().raw("sprites", sprites.str()).raw("images", gallery.images().str()).str();
}

std::string region_json(const Model& model, const std::string& animation, const Model& target) {
  constexpr int points = 40'000;
  const Result<int> index = model.find_animation(animation);
  if (!index) return "null";
  const Result<analysis::ReachMap> map = analysis::reach_map(model, *index, target, {}, points);
  if (!map) return "null";
  const auto areas = [&](analysis::ReachMap::Area analysis::ReachMap::Frame::*view) {
    return list_json(map->frames, [&](const analysis::ReachMap::Frame& frame) {
      const analysis::ReachMap::Area& area = frame.*view;
      return viewer::rectangles_of({{area.left, area.top, area.width, area.height}, area.struck})
          .str();
    });
  };
  return JsonObject()
      .number("cell", map->cell)
      .raw("side", areas(&analysis::ReachMap::Frame::side))
      .raw("top", areas(&analysis::ReachMap::Frame::top))
      .str();
}

}  // namespace hitspark::cli::editor
