#include "info.hpp"

#include <array>
#include <set>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "frame_data.hpp"
#include "layout.hpp"
#include "loading.hpp"

namespace hitspark::cli {
namespace {

using formats::counted;
using ZoneCounts = std::array<std::int64_t, formats::role_words.size()>;

ZoneCounts count_zones(const ModelDef& def) {
  ZoneCounts counts{};
  for (const Animation& animation : def.animations) {
    for (const Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) ++counts[static_cast<std::size_t>(zone.role)];
    }
  }
  return counts;
}

std::string move_json(const Animation& animation, const FrameData& data) {
  JsonObject json;
  json.text("name", animation.name)
      .number("frames", static_cast<std::int64_t>(animation.frames.size()))
      .number("ticks", data.ticks)
      .raw("loop", animation.loop ? "true" : "false");
  if (data.swings.empty()) return json.str();
  std::vector<std::string> swings;
  for (const Swing& swing : data.swings) {
    swings.push_back(JsonObject()
                         .number("start", swing.start)
                         .number("ticks", swing.ticks)
                         .number("damage", swing.attack->damage)
                         .str());
  }
  return json.number("startup", data.startup())
      .number("active", data.active())
      .number("recovery", data.recovery())
      .number("damage", data.damage())
      .raw("reach", formats::to_text(*data.reach))
      .raw("swings", "[" + joined(swings, ", ") + "]")
      .str();
}

std::string model_json(const formats::Loaded& loaded) {
  const ModelDef& def = loaded.model.def();
  JsonObject json;
  json.text("name", def.name)
      .text("format", formats::id_of(loaded.format))
      .number("tick_rate", def.tick_rate)
      .text("rules", formats::word_of(def.rules))
      .raw("health", def.health > 0 ? std::to_string(def.health) : "null")
      .number("animations", static_cast<std::int64_t>(def.animations.size()))
      .number("frames", loaded.model.frame_count());
  const ZoneCounts counts = count_zones(def);
  for (std::size_t role = 0; role < counts.size(); ++role) {
    json.number(std::string(formats::role_words[role]) + "_zones", counts[role]);
  }
  std::vector<std::string> moves;
  for (const Animation& animation : def.animations) {
    moves.push_back(move_json(animation, frame_data(loaded.model, animation)));
  }
  return json.raw("moves", "[" + joined(moves, ", ") + "]").str() + "\n";
}

std::string duration_text(Duration ticks) { return ticks ? std::to_string(*ticks) : "forever"; }

std::string traits(const Animation& animation, const FrameData& data) {
  std::set<std::string> words;
  for (const Swing& swing : data.swings) {
    const Attack& attack = *swing.attack;
    if (attack.knockdown > 0) words.insert("knockdown");
    if (attack.blast) words.insert("blast");
    if (attack.counter) words.insert("counter");
    if (attack.clash) words.insert("clash");
    if (attack.unblockable) words.insert("unblockable");
    if (attack.repeat > 0) words.insert("repeats");
    if (attack.priority != 0) words.insert("priority " + std::to_string(attack.priority));
  }
  if (animation.loop) words.insert("loops");
  return joined({words.begin(), words.end()}, ", ");
}

std::vector<std::string> move_row(const Animation& animation, const FrameData& data) {
  const std::size_t swings = data.swings.size();
  std::string active = duration_text(data.swings[0].ticks);
  std::string damage = std::to_string(data.swings[0].attack->damage);
  for (std::size_t i = 1; i < swings; ++i) {
    const Swing& before = data.swings[i - 1];
    const Swing& swing = data.swings[i];
    active += "(" + std::to_string(swing.start - before.start - *before.ticks) + ")" +
              duration_text(swing.ticks);
    damage += "+" + std::to_string(swing.attack->damage);
  }
  std::string notes = traits(animation, data);
  // A long flurry would stretch the columns for every other move.
  if (swings > 3) {
    active = duration_text(data.active());
    damage = std::to_string(data.damage());
    notes = counted(swings, "swing") + (notes.empty() ? "" : ", " + notes);
  }
  return {animation.name, std::to_string(data.startup()), active, duration_text(data.recovery()),
          damage,         formats::to_text(*data.reach),  notes};
}

std::string heading(const formats::Loaded& loaded, const std::string& file) {
  const ModelDef& def = loaded.model.def();
  std::string text = (def.name.empty() ? file : def.name) + " (" +
                     std::string(formats::name_of(loaded.format)) + "): ";
  if (def.health > 0) text += std::to_string(def.health) + " health, ";
  text += describe({def.tick_rate, def.rules}) + "\n";

  std::vector<std::string> parts{counted(def.animations.size(), "animation"),
                                 counted(loaded.model.frame_count(), "frame")};
  const ZoneCounts counts = count_zones(def);
  for (std::size_t role = 0; role < counts.size(); ++role) {
    if (counts[role] == 0) continue;
    parts.push_back(counted(counts[role], std::string(formats::role_words[role]) + " zone"));
  }
  return text + joined(parts, ", ") + "\n";
}

std::string model_text(const formats::Loaded& loaded, const std::string& file) {
  std::vector<std::vector<std::string>> rows{
      {"move", "start-up", "active", "recovery", "damage", "reach", ""}};
  std::vector<std::string> others;
  for (const Animation& animation : loaded.model.def().animations) {
    const FrameData data = frame_data(loaded.model, animation);
    if (data.swings.empty()) {
      others.push_back(animation.name);
    } else {
      rows.push_back(move_row(animation, data));
    }
  }
  std::string text = heading(loaded, file);
  if (rows.size() > 1) text += "\n" + table(rows);
  if (!others.empty()) text += "\nWith no attack:\n" + wrapped(others);
  return text;
}

}  // namespace

Exit info(const InfoOptions& options, const CommonOptions& common) {
  const std::filesystem::path path = to_path(options.file);
  const Result<formats::Loaded> loaded = formats::load_file(path, common.load);
  if (!loaded) return fail(loaded.error());
  const std::string file = formats::display_name(path);
  report_loading(*loaded, file, common.json);
  print(common.json ? model_json(*loaded) : model_text(*loaded, file));
  return Exit::done;
}

}  // namespace hitspark::cli
