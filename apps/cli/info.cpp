#include "info.hpp"

#include <algorithm>
#include <array>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "layout.hpp"
#include "loading.hpp"
#include "move_text.hpp"

namespace hitspark::cli {
namespace {

using analysis::FrameData;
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
  if (loaded.format == formats::Format::mugen) json.number("sprites", loaded.sprite_count);
  const ZoneCounts counts = count_zones(def);
  for (std::size_t role = 0; role < counts.size(); ++role) {
    json.number(std::string(formats::role_words[role]) + "_zones", counts[role]);
  }
  std::vector<std::string> moves;
  for (int i = 0; i < std::ssize(def.animations); ++i) {
    const FrameData move = *analysis::frame_data(loaded.model, i);
    moves.push_back(
        move_json(def.animations[i], move, analysis::advantage(loaded.model, move, loaded.model)));
  }
  return json.raw("moves", "[" + joined(moves, ", ") + "]").str() + "\n";
}

std::vector<std::string> move_row(const Animation& animation, const FrameData& move) {
  std::string notes = move_notes(animation, move);
  if (move.swings.empty()) return {animation.name, "-", "-", "-", "-", "-", "-", notes};
  std::string active;
  std::string damage;
  for (std::size_t i = 0; i < move.swings.size(); ++i) {
    const FrameData::Swing& swing = move.swings[i];
    if (i > 0) {
      const FrameData::Swing& before = move.swings[i - 1];
      const bool timed = swing.start && before.end;
      active += "(" + (timed ? std::to_string(*swing.start - *before.end) : "?") + ")";
    }
    active += swing.start ? ticks_text(swing.ticks, move) : "?";
    damage += (i > 0 ? "+" : "") + number_text(swing.damage);
  }
  // A long flurry would stretch the columns for every other move.
  if (move.swings.size() > 3) {
    active = ticks_text(move.active, move);
    damage = number_text(move.damage);
    notes = counted(move.swings.size(), "swing") + (notes.empty() ? "" : ", " + notes);
  }
  return {animation.name,
          number_text(move.startup),
          active,
          ticks_text(move.recovery, move),
          damage,
          pixels_text(move.reach),
          pixels_text(move.range),
          notes};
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
      {"move", "start-up", "active", "recovery", "damage", "reach", "range", ""}};
  std::vector<std::string> others;
  const std::vector<Animation>& animations = loaded.model.def().animations;
  bool travels = false;
  for (int i = 0; i < std::ssize(animations); ++i) {
    const FrameData move = *analysis::frame_data(loaded.model, i);
    travels |= move.range != move.reach;
    if (move.attacks()) {
      rows.push_back(move_row(animations[i], move));
    } else {
      const std::string remarks = joined(move.remarks, "; ");
      others.push_back(animations[i].name + (remarks.empty() ? "" : " (" + remarks + ")"));
    }
  }
  for (std::vector<std::string>& row : rows) {
    if (!travels) row.erase(row.end() - 2);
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
