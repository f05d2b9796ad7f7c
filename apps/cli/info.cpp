#include "info.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "formats/roster.hpp"
#include "layout.hpp"
#include "level_commands.hpp"
#include "loading.hpp"
#include "move_table.hpp"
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

/// `file` is empty for a model that is shown alone.
std::string model_json(const formats::Loaded& loaded, const std::string& file,
                       const Model& target) {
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
  if (!file.empty()) json.text("file", file);
  const ZoneCounts counts = count_zones(def);
  for (std::size_t role = 0; role < counts.size(); ++role) {
    json.number(std::string(formats::role_words[role]) + "_zones", counts[role]);
  }
  std::vector<std::string> moves;
  for (int i = 0; i < std::ssize(def.animations); ++i) {
    const FrameData move = *analysis::frame_data(loaded.model, i);
    moves.push_back(
        move_json(def.animations[i], move, analysis::advantage(loaded.model, move, target)));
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
          range_text(move.range),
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

/// A model of the game by that name, or else a file.
Result<formats::Loaded> load_target(const formats::Roster* roster, const InfoOptions& options,
                                    const LoadOptions& load) {
  const formats::Roster::Member* member =
      roster != nullptr ? roster->find(options.against) : nullptr;
  return member != nullptr ? roster->load(*member, load)
                           : formats::load_file(to_path(options.against), load);
}

void print_table(MoveTable& moves, const InfoOptions& options) {
  if (options.sort) moves.sort(*options.sort, options.reverse);
  print(options.csv ? moves.csv() : moves.text());
}

Exit show_model(const InfoOptions& options, const CommonOptions& common, const Model* target) {
  const std::filesystem::path path = to_path(options.file);
  const Result<formats::Loaded> loaded = formats::load_file(path, common.load);
  if (!loaded) return fail(loaded.error());
  const std::string file = formats::display_name(path);
  report_loading(*loaded, file, common.json || options.csv);
  const Model& other = target != nullptr ? *target : loaded->model;
  if (common.json) {
    print(model_json(*loaded, "", other));
  } else if (options.csv || options.sort || target != nullptr) {
    MoveTable moves;
    moves.add(loaded->model, file, other);
    print_table(moves, options);
  } else {
    print(model_text(*loaded, file));
  }
  return Exit::done;
}

Exit show_game(const formats::Roster& roster, const InfoOptions& options,
               const CommonOptions& common, const Model* target) {
  print_notes(roster.missing());
  Exit status = Exit::done;
  MoveTable moves;
  std::size_t models = 0;
  std::size_t noted = 0;
  std::set<std::string> readings;
  for (const formats::Roster::Member& member : roster.members()) {
    const Result<formats::Loaded> loaded = roster.load(member, common.load);
    if (!loaded) {
      status = fail(loaded.error());
      continue;
    }
    const Model& model = loaded->model;
    ++models;
    noted += loaded->findings.empty() ? 0 : 1;
    readings.insert(describe({model.def().tick_rate, model.def().rules}));
    const Model& other = target != nullptr ? *target : model;
    common.json ? print(model_json(*loaded, member.file, other))
                : moves.add(model, member.file, other);
  }
  if (!common.json) print_table(moves, options);
  if (!common.json && !options.csv) {
    print("\n" + counted(moves.size(), "move") + " of " + counted(models, "model") +
          ", with advantage over " + (target != nullptr ? options.against : "itself for each") +
          "; " + joined({readings.begin(), readings.end()}, "; or ") + ".\n");
  }
  if (noted > 0) {
    print_error(options.file + ": note: there are findings in " + counted(noted, "model") +
                "; `hitspark check` lists them\n");
  }
  return status;
}

}  // namespace

Exit info(const InfoOptions& options, const CommonOptions& common) {
  if (common.json && (options.csv || options.sort))
    return fail_usage("--csv and --sort are for the table, and not for --json");
  if (options.reverse && !options.sort) return fail_usage("--reverse needs --sort");
  if (names_level(options.file)) return level_info(options, common);
  std::optional<formats::Roster> roster;
  if (formats::Roster::is_at(to_path(options.file))) {
    Result<formats::Roster> opened = formats::Roster::open(to_path(options.file));
    if (!opened) return fail(opened.error());
    roster = *std::move(opened);
  }
  std::optional<Model> target;
  if (!options.against.empty()) {
    const Result<formats::Loaded> loaded =
        load_target(roster ? &*roster : nullptr, options, common.load);
    if (!loaded) return fail(loaded.error());
    target = loaded->model;
  }
  const Model* other = target ? &*target : nullptr;
  return roster ? show_game(*roster, options, common, other) : show_model(options, common, other);
}

}  // namespace hitspark::cli
