#include "move_text.hpp"

#include <set>

#include "formats/common/json.hpp"
#include "formats/common/numbers.hpp"
#include "layout.hpp"

namespace hitspark::cli {
namespace {

using analysis::FrameData;

/// A move that fires more is summed up.
constexpr std::size_t most_shots_listed = 3;

std::string pixels_json(std::optional<Fixed> pixels) {
  return pixels ? formats::to_text(*pixels) : "null";
}

std::string list_json(const std::vector<std::string>& items) {
  return "[" + joined(items, ", ") + "]";
}

void add_swings(JsonObject& json, const FrameData& move, analysis::Advantage advantage) {
  std::vector<std::string> swings;
  for (const FrameData::Swing& swing : move.swings) {
    JsonObject one;
    one.number("start", swing.start).number("ticks", swing.ticks).number("damage", swing.damage);
    if (!swing.lands) one.raw("lands", "false");
    swings.push_back(one.str());
  }
  json.number("startup", move.startup)
      .number("active", move.active)
      .number("recovery", move.recovery)
      .number("damage", move.damage)
      .raw("reach", pixels_json(move.reach))
      .raw("swings", list_json(swings))
      .raw("range", pixels_json(move.range))
      .number("landed_damage", move.landed_damage)
      .number("on_hit", advantage.on_hit)
      .number("on_block", advantage.on_block);
}

}  // namespace

std::string number_text(std::optional<std::int64_t> number) {
  return number ? std::to_string(*number) : "?";
}

std::string pixels_text(std::optional<Fixed> pixels) {
  return pixels ? formats::to_text(*pixels) : "?";
}

std::string range_text(std::optional<Fixed> pixels) {
  constexpr int quarter = Fixed::one / 4;
  return pixels ? pixels_text(Fixed::from_raw(pixels->raw() / quarter * quarter)) : "?";
}

std::string ticks_text(analysis::Ticks ticks, const FrameData& move) {
  return ticks || !move.timing_known ? number_text(ticks) : "forever";
}

std::string move_notes(const Animation& animation, const FrameData& move) {
  std::set<std::string> words;
  for (const FrameData::Swing& swing : move.swings) {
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
  std::vector<std::string> notes;
  if (!words.empty()) notes.push_back(joined({words.begin(), words.end()}, ", "));
  for (const FrameData::Shot& shot : move.shots) {
    const bool many = move.shots.size() > most_shots_listed;
    notes.push_back("fires " + shot.projectile->name + " on tick " + number_text(shot.start) +
                    " for " + number_text(shot.damage) +
                    (many ? ", and " + std::to_string(move.shots.size() - 1) + " more" : ""));
    if (many) break;
  }
  notes.insert(notes.end(), move.remarks.begin(), move.remarks.end());
  return joined(notes, "; ");
}

std::string move_json(const Animation& animation, const FrameData& move,
                      analysis::Advantage advantage) {
  JsonObject json;
  json.text("name", animation.name)
      .number("frames", static_cast<std::int64_t>(animation.frames.size()))
      .number("ticks", move.ticks)
      .raw("loop", animation.loop ? "true" : "false");
  if (!move.swings.empty()) add_swings(json, move, advantage);
  std::vector<std::string> shots;
  for (const FrameData::Shot& shot : move.shots) {
    shots.push_back(JsonObject()
                        .text("name", shot.projectile->name)
                        .number("start", shot.start)
                        .number("damage", shot.damage)
                        .str());
  }
  if (!shots.empty()) json.raw("projectiles", list_json(shots));
  if (!move.timing_known) json.raw("timing_unknown", "true");
  std::vector<std::string> remarks;
  for (const std::string& remark : move.remarks) remarks.push_back(formats::json_string(remark));
  if (!remarks.empty()) json.raw("remarks", list_json(remarks));
  return json.str();
}

}  // namespace hitspark::cli
